//! Runs the random charts into a recorder, and keeps what really happened beside it.

use crate::chart::{KINDS, Phase, RowNumber, Touch};
use crate::probe::{Event, Faults, Note, Probe};
use crate::stamp::Stamp;
use fastrand::Rng;
use fsm_core::inspect::Recorder;
use fsm_core::prelude::*;
use fsm_core::table::RowKind;
use fsm_core::{Handle, Rejected, Start, Step};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;
use std::time::Duration;

/// A run ends before a call with more steps than this, since its rows go round without end.
const MOST_STEPS_IN_A_CALL: usize = 25;
const CALLS: usize = 40;

pub struct Compiled {
    pub seed: u64,
    /// Whether a row passes a running region to its target, which no step tells of.
    pub carries: bool,
    run: fn(&Script) -> Vec<Call>,
}

struct Script {
    seed: u64,
    calls: usize,
    records_fields: bool,
}

/// The truth about one call. The first is `start`, and each is a second after the one before.
#[derive(Debug)]
pub struct Call {
    /// The event, if it was a `send`.
    pub event: Option<Event>,
    pub steps: Vec<Fact>,
    /// The guards that were asked before its first step, with their answers.
    pub guards: Vec<(RowNumber, bool)>,
    /// The machine and its regions afterwards, depth first.
    pub active: Vec<Active>,
}

/// A row that fired, or the reason for which none did.
#[derive(Debug, PartialEq)]
pub struct Fact {
    pub machine: String,
    pub outcome: String,
    pub event: Option<String>,
}

#[derive(Debug)]
pub struct Active {
    pub machine: &'static str,
    pub state: &'static str,
    pub fields: String,
}

/// What the hooks write to.
#[derive(Default)]
struct Session {
    recorder: Rc<Recorder>,
    name: String,
    steps: Vec<Fact>,
    latest_events: BTreeMap<&'static str, Event>,
}

thread_local!(static SESSION: RefCell<Session> = RefCell::default());

impl Compiled {
    /// Records a run under a name, up to the first call that spins.
    pub fn record(
        &self,
        recorder: &Rc<Recorder>,
        name: &str,
        seed: u64,
        records_fields: bool,
    ) -> Vec<Call> {
        let script = Script { seed, calls: CALLS, records_fields };
        SESSION.take();
        let calls = (self.run)(&script).len();
        if calls == 0 {
            return Vec::new();
        }
        let (recorder, name) = (Rc::clone(recorder), name.to_owned());
        SESSION.set(Session { recorder, name, ..Session::default() });
        (self.run)(&Script { calls, ..script })
    }
}

fn run<S: Walk + Start + Handle<Event, Probe>>(script: &Script) -> Vec<Call> {
    let (recorder, name) = SESSION.with_borrow(|it| (Rc::clone(&it.recorder), it.name.clone()));
    let (mut rng, mut probe) =
        (Rng::with_seed(!script.seed), Probe::new(script.seed, Faults::None));
    recorder.advance(Duration::from_secs(1));
    let mut machine = Machine::<S>::start(&mut probe);
    recorder.record_state(&name, &machine);
    let (mut calls, mut event) = (Vec::new(), None);
    loop {
        let steps = SESSION.with_borrow_mut(|session| std::mem::take(&mut session.steps));
        if steps.len() > MOST_STEPS_IN_A_CALL {
            return calls;
        }
        let mut walker = Walker { active: Vec::new(), records_fields: script.records_fields };
        machine.state().walk(&mut walker);
        let guards = guards_before_a_step(&probe.finish_call());
        calls.push(Call { event, steps, guards, active: walker.active });
        if calls.len() == script.calls {
            return calls;
        }

        recorder.advance(Duration::from_secs(1));
        event = (rng.u8(..3) > 0).then(|| (rng.u8(..KINDS), probe.serial()));
        if let Some(event) = event {
            if let Err(rejected) = machine.send(event, &mut probe) {
                recorder.record_rejected(&name, &rejected);
                note_refusal("Rejected", &rejected);
            }
        } else {
            machine.tick(Duration::from_millis(rng.u64(..8)), &mut probe);
        }
    }
}

fn guards_before_a_step(trace: &[Note]) -> Vec<(RowNumber, bool)> {
    let guard = |note: &Note| match *note {
        Note::Guard { row, holds } => Some((row, holds)),
        _ => None,
    };
    trace.iter().take_while(|&note| *note != Note::Observed).filter_map(guard).collect()
}

trait Walk: StateMachine + Debug {
    /// Shows the walker this state, and then those of its regions.
    fn walk(&self, walker: &mut Walker);
}

struct Walker {
    active: Vec<Active>,
    records_fields: bool,
}

impl Walker {
    fn see<S: StateMachine + Debug>(&mut self, state: &S) {
        if self.records_fields {
            SESSION.with_borrow(|session| session.recorder.record_fields(&session.name, state));
        }
        let fields = format!("{state:?}");
        let mut names = S::TABLE.states().iter().map(|state| state.name());
        let state = names.find(|&name| fields.split(' ').next() == Some(name)).unwrap();
        self.active.push(Active { machine: S::TABLE.name(), state, fields });
    }
}

fn before<S: StateMachine>(event: &Event) {
    SESSION.with_borrow_mut(|session| {
        session.recorder.record_event::<S>(&session.name, event);
        session.latest_events.insert(S::TABLE.name(), *event);
    });
}

fn observe<S: StateMachine>(probe: &mut Probe, step: Step<S>) {
    probe.observe();
    SESSION.with_borrow_mut(|session| {
        session.recorder.record(&session.name, step);
        let (machine, row) = (S::TABLE.name(), step.row().unwrap());
        let takes_event = matches!(row.kind(), RowKind::On | RowKind::Defer);
        let event = takes_event.then(|| format!("{:?}", session.latest_events[machine]));
        session.steps.push(Fact { machine: machine.into(), outcome: row.to_string(), event });
    });
}

fn dropped<S: StateMachine>(probe: &mut Probe, rejected: &Rejected<S, Event>) {
    probe.observe();
    SESSION.with_borrow(|session| session.recorder.record_dropped(&session.name, rejected));
    note_refusal("Dropped", rejected);
}

fn note_refusal<S: StateMachine>(word: &str, rejected: &Rejected<S, Event>) {
    let fact = Fact {
        machine: S::TABLE.name().into(),
        outcome: format!("{word} {}", rejected.reason()),
        event: Some(format!("{:?}", rejected.event())),
    };
    SESSION.with_borrow_mut(|session| session.steps.push(fact));
}

// Declares `COMPILED`.
include!(concat!(env!("OUT_DIR"), "/charts.rs"));
