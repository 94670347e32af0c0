use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u32)]
enum Turnstile {
    #[initial]
    #[on(_ => {})]
    #[on(cents if cents >= 50 => Unlocked)] // at fault: cents >= 50
    Locked,
    #[after(5s => Locked)]
    Unlocked,
}

fn main() {}
