//! Runs the program as a user would, on scratch folders and on this repository.

mod check;
mod diagram;
mod docs;
mod files;
mod fmt;
mod machines;
mod project;
mod scrambled;
