//! What a `Machine` holds. A part that its table does not use is `()`.

use super::layout::{ClockOf, Depth, Offset};
use super::timers::{Clocks, Mark, advance, duration, nanos};
use crate::queue::Origin;
use crate::{Machine, StateMachine, Tag};
use core::convert::Infallible;
use core::time::Duration;

/// The parts are fields of one struct, so that the marks fit in the padding beside the state.
pub struct Store<S: StateMachine> {
    /// `None` only while a body owns the fields, or after it has panicked.
    pub state: Option<S>,
    /// Clocks and timers, placed by the layout. Those of inactive owners are zero.
    pub words: S::__Words,
    pub marks: S::__Marks,
    pub history: S::__History,
    pub queue: S::__Queue,
    /// The suspended states, from the bottom up, and then free places.
    pub stack: S::__Stack,
}

/// A group as it was last left, or a suspended state. Only the clocks that will come back are kept,
/// and the rest are zero.
#[derive(Clone, PartialEq)]
pub struct Memory<S: StateMachine> {
    pub state: S,
    pub words: S::__Words,
    pub marks: S::__Marks,
}

/// An array, or `()` in place of an empty one, which would still force its alignment.
pub trait Cells<T> {
    const LEN: usize;
    const EMPTY: Self;
    fn cells(&self) -> &[T];
    fn cells_mut(&mut self) -> &mut [T];
}

/// What a cell holds before it is used.
pub trait Blank {
    const BLANK: Self;
}

impl Blank for u64 {
    const BLANK: Self = 0;
}

impl Blank for Mark {
    const BLANK: Self = Self::Waiting;
}

impl<T> Blank for Option<T> {
    const BLANK: Self = None;
}

impl<T: Blank, const N: usize> Cells<T> for [T; N] {
    const LEN: usize = N;
    const EMPTY: Self = [T::BLANK; N];

    #[inline]
    fn cells(&self) -> &[T] {
        self
    }

    #[inline]
    fn cells_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T> Cells<T> for () {
    const LEN: usize = 0;
    const EMPTY: Self = ();

    #[inline]
    fn cells(&self) -> &[T] {
        &[]
    }

    #[inline]
    fn cells_mut(&mut self) -> &mut [T] {
        &mut []
    }
}

/// A queue, or `()` for none.
pub trait Mailbox {
    type Event;
    const EMPTY: Self;
    fn has_ready(&self) -> bool;
    /// Lets the deferred events run again.
    fn release(&mut self);
    /// Takes the next event that is ready to run.
    fn pop(&mut self) -> Option<(Self::Event, Origin)>;
    /// Undoes the last `pop`.
    fn put_back(&mut self, event: Self::Event, origin: Origin);
}

impl Mailbox for () {
    type Event = ();
    const EMPTY: Self = ();

    #[inline]
    fn has_ready(&self) -> bool {
        false
    }

    fn release(&mut self) {}

    fn pop(&mut self) -> Option<((), Origin)> {
        None
    }

    fn put_back(&mut self, (): (), _: Origin) {}
}

/// A tag or a group, which knows its position in the table.
pub trait Indexed: Copy + Send + Sync + Unpin + 'static {
    #[doc(hidden)]
    const __ALL: &'static [Self];
    #[doc(hidden)]
    const __NAMES: &'static [&'static str];
    #[doc(hidden)]
    fn __index(self) -> usize;
}

impl Indexed for Infallible {
    const __ALL: &'static [Self] = &[];
    const __NAMES: &'static [&'static str] = &[];

    fn __index(self) -> usize {
        match self {}
    }
}

