//! The calls on a type that cannot be a machine add no errors.

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
struct Door;

fn main() {
    let mut door = Machine::<Door>::start(&mut ());
    let _ = door.send('o', &mut ());
}
