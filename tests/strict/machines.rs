//! Every kind of generated code, public and private.

use Event::Reset;
use automata::{Machine, StateMachine};
use core::time::Duration;

/// What happens.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Some bytes.
    Data(&'a [u8]),
    /// A number.
    Count {
        /// How many.
        amount: u32,
    },
    /// Start again.
    Reset,
}

/// What rows see.
#[derive(Debug, Default)]
pub struct World {
    /// A running total.
    pub total: u32,
}

const fn decide<T: Clone>(total: u32, item: T) -> Decided<T> {
    if total > 9 { Decided::Done(item) } else { Decided::Waiting { item } }
}

/// A machine with typestates, groups, history and timers.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = Event<'_>, context = World, exhaustive)]
#[fsm(typestate(Data(bytes: &[u8]), Count { amount: u32 }), assert(Done requires Counting))]
#[observe(ctx.total += u32::from(step.transitioned()))]
#[on(Reset => Waiting { item })]
#[on(_ => {})]
#[when(ctx.total > 99 => Parked { item })]
#[group(Busy = [Counting], exit(assert!(ctx.total < 999)), after(2s => Parked { item }))]
pub enum Sorter<T: Clone> {
    /// Nothing has come.
    #[initial]
    #[on(Data([first, ..]) if *first > 0 => Counting { item, .. })]
    #[on(Reset => {})]
    Waiting {
        /// What is being sorted.
        item: T,
    },
    /// Adding up.
    #[enter(*sum += 1)]
    #[on(Count { amount } if amount > 0 => {
        *sum += amount;
    })]
    #[on(Count { .. } => move decide(sum, item) -> enum Decided { Done, Waiting })]
    #[every(1s, *sum += dt.subsec_millis() + elapsed.subsec_millis())]
    #[after(Duration::from_secs((*sum).into()) if ctx.total > 0 => {
        ctx.total = 0;
    })]
    Counting {
        /// What is being sorted.
        item: T,
        /// The total so far.
        sum: u32,
    },
    /// Put aside.
    #[on(Data(_) => deep_history(Busy, Counting { item, sum: 0 }))]
    Parked {
        /// What is being sorted.
        item: T,
    },
    /// Finished.
    #[terminal]
    Done(T),
}

/// A machine that only ticks.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, context = World)]
pub enum Fuse {
    /// Not yet lit.
    #[initial]
    #[update((ctx.total > 0).then_some(Lit::Burning(3)) -> enum Lit { Burning })]
    Cold,
    /// Counting down.
    #[exit(ctx.total += *_0)]
    #[when(let Some(left @ 0) = _0.checked_sub(1) => Spent(_0 + left))]
    #[update(*_0 -= 1)]
    Burning(u32),
    /// Burnt out.
    #[terminal]
    Spent(u32),
}

/// A machine that waits, with a queue and a region.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = Event<'static>, context = World, queue = 2, async)]
pub enum Launch {
    /// The fuse burns.
    #[initial]
    #[defer(Data(_))]
    #[done({
        queue.raise(Reset).ok();
        Flying
    })]
    Armed {
        /// The fuse.
        #[region]
        fuse: Machine<Fuse>,
    },
    /// In the air.
    #[enter(core::future::ready(()).await)]
    #[on(Reset => Armed)]
    Flying,
}

/// Events whose methods are named like the standard library's.
#[derive(Debug)]
pub enum Verb {
    /// Like `Add::add`.
    Add(u8),
    /// Like `Iterator::next`.
    Next,
    /// Like a query.
    IsReady,
    /// Like a conversion.
    FromStart,
}

