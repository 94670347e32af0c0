//! Unpacks `TABLE` and the layout at compile time, and only for a program that uses them.
//!
//! The derive writes them as strings of 24-bit numbers. As expressions, they would take the compiler
//! as long to check as the rest of the machine. The constants here are generic because the compiler
//! evaluates any other as soon as it sees it.

use super::layout::{Block, Depth, Layout};
use super::timers::Timer;
use crate::StateMachine;
use crate::table::{Group, Node, NodeKind, Region, Row, RowKind, State, Table, Targets};

/// The `unpack_` functions show what each string holds.
pub struct Packed {
    pub name: &'static str,
    pub initial: usize,
    /// Packed text is a position in this list.
    pub texts: &'static [&'static str],
    /// A packed kind is a position in one of these two lists.
    pub row_kinds: &'static [RowKind],
    pub node_kinds: &'static [NodeKind],
    pub states: &'static [u8],
    pub regions: &'static [Region],
    pub groups: &'static [u8],
    pub members: &'static [u8],
    pub rows: &'static [u8],
    /// The targets of rows that have several.
    pub choices: &'static [u8],
}

pub struct PackedLayout {
    /// The states, and then the groups.
    pub blocks: &'static [u8],
    pub timers: &'static [Timer],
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

pub trait Unpack<S> {
    const MEMBERS: &'static [Node];
    const CHOICES: &'static [Node];
    const BLOCKS: &'static [Block];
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

    const TABLE: &'static Table = &Table::__new(
        S::__PACKED.name,
        S::__PACKED.initial,
        &unpack_states::<STATES>(S::__PACKED),
        &unpack_groups::<GROUPS>(S::__PACKED, <Self as Unpack<S>>::MEMBERS),
        &unpack_rows::<ROWS>(S::__PACKED, <Self as Unpack<S>>::CHOICES),
    );

    const LAYOUT: Layout = {
        let (states, groups) = <Self as Unpack<S>>::BLOCKS.split_at(BLOCKS - GROUPS);
        Layout { states, groups, history: S::__PACKED_LAYOUT.history }
    };
}

/// An array with an element for each record of a string, whose numbers are bound to the names given.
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

/// An empty range does not point into the list, since the compiler hashes the list for each that does.
const fn range<T>(all: &'static [T], start: usize, length: usize) -> &'static [T] {
    if length == 0 { &[] } else { all.split_at(start).1.split_at(length).0 }
}

const NO_NODE: Node = Node::__new(NodeKind::Machine, 0, "");

const fn unpack_node(packed: &Packed, kind: usize, index: usize, name: usize) -> Node {
    Node::__new(packed.node_kinds[kind], index, packed.texts[name])
}

const fn unpack_nodes<const N: usize>(packed: &Packed, nodes: &[u8]) -> [Node; N] {
    unpack!(nodes, NO_NODE, |position; kind, index, name| unpack_node(packed, kind, index, name))
}

/// Here and below, the enclosing group is stored plus one, so that zero means none.
const fn unpack_states<const N: usize>(packed: &Packed) -> [State; N] {
    unpack!(packed.states, State::__new("", None, false, &[]), |index; name, group, terminal, first, count| {
        let regions = range(packed.regions, first, count);
        State::__new(packed.texts[name], group.checked_sub(1), terminal == 1, regions)
    })
}

const fn unpack_groups<const N: usize>(packed: &Packed, members: &'static [Node]) -> [Group; N] {
    unpack!(packed.groups, Group::__new("", None, &[]), |index; name, group, first, count| {
        Group::__new(packed.texts[name], group.checked_sub(1), range(members, first, count))
    })
}

/// A row with one target holds it. With several, `to` is where they start in `choices`.
const fn unpack_rows<const N: usize>(packed: &Packed, choices: &'static [Node]) -> [Row; N] {
    let texts = packed.texts;
    unpack!(
        packed.rows,
        Row::__new(0, NO_NODE, RowKind::On, "", "", &[]),
        |index; kind, trigger, guard, at_kind, at, at_name, targets, to_kind, to, to_name| {
            let kind = packed.row_kinds[kind];
            let owner = unpack_node(packed, at_kind, at, at_name);
            let row = Row::__new(index, owner, kind, texts[trigger], texts[guard], &[]);
            row.leading_to(match targets {
                1 => Targets::One([unpack_node(packed, to_kind, to, to_name)]),
                _ => Targets::Listed(range(choices, to, targets)),
            })
        }
    )
}

const fn unpack_blocks<const N: usize>(packed: &PackedLayout) -> [Block; N] {
    unpack!(
        packed.blocks,
        Block::new(None, [0, 0], [0, 0], &[]),
        |index; group, start_word, start_mark, end_word, end_mark, first, count| {
            let timers = range(packed.timers, first, count);
            Block::new(group.checked_sub(1), [start_word, start_mark], [end_word, end_mark], timers)
        }
    )
}
