//! Holds the inspector's page to real runs of random charts with regions, history and stacks.

#[path = "../../../charts/src/chart.rs"]
#[expect(dead_code, reason = "the build script has used most of it")]
mod chart;
#[path = "../inspector/page.rs"]
#[expect(dead_code, reason = "`reader.js` works the page")]
mod page;
#[path = "../../../charts/src/probe.rs"]
mod probe;
mod runs;
mod shown;
#[path = "../../../charts/src/stamp.rs"]
mod stamp;

use fsm_core::inspect::Recorder;
use page::Page;
use runs::{COMPILED, Call, Fact};
use shown::{Part, Shown, ShownStep};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const TOP: &str = "Chart0";

/// One run, as the page of the top machine or of a region should show it.
struct Truth<'a> {
    /// The chart, the run and the type, for messages.
    place: String,
    machine: &'a str,
    first_second: usize,
    calls: &'a [Call],
}

/// How often each kind of thing was compared, so that the test cannot pass on empty runs.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, usize>);

impl Tally {
    fn add(&mut self, kind: &'static str, happened: bool) {
        *self.0.entry(kind).or_default() += usize::from(happened);
    }
}

#[test]
fn the_page_shows_what_the_machines_did() {
    let (mut page, mut tally) = (Page::open("random", &Recorder::new().html()), Tally::default());
    for chart in COMPILED {
        let recorder = Rc::new(Recorder::new());
        // The manual asks for a record of each region that is passed on, and its fields are one.
        let runs = [0, 1, 2].map(|seed| {
            let (name, has_fields) = (format!("run {seed}"), chart.carries || seed == 0);
            (chart.record(&recorder, &name, chart.seed + seed, has_fields), name, has_fields)
        });
        page.load(&format!("random-{}", chart.seed), &recorder.html());
        let mut first_second = 1;
        for (calls, name, has_fields) in &runs {
            let active = calls.iter().flat_map(|call| &call.active);
            for machine in active.map(|active| active.machine).collect::<BTreeSet<_>>() {
                let Some(shown) = Shown::read(&mut page, machine, name) else { continue };
                let place = format!("random-{}, {name}, {machine}", chart.seed);
                let truth = Truth { place, machine, first_second, calls };
                truth.check_states(&shown, *has_fields, &mut tally);
                truth.check_clicks(&shown, &mut tally);
                if machine == TOP {
                    truth.check_steps(&shown, &mut tally);
                    truth.check_verdicts(&shown, &mut tally);
                }
            }
            first_second += calls.len();
        }
    }
    assert!(tally.0.values().all(|&count| count >= 5), "{tally:?}");
}

