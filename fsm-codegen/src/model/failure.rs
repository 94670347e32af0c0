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
        self.attempt().is_some() || first_question_mark(&self.code_before_exits()).is_some()
    }
}

fn first_question_mark(code: &[&Code]) -> Option<TokenTree> {
    code.iter().find_map(|code| question_marks(&code.tokens).into_iter().next())
}

pub fn check(machine: &mut Machine, errors: &mut Errors) {
    let mut problems = Vec::new();
    if machine.can_fail() {
        problems.extend(machine.rows.iter().filter_map(fails_too_late));
        if machine.options.typestate.is_some() {
            problems.append(&mut typestate_problems(machine));
        }
    }
    if machine.options.query {
        let message = "with `query`, `can` runs this guard, so it cannot `.await`; wait in a body, and keep the answer in a field or the context";
        for row in &machine.rows {
            let (Call::Send, Some(guard)) = (row.call(), &row.head.guard) else { continue };
            for (escape, token) in escapes(&guard.tokens) {
                if escape == Escape::Await {
                    problems.push((token, message));
                }
            }
        }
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
    Some((first_question_mark(&row.code_after_exits())?, message))
}

/// A method that fails gives back the state that it was called on, so nothing may fail once that is left.
fn typestate_problems(machine: &Machine) -> Vec<(TokenTree, &'static str)> {
    let in_hook = "with `typestate`, a hook cannot fail, since a method that fails gives its own state back; do this in a `try` body";
    let in_always = "with `typestate`, an `always` cannot fail, since a method that fails gives its own state back; do this in an `on` row";
    let mut problems = Vec::new();
    for hook in machine.all_hooks() {
        problems.extend(first_question_mark(&[&hook.code]).map(|token| (token, in_hook)));
    }
    for row in &machine.rows {
        if row.call() == Call::Always {
            problems.extend(
                first_question_mark(&row.code_before_exits()).map(|token| (token, in_always)),
            );
        }
    }
    problems
}
