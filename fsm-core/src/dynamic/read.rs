//! This module builds the model from the syntax tree. It resolves every name, and goes on past each
//! mistake so that one load reports them all.

use super::fields::{Fields, fields};
use super::model::{Branch, Decision, Model, Row, State, TransitionEntry};
use super::prelude::*;
use super::registry::RegisteredNames;
use super::report::{Offset, Report};
use super::syntax::{EMPTY, Entry, Kind, Value};
use super::wording::Quoted;
use fsm_graph::{Check, CheckSet, parse_nanos};

const VERSION: u64 = 1;
const MAX_STATES: usize = 65_535;

const FILE_KEYS: [&str; 4] = ["version", "initial", "states", "allow"];
const STATE_KEYS: [&str; 6] = ["actions", "transitions", "enter", "exit", "terminal", "allow"];
const TRANSITION_KEYS: [&str; 4] = ["if", "after", "then", "else"];

/// Gives no model only if too little can be read to check.
pub(super) fn model(tree: &Value, names: &RegisteredNames, report: &mut Report) -> Option<Model> {
    let entries = tree.table("a table with `version`, `initial` and `states`", report)?;
    if entries.is_empty() {
        report.add(tree.at, EMPTY);
        return None;
    }
    // A newer file's other keys may mean anything, so its version is all that is reported.
    if let Some((at, version)) = newer_version(entries) {
        let problem = format!("this file is version {version}, but this program reads {VERSION}");
        report.add(at, format_args!("{problem}; update the program"));
        return None;
    }
    let [version, initial, states, allow] = fields(entries, FILE_KEYS, report).values;
    match version {
        Some(Value { kind: Kind::Number(number), .. }) if number.parse() == Ok(VERSION) => {}
        Some(other) => other.mismatch("the version 1, without quotes", report).unwrap_or(()),
        None => report.add(tree.at, "`version` is missing; set it to 1 at the top of the file"),
    }
    if initial.is_none() {
        report.add(tree.at, "`initial` is missing; name the first state at the top of the file");
    }
    let mut reader = Reader { names, report, model: Model::default() };
    let allowed = reader.checks(allow);
    let declared = reader.declare_states(states, tree.at)?;
    let initial = initial.and_then(|initial| reader.state_named(initial));
    for (position, entry) in declared.into_iter().enumerate() {
        reader.report.within = entry.at.is_none().then(|| entry.key.to_string());
        reader.state(position, &entry.value, allowed);
    }
    reader.report.within = None;
    let mut model = reader.model;
    match initial {
        Some(initial) => model.initial = initial,
        None => model.states[0].is_incomplete = true,
    }
    Some(model)
}

fn newer_version(entries: &[Entry]) -> Option<(Offset, f64)> {
    let Value { at, kind, .. } = &entries.iter().find(|entry| entry.key == "version")?.value;
    let Kind::Number(number) = kind else { return None };
    number.parse().ok().filter(|&version| version > VERSION as f64).map(|version| (*at, version))
}

fn without_negation(name: &str) -> Option<&str> {
    let rest = ["!", "not ", "not("].into_iter().find_map(|sign| {
        let (start, rest) = name.trim_start().split_at_checked(sign.len())?;
        start.eq_ignore_ascii_case(sign).then_some(rest)
    })?;
    Some(rest.trim_matches([' ', '(', ')'])).filter(|plain| !plain.is_empty())
}

struct Reader<'r> {
    names: &'r RegisteredNames,
    report: &'r mut Report,
    model: Model,
}

