//! The libraries and patterns that are compared.

use std::fmt;

/// One way to write a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contender {
    /// `fleet::sweep` over derived machines.
    Sweep,
    /// The same, without `#[inline(always)]` on its closure.
    BareSweep,
    Derive,
    Match,
    Boxed,
    EnumDispatch,
    Statig,
    Smlang,
    RustFsm,
}

impl Contender {
    pub const ALL: [Self; 9] = [
        Self::Sweep,
        Self::BareSweep,
        Self::Derive,
        Self::Match,
        Self::Boxed,
        Self::EnumDispatch,
        Self::Statig,
        Self::Smlang,
        Self::RustFsm,
    ];

    /// Whether it is this library.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Sweep | Self::BareSweep | Self::Derive)
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sweep => "sweep",
            Self::BareSweep => "sweep, no hint",
            Self::Derive => "derive",
            Self::Match => "match",
            Self::Boxed => "Box dyn",
            Self::EnumDispatch => "enum_dispatch",
            Self::Statig => "statig",
            Self::Smlang => "smlang",
            Self::RustFsm => "rust-fsm",
        })
    }
}
