//! Writes large machine files. They have no spaces, so that each byte says as much as it can.

use std::io::{self, Write};
use tempfile::NamedTempFile;

pub const MIB: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Toml,
    Json,
    Ron,
}

/// Keys, and the text of their values.
pub type Entries = Vec<(&'static str, String)>;

/// A machine that begins in `S0`. Its states are `S0`, `S1` and so on, and its groups `G0`, `G1`.
#[derive(Default)]
pub struct Machine {
    pub shared: Vec<String>,
    pub groups: Vec<Entries>,
    pub states: Vec<Entries>,
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

pub fn quoted(name: &str, number: usize) -> String {
    format!("\"{name}{number}\"")
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Toml, Self::Json, Self::Ron];

    pub fn table(self, entries: &[(&str, String)]) -> String {
        let entry = |(key, value): &(&str, String)| match self {
            Self::Toml => format!("{key}={value}"),
            Self::Json => format!("\"{key}\":{value}"),
            Self::Ron => format!("{key}:{value}"),
        };
        let entries = entries.iter().map(entry).collect::<Vec<_>>().join(",");
        if self == Self::Ron { format!("({entries})") } else { format!("{{{entries}}}") }
    }

    /// A transition with a decision and a target.
    pub fn transition(self, target: usize) -> String {
        self.table(&[("if", "\"sees\"".to_owned()), ("then", quoted("S", target))])
    }

    /// States that each have `transitions`, to those that follow.
    pub fn ring(self, states: usize, transitions: usize) -> Machine {
        let state = |state| {
            let targets = (1..=transitions).map(|step| (state + step) % states);
            vec![("transitions", list(targets.map(|target| self.transition(target))))]
        };
        Machine { states: (0..states).map(state).collect(), ..Machine::default() }
    }

    /// A thousand states, with as many transitions as fit in this size.
    pub fn transitions(self, bytes: usize) -> Machine {
        self.ring(1_000, (bytes / 1_000 - 45) / (self.transition(999).len() + 1))
    }

    pub fn text(self, machine: &Machine) -> String {
        let mut top = vec![
            ("version", "2".to_owned()),
            ("initial", quoted("S", 0)),
            ("allow", r#"["dead_end","shadowed"]"#.to_owned()),
            ("transitions", list(machine.shared.iter().cloned())),
        ];
        let sections = [("groups", "G", &machine.groups), ("states", "S", &machine.states)];
        if self == Self::Toml {
            let lines = |entries: &Entries| -> String {
                entries.iter().map(|(key, value)| format!("{key}={value}\n")).collect()
            };
            let mut text = lines(&top);
            for (section, letter, nodes) in sections {
                for (number, node) in nodes.iter().enumerate() {
                    text += &format!("[{section}.{letter}{number}]\n{}", lines(node));
                }
            }
            return text;
        }
        for (section, letter, nodes) in sections {
            let entry = |(number, node)| format!("{}:{}", quoted(letter, number), self.table(node));
            let entries: Vec<_> = nodes.iter().map(Vec::as_slice).enumerate().map(entry).collect();
            top.push((section, format!("{{{}}}", entries.join(",\n"))));
        }
        self.table(&top)
    }

    /// A temporary file, whose name ends as this format's do.
    pub fn save(self, text: &str) -> io::Result<NamedTempFile> {
        let mut file = NamedTempFile::with_suffix(format!(".{self:?}").to_lowercase())?;
        file.write_all(text.as_bytes())?;
        Ok(file)
    }
}
