use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Guard {
    #[initial]
    #[on('a' => Plan::Chase -> enum Plan { Chase })]
    #[on('b' => move maybe() -> enum Plan)]
    Idle,
    #[after(9s => Idle)]
    Chase,
}

fn maybe() -> Option<Plan> {
    None
}

fn main() {}
