//! `paths` fires every row that can fire. The examples `bgp` and `menus` replay theirs too.

use crate::texts;
use fsm_core::explore::{Explorer, Move};
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use std::cell::RefCell;
use std::time::Duration;

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, context = bool)]
#[observe(RECORDER.with_borrow(|recorder| recorder.record("lift", step)))]
enum Door {
    #[initial]
    #[on('o' => Open)]
    #[on('z' => Open)]
    Shut,
    #[when(*ctx => {})]
    #[after(3s => Shut)]
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, context = bool)]
#[observe(RECORDER.with_borrow(|recorder| recorder.record("lift", step)))]
enum Lift {
    #[initial]
    #[on('u' if *floor < 30 => Moving { floor: floor + 1 })]
    #[on('u' => Scrapped)]
    #[on('s' => Scrapped)]
    Waiting {
        floor: u8,
        #[region]
        door: Machine<Door>,
    },
    #[always(floor == &40 => Scrapped)]
    #[after(1s => Waiting { floor })]
    Moving { floor: u8 },
    #[terminal]
    Scrapped,
}

#[test]
fn replaying_the_paths_fires_exactly_the_rows_that_can_fire() {
    let start = Machine::resume(Lift::Moving { floor: 0 });
    let explorer = Explorer::new(start.clone(), false).events("ous".chars());
    let report = explorer.change("blocked", |blocked| *blocked = !*blocked).run();
    assert_eq!(
        texts(report.unfired()),
        ["Moving: always floor == &40 => Scrapped", "Shut: on 'z' => Open"]
    );

    RECORDER.take();
    for path in report.paths() {
        let (mut lift, mut blocked) = (start.clone(), false);
        for next in path.moves() {
            match next {
                Move::Send(&event) => _ = lift.send(event, &mut blocked),
                Move::Wait(time) => _ = lift.advance(time, &mut blocked),
                Move::Change(_) | Move::Tick => {
                    blocked ^= next == Move::Change("blocked");
                    lift.tick(Duration::ZERO, &mut blocked);
                }
                _ => unreachable!(),
            }
        }
        assert_eq!((&lift, &blocked), (path.machine(), path.context()));
    }
    let recorder = RECORDER.take();
    assert_eq!([recorder.unfired::<Lift>(), recorder.unfired::<Door>()].concat(), report.unfired());

    // One climbs to the top, and one does all the rest.
    let lengths: Vec<_> = report.paths().iter().map(|path| path.len()).collect();
    assert!(matches!(lengths[..], [62, ..=20] | [62, ..=20, ..=20]), "{lengths:?}");
}

#[test]
fn a_path_leaves_the_bounds_only_for_a_row_that_needs_it() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = char, context = u8, allow(dead_end))]
    enum Tank {
        #[initial]
        #[on('+' => {
            *ctx += 1;
        })]
        #[on('!' => {
            *ctx += 9;
        })]
        Open,
    }
    let report = Explorer::new(Machine::resume(Tank::Open), 1)
        .events(['+', '!'])
        .change("drain", |level| *level = 0)
        .within(|_, &level| level <= 1)
        .run();
    assert!(report.unfired().is_empty());
    let paths: Vec<Vec<_>> = report.paths().iter().map(|path| path.moves().collect()).collect();
    assert_eq!(paths, [vec![Move::Change("drain"), Move::Send(&'+')], vec![Move::Send(&'!')]]);
}
