//! Draws tables with the real Graphviz and the real Mermaid, and reads the pictures back.

mod charts;
mod picture;
#[path = "../screens/mod.rs"]
pub mod screens;
mod stack;
mod text;
