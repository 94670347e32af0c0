//! Situations that differ only in time that nothing observes are one, and no others are.

use crate::texts;
use fsm_core::explore::{Explorer, Move};
use fsm_core::{Machine, StateMachine};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(context = bool, allow(dead_end))]
enum Beacon {
    #[initial]
    #[every(2s, *ctx = !*ctx)]
    #[every(beat: 3s, ())]
    Blinking,
}

#[test]
fn periods_repeat_and_keep_their_phase() {
    let beacon = || Explorer::new(Machine::resume(Beacon::Blinking), false);
    // All repeats after 12 seconds, and a timer is due at 0, 2, 3, 4, 6, 8, 9 and 10.
    assert_eq!(beacon().run().situations(), 8);
    assert_eq!(beacon().wait(SECOND).run().situations(), 12);
}

#[test]
fn so_they_do_in_regions_and_in_suspended_and_remembered_states() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = char, context = bool, stack = 1)]
    #[group(Afloat = [Lit], on('s' => Sunk))]
    enum Buoy {
        #[initial]
        #[on('p' => push(Paused))]
        Lit(#[region] Machine<Beacon>),
        #[on('p' => pop)]
        Paused,
        #[on('s' => deep_history(Afloat))]
        Sunk,
    }
    let situations = |events: &str| {
        let buoy = Explorer::new(Machine::<Buoy>::start(&mut false), false).events(events.chars());
        buoy.limit(1_000).run().situations()
    };
    // Once it has sunk, it remembers one of the timers' 4 phases too.
    assert_eq!(["", "p", "s"].map(situations), [8, 16, 8 + 8 + 8 * 4]);
}

#[test]
fn a_timer_that_has_declined_or_been_cancelled_stops_counting() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = (), context = bool)]
    enum Alarm {
        #[initial]
        #[after(2s if *ctx => Set)]
        Waiting,
        #[after(ring: 3s => Waiting)]
        #[on(() => {
            ring.cancel();
        })]
        Set,
    }
    let situations = |is_ready| {
        let alarm = Explorer::new(Machine::resume(Alarm::Waiting), is_ready).events([()]);
        alarm.wait(SECOND).limit(100).run().situations()
    };
    assert_eq!([false, true].map(situations), [3, 2 + 3 + 1]);
}

#[test]
fn time_goes_on_behind_a_timer_that_stays_due() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool)]
    enum Round {
        #[initial]
        #[when(*ctx => {})]
        #[after(5s => Forfeit)]
        #[after(3s => Over)]
        Playing,
        #[terminal]
        Forfeit,
        #[terminal]
        Over,
    }
    let report = Explorer::new(Machine::resume(Round::Playing), false)
        .change("pause", |is_paused| *is_paused = !*is_paused)
        .invariant("no forfeit", |round, _| round.tag() != RoundTag::Forfeit)
        .run();
    let moves: Vec<_> = report.counterexample("no forfeit").unwrap().moves().collect();
    let pause = Move::Change("pause");
    assert_eq!(moves, [pause, Move::Wait(3 * SECOND), Move::Wait(2 * SECOND), pause]);
    assert!(report.is_complete() && report.unfired().is_empty());
}

#[test]
fn so_it_does_behind_one_in_another_region_whose_row_fails() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool, error = ())]
    enum Upload {
        #[initial]
        #[after(1s => try {
            ctx.then_some(()).ok_or(())?;
            Sent
        })]
        Sending,
        #[terminal]
        Sent,
    }
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool)]
    enum Lease {
        #[initial]
        #[after(4s => Expired)]
        Held,
        #[terminal]
        Expired,
    }
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool, error = (), allow(dead_end))]
    enum Worker {
        #[initial]
        Busy(#[region] Machine<Upload>, #[region] Machine<Lease>),
    }
    let start = Machine::<Worker>::try_start(&mut false).unwrap();
    let report = Explorer::new(start.clone(), false)
        .invariant("held", |worker, _| {
            let Worker::Busy(_, lease) = worker.state();
            !lease.is_terminal()
        })
        .run();
    let path = report.counterexample("held").unwrap();
    let moves: Vec<_> = path.moves().collect();
    assert_eq!(moves, [Move::Wait(SECOND), Move::Wait(3 * SECOND), Move::Tick]);

    let mut worker = start;
    for time in [1, 3, 0] {
        assert!(worker.try_advance(time * SECOND, &mut false).is_err());
    }
    assert!(&worker == path.machine());
}

#[test]
fn a_terminal_state_forgets_the_timers_on_the_enum() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = ())]
    #[after(deadline: 5s => Over)]
    enum Exam {
        #[initial]
        #[on(() => Over)]
        Sitting,
        #[terminal]
        Over,
    }
    let exam = Explorer::new(Machine::resume(Exam::Sitting), ()).events([()]).wait(SECOND);
    assert_eq!(exam.run().situations(), 5 + 1);
}

#[test]
fn a_clock_that_a_row_reads_counts_and_the_others_do_not() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = (), clock)]
    enum Kettle {
        #[initial]
        #[on(() => Heating)]
        Cold,
        #[when(elapsed >= 40 * SECOND => Cold)]
        Heating,
    }
    let kettle = Explorer::new(Machine::resume(Kettle::Cold), ()).events([()]).wait(SECOND);
    let report = kettle.limit(100).run();
    assert_eq!((report.situations(), report.unfired().len()), (1 + 40, 0));
}

