//! Gives each clock and timer its words and marks.
//!
//! An owner's block starts where its parent's ends, so owners that are never active together share
//! space. The enum's block holds only what outlasts transitions: its named timers, and the backlog
//! mark. Its other timers are placed in each state, and so are the marks of `done` rows.

use super::{Call, Chart, Field, Machine, Owner, Trigger};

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
    /// Each `done` row of a state and its mark, if they may have to be tried again.
    pub done_marks: Vec<(usize, usize)>,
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
    /// Its start is in this word, and its period in the next.
    Named {
        word: usize,
        mark: usize,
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

    /// Whether a call can put off work that nothing else would show: an `always` past the call's
    /// limit, or an event that could not bubble. The machine's first mark then records that.
    pub fn has_backlog_mark(&self) -> bool {
        let bubbles = |field: &Field| field.link.bubble.is_some();
        self.has_always()
            || self.states.iter().any(|state| state.variant.fields.iter().any(bubbles))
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
    // Each block begins where the one around it ends.
    let mut by_depth: Vec<Vec<Owner>> = Vec::new();
    for owner in machine.owners() {
        let depth = machine.depth(owner);
        by_depth.resize(by_depth.len().max(depth + 1), Vec::new());
        by_depth[depth].push(owner);
    }
    for owners in &by_depth {
        for &owner in owners {
            machine.node_mut(owner).clock = block(machine, owner);
        }
    }
}

/// The tick rows that read an owner's clock.
fn rows_on_clock(machine: &Machine, owner: Owner) -> Vec<usize> {
    let own = machine.own_rows(Call::Tick, owner);
    let is_named = |row: &usize| machine.rows[*row].timer_name().is_some();
    match owner {
        Owner::Machine => own.filter(is_named).collect(),
        Owner::State(state) if !machine.is_terminal(state) => {
            let reads_state =
                |row: &usize| !is_named(row) || machine.rows[*row].mentions("elapsed");
            machine.own_rows(Call::Tick, Owner::Machine).filter(reads_state).chain(own).collect()
        }
        Owner::State(_) | Owner::Group(_) => own.collect(),
    }
}

fn block(machine: &Machine, owner: Owner) -> Block {
    let rows = rows_on_clock(machine, owner);
    let reads_clock =
        |&row: &usize| machine.rows[row].time().is_some() || machine.rows[row].mentions("elapsed");
    let is_machine = owner == Owner::Machine;
    let needs_clock = rows.iter().any(reads_clock) || (machine.options.clock && !is_machine);

    let start =
        if is_machine { Offset::default() } else { machine.node(machine.parent(owner)).clock.end };
    let mut end = Offset {
        word: start.word + usize::from(needs_clock),
        mark: start.mark + usize::from(is_machine && machine.has_backlog_mark()),
    };
    let take = |next: &mut usize| std::mem::replace(next, *next + 1);
    let timer = |&index: &usize| {
        let row = &machine.rows[index];
        let time = row.time().filter(|time| time.name.is_none() || row.owner == owner)?;
        let progress = if time.name.is_some() {
            Progress::Named { word: take(&mut end.word), mark: take(&mut end.mark) }
        } else if matches!(row.head.trigger, Trigger::Every(_)) {
            Progress::Repeats { word: take(&mut end.word) }
        } else if row.head.guard.is_none() && machine.always_leaves(row) {
            Progress::Leaves
        } else {
            Progress::Once { mark: take(&mut end.mark) }
        };
        // A named timer has a word for its period even if that is a literal, for `restart_with`.
        let word = (time.nanos.is_none() || time.name.is_some()).then(|| take(&mut end.word));
        let period = match time.nanos {
            Some(nanos) => Period::Fixed { nanos },
            None => Period::Computed { word: word? },
        };
        Some(Timer { row: index, period, progress })
    };
    let timers = rows.iter().filter_map(timer).collect();

    let done_rows = match owner {
        Owner::State(state) => machine.rows_for(Call::Done, state),
        Owner::Machine | Owner::Group(_) => Vec::new(),
    };
    // An error or a `push` can also come between the regions finishing and the end of their `done`.
    let may_be_put_off = machine.can_fail() || machine.options.stack.is_some();
    let needs_marks =
        may_be_put_off || done_rows.iter().any(|&row| machine.rows[row].head.guard.is_some());
    let done_marks =
        done_rows.iter().filter(|_| needs_marks).map(|&row| (row, take(&mut end.mark))).collect();
    Block { start, end, timers, done_marks }
}
