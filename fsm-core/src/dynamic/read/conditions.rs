//! This module reads lists of actions, and the conditions of `if`. It also writes a condition as the
//! Rust that a derive would have in its place, for tables and diagrams.

use super::reader::Reader;
use crate::dynamic::fields::fields;
use crate::dynamic::model::{Condition, Version};
use crate::dynamic::prelude::*;
use crate::dynamic::syntax::{Entry, Kind, Value};
use crate::dynamic::uses::{USE, Use, is_given};
use crate::dynamic::wording::{Quoted, suggestion};
use core::fmt::{self, Display};
use core::ops::Range;

impl<'t> Reader<'_, 't> {
    pub(super) fn actions(&mut self, list: Option<&'t Value<'t>>) -> Range<usize> {
        let start = self.uses.actions.len();
        let expected = "a list of actions in square brackets";
        for item in list.map_or(&[][..], |list| list.list(expected, self.report)) {
            let action = self.function(item, "an action's name in quotes");
            self.uses.actions.extend(action);
        }
        start..self.uses.actions.len()
    }

    /// Reads a name, or a table with `use` and arguments.
    fn function(&mut self, value: &'t Value<'t>, expected: &str) -> Option<Use<'t>> {
        let (name, table) = match &value.kind {
            Kind::Table(table) => (self.name_in(value, table, expected)?, &table[..]),
            _ => (value, &[][..]),
        };
        let (at, name) = (name.at, name.text(expected, self.report)?);
        Some(Use { name, at, owner: self.owner, table })
    }

    fn name_in(
        &mut self,
        value: &Value,
        table: &'t [Entry<'t>],
        expected: &str,
    ) -> Option<&'t Value<'t>> {
        let mut names = table.iter().filter(|entry| entry.key == USE);
        if let Some(name) = names.next() {
            self.needs_version_2(name.at, "`use`");
            if let Some(again) = names.next() {
                self.report.add(again.at, "`use` is given twice; remove one");
            }
            return Some(&name.value);
        }
        if self.model.version == Version::One {
            return value.mismatch(expected, self.report);
        }
        let misspelt = |entry| Some((entry, advice_for(entry, &[USE])?));
        match table.iter().find_map(misspelt) {
            Some((Entry { at, key, .. }, advice)) => {
                self.report.add(*at, format_args!("unknown key {}; {advice}", Quoted(key)));
            }
            None => {
                self.report.add(value.at, format_args!("`use` is missing; set it to {expected}"))
            }
        }
        None
    }

    /// Gives none if any part of it is in error.
    pub(super) fn condition(&mut self, value: &'t Value<'t>) -> Option<Condition> {
        if let Some(name) = misleading_name(value) {
            let advice = "write `(not: ..)`, `(any: [..])`, or a plain list for all of them";
            self.report.add(
                value.at,
                format_args!("{} is not a condition; {advice}", Quoted(&format!("{name}(..)"))),
            );
            return None;
        }
        match &value.kind {
            Kind::List(_) => {
                self.needs_version_2(value.at, "a list of conditions");
                self.conditions(value).map(Condition::All)
            }
            Kind::Table(table) if !is_decision(table) => self.combination(value, table),
            _ => {
                let decision = self.function(value, "a decision's name in quotes")?;
                self.uses.decisions.push(decision);
                Some(Condition::Decision(self.uses.decisions.len() - 1))
            }
        }
    }

    /// Reads a table with `not` or `any`.
    fn combination(&mut self, value: &Value, table: &'t [Entry<'t>]) -> Option<Condition> {
        if let Some(all) = table.iter().find(|entry| ["all", "and"].contains(&&*entry.key)) {
            let advice = "a plain list of conditions holds if all of them do";
            self.report.add(all.at, format_args!("unknown key `{}`; {advice}", all.key));
            return None;
        }
        for entry in table.iter().filter(|entry| OPERATORS.contains(&&*entry.key)) {
            self.needs_version_2(entry.at, &format!("`{}`", entry.key));
        }
        let problems_before = self.report.count();
        let [not, any] = fields(table, OPERATORS, OPERATORS.len(), self.report).values;
        let not = not.map(|inner| self.condition(inner).map(Box::new).map(Condition::Not));
        let any = any.map(|list| self.conditions(list).map(Condition::Any));
        match (not, any) {
            (Some(condition), None) | (None, Some(condition)) => return condition,
            (Some(_), Some(_)) => {
                let advice = "give each a table of its own, in a list";
                self.report.add(value.at, format_args!("this has both `not` and `any`; {advice}"));
            }
            (None, None) if self.report.count() == problems_before => {
                self.report.add(value.at, "this condition is empty; give it `use`, `not` or `any`");
            }
            (None, None) => {}
        }
        None
    }

    fn conditions(&mut self, list: &'t Value<'t>) -> Option<Box<[Condition]>> {
        let Kind::List(items) = &list.kind else {
            return list.mismatch("a list of conditions in square brackets", self.report);
        };
        if items.is_empty() {
            self.report.add(list.at, "this list has no conditions; add one, or remove the list");
            return None;
        }
        // Every item is read, also after one in error.
        let read: Vec<_> = items.iter().map(|item| self.condition(item)).collect();
        read.into_iter().collect()
    }

    /// The text of a condition, or of its opposite.
    pub(super) fn condition_text(&self, condition: &Condition, holds: bool) -> String {
        let text = Text { condition, decisions: &self.uses.decisions, is_operand: !holds };
        format!("{}{text}", if holds { "" } else { "!" })
    }
}

