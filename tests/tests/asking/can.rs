//! `can` says whether `send` would take an event, and runs nothing but guards.

use crate::secs;
use fsm_core::prelude::*;
use fsm_core::{Handle, Query, Start};
use std::cell::Cell;
use std::collections::BTreeSet;

#[derive(Clone, Default)]
struct Shop {
    till: u32,
    is_open: bool,
}

#[derive(Clone, StateMachine)]
#[fsm(event = u8, context = u32, query)]
enum Counter {
    #[initial]
    #[on(coins @ 1.. if *ctx < 3 => {
        *ctx += u32::from(coins);
    })]
    #[on(0 => Full)]
    Counting,
    #[terminal]
    Full,
}

#[derive(Clone, StateMachine)]
#[fsm(context = Shop)]
enum Lamp {
    #[initial]
    #[after(1s => Lit)]
    Lit,
}

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Shop, query, queue = 1, stack = 1, clock)]
#[group(
    Staffed = [Serving, Break],
    on('c' if *served > 0 && elapsed >= secs(1) => Shut),
    on('b' => push(Break { served: 0 }))
)]
#[on('o' if !ctx.is_open => {
    ctx.is_open = true;
})]
#[on('x' if ctx.till > 2 => Gone)]
enum Kiosk {
    #[initial]
    #[on('s' if ctx.is_open => Serving { served: 0 })]
    #[on('h' => deep_history(Staffed, Break { served: 1 }))]
    #[defer('1')]
    Shut,
    #[on('n' if *served < 2 => {
        *served += 1;
    })]
    #[after(rest: 2s => {})]
    #[on('r' if rest.remaining().is_none() => {
        rest.restart();
    })]
    Serving {
        served: u8,
        #[region(on('0' => 0), on('1' => 1), context = &mut ctx.till)]
        counter: Machine<Counter>,
        #[region]
        lamp: Machine<Lamp>,
    },
    #[on('p' => pop)]
    Break { served: u8 },
    #[terminal]
    Gone,
}

#[test]
fn can_agrees_with_send_along_a_random_walk() {
    const EVENTS: &[u8] = b"cboxshnr01p";
    let (mut random, mut seen) = (1u32, BTreeSet::new());
    for _ in 0..100 {
        let mut shop = Shop::default();
        let mut kiosk = Machine::<Kiosk>::start(&mut shop);
        for _ in 0..60 {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let event = char::from(EVENTS[(random >> 16) as usize % EVENTS.len()]);
            let (tag, answer) = (kiosk.tag(), kiosk.can(event, &shop));
            assert_eq!(kiosk.send(event, &mut shop).is_ok(), answer, "{event} in {tag}");
            seen.insert((event, answer));
            kiosk.advance(secs(u64::from(random >> 31)), &mut shop);
        }
    }
    assert_eq!(
        seen.len(),
        2 * EVENTS.len(),
        "each event must be both taken and rejected: {seen:?}"
    );
}

#[derive(Debug)]
enum Request<'a> {
    Name(&'a str),
    Upload(Vec<u8>),
}

#[derive(StateMachine)]
#[fsm(event = Request<'_>, context = Cell<u32>, query, error = std::num::ParseIntError)]
#[before(|_| ctx.set(100))]
enum Form {
    #[initial]
    #[exit(ctx.set(100))]
    #[on(
        Name(name)
            if {
                ctx.set(ctx.get() + 1);
                name.parse::<u8>()? > 1
            } => Sent(Vec::new())
    )]
    #[on(Upload(mut bytes) if !bytes.is_empty() => {
        bytes.push(0);
        Sent(bytes)
    })]
    Empty,
    #[terminal]
    Sent(Vec<u8>),
}

#[test]
fn try_can_runs_each_guard_once_and_gives_its_error() {
    let (mut form, mut guards) = (Machine::resume(Form::Empty), Cell::new(0));
    let answers = ["1", "2", "x"].map(|name| form.try_can(Request::Name(name), &guards).ok());
    assert_eq!((answers, guards.get()), ([Some(false), Some(true), None], 3));
    assert_eq!(form.try_can(Request::Upload(vec![1]), &guards), Ok(true));
    form.try_send(Request::Upload(vec![1]), &mut guards).unwrap();
    assert!(matches!(form.state(), Form::Sent(bytes) if bytes == &[1, 0]));
}

