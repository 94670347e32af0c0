//! This module defines a walk through a text, which meets its keys and values and keeps none.

use super::tree::Kind;
use crate::dynamic::report::Offset;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(in crate::dynamic) enum Found<'f, 'a> {
    /// The last key of the path. TOML may name a table any number of times.
    Key,
    /// The start of an item, in a list that is under the last key.
    Item,
    /// A value that is neither a list nor a table.
    Scalar(&'f Kind<'a>),
}

/// Takes the keys from the top of the file down to something, its place, and what it is. For a key,
/// it gives whether the value is of interest. The walk may pass over one that is not.
pub(super) type Visit<'v, 'a> = dyn FnMut(&[Cow<'a, str>], Offset, Found<'_, 'a>) -> bool + 'v;
