//! The running machine.

use crate::rt::store::{Cells, Indexed, Mailbox, Store, poisoned};
use crate::rt::timers::duration;
use crate::{Handle, Rejected, Run, Start, StateMachine, Step};
use core::fmt;
use core::time::Duration;

/// A running machine: one state of the enum `S`, which changes only as its table says.
///
/// It is the size of `Option<S>` unless the table uses clocks, history or a queue.
///
/// # Panics
///
/// A panic in a guard, an exit hook or a body leaves the source state whole, and one in an enter
/// hook leaves the target. Only a body that has taken the state's fields leaves no state. The
/// machine is then *poisoned*: every call that needs the state panics, until [`force`](Self::force).
pub struct Machine<S: StateMachine> {
    pub(crate) store: Store<S>,
}

impl<S: StateMachine> Machine<S> {
    /// Enters the initial state, running its enter hooks and its groups'.
    #[inline]
    pub fn start<C: ?Sized>(ctx: &mut C) -> Self
    where
        S: Start + Run<C>,
    {
        Self::start_in(S::__initial(), ctx)
    }

    /// Enters any state, running its enter hooks and its groups'.
    #[inline]
    pub fn start_in<C: ?Sized>(state: S, ctx: &mut C) -> Self
    where
        S: Run<C>,
    {
        let mut machine = Self::resume(state);
        S::__enter(&mut machine.store, ctx);
        machine
    }

    /// Adopts a state and runs no hooks, as when loading it. Its clocks start at zero.
    #[inline]
    pub const fn resume(state: S) -> Self {
        Self { store: Store::new(state) }
    }

    /// Runs the first row that matches the event: the state's own, then its groups' from the
    /// inside out, then the enum's.
    ///
    /// # Errors
    ///
    /// Gives the event back if no row matches, or if it is deferred and the queue is full.
    #[inline]
    pub fn send<E, C: ?Sized>(&mut self, event: E, ctx: &mut C) -> Result<Step<S>, Rejected<S, E>>
    where
        S: Handle<E, C>,
    {
        S::__send(&mut self.store, event, ctx)
    }

    /// Advances the clocks by `dt`, then runs tick rows until one fires: the enum's, then the
    /// groups' from the outside in, then the state's.
    #[inline(always)]
    pub fn tick<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C) -> Step<S>
    where
        S: Run<C>,
    {
        S::__tick(&mut self.store, dt, ctx)
    }

    /// [`start_in`](Self::start_in), in place: no exit hooks run, and clocks, history and queue
    /// start empty. This also recovers a poisoned machine.
    #[inline]
    pub fn force<C: ?Sized>(&mut self, state: S, ctx: &mut C)
    where
        S: Run<C>,
    {
        *self = Self::resume(state);
        S::__enter(&mut self.store, ctx);
    }

    /// Runs the exit hooks, from the inside out, and gives back the state.
    #[inline]
    pub fn stop<C: ?Sized>(mut self, ctx: &mut C) -> S
    where
        S: Run<C>,
    {
        S::__exit(&mut self.store, ctx);
        self.into_state()
    }

    /// The active state.
    #[inline]
    #[track_caller]
    pub fn state(&self) -> &S {
        self.store.active()
    }

    /// Gives back the state, and runs no hooks.
    #[inline]
    #[track_caller]
    pub fn into_state(self) -> S {
        let Some(state) = self.store.state else { poisoned() };
        state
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
        self.store.state.as_ref().is_none_or(|state| state.__regions().poisoned)
    }

    /// Whether the last call stopped at its limit of 1,000 events, with more still queued here or
    /// in a region.
    #[inline]
    pub fn overran(&self) -> bool {
        self.store.queue.has_ready()
            || self.store.state.as_ref().is_some_and(|state| state.__regions().overran)
    }

    /// The time in the active state, if it keeps a clock.
    ///
    /// A state keeps one if it, or the enum, has a timer or a tick row that reads `elapsed`.
    #[track_caller]
    pub fn elapsed(&self) -> Option<Duration> {
        let word = S::__LAYOUT.states.get(self.tag().index())?.clock()?;
        Some(duration(self.store.words.cells()[word]))
    }

    /// The time until a timer next needs a tick, here or in a region, so that you can sleep.
    ///
    /// After a sleep, tick before sending. It is zero while a computed duration waits for its
    /// first tick, or while events that [`overran`](Self::overran) wait to run. An `after` that
    /// has opened and found its guard false no longer counts: like a `when`, it waits on the
    /// context and not on time.
    #[track_caller]
    pub fn next_deadline(&self) -> Option<Duration> {
        sooner(self.own_deadline(), self.state().__regions().next_deadline)
    }

    /// The same, leaving out the regions.
    #[track_caller]
    pub(crate) fn own_deadline(&self) -> Option<Duration> {
        if self.is_terminal() {
            return None;
        }
        let (words, marks) = (self.store.words.cells(), self.store.marks.cells());
        let blocks = S::__LAYOUT.blocks_of(self.tag().index());
        let own = blocks.filter_map(|block| block.next_deadline(words, marks)).min().map(duration);
        let backlog = self.store.queue.has_ready().then_some(Duration::ZERO);
        sooner(own, backlog)
    }
}

pub(crate) fn sooner(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}

impl<S: StateMachine + fmt::Debug> fmt::Debug for Machine<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(state) = &self.store.state else { return f.write_str("Machine(<poisoned>)") };
        let mut machine = f.debug_struct("Machine");
        machine.field("state", state);
        if let Some(elapsed) = self.elapsed() {
            machine.field("elapsed", &elapsed);
        }
        if size_of::<Self>() > size_of::<Option<S>>() {
            machine.finish_non_exhaustive()
        } else {
            machine.finish()
        }
    }
}

impl<S: StateMachine + Clone> Clone for Machine<S>
where
    S::__Queue: Clone,
{
    fn clone(&self) -> Self {
        let Store { state, words, marks, history, queue } = &self.store;
        let mut remembered = S::__History::EMPTY;
        remembered.cells_mut().clone_from_slice(history.cells());
        let (state, words, marks, queue) = (state.clone(), *words, *marks, queue.clone());
        Self { store: Store { state, words, marks, history: remembered, queue } }
    }
}

impl<S: StateMachine + PartialEq> PartialEq for Machine<S>
where
    S::__Queue: PartialEq,
{
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.store, &other.store);
        a.state == b.state
            && (a.words, a.marks) == (b.words, b.marks)
            && a.history.cells() == b.history.cells()
            && a.queue == b.queue
    }
}

impl<S: StateMachine + Eq> Eq for Machine<S> where S::__Queue: Eq {}
