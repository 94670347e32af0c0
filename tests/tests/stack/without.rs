//! Without `stack`, its words are the user's own names.

use fsm_core::{Machine, StateMachine};
use std::cell::Cell;

struct Beep;

thread_local!(static BEEPS: Cell<u8> = const { Cell::new(0) });

fn push(_: Beep) {
    BEEPS.set(BEEPS.get() + 1);
}

fn pop_all(_: Beep) {
    BEEPS.set(BEEPS.get() + 10);
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = u8)]
enum Toy {
    #[initial]
    #[on(0 => { push(Beep) })]
    #[on(1 => { pop_all(Beep) })]
    #[on(2 => {
        let (pop, _) = ((), 0);
        pop
    })]
    #[on(pop => Wound { push: pop, pop })]
    Still,
    #[on(_ if *push > 0 => {
        *push -= 1;
        *pop += 1;
    })]
    #[after(1s => Still)]
    Wound { push: u8, pop: u8 },
}

#[test]
fn functions_variables_and_fields_keep_their_meaning() {
    let mut toy = Machine::resume(Toy::Still);
    let moves = [0, 1, 2, 5, 0].map(|event| toy.send(event, &mut ()).unwrap().transitioned());
    assert_eq!(moves, [false, false, false, true, false]);
    assert_eq!((toy.state(), BEEPS.get()), (&Toy::Wound { push: 4, pop: 6 }, 11));
    assert_eq!(toy.suspended().count(), 0);
}
