//! The same five-state AI, written four times. No style calls another.

pub mod boxed;
pub mod derived;
pub mod dispatched;
pub mod switch_case;

pub use boxed::Boxed;
pub use derived::Derived;
pub use dispatched::Dispatched;
pub use switch_case::SwitchCase;
