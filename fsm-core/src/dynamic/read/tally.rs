//! This module finds that a large text is past the limit on nested groups, sharing or timers, before
//! its tree is built. It notes only what those limits depend on, and asks the usual checks about it.
//!
//! It never refuses a text that would load. One with other mistakes may get past it, and is then
//! read in full.

use super::conditions::OPERATORS;
use super::reader::Reader;
use crate::dynamic::check::{copies_fit, overflow_problem};
use crate::dynamic::marks::{After, share_out};
use crate::dynamic::model::{Model, Node};
use crate::dynamic::prelude::*;
use crate::dynamic::report::{Offset, Report};
use crate::dynamic::syntax::{Found, Kind, MAX_DECLARED, Value};
use crate::dynamic::uses::USE;
use fsm_graph::{Owner, parse_nanos};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

#[derive(Default)]
pub(in crate::dynamic) struct Tally<'a> {
    /// Only version 2 has these limits.
    is_other_version: bool,
    machine: Counts<'a>,
    groups: Section<'a>,
    states: Section<'a>,
    /// The names that some group has listed. Only the first listing of each counts.
    listed: HashSet<Cow<'a, str>>,
}

#[derive(Default)]
struct Section<'a> {
    positions: HashMap<Cow<'a, str>, usize>,
    counts: Vec<Counts<'a>>,
    /// The position that was used last, which is nearly always the one that is wanted next.
    latest: usize,
}

/// What is known of a state, a group or the machine.
#[derive(Default)]
struct Counts<'a> {
    name: Cow<'a, str>,
    at: Offset,
    terminal: bool,
    members: Vec<Value<'a>>,
    /// Its actions, and the tests of its transitions.
    size: usize,
    /// Each is numbered by its offset.
    afters: Vec<After>,
    /// Its latest transition, which is not yet counted. A later TOML header may add to it.
    open: Option<Box<OpenTransition>>,
}

#[derive(Default)]
struct OpenTransition {
    at: usize,
    after: Option<u64>,
    has_target: bool,
    has_work: bool,
    decisions: usize,
    /// For each item that the walk is in, within the `if`: its depth, and the decisions before it.
    items: Vec<(usize, usize)>,
    /// The depth of the table with `use` that the walk is in. Its other keys are only arguments.
    use_depth: Option<usize>,
}

