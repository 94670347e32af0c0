//! Runs the code in the README and the manual as doc tests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/machine-files.md")]
mod machine_files {}
