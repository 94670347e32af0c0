//! The running machine.

use crate::rt::advance::Advance;
use crate::rt::outbox::Discard;
use crate::rt::store::{Cells, Indexed, Store, poisoned};
use crate::rt::timers::{Clocks, nanos};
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
        S::__enter(&mut machine.store, Discard, ctx);
        machine
    }

    /// Adopts a state and runs no hooks, as when loading it. Its clocks start at zero.
    #[inline]
    pub const fn resume(state: S) -> Self {
        Self { store: Store::new(state) }
    }

    /// [`resume`](Self::resume), for a state that has already been active for `elapsed`, as when a
    /// database holds the state and a time stamp.
    ///
    /// The clocks of its groups read the same. An `after` that is overdue fires in the next tick.
    /// A region keeps the clocks that it comes with, so build it with this call too.
    #[inline]
    pub fn resume_after(state: S, elapsed: Duration) -> Self {
        let mut machine = Self::resume(state);
        machine.store.advance_own_clocks(nanos(elapsed));
        machine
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
        S::__send(&mut self.store, event, Discard, ctx)
    }

    /// Advances the clocks by `dt`, then runs tick rows until one fires: the enum's, then the
    /// groups' from the outside in, then the state's.
    ///
    /// It does not catch up on several deadlines within `dt`. [`advance`](Self::advance) does.
    #[inline(always)]
    pub fn tick<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C) -> Step<S>
    where
        S: Run<C>,
    {
        S::__tick(&mut self.store, dt, Clocks::Behind, Discard, ctx)
    }

    /// Lets `dt` pass exactly: it ticks up to each deadline in turn, and then ticks what is left.
    /// So no period of an `every` is dropped, and no chain of timers drifts.
    ///
    /// With no timer due it is one [`tick`](Self::tick). It never spins: if a deadline stays at zero
    /// and nothing moves, the rest passes in one tick. So it does after 1,000 transitions with no
    /// time between them, and the step's [`overran`](Step::overran) is then true.
    #[inline]
    pub fn advance<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C) -> Step<S>
    where
        S: Run<C>,
    {
        let mut advance = Advance::new(self, dt);
        loop {
            let step = self.tick(advance.slice(), ctx);
            if let Some(whole) = advance.record(self, step) {
                return whole;
            }
        }
    }

    /// [`start_in`](Self::start_in), in place: no exit hooks run, and clocks, history and queue
    /// start empty. This also recovers a poisoned machine.
    #[inline]
    pub fn force<C: ?Sized>(&mut self, state: S, ctx: &mut C)
    where
        S: Run<C>,
    {
        *self = Self::resume(state);
        S::__enter(&mut self.store, Discard, ctx);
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
