//! Helps generated `Debug` and `Display` impls.

use core::fmt::Debug;

/// The `Debug` bound for the field at one position.
///
/// The position makes each bound distinct. The compiler rejects `&'a str: Debug` beside
/// `&'b str: Debug` as ambiguous.
#[diagnostic::on_unimplemented(message = "`{Self}` doesn't implement `Debug`")]
pub trait DebugField<const POSITION: usize> {
    fn as_debug(&self) -> &dyn Debug;
}

impl<T: Debug, const POSITION: usize> DebugField<POSITION> for T {
    fn as_debug(&self) -> &dyn Debug {
        self
    }
}
