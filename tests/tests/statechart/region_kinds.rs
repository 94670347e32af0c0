//! Children that only tick, are generic, are nested, have a queue or panic.

use crate::{Log, ms};
use fsm_core::{Handle, Machine, Run, Start, StateMachine};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Debug, StateMachine)]
#[fsm(context = Log)]
enum Fuse {
    #[initial]
    #[enter(ctx.note("+burning"))]
    #[exit(ctx.note("-burning"))]
    #[after(10ms => Spent)]
    Burning,
    #[terminal]
    Spent,
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Slot<T: Display + From<char>> {
    #[initial]
    #[on(key @ 'a'..='z' => Filled(key.into()))]
    #[on('!' => move explode() -> enum Blast { Empty })]
    Empty,
    #[terminal]
    #[enter(ctx.note(_0))]
    Filled(T),
}

fn explode() -> Blast {
    panic!("the slot broke")
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Stage<T: Display + From<char>> {
    #[initial]
    #[enter(ctx.note("+armed"))]
    #[exit(ctx.note("-armed"))]
    #[on('1' => {
        ctx.note("stage");
    })]
    #[done(Fired)]
    Armed {
        #[region]
        fuse: Machine<Fuse>,
        #[region]
        slot: Machine<Slot<T>>,
    },
    #[terminal]
    Fired,
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Rocket {
    #[initial]
    #[exit(ctx.note("-climbing"))]
    #[on('1' | '2' => {
        ctx.note("rocket");
    })]
    #[done(Orbit)]
    Climbing(#[region] Machine<Stage<u32>>),
    #[terminal]
    Orbit,
}

#[test]
fn a_generic_parent_runs_a_generic_child_beside_one_that_only_ticks() {
    let mut log = Log::default();
    let mut stage = Machine::<Stage<String>>::start(&mut log);
    assert_eq!(log.send(&mut stage, ['a']), "a");
    assert!(stage.send('b', &mut log).is_err(), "a child that only ticks takes no event");
    assert_eq!(stage.tick(ms(10), &mut log).target(), StageTag::Fired);
}

#[test]
fn nested_regions_are_entered_from_the_outside_and_left_from_the_inside() {
    let mut log = Log::default();
    Machine::<Rocket>::start(&mut log).stop(&mut log);
    assert_eq!(log.take(), "+armed +burning -burning -armed -climbing");
}

#[test]
fn the_innermost_machine_that_takes_an_event_keeps_it() {
    let mut log = Log::default();
    let mut rocket = Machine::<Rocket>::start(&mut log);
    assert_eq!(['a', '1', '2'].map(|key| log.send(&mut rocket, [key])), ["97", "stage", "rocket"]);
}

#[test]
fn deadlines_and_done_climb_through_every_level() {
    let mut log = Log::default();
    let mut rocket = Machine::<Rocket>::start(&mut log);
    assert_eq!(rocket.next_deadline(), Some(ms(10)));
    rocket.tick(ms(10), &mut log);
    assert_eq!(log.send(&mut rocket, ['a']), "97 -armed -climbing");
    assert_eq!(rocket.tag(), RocketTag::Orbit);
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Fragile {
    #[initial]
    #[on('!' => {
        drop(_0);
        explode();
        Holding(String::new())
    })]
    Holding(String),
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Shelf {
    #[initial]
    #[on('r' => Stocked(stock()))]
    Stocked(#[region] Machine<Fragile>),
}

fn stock() -> Machine<Fragile> {
    Machine::resume(Fragile::Holding("vase".into()))
}

#[test]
fn a_poisoned_region_poisons_its_parent_until_force() {
    let (mut log, mut shelf) = (Log::default(), Machine::resume(Shelf::Stocked(stock())));
    assert!(catch_unwind(AssertUnwindSafe(|| shelf.send('!', &mut log))).is_err());
    assert!(shelf.is_poisoned());
    shelf.force(Shelf::Stocked(stock()), &mut log);
    assert!(shelf.send('r', &mut log).is_ok() && !shelf.is_poisoned());
}

#[test]
fn a_panic_in_a_region_that_has_taken_no_field_leaves_it_whole() {
    let mut log = Log::default();
    let mut rocket = Machine::<Rocket>::start(&mut log);
    assert!(catch_unwind(AssertUnwindSafe(|| rocket.send('!', &mut log))).is_err());
    assert_eq!(log.send(&mut rocket, ['a']), "97");
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, queue = 2)]
enum Loader {
    #[initial]
    #[on('L' => {
        queue.raise('a').unwrap();
        queue.raise('n').unwrap();
    })]
    #[defer('D')]
    #[done(Loaded)]
    Loading(#[region] Machine<Slot<char>>),
    #[on(key => {
        ctx.note(key);
        Loaded
    })]
    Loaded,
}

