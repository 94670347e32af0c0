//! Chooses a few short routes that between them fire every row that can fire.
//!
//! Each begins as the shortest route to the farthest row that is still needed. It then goes on to
//! any other such row that lies close to its end, until it is long enough.

use super::coverage::RowNumbers;
use super::graph::{Edge, Tree};
use super::model::{Model, Outcome, SituationOf};
use super::moves::MoveId;
use super::search::Findings;
use super::watch::Watcher;
use crate::{ErrorOf, Machine, TryRun};
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use std::cmp::Reverse;
use std::fmt::Debug;
use std::hash::Hash;
use std::vec::Vec;

/// A route is extended only up to this many moves, so that a failure in it is easy to follow.
const LONG_ENOUGH: usize = 20;
/// How many situations around the end of a route count as close.
const NEIGHBOURHOOD: usize = 200;

pub(super) fn covering_routes<S: TryRun<C>, E, C>(
    model: &Model<S, E, C>,
    found: &Findings,
    rows: &mut RowNumbers,
    watcher: &mut Watcher,
) -> Vec<Vec<MoveId>>
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
    ErrorOf<S, C>: Debug,
{
    let firings = found.first_firings.iter().enumerate();
    let mut targets: Vec<_> = firings.filter_map(|(row, edge)| Some((row, (*edge)?))).collect();
    targets.sort_by_key(|(_, edge)| Reverse(edge.from));
    let needed = found.first_firings.iter().map(Option::is_some).collect();
    let mut tour = Tour { model, rows, watcher, needed };
    let mut routes = Vec::new();
    for (row, edge) in targets {
        if tour.needed[row] {
            routes.push(tour.extend(found.tree.route(Some(edge))));
        }
    }
    routes
}

struct Tour<'a, S: TryRun<C>, E, C> {
    model: &'a Model<S, E, C>,
    rows: &'a mut RowNumbers,
    watcher: &'a mut Watcher,
    /// For each row, whether it can fire and is in no route yet.
    needed: Vec<bool>,
}

impl<S: TryRun<C>, E, C> Tour<'_, S, E, C>
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
    ErrorOf<S, C>: Debug,
{
    fn extend(&mut self, mut route: Vec<MoveId>) -> Vec<MoveId> {
        let mut end = self.model.start.clone();
        self.follow(&route, &mut end);
        while route.len() < LONG_ENOUGH && self.needed.contains(&true) {
            let onward = self.route_to_needed_row(&end);
            let Some(onward) = onward.filter(|it| route.len() + it.len() <= LONG_ENOUGH) else {
                break;
            };
            self.follow(&onward, &mut end);
            route.extend(onward);
        }
        route
    }

    fn follow(&mut self, route: &[MoveId], situation: &mut SituationOf<S, C>) {
        for &by in route {
            // The route is made again for its `Path`, which reports a move that does not repeat.
            let _ = self.model.make(by, situation, self.watcher);
            for row in self.watcher.firings().iter().filter_map(|firing| self.rows.of(firing)) {
                self.needed[row] = false;
            }
        }
    }

    fn route_to_needed_row(&mut self, start: &SituationOf<S, C>) -> Option<Vec<MoveId>> {
        let (model, mut tree) = (self.model, Tree::default());
        let is_within_bounds = |situation: &SituationOf<S, C>, watcher: &mut Watcher| {
            watcher.watch(|| model.is_within_bounds(situation)).unwrap_or(false)
        };
        if !is_within_bounds(start, self.watcher) {
            return None;
        }
        let mut seen = IndexSet::with_hasher(FixedState::default());
        seen.insert(start.clone());
        for from in 0..NEIGHBOURHOOD as u32 {
            let situation = seen.get_index(from as usize)?.clone();
            for by in model.moves.ids() {
                let (edge, mut next) = (Edge { from, by }, situation.clone());
                if let Err(_) | Ok(Outcome::Unavailable) = model.make(by, &mut next, self.watcher) {
                    continue;
                }
                let mut rows = self.watcher.firings().iter().filter_map(|it| self.rows.of(it));
                let is_needed = rows.any(|row| self.needed[row]);
                if !is_within_bounds(&next, self.watcher) {
                    continue;
                }
                if is_needed {
                    return Some(tree.route(Some(edge)));
                }
                if seen.len() < NEIGHBOURHOOD && seen.insert(next) {
                    tree.add(edge);
                }
            }
        }
        None
    }
}
