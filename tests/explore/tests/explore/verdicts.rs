//! What a report says about invariants, goals, bounds and the limit.

use crate::panic_of;
use fsm_core::explore::{Explorer, Move};
use fsm_core::{Machine, StateMachine};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, context = u32)]
enum Pump {
    #[initial]
    #[on('+' => Running)]
    Idle,
    #[on('-' => {
        *ctx += 1;
        Cooling
    })]
    #[on('!' if *ctx >= 2 => Seized)]
    Running,
    #[on('-' => Idle)]
    Cooling,
    #[on('!' => Seized)]
    Seized,
}

fn pump(events: &str) -> Explorer<Pump, char, u32> {
    Explorer::new(Machine::resume(Pump::Idle), 0).events(events.chars())
}

fn is_idle(pump: &Machine<Pump>, _: &u32) -> bool {
    pump.tag() == PumpTag::Idle
}

#[test]
fn assert_ok_lists_each_counterexample_with_its_moves_and_steps() {
    let report = pump("+-")
        .within(|_, &runs| runs < 5)
        .invariant("never runs", |pump, _| pump.tag() != PumpTag::Running)
        .invariant("holds", |_, _| true)
        .invariant("unused", |_, &runs| runs == 0)
        .run();
    let message = r#"explored `Pump` in 14 situations, and found 2 counterexamples

"never runs" does not hold after 1 move:
1. send '+'
     Idle -> Running (on '+')

"unused" does not hold after 2 moves:
1. send '+'
     Idle -> Running (on '+')
2. send '-'
     Running -> Cooling (on '-')"#;
    assert_eq!(panic_of(|| report.assert_ok()), message);
    assert!(report.is_complete() && report.counterexample("holds").is_none());

    let path = report.counterexample("unused").unwrap();
    assert_eq!(path.moves().collect::<Vec<_>>(), [Move::Send(&'+'), Move::Send(&'-')]);
    assert_eq!((path.machine().tag(), *path.context()), (PumpTag::Cooling, 1));
}

#[test]
fn the_first_situation_is_checked_too() {
    let report = pump("").invariant("busy", |pump, runs| !is_idle(pump, runs)).run();
    assert!(report.counterexample("busy").unwrap().is_empty());
    assert!(report.to_string().ends_with("after 0 moves:\n(no moves)"));
}

#[test]
fn reaching_the_limit_is_never_a_pass() {
    let report = pump("+-").can_always_reach("idle", is_idle).limit(100).run();
    assert_eq!((report.is_complete(), report.situations()), (false, 100));
    // The last situations are not traps merely because they were left unexplored.
    assert!(report.counterexample("idle").is_none());
    assert!(panic_of(|| report.assert_ok()).contains("stopped at the limit of 100 situations"));
}

#[test]
fn a_search_that_just_fits_the_limit_is_complete() {
    let run = |limit| pump("+-").within(|_, &runs| runs < 5).limit(limit).run().is_complete();
    assert_eq!([1, 13, 14, usize::MAX].map(run), [false, false, true, true]);
}

#[test]
fn a_trap_is_found_even_if_the_limit_is_reached() {
    let report = pump("+-!").can_always_reach("idle", is_idle).limit(100).run();
    let path = report.counterexample("idle").unwrap();
    assert_eq!((path.len(), path.machine().tag()), (8, PumpTag::Seized));
}

#[test]
fn what_lies_outside_the_bounds_is_not_checked() {
    let bounded = pump("+-").within(|_, &runs| runs < 9).within(|_, &runs| runs < 2);
    let report = bounded.invariant("few runs", |_, &runs| runs < 2).run();
    report.assert_ok();
    assert_eq!(report.situations(), 5);
}

#[test]
fn a_goal_that_the_bounds_cut_off_fails_and_says_so() {
    let report = pump("+-").within(|_, &runs| runs < 1).can_always_reach("idle", is_idle).run();
    assert!(report.to_string().contains("cannot be reached inside the bounds of `within` after 1"));

    // The move that leaves the bounds may itself arrive.
    let cools = |pump: &Machine<Pump>, _: &u32| pump.tag() == PumpTag::Cooling;
    pump("+-").within(|_, &runs| runs < 3).can_always_reach("cools", cools).run().assert_ok();
}

#[test]
fn a_real_trap_is_preferred_to_one_that_the_bounds_make() {
    let report = pump("+-!").within(|_, &runs| runs < 3).can_always_reach("idle", is_idle).run();
    assert_eq!(report.counterexample("idle").unwrap().machine().tag(), PumpTag::Seized);
    assert!(report.to_string().contains("\"idle\" cannot be reached after 8 moves"));
}

#[test]
fn a_rejected_event_that_changes_the_context_is_a_move() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = char, context = u8)]
    #[before(|_| *ctx = (*ctx + 1).min(2))]
    enum Keypad {
        #[initial]
        #[on('1' => Locked)]
        Locked,
    }
    let explorer = Explorer::new(Machine::resume(Keypad::Locked), 0).events(['2']);
    let report = explorer.invariant("untouched", |_, &presses| presses == 0).run();
    assert_eq!(report.situations(), 3);
    let path = report.counterexample("untouched").unwrap();
    assert_eq!(path.to_string(), "1. send '2'\n     rejected: no row matches it");
}

#[test]
fn a_mistake_in_the_test_is_named_and_does_not_pass() {
    let named = || pump("").invariant("safe", |_, _| true);
    assert_eq!(
        panic_of(|| named().run().counterexample("save").is_none()),
        r#"no property is named "save"; the names are ["safe", "panic"]"#
    );
    assert!(panic_of(|| named().can_always_reach("safe", is_idle)).contains("two properties"));
    assert!(panic_of(|| named().invariant("panic", is_idle)).contains("choose another name"));
    assert!(panic_of(|| named().limit(0)).contains("`limit` of 0"));
    assert!(panic_of(|| named().within(|_, _| false).run()).contains("nothing to explore"));
}

#[test]
fn a_counterexample_that_does_not_repeat_is_refused() {
    static IS_FIRST: AtomicBool = AtomicBool::new(true);
    let flaky = pump("").invariant("flaky", |_, _| !IS_FIRST.swap(false, Ordering::Relaxed));
    assert!(panic_of(|| flaky.run()).contains("gave another result"));
}

#[test]
fn situations_with_the_same_hash_are_told_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Count(u8);

    impl std::hash::Hash for Count {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }

    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = u8, context = Count, allow(dead_end))]
    enum Counter {
        #[initial]
        #[on(step => {
            ctx.0 = ctx.0.wrapping_add(step);
        })]
        Counting,
    }
    let counter = Explorer::new(Machine::resume(Counter::Counting), Count(0)).events([1, 7]);
    assert_eq!(counter.run().situations(), 256);
}

#[test]
fn of_two_panics_that_from_the_earlier_situation_is_reported() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = u8, context = u8, allow(dead_end))]
    enum Sum {
        #[initial]
        #[on(term => {
            assert!(*ctx != 2, "in a row");
            *ctx += term;
        })]
        Adding,
    }
    let report = Explorer::new(Machine::resume(Sum::Adding), 0)
        .events([1, 2])
        .within(|_, &sum| sum < 4)
        .invariant("small", |_, &sum| {
            assert!(sum != 3, "in an invariant");
            true
        })
        .run();
    let path = report.counterexample("panic").unwrap().to_string();
    assert!(path.ends_with("in an invariant"), "{path}");
}
