//! Draws tables with the real Graphviz and the real Mermaid, and reads the pictures back.

mod charts;
mod picture;
mod text;
