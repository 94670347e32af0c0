//! Unpacks `TABLE` and the layout at compile time, and only for a program that uses them.
//!
//! The derive writes them as byte strings of 24-bit numbers, because struct expressions would take
//! the compiler as long to check as the rest of the machine. The constants here are generic, because
//! the compiler evaluates a generic constant only where it is used.
//!
//! The compiler walks the whole of a list once for each pointer into it. So each state's regions and
//! each block's timers are a list of their own, and not a range of a shared list.

use super::layout::{Block, Depth, Layout};
use super::timers::Timer;
use crate::StateMachine;
use crate::table::{
    Group, Node, NodeKind, Region, Row, RowKind, StackEffect, State, Table, Targets,
};

/// A machine's own states, groups and rows. The `unpack_` functions name the fields of each record.
pub struct Packed {
    pub name: &'static str,
    pub initial: usize,
    /// A record refers to a text by its position in this list.
    pub texts: &'static [&'static str],
    /// A record refers to a kind by its position in one of these two lists.
    pub row_kinds: &'static [RowKind],
    pub node_kinds: &'static [NodeKind],
    /// Each row that uses the stack, in order, and what it does.
    pub stack_effects: &'static [(usize, StackEffect)],
    pub states: &'static [u8],
    pub groups: &'static [u8],
    pub members: &'static [u8],
    pub rows: &'static [u8],
    /// The targets of rows that have several.
    pub choices: &'static [u8],
}

pub struct PackedLayout {
    /// The blocks of the states, and then those of the groups.
    pub blocks: &'static [u8],
    /// The timers of each block, up to the last block that has any.
    pub timers: &'static [&'static [Timer]],
    pub machine: Option<&'static Block>,
    pub history: &'static [(usize, Depth)],
}

/// The number of records in each string.
pub struct Lengths<
    const STATES: usize,
    const GROUPS: usize,
    const MEMBERS: usize,
    const ROWS: usize,
    const CHOICES: usize,
    const BLOCKS: usize,
>;

/// The unpacked data of `S`. [`Lengths`] implements it, and so gives each array its length.
pub trait Unpack<S> {
    const MEMBERS: &'static [Node];
    const CHOICES: &'static [Node];
    const BLOCKS: &'static [Block];
    const GROUPS: &'static [Group];
    const ROWS: &'static [Row];
    const TABLE: &'static Table;
    const LAYOUT: Layout;
}

impl<
    S: StateMachine,
    const STATES: usize,
    const GROUPS: usize,
    const MEMBERS: usize,
    const ROWS: usize,
    const CHOICES: usize,
    const BLOCKS: usize,
> Unpack<S> for Lengths<STATES, GROUPS, MEMBERS, ROWS, CHOICES, BLOCKS>
{
    const MEMBERS: &'static [Node] = &unpack_nodes::<MEMBERS>(S::__PACKED, S::__PACKED.members);
    const CHOICES: &'static [Node] = &unpack_nodes::<CHOICES>(S::__PACKED, S::__PACKED.choices);
    const BLOCKS: &'static [Block] = &unpack_blocks::<BLOCKS>(S::__PACKED_LAYOUT);
    const GROUPS: &'static [Group] =
        &unpack_groups::<GROUPS>(S::__PACKED, <Self as Unpack<S>>::MEMBERS);
    const ROWS: &'static [Row] = &unpack_rows::<ROWS>(S::__PACKED, <Self as Unpack<S>>::CHOICES);

    const TABLE: &'static Table = &Table::__new(
        S::__PACKED.name,
        S::__PACKED.initial,
        &unpack_states::<STATES>(S::__PACKED, S::__REGION_TABLES),
        <Self as Unpack<S>>::GROUPS,
        <Self as Unpack<S>>::ROWS,
    );

    const LAYOUT: Layout = {
        let (states, groups) = <Self as Unpack<S>>::BLOCKS.split_at(BLOCKS - GROUPS);
        let PackedLayout { machine, history, .. } = *S::__PACKED_LAYOUT;
        Layout { states, groups, machine, history }
    };
}