#[derive(StateMachine)]
#[fsm(event = u8, context = u32, query)]
enum Wrapper<S: Start + Handle<u8, u32> + Query<u8, u32>> {
    #[initial]
    #[done(Over)]
    Running(#[region] Machine<S>),
    #[terminal]
    Over,
}

#[test]
fn a_generic_child_is_asked_at_any_depth() {
    let wrapper = Machine::<Wrapper<Wrapper<Counter>>>::start(&mut 0);
    assert_eq!([2, 3].map(|till| wrapper.can(1, &till)), [true, false]);
}

#[derive(Debug)]
enum Order {
    Fill,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Order, context = impl AsRef<[u8]>, query, typestate)]
enum Jar {
    #[initial]
    #[on(Fill if ctx.as_ref().len() <= *room => Filled)]
    Empty { room: usize },
    #[terminal]
    Filled,
}

#[test]
fn a_typestate_and_its_machine_agree() {
    for (mut jam, fits) in [(vec![1], true), (vec![1, 2], false)] {
        assert_eq!(Machine::resume(Jar::Empty { room: 1 }).can(Order::Fill, &jam), fits);
        assert_eq!(JarEmpty::new(1, &mut jam).fill(&mut jam).is_ok(), fits);
    }
}

/// Neither its field nor its context is `Sync`.
#[derive(StateMachine)]
#[fsm(event = u8, context = Cell<u8>, query, async)]
enum Meter {
    #[initial]
    #[on(units if units > least.get() && Cell::get(ctx) == 0 => {
        tokio::task::yield_now().await;
        ctx.set(units);
    })]
    #[on(0 if ctx.get() > 0 => {
        tokio::task::yield_now().await;
        Read
    })]
    Reading { least: Cell<u8> },
    #[terminal]
    Read,
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Cell<u8>, query, async, allow(dead_end))]
enum Cupboard {
    #[initial]
    Closed(#[region] Machine<Meter>),
}

#[tokio::test]
async fn an_async_machine_answers_without_waiting_and_stays_send() {
    let task = tokio::spawn(async {
        let meter = Machine::resume(Meter::Reading { least: Cell::new(4) });
        let (mut cupboard, mut units) = (Machine::resume(Cupboard::Closed(meter)), Cell::new(0));
        let before = [0, 4, 5].map(|event| cupboard.can(event, &units));
        cupboard.send_async(5, &mut units).await.unwrap();
        (before, [0, 4, 5].map(|event| cupboard.can(event, &units)))
    });
    assert_eq!(task.await.unwrap(), ([false, false, true], [true, false, false]));
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Next,
    Home,
    Skip,
}

macro_rules! wizard {
    ($($state:ident $next:ident)*) => {
        /// It has over 32 states, and its shared rows are written once.
        #[derive(StateMachine)]
        #[fsm(event = Step, context = Vec<String>, query)]
        #[on(Home if ctx.is_empty() => { assert_eq!(ctx.len(), 1); Cover })]
        #[enter(|from| assert_eq!(from, None))]
        enum Wizard {
            #[initial]
            #[on(Next | Skip => A0)]
            #[enter(|from| ctx.push(format!("from {from:?}")))]
            Cover,
            $(#[on(Next => $next)] #[exit(|to| ctx.push(format!("to {to:?}")))] $state,)*
        }
    };
}

wizard!(A0 A1 A1 A2 A2 A3 A3 A4 A4 A5 A5 A6 A6 A7 A7 A8 A8 B0 B0 B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 C0
    C0 C1 C1 C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7 C8 C8 D0 D0 D1 D1 D2 D2 D3 D3 D4 D4 D5 D5 D6 D6 D7 D7 A0);

#[test]
fn a_large_machine_answers_too() {
    let (mut wizard, mut log) = (Machine::resume(Wizard::D7), Vec::new());
    assert_eq!(
        [Step::Next, Step::Home, Step::Skip].map(|it| wizard.can(it, &log)),
        [true, true, false]
    );
    assert!(wizard.events().eq(["Next", "Home"]));
    wizard.send(Step::Home, &mut log).unwrap();
    assert_eq!(log, ["to Some(Cover)", "from Some(D7)"]);
    assert!(!wizard.can(Step::Home, &log));
    assert_eq!(wizard.send(Step::Home, &mut log).unwrap_err().reason(), fsm_core::Reason::Guard);
}

#[derive(StateMachine)]
#[fsm(event = u8, query)]
enum Tuple {
    #[initial]
    #[on(number if let Some(rest) = _0.checked_sub(number) => {
        *_0 = rest;
    })]
    #[after(1s => Left(9))]
    Left(u8),
}

#[test]
fn a_guard_may_be_a_let_on_a_tuple_field() {
    let mut tuple = Machine::resume(Tuple::Left(5));
    tuple.send(3, &mut ()).unwrap();
    assert_eq!([2, 3].map(|number| tuple.can(number, &())), [true, false]);
}
