//! The typestate view.

mod both_views;
mod methods;