/// A machine with many fields, and large ones.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = Verb, typestate(Add(n: u8)))]
pub enum Wide {
    /// Many fields.
    #[initial]
    #[exit(*_0 = *_1 + *_2 + *_3 + *_4 + *_5 + *_6 + *_7 + _8[0])]
    #[on(Add(n) if n > *_0 => Large([n; 300]))]
    #[on(Next => Small)]
    Many(u8, u8, u8, u8, u8, u8, u8, u8, [u8; 300]),
    /// One large field.
    #[on(IsReady => Some(Size::Small) -> enum Size { Small, Large })]
    Large([u8; 300]),
    /// No fields.
    #[on(FromStart => Many(0, 0, 0, 0, 0, 0, 0, 0, [0; 300]))]
    Small,
}

/// A machine whose constructor takes nothing.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = Verb, allow(unused_event), typestate)]
pub enum Plain {
    /// The only state.
    #[initial]
    #[on(Next => Only)]
    Only,
}

/// A machine whose futures are only `Send` for some contexts.
#[derive(Debug, StateMachine)]
#[fsm(
    crate = automata,
    event = Verb,
    context = impl AsRef<[u8]>,
    allow(unused_event),
    typestate,
    async
)]
pub enum Patient {
    /// The only state.
    #[initial]
    #[on(Next if ctx.as_ref().is_empty() => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(crate = automata, event = Event<'_>, allow(unused_event), typestate)]
#[group(Unused = [Off, On])]
enum Private {
    #[initial]
    #[on(Reset => On)]
    Off,
    #[on(Reset => None -> enum Never { Off })]
    On,
}

/// Runs a machine none of whose generated types are used.
#[must_use]
pub fn toggles() -> bool {
    Machine::<Private>::start(&mut ()).send(Reset, &mut ()).is_ok_and(|step| step.transitioned())
}

/// A machine whose hooks only read a vector.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, context = Vec<u8>)]
pub enum Reader {
    /// The only state.
    #[initial]
    #[enter(assert!(lines.len() >= ctx.len()))]
    #[after(1s => Only { lines })]
    Only {
        /// What was read.
        lines: Vec<String>,
    },
}

/// A machine whose code panics, or has a value that is thrown away.
#[allow(unused_variables)]
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = u8, context = Vec<u8>)]
#[non_exhaustive]
pub enum Unfinished {
    /// The only state.
    #[initial]
    #[exit(panic!("left"))]
    #[on(0 => {
        unreachable!()
    })]
    #[on(1 => { std::process::abort() })]
    #[on(2 => { ctx.pop() })]
    #[on(unused => Only)]
    #[update(panic!("ticked"))]
    Only,
}

/// Declares machines with named timers, `always` and region options, from rows in and outside a macro.
macro_rules! timed_machines {
    ($child:ident, $parent:ident, $timer:ident, $ready:expr, $part:expr, $($options:tt)*) => {
        /// A machine with named timers, a clock and `always`.
        #[derive(Debug, StateMachine)]
        #[fsm(crate = automata, event = u8, context = u32, queue = 2, clock, $($options)*)]
        #[every(pulse: 1min if $ready, *ctx += 1)]
        #[observe(if step.transitioned() { pulse.restart(); })]
        #[group(Live = [Open, Checking], after(limit: 2h => Closed), exit(limit.cancel()))]
        pub enum $child {
            /// Waiting.
            #[initial]
            #[enter($timer.restart_with(elapsed))]
            #[after($timer: 90s => Checking)]
            #[after(unused: (*ctx > 0).then_some(Duration::ZERO) => { queue.raise(9).ok(); })]
            #[every(1s if *ctx > 1, *ctx -= 1)]
            #[on(0 if $timer.remaining().is_some() => { $timer.restart(); })]
            #[on(1 if elapsed.is_zero() => { limit.restart() })]
            Open,
            /// Passing through.
            #[always($ready => Closed)]
            #[always(let Some(left) = ctx.checked_sub(7) => { *ctx = left; Open })]
            #[always(Open)]
            Checking,
            /// Finished.
            #[terminal]
            Closed,
        }

        /// A machine with region options and guarded `done` rows.
        #[derive(Debug, StateMachine)]
        #[fsm(crate = automata, event = u16, context = World, queue = 2, $($options)*)]
        pub enum $parent {
            /// The children run.
            #[initial]
            #[done(if $part > 9 => Over(..))]
            #[done(if $part > 5 => { $part = 0; })]
            #[done(Running)]
            Running(
                #[region(on(0 | 1 => 0), on(n if n > 9 => n.to_le_bytes()[0]), context = &mut $part, bubble)]
                Machine<$child>,
                #[region(on(_ => 1), context = &mut ctx.total)] Machine<$child>,
            ),
            /// Finished, with as much data as `Running`.
            #[terminal]
            Over([[u64; 16]; 2]),
        }
    };
}

