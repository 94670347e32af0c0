//! Rejects code that stays although its value is a state, which its author surely meant to enter.
//!
//! Method lookup tries a value, then `&`, then `&mut`, and so picks the first impl here that fits.
//! `()` comes first because it is what the open type of a diverging block should settle on.

use crate::StateMachine;
use core::marker::PhantomData;

/// A type that names a state of `S`: the enum, its tag, or a choice.
pub trait NamesState<S> {}

impl<S: StateMachine> NamesState<S> for S {}

pub struct Discarded<S, T>(PhantomData<fn(S, T)>);

#[inline]
pub fn discard<S, T>(_: &T) -> Discarded<S, T> {
    Discarded(PhantomData)
}

pub trait DiscardsNothing: Sized {
    #[inline]
    fn __verdict(self) {}
}

impl<S> DiscardsNothing for Discarded<S, ()> {}

pub struct AState;

pub trait DiscardsState {
    fn __verdict(&self) -> AState {
        AState
    }
}

impl<S, T: NamesState<S>> DiscardsState for Discarded<S, T> {}

pub trait DiscardsOther {
    #[inline]
    fn __verdict(&mut self) {}
}

impl<S, T> DiscardsOther for Discarded<S, T> {}

#[diagnostic::on_unimplemented(
    message = "this code gives a state, but its row stays and would throw that away",
    label = "to go there, end with a bare target, or write a choice: `expression -> enum Name {{ A, B }}`",
    note = "to stay, put the code in a block that ends with `;`"
)]
pub trait Harmless {}

#[diagnostic::do_not_recommend]
impl Harmless for () {}

#[inline]
pub fn stays(_: impl Harmless) {}
