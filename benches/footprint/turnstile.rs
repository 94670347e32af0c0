//! Compiled twice by the report, to compare the size of the two `step` functions.

#![no_std]

pub enum Input {
    Coin(u32),
    Push,
}

pub struct Till {
    pub banked: u32,
    pub refunded: u32,
    pub beeps: u32,
}

#[cfg(derived)]
#[derive(fsm_core::StateMachine)]
#[fsm(event = Input, context = Till)]
pub enum Turnstile {
    #[initial]
    #[on(Coin(cents) if cents >= 50 => {
        ctx.banked += cents;
        Unlocked
    })]
    #[on(Coin(cents) => {
        ctx.refunded += cents;
    })]
    Locked,

    #[enter(ctx.beeps += 1)]
    #[on(Push => Locked)]
    Unlocked,
}

#[cfg(derived)]
#[inline(never)]
pub fn step(gate: &mut fsm_core::Machine<Turnstile>, input: Input, till: &mut Till) -> bool {
    gate.send(input, till).is_ok()
}

#[cfg(by_hand)]
pub enum Turnstile {
    Locked,
    Unlocked,
}

#[cfg(by_hand)]
#[inline(never)]
pub fn step(gate: &mut Turnstile, input: Input, till: &mut Till) -> bool {
    match (&*gate, input) {
        (Turnstile::Locked, Input::Coin(cents)) if cents >= 50 => {
            till.banked += cents;
            *gate = Turnstile::Unlocked;
            till.beeps += 1;
        }
        (Turnstile::Locked, Input::Coin(cents)) => till.refunded += cents,
        (Turnstile::Unlocked, Input::Push) => *gate = Turnstile::Locked,
        _ => return false,
    }
    true
}
