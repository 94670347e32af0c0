//! Part of the state machine library.
