//! A region's error converts to its parent's, and its siblings still run.

use crate::{Fault, Log, NOW, ms};
use fsm_core::{Failure, Machine, StateMachine};

#[derive(Debug, PartialEq)]
struct Wrapped(&'static str);

impl From<Fault> for Wrapped {
    fn from(fault: Fault) -> Self {
        Self(fault.0)
    }
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, error = Fault)]
enum Pump {
    #[initial]
    #[enter(ctx.step(on)?)]
    #[exit(ctx.step(off)?)]
    #[on('x' => try {
        ctx.step(name)?;
        Dry
    })]
    #[every(1s, ctx.step(name)?)]
    Running { name: &'static str, on: &'static str, off: &'static str },
    #[terminal]
    Dry,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, error = Wrapped)]
enum Plant {
    #[initial]
    #[on('x' => {
        ctx.step("parent")?;
    })]
    #[on('q' => Closed)]
    #[update(if dt > ms(1_000) {
        ctx.step("update")?;
    })]
    #[done(Closed)]
    Working(#[region] Machine<Pump>, #[region] Machine<Pump>),
    #[terminal]
    #[enter(ctx.step("closed")?)]
    Closed,
}

fn working() -> Plant {
    let pump = |name, on, off| Machine::resume(Pump::Running { name, on, off });
    Plant::Working(pump("a", "a on", "a off"), pump("b", "b on", "b off"))
}

#[test]
fn siblings_get_the_event_and_the_parent_does_not() {
    let (mut plant, mut log) = (Machine::resume(working()), Log::failing(&["a", "b"]));
    assert_eq!(plant.try_send('x', &mut log), Err(Failure::Failed(Wrapped("a"))));
    assert_eq!(log.mend(), "a, b");
}

#[test]
fn siblings_get_the_tick_and_the_rest_of_an_advance() {
    let (mut plant, mut log) = (Machine::resume(working()), Log::failing(&["a"]));
    assert_eq!(plant.try_advance(ms(1_300), &mut log), Err(Wrapped("a")));
    assert_eq!(log.mend(), "a, b");
    plant.try_tick(NOW, &mut log).unwrap();
    assert_eq!((log.mend().as_str(), plant.next_deadline()), ("a", Some(ms(700))));
}

#[test]
fn when_the_parent_fails_its_regions_get_the_time_and_run_no_row() {
    let (mut plant, mut log) = (Machine::resume(working()), Log::failing(&["update"]));
    assert_eq!(plant.try_tick(ms(1_500), &mut log), Err(Wrapped("update")));
    assert_eq!(log.mend(), "update");
    plant.try_tick(NOW, &mut log).unwrap();
    assert_eq!(log.mend(), "a, b");
}

#[test]
fn hooks_stay_balanced_across_regions() {
    let mut log = Log::failing(&["a on", "b off"]);
    let Err(unfinished) = Machine::try_start_in(working(), &mut log) else { panic!() };
    let (mut plant, error) = unfinished.into_parts();
    assert_eq!(error, Wrapped("a on"));
    assert_eq!(plant.try_send('q', &mut log), Err(Failure::Failed(Wrapped("b off"))));
    assert_eq!(log.mend(), "a on, b on, b off, a off, closed");
}

#[test]
fn a_done_that_an_error_put_off_is_due() {
    let (mut plant, mut log) = (Machine::resume(working()), Log::failing(&["a off"]));
    assert_eq!(plant.try_send('x', &mut log), Err(Failure::Failed(Wrapped("a off"))));
    assert_eq!((plant.tag(), plant.next_deadline()), (PlantTag::Working, Some(NOW)));
    assert_eq!(plant.try_tick(NOW, &mut log).unwrap().target(), PlantTag::Closed);
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Log, error = Fault, queue = 1, allow(dead_end))]
enum Caller {
    #[initial]
    #[on(0 => {
        queue.raise(1).unwrap();
        ctx.step("call")?;
    })]
    Calling,
}

#[derive(StateMachine)]
#[fsm(event = u32, context = (Log, u32), error = Wrapped, queue = 1, allow(dead_end))]
enum Exchange {
    #[initial]
    #[on(1 => {
        ctx.1 += 1;
    })]
    Up(#[region(on(100 => 0), context = &mut ctx.0, bubble)] Machine<Caller>),
}

#[test]
fn an_event_that_was_to_bubble_does_so_in_the_next_call() {
    let mut ctx = (Log::failing(&["call"]), 0);
    let mut exchange = Machine::<Exchange>::try_start(&mut ctx).unwrap();
    assert_eq!(exchange.try_send(100, &mut ctx), Err(Failure::Failed(Wrapped("call"))));
    assert_eq!((ctx.1, exchange.next_deadline()), (0, Some(NOW)));
    exchange.try_tick(NOW, &mut ctx).unwrap();
    assert_eq!((ctx.1, exchange.next_deadline()), (1, None));
}
