//! Opens the inspector's page in headless Chromium, and uses it.

mod arrows;
mod charts;
mod controls;
mod crowded;
mod firefox;
mod image;
mod machines;
mod page;
mod recordings;
#[path = "../screens/mod.rs"]
mod screens;
mod stack;
mod viewport;
