//! This module finds the registry's function or event for each place where a file names one. It is
//! the only stage of loading that can fault a file for what the program lacks.

use super::model::{Model, Version};
use super::prelude::*;
use super::registry::{Function, RegisteredNames, Registry};
use super::report::Report;
use super::uses::{Use, Uses, is_given};
use super::wording::Quoted;
use std::collections::BTreeMap;

/// What a model's positions stand for.
pub(super) struct Bound<A, D> {
    pub(super) actions: Vec<A>,
    pub(super) decisions: Vec<D>,
    /// For each event of the model, its position in the registry.
    pub(super) events: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Action,
    Decision,
    Event,
}

impl Role {
    const ALL: [Self; 3] = [Self::Action, Self::Decision, Self::Event];

    fn noun(self) -> &'static str {
        match self {
            Self::Action => "action",
            Self::Decision => "decision",
            Self::Event => "event",
        }
    }

    fn with_article(self) -> String {
        format!("{} {}", if self == Self::Decision { "a" } else { "an" }, self.noun())
    }

    fn names(self, names: &RegisteredNames) -> &BTreeMap<String, usize> {
        match self {
            Self::Action => &names.actions,
            Self::Decision => &names.decisions,
            Self::Event => &names.events,
        }
    }
}

/// Gives none if it reports a problem.
pub(super) fn all<A: Clone, D: Clone>(
    model: &Model,
    uses: &Uses,
    registry: &Registry<A, D>,
    report: &mut Report,
) -> Option<Bound<A, D>> {
    let mut binder = Binder { model, names: &registry.names, report };
    let actions = binder.functions(&uses.actions, Role::Action, &registry.actions);
    let decisions = binder.functions(&uses.decisions, Role::Decision, &registry.decisions);
    for event in &uses.events {
        binder.position(event, Role::Event);
    }
    report.within = None;
    let events = model.events.iter().map(|name| registry.names.events.get(name).copied());
    Some(Bound { actions: actions?, decisions: decisions?, events: events.collect::<Option<_>>()? })
}

struct Binder<'a> {
    model: &'a Model,
    names: &'a RegisteredNames,
    report: &'a mut Report,
}

impl Binder<'_> {
    fn functions<F: Clone>(
        &mut self,
        uses: &[Use],
        role: Role,
        functions: &[Function<F>],
    ) -> Option<Vec<F>> {
        let bind = |place: &Use| match &functions[self.position(place, role)?] {
            Function::WithArguments(builder) => builder.build(place, self.report),
            Function::Plain(function) => {
                for extra in place.arguments().filter(|argument| is_given(argument)) {
                    let (key, name) = (Quoted(&extra.key), Quoted(place.name));
                    let problem = format!("unknown argument {key}, as {name} takes none");
                    self.report.add(extra.at, format_args!("{problem}; remove it"));
                }
                Some(function.clone())
            }
        };
        let bound: Vec<F> = uses.iter().filter_map(bind).collect();
        (bound.len() == uses.len()).then_some(bound)
    }

    fn position(&mut self, place: &Use, role: Role) -> Option<usize> {
        self.report.within = self.model.name_for_lack_of_line(place.owner);
        let position = role.names(self.names).get(place.name).copied();
        if position.is_none() {
            self.report_unknown(place, role);
        }
        position
    }

    fn report_unknown(&mut self, place: &Use, role: Role) {
        let Use { name, at, .. } = *place;
        let known = role.names(self.names);
        let actual = Role::ALL.into_iter().find(|it| it.names(self.names).contains_key(name));
        if let Some(plain) = without_negation(name).filter(|_| role == Role::Decision) {
            // The usual suggestion would be the plain name, and following it would invert the logic.
            let problem = match self.model.version {
                Version::One => format!(
                    "a decision cannot be negated; write {}, and swap `then` and `else`",
                    Quoted(plain)
                ),
                Version::Two => format!(
                    "a name cannot be negated; write a table with `not` set to {}",
                    Quoted(plain)
                ),
            };
            self.report.add(at, problem);
            // The plain name may be wrong too.
            if !known.contains_key(plain) {
                self.report.unknown(at, role.noun(), plain, known.keys().map(String::as_str));
            }
        } else if let Some(actual) = actual {
            let advice = match (role, actual) {
                (Role::Event, Role::Decision) => "; use `if` in place of `on`",
                (Role::Decision, Role::Event) => "; use `on` in place of `if`",
                _ => "",
            };
            let (name, actual, role) = (Quoted(name), actual.with_article(), role.with_article());
            self.report.add(at, format_args!("{name} is {actual}, not {role}{advice}"));
        } else if role == Role::Event && known.is_empty() {
            let advice = "the program declares none, so add it with `Registry::event`";
            self.report.add(at, format_args!("unknown event {}; {advice}", Quoted(name)));
        } else {
            self.report.unknown(at, role.noun(), name, known.keys().map(String::as_str));
        }
    }
}

fn without_negation(name: &str) -> Option<&str> {
    let rest = ["!", "not ", "not("].into_iter().find_map(|sign| {
        let (start, rest) = name.trim_start().split_at_checked(sign.len())?;
        start.eq_ignore_ascii_case(sign).then_some(rest)
    })?;
    Some(rest.trim_matches([' ', '(', ')'])).filter(|plain| !plain.is_empty())
}
