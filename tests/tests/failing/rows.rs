//! A row that fails leaves the same state, and no hook has run.

use crate::{Fault, Log, NOW, failed, ms};
use fsm_core::{Failure, Machine, StateMachine};
use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, error = Fault)]
#[observe(ctx.step("observe")?)]
enum Sites {
    #[initial]
    #[exit(ctx.step("exit")?)]
    #[on('g' if ctx.step("guard")? => Left)]
    #[on('s' => {
        *count += 1;
        ctx.step("stay")?;
    })]
    #[on('c' => ctx.step("choice")?.then_some(Pick::Left) -> enum Pick { Left })]
    #[on('t' => try {
        ctx.step("try")?;
        Left
    })]
    #[on('n' => try {
        ctx.step("no target")?;
    })]
    #[on(_ => {
        ctx.step("fallback")?;
    })]
    #[update(ctx.step("update")?)]
    #[when(let true = ctx.step("condition")? => Left)]
    Here { count: u8 },
    #[terminal]
    #[enter(ctx.step("enter")?)]
    Left,
}

#[test]
fn an_event_that_fails_tries_no_later_row_and_runs_no_hook() {
    const SITES: &[&str] = &["guard", "stay", "choice", "try", "no target"];
    for (event, &site) in "gsctn".chars().zip(SITES) {
        let (mut machine, mut log) =
            (Machine::resume(Sites::Here { count: 0 }), Log::failing(SITES));
        assert_eq!(machine.try_send(event, &mut log), failed(site));
        assert_eq!(machine.state(), &Sites::Here { count: u8::from(event == 's') });
        assert_eq!(log.mend(), site);

        let moves = machine.try_send(event, &mut log).unwrap().transitioned();
        assert_eq!(moves, !"sn".contains(event));
        let hooks = if moves { "exit, enter, observe" } else { "observe" };
        assert_eq!(log.mend(), format!("{site}, {hooks}"));
    }
}

#[test]
fn a_tick_ends_at_the_work_or_condition_that_fails() {
    let (mut machine, mut log) =
        (Machine::resume(Sites::Here { count: 0 }), Log::failing(&["update"]));
    assert_eq!(machine.try_tick(NOW, &mut log), Err(Fault("update")));
    log.broken = &["condition"];
    assert_eq!(machine.try_tick(NOW, &mut log), Err(Fault("condition")));
    assert_eq!((machine.tag(), log.mend().as_str()), (SitesTag::Here, "update, update, condition"));
}

type Trail = Rc<RefCell<Vec<&'static str>>>;

struct Noisy(&'static str, Trail);

impl Drop for Noisy {
    fn drop(&mut self) {
        self.1.borrow_mut().push(self.0);
    }
}

#[derive(StateMachine)]
#[fsm(event = &'static str, context = Trail, error = Box<dyn Error>)]
enum Parser {
    #[initial]
    #[exit(ctx.borrow_mut().push("exit"))]
    #[on(text => try {
        *tries += 1;
        let _scratch = Noisy("scratch", ctx.clone());
        let kept = Noisy("kept", ctx.clone());
        let (value, tries) = (text.parse::<u8>()?, u32::from(*tries) * 10);
        Parsed { value, tries, kept, owned }
    })]
    Empty { tries: u8, owned: Noisy },
    #[terminal]
    Parsed { value: u8, tries: u32, kept: Noisy, owned: Noisy },
}

#[test]
fn the_lets_of_a_try_body_reach_its_target_or_drop_before_the_exit_hooks()
-> Result<(), Box<dyn Error>> {
    let mut trail = Trail::default();
    let empty = Parser::Empty { tries: 0, owned: Noisy("owned", trail.clone()) };
    let mut parser = Machine::try_start_in(empty, &mut trail)?;
    let failure = parser.try_send("x", &mut trail).unwrap_err();
    assert_eq!(failure.to_string(), "invalid digit found in string");
    assert!(matches!(failure, Failure::Failed(error) if error.is::<std::num::ParseIntError>()));
    assert_eq!(trail.take(), ["kept", "scratch"]);

    parser.try_send("7", &mut trail)?;
    assert_eq!(trail.take(), ["scratch", "exit"]);
    let rejected = parser.try_send("8", &mut trail).unwrap_err();
    assert_eq!(rejected.to_string(), r#"state `Parsed` does not take the event `"8"`"#);
    let Parser::Parsed { value, tries, kept, owned } = parser.try_stop(&mut trail)? else {
        panic!()
    };
    assert_eq!((value, tries, kept.0, owned.0), (7, 20, "kept", "owned"));
    Ok(())
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Option<u8>, error = &'static str)]
enum Shapes {
    #[initial]
    #[on(Some(0) => {
        Err("zero")?;
    })]
    #[on(byte => try {
        let Some(byte) = byte else { Err("nothing")? };
        let mut sum: u32 = byte.into();
        let [first, ..] = [1u32, 2];
        let late;
        if byte > 9 {
            (late, sum) = (0, 0);
        } else {
            (late, sum) = (1, sum + first);
        }
        sum += late;
        let sum = sum * 2;
        Summed(sum, format!("{first}"))
    })]
    Waiting,
    #[terminal]
    Summed(u32, String),
}

