//! A chart does the same as a file, in each format, as it does when it is derived.

use fastrand::Rng;
use fsm_core::dynamic::{Blueprint, Registry, Source};
use fsm_core::prelude::*;
use fsm_core::{Handle, Start};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

const SCRIPTS: u64 = 12;
const CALLS: usize = 60;

struct Case {
    declaration: &'static str,
    /// Each with its name.
    files: [(&'static str, &'static str); 3],
    run: fn(&Script) -> Vec<Entry>,
}

#[allow(unused_parens, clippy::nonminimal_bool, clippy::double_parens)]
mod generated {
    use super::*;
    include!(concat!(env!("OUT_DIR"), "/charts.rs"));
}

#[derive(Debug, PartialEq)]
enum Note {
    Action(u32, Duration),
    Decision(u32, bool),
}

/// The context. It keeps the trace, and decides by seeded dice.
pub struct Probe {
    dice: Rng,
    notes: Vec<Note>,
}

impl Probe {
    fn act(&mut self, label: u32) {
        self.work(label, Duration::ZERO);
    }

    fn work(&mut self, label: u32, dt: Duration) {
        self.notes.push(Note::Action(label, dt));
    }

    fn ask(&mut self, label: u32) -> bool {
        let holds = self.dice.u8(..3) == 0;
        self.notes.push(Note::Decision(label, holds));
        holds
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Send(u8),
    Tick(Duration),
    Advance(Duration),
    /// Reloads the same chart from the next format, which must change nothing.
    Reload,
}

struct Script {
    seed: u64,
    calls: Vec<Call>,
}

impl Script {
    fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(!seed);
        let call = |_| match rng.u8(..200) {
            0 => Call::Reload,
            1..70 => Call::Tick(Duration::from_micros(500 * rng.u64(..10))),
            70..110 => Call::Advance(Duration::from_millis(rng.u64(..14))),
            // No chart names the last event.
            _ => Call::Send(rng.u8(..4)),
        };
        Self { seed, calls: (0..CALLS).map(call).collect() }
    }

    fn probe(&self) -> Probe {
        Probe { dice: Rng::with_seed(self.seed), notes: Vec::new() }
    }

