//! This module has the limits on a file. Each is checked before the file's tree is built, since the
//! tree takes many times the memory of the text.

use crate::dynamic::report::{Offset, Report};

pub(in crate::dynamic) const MAX_BYTES: usize = 16 << 20;
pub(super) const TOO_LARGE: &str = "this file is larger than the limit of 16 MiB";

pub(in crate::dynamic) const MAX_DEPTH: usize = 16;
pub(super) const TOO_DEEP: &str = "this is nested more than 16 levels deep, which is the limit";

/// The most states that a file may have, and the most groups.
pub(in crate::dynamic) const MAX_DECLARED: usize = 65_535;
/// The keys at the top of a file whose entries have that limit.
pub(super) const SECTIONS: [&str; 2] = ["states", "groups"];

/// Whether a text is long enough for its states and groups to be worth counting. No entry of a
/// table is shorter than `a=1,`.
pub(super) fn has_room_for_too_many(text: &str) -> bool {
    text.len() > 4 * MAX_DECLARED
}

/// Whether a text is long enough to be worth a [`Tally`](crate::dynamic::read::Tally). A shorter one
/// is cheap to read in full, and is then held to the same limits.
pub(super) fn needs_tally(text: &str) -> bool {
    text.len() > 2 << 20
}

/// Reports `count` states or groups, at the first that is over the limit.
pub(in crate::dynamic) fn too_many(section: &str, count: usize, at: Offset, report: &mut Report) {
    let limit = MAX_DECLARED;
    report.add(at, format_args!("this machine has {count} {section}, over the limit of {limit}"));
}
