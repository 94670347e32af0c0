//! Machines that use every feature of the derive, without `std` or `alloc`.

#![no_std]
#![forbid(unsafe_code)]

use core::task::{Context, Poll, Waker};
use core::time::Duration;
use fsm_core::prelude::*;

#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Open,
    Data(u8),
    Pause,
    Resume,
    Close,
    Ack,
}

#[derive(Default)]
pub struct Counters {
    pub steps: u32,
    pub beats: u32,
    pub lost: u32,
}

#[derive(Clone, StateMachine)]
#[fsm(event = Signal, context = Counters, allow(unused_event))]
pub enum Flush {
    #[initial]
    #[on(Ack => Flushed)]
    #[after(20ms => Flushed)]
    Flushing,
    #[terminal]
    Flushed,
}

#[derive(StateMachine)]
#[fsm(event = Signal, context = Counters, queue = 4)]
#[observe(ctx.steps += 1)]
#[group(
    Online = [Greeting, Streaming],
    every(5ms, ctx.beats += 1),
    on(Pause => Paused),
    on(Close => Closing)
)]
pub enum Everything {
    #[initial]
    #[on(Open => {
        ctx.lost += u32::from(queue.raise(Signal::Ack).is_err());
        Online
    })]
    Offline,
    #[on(Data(byte) =>
        move Greeted::Streaming { total: byte.into() } -> enum Greeted { Streaming }
    )]
    Greeting,
    #[on(Data(byte) => {
        *total += u32::from(byte);
    })]
    #[when(*total > 8 => Greeting)]
    Streaming { total: u32 },
    #[defer(Data(_))]
    #[on(Resume => deep_history(Online))]
    #[after(Duration::from_millis(30) => history(Online))]
    Paused,
    #[done(Offline)]
    Closing {
        #[region]
        flush: Machine<Flush>,
    },
}

#[derive(StateMachine)]
#[fsm(event = Signal, typestate(Data(byte: u8)), allow(unused_event))]
pub enum Typed {
    #[initial]
    #[on(Data(byte) => Full { byte })]
    Empty,
    #[terminal]
    Full { byte: u8 },
}

pub fn run_typestate(byte: u8) -> u8 {
    TypedEmpty::new().data(byte).byte
}

#[derive(StateMachine)]
#[fsm(event = u8, context = u8, async)]
pub enum Waiting {
    #[initial]
    #[on(byte => {
        *ctx = core::future::ready(byte).await;
        Ready
    })]
    Ready,
}

pub fn run_async(byte: u8) -> u8 {
    let call = core::pin::pin!(async {
        let mut seen = 0;
        let mut machine = Machine::<Waiting>::start_async(&mut seen).await;
        machine.send_async(byte, &mut seen).await.map_or(0, |_| seen)
    });
    match call.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(seen) => seen,
        Poll::Pending => 0,
    }
}

#[derive(StateMachine)]
#[fsm(event = u8, context = u32, queue = 2)]
pub enum Probe {
    #[initial]
    #[on(byte @ 1.. => {
        *ctx += u32::from(queue.raise(byte).is_ok());
        Answered
    })]
    Asking,
    #[terminal]
    Answered,
}

/// Named timers, `clock`, `always`, and a region with its own event and context.
#[derive(StateMachine)]
#[fsm(event = u16, context = Counters, queue = 2, clock)]
#[every(beat: 1min if ctx.lost == 0, ctx.beats += 1)]
pub enum Timed {
    #[initial]
    #[after(hold: Some(Duration::from_secs(90)) => Resting)]
    #[on(0 => {
        hold.restart();
    })]
    #[done(if elapsed >= Duration::from_secs(1) => Resting)]
    Probing(#[region(on(256 => 1), context = &mut ctx.steps, bubble)] Machine<Probe>),
    #[always(Probing)]
    Resting,
}

/// Runs [`Timed`] for this many rounds of two minutes.
pub fn run_timed(rounds: u32) -> Counters {
    let mut counters = Counters::default();
    let mut machine = Machine::<Timed>::start(&mut counters);
    for _ in 0..rounds {
        for event in [0, 256] {
            counters.lost += u32::from(machine.send(event, &mut counters).is_err());
        }
        machine.advance(Duration::from_secs(120), &mut counters);
    }
    counters
}

/// Rows that fail, `query` and a stack.
#[derive(StateMachine)]
#[fsm(
    event = Signal,
    context = Counters,
    error = core::num::TryFromIntError,
    query,
    stack = 1,
    allow(unused_event)
)]
#[before(|_| ctx.steps += 1)]
pub enum Menus {
    #[initial]
    #[on(Data(byte) if byte > 0 => try {
        let level = i8::try_from(byte)?;
        push(Showing { level })
    })]
    #[wake(|from| ctx.beats += u32::from(from.is_some()))]
    Home,
    #[on(Close if *level > 0 => pop)]
    #[after(1s => pop_all(Home))]
    Showing { level: i8 },
}

/// Shows each byte in [`Menus`], and counts those that fail as lost.
pub fn run_menus() -> Counters {
    let mut counters = Counters::default();
    let mut menus = Machine::resume(Menus::Home);
    for byte in 0..=u8::MAX {
        for signal in [Signal::Data(byte), Signal::Close] {
            if menus.events().count() == 1 && menus.try_can(signal, &counters) == Ok(true) {
                counters.lost += u32::from(menus.try_send(signal, &mut counters).is_err());
            }
        }
    }
    counters
}
