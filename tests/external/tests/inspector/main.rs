//! Opens the inspector's page in headless Chromium, and uses it.

mod arrows;
mod charts;
mod controls;
mod crowded;
mod details;
mod files;
mod finding;
mod firefox;
mod image;
mod machines;
mod page;
mod recordings;
#[path = "../screens/mod.rs"]
mod screens;
mod stack;
mod viewport;
