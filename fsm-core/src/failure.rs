//! What the `try_` calls give when a row or a hook fails.

use crate::asynchronous::AsyncChild;
use crate::{Machine, Rejected, Step, TryQuery, TryRun};
use core::error::Error;
use core::fmt::{self, Debug, Display};

/// The type in the `#[fsm(error = ..)]` of `S`, when it runs with the context `C`.
///
/// It is [`Infallible`](core::convert::Infallible) for a machine without that option.
pub type ErrorOf<S, C> = <S as TryRun<C>>::__Error;

/// [`ErrorOf`], where generic code knows `S` by [`TryRunAsync`](crate::prelude::TryRunAsync).
pub type AsyncErrorOf<S, C> = <Machine<S> as AsyncChild<S, C>>::__Error;

/// [`ErrorOf`], where generic code knows `S` by [`TryQuery`].
pub type QueryErrorOf<S, E, C> = <S as TryQuery<E, C>>::__QueryError;

pub(crate) type TrySent<S, E, Error> = Result<Step<S>, Failure<Rejected<S, E>, Error>>;

/// Why an event did not go through.
///
/// ```
/// use core::num::ParseIntError;
/// use fsm_core::{Failure, Machine, StateMachine};
///
/// #[derive(StateMachine)]
/// #[fsm(event = &str, error = ParseIntError)]
/// enum Prompt {
///     #[initial]
///     #[on(text => try { let age = text.parse()?; Answered { age } })]
///     Asking,
///     #[terminal]
///     Answered { age: u8 },
/// }
///
/// let mut prompt = Machine::resume(Prompt::Asking);
/// assert!(matches!(prompt.try_send("ten", &mut ()), Err(Failure::Failed(_))));
/// assert!(prompt.try_send("10", &mut ()).is_ok());
/// assert!(matches!(prompt.try_send("11", &mut ()), Err(Failure::Rejected(_))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Failure<R, E> {
    /// No row took the event.
    Rejected(R),
    /// A `?` in a row or a hook gave this error.
    Failed(E),
}

impl<R: Display, E: Display> Display for Failure<R, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(rejected) => Display::fmt(rejected, f),
            Self::Failed(error) => Display::fmt(error, f),
        }
    }
}

/// `E` need not be an `Error` itself, so that it may be a `Box<dyn Error>`.
impl<R: Debug + Display, E: Debug + Display> Error for Failure<R, E> {}

/// A machine that has started, or the state of one that has stopped, although a hook failed.
///
/// Every other hook has run.
pub struct Unfinished<T, E> {
    pub(crate) value: T,
    pub(crate) error: E,
}

impl<T, E> Unfinished<T, E> {
    /// Gives the machine or the state, and the first error.
    pub fn into_parts(self) -> (T, E) {
        (self.value, self.error)
    }

    /// Gives the first error, and drops the machine or the state.
    pub fn into_error(self) -> E {
        self.error
    }
}

/// Leaves out the machine, so that `unwrap` works whatever that holds.
impl<T, E: Debug> Debug for Unfinished<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unfinished").field("error", &self.error).finish_non_exhaustive()
    }
}

impl<T, E: Display> Display for Unfinished<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl<T, E: Debug + Display> Error for Unfinished<T, E> {}
