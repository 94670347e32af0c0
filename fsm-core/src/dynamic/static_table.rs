//! This module checks a file without a registry, and gives it as the `Table` that a derive would
//! have. A command-line tool can then check and draw a file whose program it does not have.

use super::error::LoadError;
use super::model::Model;
use super::prelude::*;
use super::source::Source;
use super::{check, read};
use crate::table::view::{NodeId, TableView};
use crate::table::{Group, Node, Row, State, Table};

impl Source {
    /// Reads and checks the file, taking each action, decision and event that it names to exist.
    /// A `Table` refers only to `'static` data, so each call that succeeds leaks the file's table.
    #[doc(hidden)]
    pub fn __table(&self) -> Result<&'static Table, LoadError> {
        let model = self.load(|document, report| {
            let (model, _) = read::model(document, report)?;
            check::all(&model, report);
            Some(model)
        })?;
        Ok(Box::leak(Box::new(table(Box::leak(Box::new(model))))))
    }
}

fn table(model: &'static Model) -> Table {
    let node = |id: NodeId| Node::__new(id.kind, id.index, model.name_of(id));
    let states = (0..model.state_count()).map(|state| {
        let state = model.state(state);
        State::__new(state.name, state.group, state.terminal, &[])
    });
    let groups = (0..model.group_count()).map(|group| {
        let members = leak(model.group_members(group).map(node));
        Group::__new(model.group_name(group), model.group_parent(group), members)
    });
    let rows = (0..model.row_count()).map(|row| {
        let (owner, label) = (node(model.owner(row)), model.label(row));
        let targets = leak(model.targets(row).map(node));
        Row::__new(row, owner, label.kind, label.trigger, label.guard.unwrap_or(""), targets)
    });
    Table::__new(model.title(), model.initial, leak(states), leak(groups), leak(rows))
}

fn leak<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
