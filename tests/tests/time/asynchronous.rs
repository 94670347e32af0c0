//! `advance_async`, and timers, `always` and composed regions in rows that await.

use crate::{Log, ms};
use fsm_core::prelude::*;
use std::pin::pin;
use std::task::{Context, Waker};
use tokio::task::yield_now;

#[derive(StateMachine)]
#[fsm(event = u8, context = Vec<String>, queue = 2, async)]
enum Upload {
    #[initial]
    #[every(20ms, {
        yield_now().await;
        ctx.push("chunk".into())
    })]
    #[on(1 => {
        yield_now().await;
        queue.raise(b'!').unwrap();
    })]
    #[defer(b'm')]
    #[after(70ms => Sent)]
    Sending,
    #[terminal]
    Sent,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, queue = 4, clock, async)]
enum Session {
    #[initial]
    #[after(poll: 30ms => {
        yield_now().await;
        poll.restart();
        ctx.note("poll");
    })]
    #[on('!' => {
        ctx.note_time(elapsed);
    })]
    #[on('m' => {
        ctx.note("mail");
    })]
    #[on('c' => {
        yield_now().await;
        poll.cancel();
    })]
    #[done(if is_open(ctx).await => Closing)]
    Busy {
        #[region(on('u' => 1), on('d' => b'm'), context = &mut ctx.notes, bubble)]
        upload: Machine<Upload>,
    },
    #[always(is_open(ctx).await => {
        yield_now().await;
        ctx.note("closed");
        Closed
    })]
    Closing,
    #[after(0s if ctx.period.is_some() => Looping)]
    Closed,
    #[after(0s => Looping)]
    Looping,
}

async fn is_open(log: &mut Log) -> bool {
    yield_now().await;
    log.open
}

#[tokio::test]
async fn it_is_exact_in_a_spawned_task() {
    let task = tokio::spawn(async {
        let mut log = Log { open: true, ..Log::default() };
        let mut session = Machine::<Session>::start_async(&mut log).await;
        let step = session.advance_async(ms(100), &mut log).await;
        (step.target(), session.elapsed(), log.take())
    });
    let notes = "chunk poll chunk poll chunk closed".to_owned();
    assert_eq!(task.await.unwrap(), (SessionTag::Closed, Some(ms(30)), notes));
}

#[tokio::test]
async fn events_are_mapped_and_bubble_and_a_waiting_done_is_tried_again() {
    let log = &mut Log::default();
    let mut session = Machine::<Session>::start_async(log).await;
    session.advance_async(ms(5), log).await;
    for event in "ucd".chars() {
        session.send_async(event, log).await.unwrap();
    }
    session.advance_async(ms(100), log).await;
    assert_eq!(
        (log.take().as_str(), session.next_deadline()),
        ("5ms chunk chunk chunk mail", None)
    );
    log.open = true;
    session.advance_async(ms(1), log).await;
    assert_eq!(log.take(), "closed");
}

#[tokio::test]
async fn it_never_spins() {
    let mut session = Machine::resume(Session::Looping);
    assert!(session.advance_async(ms(5), &mut Log::default()).await.overran());
}

#[tokio::test]
async fn a_timer_whose_future_is_dropped_is_still_due_and_regions_keep_their_time() {
    let log = &mut Log::default();
    let mut session = Machine::<Session>::start_async(log).await;
    let context = &mut Context::from_waker(Waker::noop());
    assert!(pin!(session.tick_async(ms(30), log)).poll(context).is_pending());
    session.advance_async(ms(10), log).await;
    assert_eq!(log.take(), "poll chunk chunk");
}
