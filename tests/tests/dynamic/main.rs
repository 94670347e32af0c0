//! Machines that are loaded from files.

mod checks;
mod diagnose;
mod formats;
mod limits;
mod problems;
mod reloading;
mod running;
mod same_as_derive;
mod saves;
mod support;
mod version_2;
