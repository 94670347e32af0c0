use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u32)]
enum Turnstile {
    #[initial]
    #[on(cents if cents / 50 => Unlocked)] // at fault: bool
    Locked,
    #[after(5s => Locked)]
    Unlocked,
}

fn main() {}
