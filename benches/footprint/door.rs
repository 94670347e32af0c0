//! Compiled twice by the report, to compare the size of the two `step` functions.

#![no_std]

pub enum Input {
    Pull,
    Push,
    Lock,
    Unlock,
}

#[cfg(derived)]
#[derive(fsm_core::StateMachine)]
#[fsm(event = Input)]
pub enum Door {
    #[initial]
    #[on(Pull => Open)]
    #[on(Lock => Locked)]
    Shut,

    #[on(Push => Shut)]
    Open,

    #[on(Unlock => Shut)]
    Locked,
}

#[cfg(derived)]
#[inline(never)]
pub fn step(door: &mut fsm_core::Machine<Door>, input: Input) -> bool {
    door.send(input, &mut ()).is_ok()
}

#[cfg(by_hand)]
pub enum Door {
    Shut,
    Open,
    Locked,
}

#[cfg(by_hand)]
#[inline(never)]
pub fn step(door: &mut Door, input: Input) -> bool {
    *door = match (&*door, input) {
        (Door::Shut, Input::Pull) => Door::Open,
        (Door::Shut, Input::Lock) => Door::Locked,
        (Door::Open, Input::Push) | (Door::Locked, Input::Unlock) => Door::Shut,
        _ => return false,
    };
    true
}
