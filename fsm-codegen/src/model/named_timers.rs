//! The timers that have names, which rows and hooks see as they see fields.

use super::clocks::{Period, Progress};
use super::{Chart, Machine, Owner};
use crate::errors::Errors;
use crate::parse::BUILT_IN_NAMES;
use crate::tokens::{contents, is_punct, is_word, may_be_local, may_declare_variables, unraw};
use proc_macro2::{Ident, TokenTree};

/// A named timer, and its places in the machine's words and marks.
pub struct NamedTimer<'a> {
    pub ident: &'a Ident,
    pub row: usize,
    pub clock: usize,
    /// Its start. Its period is in the next word.
    pub word: usize,
    pub mark: usize,
    pub period: Period,
}

impl Machine {
    /// The timers that the rows and hooks of an owner see: its own, and those around it.
    pub fn timers_in_scope(&self, owner: Owner) -> Vec<NamedTimer<'_>> {
        let mut timers = Vec::new();
        for owner in self.outwards(owner) {
            timers.extend(self.own_timers(owner));
        }
        timers
    }

    fn own_timers(&self, owner: Owner) -> impl Iterator<Item = NamedTimer<'_>> {
        let block = &self.node(owner).clock;
        block.timers.iter().filter_map(|timer| {
            let Progress::Named { word, mark } = timer.progress else { return None };
            let (row, clock) = (timer.row, block.start.word);
            Some(NamedTimer {
                ident: self.rows[row].timer_name()?,
                row,
                clock,
                word,
                mark,
                period: timer.period,
            })
        })
    }
}

/// Rejects a name that would hide another in some row or hook.
pub fn check(machine: &mut Machine, errors: &mut Errors) {
    let mut clashes = false;
    for owner in machine.owners() {
        for timer in machine.own_timers(owner) {
            let name = unraw(timer.ident);
            let mut variants =
                machine.node(owner).states.iter().map(|&it| &machine.states[it].variant);
            let mut others = machine
                .timers_in_scope(owner)
                .into_iter()
                .filter(|other| unraw(other.ident) == name);
            let is_first = |other: &NamedTimer| {
                machine.rows[other.row].owner != owner || other.row < timer.row
            };
            let hidden = if BUILT_IN_NAMES.contains(&name.as_str()) {
                format!("the `{name}` that rows and hooks see")
            } else if let Some(variant) = variants.find(|it| it.field(&name).is_some()) {
                format!("the field `{name}` of `{}`", variant.name)
            } else if let Some(other) = others.find(is_first) {
                format!("the timer `{name}` of `{}`", machine.name(machine.rows[other.row].owner))
            } else {
                continue;
            };
            errors.add(timer.ident, format!("this timer would hide {hidden}; rename it"));
            clashes = true;
        }
    }
    machine.runs_user_code &= !clashes && guards_only_read(machine, errors);
}

/// Rejects a change to a timer before a row's body. The compiler would too, but with the wrong advice.
fn guards_only_read(machine: &Machine, errors: &mut Errors) -> bool {
    let mut only_read = true;
    for row in &machine.rows {
        for code in row.trigger_code().into_iter().chain(&row.head.guard) {
            for timer in machine.timers_in_scope(row.owner) {
                let name = unraw(timer.ident);
                let is_hidden = row.binds(&name) || may_declare_variables(&code.tokens);
                if let Some(method) = changing_call(&code.tokens, &name).filter(|_| !is_hidden) {
                    let message = format!(
                        "a guard, a condition or a duration may only read the timer `{name}`; call `{method}` in the row's body"
                    );
                    errors.add(method, message);
                    only_read = false;
                }
            }
        }
    }
    only_read
}

/// The method in the first `timer.restart`, `timer.restart_with` or `timer.cancel`.
fn changing_call(tokens: &[TokenTree], timer: &str) -> Option<TokenTree> {
    (0..tokens.len()).find_map(|at| match &tokens[at..] {
        [TokenTree::Group(group), ..] => changing_call(&contents(group), timer),
        [TokenTree::Ident(name), dot, method, ..]
            if unraw(name) == timer && may_be_local(&tokens[..at]) && is_punct(dot, '.') =>
        {
            let changes =
                ["restart", "restart_with", "cancel"].iter().any(|it| is_word(method, it));
            changes.then(|| method.clone())
        }
        _ => None,
    })
}
