//! Machines that fail, answer questions and keep a stack, public and private.

use automata::{Machine, StateMachine};
use core::num::TryFromIntError;

/// What happens.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// A number.
    Digit(u32),
    /// Open the menu.
    Menu,
    /// Close the menu.
    Back,
    /// Close everything.
    Quit,
}

/// Something that may fail to give a byte.
pub trait Bus {
    /// Why it failed.
    type Error;

    /// Gives the next byte.
    ///
    /// # Errors
    ///
    /// If there is none.
    fn read(&mut self) -> Result<u8, Self::Error>;
}

/// Declares the machines, once for each way of calling them.
macro_rules! failing_machines {
    ($child:ident, $parent:ident, $sensor:ident, $check:expr, $from:ident, $target:ident, $($options:tt)*) => {
        /// A child that fails, and whose hooks see a suspension.
        #[derive(Debug, StateMachine)]
        #[fsm(crate = automata, event = Key, context = u32, error = TryFromIntError, query, $($options)*)]
        #[fsm(allow(unused_event), tag_attr(repr(u8)))]
        pub enum $child {
            /// The only state.
            #[initial]
            #[suspend($check)]
            #[wake(|$from| assert!($from.is_none()))]
            #[on(Digit(digit) if u8::try_from(digit)? > 9 => { *ctx += digit; Only })]
            Only,
        }

        /// A machine with errors, questions, a stack, a queue and a region.
        #[derive(Debug, StateMachine)]
        #[fsm(crate = automata, event = Key, context = u32, error = TryFromIntError, $($options)*)]
        #[fsm(query, stack = 2, queue = 2)]
        #[before(|event| if let Key::Digit(digit) = event { *ctx += digit; })]
        #[observe(|taken| *ctx += u32::from(taken.transitioned()))]
        #[group(Menus = [$target], suspend(*ctx += 1), on(Quit => pop_all(Home { .. })))]
        pub enum $parent {
            /// At the bottom of the stack.
            #[initial]
            #[enter(|$from| *ctx += u32::from($from.is_some()))]
            #[enter($check)]
            #[exit(|to| { assert!(*level < 99 || to.is_none()); $check; })]
            #[defer(Back)]
            #[on(Digit(0) if *level > 0 && *ctx > 0 => Home { level: level - 1, ..self })]
            #[on(Digit(digit) => try { let level = u8::try_from(digit)?; Home { level, ..self } })]
            #[on(Menu => { assert!(*level < 99); push($target(*level)) })]
            #[every(1s, *level = u8::try_from(*ctx)?)]
            #[done(try { $check; push($target(0)) })]
            Home {
                /// A setting.
                level: u8,
                /// The child.
                #[region]
                child: Machine<$child>,
            },
            /// On top of the stack.
            #[on(Back => pop)]
            #[on(Menu => push($target(*_0)))]
            #[on(Digit(_) => try { $check; })]
            #[after(1s => try { $check; pop })]
            #[when(u8::try_from(*ctx)? > *_0 => { *ctx = _0.into(); pop })]
            #[always(*_0 > 99 => try { $check; $target(0) })]
            $target(u8),
        }

        /// A typestate whose error depends on its context.
        #[derive(Debug, StateMachine)]
        #[fsm(crate = automata, event = Key, context = for<B: Bus> B, error = B::Error, $($options)*)]
        #[fsm(allow(unused_event), typestate)]
        pub enum $sensor {
            /// Nothing has been read.
            #[initial]
            #[on(Menu => try { let byte = ctx.read()?; Awake(byte) })]
            Asleep,
            /// A byte has been read.
            #[on(Menu if ctx.read()? > *_0 => Awake(..self))]
            #[on(Back => { *_0 = ctx.read()?; })]
            #[on(Quit => { assert!(_0 > 0); Asleep })]
            Awake(u8),
        }
    };
}

