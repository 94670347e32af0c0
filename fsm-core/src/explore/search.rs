//! The breadth-first search.
//!
//! It keeps each situation whole, and not only a hash of it, so that no collision can hide one. What
//! it keeps is a key with the unobserved time erased. Moves are made on the situation as it was first
//! reached, so whatever the search finds is a real run.
//!
//! Which clocks user code reads is known only by running it. The search begins as if none were read,
//! and starts again if it learns of one. The last pass learns of none, so its keys were exact.

use super::clocks::{erase_unobserved_time, may_have_clocks};
use super::coverage::RowNumbers;
use super::graph::{Edge, Links, Tree};
use super::model::{Model, Outcome, Situation, SituationOf};
use super::moves::{MoveId, Moves};
use super::path::does_not_repeat;
use super::progress::Progress;
use super::seen::{Seen, hash_of};
use super::watch::{Panic, RowFilter, Watcher};
use crate::{ErrorOf, Machine, TryRun};
use std::boxed::Box;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::hash::Hash;
use std::mem::replace;
use std::ops::ControlFlow;
use std::vec;
use std::vec::Vec;

/// The moves of this many situations are made before any result is looked up, so that those reads
/// of memory overlap.
const BATCH: usize = 16;

/// What a search has found. Situations are named by their numbers.
pub(super) struct Findings {
    pub(super) situations: usize,
    /// How many of the first situations have had every move made. At the limit, some have not.
    pub(super) finished: usize,
    pub(super) tree: Tree,
    /// Where the moves of each situation lead. They are kept only if there is a goal.
    pub(super) links: Links,
    /// For each invariant, the first situation that breaks it.
    pub(super) broken: Vec<Option<u32>>,
    /// For each goal, the situations where it holds, or from which one move out of bounds meets it.
    pub(super) arrived: Vec<Vec<u32>>,
    /// The situations that have a move out of bounds, if there is a goal.
    pub(super) at_bounds: Vec<u32>,
    /// The nearest panic, and the move in which or after which it came.
    pub(super) panic: Option<(Option<Edge>, Box<Panic>)>,
    /// For each row, the first move that fires it and stays within the bounds, or else the first of all.
    pub(super) first_firings: Vec<Option<Edge>>,
}

#[track_caller]
pub(super) fn search<S: TryRun<C>, E, C>(
    model: &Model<S, E, C>,
    rows: &mut RowNumbers,
    watcher: &mut Watcher,
) -> Findings
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
    ErrorOf<S, C>: Debug,
{
    assert!(
        watcher.watch(|| model.is_within_bounds(&model.start)).unwrap_or(true),
        "the first situation of `{}` is not `within` the bounds, so there is nothing to explore",
        S::__NAME
    );
    let mut progress = Progress::new(S::__NAME, model.limit);
    loop {
        let found = Findings {
            situations: 0,
            finished: 0,
            tree: Tree::default(),
            links: Links::default(),
            broken: vec![None; model.invariants.len()],
            arrived: vec![Vec::new(); model.goals.len()],
            at_bounds: Vec::new(),
            panic: None,
            first_firings: vec![None; rows.count()],
        };
        let (keys, waiting) = (Seen::new(), VecDeque::new());
        let has_fired_within_bounds = vec![false; rows.count()];
        let pass = Pass { model, rows, watcher, keys, waiting, has_fired_within_bounds, found };
        if let Some(found) = pass.run(&mut progress) {
            return found;
        }
    }
}

struct Pass<'a, S: TryRun<C>, E, C> {
    model: &'a Model<S, E, C>,
    rows: &'a mut RowNumbers,
    watcher: &'a mut Watcher,
    keys: Seen<SituationOf<S, C>>,
    waiting: VecDeque<SituationOf<S, C>>,
    has_fired_within_bounds: Vec<bool>,
    found: Findings,
}

/// A situation that a move has led to, and that has not yet been looked up.
struct Arrival<S: TryRun<C>, C> {
    key: SituationOf<S, C>,
    hash: u32,
    /// The machine with its time, if it can have any.
    real_machine: Option<Machine<S>>,
    edge: Option<Edge>,
}

/// The search has stopped at the limit.
struct Full;

