//! This module holds what the parts of reading share: the model so far, the owner being read, and
//! the file's version.

use crate::dynamic::fields::{Fields, fields};
use crate::dynamic::model::{Model, Node, Version};
use crate::dynamic::prelude::*;
use crate::dynamic::report::{Offset, Report};
use crate::dynamic::syntax::{Entry, Value};
use crate::dynamic::uses::Uses;
use fsm_graph::Owner;
use std::collections::HashMap;

pub(super) struct Reader<'r, 't> {
    pub(super) report: &'r mut Report,
    pub(super) text: &'t [u8],
    pub(super) model: Model,
    pub(super) uses: Uses<'t>,
    pub(super) owner: Owner,
    /// The position of each name in the model's events.
    pub(super) events: HashMap<&'t str, usize>,
    /// The additions of version 2 that a file of version 1 has been told about.
    too_new: Vec<String>,
}

impl<'r, 't> Reader<'r, 't> {
    /// A file with no usable version is read as the newest, so that it is one problem.
    pub(super) fn new(version: Option<Version>, text: &'t [u8], report: &'r mut Report) -> Self {
        Self {
            report,
            text,
            model: Model { version: version.unwrap_or(Version::Two), ..Model::default() },
            uses: Uses::default(),
            owner: Owner::Machine,
            events: HashMap::new(),
            too_new: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, owner: Owner) {
        self.owner = owner;
        self.report.within = self.model.name_for_lack_of_line(owner);
    }

    /// The owner being read.
    pub(super) fn node(&mut self) -> &mut Node {
        self.model.node_mut(self.owner)
    }

    /// Reports the first use of each addition in a file of version 1. Reading goes on as if the
    /// version had been mended.
    pub(super) fn needs_version_2(&mut self, at: Offset, addition: &str) {
        if self.model.version == Version::One && !self.too_new.iter().any(|it| it == addition) {
            self.too_new.push(addition.to_owned());
            let advice = "set `version` to 2 at the top of the file";
            self.report.add(at, format_args!("{addition} needs version 2; {advice}"));
        }
    }

    /// Sorts a table's entries under its keys, of which version 1 has only the first `old_keys`.
    pub(super) fn versioned_fields<const N: usize>(
        &mut self,
        entries: &'t [Entry<'t>],
        keys: [&'static str; N],
        old_keys: usize,
    ) -> Fields<'t, 't, N> {
        if self.model.version == Version::Two {
            return fields(entries, keys, N, self.report);
        }
        for entry in entries.iter().filter(|entry| keys[old_keys..].contains(&&*entry.key)) {
            let place = if entry.key == "transitions" { " at the top of a file" } else { "" };
            self.needs_version_2(entry.at, &format!("`{}`{place}", entry.key));
        }
        fields(entries, keys, old_keys, self.report)
    }

    /// The state or group that a value names.
    pub(super) fn owner_named(&mut self, value: &Value) -> Option<Owner> {
        let name = value.text("a state's name in quotes", self.report)?;
        let owner = self.model.owners.get(name).copied();
        if owner.is_none() {
            let Model { states, groups, .. } = &self.model;
            let what = if groups.is_empty() { "state" } else { "state or group" };
            let known = (0..states.len() + groups.len()).map(|position| {
                &*states.get(position).unwrap_or_else(|| &groups[position - states.len()]).name
            });
            self.report.unknown(value.at, what, name, known);
        }
        owner
    }
}