impl Reader<'_> {
    /// Names come first, so that a transition can lead to a later state.
    fn declare_states<'v, 'a>(
        &mut self,
        states: Option<&'v Value<'a>>,
        file: Offset,
    ) -> Option<Vec<&'v Entry<'a>>> {
        let entries = match states {
            Some(states) => states.table("a table of states by name", self.report)?,
            None => &[],
        };
        if entries.is_empty() {
            let at = states.map_or(file, |states| states.at);
            self.report.add(at, "this machine has no states; add one under `states`");
            return None;
        }
        if let Some(excess) = entries.get(MAX_STATES) {
            let count = entries.len();
            let problem =
                format!("this machine has {count} states, over the limit of {MAX_STATES}");
            self.report.add(excess.at, problem);
            return None;
        }
        let mut declared = Vec::with_capacity(entries.len());
        self.model.positions.reserve(entries.len());
        for entry in entries {
            let (name, at) = (entry.key.to_string(), entry.at);
            if let Some(&earlier) = self.model.positions.get(&name) {
                let name = Quoted(&name);
                self.report.add(at, format_args!("{name} is defined twice; rename or remove one"));
                self.model.states[earlier].is_incomplete = true;
                continue;
            }
            if name.trim().is_empty() {
                self.report.add(at, "this state's name is blank; give it one");
            }
            self.model.positions.insert(name.clone(), declared.len());
            self.model.states.push(State { name, at, ..State::default() });
            declared.push(entry);
        }
        Some(declared)
    }

    fn state(&mut self, position: usize, value: &Value, allowed: CheckSet) {
        let entries = value.table("a state, which is a table", self.report);
        let Fields { values, has_unread_keys } =
            fields(entries.unwrap_or(&[]), STATE_KEYS, self.report);
        let [actions, transitions, enter, exit, terminal, allow] = values;
        let [actions_run, enter, exit] = [actions, enter, exit].map(|list| self.actions(list));
        let allowed = allowed.union(self.checks(allow));

        let terminal = terminal.map_or(Some(false), |terminal| terminal.flag(self.report));
        let written = transitions.map_or(&[][..], |list| {
            list.list("a list of transitions in square brackets", self.report)
        });
        let parsed: Vec<TransitionEntry> =
            written.iter().filter_map(|value| self.transition(position, value)).collect();
        if terminal == Some(true) {
            for (key, list) in [("actions", actions), ("transitions", transitions)] {
                let Some(Value { at, kind: Kind::List(items), .. }) = list else { continue };
                if !items.is_empty() {
                    let problem = "a terminal state has only `enter` and `exit`";
                    self.report.add(*at, format_args!("{problem}; remove `{key}` or `terminal`"));
                }
            }
        }

        let state = &mut self.model.states[position];
        state.is_incomplete |= has_unread_keys
            || entries.is_none()
            || terminal.is_none_or(|terminal| terminal && !parsed.is_empty())
            || parsed.len() < written.len()
            || transitions.is_some_and(|list| !matches!(list.kind, Kind::List(_)));
        (state.terminal, state.allowed, state.transitions) =
            (terminal == Some(true), allowed, parsed);
        (state.enter, state.actions, state.exit) = (enter, actions_run, exit);
    }

    /// Gives none if a mistake leaves it unclear when or where the transition leads.
    fn transition(&mut self, owner: usize, value: &Value) -> Option<TransitionEntry> {
        let entries = value.table("a transition, which is a table", self.report)?;
        let Fields { values, has_unread_keys } = fields(entries, TRANSITION_KEYS, self.report);
        let [condition, after, then, otherwise] = values;
        let name = condition.and_then(|name| name.text("a decision's name in quotes", self.report));
        let decision = condition.map(|condition| {
            let known = name.and_then(|name| self.decision(condition.at, name));
            known.map_or(Decision::Unknown, Decision::Registered)
        });

        let problems_before = self.report.count();
        let nanos = after.and_then(|time| self.time(time));
        let targets = [then, otherwise].map(|target| self.state_named(target?));
        match (condition, then, otherwise) {
            _ if has_unread_keys => return None,
            (None, _, Some(otherwise)) => {
                self.report.add(otherwise.at, "`else` needs an `if`; add one, or use `then`");
            }
            (None, None, None) => {
                self.report.add(value.at, "this transition leads nowhere; add `then`");
            }
            _ => {}
        }
        if self.report.count() > problems_before {
            return None;
        }

        let rows = &mut self.model.rows;
        if targets == [None, None] {
            rows.push(Row::new(owner, nanos, name.map(str::to_owned), None));
        }
        let mut branch = |target: usize, sign: &str| {
            rows.push(Row::new(owner, nanos, name.map(|name| [sign, name].concat()), Some(target)));
            Branch { target, row: rows.len() - 1 }
        };
        let then = targets[0].map(|target| branch(target, ""));
        let otherwise = targets[1].map(|target| branch(target, "!"));
        Some(TransitionEntry { at: value.at, after: nanos, decision, then, otherwise })
    }

    fn time(&mut self, value: &Value) -> Option<u64> {
        let text = match &value.kind {
            Kind::Number(number) => number,
            _ => value.text("a time in quotes, such as \"4s\"", self.report)?,
        };
        let report_error = |error| {
            let advice = if matches!(value.kind, Kind::Number(_)) { ", in quotes" } else { "" };
            self.report.add(value.at, format_args!("{error}{advice}"));
        };
        parse_nanos(text).map_err(report_error).ok()
    }

    fn state_named(&mut self, value: &Value) -> Option<usize> {
        let name = value.text("a state's name in quotes", self.report)?;
        let position = self.model.positions.get(name).copied();
        if position.is_none() {
            if ["remain", "stay"].iter().any(|word| word.eq_ignore_ascii_case(name)) {
                let advice = "to remain in a state, leave `then` or `else` out";
                self.report.add(value.at, format_args!("unknown state `{name}`; {advice}"));
            } else {
                let known = self.model.states.iter().map(|state| &*state.name);
                self.report.unknown(value.at, "state", name, known);
            }
        }
        position
    }

    fn actions(&mut self, list: Option<&Value>) -> Vec<usize> {
        let Some(list) = list else { return Vec::new() };
        let items = list.list("a list of actions in square brackets", self.report);
        let action = |item: &Value| {
            let name = item.text("an action's name in quotes", self.report)?;
            self.function(item.at, name, Role::Action)
        };
        items.iter().filter_map(action).collect()
    }

    /// Resolves a decision. A negated name gets its own message, because the usual suggestion
    /// would be the plain name, and following it would invert the logic.
    fn decision(&mut self, at: Offset, name: &str) -> Option<usize> {
        let is_registered = self.names.decisions.contains_key(name);
        let Some(plain) = without_negation(name).filter(|_| !is_registered) else {
            return self.function(at, name, Role::Decision);
        };
        let advice = format!("write {}, and swap `then` and `else`", Quoted(plain));
        self.report.add(at, format_args!("a decision cannot be negated; {advice}"));
        // The plain name may be wrong too.
        self.function(at, plain, Role::Decision);
        None
    }

    fn function(&mut self, at: Offset, name: &str, role: Role) -> Option<usize> {
        let RegisteredNames { actions, decisions } = self.names;
        let (what, known, others, mix_up) = match role {
            Role::Action => ("action", actions, decisions, "a decision, not an action"),
            Role::Decision => ("decision", decisions, actions, "an action, not a decision"),
        };
        let position = known.get(name).copied();
        match position {
            Some(_) => {}
            None if others.contains_key(name) => {
                self.report.add(at, format_args!("{} is {mix_up}", Quoted(name)));
            }
            None => self.report.unknown(at, what, name, known.keys().map(String::as_str)),
        }
        position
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

#[derive(Clone, Copy)]
enum Role {
    Action,
    Decision,
}
