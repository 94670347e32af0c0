//! A run from the first situation, with what happened in each move.

use super::coverage::is_table_of;
use super::model::{Model, Outcome, SituationOf};
use super::moves::{Move, MoveId, Moves};
use super::watch::{Firing, Watcher};
use crate::{ErrorOf, Machine, StateMachine, TryRun};
use std::fmt::{self, Debug, Display};
use std::string::{String, ToString};
use std::sync::Arc;
use std::time::Duration;
use std::vec;
use std::vec::Vec;

/// Some moves from the first situation, and the steps that the machine made in them.
///
/// It prints as a numbered list.
pub struct Path<S: StateMachine, E, C> {
    moves: Arc<Moves<E>>,
    pub(super) made: Vec<MadeMove>,
    /// The first situation, and then the one after each move.
    pub(super) situations: Vec<SituationOf<S, C>>,
    /// The text of the panic that ends it.
    pub(super) panic: Option<String>,
}

pub(super) struct MadeMove {
    id: MoveId,
    pub(super) time: Duration,
    pub(super) firings: Vec<Firing>,
    pub(super) outcome: Outcome,
}

/// A path whose list of moves is still the model's. The paths of a report then share that list.
pub(super) struct Replay<S: StateMachine, C> {
    made: Vec<MadeMove>,
    situations: Vec<SituationOf<S, C>>,
    panic: Option<String>,
}

impl<S: TryRun<C>, C: Clone> Replay<S, C>
where
    Machine<S>: Clone,
    ErrorOf<S, C>: Debug,
{
    /// Makes the moves again, to see their steps. `panic` is one that the search met at their end.
    #[track_caller]
    pub(super) fn of<E>(
        model: &Model<S, E, C>,
        route: &[MoveId],
        panic: Option<&dyn Display>,
        watcher: &mut Watcher,
    ) -> Self {
        let (mut situations, mut made) = (vec![model.start.clone()], Vec::new());
        for (position, &id) in route.iter().enumerate() {
            let may_panic = panic.is_some() && position + 1 == route.len();
            let mut next = situations[position].clone();
            let outcome = match model.make(id, &mut next, watcher) {
                Err(_) if may_panic => {
                    next.clone_from(&situations[position]);
                    Outcome::Panicked
                }
                Ok(Outcome::Unavailable) | Err(_) => does_not_repeat::<S>(),
                Ok(outcome) => outcome,
            };
            situations.push(next);
            let (time, firings) = (watcher.length(), watcher.firings().to_vec());
            made.push(MadeMove { id, time, firings, outcome });
        }
        Self { made, situations, panic: panic.map(ToString::to_string) }
    }

    pub(super) fn end(&self) -> &SituationOf<S, C> {
        &self.situations[self.made.len()]
    }

    pub(super) fn into_path<E>(self, moves: &Arc<Moves<E>>) -> Path<S, E, C> {
        let Self { made, situations, panic } = self;
        Path { moves: Arc::clone(moves), made, situations, panic }
    }
}

#[track_caller]
pub(super) fn does_not_repeat<S: StateMachine>() -> ! {
    panic!(
        "the same moves of `{}` gave another result when they were made again; its code must depend \
         only on the machine and the context, and their clones must share nothing that changes",
        S::__NAME
    )
}

impl<S: StateMachine, E, C> Path<S, E, C> {
    /// The number of moves.
    pub fn len(&self) -> usize {
        self.made.len()
    }

    /// Whether it has no moves, as when the first situation breaks an invariant.
    pub fn is_empty(&self) -> bool {
        self.made.is_empty()
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move<'_, E>> {
        self.made.iter().map(|made| self.moves.describe(made.id, made.time))
    }

    /// The machine after the last move, or before it if that move panicked.
    pub fn machine(&self) -> &Machine<S> {
        &self.situations[self.len()].machine
    }

    /// The context that goes with [`machine`](Self::machine).
    pub fn context(&self) -> &C {
        &self.situations[self.len()].context
    }
}

/// A line for each move, and beneath it one for each row that fired. The row of a region begins with
/// the name of its enum.
impl<S: StateMachine, E: Debug, C> Display for Path<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.len().to_string().len();
        let indent = " ".repeat(width + 4);
        if self.is_empty() {
            f.write_str("(no moves)")?;
        }
        for (position, (made, described)) in self.made.iter().zip(self.moves()).enumerate() {
            let line_break = if position == 0 { "" } else { "\n" };
            write!(f, "{line_break}{:width$}. {described}", position + 1)?;
            for firing in &made.firings {
                if is_table_of(S::TABLE, firing.machine.name, firing.machine.rows) {
                    write!(f, "\n{indent}{firing}")?;
                } else {
                    write!(f, "\n{indent}{}: {firing}", firing.machine.name)?;
                }
            }
            match &made.outcome {
                Outcome::Rejected(reason) => write!(f, "\n{indent}rejected: {reason}")?,
                Outcome::Failed(error) => write!(f, "\n{indent}failed: {error}")?,
                Outcome::Made | Outcome::Unavailable | Outcome::Panicked => {}
            }
        }
        let mut panic = self.panic.iter().flat_map(|text| text.lines());
        panic.try_for_each(|line| write!(f, "\n{indent}{line}"))
    }
}

impl<S: StateMachine, E: Debug, C> Debug for Path<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.moves()).finish()
    }
}
