//! An event that a typestate did not take.

use crate::padding::pad;
use core::fmt;

/// An event that no row of the typestate `T` matched, handed back with the state.
///
/// If the method's rows can fail, `E` is a [`Failure`](crate::Failure) with the event or the error.
pub struct Refused<T, E> {
    pub(crate) state: T,
    pub(crate) refusal: &'static Refusal,
    pub(crate) event: E,
}

/// What a [`Refused`] says about itself. It is a constant of the method that gave it.
#[derive(Debug)]
pub struct Refusal {
    /// The name of the state that refused.
    pub state_name: &'static str,
    /// A row failed, so the "event" is a [`Failure::Failed`](crate::Failure::Failed).
    pub failed: bool,
}

impl<T, E> Refused<T, E> {
    /// Gives back the state, and the event or the failure.
    pub fn into_parts(self) -> (T, E) {
        (self.state, self.event)
    }
}

/// Names the state and leaves out its fields, so that `unwrap` works whatever they are.
impl<T, E: fmt::Debug> fmt::Debug for Refused<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Refused")
            .field("state", &format_args!("{}", self.refusal.state_name))
            .field("event", &self.event)
            .finish()
    }
}

impl<T, E: fmt::Debug> fmt::Display for Refused<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Refusal { state_name: state, failed }, event) = (self.refusal, &self.event);
        if *failed {
            return pad(f, format_args!("a row of the state `{state}` gave `{event:?}`"));
        }
        pad(f, format_args!("state `{state}` does not take the event `{event:?}`"))
    }
}

impl<T, E: fmt::Debug> core::error::Error for Refused<T, E> {}
