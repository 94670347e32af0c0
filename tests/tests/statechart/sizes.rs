//! A machine pays no bytes for a feature that it does not use.

use fsm_core::{Machine, StateMachine};

/// Declares three nested states, with more options on the enum and rows on each owner.
macro_rules! chart {
    ($name:ident $(, fsm($($option:tt)*))? $(, group($($group:tt)*))? $(, a($a:meta))? $(, b($b:meta))? $(, c($c:meta))?) => {
        #[derive(StateMachine)]
        #[fsm(event = u8, $($($option)*)?)]
        #[group(Outer = [Inner, B], on(0 => C), $($($group)*)?)]
        #[group(Inner = [A])]
        enum $name {
            #[initial]
            #[on(1 => B)]
            $(#[$a])?
            A,
            $(#[$b])?
            B,
            #[on(1 => Outer)]
            $(#[$c])?
            C,
        }
    };
}

chart!(Nested);
chart!(Asynchronous, fsm(async));
chart!(OneTimer, a(after(1s => B)));
chart!(TimerEach, a(after(1s => B)), b(after(2s => C)), c(after(3s => A)));
chart!(GroupAndOutsider, group(after(1s => C)), c(after(3s => A)));
chart!(GroupAndMember, group(after(2s => C)), b(after(1s => A)));
chart!(OneHistory, c(on(2 => deep_history(Outer))));
chart!(BothDepths, b(on(2 => history(Outer))), c(on(2 => deep_history(Outer))));
chart!(Queued, fsm(queue = 4));

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Parent {
    #[initial]
    #[done(Both)]
    Both(#[region] Machine<Nested>, #[region] Machine<Nested>),
}

fn bytes<S: StateMachine>() -> usize {
    size_of::<Machine<S>>()
}

#[test]
fn groups_async_and_regions_add_nothing() {
    assert_eq!([bytes::<Nested>(), bytes::<Asynchronous>()], [1, 1]);
    assert_eq!([bytes::<Parent>(), size_of::<Option<Parent>>()], [2, 2]);
}

#[test]
fn owners_that_are_never_active_together_share_a_clock() {
    let one_clock = size_of::<(u8, u64)>();
    assert_eq!(
        [bytes::<OneTimer>(), bytes::<TimerEach>(), bytes::<GroupAndOutsider>()],
        [one_clock; 3]
    );
    assert_eq!(bytes::<GroupAndMember>(), one_clock + size_of::<u64>());
}

#[test]
fn history_costs_one_state_for_each_group_that_is_remembered() {
    assert_eq!([bytes::<OneHistory>(), bytes::<BothDepths>()], [2, 2]);
}

#[test]
fn a_queue_costs_its_events_and_a_few_counters() {
    assert!(bytes::<Queued>() <= size_of::<[Option<u8>; 4]>() + 8);
}
