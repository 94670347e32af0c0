//! The timers that have names, which rows and hooks see as they see fields.

use super::clocks::{Period, Progress};
use super::{Chart, Machine, Owner};
use crate::errors::Errors;
use crate::parse::BUILT_IN_NAMES;
use crate::tokens::unraw;
use proc_macro2::Ident;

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
    pub fn timers_in_scope(&self, owner: Owner) -> impl Iterator<Item = NamedTimer<'_>> {
        self.outwards(owner).flat_map(|owner| self.own_timers(owner))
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
            let mut others =
                machine.timers_in_scope(owner).filter(|other| unraw(other.ident) == name);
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
    machine.runs_user_code &= !clashes;
}
