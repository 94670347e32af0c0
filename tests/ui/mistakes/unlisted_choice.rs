use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u32)]
enum Guard {
    #[initial]
    #[update(decide(*ctx) -> enum Plan { Chase })]
    Idle,
    #[after(9s => Flee)]
    Chase,
    #[after(9s => Idle)]
    Flee,
}

fn decide(enemies: u32) -> Option<Plan> {
    match enemies {
        0 => None,
        1 => Some(Plan::Chase),
        _ => Some(Plan::Flee), // at fault: Flee
    }
}

fn main() {}
