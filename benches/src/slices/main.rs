//! `feed`, against the code that a Rust programmer would otherwise use for the same job.

mod automata;
mod csv;
mod terminal;
mod utf8;

use harness::{Findings, Results};

/// The bytes of each input. That is more than a branch predictor can learn.
const LENGTH: usize = 1 << 20;

const FEED: &str = "feed";

/// Joins random pieces until there are `LENGTH` bytes or a few more.
fn random_input(mut add_piece: impl FnMut(&mut fastrand::Rng, &mut String)) -> Vec<u8> {
    let (mut random, mut text) = (fastrand::Rng::with_seed(13), String::new());
    while text.len() < LENGTH {
        add_piece(&mut random, &mut text);
    }
    text.into_bytes()
}

/// Words of ASCII letters, `length` bytes in all.
fn words(random: &mut fastrand::Rng, length: usize) -> impl Iterator<Item = char> {
    (0..length).map(|_| if random.u8(..6) == 0 { ' ' } else { random.lowercase() })
}

fn report(results: &Results, findings: &mut Findings) {
    let mut goal = |work, factor, peer| findings.speed_goal(results.get(work), FEED, factor, peer);
    goal(utf8::MIXED, 8.0, utf8::MATCH);
    goal(utf8::MIXED, 1.0, utf8::PEER);
    goal(utf8::ASCII, 0.5, utf8::PEER);
    for language in automata::NAMES {
        goal(language, 1.0, automata::PEER);
    }
    goal(terminal::COLOURED, 1.5, terminal::PEER);
    goal(terminal::DENSE, 1.0, terminal::PEER);
    goal(csv::LONG, 1.5, csv::PEER);
    goal(csv::SHORT, 1.0, csv::PEER);
    findings.block("slices", results.time_table());
}

fn main() -> harness::Result<()> {
    let all =
        [utf8::comparisons(), automata::comparisons(), terminal::comparisons(), csv::comparisons()];
    harness::run(all.into_iter().flatten().collect(), report)
}
