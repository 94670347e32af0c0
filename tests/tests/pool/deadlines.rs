//! Timers of every size fire in the right step, from no time at all to `Duration::MAX`.

use crate::{lease, secs, visits};
use fsm_core::fleet::Pool;
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

/// An event sets its timer, or turns it off.
#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = Option<Duration>, allow(dead_end))]
enum Alarm {
    #[initial]
    #[on(wait => {
        bell.restart_with(wait);
    })]
    #[after(bell: 1s => {
        *rings += 1;
    })]
    Set { rings: u32 },
}

#[derive(Clone, Debug)]
enum Call {
    Insert(usize, Option<Duration>),
    Remove(Index),
    Send(Index, Option<Duration>),
    Advance(Duration),
    /// An advance that panics after this many visits. A machine may be removed before it is resumed.
    CutShort(Duration, usize, Option<Index>),
    Sleep,
    CatchUp,
}

/// Spread evenly over the powers of two up to `bits`, and often right at the edge of one.
fn time(bits: u32) -> impl Strategy<Value = Duration> {
    let nanos = prop_oneof![any::<u64>(), Just(u64::MAX), Just(1 << 63)];
    (nanos, 64 - bits..=64)
        .prop_map(|(nanos, shift)| Duration::from_nanos(nanos.checked_shr(shift).unwrap_or(0)))
}

fn calls(bits: u32) -> impl Strategy<Value = Vec<Call>> {
    let huge = prop_oneof![Just(Duration::MAX), Just(secs(1 << 40))];
    let any_time = || prop_oneof![60 => time(bits), u32::from(bits == 64) => huge.clone()];
    let wait = || prop::option::weighted(0.9, any_time());
    let call = prop_oneof![
        2 => (1..20_usize, wait()).prop_map(|(count, wait)| Call::Insert(count, wait)),
        4 => any::<Index>().prop_map(Call::Remove),
        12 => (any::<Index>(), wait()).prop_map(|(which, wait)| Call::Send(which, wait)),
        6 => any_time().prop_map(Call::Advance),
        1 => (time(bits.min(40)), 0..20_usize, any::<Option<Index>>())
            .prop_map(|(dt, visits, which)| Call::CutShort(dt, visits, which)),
        3 => Just(Call::Sleep),
        1 => Just(Call::CatchUp),
    ];
    prop::collection::vec(call, 150)
}

fn assert_same_as_advancing_each(calls: Vec<Call>) {
    let (mut pool, mut twins) = (Pool::new(), Vec::new());
    for call in calls {
        match call {
            Call::Insert(count, wait) => {
                let mut alarm = Machine::resume(Alarm::Set { rings: 0 });
                alarm.send(wait, &mut ()).unwrap();
                twins.extend((0..count).map(|_| (pool.insert(alarm.clone()), alarm.clone())));
            }
            Call::Remove(_) | Call::Send(..) | Call::CutShort(..) if twins.is_empty() => {}
            Call::Remove(which) => {
                let (key, twin) = twins.swap_remove(which.index(twins.len()));
                assert_eq!(pool.remove(key), Some(twin));
            }
            Call::Send(which, wait) => {
                let (key, twin) = which.get_mut(&mut twins);
                pool.send(*key, wait, &mut ()).unwrap().unwrap();
                twin.send(wait, &mut ()).unwrap();
            }
            Call::Advance(_) | Call::Sleep => {
                let dt = match call {
                    Call::Advance(dt) => dt,
                    _ => pool.next_deadline().unwrap_or_default(),
                };
                pool.advance(dt, &mut ());
                twins.iter_mut().for_each(|(_, twin)| _ = twin.advance(dt, &mut ()));
            }
            Call::CutShort(dt, mut visits, which) => {
                _ = catch_unwind(AssertUnwindSafe(|| {
                    pool.advance_with(dt, |_, alarm, dt| {
                        alarm.advance(dt, &mut ());
                        visits =
                            visits.checked_sub(1).unwrap_or_else(|| resume_unwind(Box::new(())));
                    });
                }));
                if let Some(which) = which {
                    let (key, _) = twins.swap_remove(which.index(twins.len()));
                    assert!(pool.remove(key).is_some());
                }
                pool.advance(Duration::ZERO, &mut ());
                twins.iter_mut().for_each(|(_, twin)| _ = twin.advance(dt, &mut ()));
            }
            Call::CatchUp => {
                pool.catch_up();
                assert!(twins.iter().all(|(key, twin)| pool.get(*key) == Some(twin)));
            }
        }
        assert!(twins.iter().all(|(key, twin)| pool.get(*key).unwrap().state() == twin.state()));
        let exact = twins.iter().filter_map(|(_, twin)| twin.next_deadline()).min();
        assert!(pool.next_deadline() <= exact, "{:?} is after {exact:?}", pool.next_deadline());
        assert!(pool.next_deadline().is_some() || exact.is_none());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 80,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn timers_of_any_size_fire_when_they_would_alone(
        calls in prop_oneof![calls(12), calls(24), calls(40), calls(64)],
    ) {
        assert_same_as_advancing_each(calls);
    }
}

#[test]
fn sleeping_wakes_once_for_each_deadline() {
    let mut pool = Pool::new();
    let waits = (0..40).map(|power| Duration::from_nanos(3_u64.pow(power)));
    for wait in waits.clone() {
        let key = pool.insert(Machine::resume(Alarm::Set { rings: 0 }));
        pool.with(key, |alarm, _| alarm.send(None, &mut ()).unwrap());
        pool.send(key, Some(wait), &mut ());
    }
    let mut now = Duration::ZERO;
    for wait in waits {
        let dt = pool.next_deadline().unwrap();
        now += dt;
        assert_eq!((now, visits(&mut pool, dt, &mut ()).len()), (wait, 1));
    }
    assert_eq!(pool.next_deadline(), None);
}

#[test]
fn a_pool_keeps_time_after_an_endless_step() {
    let (mut pool, mut lapsed) = (Pool::new(), Vec::new());
    pool.insert(lease(1));
    pool.advance(Duration::MAX, &mut lapsed);
    pool.insert(lease(2));
    pool.advance(secs(30) - Duration::from_nanos(1), &mut lapsed);
    assert_eq!((&lapsed[..], pool.next_deadline()), (&[1][..], Some(Duration::from_nanos(1))));
    pool.advance(Duration::from_nanos(1), &mut lapsed);
    assert_eq!(lapsed, [1, 2]);
}

#[derive(StateMachine)]
#[fsm(context = u32, allow(dead_end))]
enum Restless {
    #[initial]
    #[every(Duration::ZERO, *ctx += 1)]
    Spinning,
}

#[test]
fn a_deadline_that_stays_at_zero_is_visited_once_in_each_advance() {
    let mut pool = Pool::new();
    let key = pool.insert(Machine::resume(Restless::Spinning));
    for dt in [secs(0), secs(1), secs(0)] {
        assert_eq!(visits(&mut pool, dt, &mut 0), [(key, dt)]);
        assert_eq!(pool.next_deadline(), Some(Duration::ZERO));
    }
}
