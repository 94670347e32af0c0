//! What is being explored, and how one move is made on the real machine.

use super::deadlines::first_deadline_ahead;
use super::moves::{MoveId, Moves};
use super::watch::{Panic, Watcher, time_passes, wait_begins};
use crate::rt::advance::Advance;
use crate::rt::errors::FirstError;
use crate::rt::outbox::Discard;
use crate::rt::timers::Clocks;
use crate::{ErrorOf, Failure, Machine, Reason, StateMachine, TryHandle, TryRun};
use std::boxed::Box;
use std::fmt::Debug;
use std::format;
use std::mem::replace;
use std::string::String;
use std::time::Duration;
use std::vec::Vec;

/// The name of the counterexample that ends in a panic.
pub(super) const PANIC: &str = "panic";

/// A machine and its context. The machine is a type parameter so that the derives bound it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Situation<M, C> {
    pub(super) machine: M,
    pub(super) context: C,
}

pub(super) type SituationOf<S, C> = Situation<Machine<S>, C>;
type Condition<S, C> = Box<dyn Fn(&Machine<S>, &C) -> bool>;
type SendEach<S, E, C> = fn(&SituationOf<S, C>, &[E], &mut Vec<(MoveId, SituationOf<S, C>)>);
type Change<C> = Box<dyn Fn(&mut C)>;

pub(super) struct Property<S: StateMachine, C> {
    pub(super) name: String,
    pub(super) holds: Condition<S, C>,
}

pub(super) struct Model<S: StateMachine, E, C> {
    pub(super) start: SituationOf<S, C>,
    pub(super) moves: Moves<E>,
    /// A pointer, so that only a machine that is given events needs to take any.
    pub(super) send: fn(&mut SituationOf<S, C>, &E) -> Outcome,
    /// A second pointer, so that the machine's code is inlined into the loop over the events.
    pub(super) send_each: SendEach<S, E, C>,
    /// What each of the changes in `moves` does.
    pub(super) changes: Vec<Change<C>>,
    pub(super) invariants: Vec<Property<S, C>>,
    /// The conditions of `can_always_reach`.
    pub(super) goals: Vec<Property<S, C>>,
    pub(super) bounds: Vec<Condition<S, C>>,
    pub(super) limit: usize,
}

/// How a move ended.
pub(super) enum Outcome {
    Made,
    Rejected(Reason),
    /// It holds the error's `Debug` text.
    Failed(String),
    /// There was no deadline to wait for. The situation is unchanged, and no row has really fired.
    Unavailable,
    /// Only a path's last move ends so. `make` gives the panic itself.
    Panicked,
}

impl Outcome {
    fn of<T>(result: Result<T, impl Debug>) -> Self {
        result.map_or_else(|error| Self::Failed(format!("{error:?}")), |_| Self::Made)
    }
}

impl<S: StateMachine, E, C> Model<S, E, C> {
    pub(super) fn with_events<F: Clone>(self, events: Vec<F>) -> Model<S, F, C>
    where
        S: TryHandle<F, C>,
        SituationOf<S, C>: Clone + Eq,
        ErrorOf<S, C>: Debug,
    {
        let Self { start, moves, changes, invariants, goals, bounds, limit, .. } = self;
        let moves = Moves { events, changes: moves.changes, waits: moves.waits };
        let (send, send_each) = (send::<S, F, C>, send_each::<S, F, C>);
        Model { start, moves, send, send_each, changes, invariants, goals, bounds, limit }
    }

    pub(super) fn is_within_bounds(&self, situation: &SituationOf<S, C>) -> bool {
        self.bounds.iter().all(|holds| holds(&situation.machine, &situation.context))
    }
}

