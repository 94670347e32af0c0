use fsm_core::StateMachine;

#[derive(StateMachine)]
#[group(Calm, [Idle])]
#[group(Idle = [Chase])]
#[group(Combat = [Chase Attack], entr(println!("en garde")), terminal, exit())]
#[group(Combat = [Idle])]
#[group(Resting = [Idel])]
enum Guard {
    #[initial]
    #[after(1s => Calm)]
    Idle,
    #[after(1s => Attack)]
    Chase,
    #[after(9s => Idle)]
    Attack,
}

fn main() {}
