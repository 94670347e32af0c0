//! Which machines an `advance` visits.

use crate::{lease, secs, visits};
use fsm_core::fleet::Pool;
use fsm_core::{Machine, Run, StateMachine};
use std::time::Duration;

#[test]
fn a_pool_visits_only_what_is_due() {
    let (mut lapsed, mut pool) = (Vec::new(), Pool::new());
    let keys = [1, 2, 3].map(|id| pool.insert(lease(id)));

    pool.advance_with(secs(20), |_, _, _| panic!("nothing is due"));
    pool.send(keys[1], (), &mut lapsed).unwrap().unwrap();
    assert!(pool.remove(keys[2]).is_some());
    assert!(pool.send(keys[2], (), &mut lapsed).is_none());
    assert!(pool.next_deadline().is_some_and(|wait| wait <= secs(10)));

    assert_eq!(visits(&mut pool, secs(29), &mut lapsed), [(keys[0], secs(49))]);
    assert_eq!(lapsed, [1]);
    assert_eq!(visits(&mut pool, secs(1), &mut lapsed), [(keys[1], secs(30))]);
    assert_eq!(lapsed, [1, 2]);
    assert!(pool.get(keys[1]).unwrap().is_terminal());
    assert_eq!((pool.len(), pool.next_deadline()), (2, None));
}

/// The context says whether guards hold.
#[derive(StateMachine)]
#[fsm(context = bool, allow(unreachable))]
#[group(Watched = [Member], when(*ctx => Over))]
enum Kind {
    #[initial]
    #[after(1h => Over)]
    #[every(40min, *ctx = true)]
    Timers,
    #[when(*ctx => Over)]
    When,
    #[always(*ctx => Over)]
    Always,
    #[update(*ctx &= true)]
    #[after(1h => Over)]
    Update,
    #[after(2s if *ctx => Over)]
    Declines,
    #[after(named: 2s if *ctx => Over)]
    NamedDeclines,
    #[after(1h => {
        *ctx |= dt.is_zero();
        Over
    })]
    ReadsDt,
    Member,
    #[when(*ctx => Over)]
    PastTheFirstByte,
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(context = bool)]
enum Parent {
    #[initial]
    #[done(if *ctx => Over)]
    Running {
        #[region]
        child: Machine<Kind>,
    },
    #[terminal]
    Over,
}

/// In which of four seconds a machine is visited. Guards hold only in the fifth, which ends all polling.
fn seconds_visited<S: Run<bool>>(state: S) -> Vec<u64> {
    let mut pool = Pool::new();
    pool.insert(Machine::resume(state));
    let visited = (1..=4).filter(|_| !visits(&mut pool, secs(1), &mut false).is_empty()).collect();
    pool.advance(secs(1), &mut true);
    pool.advance(secs(3_600), &mut true);
    assert_eq!(visits(&mut pool, secs(1), &mut true), []);
    assert!(pool.iter().all(|(_, machine)| machine.is_terminal()));
    visited
}

#[test]
fn a_machine_is_visited_every_time_only_while_it_or_a_region_polls() {
    type Case = (fn() -> Kind, &'static [u64]);
    let cases: [Case; 9] = [
        (|| Kind::Timers, &[]),
        (|| Kind::When, &[1, 2, 3, 4]),
        (|| Kind::Always, &[1, 2, 3, 4]),
        (|| Kind::Update, &[1, 2, 3, 4]),
        (|| Kind::Declines, &[2, 3, 4]),
        (|| Kind::NamedDeclines, &[2, 3, 4]),
        (|| Kind::ReadsDt, &[1, 2, 3, 4]),
        (|| Kind::Member, &[1, 2, 3, 4]),
        (|| Kind::PastTheFirstByte, &[1, 2, 3, 4]),
    ];
    for (number, (state, expected)) in cases.into_iter().enumerate() {
        assert_eq!(seconds_visited(state()), expected, "case {number}");
        let parent = Parent::Running { child: Machine::resume(state()) };
        assert_eq!(seconds_visited(parent), expected, "case {number} in a region");
    }
}

#[test]
fn a_done_that_has_declined_polls() {
    let parent = Parent::Running { child: Machine::resume(Kind::Over) };
    assert_eq!(seconds_visited(parent), [1, 2, 3, 4]);
}

#[test]
fn a_machine_that_polls_reports_its_deadline_and_no_more() {
    let mut pool = Pool::new();
    pool.insert(Machine::resume(Kind::When));
    pool.advance(secs(1), &mut false);
    assert_eq!(pool.next_deadline(), None);

    let timed = pool.insert(Machine::resume(Kind::Update));
    pool.advance(secs(600), &mut false);
    assert_eq!(pool.next_deadline(), Some(secs(3_000)));
    pool.remove(timed);
    assert_eq!(pool.next_deadline(), None);
}

#[test]
fn the_order_is_the_same_in_every_run() {
    let run = || {
        let (mut pool, mut lapsed) = (Pool::new(), Vec::new());
        for id in 0..500 {
            pool.insert(lease(id));
            pool.advance(Duration::from_millis(u64::from(id % 7)), &mut lapsed);
        }
        pool.advance(secs(30), &mut lapsed);
        lapsed
    };
    assert_eq!(run().len(), 500);
    assert_eq!(run(), run());
}
