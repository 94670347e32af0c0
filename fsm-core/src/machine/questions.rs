//! What a machine can be asked, with no change to it.

use super::Machine;
use crate::rt::errors::FirstError;
use crate::rt::event_names::distinct_events;
use crate::rt::store::{Cells, poisoned};
use crate::{Query, StateMachine, Tag};
use core::time::Duration;

impl<S: StateMachine> Machine<S> {
    /// The active state.
    #[inline]
    #[track_caller]
    pub fn state(&self) -> &S {
        self.store.active()
    }

    /// The active state, without its fields.
    #[inline]
    #[track_caller]
    pub fn tag(&self) -> S::Tag {
        self.state().__tag()
    }

    /// Whether the active state is `#[terminal]`.
    #[inline]
    #[track_caller]
    pub fn is_terminal(&self) -> bool {
        S::__is_terminal(self.tag())
    }

    /// Whether the active state is in this group, at any depth.
    #[inline]
    #[track_caller]
    pub fn is_in(&self, group: S::Group) -> bool {
        S::__LAYOUT.groups_of(self.tag().index()).any(|outer| outer == group.index())
    }

    /// Whether a panic has left this machine, or one of its regions, with no state.
    #[inline]
    pub fn is_poisoned(&self) -> bool {
        self.store.status().poisoned
    }

    /// Whether work is left that needs no time, here or in a region: queued events, or a `done` or
    /// `always` that is due. The next tick does it.
    ///
    /// A call leaves some when it stops at its limit of 1,000 steps, or finds no room to bubble an event.
    #[inline]
    pub fn overran(&self) -> bool {
        self.store.status().backlog
    }

    /// The time in the active state, if it keeps a clock.
    ///
    /// A state keeps one if it, or the enum, has a timer or a tick row that reads `elapsed`.
    /// With `#[fsm(clock)]` every state does.
    #[track_caller]
    pub fn elapsed(&self) -> Option<Duration> {
        self.store.elapsed()
    }

    /// The time until a timer next needs a tick, here or in a region, so that you can sleep.
    ///
    /// After a sleep, tick before sending. It is zero while a computed duration waits for its
    /// first tick, or while [`overran`](Self::overran) is true. An `after` that
    /// has opened and found its guard false no longer counts: like a `when`, it waits on the
    /// context and not on time.
    #[track_caller]
    pub fn next_deadline(&self) -> Option<Duration> {
        if self.store.state.is_none() {
            poisoned();
        }
        self.store.status().next_deadline()
    }

    /// Whether [`send`](Self::send) would take this event. It runs nothing but guards.
    ///
    /// The machine needs `#[fsm(query)]`, and so does each region that gets events.
    #[inline]
    pub fn can<E, C: ?Sized>(&self, event: E, ctx: &C) -> bool
    where
        S: Query<E, C>,
    {
        S::__can(&self.store, event, &mut FirstError::none(), ctx)
    }

    /// The names of the event variants that the active state's patterns name, with those of its
    /// regions and shared rows. Each comes once, in the order that `send` tries them.
    ///
    /// It runs no guard, so [`can`](Self::can) may still be false. `_` and literals add no name.
    #[track_caller]
    pub fn events(&self) -> impl Iterator<Item = &'static str> {
        if self.store.state.is_none() {
            poisoned();
        }
        distinct_events(self)
    }

    /// The states that `push` has suspended, from the bottom of the stack up.
    #[inline]
    pub fn suspended(&self) -> impl DoubleEndedIterator<Item = &S> {
        self.store.stack.cells().iter().flatten().map(|suspended| &suspended.state)
    }
}