/// `Clone`, under a name that can explain why it is needed.
#[diagnostic::on_unimplemented(
    message = "history must clone this field, but `{Self}` is not `Clone`",
    label = "a `history` or `deep_history` target can bring this state back",
    note = "make `{Self}` `Clone`, keep it in the context, or take the state out of the group"
)]
pub trait Remembered {
    fn copy(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Clone> Remembered for T {
    #[inline]
    fn copy(&self) -> Self {
        self.clone()
    }
}

/// Something to do to each region of a state, whatever its type.
pub trait RegionVisitor: Copy {
    fn visit<S: StateMachine>(self, region: &mut Machine<S>);
}

/// Adds this many nanoseconds to a region's clocks.
#[derive(Clone, Copy)]
struct PassTime(u64);

impl RegionVisitor for PassTime {
    #[inline]
    fn visit<S: StateMachine>(self, region: &mut Machine<S>) {
        region.store.pass_time(self.0);
    }
}

impl<S: StateMachine> Store<S> {
    #[inline]
    pub(crate) const fn new(state: S) -> Self {
        Self {
            state: Some(state),
            words: S::__Words::EMPTY,
            marks: S::__Marks::EMPTY,
            history: S::__History::EMPTY,
            queue: S::__Queue::EMPTY,
            stack: S::__Stack::EMPTY,
        }
    }

    #[inline]
    pub fn of(machine: &mut Machine<S>) -> &mut Self {
        &mut machine.store
    }

    #[inline]
    #[track_caller]
    pub fn active(&self) -> &S {
        let Some(state) = &self.state else { poisoned() };
        state
    }

    #[inline]
    pub fn tag(&self) -> S::Tag {
        self.active().__tag()
    }

    /// For a machine that cannot be poisoned.
    #[inline]
    pub fn tag_or(&self, stand_in: S::Tag) -> S::Tag {
        self.state.as_ref().map_or(stand_in, S::__tag)
    }

    #[inline]
    pub fn index(&self) -> usize {
        self.tag().index()
    }

    /// Zeroes the clocks and timers of every owner inside the group that ends at this offset.
    #[inline]
    pub fn clear_clocks(&mut self, word: usize, mark: usize) {
        self.words.cells_mut()[word..].fill(0);
        self.marks.cells_mut()[mark..].fill(Mark::Waiting);
    }

    /// The time in the active state, if it keeps a clock.
    #[inline]
    #[track_caller]
    pub fn elapsed(&self) -> Option<Duration> {
        let state = self.active().__tag().index();
        Some(read_clock::<S>(self.words.cells()[state_clock::<S>(state)?], ClockOf::State(state)))
    }

    /// Advances the clocks of the active state and of all that is around it, and runs no row.
    #[inline]
    pub(crate) fn advance_own_clocks(&mut self, nanos: u64) {
        let Some(tag) = self.state.as_ref().map(S::__tag) else { return };
        // Nothing reads a clock in a terminal state, unless every state keeps one.
        if !S::__is_terminal(tag) || state_clock::<S>(tag.index()).is_some() {
            self.carry(0, nanos);
        }
    }

    /// Advances every active clock, in regions too, and runs no row.
    #[inline]
    pub(crate) fn pass_time(&mut self, nanos: u64) {
        self.advance_own_clocks(nanos);
        if let Some(state) = &mut self.state {
            state.__visit_regions(PassTime(nanos));
        }
    }

    /// Begins a tick, so that no row can keep a region from getting the tick's time.
    #[inline]
    pub fn advance_regions(&mut self, clocks: Clocks, dt: Duration) {
        if let (Clocks::Behind, Some(state)) = (clocks, &mut self.state) {
            state.__visit_regions(PassTime(nanos(dt)));
        }
    }

    /// Lets the `done` rows fire again, now that the regions have finished anew.
    #[inline]
    pub fn rearm_done(&mut self) {
        if let Some(state) = &self.state {
            rearm_done::<S>(state.__tag().index(), &mut self.marks);
        }
    }

    /// For a machine that only `edit` can poison. Its release build spends nothing on that test.
    #[inline(always)]
    pub fn check_poison_in_debug_builds(&self) {
        if cfg!(debug_assertions) && self.state.is_none() {
            poisoned();
        }
    }

    /// Adds an overshoot to the clocks of the active owners from this word on.
    #[inline]
    pub fn carry(&mut self, first_word: usize, overshoot: u64) {
        for block in S::__LAYOUT.blocks_of(self.index()) {
            if let Some(word) = block.clock().filter(|&word| word >= first_word) {
                advance(&mut self.words.cells_mut()[word], overshoot);
            }
        }
    }

    /// Pairs a copy of the active state with its clocks, as `group` is being left.
    pub fn memory(&self, group: usize, depth: Depth, copy: Option<S>) -> Option<Memory<S>> {
        let mut memory =
            Memory { state: copy?, words: S::__Words::EMPTY, marks: S::__Marks::EMPTY };
        self.record_clocks(&mut memory, group, depth, self.index());
        Some(memory)
    }

    /// Records the clocks again, since a transition's body may have restarted or cancelled a timer.
    pub fn refresh_memory(
        &self,
        group: usize,
        depth: Depth,
        memory: Option<Memory<S>>,
    ) -> Option<Memory<S>> {
        let mut memory = memory?;
        let state = memory.state.__tag().index();
        self.record_clocks(&mut memory, group, depth, state);
        Some(memory)
    }

    #[inline]
    fn record_clocks(&self, memory: &mut Memory<S>, group: usize, depth: Depth, state: usize) {
        let start = S::__LAYOUT.groups[group].start;
        let end = S::__LAYOUT.restored_end(group, depth, state);
        copy_clocks::<S>(
            (&self.words, &self.marks),
            (&mut memory.words, &mut memory.marks),
            start,
            end,
        );
        // The named timer whose row is leaving the group is still due on return.
        memory.marks.cells_mut().iter_mut().for_each(|mark| mark.finish(Mark::Waiting));
        rearm_done::<S>(state, &mut memory.marks);
    }

    /// Brings back the clocks that `group` was left with, apart from those before `start`, whose
    /// owners have stayed active.
    pub fn recall_clocks(&mut self, slot: usize, group: usize, depth: Depth, start: Offset) {
        let Some(memory) = &self.history.cells()[slot] else { return };
        let end = S::__LAYOUT.restored_end(group, depth, memory.state.__tag().index());
        copy_clocks::<S>(
            (&memory.words, &memory.marks),
            (&mut self.words, &mut self.marks),
            start,
            end,
        );
    }
}

#[inline]
pub fn remembered_state<S: StateMachine>(slot: &Option<Memory<S>>) -> Option<&S> {
    slot.as_ref().map(|memory| &memory.state)
}

/// The word that holds the time in a state, if it keeps a clock.
#[inline]
fn state_clock<S: StateMachine>(state: usize) -> Option<usize> {
    S::__LAYOUT.states.get(state)?.clock()
}

/// Gives user code the reading of a clock. The explorer needs to know which clocks are read.
#[inline(always)]
pub fn read_clock<S: StateMachine>(nanos: u64, _owner: ClockOf) -> Duration {
    #[cfg(feature = "explore")]
    crate::explore::watch::clock_was_read::<S>(_owner);
    duration(nanos)
}

#[inline]
fn rearm_done<S: StateMachine>(state: usize, marks: &mut S::__Marks) {
    if const { S::__LAYOUT.has_done_marks() } {
        S::__LAYOUT.done_marks(state).for_each(|mark| marks.cells_mut()[mark] = Mark::Waiting);
    }
}

fn copy_clocks<S: StateMachine>(
    from: (&S::__Words, &S::__Marks),
    to: (&mut S::__Words, &mut S::__Marks),
    start: Offset,
    end: Offset,
) {
    let (words, marks) = (start.word..end.word, start.mark..end.mark);
    to.0.cells_mut()[words.clone()].copy_from_slice(&from.0.cells()[words]);
    to.1.cells_mut()[marks.clone()].copy_from_slice(&from.1.cells()[marks]);
}

#[cold]
#[track_caller]
pub fn poisoned() -> ! {
    panic!(
        "state machine is poisoned: a body panicked after taking the state, or `edit` did; `force` recovers it"
    )
}

/// Ends a branch that the table rules out.
#[cold]
pub fn impossible() -> ! {
    panic!("state machine is in a state that its table rules out")
}

/// Stands in for a target that is in error. Unlike `!`, it leaves the code after it reachable.
pub fn unknown<S>() -> S {
    impossible()
}
