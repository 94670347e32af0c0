//! Machines whose rows and hooks can fail.

mod together;
