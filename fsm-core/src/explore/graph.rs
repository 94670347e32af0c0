//! The situations as numbers, and the moves between them.
//!
//! Situations are numbered as they are found, breadth first. So of any set of them, the one with
//! the lowest number is nearest to the start.

use super::moves::MoveId;
use std::collections::VecDeque;
use std::iter::successors;
use std::vec;
use std::vec::Vec;

/// A move from a situation.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) by: MoveId,
}

/// How each situation was first reached.
#[derive(Default)]
pub(super) struct Tree {
    /// The start has no entry, so that of situation `n` is at `n - 1`.
    arrivals: Vec<Edge>,
}

impl Tree {
    #[inline]
    pub(super) fn add(&mut self, arrival: Edge) {
        self.arrivals.push(arrival);
    }

    pub(super) fn arrival(&self, situation: u32) -> Option<Edge> {
        Some(self.arrivals[situation.checked_sub(1)? as usize])
    }

    /// The fewest moves from the start that end with this one. The start itself is reached by none.
    pub(super) fn route(&self, last: Option<Edge>) -> Vec<MoveId> {
        let edges = successors(last, |edge| self.arrival(edge.from));
        let mut route: Vec<_> = edges.map(|edge| edge.by).collect();
        route.reverse();
        route
    }
}

/// A list of neighbours for each situation, with all the lists end to end.
#[derive(Default)]
pub(super) struct Links {
    neighbours: Vec<u32>,
    ends: Vec<usize>,
}

impl Links {
    /// Adds to the list of the first situation that is not yet finished.
    #[inline]
    pub(super) fn add(&mut self, neighbour: u32) {
        self.neighbours.push(neighbour);
    }

    #[inline]
    pub(super) fn finish_situation(&mut self) {
        self.ends.push(self.neighbours.len());
    }

    fn of(&self, situation: usize) -> &[u32] {
        let start = situation.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.neighbours[start..self.ends[situation]]
    }

    /// The links of the finished situations, turned around. There are `count` situations in all.
    pub(super) fn reversed(self, count: usize) -> Self {
        let links = || {
            (0..self.ends.len()).flat_map(|from| self.of(from).iter().map(move |&to| (from, to)))
        };
        // Each entry first counts its list, then marks where that starts, and moves on to its end.
        let mut ends = vec![0; count];
        links().for_each(|(_, to)| ends[to as usize] += 1);
        let mut total = 0;
        for end in &mut ends {
            (*end, total) = (total, total + *end);
        }
        let mut neighbours = vec![0; total];
        for (from, to) in links() {
            neighbours[ends[to as usize]] = from as u32;
            ends[to as usize] += 1;
        }
        Self { neighbours, ends }
    }

    /// Marks the seeds, and all that the links lead to from them.
    pub(super) fn spread(&self, seeds: impl IntoIterator<Item = u32>, marked: &mut [bool]) {
        let mut mark = |situation: &u32| !std::mem::replace(&mut marked[*situation as usize], true);
        let mut waiting: VecDeque<_> = seeds.into_iter().filter(&mut mark).collect();
        while let Some(situation) = waiting.pop_front() {
            waiting.extend(self.of(situation as usize).iter().copied().filter(&mut mark));
        }
    }
}
