use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(assert(Green needs Red, Green require Red, Red before, _ forbids Red, Red reaches _))]
#[fsm(assert(Gren reaches Red))]
enum Light {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(20s => Red)]
    Green,
}

fn main() {}