impl<S: TryRun<C>, E, C> Pass<'_, S, E, C>
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
    ErrorOf<S, C>: Debug,
{
    /// Gives `None` if it has learnt of a clock that is read.
    fn run(mut self, progress: &mut Progress) -> Option<Findings> {
        let clocks_known = self.watcher.clocks_read().len();
        let mut give_up_at = usize::MAX;
        let moves = Vec::from_iter(self.model.moves.ids());
        let (mut changed, mut arrivals) = (Vec::new(), Vec::new());
        let _ = self.arrive(self.arrival(self.model.start.clone(), None));
        while !self.waiting.is_empty() {
            let mut from = self.found.finished as u32;
            for _ in 0..self.waiting.len().min(BATCH) {
                let Some(situation) = self.waiting.pop_front() else { break };
                self.make_moves(from, &situation, &moves, &mut changed);
                let arrival = |(by, next)| self.arrival(next, Some(Edge { from, by }));
                arrivals.extend(changed.drain(..).map(arrival));
                from += 1;
            }
            if self.look_up(&mut arrivals).is_break() {
                break;
            }
            self.finish_before(from);
            progress.update(self.found.finished, self.keys.len());
            if self.watcher.clocks_read().len() > clocks_known {
                // Going on as far again finds more such clocks, so that the passes are few.
                give_up_at = give_up_at.min(2 * self.found.finished);
                if self.found.finished >= give_up_at {
                    break;
                }
            }
        }
        self.watcher.wanted_rows = RowFilter::ALL;
        self.found.situations = self.keys.len();
        (self.watcher.clocks_read().len() == clocks_known).then_some(self.found)
    }

    /// Lists the moves that change the situation numbered `from`, each with its result.
    #[inline]
    fn make_moves(
        &mut self,
        from: u32,
        situation: &SituationOf<S, C>,
        mut moves: &[MoveId],
        changed: &mut Vec<(MoveId, SituationOf<S, C>)>,
    ) {
        // Watching costs more than most events do, so they are watched as one. They are sent again,
        // one by one, only to learn which of them panicked or fired a new row.
        let Model { send_each, moves: Moves { events, .. }, .. } = self.model;
        let mut unplaced_panic = self.watcher.watch(|| send_each(situation, events, changed)).err();
        if unplaced_panic.is_none() && !self.has_fired_new_row() {
            moves = &moves[events.len()..];
        } else {
            changed.clear();
        }
        let mut next = situation.clone();
        for &by in moves {
            let edge = Edge { from, by };
            match self.model.make(by, &mut next, self.watcher) {
                Ok(Outcome::Unavailable) => {}
                Ok(_) => {
                    if self.has_fired_new_row() {
                        self.note_first_firings(edge, &next);
                    }
                    if next != *situation {
                        changed.push((by, replace(&mut next, situation.clone())));
                    }
                }
                Err(panic) => {
                    self.note_panic(Some(edge), panic);
                    next.clone_from(situation);
                    unplaced_panic = None;
                }
            }
        }
        if unplaced_panic.is_some() {
            does_not_repeat::<S>();
        }
    }

    fn look_up(&mut self, arrivals: &mut Vec<Arrival<S, C>>) -> ControlFlow<Full> {
        arrivals.iter().for_each(|arrival| self.keys.prefetch(arrival.hash));
        for arrival in arrivals.drain(..) {
            self.finish_before(arrival.edge.map_or(0, |edge| edge.from));
            self.arrive(arrival)?;
        }
        ControlFlow::Continue(())
    }

    /// Notes that every move from the situations before this one has been looked up.
    #[inline]
    fn finish_before(&mut self, situation: u32) {
        while self.found.finished < situation as usize {
            self.found.finished += 1;
            if self.has_goals() {
                self.found.links.finish_situation();
            }
        }
    }

    fn has_goals(&self) -> bool {
        !self.model.goals.is_empty()
    }

    #[inline]
    fn has_fired_new_row(&mut self) -> bool {
        let mut rows = self.watcher.firings().iter().filter_map(|firing| self.rows.of(firing));
        rows.any(|row| !self.has_fired_within_bounds[row])
    }

    #[cold]
    fn note_first_firings(&mut self, edge: Edge, next: &SituationOf<S, C>) {
        let rows = self.watcher.firings().iter().filter_map(|firing| self.rows.of(firing));
        let rows: Vec<_> = rows.filter(|&row| !self.has_fired_within_bounds[row]).collect();
        let model = self.model;
        let is_within = self.ask(Some(edge), || model.is_within_bounds(next)) == Some(true);
        for row in rows {
            if is_within || self.found.first_firings[row].is_none() {
                self.found.first_firings[row] = Some(edge);
            }
            self.has_fired_within_bounds[row] = is_within;
        }
        let rows = self.rows.rows().zip(&self.has_fired_within_bounds);
        let unfired = rows.filter_map(|(row, has_fired)| (!has_fired).then_some(row));
        self.watcher.wanted_rows = RowFilter::of(unfired);
    }

    fn note_panic(&mut self, edge: Option<Edge>, panic: Box<Panic>) {
        // In a batch, a later situation's moves come before the conditions that follow an earlier one's.
        let from = |edge: Option<Edge>| edge.map(|edge| edge.from);
        if self.found.panic.as_ref().is_none_or(|(first, _)| from(edge) < from(*first)) {
            self.found.panic = Some((edge, panic));
        }
    }

    #[inline]
    fn arrival(&self, mut key: SituationOf<S, C>, edge: Option<Edge>) -> Arrival<S, C> {
        let real_machine = const { may_have_clocks::<S>() }.then(|| key.machine.clone());
        if real_machine.is_some() {
            erase_unobserved_time(&mut key.machine, self.watcher.clocks_read());
        }
        Arrival { hash: hash_of(&key), key, real_machine, edge }
    }

    #[inline]
    fn arrive(&mut self, arrival: Arrival<S, C>) -> ControlFlow<Full> {
        let Arrival { key, hash, real_machine, edge } = arrival;
        let number = match self.keys.number_of(hash, &key) {
            Some(number) => number,
            None => {
                let machine = real_machine.unwrap_or_else(|| key.machine.clone());
                let (next, model) =
                    (Situation { machine, context: key.context.clone() }, self.model);
                if self.ask(edge, || model.is_within_bounds(&next)) == Some(false) {
                    self.leave_bounds(&next, edge);
                    return ControlFlow::Continue(());
                }
                if self.keys.len() == model.limit {
                    return ControlFlow::Break(Full);
                }
                let number = self.keys.add(hash, key);
                self.add(number, next, edge);
                number
            }
        };
        if self.has_goals() && edge.is_some() {
            self.found.links.add(number);
        }
        ControlFlow::Continue(())
    }

    fn add(&mut self, number: u32, situation: SituationOf<S, C>, edge: Option<Edge>) {
        if let Some(edge) = edge {
            self.found.tree.add(edge);
        }
        for (position, invariant) in self.model.invariants.iter().enumerate() {
            let holds = || (invariant.holds)(&situation.machine, &situation.context);
            if self.ask(edge, holds) == Some(false) {
                self.found.broken[position].get_or_insert(number);
            }
        }
        self.note_goals(number, &situation, edge);
        self.waiting.push_back(situation);
    }

    fn leave_bounds(&mut self, outside: &SituationOf<S, C>, edge: Option<Edge>) {
        if let Some(Edge { from, .. }) = edge.filter(|_| self.has_goals()) {
            self.found.at_bounds.push(from);
            self.note_goals(from, outside, edge);
        }
    }

    /// Credits the situation `number` with the goals that hold in `situation`.
    fn note_goals(&mut self, number: u32, situation: &SituationOf<S, C>, edge: Option<Edge>) {
        for (position, goal) in self.model.goals.iter().enumerate() {
            if self.ask(edge, || (goal.holds)(&situation.machine, &situation.context)) == Some(true)
            {
                self.found.arrived[position].push(number);
            }
        }
    }

    /// Runs one of the user's conditions after a move. Gives `None` if it panics.
    #[inline]
    fn ask(&mut self, edge: Option<Edge>, condition: impl FnOnce() -> bool) -> Option<bool> {
        self.watcher.watch(condition).map_err(|panic| self.note_panic(edge, panic)).ok()
    }
}
