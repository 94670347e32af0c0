//! A pool of async machines runs in a spawned task, and survives a dropped future.

use crate::secs;
use fsm_core::fleet::Pool;
use fsm_core::prelude::*;
use std::pin::pin;
use std::task::{Context, Waker};
use tokio::task::yield_now;

#[derive(StateMachine)]
#[fsm(async, event = (), context = Vec<u32>, allow(dead_end))]
enum Lease {
    #[initial]
    #[on(() => {
        yield_now().await;
        term.restart();
    })]
    #[every(term: 30s, {
        yield_now().await;
        ctx.push(*id);
    })]
    Held { id: u32 },
}

#[tokio::test]
async fn every_call_can_be_awaited_in_a_spawned_task() {
    let task = tokio::spawn(async {
        let (mut pool, mut log) = (Pool::new(), Vec::new());
        let keys = [1, 2, 3].map(|id| pool.insert(Machine::resume(Lease::Held { id })));
        pool.advance_async(secs(10), &mut log).await;
        pool.send_async(keys[0], (), &mut log).await.unwrap().unwrap();
        pool.advance_async(secs(10), &mut log).await;
        let renewed = pool.with_async(keys[1], async |lease, dt| {
            lease.advance_async(dt, &mut log).await;
            (dt, lease.send_async((), &mut log).await.is_ok())
        });
        assert_eq!(renewed.await, Some((secs(20), true)));

        pool.advance_async(secs(10), &mut log).await;
        for _ in 0..2 {
            pool.advance_with_async(secs(10), &mut log, async |_, lease, dt, log| {
                lease.advance_async(dt, log).await;
            })
            .await;
        }
        log
    });
    assert_eq!(task.await.unwrap(), [3, 1, 2]);
}

#[tokio::test]
async fn a_dropped_future_leaves_the_other_machines_due() {
    let (mut pool, mut log) = (Pool::new(), Vec::new());
    for id in 0..5 {
        pool.insert(Machine::resume(Lease::Held { id }));
    }
    let mut context = Context::from_waker(Waker::noop());
    assert!(pin!(pool.advance_async(secs(30), &mut log)).poll(&mut context).is_pending());

    // The `every` that was cut short has used up its period, as it would outside a pool.
    pool.advance_async(secs(0), &mut log).await;
    assert_eq!(log.len(), 4);
    pool.advance_async(secs(30), &mut log).await;
    assert_eq!(log.len(), 9);
}
