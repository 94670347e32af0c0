//! Machines that are loaded from files.

mod checks;
mod formats;
mod limits;
mod problems;
mod reloading;
mod running;
mod saves;
mod slips;
mod support;
mod twins;
