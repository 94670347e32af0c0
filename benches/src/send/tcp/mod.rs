//! The TCP connection machine: figure 5 of RFC 9293, with the two rows of its notes.

mod boxed;
mod by_hand;
mod derived;
mod dispatched;
mod protocol;
mod table;
mod with_rust_fsm;
mod with_smlang;
mod with_statig;

use crate::input::Input;
use harness::Contender;
use protocol::{Tcb, events};

pub fn with_actions(input: Input) -> Vec<Contender> {
    let events = events(input);
    vec![
        Contender::replay("derive", events.clone(), derived::play),
        Contender::replay("match", events.clone(), by_hand::play::<Tcb>),
        Contender::replay("Box dyn", events.clone(), boxed::play::<Tcb>),
        Contender::replay("enum_dispatch", events.clone(), dispatched::play::<Tcb>),
        Contender::replay("statig", events.clone(), with_statig::play::<Tcb>),
        Contender::replay("smlang", with_smlang::convert(&events), with_smlang::play::<Tcb>),
        Contender::replay("rust-fsm", events, with_rust_fsm::play),
    ]
}

pub fn bare(input: Input) -> Vec<Contender> {
    let events = events(input);
    vec![
        Contender::replay("derive", events.clone(), derived::play_bare),
        Contender::replay("match", events.clone(), by_hand::play::<()>),
        table::contender(events.clone()),
        Contender::replay("Box dyn", events.clone(), boxed::play::<()>),
        Contender::replay("enum_dispatch", events.clone(), dispatched::play::<()>),
        Contender::replay("statig", events.clone(), with_statig::play::<()>),
        Contender::replay("smlang", with_smlang::convert(&events), with_smlang::play::<()>),
        Contender::replay("rust-fsm", events, with_rust_fsm::play_bare),
    ]
}
