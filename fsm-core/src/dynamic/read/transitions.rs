//! This module reads the entries of `transitions`, and gives each its rows.

use super::reader::Reader;
use crate::dynamic::fields::Fields;
use crate::dynamic::model::{Condition, Row, TransitionEntry, Trigger};
use crate::dynamic::prelude::*;
use crate::dynamic::syntax::{Kind, Value};
use crate::dynamic::uses::Use;
use core::time::Duration;
use fsm_graph::{Owner, parse_nanos};

/// Version 1 has the first four.
const TRANSITION_KEYS: [&str; 6] = ["if", "after", "then", "else", "on", "do"];

const SHARED_WITHOUT_TARGET: &str = "a shared transition with no `on` or `after` needs a target, or \
    it would keep the states' own from being tried; add `then`, or move the work to a group's `actions`";

impl<'t> Reader<'_, 't> {
    /// Reads the transitions of the current owner.
    pub(super) fn transitions(&mut self, list: Option<&'t Value<'t>>) {
        let Some(list) = list else { return };
        let start = self.model.transitions.len();
        let written = list.list("a list of transitions in square brackets", self.report);
        for value in written {
            let entry = self.transition(value);
            self.model.transitions.extend(entry);
        }
        let read = start..self.model.transitions.len();
        let node = self.node();
        node.is_incomplete |= read.len() < written.len() || !matches!(list.kind, Kind::List(_));
        node.transitions = read;
    }

    /// Gives none if a mistake leaves it unclear when or where the transition leads.
    fn transition(&mut self, value: &'t Value<'t>) -> Option<TransitionEntry> {
        let entries = value.table("a transition, which is a table", self.report)?;
        let Fields { values, has_unread_keys } = self.versioned_fields(entries, TRANSITION_KEYS, 4);
        let [condition, after, then, otherwise, event, work] = values;
        let condition = condition.map(|it| self.condition(it).unwrap_or(Condition::Unread));
        let actions = self.actions(work);

        let problems_before = self.report.count();
        let trigger = self.trigger(event, after);
        let [then, otherwise_target] = [then, otherwise].map(|target| Some(self.target(target?)));
        let is_shared = !matches!(self.owner, Owner::State(_));
        match (&condition, otherwise) {
            _ if has_unread_keys => return None,
            (None, Some(otherwise)) => {
                self.report.add(otherwise.at, "`else` needs an `if`; add one, or use `then`");
            }
            (None, None) if then.is_none() && event.or(work).is_none() => {
                self.report.add(value.at, "this transition leads nowhere; add `then`");
            }
            (_, None) if is_shared && then.is_none() && event.or(after).is_none() => {
                self.report.add(value.at, SHARED_WITHOUT_TARGET);
            }
            _ => {}
        }
        let trigger = trigger.filter(|_| self.report.count() == problems_before)?;

        let first_row = self.model.rows.len();
        let mut row = |target, holds| self.add_row(trigger, condition.as_ref(), holds, target);
        let (then, otherwise) = if then.is_none() && otherwise.is_none() {
            // An `if` by itself only asks its decision. It shows as a row, but never fires.
            (Some(row(None, true)).filter(|_| event.or(work).is_some()), None)
        } else {
            (then.map(|it| row(it, true)), otherwise_target.map(|it| row(it, false)))
        };
        let texts: Vec<_> = self.uses.actions[actions.clone()].iter().map(Use::to_string).collect();
        Some(TransitionEntry {
            at: value.at,
            owner: self.owner,
            trigger,
            condition,
            actions,
            actions_text: texts.join("; ").into(),
            first_row,
            then,
            otherwise,
        })
    }

    /// Adds a row to the transition being read, and gives its position.
    fn add_row(
        &mut self,
        trigger: Trigger,
        condition: Option<&Condition>,
        holds: bool,
        target: Option<Owner>,
    ) -> usize {
        let condition = condition.map(|condition| self.condition_text(condition, holds));
        let (trigger, guard) = match trigger {
            Trigger::When => (condition.unwrap_or_else(|| "true".to_owned()), None),
            Trigger::After(0) => ("0s".to_owned(), condition),
            Trigger::After(nanos) => {
                (format!("{:?}", Duration::from_nanos(nanos)).replace('µ', "u"), condition)
            }
            Trigger::On(event) => (self.model.events[event].clone(), condition),
        };
        let (transition, guard) = (self.model.transitions.len(), guard.map(Box::from));
        self.model.rows.push(Row { transition, trigger: trigger.into(), guard, target });
        self.model.rows.len() - 1
    }

    fn trigger(&mut self, event: Option<&'t Value<'t>>, after: Option<&Value>) -> Option<Trigger> {
        let on = event.map(|event| self.event(event).map(Trigger::On));
        let Some(after) = after else { return on.unwrap_or(Some(Trigger::When)) };
        let nanos = self.time(after);
        let problem = if on.is_some() {
            "a transition cannot have both `on` and `after`; make it two transitions"
        } else if matches!(self.owner, Owner::Group(_)) {
            "a group has no clock, so it cannot use `after`; move this transition to a state"
        } else {
            return nanos.map(Trigger::After);
        };
        self.report.add(after.at, problem);
        None
    }

    fn event(&mut self, value: &'t Value<'t>) -> Option<usize> {
        let name = value.text("an event's name in quotes", self.report)?;
        self.uses.events.push(Use { name, at: value.at, owner: self.owner, table: &[] });
        let known = &mut self.model.events;
        Some(*self.events.entry(name).or_insert_with(|| {
            known.push(name.to_owned());
            known.len() - 1
        }))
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

    fn target(&mut self, value: &Value) -> Option<Owner> {
        match &value.kind {
            Kind::Text(name) if means_stay(name) && !self.model.owners.contains_key(&**name) => {
                let advice = "to remain in a state, leave `then` or `else` out";
                self.report.add(value.at, format_args!("unknown state `{name}`; {advice}"));
                None
            }
            _ => self.owner_named(value),
        }
    }
}

fn means_stay(name: &str) -> bool {
    ["remain", "stay"].iter().any(|word| word.eq_ignore_ascii_case(name))
}