#[test]
fn a_raised_event_reaches_the_regions_and_done_comes_before_the_next() {
    let mut log = Log::default();
    let mut loader = Machine::<Loader>::start(&mut log);
    assert_eq!(log.send(&mut loader, ['L']), "a n");

    let mut loader = Machine::<Loader>::start(&mut log);
    assert_eq!(log.send(&mut loader, ['D', 'z']), "z D");
}

#[derive(Debug, StateMachine)]
#[fsm(event = u32, queue = 1)]
enum Spring {
    #[initial]
    #[on(0 => Unwound)]
    #[on(turns => {
        queue.raise(turns - 1).unwrap();
    })]
    Wound,
    #[terminal]
    Unwound,
}

#[derive(Debug, StateMachine)]
#[fsm(event = u32)]
enum Toy {
    #[initial]
    #[done(Still)]
    Running(#[region] Machine<Spring>),
    #[terminal]
    Still,
}

#[test]
fn a_region_drains_its_own_queue_and_asks_for_a_tick_if_it_overruns() {
    let mut toy = Machine::<Toy>::start(&mut ());
    assert_eq!(toy.send(5, &mut ()).unwrap().target(), ToyTag::Still);

    let mut toy = Machine::<Toy>::start(&mut ());
    assert!(toy.send(2_500, &mut ()).unwrap().overran());
    assert_eq!((toy.overran(), toy.next_deadline()), (true, Some(ms(0))));
    assert!(toy.tick(ms(0), &mut ()).overran());

    let step = toy.tick(ms(0), &mut ());
    assert_eq!((step.target(), step.overran(), toy.overran()), (ToyTag::Still, false, false));
}

#[derive(Clone, Copy, Debug)]
struct Line<'a>(&'a str);

#[derive(Debug, StateMachine)]
#[fsm(event = Line<'_>, context = impl Extend<usize>)]
enum Counter {
    #[initial]
    #[on(line => {
        ctx.extend([line.0.len()]);
        Counted
    })]
    Counting,
    #[terminal]
    Counted,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Line<'_>, context = impl Extend<usize>)]
enum Pair {
    #[initial]
    #[done(Over)]
    Both(#[region] Machine<Counter>, #[region] Machine<Counter>),
    #[terminal]
    Over,
}

#[test]
fn regions_share_a_borrowed_event_and_a_generic_context() {
    let (text, mut lengths) = (String::from("four"), Vec::new());
    let mut pair = Machine::<Pair>::start(&mut lengths);
    assert_eq!(pair.send(Line(&text), &mut lengths).unwrap().target(), PairTag::Over);
    assert_eq!(lengths, [4, 4]);
}

/// Runs any machine under a time limit.
#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Limited<S: Start + Run<Log> + Handle<char, Log>> {
    #[initial]
    #[after(50ms => Late)]
    #[done(InTime)]
    Running(#[region] Machine<S>),
    #[terminal]
    InTime,
    #[terminal]
    Late,
}

#[test]
fn the_child_may_be_a_type_parameter() {
    let mut log = Log::default();
    let mut limited = Machine::<Limited<Slot<char>>>::start(&mut log);
    assert_eq!(limited.send('a', &mut log).unwrap().target(), LimitedTag::InTime);
    let mut limited = Machine::<Limited<Rocket>>::start(&mut log);
    assert_eq!(limited.tick(ms(50), &mut log).target(), LimitedTag::Late);
}
