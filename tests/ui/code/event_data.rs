use fsm_core::StateMachine;

enum Input {
    Coin(u32),
    Push,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Turnstile {
    #[initial]
    #[on(Coin => Unlocked)]
    Locked,
    #[on(Push(_) => Locked)]
    Unlocked,
}

fn main() {}
