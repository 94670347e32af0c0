//! Turns what the search has found into verdicts and paths.

use super::coverage::RowNumbers;
use super::graph::Links;
use super::model::{Model, PANIC};
use super::path::{Path, Replay, does_not_repeat};
use super::search::{Findings, search};
use super::tour::covering_routes;
use super::watch::Watcher;
use crate::{ErrorOf, Machine, Row, StateMachine, TryRun};
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::mem::take;
use std::string::String;
use std::sync::Arc;
use std::vec;
use std::vec::Vec;

/// What an [`Explorer`](super::Explorer) has found. It prints as a summary, with each counterexample.
#[must_use = "a report fails no test until you call `assert_ok`"]
pub struct Report<S: StateMachine, E, C> {
    situations: usize,
    is_complete: bool,
    verdicts: Vec<Verdict<Path<S, E, C>>>,
    unfired: Vec<&'static Row>,
    paths: Vec<Path<S, E, C>>,
}

struct Verdict<P> {
    name: String,
    counterexample: Option<(Fault, P)>,
}

#[derive(Clone, Copy)]
enum Fault {
    BrokenInvariant,
    Unreachable,
    /// The goal cannot be reached within the bounds, but some moves lead out of them.
    UnreachableWithinBounds,
    Panic,
}

impl<S: TryRun<C>, E, C> Report<S, E, C>
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
    ErrorOf<S, C>: Debug,
{
    #[track_caller]
    pub(super) fn of(model: Model<S, E, C>) -> Self {
        let (mut rows, mut watcher) = (RowNumbers::new(S::TABLE), Watcher::new());
        let mut found = search(&model, &mut rows, &mut watcher);
        let verdicts = judge(&model, &mut found, &mut watcher);
        let mut replays = Vec::new();
        for route in covering_routes(&model, &found, &mut rows, &mut watcher) {
            replays.push(Replay::of(&model, &route, None, &mut watcher));
        }
        let unfired = rows.rows().zip(&found.first_firings).filter(|(_, first)| first.is_none());

        let moves = Arc::new(model.moves);
        let into_path = |replay: Replay<S, C>| replay.into_path(&moves);
        let verdicts = verdicts.into_iter().map(|Verdict { name, counterexample }| Verdict {
            name,
            counterexample: counterexample.map(|(fault, replay)| (fault, into_path(replay))),
        });
        Self {
            situations: found.situations,
            is_complete: found.finished == found.situations,
            verdicts: verdicts.collect(),
            unfired: unfired.map(|(row, _)| row).collect(),
            paths: replays.into_iter().map(into_path).collect(),
        }
    }
}

/// A verdict for each invariant, each goal, and panics.
#[track_caller]
fn judge<S: TryRun<C>, E, C: Clone>(
    model: &Model<S, E, C>,
    found: &mut Findings,
    watcher: &mut Watcher,
) -> Vec<Verdict<Replay<S, C>>>
where
    Machine<S>: Clone,
    ErrorOf<S, C>: Debug,
{
    let broken = found.broken.iter().map(|first| Some((Fault::BrokenInvariant, (*first)?)));
    let mut faults: Vec<_> = broken.collect();
    if !model.goals.is_empty() {
        let backwards = take(&mut found.links).reversed(found.situations);
        faults.extend(found.arrived.iter().map(|arrived| first_trap(found, &backwards, arrived)));
    }

    let mut verdicts = Vec::new();
    for (property, fault) in model.invariants.iter().chain(&model.goals).zip(faults) {
        let mut counterexample = None;
        if let Some((fault, situation)) = fault {
            let route = found.tree.route(found.tree.arrival(situation));
            let replay = Replay::of(model, &route, None, watcher);
            let holds = || (property.holds)(&replay.end().machine, &replay.end().context);
            if watcher.watch(holds).unwrap_or(false) {
                does_not_repeat::<S>();
            }
            counterexample = Some((fault, replay));
        }
        verdicts.push(Verdict { name: property.name.clone(), counterexample });
    }
    let mut counterexample = None;
    if let Some((edge, panic)) = &found.panic {
        let replay = Replay::of(model, &found.tree.route(*edge), Some(panic), watcher);
        counterexample = Some((Fault::Panic, replay));
    }
    verdicts.push(Verdict { name: PANIC.into(), counterexample });
    verdicts
}