/// Builds an array with one element for each record in `$bytes`.
///
/// `$element` sees the record's position as `$index`, and its numbers under the names given.
macro_rules! unpack {
    ($bytes:expr, $blank:expr, |$index:ident; $($number:ident),+| $element:expr) => {{
        let (mut array, mut rest, mut $index) = ([const { $blank }; N], $bytes, 0);
        while $index < N {
            $(
                let [low, middle, high, later @ ..] = rest else { panic!("a record is cut short") };
                let $number = *low as usize | (*middle as usize) << 8 | ((*high as u32) << 16) as usize;
                rest = later;
            )+
            array[$index] = $element;
            $index += 1;
        }
        array
    }};
}

/// A part of a list. An empty part does not point into the list, which saves the compiler a walk.
const fn range<T>(all: &'static [T], start: usize, length: usize) -> &'static [T] {
    if length == 0 { &[] } else { all.split_at(start).1.split_at(length).0 }
}

/// The list at `index`, or an empty one if the derive left it out.
const fn list_at<T>(lists: &[&'static [T]], index: usize) -> &'static [T] {
    if index < lists.len() { lists[index] } else { &[] }
}

const NO_NODE: Node = Node::__new(NodeKind::Machine, 0, "");

const fn unpack_node(packed: &Packed, kind: usize, index: usize, name: usize) -> Node {
    Node::__new(packed.node_kinds[kind], index, packed.texts[name])
}

const fn unpack_nodes<const N: usize>(packed: &Packed, nodes: &[u8]) -> [Node; N] {
    unpack!(nodes, NO_NODE, |position; kind, index, name| unpack_node(packed, kind, index, name))
}

/// Here and below, the enclosing group is stored plus one, so that zero means none.
const fn unpack_states<const N: usize>(
    packed: &Packed,
    regions: &[&'static [Region]],
) -> [State; N] {
    unpack!(packed.states, State::__new("", None, false, &[]), |index; name, group, terminal| {
        let regions = list_at(regions, index);
        State::__new(packed.texts[name], group.checked_sub(1), terminal == 1, regions)
    })
}

const fn unpack_groups<const N: usize>(packed: &Packed, members: &'static [Node]) -> [Group; N] {
    unpack!(packed.groups, Group::__new("", None, &[]), |index; name, group, first, count| {
        Group::__new(packed.texts[name], group.checked_sub(1), range(members, first, count))
    })
}

/// A record holds a single target itself. If there are several, `to` is their start in `choices`.
const fn unpack_rows<const N: usize>(packed: &Packed, choices: &'static [Node]) -> [Row; N] {
    let (texts, mut effects) = (packed.texts, packed.stack_effects);
    unpack!(
        packed.rows,
        Row::__new(0, NO_NODE, RowKind::On, "", "", &[]),
        |index; kind, trigger, guard, at_kind, at, at_name, targets, to_kind, to, to_name| {
            let kind = packed.row_kinds[kind];
            let owner = unpack_node(packed, at_kind, at, at_name);
            let row = Row::__new(index, owner, kind, texts[trigger], texts[guard], &[]);
            let mut effect = None;
            if let [(next_row, next_effect), later @ ..] = effects {
                if *next_row == index {
                    (effect, effects) = (Some(*next_effect), later);
                }
            }
            let targets = match targets {
                1 => Targets::One([unpack_node(packed, to_kind, to, to_name)]),
                _ => Targets::Listed(range(choices, to, targets)),
            };
            row.leading_to(targets, effect)
        }
    )
}

const fn unpack_blocks<const N: usize>(packed: &PackedLayout) -> [Block; N] {
    unpack!(
        packed.blocks,
        Block::new(None, [0, 0], [0, 0], &[]),
        |index; group, start_word, start_mark, end_word, end_mark| {
            let timers = list_at(packed.timers, index);
            Block::new(group.checked_sub(1), [start_word, start_mark], [end_word, end_mark], timers)
        }
    )
}
