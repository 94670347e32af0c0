//! One build reports them all.

use fsm_core::StateMachine;

enum Input {
    Coin(u32),
    Push,
    Kick,
}

#[derive(StateMachine)]
#[fsm(event = Input, contex = u32)]
enum Turnstile {
    #[initial]
    #[on(Coin(_) => Unlocked { credit: 1 })]
    #[on(Coin(cents) if cents > 50 => {})]
    #[on(Push => Jammed)]
    Locked,
    #[on(Push => Lokced)]
    #[after(5secs => Locked)]
    #[enter(ctx.beep())]
    Unlocked { credit: u32 },
    Jammed,
}

fn main() {}
