//! The suspended states. Each keeps the clocks of itself and its groups; the enum's run on.

use super::layout::Offset;
use super::store::{Cells, Memory, Store, impossible, poisoned};
use crate::{StateMachine, Tag};
use core::mem::swap;

/// Checks a size that is a constant, which the derive cannot judge.
pub const fn stack_size(places: usize) -> usize {
    assert!(places > 0 && places <= u16::MAX as usize, "a stack holds from 1 to 65535 states");
    places
}

/// The states are at the start of the array, from the bottom up.
#[inline]
pub(crate) fn depth<T>(stack: &[Option<T>]) -> usize {
    stack.partition_point(Option::is_some)
}

#[inline]
pub fn can_push<T>(stack: &[Option<T>]) -> bool {
    stack.last().is_some_and(Option::is_none)
}

#[inline]
pub fn can_pop<T>(stack: &[Option<T>]) -> bool {
    stack.first().is_some_and(Option::is_some)
}

/// The tag of the state that a `pop` would wake.
#[inline]
pub fn tag_beneath<S: StateMachine>(stack: &[Option<Memory<S>>]) -> Option<S::Tag> {
    stack[..depth(stack)].last()?.as_ref().map(|top| top.state.__tag())
}

impl<S: StateMachine> Store<S> {
    /// Suspends the active state, and makes `next` active with its clocks at zero.
    #[inline]
    pub fn push(&mut self, next: S) {
        let stack = self.stack.cells_mut();
        stack[depth(stack)] =
            Some(Memory { state: next, words: Cells::EMPTY, marks: Cells::EMPTY });
        self.swap_with_top();
    }

    /// Replaces the active state, or what a body has left of it, with the one suspended last.
    #[inline]
    pub fn pop(&mut self) {
        let Some(mut top) = self.take_top() else { impossible() };
        swap_clocks(&mut self.words, &mut self.marks, &mut top);
        self.state = Some(top.state);
    }

    /// Exchanges the active state with the one suspended last, if there is one. Unwinding does so
    /// to run that state's exit hooks.
    #[inline]
    pub fn swap_with_top(&mut self) -> bool {
        let stack = self.stack.cells_mut();
        let depth = depth(stack);
        let Some(Some(top)) = stack[..depth].last_mut() else { return false };
        let Some(active) = &mut self.state else { poisoned() };
        swap(active, &mut top.state);
        swap_clocks(&mut self.words, &mut self.marks, top);
        true
    }

    /// Whether the index of any suspended state passes a test.
    #[inline]
    pub fn has_suspended(&self, test: impl Fn(usize) -> bool) -> bool {
        self.stack.cells().iter().flatten().any(|it| test(it.state.__tag().index()))
    }

    /// Swaps back, and drops the state that was suspended.
    #[inline]
    pub fn discard_unwound(&mut self) {
        self.swap_with_top();
        self.take_top();
    }

    fn take_top(&mut self) -> Option<Memory<S>> {
        let stack = self.stack.cells_mut();
        stack[depth(stack).checked_sub(1)?].take()
    }
}

fn swap_clocks<S: StateMachine>(
    words: &mut S::__Words,
    marks: &mut S::__Marks,
    other: &mut Memory<S>,
) {
    let Offset { word, mark } =
        S::__LAYOUT.machine.map_or(Offset { word: 0, mark: 0 }, |it| it.end);
    words.cells_mut()[word..].swap_with_slice(&mut other.words.cells_mut()[word..]);
    marks.cells_mut()[mark..].swap_with_slice(&mut other.marks.cells_mut()[mark..]);
}
