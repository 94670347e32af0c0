//! An event that a typestate did not take.

use crate::padding::pad;
use core::fmt;

/// An event that no row of the typestate `T` matched, handed back with the state.
pub struct Refused<T, E> {
    pub(crate) state: T,
    pub(crate) state_name: &'static str,
    pub(crate) event: E,
}

impl<T, E> Refused<T, E> {
    /// Gives back the state and the event.
    pub fn into_parts(self) -> (T, E) {
        (self.state, self.event)
    }
}

/// Names the state and leaves out its fields, so that `unwrap` works whatever they are.
impl<T, E: fmt::Debug> fmt::Debug for Refused<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Refused")
            .field("state", &format_args!("{}", self.state_name))
            .field("event", &self.event)
            .finish()
    }
}

impl<T, E: fmt::Debug> fmt::Display for Refused<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (state, event) = (self.state_name, &self.event);
        pad(f, format_args!("state `{state}` does not take the event `{event:?}`"))
    }
}

impl<T, E: fmt::Debug> core::error::Error for Refused<T, E> {}
