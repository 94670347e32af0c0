//! Targets, blocks, and the fields that they see.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};
use std::{cell::RefCell, rc::Rc};

#[derive(Debug)]
enum Key {
    Stay,
    Again,
    Next,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Key, context = Log)]
enum Page {
    #[initial]
    #[enter(ctx.push("enter 1"))]
    #[enter(ctx.push("enter 2"))]
    #[exit(ctx.push("exit"))]
    #[on(Stay => { ctx.push("stay") })]
    #[on(Again => First)]
    #[on(Next => {
        for word in ["a", "b"] {
            ctx.push(word)
        }
        Second(7, ..)
    })]
    #[after(1s => Self::First)]
    First,
    #[on(Stay => {
        *_1 += 1;
    })]
    #[on(Next => {
        _0 += 1;
        Third { sum: _0 + _1, .. }
    })]
    Second(u32, u32),
    #[terminal]
    Third { sum: u32, note: String },
}

#[test]
fn a_stay_runs_no_hooks_and_lets_the_clock_run() {
    let mut log = Log::new();
    let mut page = Machine::resume(Page::First);
    page.tick(ms(400), &mut log);
    assert!(!page.send(Key::Stay, &mut log).unwrap().transitioned());
    assert_eq!((log, page.elapsed()), (vec!["stay"], Some(ms(400))));
}

#[test]
fn naming_the_state_itself_exits_and_enters_again() {
    let mut log = Log::new();
    let mut page = Machine::resume(Page::First);
    page.tick(ms(400), &mut log);
    assert!(page.send(Key::Again, &mut log).unwrap().transitioned());
    assert_eq!((log, page.elapsed()), (vec!["exit", "enter 1", "enter 2"], Some(ms(0))));
}

#[test]
fn tuple_fields_are_numbered_and_dots_fill_in_defaults() {
    let mut log = Log::new();
    let mut page = Machine::resume(Page::First);
    page.send(Key::Next, &mut log).unwrap();
    assert_eq!((page.state(), &log[..]), (&Page::Second(7, 0), &["exit", "a", "b"][..]));
    page.send(Key::Stay, &mut log).unwrap();
    page.send(Key::Next, &mut log).unwrap();
    assert_eq!(page.into_state(), Page::Third { sum: 9, note: String::new() });
}

struct Noisy(&'static str, Rc<RefCell<Log>>);

impl Drop for Noisy {
    fn drop(&mut self) {
        self.1.borrow_mut().push(self.0);
    }
}

#[derive(StateMachine)]
#[fsm(event = bool, context = Rc<RefCell<Log>>)]
enum Holder {
    #[initial]
    #[exit(ctx.borrow_mut().push(spare.0))]
    #[on(true => {
        ctx.borrow_mut().push("body");
        Kept(kept)
    })]
    #[on(false => {
        ctx.borrow_mut().push("body");
        Empty
    })]
    Both { kept: Noisy, spare: Noisy },
    #[terminal]
    #[enter(ctx.borrow_mut().push("enter"))]
    Kept(Noisy),
    #[terminal]
    #[enter(ctx.borrow_mut().push("enter"))]
    Empty,
}

#[test]
fn fields_that_are_not_moved_drop_between_the_body_and_the_enter_hooks() {
    let trace = |keep| {
        let mut log = Rc::new(RefCell::new(Log::new()));
        let (kept, spare) = (Noisy("kept", log.clone()), Noisy("spare", log.clone()));
        let mut holder = Machine::resume(Holder::Both { kept, spare });
        holder.send(keep, &mut log).unwrap();
        log.take()
    };
    assert_eq!(trace(true), ["spare", "body", "spare", "enter"]);
    assert_eq!(trace(false), ["spare", "body", "kept", "spare", "enter"]);
}

#[derive(Default)]
struct Inbox {
    letters: Vec<String>,
    read: Vec<usize>,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(context = Inbox)]
enum Reader {
    #[initial]
    #[when(let Some(letter) = ctx.letters.pop() => Reading { letter })]
    Waiting,
    #[when(let Some(next) = ctx.letters.last() => {
        ctx.read.push(next.len() + letter.len());
    })]
    #[when(true => Done(format!("read {letter:>4}")))]
    Reading { letter: String },
    #[terminal]
    Done(String),
}

#[test]
fn conditions_bind_and_format_strings_capture() {
    let mut inbox = Inbox { letters: vec!["abc".into(), "de".into()], ..Inbox::default() };
    let mut reader = Machine::<Reader>::start(&mut inbox);
    reader.tick(ms(1), &mut inbox);
    assert!(reader.tick(ms(1), &mut inbox).row().is_some());
    assert_eq!(inbox.read, [5]);
    inbox.letters.clear();
    reader.tick(ms(1), &mut inbox);
    assert_eq!(reader.into_state(), Reader::Done("read   de".into()));
}
