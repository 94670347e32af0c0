//! With `bubble`, the queued events that a child has no row for go to its parent.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Log, queue = 4)]
enum Child {
    #[initial]
    #[on('r' => {
        queue.raise('k').unwrap();
        queue.raise('1').unwrap();
    })]
    #[on('f' => {
        for digit in "123".chars() {
            queue.raise(digit).unwrap();
        }
    })]
    #[on('k' => {
        ctx.note("kept");
    })]
    #[on('t' => Other)]
    #[defer('7'..='9')]
    #[after(10ms => {
        queue.raise('4').unwrap();
    })]
    #[enter(if ctx.open {
        queue.raise('5').unwrap()
    })]
    #[exit(if ctx.open {
        queue.raise('6').unwrap()
    })]
    Busy,
    #[on('t' => Busy)]
    Other,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, queue = 2, allow(unreachable, dead_end))]
#[group(Kept = [Bubbling])]
#[on('x' => Left)]
#[on(digit @ '0'..='9' => {
    ctx.note(digit);
})]
enum Parent {
    #[initial]
    Bubbling(#[region(bubble)] Machine<Child>),
    Silent(#[region] Machine<Child>),
    #[defer('1'..='3')]
    Hoarding(#[region(bubble)] Machine<Child>),
    Sibling(#[region(bubble)] Machine<Child>, #[region] Machine<Listener>),
    Deep(#[region(bubble)] Machine<Middle>),
    #[on('h' => deep_history(Kept))]
    Left,
}

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Log, allow(dead_end))]
enum Listener {
    #[initial]
    #[on('1' => {
        ctx.note("heard");
    })]
    Listening,
}

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Log, queue = 2, allow(dead_end))]
enum Middle {
    #[initial]
    On(#[region(bubble)] Machine<Child>),
}

fn child() -> Machine<Child> {
    Machine::resume(Child::Busy)
}

fn notes(state: Parent, events: &str) -> String {
    Log::default().send(&mut Machine::resume(state), events.chars())
}

#[test]
fn raised_and_released_events_that_no_row_takes_go_up() {
    assert_eq!(notes(Parent::Bubbling(child()), "r"), "kept 1");
    assert_eq!(notes(Parent::Bubbling(child()), "87t"), "8 7");
}

#[test]
fn without_it_a_childs_queue_is_its_own_and_goes_with_it() {
    assert_eq!(notes(Parent::Silent(child()), "r"), "kept");
    assert_eq!(notes(Parent::Silent(child()), "8t"), "");
    assert_eq!(notes(Parent::Silent(child()), "8x"), "");
}

#[test]
fn they_go_up_from_hooks_and_timers() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut parent = Machine::<Parent>::start(log);
    parent.advance(ms(10), log);
    assert_eq!(log.take(), "5 4");
    assert_eq!(log.send(&mut parent, ['8', 'x']), "8 6");
}

#[test]
fn history_does_not_keep_what_was_handed_over() {
    assert_eq!(notes(Parent::Bubbling(child()), "8x"), "8");
    assert_eq!(notes(Parent::Bubbling(child()), "8xht"), "");
}

#[test]
fn the_parent_offers_them_to_its_regions_first() {
    assert_eq!(
        notes(Parent::Sibling(child(), Machine::resume(Listener::Listening)), "r"),
        "kept heard"
    );
}

#[test]
fn they_go_up_through_several_parents() {
    let deep = || Parent::Deep(Machine::resume(Middle::On(child())));
    assert_eq!(notes(deep(), "r"), "kept 1");
    assert_eq!(notes(deep(), "98x"), "9 8");
}

#[test]
fn with_no_room_they_wait_in_order_in_the_child() {
    let (log, mut parent) = (&mut Log::default(), Machine::resume(Parent::Bubbling(child())));
    assert!(parent.send('f', log).unwrap().overran());
    assert_eq!(
        (log.take().as_str(), parent.overran(), parent.next_deadline()),
        ("1 2", true, Some(ms(0)))
    );
    parent.tick(ms(0), log);
    assert_eq!((log.take().as_str(), parent.overran()), ("3", false));
}

#[test]
fn advance_ends_although_the_parent_never_has_room() {
    let (log, mut parent) = (&mut Log::default(), Machine::resume(Parent::Hoarding(child())));
    log.send(&mut parent, ['f']);
    assert!(parent.advance(ms(5), log).overran());
}

#[test]
fn what_finds_no_room_as_the_child_is_left_shows_as_an_overrun() {
    let (log, mut parent) = (&mut Log::default(), Machine::resume(Parent::Bubbling(child())));
    log.send(&mut parent, "789".chars());
    assert!(parent.send('x', log).unwrap().overran());
    assert_eq!(log.take(), "7 8");
}

#[test]
fn they_convert_with_into() {
    #[derive(StateMachine)]
    #[fsm(event = u32, context = Log, queue = 1, allow(dead_end))]
    enum Numeric {
        #[initial]
        #[on(code => {
            ctx.note(code);
        })]
        On(#[region(on(0 => 'r'), bubble)] Machine<Child>),
    }
    assert_eq!(Log::default().send(&mut Machine::resume(Numeric::On(child())), [0]), "kept 49");
}
