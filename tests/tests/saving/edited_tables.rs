//! A save loads after states, groups, clocks, history and the queue come, go or move.

use crate::chart::ms;
use crate::formats::{assert_refused, reload, to_postcard, to_value};
use fsm_core::{Machine, StateMachine};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, queue = 2)]
#[group(Work = [Walk, Dig], after(10s => Rest), on('r' => Rest))]
enum Miner {
    #[initial]
    #[on('d' => Dig { depth: 3 })]
    Walk,
    #[after(1s => Walk)]
    Dig { depth: u8 },
    #[defer('d')]
    #[on('w' => history(Work))]
    Rest,
}

/// Five seconds into `Work`, and 400 ms into `Dig`; then these events.
fn miner(events: &str) -> Machine<Miner> {
    let mut miner = Machine::start(&mut ());
    miner.tick(ms(4600), &mut ());
    miner.send('d', &mut ()).unwrap();
    miner.tick(ms(400), &mut ());
    for event in events.chars() {
        miner.send(event, &mut ()).unwrap();
    }
    miner
}

#[test]
fn states_groups_and_rows_added_and_reordered() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = char, queue = 8)]
    #[group(Leisure = [Eat, Rest], on('w' => deep_history(Work)))]
    #[group(
        Work = [Walk, Dig],
        on('r' => history(Leisure)),
        every(60s, println!("{elapsed:?}")),
        after(10s => Rest)
    )]
    #[group(Alive = [Leisure, Work], after(100s => Walk))]
    enum Grown {
        #[defer('d')]
        Rest,
        Eat,
        #[after(900ms if *depth > 9 => Eat)]
        #[after(1s => Walk)]
        Dig {
            depth: u8,
        },
        #[initial]
        #[on('d' => Dig { depth: 4 })]
        Walk,
    }

    let mut woken = reload::<Grown>(&miner("r"));
    woken.send('w', &mut ()).unwrap();
    for mut grown in [reload(&miner("")), woken] {
        assert_eq!((grown.state(), grown.elapsed()), (&Grown::Dig { depth: 3 }, Some(ms(400))));
        assert_eq!(grown.tick(ms(600), &mut ()).target(), GrownTag::Walk);
        assert_eq!(grown.next_deadline(), Some(ms(4400)));
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char)]
#[group(Work = [Walk], after(10s => Rest))]
#[group(Underground = [Dig], after(2s => Rest))]
enum Moved {
    #[initial]
    #[on('d' => Dig { depth: 3 })]
    Walk,
    #[after(1s => Dig { depth })]
    Dig { depth: u8 },
    #[on('w' => history(Work))]
    Rest,
}

#[test]
fn a_state_moved_to_another_group_keeps_its_clock_and_starts_the_groups() {
    let mut moved = reload::<Moved>(&miner(""));
    assert_eq!(moved.elapsed(), Some(ms(400)));
    assert_eq!(moved.tick(ms(1999), &mut ()).target(), MovedTag::Dig);
    assert_eq!(moved.tick(ms(1), &mut ()).target(), MovedTag::Rest);
}

#[test]
fn history_of_a_state_that_has_moved_out_is_refused() {
    assert_refused::<Moved>(
        &to_value(&miner("r")),
        "cannot load `Moved`: the history of `Work` holds `Dig`, which is not in that group",
    );
}

#[test]
fn history_of_a_state_that_has_moved_deeper_restarts_its_new_group() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = char)]
    #[group(Work = [Walk, Shaft], after(10s => Rest))]
    #[group(Shaft = [Descend, Dig])]
    enum Nested {
        #[initial]
        #[on('d' => Shaft)]
        Walk,
        #[after(6s => Dig { depth: 0 })]
        Descend,
        #[after(1s => Walk)]
        Dig { depth: u8 },
        #[on('w' => history(Work))]
        Rest,
    }

    let mut nested = reload::<Nested>(&miner("r"));
    nested.send('w', &mut ()).unwrap();
    assert_eq!((nested.tag(), nested.elapsed()), (NestedTag::Descend, Some(ms(0))));
    assert_eq!(nested.next_deadline(), Some(ms(5000)));
}

#[test]
fn a_renamed_state_keeps_its_clock() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    enum Renamed {
        #[initial]
        #[serde(alias = "Dig")]
        #[after(1s => Drill { depth })]
        Drill { depth: u8 },
    }

    assert_eq!(reload::<Renamed>(&miner("")).next_deadline(), Some(ms(600)));
}

/// `Miner` with no groups, clocks, history or queue.
#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char)]
#[on('r' => Rest)]
enum Plain {
    #[initial]
    #[on('d' => Dig { depth: 3 })]
    Walk,
    Dig {
        depth: u8,
    },
    Rest,
}

#[test]
fn clocks_history_and_a_queue_gained_start_empty() {
    let plain = Machine::resume(Plain::Dig { depth: 3 });
    let expected = Machine::resume(Miner::Dig { depth: 3 });
    assert_eq!(reload::<Miner>(&plain), expected);
    assert_eq!(postcard::from_bytes(&to_postcard(&plain)), Ok(expected));
}

#[test]
fn clocks_history_and_an_empty_queue_lost_are_dropped() {
    for (events, state) in [("", Plain::Dig { depth: 3 }), ("r", Plain::Rest)] {
        let expected = Machine::resume(state);
        assert_eq!(reload::<Plain>(&miner(events)), expected);
        assert_eq!(postcard::from_bytes(&to_postcard(&miner(events))), Ok(expected));
    }
}

#[test]
fn queued_events_are_never_dropped() {
    assert_refused::<Plain>(
        &to_value(&miner("rd")),
        "cannot load `Plain`: the save has queued events, but the machine has no queue",
    );
}

#[test]
fn a_group_may_go_with_its_states_and_events_run_once_nothing_defers_them() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = char, context = String, queue = 2, allow(dead_end))]
    enum Retired {
        #[initial]
        #[on(event => {
            ctx.push(event);
        })]
        Rest,
    }

    let mut heard = String::new();
    reload::<Retired>(&miner("rdd")).tick(ms(0), &mut heard);
    assert_eq!(heard, "dd");
}
