//! Machines of 16 to 256 states with no actions, against a dense DFA for the same language.

use crate::{FEED, LENGTH, words};
use fsm_core::{Handle, Machine, Start};
use harness::{Comparison, Contender};
use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};

// `Last4`, `Last6`, `Last8` and `Log`, each with a function `accepts`.
include!(concat!(env!("OUT_DIR"), "/automata.rs"));

pub const NAMES: [&str; 4] = [
    "Language of 16 states",
    "Language of 64 states",
    "Language of 256 states",
    "Lines of a log, 23 states",
];
pub const PEER: &str = "regex-automata";

/// Each input is judged in this many parts, so that the contenders have many answers to agree on.
const PARTS: usize = 64;

fn comparison<S: Start + Handle<u8, ()> + 'static>(
    name: &'static str,
    pattern: &'static str,
    accepts: fn(&S) -> bool,
    part: fn(&mut fastrand::Rng) -> String,
) -> Comparison {
    Comparison::new(name, LENGTH, move || {
        let mut random = fastrand::Rng::with_seed(13);
        let parts: Vec<_> = (0..PARTS).map(|_| part(&mut random).into_bytes()).collect();
        let dfa = dense::Builder::new()
            .configure(dense::Config::new().start_kind(StartKind::Anchored).minimize(true))
            .syntax(syntax::Config::new().unicode(false))
            .build(pattern)
            .expect("the pattern is valid");
        let by_dfa = move |part: &Vec<u8>| {
            dfa.try_search_fwd(&Input::new(part).anchored(Anchored::Yes))
                .is_ok_and(|it| it.is_some())
        };
        let fed = move |part: &Vec<u8>| {
            let mut machine = Machine::<S>::start(&mut ());
            machine.feed(part, &mut ()) == part.len() && accepts(machine.state())
        };
        let ours = parts.clone();
        vec![
            Contender::repeat(FEED, move || ours.iter().map(fed).collect::<Vec<_>>()),
            Contender::repeat(PEER, move || parts.iter().map(&by_dfa).collect::<Vec<_>>()),
        ]
    })
}

fn letters(random: &mut fastrand::Rng) -> String {
    (0..LENGTH / PARTS).map(|_| random.lowercase()).collect()
}

/// Half of the logs break off in their last line.
fn log(random: &mut fastrand::Rng) -> String {
    let mut text = String::new();
    while text.len() < LENGTH / PARTS {
        text.extend(
            "9999-99-99 99:99:99 ".chars().map(|it| if it == '9' { random.digit(10) } else { it }),
        );
        text.push_str(["INFO ", "WARN ", "ERROR "][random.usize(..3)]);
        let length = random.usize(10..=80);
        text.extend(words(random, length).chain(['\n']));
    }
    text.truncate(text.len() - random.usize(..2));
    text
}

/// The first three languages have a letter from `a` to `m` at a fixed distance from the end.
pub fn comparisons() -> Vec<Comparison> {
    let lines = r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d [A-Z]+ [ -~]*\n)*$";
    vec![
        comparison(NAMES[0], "[a-z]*[a-m][a-z]{3}$", Last4::accepts, letters),
        comparison(NAMES[1], "[a-z]*[a-m][a-z]{5}$", Last6::accepts, letters),
        comparison(NAMES[2], "[a-z]*[a-m][a-z]{7}$", Last8::accepts, letters),
        comparison(NAMES[3], lines, Log::accepts, log),
    ]
}