failing_machines!(Pad, Panel, Sensor, u8::try_from(*ctx)?, from, Options,);
failing_machines!(SlowPad, SlowPanel, SlowSensor, u8::try_from(*ctx)?, from, Options, async);

/// The same syntax with no macro around it.
#[derive(Debug, StateMachine)]
#[fsm(crate = automata, event = Key, context = u32, error = TryFromIntError, query, stack = 2)]
#[fsm(tag_attr(repr(u8)))]
#[before(|event|
    if let Key::Digit(digit) = event {
        u8::try_from(*digit)?;
    }
)]
#[observe(|taken| *ctx += u32::from(taken.transitioned()))]
pub enum Console {
    /// At the bottom of the stack.
    #[initial]
    #[enter(|from| *ctx += u32::from(from.is_some()))]
    #[exit(u8::try_from(*ctx)?)]
    #[exit(|_| *level = u8::try_from(*ctx)?)]
    #[suspend(|to| assert!(to.is_some()))]
    #[wake(*level += 1)]
    #[on(Digit(0) if *level > 0 => Home { level: level - 1, ..self })]
    #[on(Digit(digit) => try {
        let level = u8::try_from(digit)?;
        Home { level, ..self }
    })]
    #[on(Menu => push(Options(*level)))]
    #[update(*level = u8::try_from(*ctx)?)]
    Home {
        /// A setting.
        level: u8,
        /// The child.
        #[region]
        pad: Machine<Pad>,
    },
    /// On top of the stack.
    #[on(Back => pop)]
    #[on(Quit => {
        assert!(_0 < 99);
        pop_all(Home { .. })
    })]
    #[on(Menu => Options(..self))]
    #[on(Digit(digit) =>
        u8::try_from(digit)?.checked_sub(1).map(Next::Options) -> enum Next { Options }
    )]
    #[after(1s => try {
        *_0 = u8::try_from(*ctx)?;
        pop
    })]
    Options(u8),
}

/// A machine that waits and fails, with no macro around it.
#[derive(Debug, StateMachine)]
#[fsm(
    crate = automata,
    event = u32,
    context = u32,
    error = TryFromIntError,
    query,
    stack = 1,
    async
)]
pub enum Modem {
    /// At the bottom of the stack.
    #[initial]
    #[suspend(core::future::ready(u8::try_from(*ctx)).await?)]
    #[suspend(|to| assert!(to.is_some()))]
    #[on(number if number > *ctx => try {
        let line = core::future::ready(u8::try_from(number)).await?;
        push(Ringing { line })
    })]
    Idle,
    /// On top of the stack.
    #[on(_ => {
        assert!(line > 0);
        pop
    })]
    Ringing {
        /// Which line rings.
        line: u8,
    },
}

/// It has every option, and uses none of them.
#[derive(StateMachine)]
#[fsm(crate = automata, event = u8, error = TryFromIntError, query, stack = 1)]
enum Private {
    #[initial]
    #[on(_ => Only)]
    Only,
}

/// Runs a machine few of whose generated calls are used.
#[must_use]
pub fn restarts() -> bool {
    Machine::resume(Private::Only).try_send(0, &mut ()).is_ok()
}

/// A future that can fail can move to another thread.
pub fn sending<'a>(panel: &'a mut Machine<SlowPanel>, total: &'a mut u32) -> impl Send + 'a {
    automata::prelude::TryHandleAsync::try_send_async(panel, Key::Menu, total)
}

#[test]
fn the_machines_run() {
    let home = Console::Home { level: 0, pad: Machine::resume(Pad::Only) };
    let mut console = Machine::try_start_in(home, &mut 0).unwrap();
    assert_eq!(console.try_can(Key::Back, &0), Ok(false));
    assert!(console.try_send(Key::Digit(256), &mut 0).is_err());
    console.try_send(Key::Menu, &mut 0).unwrap();
    assert_eq!(console.suspended().count(), 1);
    assert!(restarts());
}
