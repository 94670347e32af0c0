//! `expression -> enum Name { .. }`, with and without `move`.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};
use std::fmt::Debug;

fn route(code: u8) -> Option<Route> {
    match code {
        0 => None,
        1 => Some(Route::Hub),
        code => Some(Route::Spoke { code }),
    }
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = u8, context = Log)]
enum Network {
    #[initial]
    #[exit(ctx.push("-hub"))]
    #[enter(ctx.push("+hub"))]
    #[on(code => route(code) -> enum Route)]
    Hub,
    #[update(route(*code - 2) -> enum Route { Hub, Spoke })]
    #[update(ctx.push("went on"))]
    Spoke { code: u8 },
}

#[test]
fn none_is_a_stay_for_an_event() {
    let (mut network, mut log) = (Machine::resume(Network::Hub), Log::new());
    let step = network.send(0, &mut log).unwrap();
    assert!(!step.transitioned() && step.row().is_some() && log.is_empty());
}

#[test]
fn none_lets_a_tick_go_on_and_some_ends_it() {
    let (mut network, mut log) = (Machine::resume(Network::Spoke { code: 4 }), Log::new());
    assert!(network.tick(ms(1), &mut log).transitioned());
    assert_eq!((network.state(), log.len()), (&Network::Spoke { code: 2 }, 0));
    assert!(network.tick(ms(1), &mut log).row().is_none());
    assert_eq!(log, ["went on"]);
}

#[test]
fn a_states_own_choice_may_enter_it_again() {
    let (mut network, mut log) = (Machine::resume(Network::Hub), Log::new());
    network.send(1, &mut log).unwrap();
    assert_eq!(log, ["-hub", "+hub"]);
}

/// Not `Debug`, which must not stop the choices that hold it from being declared.
struct Opaque;

#[derive(StateMachine)]
#[fsm(event = u8, context = Log)]
enum Shelf<'a, 'b, T: Copy + Debug, U, const N: usize>
where
    U: From<T>,
{
    #[initial]
    #[exit(ctx.push("exit"))]
    #[on(0 => Some(Names::Named(left, right)) -> enum Names { Named })]
    #[on(1 =>
        move {
            ctx.push("choose");
            fill(item)
        } -> enum Filled { Full, Broken }
    )]
    #[on(_ => Converted(item.into()))]
    Single { item: T, left: &'a str, right: &'b str },
    #[terminal]
    Named(&'a str, &'b str),
    #[terminal]
    #[enter(ctx.push("enter"))]
    Full([T; N]),
    #[terminal]
    Converted(U),
    #[terminal]
    Broken(Opaque),
}

fn fill<T: Copy + Debug, const N: usize>(item: T) -> Filled<T, N> {
    if N == 0 { Filled::Broken(Opaque) } else { Filled::Full([item; N]) }
}

#[test]
fn a_choice_has_only_the_generics_that_its_states_mention() {
    let names: Names<'_, '_> = Names::Named("a", "b");
    assert_eq!(format!("{names:?}"), r#"Named("a", "b")"#);
    let mut shelf: Machine<Shelf<u8, u64, 2>> =
        Machine::resume(Shelf::Single { item: 7, left: "l", right: "r" });
    shelf.send(0, &mut Log::new()).unwrap();
    assert!(matches!(shelf.state(), Shelf::Named("l", "r")));
    assert_eq!(format!("{:?}", route(5)), "Some(Spoke { code: 5 })");
}

#[test]
fn a_move_choice_runs_between_the_exit_and_enter_hooks() {
    let mut log = Log::new();
    let mut shelf: Machine<Shelf<u8, u64, 2>> =
        Machine::resume(Shelf::Single { item: 7, left: "", right: "" });
    shelf.send(1, &mut log).unwrap();
    assert!(matches!(shelf.state(), Shelf::Full([7, 7])));
    assert_eq!(log, ["exit", "choose", "enter"]);
}

trait Codec<E> {
    type Frame;
}

impl Codec<()> for () {
    type Frame = u8;
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Decoder<I: Iterator<Item = T>, T, C, E>
where
    C: Codec<E>,
{
    #[initial]
    #[on(0 => move Peek::Peeking(items.peekable()) -> enum Peek { Peeking })]
    #[on(_ => move Frame::Framed(frame) -> enum Frame { Framed })]
    Fresh { items: I, frame: C::Frame },
    #[terminal]
    Peeking(std::iter::Peekable<I>),
    #[terminal]
    Framed(C::Frame),
}

#[test]
fn a_choice_keeps_the_bounds_that_its_fields_need() {
    let after = |event| {
        let mut decoder = Machine::resume(Decoder::<_, _, (), ()>::Fresh { items: 0..3, frame: 7 });
        decoder.send(event, &mut ()).unwrap();
        decoder.into_state()
    };
    assert!(matches!(after(1), Decoder::Framed(7)));
    assert!(matches!(after(0), Decoder::Peeking(items) if items.len() == 3));
}
