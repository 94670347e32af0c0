//! A machine's table as plain data, with the contents that `expand/table.rs` packs for `TABLE`.

use crate::model::{self, Effect, Machine, Target, Trigger};
use crate::tokens::Code;
pub use fsm_graph::{Depth, Owner};
use proc_macro2::TokenStream;

pub struct Table {
    pub name: String,
    pub initial: usize,
    pub states: Vec<State>,
    pub groups: Vec<Group>,
    pub rows: Vec<Row>,
}

pub struct State {
    pub name: String,
    pub parent: Owner,
    pub terminal: bool,
    pub regions: Vec<Region>,
}

pub struct Region {
    pub name: String,
    /// The `Child` of `Machine<Child>`.
    pub child: TokenStream,
}

pub struct Group {
    pub name: String,
    pub parent: Owner,
    pub members: Vec<Owner>,
}

pub struct Row {
    pub owner: Owner,
    pub kind: RowKind,
    pub trigger: String,
    /// Empty if it has none.
    pub guard: String,
    /// A target with a depth is the history of its group.
    pub targets: Vec<(Owner, Option<Depth>)>,
    pub stack_effect: Option<StackEffect>,
}

#[derive(Clone, Copy)]
pub enum RowKind {
    On,
    Defer,
    When,
    After,
    Update,
    Every,
    Done,
    Always,
}

#[derive(Clone, Copy)]
pub enum StackEffect {
    Push,
    Pop,
    PopAll,
}

impl Table {
    pub(super) fn of(machine: &Machine) -> Self {
        let group = |group: &model::Group| Group {
            name: group.name.clone(),
            parent: group.node.parent,
            members: group.members.clone(),
        };
        let rows = machine.rows.iter().filter(|row| row.is_in_table());
        Self {
            name: machine.name(Owner::Machine),
            initial: machine.initial.unwrap_or(0),
            states: machine.states.iter().map(State::of).collect(),
            groups: machine.groups.iter().map(group).collect(),
            rows: rows.map(|row| Row::of(row, machine)).collect(),
        }
    }
}

impl State {
    fn of(model::State { variant, node }: &model::State) -> Self {
        let region = |field: &model::Field| {
            Some(Region { name: field.name.clone(), child: field.region.clone()? })
        };
        Self {
            name: variant.name.clone(),
            parent: node.parent,
            terminal: variant.terminal,
            regions: variant.fields.iter().filter_map(region).collect(),
        }
    }
}

impl Row {
    fn of(row: &model::Row, machine: &Machine) -> Self {
        let state = |state| (Owner::State(state), None);
        let (targets, stack_effect) = match &row.effect {
            Effect::Go { target, .. } => match target {
                Target::Direct(entry) => (vec![(entry.named, None)], None),
                Target::Push(entry) => (vec![(entry.named, None)], Some(StackEffect::Push)),
                Target::PopAll(entry) => (vec![(entry.named, None)], Some(StackEffect::PopAll)),
                Target::Pop => {
                    (machine.woken_by(row).into_iter().map(state).collect(), Some(StackEffect::Pop))
                }
                Target::History { group, depth, .. } => {
                    (vec![(Owner::Group(*group), Some(*depth))], None)
                }
                Target::Unknown { .. } => (Vec::new(), None),
            },
            Effect::Choose { choice, .. } => {
                (machine.choices[*choice].members.iter().map(|it| state(it.0)).collect(), None)
            }
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => (Vec::new(), None),
        };
        let kind = match row.head.trigger {
            Trigger::On(_) | Trigger::Run(_) => RowKind::On,
            Trigger::Defer(_) => RowKind::Defer,
            Trigger::When(_) => RowKind::When,
            Trigger::After(_) => RowKind::After,
            Trigger::Update => RowKind::Update,
            Trigger::Every(_) => RowKind::Every,
            Trigger::Done => RowKind::Done,
            Trigger::Always(_) => RowKind::Always,
        };
        let guard = row.head.guard.as_ref().map(Code::text).unwrap_or_default();
        Self { owner: row.owner, kind, trigger: row.trigger_text(), guard, targets, stack_effect }
    }
}
