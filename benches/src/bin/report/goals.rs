//! Judges the measurements against the goals.

use crate::Measurements;
use crate::builds::{LARGE, SMALL};
use crate::large_machine::Shape;
use crate::tables::markdown;
use crate::timing::Spread;
use crate::tools::Library;
use fsm_benches::{Contender, Crowd, Input, Work, sizes};

struct Verdict {
    goal: &'static str,
    measured: String,
    met: bool,
}

pub fn table(all: &Measurements) -> String {
    let runs = Work::ALL.into_iter().filter_map(|work| Some((work.to_string(), run(all, work)?)));
    let checks = Shape::ALL.map(|shape| {
        (format!("`cargo check` of 1,000 states: {}", shape.describe()), check(all, shape))
    });
    let rest =
        [("Clean debug build".to_owned(), clean_build(all)), ("Memory".to_owned(), memory(all))];
    let rows = runs.chain(checks).chain(rest).map(|(work, Verdict { goal, measured, met })| {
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

fn check(all: &Measurements, shape: Shape) -> Verdict {
    let costs = &all.builds.check;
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

fn clean_build(all: &Measurements) -> Verdict {
    let share = all.builds.clean[&Library::Ours] / all.builds.clean[&Library::Statig];
    let measured = format!("{:.0}% of statig's", share * 100.0);
    Verdict { goal: "no more CPU than statig", measured, met: share <= 1.0 }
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
