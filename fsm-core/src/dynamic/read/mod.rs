//! This module builds the model from the syntax tree. It resolves the names of states and groups,
//! and goes on past each mistake so that one load reports them all. It needs no registry.

mod conditions;
mod declarations;
mod hierarchy;
mod reader;
mod tally;
mod transitions;

pub(super) use tally::Tally;

use super::fields::{Fields, fields};
use super::model::{Model, Version};
use super::prelude::*;
use super::report::{Offset, Report};
use super::syntax::{EMPTY, Entry, Kind, Value};
use super::uses::Uses;
use declarations::{GROUP_KEYS, STATE_KEYS};
use fsm_graph::{Chart, Check, CheckSet, Owner};
use reader::Reader;

const NEWEST_VERSION: f64 = 2.0;

/// Version 1 has the first four.
const FILE_KEYS: [&str; 6] = ["version", "initial", "states", "allow", "groups", "transitions"];

/// A parsed file.
#[derive(Clone, Copy)]
pub(super) struct Document<'t> {
    pub(super) title: &'t str,
    pub(super) tree: &'t Value<'t>,
    /// What the tree's offsets point into. It is empty for a deserialized source.
    pub(super) text: &'t [u8],
}

/// Gives no model only if too little can be read to check.
pub(super) fn model<'t>(document: Document<'t>, report: &mut Report) -> Option<(Model, Uses<'t>)> {
    let tree = document.tree;
    let entries = tree.table("a table with `version`, `initial` and `states`", report)?;
    if entries.is_empty() {
        report.add(tree.at, EMPTY);
        return None;
    }
    let stated = stated_version(entries);
    // A newer file's other keys may mean anything, so its version is all that is reported.
    if let Some((at, version)) = stated.filter(|&(_, version)| version > NEWEST_VERSION) {
        let problem = format!("this file is version {version}, but this program reads 1 and 2");
        report.add(at, format_args!("{problem}; update the program"));
        return None;
    }
    let version = stated.and_then(|(_, version)| match version {
        1.0 => Some(Version::One),
        2.0 => Some(Version::Two),
        _ => None,
    });
    let mut reader = Reader::new(version, document.text, report);
    reader.model.machine.name = document.title.to_owned();
    reader.file(tree.at, entries)?;
    Some((reader.model, reader.uses))
}

fn stated_version(entries: &[Entry]) -> Option<(Offset, f64)> {
    let Value { at, kind, .. } = &entries.iter().find(|entry| entry.key == "version")?.value;
    let Kind::Number(number) = kind else { return None };
    Some((*at, number.parse().ok()?))
}

