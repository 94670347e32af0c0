//! The derive works in anyone's crate. Lints, editions and renaming are in `tests/strict`.

mod any_rust;
mod configuration;
mod names;
mod places;
mod shadowed_prelude;
mod visibility;
