//! Gives a compile error when the code of a row that stays evaluates to a state. Its author most
//! likely meant to go to that state.
//!
//! The check uses autoref specialisation. Method lookup tries `self`, then `&self`, then `&mut self`,
//! and so picks the first of the three `Classify` traits that fits the value's type. `()` is tried
//! first, so that a block that diverges, and so has no type yet, is inferred to be `()`.

use crate::StateMachine;
use core::marker::PhantomData;

/// A type that names a state of `S`: the enum, its tag, or a choice.
pub trait NamesState<S> {}

impl<S: StateMachine> NamesState<S> for S {}

/// Stands for a value of type `T` that a row of `S` does not use.
pub struct UnusedValue<S, T>(PhantomData<fn(S, T)>);

#[inline]
pub fn unused_value<S, T>(_: &T) -> UnusedValue<S, T> {
    UnusedValue(PhantomData)
}

pub trait ClassifyUnit: Sized {
    #[inline]
    fn __classify(self) {}
}

impl<S> ClassifyUnit for UnusedValue<S, ()> {}

/// The result of classifying a state. Every other value gives `()`.
pub struct UnusedState;

pub trait ClassifyState {
    fn __classify(&self) -> UnusedState {
        UnusedState
    }
}

impl<S, T: NamesState<S>> ClassifyState for UnusedValue<S, T> {}

pub trait ClassifyOther {
    #[inline]
    fn __classify(&mut self) {}
}

impl<S, T> ClassifyOther for UnusedValue<S, T> {}

#[diagnostic::on_unimplemented(
    message = "this code gives a state, but its row stays and would throw that away",
    label = "to go there, end with a bare target, or write a choice: `expression -> enum Name {{ A, B }}`",
    note = "to stay, put the code in a block that ends with `;`"
)]
pub trait NotAState {}

#[diagnostic::do_not_recommend]
impl NotAState for () {}

#[inline]
pub fn assert_not_a_state(_: impl NotAState) {}