impl Truth<'_> {
    fn seconds(&self) -> impl Iterator<Item = (usize, &Call)> {
        (self.first_second..).zip(self.calls)
    }

    /// The states that are active after a call, of the types that this machine's chart draws.
    fn active(&self, call: &Call, shown: &Shown) -> Vec<Part> {
        let is_drawn = |machine| shown.clicks.iter().any(|((drawn, _), _)| drawn == machine);
        let active = call.active.iter().filter(|active| is_drawn(active.machine));
        active.map(|active| (active.machine.to_owned(), active.state.to_owned())).collect()
    }

    fn check_states(&self, shown: &Shown, has_fields: bool, tally: &mut Tally) {
        assert!(shown.steps.iter().all(|step| step.count == shown.steps.len()), "{}", self.place);
        for (second, call) in self.seconds() {
            // A region that runs from the start has no step before its first.
            let Some(step) = shown.after(second) else { continue };
            let (active, place) = (self.active(call, shown), &self.place);
            assert_eq!(step.lit, active, "{place} at {second} s: {}", step.caption);
            let states: Vec<_> = active.into_iter().map(|(_, state)| state).collect();
            assert_eq!(sorted(&step.lanes), sorted(&states), "lanes of {place} at {second} s");
            if has_fields && self.machine == TOP {
                let fields: Vec<_> = call.active.iter().map(|it| it.fields.clone()).collect();
                assert_eq!(sorted(&step.fields), sorted(&fields), "{place} at {second} s");
            }
            tally.add("regions of regions", states.len() > 2);
            tally.add("stopped regions", states.is_empty());
            tally.add("restored regions", step.caption.contains("history(") && states.len() > 1);
        }
    }

    /// Clicks on a state reach every call after which it is newly active.
    fn check_clicks(&self, shown: &Shown, tally: &mut Tally) {
        for ((second, call), before) in self.seconds().skip(1).zip(self.calls) {
            let were = self.active(before, shown);
            for state in self.active(call, shown).iter().filter(|state| !were.contains(state)) {
                let (_, reached) = shown.clicks.iter().find(|(drawn, _)| drawn == state).unwrap();
                assert!(reached.contains(&second), "{}: {state:?} at {second} s", self.place);
                tally.add("entries of regions", state.0 != TOP);
            }
        }
    }

    fn check_steps(&self, shown: &Shown, tally: &mut Tally) {
        for (second, call) in self.seconds() {
            let steps = shown.steps.iter().filter(|step| step.second == second);
            let facts: Vec<_> = steps.filter_map(fact_of).collect();
            assert_eq!(facts, call.steps, "{} at {second} s", self.place);
            for kind in ["Rejected", "Dropped"] {
                tally.add(kind, facts.iter().any(|fact| fact.outcome.starts_with(kind)));
            }
        }
        for step in &shown.steps {
            let by_history = step.fired().is_some_and(|row| row.text.contains("history("));
            assert_eq!(step.caption.contains("history("), by_history, "{}", step.caption);
        }
        // Two rows may read the same, so only those whose text never fired are sure to be amber.
        let facts = self.calls.iter().flat_map(|call| &call.steps);
        let fired: BTreeSet<_> = facts.map(|it| (it.machine.clone(), it.outcome.clone())).collect();
        let rows = shown.steps.iter().flat_map(|step| &step.rows);
        for row in rows.map(|row| (row.machine.clone(), row.text.clone())) {
            assert!(fired.contains(&row) || shown.amber.contains(&row), "{}: {row:?}", self.place);
        }
    }

    /// Compares the verdicts on the first step of each call with the guards that were asked.
    fn check_verdicts(&self, shown: &Shown, tally: &mut Tally) {
        for (second, call) in self.seconds().skip(1) {
            let Some(step) = shown.steps.iter().find(|step| step.second == second) else {
                continue;
            };
            let follows_call = |text: &str| !text.contains(": always") && !text.contains(": done");
            let is_own = match step.fired() {
                Some(row) => row.machine == TOP && follows_call(&row.text),
                None => step.caption.contains(" rejects "),
            };
            for row in step.rows.iter().filter(|row| is_own && row.machine == TOP) {
                let Some((_, rest)) = row.text.split_once("guard(") else { continue };
                let number: usize = rest.split(',').next().unwrap().parse().unwrap();
                let answer = call.guards.iter().find(|it| it.0 == number).map(|it| it.1);
                let is_for_call = match call.event {
                    Some((kind, _)) => row.text.contains(&format!("on ({kind},")),
                    None => row.text.contains(": when "),
                };
                let has_other_cause =
                    ["stack", "queue", "active", "chose"].iter().any(|it| row.why.contains(it));
                let is_right = match (&*row.verdict, answer) {
                    ("fired", Some(true)) | ("not reached", None) => true,
                    ("declined", Some(false)) => row.why.contains("was false"),
                    ("declined", Some(true)) => has_other_cause,
                    ("declined", None) => has_other_cause || !is_for_call,
                    _ => false,
                };
                assert!(is_right, "{} at {second} s: {row:?}, {answer:?}", self.place);
                tally.add("false guards", answer == Some(false));
                tally.add("rows not reached", row.verdict == "not reached" && is_for_call);
            }
        }
    }
}

fn fact_of(step: &ShownStep) -> Option<Fact> {
    let (machine, outcome) = match (step.fired(), &step.refusal) {
        (Some(row), _) => (&*row.machine, &row.text),
        (None, refusal) => {
            let region = step.caption.split_once(':').filter(|it| it.0.starts_with("Chart"));
            (region.map_or(TOP, |it| it.0), refusal.as_ref()?)
        }
    };
    Some(Fact { machine: machine.into(), outcome: outcome.clone(), event: step.event.clone() })
}

fn sorted(texts: &[String]) -> Vec<&String> {
    let mut texts: Vec<_> = texts.iter().collect();
    texts.sort();
    texts
}
