//! This module gives each state and group its position, before any of them is read.

use super::reader::Reader;
use crate::dynamic::model::Node;
use crate::dynamic::prelude::*;
use crate::dynamic::report::Offset;
use crate::dynamic::syntax::{Entry, Kind, MAX_DECLARED, Value, too_many};
use crate::dynamic::wording::Quoted;
use fsm_graph::Owner;

/// The start of a split name is copied for each ending, so a longer one is not put back together.
const LONGEST_SPLIT_NAME: usize = 200;

pub(super) const STATE_KEYS: [&str; 6] =
    ["actions", "transitions", "enter", "exit", "terminal", "allow"];
/// The last is known only so that it can be explained.
pub(super) const GROUP_KEYS: [&str; 7] =
    ["members", "actions", "transitions", "enter", "exit", "allow", "terminal"];

/// For each position, the entries of its table, or nothing if it is not a table.
type Declared<'t> = Vec<Option<Vec<&'t Entry<'t>>>>;

#[derive(Clone, Copy)]
enum Section {
    States,
    Groups,
}

impl Section {
    fn noun(self) -> &'static str {
        match self {
            Self::States => "state",
            Self::Groups => "group",
        }
    }

    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::States => &STATE_KEYS,
            Self::Groups => &GROUP_KEYS,
        }
    }
}

impl<'t> Reader<'_, 't> {
    pub(super) fn declare_states(
        &mut self,
        states: Option<&'t Value<'t>>,
        file: Offset,
    ) -> Option<Declared<'t>> {
        let entries = match states {
            Some(states) => states.table("a table of states by name", self.report)?,
            None => &[],
        };
        if entries.is_empty() {
            let at = states.map_or(file, |states| states.at);
            self.report.add(at, "this machine has no states; add one under `states`");
            return None;
        }
        self.declare_all(Section::States, entries)
    }

    pub(super) fn declare_groups(&mut self, groups: Option<&'t Value<'t>>) -> Option<Declared<'t>> {
        let entries = match groups {
            Some(groups) => groups.table("a table of groups by name", self.report)?,
            None => &[],
        };
        self.declare_all(Section::Groups, entries)
    }

    fn declare_all(&mut self, section: Section, entries: &'t [Entry<'t>]) -> Option<Declared<'t>> {
        // A text has been counted before it was parsed, but a deserialized source has not.
        if let Some(excess) = entries.get(MAX_DECLARED) {
            too_many(&format!("{}s", section.noun()), entries.len(), excess.at, self.report);
            return None;
        }
        let mut declared = Vec::with_capacity(entries.len());
        self.model.owners.reserve(entries.len());
        for entry in entries {
            self.declare(section, entry, None, &mut declared);
        }
        Some(declared)
    }

    /// TOML reads `[states.Phase.1]` as a table `1` inside `Phase`. That is reported, and then
    /// declared under the name that was meant, so that nothing else is.
    fn declare(
        &mut self,
        section: Section,
        entry: &'t Entry<'t>,
        outer: Option<&str>,
        declared: &mut Declared<'t>,
    ) {
        let name = outer.map_or_else(|| entry.key.to_string(), |it| format!("{it}.{}", entry.key));
        self.report.within = entry.at.is_none().then(|| name.clone());
        let expected = match section {
            Section::States => "a state, which is a table",
            Section::Groups => "a group, which is a table",
        };
        let table = entry.value.table(expected, self.report);
        self.report.within = None;
        let is_split = |inner: &&Entry| {
            name.len() <= LONGEST_SPLIT_NAME && self.is_rest_of_name(section, inner)
        };
        let (split_off, own): (Vec<_>, Vec<_>) = table.unwrap_or(&[]).iter().partition(is_split);
        for inner in &split_off {
            self.declare(section, inner, Some(&name), declared);
        }
        if own.is_empty() && !split_off.is_empty() {
            return;
        }
        if outer.is_some() {
            let header = format!("[{}s.{name:?}]", section.noun());
            let advice = format!("put the name in quotes: {}", Quoted(&header));
            self.report.add(entry.at, format_args!("a dot splits this name; {advice}"));
        }
        if self.add_node(section, name, entry.at) {
            declared.push(table.map(|_| own));
        }
    }

    fn is_rest_of_name(&self, section: Section, entry: &Entry) -> bool {
        let before = entry.at.and_then(|at| self.text.get(..at)).unwrap_or(&[]);
        matches!(entry.value.kind, Kind::Table(_))
            && before.trim_ascii_end().ends_with(b".")
            && fsm_graph::closest(&entry.key, section.keys().iter().copied()).is_none()
    }

    /// Gives whether the name was free.
    fn add_node(&mut self, section: Section, name: String, at: Offset) -> bool {
        if let Some(&earlier) = self.model.owners.get(&name) {
            let problem = match (earlier, section) {
                (Owner::State(_), Section::Groups) => {
                    "is already the name of a state; rename this group"
                }
                _ => "is defined twice; rename or remove one",
            };
            self.report.add(at, format_args!("{} {problem}", Quoted(&name)));
            let lost = if matches!(section, Section::States) { earlier } else { Owner::Machine };
            self.model.node_mut(lost).is_incomplete = true;
            return false;
        }
        if name.trim().is_empty() {
            let noun = section.noun();
            self.report.add(at, format_args!("this {noun}'s name is blank; give it one"));
        }
        let model = &mut self.model;
        let (owner, nodes) = match section {
            Section::States => (Owner::State(model.states.len()), &mut model.states),
            Section::Groups => (Owner::Group(model.groups.len()), &mut model.groups),
        };
        model.owners.insert(name.clone(), owner);
        nodes.push(Node { name, at, ..Node::default() });
        true
    }
}