pub(super) const OPERATORS: [&str; 2] = ["not", "any"];

/// RON may put a name before brackets, and it has no meaning. To pass over the one in `Not("sees")`
/// would reverse the logic.
fn misleading_name<'t>(value: &Value<'t>) -> Option<&'t str> {
    value.name.filter(|name| match &value.kind {
        Kind::List(_) => true,
        Kind::Table(table) => {
            name.eq_ignore_ascii_case("not") && table.iter().all(|it| it.key != "not")
        }
        _ => false,
    })
}

/// Whether a table in a condition is meant as a decision with arguments, even if it lacks `use`.
fn is_decision(table: &[Entry]) -> bool {
    let is_operator = |entry: &Entry| {
        advice_for(entry, &OPERATORS).is_some() || ["all", "and", "or"].contains(&&*entry.key)
    };
    table.iter().any(|entry| entry.key == USE)
        || (table.iter().any(is_given) && !table.iter().any(is_operator))
}

fn advice_for(entry: &Entry, keys: &[&str]) -> Option<String> {
    suggestion(&entry.key, keys.iter().copied())
}

/// `in_range && !health_below(points = 3)`.
#[derive(Clone, Copy)]
struct Text<'a> {
    condition: &'a Condition,
    decisions: &'a [Use<'a>],
    /// Whether it stands beside an operator, where a list needs brackets.
    is_operand: bool,
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |condition| Text { condition, is_operand: true, ..*self };
        let (parts, operator) = match self.condition {
            Condition::Decision(position) => return self.decisions[*position].fmt(f),
            Condition::Not(inner) => return write!(f, "!{}", operand(inner)),
            Condition::Unread => return f.write_str("?"),
            Condition::All(parts) => (parts, " && "),
            Condition::Any(parts) => (parts, " || "),
        };
        if let [only] = &parts[..] {
            return Text { condition: only, ..*self }.fmt(f);
        }
        f.write_str(if self.is_operand { "(" } else { "" })?;
        for (position, part) in parts.iter().enumerate() {
            write!(f, "{}{}", if position == 0 { "" } else { operator }, operand(part))?;
        }
        f.write_str(if self.is_operand { ")" } else { "" })
    }
}
