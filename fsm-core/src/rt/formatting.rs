//! Helps generated `Debug` and `Display` impls.

use super::store::Indexed;
use core::fmt::{self, Debug};

/// `Debug`, for the field at one position. Plain bounds on `&'a str` and `&'b str` would be ambiguous.
#[diagnostic::on_unimplemented(message = "`{Self}` doesn't implement `Debug`")]
pub trait DebugField<const POSITION: usize> {
    fn as_debug(&self) -> &dyn Debug;
}

impl<T: Debug, const POSITION: usize> DebugField<POSITION> for T {
    fn as_debug(&self) -> &dyn Debug {
        self
    }
}

pub fn write_name(f: &mut fmt::Formatter<'_>, names: &[&str], which: impl Indexed) -> fmt::Result {
    f.pad(names[which.index()])
}