#[test]
fn so_does_one_that_a_hook_a_shared_row_or_a_parent_reads() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = (), context = u64, clock)]
    #[group(Parked = [Ticketed], exit(*ctx = elapsed.as_secs()))]
    enum Meter {
        #[initial]
        #[on(() => Gone)]
        Ticketed,
        #[terminal]
        Gone,
    }
    let meter = Explorer::new(Machine::resume(Meter::Ticketed), 0).events([()]).wait(SECOND);
    let report = meter.invariant("cheap", |_, &fee| fee < 9).limit(100).run();
    assert_eq!(report.counterexample("cheap").unwrap().len(), 9 + 1);

    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool)]
    #[when(elapsed > 20 * SECOND => Out)]
    enum Lighthouse {
        #[initial]
        #[when(_0.elapsed() > Some(15 * SECOND) => Dim)]
        Bright(#[region] Machine<Beacon>),
        Dim,
        #[terminal]
        Out,
    }
    let lighthouse = Explorer::new(Machine::<Lighthouse>::start(&mut false), false).wait(SECOND);
    assert_eq!(texts(lighthouse.run().unfired()), [""; 0]);

    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = bool)]
    enum Keeper {
        #[initial]
        #[when(_0.elapsed() > Some(15 * SECOND) => Asleep)]
        Watching(#[region] Machine<Beacon>),
        #[terminal]
        Asleep,
    }
    let keeper = Explorer::new(Machine::<Keeper>::start(&mut false), false);
    assert_eq!(texts(keeper.run().unfired()), [""; 0]);
}

#[test]
fn a_condition_sees_the_real_clock() {
    let report = Explorer::new(Machine::resume(Beacon::Blinking), false)
        .within(|beacon, _| beacon.elapsed() < Some(60 * SECOND))
        .invariant("young", |beacon, _| beacon.elapsed() < Some(30 * SECOND))
        .run();
    let path = report.counterexample("young").unwrap();
    assert_eq!((report.situations(), path.machine().elapsed()), (5 * 8, Some(30 * SECOND)));
    let waits = [2, 1, 1, 2].map(|seconds| Move::Wait(seconds * SECOND));
    assert_eq!(path.moves().take(4).collect::<Vec<_>>(), waits);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Line {
    is_held: bool,
    pings: u8,
    left: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(context = Line)]
enum Pinger {
    #[initial]
    #[after(Duration::from_secs(1 + u64::from(ctx.pings)) => Sending)]
    Resting,
    #[when(ctx.is_held => {})]
    #[every(2s, ctx.pings ^= 1)]
    #[after(3s => Resting)]
    Sending,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, context = Line, stack = 1)]
#[group(
    Up = [Talking, Quiet],
    after(hold: 4s => Down),
    on('x' => Down),
    on('k' => {
        ctx.left = hold.remaining();
        hold.restart_with(3 * SECOND);
    }),
)]
enum Call {
    #[initial]
    #[on('q' => Quiet)]
    #[on('m' => push(Menu))]
    Talking(#[region] Machine<Pinger>),
    #[when(elapsed >= 2 * SECOND => Talking)]
    Quiet,
    #[after(1s if ctx.is_held => pop)]
    Menu,
    #[on('x' => deep_history(Up))]
    Down,
}

/// What can be seen of a situation without reading a clock.
type View = (CallTag, Option<PingerTag>, Option<Duration>, Line);

fn view(call: &Machine<Call>, line: &Line) -> View {
    let pinger = if let Call::Talking(pinger) = call.state() { Some(pinger.tag()) } else { None };
    (call.tag(), pinger, call.next_deadline(), *line)
}

#[test]
fn random_runs_of_the_real_machine_meet_only_what_the_search_has_seen() {
    for events in [['k', 'm'], ['k', 'q'], ['q', 'x']] {
        let start = Machine::<Call>::start(&mut Line::default());
        let seen = Rc::new(RefCell::new(HashSet::new()));
        let note = Rc::clone(&seen);
        Explorer::new(start.clone(), Line::default())
            .events(events)
            .change("hold", |line| line.is_held = !line.is_held)
            .wait(SECOND)
            .invariant("noted", move |call, line| {
                note.borrow_mut().insert(view(call, line));
                true
            })
            .run()
            .assert_ok();

        let mut dice = fastrand::Rng::with_seed(15);
        for _ in 0..100 {
            let (mut call, mut line) = (start.clone(), Line::default());
            for _ in 0..200 {
                match dice.u8(..8) {
                    0 | 1 => _ = call.send(*dice.choice(&events).unwrap(), &mut line),
                    2 => {
                        line.is_held = !line.is_held;
                        call.tick(Duration::ZERO, &mut line);
                    }
                    3 => _ = call.tick(Duration::ZERO, &mut line),
                    _ => _ = call.advance(SECOND, &mut line),
                }
                assert!(seen.borrow().contains(&view(&call, &line)), "{call:?} with {line:?}");
            }
        }
    }
}