impl<S: TryRun<C>, E, C: Clone> Model<S, E, C>
where
    Machine<S>: Clone,
    ErrorOf<S, C>: Debug,
{
    /// Makes a move in place. The watcher then holds the rows that it fired.
    #[inline(always)]
    pub(super) fn make(
        &self,
        id: MoveId,
        situation: &mut SituationOf<S, C>,
        watcher: &mut Watcher,
    ) -> Result<Outcome, Box<Panic>> {
        match id {
            MoveId::Send(event) => {
                watcher.watch(|| (self.send)(situation, &self.moves.events[event as usize]))
            }
            MoveId::Change(change) => watcher.watch(|| {
                self.changes[change as usize](&mut situation.context);
                tick(situation)
            }),
            MoveId::Tick => watcher.watch(|| tick(situation)),
            MoveId::UntilDeadline => match time_to_wait(situation, watcher)? {
                Some(time) => watcher.watch(|| wait(situation, time)),
                None => Ok(Outcome::Unavailable),
            },
            MoveId::Wait(position) => {
                watcher.watch(|| wait(situation, self.moves.waits[position as usize]))
            }
        }
    }
}

/// The time until the next deadline, or `None` if there is none or ticks will do what is due now.
///
/// A timer can stay due, as when a `when` that stays hides it. Real time does not stop for that, so
/// the wait is then for the deadline behind it.
fn time_to_wait<S: TryRun<C>, C: Clone>(
    situation: &SituationOf<S, C>,
    watcher: &mut Watcher,
) -> Result<Option<Duration>, Box<Panic>>
where
    Machine<S>: Clone,
    ErrorOf<S, C>: Debug,
{
    watcher.watch(|| {
        let is_due = |machine: &Machine<S>| machine.next_deadline() == Some(Duration::ZERO);
        if !is_due(&situation.machine) {
            return situation.machine.next_deadline();
        }
        let mut trial = situation.clone();
        wait(&mut trial, Duration::ZERO);
        first_deadline_ahead(&mut trial.machine).filter(|_| is_due(&trial.machine))
    })
}

/// Sends each event to a copy of `situation`, and lists the copies that have changed.
///
/// Most events change nothing, and those need no fresh copy. Even a rejected one must be compared,
/// since a guard may change the context.
fn send_each<S: TryHandle<E, C>, E: Clone, C>(
    situation: &SituationOf<S, C>,
    events: &[E],
    changed: &mut Vec<(MoveId, SituationOf<S, C>)>,
) where
    SituationOf<S, C>: Clone + Eq,
{
    let mut next = situation.clone();
    for (position, event) in events.iter().enumerate() {
        let _ = next.machine.try_send(event.clone(), &mut next.context);
        if next != *situation {
            changed.push((MoveId::Send(position as u32), replace(&mut next, situation.clone())));
        }
    }
}

fn send<S: TryHandle<E, C>, E: Clone, C>(situation: &mut SituationOf<S, C>, event: &E) -> Outcome
where
    ErrorOf<S, C>: Debug,
{
    match situation.machine.try_send(event.clone(), &mut situation.context) {
        Ok(_) => Outcome::Made,
        Err(Failure::Rejected(rejected)) => Outcome::Rejected(rejected.reason()),
        Err(Failure::Failed(error)) => Outcome::of(Err::<(), _>(error)),
    }
}

fn tick<S: TryRun<C>, C>(situation: &mut SituationOf<S, C>) -> Outcome
where
    ErrorOf<S, C>: Debug,
{
    Outcome::of(situation.machine.try_tick(Duration::ZERO, &mut situation.context))
}

/// Does what `try_advance` does, and tells the watcher when each of its ticks falls.
fn wait<S: TryRun<C>, C>(situation: &mut SituationOf<S, C>, time: Duration) -> Outcome
where
    ErrorOf<S, C>: Debug,
{
    wait_begins(time);
    let Situation { machine, context } = situation;
    let (mut advance, mut errors) = (Advance::new(machine, time), FirstError::none());
    loop {
        let dt = advance.slice();
        time_passes(dt);
        let step = S::__tick(&mut machine.store, dt, Clocks::Behind, Discard, &mut errors, context);
        if advance.record(machine, step, errors.is_set()).is_some() {
            return Outcome::of(errors.or_error(()));
        }
    }
}
