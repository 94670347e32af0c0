//! This module finds the journal's type for a derived machine, and describes each table that is new.

use super::description::{self, Description, Effect, Source, TypeIndex};
use super::journal::Journal;
use crate::rt::store::Cells;
use crate::table::{Node, NodeKind, Region, Row, RowKind, StackEffect, State};
use crate::{StateMachine, Table};
use fsm_graph::{Depth, Owner, Target};
use std::any::TypeId;
use std::boxed::Box;
use std::collections::BTreeMap;
use std::string::ToString;
use std::vec::Vec;

pub(super) struct DerivedTypes {
    known: Vec<DerivedType>,
}

struct DerivedType {
    /// That of the tag, since the enum may borrow and so have none. It is `None` while the type is
    /// known only as a region of another.
    id: Option<TypeId>,
    table: &'static Table,
    index: TypeIndex,
}

impl DerivedTypes {
    pub(super) const fn new() -> Self {
        Self { known: Vec::new() }
    }

    pub(super) fn find<S: StateMachine>(&self) -> Option<TypeIndex> {
        let id = Some(TypeId::of::<S::Tag>());
        self.known.iter().find(|known| known.id == id).map(|known| known.index)
    }

    pub(super) fn find_or_add<S: StateMachine>(&mut self, journal: &mut Journal) -> TypeIndex {
        self.find::<S>().unwrap_or_else(|| {
            let index = self.add(TypeId::of::<S::Tag>(), S::TABLE, journal);
            journal.types[index].stack_places = S::__Stack::LEN;
            index
        })
    }

    fn add(&mut self, id: TypeId, table: &'static Table, journal: &mut Journal) -> TypeIndex {
        let is_its_region =
            |known: &&mut DerivedType| known.id.is_none() && same_table(known.table, table);
        if let Some(region) = self.known.iter_mut().find(is_its_region) {
            region.id = Some(id);
            return region.index;
        }
        let (index, mut next) = (journal.types.len(), self.known.len());
        self.known.push(DerivedType { id: Some(id), table, index });
        // Describing a table lists those of its regions, which are then described in their turn.
        while let Some(&DerivedType { table, .. }) = self.known.get(next) {
            journal.add_type(describe(table, |region| self.index_of_region(region)));
            next += 1;
        }
        index
    }

    fn index_of_region(&mut self, table: &'static Table) -> TypeIndex {
        if let Some(known) = self.known.iter().find(|known| same_table(known.table, table)) {
            return known.index;
        }
        let index = self.known.last().map_or(0, |last| last.index + 1);
        self.known.push(DerivedType { id: None, table, index });
        index
    }
}

/// Whether two tables are of one type. Their contents are compared, because a region names its
/// machine only by its table and a `const` may have several addresses.
pub(super) fn same_table(a: &Table, b: &Table) -> bool {
    let names = |table: &Table| table.states().iter().map(|state| state.name());
    core::ptr::eq(a, b) || (a.name() == b.name() && names(a).eq(names(b)) && a.rows() == b.rows())
}

pub(super) fn describe(
    table: &'static Table,
    mut type_of_region: impl FnMut(&'static Table) -> TypeIndex,
) -> Description {
    let states = table.states().iter().map(|state| description::State {
        name: state.name().into(),
        group: state.group(),
        is_terminal: state.is_terminal(),
        regions: state.regions().iter().map(|region| type_of_region(region.table())).collect(),
    });
    let groups = table.groups().iter().map(|group| description::Group {
        name: group.name().into(),
        group: group.group(),
        first_member: group.members().first().and_then(|&member| target_of(member).named()),
    });
    let rows = table.rows().iter().map(|row| description::Row {
        owner: target_of(row.owner()).named().unwrap_or_default(),
        kind: row.kind(),
        label: row.label().to_string().into(),
        has_guard: row.guard().is_some(),
        events: events_of(row).unwrap_or_default(),
        effect: effect_of(row),
    });
    Description {
        name: table.name().into(),
        initial: table.initial(),
        states: states.collect(),
        groups: groups.collect(),
        rows: rows.collect(),
        most_regions: most_regions(table, &mut BTreeMap::new()),
        source: Source::Derived(table),
    }
}

fn target_of(node: Node) -> Target {
    let index = node.index();
    match node.kind() {
        NodeKind::Machine => Target::Enter(Owner::Machine),
        NodeKind::State => Target::Enter(Owner::State(index)),
        NodeKind::Group => Target::Enter(Owner::Group(index)),
        NodeKind::History => Target::History { group: index, depth: Depth::Shallow },
        NodeKind::DeepHistory => Target::History { group: index, depth: Depth::Deep },
    }
}

fn effect_of(row: &Row) -> Effect {
    let states = || row.targets().iter().map(Node::index).collect();
    match (row.stack_effect(), row.targets()) {
        (Some(StackEffect::Pop), _) => Effect::Pop(states()),
        (_, []) => Effect::Stay,
        (stack_effect, &[only]) => Effect::Go(match (stack_effect, target_of(only)) {
            (Some(StackEffect::Push), Target::Enter(named)) => Target::Push(named),
            (Some(StackEffect::PopAll), Target::Enter(named)) => Target::PopAll(named),
            (_, target) => target,
        }),
        _ => Effect::Choose(states()),
    }
}

/// The variants or literals that a row's pattern names, if it plainly names nothing else.
///
/// A `|` inside an alternative can only add a name or give `None`, so no variant is ever missed.
fn events_of(row: &Row) -> Option<Box<[Box<str>]>> {
    let variant = |alternative: &str| {
        if is_plain_literal(alternative.trim()) {
            return Some(alternative.trim().into());
        }
        let path = alternative.split(['(', '{']).next()?.trim();
        let name = path.rsplit("::").next()?;
        let is_path = path.chars().all(|it| it.is_alphanumeric() || "_:".contains(it));
        // A name in capitals may be a constant, which can equal any variant.
        let is_variant = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        (is_path && is_variant).then(|| name.into())
    };
    let has_pattern = matches!(row.kind(), RowKind::On | RowKind::Defer);
    has_pattern.then(|| row.trigger().split('|').map(variant).collect())?
}

/// Whether it is a whole number or a letter, written in the one way that `Debug` writes it.
fn is_plain_literal(text: &str) -> bool {
    matches!(text.as_bytes(), [b'\'', letter, b'\''] if letter.is_ascii_alphanumeric())
        || text.parse::<u64>().is_ok_and(|number| number.to_string() == text)
}

/// `known` holds the answer for each child table seen so far. Many states may share one child, and
/// visiting it for each of them would take time exponential in the depth.
fn most_regions(table: &Table, known: &mut BTreeMap<*const Table, usize>) -> usize {
    let mut with_descendants = |region: &Region| {
        let child = region.table();
        let address = std::ptr::from_ref(child);
        let inside = known.get(&address).copied().unwrap_or_else(|| most_regions(child, known));
        known.insert(address, inside);
        1 + inside
    };
    let in_state = |state: &State| state.regions().iter().map(&mut with_descendants).sum();
    table.states().iter().map(in_state).max().unwrap_or(0)
}
