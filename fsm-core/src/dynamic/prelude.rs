//! This module supplies the parts of `std`'s prelude that a `no_std` crate does not have in scope.

pub(super) use std::borrow::ToOwned;
pub(super) use std::boxed::Box;
pub(super) use std::format;
pub(super) use std::string::{String, ToString};
pub(super) use std::vec::Vec;