    /// Half the scripts begin in a state of their own, so that those with no way in are run too.
    fn first_state<'a, T>(&self, states: &'a [T]) -> Option<&'a T> {
        (self.seed % 2 == 1).then(|| &states[self.seed as usize / 2 % states.len()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Nothing,
    /// An event was taken by a row that stays.
    Stayed,
    Moved,
    Overran,
}

/// All that can be seen of one call. Starting and stopping have no `call`.
#[derive(Debug, PartialEq)]
struct Entry {
    call: Option<(Call, Outcome)>,
    notes: Vec<Note>,
    state: String,
    /// A derived machine keeps no clock in a state without timers.
    elapsed: Option<Duration>,
}

impl Entry {
    fn new(
        call: Option<(Call, Outcome)>,
        probe: &mut Probe,
        seen: (String, Option<Duration>),
    ) -> Self {
        Self { call, notes: std::mem::take(&mut probe.notes), state: seen.0, elapsed: seen.1 }
    }
}

fn outcome(moved: bool, overran: bool, is_taken: bool) -> Outcome {
    match (overran, moved, is_taken) {
        (true, ..) => Outcome::Overran,
        (_, true, _) => Outcome::Moved,
        (.., true) => Outcome::Stayed,
        _ => Outcome::Nothing,
    }
}

fn run_derived<S>(states: &[S], script: &Script) -> Vec<Entry>
where
    S: StateMachine + Handle<u8, Probe> + Clone + Debug + Start,
{
    let probe = &mut script.probe();
    let mut machine = match script.first_state(states) {
        Some(state) => Machine::start_in(state.clone(), probe),
        None => Machine::start(probe),
    };
    let see = |machine: &Machine<S>| (format!("{:?}", machine.state()), machine.elapsed());
    let mut log = vec![Entry::new(None, probe, see(&machine))];
    for &call in &script.calls {
        let step = match call {
            Call::Send(event) => machine.send(event, probe).ok(),
            Call::Tick(dt) => Some(machine.tick(dt, probe)),
            Call::Advance(dt) => Some(machine.advance(dt, probe)),
            Call::Reload => None,
        };
        let is_send = matches!(call, Call::Send(_));
        let found = step.map(|step| outcome(step.transitioned(), step.overran(), is_send));
        log.push(Entry::new(Some((call, found.unwrap_or(Outcome::Nothing))), probe, see(&machine)));
        // Each later `advance` would spin too.
        if found == Some(Outcome::Overran) {
            break;
        }
    }
    machine.stop(probe);
    log.push(Entry::new(None, probe, Default::default()));
    log
}

type Action = Arc<dyn Fn(&mut Probe, Duration)>;
type Decision = Arc<dyn Fn(&mut Probe) -> bool>;

#[derive(Deserialize)]
struct Labelled {
    label: u32,
}

fn registry() -> Registry<Action, Decision> {
    (0..4)
        .fold(Registry::new(), |registry, event| registry.event(&format!("e{event}")))
        .action_with("work", |it: Labelled| -> Action {
            Arc::new(move |probe, dt| probe.work(it.label, dt))
        })
        .decision_with("ask", |it: Labelled| -> Decision {
            Arc::new(move |probe| probe.ask(it.label))
        })
}

/// Makes the calls that the derived machine got, and compares each.
fn follow(
    mut brain: Blueprint<Action, Decision>,
    next: &Source,
    script: &Script,
    log: &[Entry],
) -> Result<(), String> {
    let probe = &mut script.probe();
    let mut agent = match script.first_state(&[&log[0].state]) {
        Some(state) => brain.start_in(state, probe).unwrap(),
        None => brain.start(probe),
    };
    let compare = |index: usize, found: Entry| {
        if found == log[index] {
            return Ok(());
        }
        let before: String = log[..index].iter().map(|entry| format!("{entry:?}\n")).collect();
        Err(format!("{before}derived: {:?}\nloaded:  {found:?}", log[index]))
    };
    let last = log.len() - 1;
    for (index, expected) in log[..last].iter().enumerate() {
        let call = expected.call.map(|(call, _)| {
            let fired = match call {
                Call::Send(event) => {
                    brain.send(&mut agent, brain.event(&format!("e{event}")).unwrap(), probe)
                }
                Call::Tick(dt) => brain.tick(&mut agent, dt, probe),
                Call::Advance(dt) => brain.advance(&mut agent, dt, probe),
                Call::Reload => brain.reload(next).map(|_| None).unwrap(),
            };
            let is_send = matches!(call, Call::Send(_));
            let found = fired.map(|it| outcome(!it.is_stay(), it.overran(), is_send));
            (call, found.unwrap_or(Outcome::Nothing))
        });
        let elapsed = expected.elapsed.map(|_| brain.elapsed(&agent));
        compare(index, Entry::new(call, probe, (brain.state(&agent).to_owned(), elapsed)))?;
    }
    brain.stop(agent, probe);
    compare(last, Entry::new(None, probe, Default::default()))
}

#[test]
fn files_and_the_derive_give_the_same_trace() {
    let mut tally = BTreeMap::new();
    for (chart, case) in (0..).zip(generated::CASES) {
        let sources = case.files.map(|(name, text)| Source::new(name, text));
        let brains = sources.each_ref().map(|source| {
            registry().load(source).unwrap_or_else(|error| panic!("{error}\n{}", case.files[0].1))
        });
        for script in (chart * SCRIPTS..).take(SCRIPTS as usize).map(Script::random) {
            let log = (case.run)(&script);
            for (format, (name, text)) in case.files.into_iter().enumerate() {
                let next = &sources[(format + 1) % 3];
                if let Err(difference) = follow(brains[format].clone(), next, &script, &log) {
                    panic!("{}\n\n{name}:\n{text}\n{difference}", case.declaration);
                }
            }
            for (_, outcome) in log.iter().filter_map(|entry| entry.call) {
                *tally.entry(outcome).or_insert(0) += 1;
            }
        }
    }
    // The charts would prove little if they seldom did anything.
    assert!(
        tally.len() == 4 && tally[&Outcome::Moved] > 5_000 && tally[&Outcome::Stayed] > 500,
        "{tally:?}"
    );
}
