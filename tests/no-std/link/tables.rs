//! Two machines with no actions, on each side of the size at which `feed` changes its method.
//! They are sent one event at a time, unless `--cfg` says to feed one of them.

#![no_std]
#![allow(unexpected_cfgs)]

use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = u8)]
pub enum Small {
    #[initial]
    #[on(b'0'..=b'9' => Number)]
    Space,
    #[on(b' ' => Space)]
    Number,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
#[on(0 => A)]
pub enum Large {
    #[initial]
    #[on(1 => B)]
    A,
    #[on(2 => C)]
    B,
    #[on(3 => D)]
    C,
    #[on(4 => E)]
    D,
    #[on(5 => F)]
    E,
    #[on(6 => G)]
    F,
    #[on(7 => H)]
    G,
    #[on(8 => I)]
    H,
    #[on(9 => J)]
    I,
    J,
}

#[inline(never)]
pub fn run(small: &mut Machine<Small>, large: &mut Machine<Large>, bytes: &[u8]) {
    for &byte in bytes {
        let _ = (small.send(byte, &mut ()), large.send(byte, &mut ()));
    }
    #[cfg(feeds_small)]
    small.feed(bytes, &mut ());
    #[cfg(feeds_large)]
    large.feed(bytes, &mut ());
}
