//! This module has the limits on a file. Each is checked before the file's tree is built, since the
//! tree takes many times the memory of the text.

use crate::dynamic::report::{Offset, Report};

pub(in crate::dynamic) const MAX_BYTES: usize = 16 << 20;
pub(super) const TOO_LARGE: &str = "this file is larger than the limit of 16 MiB";

pub(super) const MAX_DEPTH: usize = 16;
pub(super) const TOO_DEEP: &str = "this is nested more than 16 levels deep, which is the limit";

pub(in crate::dynamic) const MAX_STATES: usize = 65_535;

/// Whether a text is long enough for its states to be worth counting. No entry of a table is
/// shorter than `a=1,`.
pub(super) fn has_room_for_too_many_states(text: &str) -> bool {
    text.len() > 4 * MAX_STATES
}

/// Reports a machine of `count` states, at the first state that is over the limit.
pub(in crate::dynamic) fn too_many_states(count: usize, at: Offset, report: &mut Report) {
    report.add(at, format_args!("this machine has {count} states, over the limit of {MAX_STATES}"));
}