impl<'a> Tally<'a> {
    /// Takes a step of a walk, and gives whether the value of a key is of interest.
    pub(in crate::dynamic) fn note(
        &mut self,
        path: &[Cow<'a, str>],
        at: Offset,
        found: Found<'_, 'a>,
    ) -> bool {
        let (counts, path) = match path {
            _ if self.is_other_version => return false,
            [key, name, rest @ ..] if key == "states" => (self.states.named(name, at), rest),
            [key, name, rest @ ..] if key == "groups" => (self.groups.named(name, at), rest),
            [key, ..] if key == "transitions" => (Some(&mut self.machine), path),
            [key] => {
                if let ("version", Found::Scalar(Kind::Number(number))) = (&**key, found) {
                    self.is_other_version = number.parse() != Ok(2.0);
                }
                return ["version", "states", "groups"].contains(&&**key);
            }
            _ => return false,
        };
        let Some(counts) = counts else { return false };
        let [key, rest @ ..] = path else { return true };
        match (&**key, rest, found) {
            ("transitions", [], Found::Item) => {
                counts.close_transition();
                counts.open =
                    Some(Box::new(OpenTransition { at: at.unwrap_or(0), ..Default::default() }));
            }
            ("transitions", [key, rest @ ..], _) => {
                return counts.open.as_mut().is_some_and(|open| open.note(key, rest, found));
            }
            ("enter" | "actions" | "exit", [], Found::Item) => counts.size += 1,
            ("terminal", [], Found::Scalar(&Kind::Flag(flag))) => counts.terminal = flag,
            ("members", [], Found::Scalar(Kind::Text(name))) => {
                // More names than this cannot all be declared.
                let is_first =
                    self.listed.len() < 2 * MAX_DECLARED && self.listed.insert(name.clone());
                if is_first {
                    counts.members.push(Value::new(at, Kind::Text(name.clone())));
                }
            }
            _ => {}
        }
        rest.is_empty()
    }

    /// Whether the text of a value is worth parsing. Most of a large file is states, and only their
    /// timers count. An escape could spell any key.
    pub(in crate::dynamic) fn may_count(path: &[Cow<str>], text: &str) -> bool {
        !matches!(path, [section, _] if section == "states")
            || ["after", "terminal", "\\"].iter().any(|word| text.contains(word))
    }

    /// Gives nothing if it reports that the text is past a limit.
    pub(in crate::dynamic) fn check(mut self, report: &mut Report) -> Option<()> {
        if self.is_other_version {
            return Some(());
        }
        let owners = self.states.counts.iter_mut().chain(&mut self.groups.counts);
        owners.chain([&mut self.machine]).for_each(Counts::close_transition);
        // Other mistakes in the groups are left for reading to report, unless it will not happen.
        let mut hierarchy = Report::default();
        let Some(model) = self.outline(&mut hierarchy) else {
            *report = hierarchy;
            return None;
        };
        let groups: Vec<_> = self.groups.counts.iter().map(|group| group.size).collect();
        copies_fit(&model, self.machine.size, &groups, report).then_some(())?;

        let mut reported = BTreeSet::new();
        for (state, node) in self.states.counts.iter().zip(&model.states) {
            let shared = if state.terminal { &[][..] } else { &self.machine.afters };
            let Err(overflow) = share_out(&[shared, &state.afters].concat()) else { continue };
            let (at, problem) = overflow_problem(overflow, node);
            if reported.insert(at) {
                report.add(Some(at), problem);
            }
        }
        reported.is_empty().then_some(())
    }

    /// A model that has only the states and groups, unless they are nested too deeply.
    fn outline(&self, report: &mut Report) -> Option<Model> {
        let mut reader = Reader::new(None, &[], report);
        let node = |it: &Counts| Node { name: it.name.to_string(), at: it.at, ..Node::default() };
        let model = &mut reader.model;
        model.states = self.states.counts.iter().map(node).collect();
        model.groups = self.groups.counts.iter().map(node).collect();
        let groups = (0..model.groups.len()).map(Owner::Group);
        for owner in groups.chain((0..model.states.len()).map(Owner::State)) {
            model.owners.insert(model.node(owner).name.clone(), owner);
        }
        let members: Vec<_> = self.groups.counts.iter().map(|group| &group.members[..]).collect();
        reader.link_groups(&members)?;
        Some(reader.model)
    }
}

impl<'a> Section<'a> {
    /// Gives none for a name that is past the limit on their number.
    fn named(&mut self, name: &Cow<'a, str>, at: Offset) -> Option<&mut Counts<'a>> {
        if self.counts.get(self.latest).is_none_or(|latest| latest.name != *name) {
            self.latest = self.positions.get(name).copied().unwrap_or(self.counts.len());
            if self.latest == self.counts.len() && self.latest < MAX_DECLARED {
                self.positions.insert(name.clone(), self.latest);
                self.counts.push(Counts { name: name.clone(), at, ..Counts::default() });
            }
        }
        self.counts.get_mut(self.latest)
    }
}

impl Counts<'_> {
    fn close_transition(&mut self) {
        let Some(open) = self.open.take() else { return };
        self.size += open.decisions.max(1);
        self.afters.extend(open.after.map(|opens_at| After {
            transition: open.at,
            opens_at,
            stays: open.has_work && !open.has_target,
            has_condition: open.decisions > 0,
            // This has no bearing on whether the timers fit.
            is_certain: true,
        }));
    }
}

impl OpenTransition {
    fn note(&mut self, key: &str, rest: &[Cow<str>], found: Found) -> bool {
        match (key, rest, found) {
            ("if", ..) => return self.note_condition(rest, found),
            ("after", [], Found::Scalar(Kind::Text(time) | Kind::Number(time))) => {
                self.after = parse_nanos(time).ok()
            }
            ("then" | "else", [], Found::Scalar(Kind::Text(_))) => self.has_target = true,
            ("do", [], Found::Key) => self.has_work = true,
            ("do", [], Found::Scalar(Kind::Nothing)) => self.has_work = false,
            _ => {}
        }
        rest.is_empty()
    }

    /// Counts decisions. An argument may be called `not` or `any`, and may come before its `use`.
    fn note_condition(&mut self, path: &[Cow<str>], found: Found) -> bool {
        let depth = path.iter().take_while(|key| OPERATORS.contains(&&***key)).count();
        if self.use_depth.is_some_and(|use_depth| depth > use_depth) {
            return false;
        }
        match (&path[depth..], found) {
            ([], Found::Item) => {
                self.use_depth = None;
                self.items.retain(|&(outer, _)| outer < depth);
                self.items.push((depth, self.decisions));
            }
            ([], Found::Scalar(Kind::Text(_))) => self.decisions += 1,
            ([key], Found::Key) if key == USE => {
                self.use_depth = Some(depth);
                self.items.retain(|&(outer, _)| outer <= depth);
                self.decisions = self.items.last().map_or(0, |&(_, before)| before) + 1;
            }
            _ => {}
        }
        depth == path.len()
    }
}
