//! The types that `event` and `context` can be.

use crate::ms;
use fsm_core::{Machine, StateMachine};
use std::collections::HashMap;
use std::fmt::{Debug, Write};

#[derive(StateMachine)]
#[fsm(event = &str, context = impl Write + Debug)]
enum Echo {
    #[initial]
    #[on("quit" => Over)]
    #[on(line => {
        write!(ctx, "{line};").unwrap();
    })]
    Live,
    #[terminal]
    Over,
}

#[test]
fn the_context_may_be_impl_trait_and_the_event_a_reference() {
    let mut text = String::new();
    let mut echo = Machine::<Echo>::start(&mut text);
    for line in ["a", "b", "quit"].map(String::from) {
        echo.send(line.as_str(), &mut text).unwrap();
    }
    assert_eq!((text.as_str(), echo.is_terminal()), ("a;b;", true));
}

trait Pin {
    fn toggle(&mut self);
}

impl Pin for bool {
    fn toggle(&mut self) {
        *self = !*self;
    }
}

struct Board<'a, P, F> {
    led: &'a mut P,
    accepts: F,
}

#[derive(StateMachine)]
#[fsm(event = &[u8], context = Board<'_, impl Pin, impl Fn(&[u8]) -> bool>)]
enum Listener {
    #[initial]
    #[on(frame @ [_, ..] if (ctx.accepts)(frame) => {
        ctx.led.toggle();
        Waiting
    })]
    Waiting,
}

#[test]
fn impl_trait_may_stand_inside_the_context() {
    let mut led = false;
    let mut board = Board { led: &mut led, accepts: |frame: &[u8]| frame.len() == 2 };
    let mut listener = Machine::<Listener>::start(&mut board);
    assert!(listener.send(&[1, 2][..], &mut board).is_ok());
    assert!(listener.send(&[1][..], &mut board).is_err());
    assert!(led);
}

#[derive(StateMachine)]
#[fsm(context = dyn Pin)]
enum Blink {
    #[initial]
    #[after(1ms => {
        ctx.toggle();
        Tick
    })]
    Tick,
}

#[derive(StateMachine)]
#[fsm(context = [u8])]
enum Clear {
    #[initial]
    #[when(!ctx.is_empty() => {
        ctx.fill(0);
        Clear
    })]
    Clear,
}

#[test]
fn the_context_may_be_unsized() {
    let (mut led, mut bytes) = (false, [1, 2]);
    Machine::resume(Blink::Tick).tick(ms(1), &mut led as &mut dyn Pin);
    Machine::resume(Clear::Clear).tick(ms(1), &mut bytes[..]);
    assert_eq!((led, bytes), (true, [0, 0]));
}

#[derive(Debug)]
enum Token<'text, T> {
    Name(&'text str),
    Value(T),
}

#[derive(StateMachine)]
#[fsm(event = Token<'text, T>, context = HashMap<&'text str, T>)]
enum Pairs<'text, T = u8> {
    #[initial]
    #[on(Name(name) => Named { name, last: None })]
    Start,
    #[on(Value(value) => {
        *last = ctx.insert(name, value);
    })]
    #[on(Name(name) => Named { name, last })]
    Named { name: &'text str, last: Option<T> },
}

#[test]
fn states_may_keep_what_events_borrow_for_a_lifetime_of_the_enum() {
    let text = String::from("width");
    let mut pairs = HashMap::new();
    let mut parser = Machine::<Pairs<i32>>::start(&mut pairs);
    for token in [Token::Name(&text), Token::Value(1), Token::Value(2)] {
        parser.send(token, &mut pairs).unwrap();
    }
    assert!(matches!(parser.state(), Pairs::Named { name: "width", last: Some(1) }));
    assert_eq!(pairs["width"], 2);
}
