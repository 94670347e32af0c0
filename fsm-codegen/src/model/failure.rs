//! Where a `?` may stand: only where an error leaves the machine whole.

use super::{Call, Machine, Row, Setting};
use crate::errors::Errors;
use crate::tokens::{Code, Escape, escapes, question_marks};
use proc_macro2::TokenTree;

impl Machine {
    pub fn can_fail(&self) -> bool {
        !matches!(self.options.error, Setting::Absent)
    }
}

impl Row {
    pub fn can_fail(&self) -> bool {
        self.attempt().is_some() || first_question_mark(self.code_before_exits()).is_some()
    }
}

fn first_question_mark<'a>(code: impl IntoIterator<Item = &'a Code>) -> Option<TokenTree> {
    code.into_iter().find_map(|code| question_marks(&code.tokens).into_iter().next())
}

pub fn check(machine: &mut Machine, errors: &mut Errors) {
    let mut problems = Vec::new();
    if machine.can_fail() {
        problems.extend(machine.rows.iter().filter_map(fails_too_late));
        if machine.options.typestate.is_some() {
            problems.extend(typestate_problems(machine));
        }
    }
    if machine.options.query {
        let guards = machine
            .rows
            .iter()
            .filter(|row| row.call() == Call::Send)
            .flat_map(|row| &row.head.guard);
        let waits =
            guards.flat_map(|guard| escapes(&guard.tokens)).filter(|it| it.0 == Escape::Await);
        let message = "with `query`, `can` runs this guard, so it cannot `.await`; wait in a body, and keep the answer in a field or the context";
        problems.extend(waits.map(|(_, token)| (token, message)));
    }
    machine.runs_user_code &= problems.is_empty();
    for (place, message) in problems {
        errors.add(place, message);
    }
}

fn fails_too_late(row: &Row) -> Option<(TokenTree, &'static str)> {
    let message = if row.attempt().is_some() {
        "the target of a `try` body is built after the state has been left, so it cannot fail; move this into a `let` before the target"
    } else {
        "this runs after the state has been left, so it cannot fail; use `try`, whose statements run before the exit hooks: `=> try { let value = work()?; Target { value } }`"
    };
    Some((first_question_mark(row.code_after_exits())?, message))
}

/// A method that fails gives back the state that it was called on, so nothing may fail once that is left.
fn typestate_problems(machine: &Machine) -> impl Iterator<Item = (TokenTree, &'static str)> {
    let in_hook = "with `typestate`, a hook cannot fail, since a method that fails gives its own state back; do this in a `try` body";
    let in_always = "with `typestate`, an `always` cannot fail, since a method that fails gives its own state back; do this in an `on` row";
    let hooks = machine.all_hooks().filter_map(|hook| first_question_mark([&hook.code]));
    let rows = machine.rows.iter().filter(|row| row.call() == Call::Always);
    let rows = rows.filter_map(|row| first_question_mark(row.code_before_exits()));
    hooks.map(move |token| (token, in_hook)).chain(rows.map(move |token| (token, in_always)))
}
