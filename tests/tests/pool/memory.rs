//! What a pool allocates.

use crate::{Lease, lease, secs};
use allocation_counter::measure;
use fsm_core::fleet::Pool;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = Duration, allow(dead_end))]
enum Session {
    #[initial]
    #[on(wait => {
        idle.restart_with(wait);
    })]
    #[every(5s, *beats += 1)]
    #[after(idle: 30s => {
        idle.restart();
    })]
    Open { beats: u32 },
}

#[test]
fn a_machine_costs_at_most_40_bytes_over_its_own() {
    // Just past a power of two is the worst case for anything that doubles.
    for count in [16_385, 57_400, 65_537] {
        let mut pool = Pool::new();
        let memory = measure(|| {
            for number in 0..count {
                pool.insert(Machine::resume(Session::Open { beats: 0 }));
                if number % 100 == 0 {
                    pool.advance(secs(5) / (count / 100), &mut ());
                }
            }
            (0..700).for_each(|_| pool.advance(Duration::from_millis(16), &mut ()));
        });
        let each = memory.bytes_current as usize / count as usize - size_of::<Machine<Session>>();
        assert!(each <= 40, "{each} bytes for each of {count} machines");
    }
}

#[test]
fn restarts_do_not_add_memory() {
    let mut pool = Pool::new();
    let keys: Vec<_> =
        (0..100).map(|_| pool.insert(Machine::resume(Session::Open { beats: 0 }))).collect();
    // A sooner deadline moves the machine in the wheel, and a later one does not.
    let mut restart = |rounds: u64| {
        for round in 0..rounds {
            for (number, &key) in (0..).zip(&keys) {
                let wait = Duration::from_millis(1 + (round * 7_919 + number * 31) % 6_000);
                pool.send(key, wait, &mut ()).unwrap().unwrap();
            }
            pool.advance(Duration::from_millis(16), &mut ());
        }
    };
    restart(1_000);
    assert_eq!(measure(|| restart(2_000)).bytes_total, 0);
}

#[test]
fn removed_machines_leave_their_room_for_later_ones() {
    let mut pool = Pool::new();
    let mut churn = |rounds| {
        for _ in 0..rounds {
            let keys = [0; 200].map(|id| pool.insert(lease(id)));
            pool.advance_with(secs(1), |_, _, _| panic!("nothing is due"));
            assert!(keys.into_iter().all(|key| pool.remove(key).is_some()));
        }
    };
    churn(1);
    assert_eq!(measure(|| churn(200)).bytes_total, 0);
}

#[test]
fn an_empty_pool_allocates_nothing() {
    let memory = measure(|| Pool::<Lease>::new().advance(secs(1), &mut Vec::new()));
    assert_eq!(memory.count_total, 0);
}
