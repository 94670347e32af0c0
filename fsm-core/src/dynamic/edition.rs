//! This module names each chart that a blueprint has had, so that a recorder can tell when a reload
//! has changed the positions of states and rows.

use super::model::Model;
use super::prelude::*;
use crate::table::view::TableView;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

/// It is made of hashes, so blueprints that loaded the same charts in the same order are alike.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edition {
    /// The hash of this chart and of all those before it.
    pub(crate) id: u64,
    /// The id of the chart that was loaded first.
    first: Option<u64>,
    chart: u64,
}

impl Edition {
    /// A reload that changes only actions, comments or layout keeps the edition.
    pub(super) fn followed_by(self, model: &Model) -> Self {
        let chart = hash_chart(model);
        if chart == self.chart {
            return self;
        }
        let id = BuildHasherDefault::<DefaultHasher>::default().hash_one((self.id, chart));
        Self { id, first: self.first.or(Some(id)), chart }
    }

    pub(crate) fn first(self) -> u64 {
        self.first.unwrap_or(self.id)
    }
}

fn hash_chart(model: &Model) -> u64 {
    let mut hasher = DefaultHasher::new();
    (&model.machine.name, model.initial, model.groups.len(), model.states.len()).hash(&mut hasher);
    for node in model.groups.iter().chain(&model.states) {
        (&node.name, &node.members, node.terminal).hash(&mut hasher);
    }
    for (position, row) in model.rows.iter().enumerate() {
        let owner = model.transitions[row.transition].owner;
        (owner, model.label(position).to_string(), row.target).hash(&mut hasher);
    }
    hasher.finish()
}
