//! Gives each clock and timer its words and marks.
//!
//! An owner's block starts where its parent's ends, so owners that are never active together share
//! space. The enum has no clock: its timers are placed in each state.

use super::{Call, Chart, Machine, Owner, Trigger};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset {
    pub word: usize,
    pub mark: usize,
}

#[derive(Default)]
pub struct Block {
    pub start: Offset,
    pub end: Offset,
    pub timers: Vec<Timer>,
}

#[derive(Clone, Copy)]
pub struct Timer {
    pub row: usize,
    pub period: Period,
    pub progress: Progress,
}

#[derive(Clone, Copy)]
pub enum Period {
    Fixed { nanos: u64 },
    Computed { word: usize },
}

#[derive(Clone, Copy)]
pub enum Progress {
    /// It restarts its own clock when it fires, so it needs no record.
    Leaves,
    Once {
        mark: usize,
    },
    Repeats {
        word: usize,
    },
}

impl Block {
    /// The word that holds the time since the owner was entered.
    pub fn clock(&self) -> Option<usize> {
        (self.start.word < self.end.word).then_some(self.start.word)
    }
}

impl Machine {
    /// The block that a row of `owner` reads while `state` is active.
    pub fn block_for(&self, owner: Owner, state: usize) -> &Block {
        &self.node(if owner == Owner::Machine { Owner::State(state) } else { owner }).clock
    }

    /// The most words and marks that are in use at once.
    pub fn clock_size(&self) -> Offset {
        let mut size = Offset::default();
        for owner in self.owners() {
            let end = self.node(owner).clock.end;
            size = Offset { word: size.word.max(end.word), mark: size.mark.max(end.mark) };
        }
        size
    }
}

pub fn place(machine: &mut Machine) {
    let mut pending = machine.owners();
    pending.retain(|&owner| machine.depth(owner) == 1);
    while let Some(owner) = pending.pop() {
        machine.node_mut(owner).clock = block(machine, owner);
        if let Owner::Group(group) = owner {
            pending.extend_from_slice(&machine.groups[group].members);
        }
    }
}

fn block(machine: &Machine, owner: Owner) -> Block {
    let node = machine.node(owner);
    let has_shared_timers = matches!(owner, Owner::State(state) if !machine.is_terminal(state));
    let owners = has_shared_timers.then_some(Owner::Machine).into_iter().chain([owner]);
    let rows: Vec<_> = owners.flat_map(|owner| machine.own_rows(Call::Tick, owner)).collect();
    let needs_clock = rows.iter().any(|&row| {
        let row = &machine.rows[row];
        row.time().is_some() || row.mentions("elapsed")
    });

    let start = machine.node(node.parent).clock.end;
    let mut end = Offset { word: start.word + usize::from(needs_clock), ..start };
    let take = |next: &mut usize| std::mem::replace(next, *next + 1);
    let timer = |&index: &usize| {
        let row = &machine.rows[index];
        let (time, progress) = match &row.head.trigger {
            Trigger::After(time) if row.head.guard.is_none() && machine.always_leaves(row) => {
                (time, Progress::Leaves)
            }
            Trigger::After(time) => (time, Progress::Once { mark: take(&mut end.mark) }),
            Trigger::Every(time) => (time, Progress::Repeats { word: take(&mut end.word) }),
            Trigger::On(_)
            | Trigger::Defer(_)
            | Trigger::When(_)
            | Trigger::Update
            | Trigger::Done => return None,
        };
        let period = match time.nanos {
            Some(nanos) => Period::Fixed { nanos },
            None => Period::Computed { word: take(&mut end.word) },
        };
        Some(Timer { row: index, period, progress })
    };
    let timers = rows.iter().filter_map(timer).collect::<Vec<_>>();
    Block { start, end, timers }
}
