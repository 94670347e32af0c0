//! Writes the machines that are too many or too large to write out by hand.

mod automata;
mod chart;
mod crowd;
mod module;
mod send;

use chart::{Alphabet, Chart};
use send::Rows;

/// The event type, the number of states, and the percentage of the alphabet that a state takes.
/// The sizes lie on both sides of the limits at which the derive changes its method.
const BARE: [(&Alphabet, usize, usize); 12] = [
    (&chart::KNOB, 3, 50),
    (&chart::KEY, 12, 70),
    (&chart::KEY, 200, 30),
    (&chart::BYTE, 5, 70),
    (&chart::BYTE, 17, 30),
    (&chart::BYTE, 90, 50),
    (&chart::CHAR, 4, 30),
    (&chart::CHAR, 16, 50),
    (&chart::CHAR, 60, 70),
    (&chart::MESSAGE, 9, 50),
    (&chart::MESSAGE, 32, 70),
    (&chart::MESSAGE, 130, 40),
];

/// Fewer, since each caller gets its own copy of every action.
const WITH_ACTIONS: [(&Alphabet, usize, usize); 6] = [
    (&chart::KNOB, 3, 50),
    (&chart::KEY, 12, 70),
    (&chart::KNOB, 200, 30),
    (&chart::BYTE, 17, 30),
    (&chart::CHAR, 16, 50),
    (&chart::MESSAGE, 9, 50),
];

/// The states of each machine that is swept.
const CROWDS: [usize; 8] = [3, 8, 9, 16, 20, 21, 40, 200];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let seeded = |(alphabet, states, percent)| Chart::seeded(alphabet, states, percent);
    let bare = [Chart::menu()].into_iter().chain(BARE.map(seeded));
    module::write("no_actions.rs", bare.map(|chart| send::module(&chart, Rows::Bare)))?;
    let with_actions = WITH_ACTIONS.map(|row| send::module(&seeded(row), Rows::WithActions));
    module::write("actions.rs", with_actions)?;
    module::write("crowds.rs", CROWDS.map(crowd::module))?;
    module::write_source("automata.rs", &automata::source())
}
