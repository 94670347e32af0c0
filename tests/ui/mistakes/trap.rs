use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = bool)]
enum Upload {
    #[initial]
    #[when(*ctx => Done)]
    #[after(10s => Waiting)]
    Sending,
    #[after(1s => Retrying)]
    Waiting, // at fault: Waiting
    #[after(10s => Waiting)]
    Retrying,
    #[terminal]
    Done,
}

fn main() {}
