//! Writes the machines of the section `family`, each as a derive and as a `match`.

mod chart;
mod source;

use chart::{Alphabet, Chart};
use std::path::Path;

/// The event type, the number of states, and the percentage of the alphabet that a state takes.
/// The sizes lie on both sides of the limits at which the derive changes its method.
const MACHINES: [(&Alphabet, usize, usize); 12] = [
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

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let seeded =
        MACHINES.map(|(alphabet, states, percent)| Chart::seeded(alphabet, states, percent));
    let charts: Vec<_> = [Chart::menu()].into_iter().chain(seeded).collect();
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&folder).join("family.rs"), source::family(&charts))
}