timed_machines!(Link, Router, hold, *ctx > 3, ctx.total,);
timed_machines!(SlowLink, SlowRouter, hold, *ctx > 3, ctx.total, async);

/// The same syntax with no macro around it.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = u16, context = World, queue = 2, clock)]
pub enum Exchange {
    /// The child runs.
    #[initial]
    #[after(hold: 90s => { hold.restart_with(elapsed) })]
    #[every(beat: Duration::from_secs(ctx.total.into()) if ctx.total > 0, beat.cancel())]
    #[on(9 if hold.remaining().is_none() => Deciding)]
    #[done(if ctx.total > 9 => Deciding)]
    #[done(if ctx.total > 5 => {
        ctx.total = 0;
    })]
    Running(#[region(on(0 | 1 => 0), on(_ => 1), context = &mut ctx.total, bubble)] Machine<Link>),
    /// Passing through.
    #[always(ctx.total == 0 => Running)]
    #[always(Over)]
    Deciding,
    /// Finished.
    #[terminal]
    Over,
}

/// A future that bubbles events can move to another thread.
pub fn ticking<'a>(router: &'a mut Machine<SlowRouter>, world: &'a mut World) -> impl Send + 'a {
    automata::prelude::RunAsync::tick_async(router, Duration::ZERO, world)
}

/// A machine whose rows overlap, in a module that forbids the lints which that could set off.
#[forbid(unreachable_patterns, clippy::too_many_arguments)]
pub mod overlapping {
    use automata::StateMachine;

    /// An event with a constant that equals a variant.
    #[derive(Debug, PartialEq, Eq)]
    pub enum Switch {
        /// Off.
        Down,
        /// On, at some level.
        Up(u8),
    }

    impl Switch {
        const OFF: Self = Self::Down;
    }

    /// Its states override all or part of its shared rows.
    #[derive(Debug, StateMachine)]
    #[fsm(crate = automata, event = Switch, exhaustive)]
    #[on(Up(0 | 1) | Down => Dark)]
    #[on(Up(_) => {})]
    pub enum Lamp {
        /// Many fields, which a hook uses.
        #[exit(*_0 = *_1 + *_2 + *_3 + *_4 + *_5 + *_6 + *_7)]
        #[on(Down | Up(1) => Dark)]
        Lit(u8, u8, u8, u8, u8, u8, u8, u8),
        /// No fields.
        #[initial]
        #[on(Switch::OFF => {})]
        #[on(Up(_) => Lit(0, 0, 0, 0, 0, 0, 0, 0))]
        Dark,
    }
}

/// A machine whose `expect` is met by a field, and also covers a row.
#[expect(non_snake_case)]
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, context = u8)]
pub enum Shouting {
    /// The only state.
    #[initial]
    #[after(1s => {
        let Twice = Level * 2;
        Only { Level: Twice }
    })]
    Only {
        /// How loud.
        Level: u8,
    },
}

#[test]
fn the_machines_run() {
    let mut world = World::default();
    let waiting = SorterWaiting::new('a', &mut world);
    assert!(matches!(
        waiting.data(&[1], &mut world),
        SorterWaitingOnData::Counting(SorterCounting { sum: 1, .. })
    ));
    assert!(toggles());
}
