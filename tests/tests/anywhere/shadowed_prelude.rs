//! Generated code depends on no name that a crate could redefine.

#![no_implicit_prelude]
#![allow(dead_code, non_camel_case_types, unused_macros)]

macro_rules! shadow {
    ($($name:ident)*) => { $(struct $name;)* };
}
shadow!(Option Some None Result Ok Err Default Clone Copy Debug Display From Into TryFrom Sized Send
    Future Duration Machine Step Table Row PartialEq Eq Ord Hash bool usize u64 u32 str);
mod core {}
mod std {}
mod fsm_core {}
macro_rules! panic {
    () => {};
}
macro_rules! unreachable {
    () => {};
}
macro_rules! matches {
    () => {};
}
macro_rules! write {
    () => {};
}

#[derive(::core::clone::Clone)]
enum Event {
    Go(u8),
    Back,
}

#[derive(::fsm_core::StateMachine)]
#[fsm(event = Event, context = u8, typestate(Go(n: u8)), exhaustive)]
#[group(Inside = [First, Second], on(Back => Outside))]
#[observe(*ctx += 1)]
enum Typed {
    #[initial]
    #[on(Go(n) if n > 0 => Second { n, .. })]
    #[on(_ => ::core::option::Option::None -> enum Pick { Outside })]
    First,
    #[on(Go(_) => {})]
    #[every(1s, *m += 1)]
    #[after(::core::time::Duration::ZERO if *n > 1 => First)]
    Second { n: u8, m: u8 },
    #[on(Go(_) | Back => deep_history(Inside))]
    Outside,
}

#[derive(::fsm_core::StateMachine)]
#[fsm(event = Event, context = u8, queue = 2, async)]
enum Nested {
    #[initial]
    #[defer(Back)]
    #[done(Over)]
    Running(#[region] ::fsm_core::Machine<Typed>),
    #[terminal]
    Over,
}

#[::core::prelude::v1::test]
fn the_machine_still_runs() {
    let mut steps = 0;
    let mut machine = ::fsm_core::Machine::<Typed>::start(&mut steps);
    for event in [Event::Go(1), Event::Back, Event::Back] {
        ::core::assert!(machine.send(event, &mut steps).is_ok());
    }
    ::core::assert_eq!((machine.tag(), steps), (TypedTag::Second, 3));
}
