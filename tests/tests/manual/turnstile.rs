use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(Debug)]
enum Input {
    Coin(u32),
    Push,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
enum Turnstile {
    #[initial]
    #[on(Coin(cents) if cents >= 50 => Unlocked)]
    Locked,

    #[on(Push => Locked)]
    #[after(5s => Locked)]
    Unlocked,
}

fn main() {
    let mut gate = Machine::<Turnstile>::start(&mut ());
    assert!(gate.send(Input::Push, &mut ()).is_err());
    gate.send(Input::Coin(50), &mut ()).unwrap();
    gate.advance(Duration::from_secs(5), &mut ());
    assert_eq!(gate.tag(), TurnstileTag::Locked);
}
