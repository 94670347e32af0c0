//! Judges the measurements against the goals.

use crate::builds::{Checks, CleanBuilds, LARGE, SMALL};
use crate::growth::{FEW, Growth, MANY};
use crate::growth_machines::{Sharing, Usage};
use crate::large_machine::Shape;
use crate::measurements::Measurements;
use crate::tables::markdown;
use crate::timing::Spread;
use crate::tools::Library;
use fsm_benches::{Contender, Crowd, Input, Work, sizes};

pub struct Verdict {
    goal: &'static str,
    measured: String,
    met: bool,
}

/// The name of a work, and how it fared.
type Judged = (String, Verdict);

pub fn all(all: &Measurements) -> impl Iterator<Item = Judged> {
    let runs = Work::ALL.into_iter().filter_map(|work| Some((work.to_string(), run(all, work)?)));
    let rest = [clean_build(&all.clean_builds), ("Memory".to_owned(), memory(all))];
    runs.chain(checks(&all.checks)).chain(growth(&all.growth)).chain(rest)
}

pub fn table(works: impl IntoIterator<Item = Judged>) -> String {
    let rows = works.into_iter().map(|(work, Verdict { goal, measured, met })| {
        vec![work, goal.to_owned(), measured, if met { "yes" } else { "**no**" }.to_owned()]
    });
    markdown(&["Work", "Goal", "Measured", "Met"], rows)
}

/// `None` for the works that only show where a gain fades.
fn run(all: &Measurements, work: Work) -> Option<Verdict> {
    let time = |contender| all.times.get(work, contender);
    let (ours, by_hand) =
        (time(Contender::Sweep).or(time(Contender::Derive))?, time(Contender::Match)?);
    let speed = by_hand.median / ours.median;
    let count = |contender| all.instructions[&(work, contender)];
    let share = count(Contender::Derive) / count(Contender::Match);
    let against_match = compare(ours, by_hand, "`match`");
    let (goal, measured, met) = match work {
        Work::TcpWithActions(_) | Work::LargeState => {
            let ahead = Contender::ALL
                .into_iter()
                .filter(|&c| time(c).is_some_and(|t| t.is_ahead_of(ours)));
            let ahead: Vec<String> = ahead.map(|contender| contender.to_string()).collect();
            let peers = if ahead.is_empty() { "none".to_owned() } else { ahead.join(" and ") };
            (
                "at most 105% of the instructions of `match`, and no peer ahead",
                format!("{:.0}%; {against_match}; {peers} ahead", share * 100.0),
                share <= 1.05 && ahead.is_empty(),
            )
        }
        Work::Game => (
            "no slower than the switch-case version",
            format!("{against_match}, with {:.0}% of its instructions", share * 100.0),
            !by_hand.is_ahead_of(ours),
        ),
        Work::TcpBare(Input::Cycle) => {
            ("no slower than `match`", against_match, !by_hand.is_ahead_of(ours))
        }
        Work::TcpBare(Input::Random) => ("2.5× the speed of `match`", against_match, speed >= 2.5),
        Work::Nested(_) => {
            let statig = time(Contender::Statig)?;
            ("ahead of statig", compare(ours, statig, "statig"), ours.is_ahead_of(statig))
        }
        Work::Fleet(Crowd::Mixed, 100_000..) => {
            ("`sweep` at 2× the speed of `match`", against_match, speed >= 2.0)
        }
        Work::Fleet(Crowd::OneState, _) => {
            ("`sweep` at 0.8× the speed of `match`", against_match, speed >= 0.8)
        }
        Work::Fleet(..) => return None,
    };
    Some(Verdict { goal, measured, met })
}

fn compare(ours: Spread, other: Spread, name: &str) -> String {
    let speed = other.median / ours.median;
    if ours.is_ahead_of(other) || other.is_ahead_of(ours) {
        format!("{speed:.2}× the speed of {name}")
    } else {
        format!("level with {name} ({speed:.2}×, within noise)")
    }
}

pub fn checks(times: &Checks) -> impl Iterator<Item = Judged> {
    Shape::ALL.into_iter().map(|shape| {
        (format!("`cargo check` of 1,000 states: {}", shape.describe()), check(times, shape))
    })
}

fn check(costs: &Checks, shape: Shape) -> Verdict {
    let ours = costs[&(Library::Ours, shape, LARGE)];
    let growth = ours / costs[&(Library::Ours, shape, SMALL)];
    let (measured, met) = (format!("{growth:.1}×"), growth <= 12.0);
    match costs.get(&(Library::Statig, shape, LARGE)) {
        Some(&statig) => Verdict {
            goal: "at most 12× the CPU of 100 states, and no more than statig",
            measured: format!("{measured}; {:.0}% of statig's", ours / statig * 100.0),
            met: met && ours <= statig,
        },
        None => Verdict { goal: "at most 12× the CPU of 100 states", measured, met },
    }
}

pub fn growth(growth: &Growth) -> impl Iterator<Item = Judged> {
    let nested = [Usage::PrintsStep, Usage::Saves].map(|usage| {
        let ratio = growth.nested[&usage] / growth.nested[&Usage::Plain];
        let verdict = Verdict {
            goal: "at most 2× the CPU of one that only sends an event",
            measured: format!("{ratio:.1}×"),
            met: ratio <= 2.0,
        };
        (format!("Building four nested machines, in a program that {}", usage.describe()), verdict)
    });
    let shared = Sharing::ALL.map(|sharing| {
        let code = growth.code[&(sharing, MANY)] as f64 / growth.code[&(sharing, FEW)] as f64;
        let time = growth.check[&(sharing, MANY)] / growth.check[&(sharing, FEW)];
        let verdict = Verdict {
            goal: "at most 15× the code and the CPU of 20 states",
            measured: format!("{code:.1}× the code; {time:.1}× the CPU"),
            met: code <= 15.0 && time <= 15.0,
        };
        (format!("`cargo check` of 200 states: {}", sharing.describe()), verdict)
    });
    nested.into_iter().chain(shared)
}

pub fn clean_build(times: &CleanBuilds) -> Judged {
    let share = times[&Library::Ours] / times[&Library::Statig];
    let measured = format!("{:.0}% of statig's", share * 100.0);
    let verdict = Verdict { goal: "at most 130% of statig's CPU", measured, met: share <= 1.3 };
    ("Clean debug build".to_owned(), verdict)
}

fn memory(all: &Measurements) -> Verdict {
    let extra: usize =
        sizes::all().iter().map(|size| size.machine.saturating_sub(size.by_hand)).sum();
    let count = all.allocations.count;
    Verdict {
        goal: "no allocation; `Option<S>` and the clocks that run together",
        measured: format!("{count} allocations; {extra} bytes more"),
        met: count == 0 && extra == 0,
    }
}