#[test]
fn a_try_body_takes_each_form_of_let() {
    let mut machine = Machine::resume(Shapes::Waiting);
    assert_eq!(machine.try_send(Some(0), &mut ()), Err(Failure::Failed("zero")));
    assert_eq!(machine.try_send(None, &mut ()), Err(Failure::Failed("nothing")));
    machine.try_send(Some(3), &mut ()).unwrap();
    assert_eq!(machine.state(), &Shapes::Summed(10, "1".into()));
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, error = Fault)]
#[group(
    Working = [First, Second],
    exit(ctx.step("leave")?),
    on('p' => try {
        ctx.step("pause")?;
        Paused
    })
)]
enum Job {
    #[initial]
    #[on('n' => Second(2))]
    First,
    Second(u8),
    #[on('r' => try {
        ctx.step("resume")?;
        history(Working)
    })]
    Paused,
}

#[test]
fn history_is_recorded_only_when_the_group_is_left() {
    let (mut job, mut log) = (Machine::resume(Job::Second(5)), Log::failing(&["pause"]));
    assert_eq!(job.try_send('p', &mut log), failed("pause"));
    assert_eq!(job, Machine::resume(Job::Second(5)));
    log.broken = &["leave", "resume"];
    assert_eq!(job.try_send('p', &mut log), failed("leave"));
    assert_eq!(job.try_send('r', &mut log), failed("resume"));
    assert_eq!(log.mend(), "pause, pause, leave, resume");
    job.try_send('r', &mut log).unwrap();
    assert_eq!(job.state(), &Job::Second(5));
}

macro_rules! ring {
    ($($state:ident $next:ident)*) => {
        /// It has over 32 states, and so many copies of its shared rows that they are written once.
        #[derive(StateMachine)]
        #[fsm(event = u8, context = Log, error = Fault)]
        #[on(1 if ctx.step("guard")? => Home)]
        #[on(2 => try { ctx.step("try")?; Home })]
        #[on(3 => { ctx.step("stay")?; })]
        #[on(4 => Home)]
        #[every(1s, ctx.step("every")?)]
        #[after(2s => try { ctx.step("after")?; Home })]
        #[after(idle: 9s => Home)]
        #[always(ctx.steps.len() > 999 && ctx.step("always")? => Home)]
        enum Ring {
            #[initial]
            #[on(0 => A0)]
            Home,
            $(#[on(0 => try { ctx.step("next")?; $next })] #[exit(ctx.step("exit")?)] $state,)*
        }
    };
}

ring!(A0 A1 A1 A2 A2 A3 A3 A4 A4 A5 A5 A6 A6 A7 A7 A8 A8 B0 B0 B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 C0
    C0 C1 C1 C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7 C8 C8 D0 D0 D1 D1 D2 D2 D3 D3 D4 D4 D5 D5 D6 D6 D7 D7 A0);

#[test]
fn rows_fail_alike_in_a_large_machine() {
    for state in [Ring::A0, Ring::D7] {
        let mut ring = Machine::resume(state);
        let (tag, mut log) = (ring.tag(), Log::failing(&["next", "guard", "try", "stay", "every"]));
        for (event, step) in (0..).zip(["next", "guard", "try", "stay"]) {
            assert_eq!(ring.try_send(event, &mut log), failed(step));
        }
        assert_eq!(ring.try_tick(ms(2_000), &mut log), Err(Fault("every")));
        log = Log::failing(&["after"]);
        assert_eq!(ring.try_tick(NOW, &mut log), Err(Fault("after")));
        assert_eq!((ring.tag(), log.mend().as_str()), (tag, "every, after"));

        log.broken = &["exit"];
        assert_eq!(ring.try_tick(NOW, &mut log), Err(Fault("exit")));
        assert_eq!((ring.tag(), log.mend().as_str()), (RingTag::Home, "after, exit"));
    }
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = &'static str, error = u8)]
enum Nested {
    #[initial]
    #[on(text => {
        let first = || Some(text.chars().next()?.len_utf8());
        Measured(first())
    })]
    Measured(Option<usize>),
}

#[test]
fn a_question_mark_in_a_closure_belongs_to_that_closure() {
    let mut machine = Machine::resume(Nested::Measured(Some(1)));
    machine.try_send("", &mut ()).unwrap();
    assert_eq!(machine.state(), &Nested::Measured(None));
}

#[derive(StateMachine)]
#[fsm(event = bool, error = Fault)]
enum Bare {
    #[initial]
    #[on(true => On)]
    Off,
    #[on(false => Off)]
    On,
}

#[test]
fn a_table_with_no_code_may_still_declare_an_error() {
    let mut bare = Machine::resume(Bare::Off);
    assert_eq!(bare.try_send(true, &mut ()).unwrap().target(), BareTag::On);
    assert!(matches!(bare.try_send(true, &mut ()), Err(Failure::Rejected(_))));
}

#[derive(StateMachine)]
#[fsm(event = Trail, error = Fault)]
enum Kept {
    #[initial]
    #[on(drops => try {
        let zebra = Noisy("z", drops.clone());
        let ant = Noisy("a", drops.clone());
        Named(zebra.0, ant.0)
    })]
    Named(&'static str, &'static str),
}

#[test]
fn the_values_that_a_target_uses_drop_as_in_a_block() {
    let (mut machine, drops) = (Machine::resume(Kept::Named("", "")), Trail::default());
    machine.try_send(Rc::clone(&drops), &mut ()).unwrap();
    assert!(matches!(machine.state(), Kept::Named("z", "a")));
    assert_eq!(*drops.borrow(), ["a", "z"]);
}