/// The nearest situation from which a goal cannot be reached.
///
/// One that is certainly a trap comes before one that might reach the goal from outside the bounds.
fn first_trap(found: &Findings, backwards: &Links, arrived: &[u32]) -> Option<(Fault, u32)> {
    let first_unmarked = |marked: &[bool]| marked.iter().position(|&is_marked| !is_marked);
    let mut may_arrive = vec![false; found.situations];
    // What the limit has left unexplored may lead anywhere, and the search fails in any case.
    let unexplored = found.finished as u32..found.situations as u32;
    backwards.spread(arrived.iter().copied().chain(unexplored), &mut may_arrive);
    let within_bounds = first_unmarked(&may_arrive)?;
    backwards.spread(found.at_bounds.iter().copied(), &mut may_arrive);
    Some(match first_unmarked(&may_arrive) {
        Some(trap) => (Fault::Unreachable, trap as u32),
        None => (Fault::UnreachableWithinBounds, within_bounds as u32),
    })
}

impl<S: StateMachine, E, C> Report<S, E, C> {
    /// Asserts that the search is complete, and has found no counterexample.
    ///
    /// # Panics
    ///
    /// With each counterexample as a list of moves and steps, or if the limit was reached.
    #[track_caller]
    pub fn assert_ok(&self)
    where
        E: Debug,
    {
        assert!(self.is_complete && self.counterexamples().next().is_none(), "{self}");
    }

    /// A shortest path to a situation that breaks the property with this name.
    ///
    /// The name `panic` gives one to a panic in user code. `None` proves the property only if the
    /// search [is complete](Self::is_complete).
    ///
    /// # Panics
    ///
    /// If no property has this name, so that a misspelt one does not pass.
    #[track_caller]
    pub fn counterexample(&self, name: &str) -> Option<&Path<S, E, C>> {
        let Some(verdict) = self.verdicts.iter().find(|verdict| verdict.name == name) else {
            let names: Vec<_> = self.verdicts.iter().map(|verdict| &verdict.name).collect();
            panic!("no property is named {name:?}; the names are {names:?}");
        };
        verdict.counterexample.as_ref().map(|(_, path)| path)
    }

    /// Whether every situation within the bounds was explored. It is false if the limit was reached.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// How many situations were found.
    pub fn situations(&self) -> usize {
        self.situations
    }

    /// The rows that no run fires: the machine's own, and then those of its regions.
    ///
    /// Regions of one type share their rows.
    pub fn unfired(&self) -> &[&'static Row] {
        &self.unfired
    }

    /// A few short paths that between them fire every row that is not [unfired](Self::unfired), to
    /// replay against the real system.
    ///
    /// A path leaves the bounds only in its last move, and only for a row that fires in no other way.
    pub fn paths(&self) -> &[Path<S, E, C>] {
        &self.paths
    }

    fn counterexamples(&self) -> impl Iterator<Item = (&str, &(Fault, Path<S, E, C>))> {
        self.verdicts.iter().filter_map(|it| Some((it.name.as_str(), it.counterexample.as_ref()?)))
    }
}

impl<S: StateMachine, E: Debug, C> Display for Report<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (machine, situations) = (S::__NAME, Count(self.situations, "situation"));
        if self.is_complete {
            let found = Count(self.counterexamples().count(), "counterexample");
            write!(f, "explored `{machine}` in {situations}, and found {found}")?;
        } else {
            write!(
                f,
                "exploring `{machine}` stopped at the limit of {situations}, so nothing is proved; \
                 bound what keeps growing with `within`, or raise `limit`"
            )?;
        }
        for (name, (fault, path)) in self.counterexamples() {
            f.write_str("\n\n")?;
            match fault {
                Fault::BrokenInvariant => write!(f, "{name:?} does not hold"),
                Fault::Unreachable => write!(f, "{name:?} cannot be reached"),
                Fault::UnreachableWithinBounds => {
                    write!(f, "{name:?} cannot be reached inside the bounds of `within`")
                }
                Fault::Panic => f.write_str("there is a panic"),
            }?;
            write!(f, " after {}:\n{path}", Count(path.len(), "move"))?;
        }
        Ok(())
    }
}

impl<S: StateMachine, E: Debug, C> Debug for Report<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths: Vec<_> = self.counterexamples().map(|(name, (_, path))| (name, path)).collect();
        f.debug_struct("Report")
            .field("situations", &self.situations)
            .field("is_complete", &self.is_complete)
            .field("counterexamples", &paths)
            .finish_non_exhaustive()
    }
}

/// `1 move` or `2 moves`.
struct Count(usize, &'static str);

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
