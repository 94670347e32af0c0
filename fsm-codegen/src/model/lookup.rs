//! `send` as a table, for a machine with no fields, guards, actions or hooks.
//!
//! A derive cannot see the event type. So events are sorted into classes, whose members all rows
//! treat alike, and the table has a column for each class.

use super::{Alternative, Call, Effect, Machine, NamedVariant, Row, Shape, Target};
use crate::tokens::{contents, unraw};
use proc_macro2::TokenTree;
use std::collections::BTreeMap;

/// A larger table must be at least one eighth full, or a `match` is smaller.
const SMALL_TABLE: usize = 2_048;

pub struct Lookup<'a> {
    pub classes: Classes<'a>,
    /// For each class, what it does in each state. `None` rejects it.
    pub columns: Vec<Vec<Option<Cell>>>,
}

pub enum Classes<'a> {
    /// A class for each variant that some row names, and a last one for every other event.
    Variants(BTreeMap<String, usize>, Vec<&'a NamedVariant>),
    /// The class of an integer or a character is the number of these bounds that are not above it.
    Ranges(Vec<i128>),
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub row: u16,
    pub target: Option<usize>,
}

impl<'a> Lookup<'a> {
    pub fn of(machine: &'a Machine) -> Option<Self> {
        if !machine.runs_user_code || !runs_no_code(machine) {
            return None;
        }
        let classes = Classes::of(machine)?;
        let mut columns = vec![vec![None; machine.states.len()]; classes.count()];
        let mut filled = 0;
        for (state, _) in machine.states.iter().enumerate() {
            for row in machine.rows_for(Call::Send, state) {
                let row = &machine.rows[row];
                let target = machine.destinations(row, state).first().map(|to| to.0);
                let cell = Cell { row: row.number.try_into().ok()?, target };
                for class in classes.matched_by(row)? {
                    let place = &mut columns[class][state];
                    filled += usize::from(place.is_none());
                    place.get_or_insert(cell);
                }
            }
        }
        let size = columns.len() * machine.states.len();
        (size <= SMALL_TABLE.max(8 * filled)).then_some(Self { classes, columns })
    }
}

/// Whether taking an event can do nothing but change the state, and that depends on the event alone.
fn runs_no_code(machine: &Machine) -> bool {
    let is_plain = |row: &Row| {
        let is_empty = match &row.effect {
            Effect::Go { attempt, action, target: Target::Direct(_) } => {
                attempt.is_none() && action.tokens.is_empty()
            }
            Effect::Stay(block) => {
                matches!(&block.tokens[..], [TokenTree::Group(block)] if contents(block).is_empty())
            }
            Effect::Go {
                target:
                    Target::History { .. }
                    | Target::Push(_)
                    | Target::Pop
                    | Target::PopAll(_)
                    | Target::Unknown { .. },
                ..
            }
            | Effect::Choose { .. }
            | Effect::Work(_)
            | Effect::Defer => false,
        };
        is_empty && row.head.guard.is_none()
    };

    (1..=256).contains(&machine.states.len())
        && machine.rows.iter().any(|row| row.pattern().is_some())
        && machine.rows.iter().all(|row| row.pattern().is_none() || is_plain(row))
        && machine.states.iter().all(|state| state.variant.fields.is_empty())
        && !machine.owners().iter().any(|&owner| machine.node(owner).has_hooks())
        && machine.clock_size().word == 0
        && machine.history.is_empty()
        && machine.options.queue.is_none()
        && machine.is_complete()
}

impl<'a> Classes<'a> {
    /// `None` if a pattern looks inside a variant, or is a tuple, a constant or the like.
    fn of(machine: &'a Machine) -> Option<Self> {
        if machine.signature.event_enum.is_some() {
            let (mut names, mut variants) = (BTreeMap::new(), Vec::new());
            for alternative in machine.alternatives() {
                match alternative {
                    Alternative::Any => {}
                    Alternative::Variant(variant) if variant.total && !variant.may_be_constant => {
                        names.entry(unraw(&variant.ident)).or_insert_with(|| {
                            variants.push(variant);
                            variants.len() - 1
                        });
                    }
                    _ => return None,
                }
            }
            return Some(Self::Variants(names, variants));
        }
        // Every event must fit an `i64`.
        let name = machine.signature.event.as_ref()?.ty.to_string();
        if !["u8", "u16", "u32", "i8", "i16", "i32", "char"].contains(&name.as_str()) {
            return None;
        }
        let mut bounds = Vec::new();
        for pattern in machine.rows.iter().filter_map(Row::pattern) {
            for (low, end) in ranges(&pattern.shape)? {
                for bound in [low, end] {
                    if let Err(at) = bounds.binary_search(&bound) {
                        bounds.insert(at, bound);
                    }
                }
            }
        }
        (!bounds.is_empty()).then_some(Self::Ranges(bounds))
    }

    fn count(&self) -> usize {
        match self {
            Self::Variants(_, variants) => variants.len() + 1,
            Self::Ranges(bounds) => bounds.len() + 1,
        }
    }

    fn matched_by(&self, row: &Row) -> Option<Vec<usize>> {
        let pattern = row.pattern()?;
        if pattern.shape.is_irrefutable() {
            return Some((0..self.count()).collect::<Vec<_>>());
        }
        let mut classes = Vec::new();
        match self {
            Self::Variants(names, _) => {
                for alternative in &pattern.alternatives {
                    let Alternative::Variant(variant) = alternative else { return None };
                    classes.push(*names.get(&unraw(&variant.ident))?);
                }
            }
            Self::Ranges(bounds) => {
                let class = |value| bounds.partition_point(|&bound| bound <= value);
                for (low, end) in ranges(&pattern.shape)? {
                    classes.extend(class(low)..class(end));
                }
            }
        }
        Some(classes)
    }
}

/// The half-open ranges that a pattern names, cut to what an event of 32 bits can be.
fn ranges(shape: &Shape) -> Option<Vec<(i128, i128)>> {
    let cut = |bound: i128| bound.clamp(-1 << 32, 1 << 32);
    match shape {
        Shape::Any => Some(Vec::new()),
        Shape::Range(low, high) => Some(vec![(cut(*low), cut(*high) + 1)]),
        Shape::Or(shapes) => Some(shapes.iter().map(ranges).collect::<Option<Vec<_>>>()?.concat()),
        Shape::Constructor { .. } => None,
    }
}
