//! Keeps a region whose child lacks the derive down to one error: the one on its field.
//!
//! Generated code reaches each region through `Probe::<Child>::derived()`. For a state machine that is
//! the inherent function. For any other type it is the trait's, whose result has no known type. The
//! compiler says nothing about the uses of such a value in a function that already has an error.

use super::outbox::Outbox;
use super::store::impossible;
use crate::{Machine, Start, StateMachine, Table};
use core::marker::PhantomData;

pub struct Probe<S>(PhantomData<S>);

impl<S: StateMachine> Probe<S> {
    pub const TABLE: &'static Table = S::TABLE;

    #[inline(always)]
    pub fn derived() -> Derived {
        Derived
    }
}

pub trait NotDerived {
    const TABLE: &'static Table = panic!("a region's child is not a state machine");

    fn derived<Unknown>() -> Unknown {
        impossible()
    }
}

impl<S> NotDerived for Probe<S> {}

/// The same for the outbox of a child `S` that bubbles to the queue `Q`.
pub struct OutboxProbe<S, Q>(PhantomData<(S, Q)>);

impl<S: StateMachine, Q> OutboxProbe<S, Q>
where
    for<'a> &'a mut Q: Outbox<S::__Queue>,
{
    #[inline(always)]
    pub fn derived() -> Derived {
        Derived
    }
}

impl<S, Q> NotDerived for OutboxProbe<S, Q> {}

/// Gives the one error for a `context` of the wrong type.
#[inline(always)]
pub fn region_context<C: ?Sized>(context_of_the_child: &mut C) -> &mut C {
    context_of_the_child
}

pub struct Derived;

impl Derived {
    #[inline(always)]
    pub fn pass<T>(self, value: T) -> T {
        value
    }

    /// Gives the one error for a child that cannot bubble.
    #[inline(always)]
    pub fn assert_bubbles<S: StateMachine, O: Outbox<S::__Queue>>(self, _: O) {}

    /// A region in its initial state, not yet entered.
    #[inline]
    pub fn fresh<S: Start>(self) -> Machine<S> {
        Machine::resume(S::__initial())
    }
}
