//! What rust-analyzer makes of a machine's attributes.

mod completion;
mod navigation;
mod server;
