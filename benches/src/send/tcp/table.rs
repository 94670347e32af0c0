//! The machine with no actions as an expert would write it: one load for each event, and no branch.

use super::by_hand;
use super::protocol::{ALL_EVENTS, Ending, Event, PHASES};
use harness::Contender;
use std::rc::Rc;

/// The next state and whether the event is rejected, by event and then by state. A row has room for
/// any `u8`, so that the look-up needs neither a mask nor a bounds check.
type Table = [[(u8, bool); 256]; ALL_EVENTS.len()];

pub fn contender(events: Rc<[Event]>) -> Contender {
    let table: Table = ALL_EVENTS.map(|event| {
        std::array::from_fn(|state| {
            let Some(&(mut state)) = PHASES.get(state) else { return (0, true) };
            let is_taken = by_hand::step(&mut state, event, &mut ());
            (state as u8, !is_taken)
        })
    });
    Contender::repeat("table by hand", move || play(&table, &events))
}

fn play(table: &Table, events: &[Event]) -> Ending<()> {
    let (mut state, mut rejected) = (0, 0);
    for &event in events {
        let (next, is_rejected) = table[event as usize][usize::from(state)];
        state = next;
        rejected += u32::from(is_rejected);
    }
    (PHASES[usize::from(state)], rejected, ())
}
