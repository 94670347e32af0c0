//! Makes a `fsm_core::Table` from what `fsm-codegen` has read, with the tables of its regions.
//!
//! A `Table` refers only to `'static` data, so its parts are leaked. The tool ends soon afterwards.

use super::resolve;
use super::sources::{MachineId, Sources};
use crate::cli::Configuration;
use crate::report::{Message, Report};
use crate::source::path_of;
use fsm_codegen::tools::table::{self as read, Depth, Owner};
use fsm_core::table::{Group, Node, NodeKind, Region, Row, RowKind, StackEffect, State, Table};
use std::collections::HashMap;
use syn::spanned::Spanned;

pub struct Assembler<'a> {
    sources: &'a mut Sources,
    configuration: &'a Configuration,
    report: &'a mut Report,
    /// A table is entered as `None` while its regions are made.
    tables: HashMap<MachineId, Option<&'static Table>>,
}

impl<'a> Assembler<'a> {
    pub fn new(
        sources: &'a mut Sources,
        configuration: &'a Configuration,
        report: &'a mut Report,
    ) -> Self {
        Self { sources, configuration, report, tables: HashMap::new() }
    }

    pub fn table(&mut self, id: MachineId) -> Result<&'static Table, Vec<Message>> {
        self.tables.insert(id, None);
        let read = self.sources.cfg(id, self.configuration).table()?;
        let mut states = Vec::new();
        for state in &read.states {
            let regions: Result<Vec<_>, _> =
                state.regions.iter().map(|it| self.region(id, it)).collect();
            let regions = leaked(regions?.into_iter().flatten());
            states.push(State::__new(
                text(&state.name),
                group(state.parent),
                state.terminal,
                regions,
            ));
        }
        let groups = leaked(read.groups.iter().map(|it| {
            let members = leaked(it.members.iter().map(|&member| node(&read, member, None)));
            Group::__new(text(&it.name), group(it.parent), members)
        }));
        let rows = leaked(read.rows.iter().enumerate().map(|(index, it)| row(&read, index, it)));
        let table = Table::__new(text(&read.name), read.initial, states.leak(), groups, rows);
        let table = &*Box::leak(Box::new(table));
        self.tables.insert(id, Some(table));
        Ok(table)
    }

    /// Gives `None`, with a note, if the child cannot be found.
    fn region(
        &mut self,
        parent: MachineId,
        region: &read::Region,
    ) -> Result<Option<Region>, Vec<Message>> {
        let (name, span) = (&region.name, region.child.span().byte_range());
        let Some(child) = self.child(parent, region) else {
            let file = self.sources.file(parent.file);
            let (place, child) = (file.place(span.start), &file.text[span]);
            let note = format!(
                "{place}: cannot find the machine `{child}`, so the region `{name}` is left out"
            );
            self.report.add(Message::note(note));
            return Ok(None);
        };
        let table = match self.tables.get(&child) {
            Some(Some(table)) => table,
            Some(None) => {
                let problem = format!("the region `{name}` leads back to a machine that holds it");
                return Err(vec![self.sources.file(parent.file).error(span, &problem)]);
            }
            None => self.table(child)?,
        };
        Ok(Some(Region::__new(text(name), table)))
    }

    fn child(&mut self, parent: MachineId, region: &read::Region) -> Option<MachineId> {
        let path = path_of(&syn::parse2(region.child.clone()).ok()?)?;
        if path == ["Self"] {
            return Some(parent);
        }
        if self.sources.machine(parent).item.generics.type_params().any(|it| it.ident == path[0]) {
            return None;
        }
        let candidates = resolve::machines(self.sources, parent, &path);
        candidates.into_iter().find(|&id| self.sources.cfg(id, self.configuration).is_on())
    }
}

fn row(table: &read::Table, index: usize, row: &read::Row) -> Row {
    let kind = match row.kind {
        read::RowKind::On => RowKind::On,
        read::RowKind::Defer => RowKind::Defer,
        read::RowKind::When => RowKind::When,
        read::RowKind::After => RowKind::After,
        read::RowKind::Update => RowKind::Update,
        read::RowKind::Every => RowKind::Every,
        read::RowKind::Done => RowKind::Done,
        read::RowKind::Always => RowKind::Always,
    };
    let effect = row.stack_effect.map(|effect| match effect {
        read::StackEffect::Push => StackEffect::Push,
        read::StackEffect::Pop => StackEffect::Pop,
        read::StackEffect::PopAll => StackEffect::PopAll,
    });
    let targets = leaked(row.targets.iter().map(|&(owner, history)| node(table, owner, history)));
    let owner = node(table, row.owner, None);
    Row::__new(index, owner, kind, text(&row.trigger), text(&row.guard), targets)
        .__with_stack_effect(effect)
}

fn node(table: &read::Table, owner: Owner, history: Option<Depth>) -> Node {
    let kind_of_group = match history {
        None => NodeKind::Group,
        Some(Depth::Shallow) => NodeKind::History,
        Some(Depth::Deep) => NodeKind::DeepHistory,
    };
    match owner {
        Owner::Machine => Node::__new(NodeKind::Machine, 0, text(&table.name)),
        Owner::State(state) => Node::__new(NodeKind::State, state, text(&table.states[state].name)),
        Owner::Group(group) => Node::__new(kind_of_group, group, text(&table.groups[group].name)),
    }
}

fn group(parent: Owner) -> Option<usize> {
    match parent {
        Owner::Group(group) => Some(group),
        Owner::Machine | Owner::State(_) => None,
    }
}

fn text(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn leaked<T>(items: impl Iterator<Item = T>) -> &'static [T] {
    items.collect::<Vec<_>>().leak()
}
