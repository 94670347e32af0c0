//! A client that stays connected to an unreliable server. Start with [`client`].

pub mod client;
pub mod server;

/// The server's first byte.
pub const HELLO: u8 = b'H';
/// The client's heartbeat.
pub const PING: u8 = b'?';
/// The server's answer to it.
pub const PONG: u8 = b'!';