impl<'t> Reader<'_, 't> {
    fn file(&mut self, at: Offset, entries: &'t [Entry<'t>]) -> Option<()> {
        let [version, initial, states, allow, groups, shared] =
            self.versioned_fields(entries, FILE_KEYS, 4).values;
        match version {
            Some(Value { kind: Kind::Number(number), .. })
                if matches!(number.parse(), Ok(1u8 | 2)) => {}
            Some(other) => {
                other.mismatch("the version 1 or 2, without quotes", self.report).unwrap_or(());
            }
            None => {
                let fitting = if groups.or(shared).is_some() { 2 } else { 1 };
                let advice = format!("set it to {fitting} at the top of the file");
                self.report.add(at, format_args!("`version` is missing; {advice}"));
            }
        }
        if initial.is_none() {
            self.report
                .add(at, "`initial` is missing; name the first state at the top of the file");
        }
        self.model.machine.at = at;
        self.model.machine.allowed = self.checks(allow);

        // Names come first, so that a transition can lead to a later state.
        let states = self.declare_states(states, at)?;
        let groups = self.declare_groups(groups)?;
        let initial = initial.and_then(|initial| self.owner_named(initial));
        self.transitions(shared);
        let mut member_lists = Vec::with_capacity(groups.len());
        for (group, entries) in groups.into_iter().enumerate() {
            self.begin(Owner::Group(group));
            member_lists.push(self.group(entries));
        }
        for (state, entries) in states.into_iter().enumerate() {
            self.begin(Owner::State(state));
            self.state(entries);
        }
        self.link_groups(&member_lists)?;
        self.begin(Owner::Machine);
        match initial.and_then(|initial| self.model.first_state(initial)) {
            Some(initial) => self.model.initial = initial,
            None => self.model.states[0].is_incomplete = true,
        }
        Some(())
    }

    fn state(&mut self, entries: Option<Vec<&'t Entry<'t>>>) {
        let is_table = entries.is_some();
        let Fields { values, has_unread_keys } =
            fields(entries.unwrap_or_default(), STATE_KEYS, STATE_KEYS.len(), self.report);
        let [actions, transitions, enter, exit, terminal, allow] = values;
        self.behaviour([actions, transitions, enter, exit, allow]);
        let terminal = terminal.map_or(Some(false), |terminal| terminal.flag(self.report));
        if terminal == Some(true) {
            for (key, list) in [("actions", actions), ("transitions", transitions)] {
                let Some(Value { at, kind: Kind::List(items), .. }) = list else { continue };
                if !items.is_empty() {
                    let problem = "a terminal state has only `enter` and `exit`";
                    self.report.add(*at, format_args!("{problem}; remove `{key}` or `terminal`"));
                }
            }
        }
        let state = self.node();
        state.terminal = terminal == Some(true);
        state.is_incomplete |= has_unread_keys
            || !is_table
            || terminal.is_none_or(|terminal| terminal && !state.transitions.is_empty());
    }

    /// Gives its members, which are linked once every group has been read.
    fn group(&mut self, entries: Option<Vec<&'t Entry<'t>>>) -> &'t [Value<'t>] {
        let Some(entries) = entries else {
            self.model.machine.is_incomplete = true;
            return &[];
        };
        let Fields { values, has_unread_keys } =
            fields(entries, GROUP_KEYS, GROUP_KEYS.len() - 1, self.report);
        let [members, actions, transitions, enter, exit, allow, terminal] = values;
        self.behaviour([actions, transitions, enter, exit, allow]);
        if let Some(terminal) = terminal.filter(|it| it.flag(self.report) == Some(true)) {
            self.report
                .add(terminal.at, "a group cannot be terminal; put `terminal` on its states");
            self.node().is_incomplete = true;
        }
        self.node().is_incomplete |= has_unread_keys;

        let problems_before = self.report.count();
        let listed = members.map_or(&[][..], |members| {
            members.list("a list of states and groups in square brackets", self.report)
        });
        if listed.is_empty() && self.report.count() == problems_before {
            let at = members.map_or(self.node().at, |members| members.at);
            self.report.add(at, "this group is empty; list its states in `members`, or remove it");
        }
        self.model.machine.is_incomplete |= listed.is_empty();
        listed
    }

    /// Reads the keys that states and groups have in common.
    fn behaviour(&mut self, values: [Option<&'t Value<'t>>; 5]) {
        let [actions, transitions, enter, exit, allow] = values;
        let [actions, enter, exit] = [actions, enter, exit].map(|list| self.actions(list));
        let allowed = self.checks(allow);
        self.transitions(transitions);
        let node = self.node();
        (node.enter, node.actions, node.exit, node.allowed) = (enter, actions, exit, allowed);
    }

    fn checks(&mut self, list: Option<&Value>) -> CheckSet {
        let mut checks = CheckSet::default();
        let Some(list) = list else { return checks };
        for item in list.list("a list of checks in square brackets", self.report) {
            let Some(name) = item.text("a check's name in quotes", self.report) else { continue };
            match Check::named(name) {
                Some(check) => checks.insert(check),
                None => {
                    let known = Check::ALL.into_iter().map(Check::name);
                    self.report.unknown(item.at, "check", name, known);
                }
            }
        }
        checks
    }
}
