//! The TCP connection machine: figure 5 of RFC 9293, with the two rows of its notes.

mod boxed;
mod by_hand;
pub(crate) mod derived;
mod dispatched;
mod protocol;
mod with_rust_fsm;
mod with_smlang;
mod with_statig;

use crate::contender::Contender;
use crate::input::Input;
use crate::subject::{Entries, replay};
use protocol::{Event, Tcb};

fn events(input: Input) -> Vec<Event> {
    use Event::*;
    // A client's connection, and then a server's.
    let cycle =
        [ActiveOpen, SynAck, Close, Ack, Fin, Timeout, PassiveOpen, Syn, Ack, Fin, Close, Ack];
    input.events(
        &cycle,
        &[PassiveOpen, ActiveOpen, Send, Close, Syn, SynAck, Ack, Fin, FinAck, Rst, Timeout],
    )
}

pub fn with_actions(input: Input) -> Entries {
    let events = events(input);
    vec![
        (Contender::Derive, replay(events.clone(), derived::play)),
        (Contender::Match, replay(events.clone(), by_hand::play::<Tcb>)),
        (Contender::Boxed, replay(events.clone(), boxed::play::<Tcb>)),
        (Contender::EnumDispatch, replay(events.clone(), dispatched::play::<Tcb>)),
        (Contender::Statig, replay(events.clone(), with_statig::play::<Tcb>)),
        (Contender::Smlang, replay(with_smlang::convert(&events), with_smlang::play::<Tcb>)),
        (Contender::RustFsm, replay(events, with_rust_fsm::play)),
    ]
}

pub fn bare(input: Input) -> Entries {
    let events = events(input);
    vec![
        (Contender::Derive, replay(events.clone(), derived::play_bare)),
        (Contender::Match, replay(events.clone(), by_hand::play::<()>)),
        (Contender::Boxed, replay(events.clone(), boxed::play::<()>)),
        (Contender::EnumDispatch, replay(events.clone(), dispatched::play::<()>)),
        (Contender::Statig, replay(events.clone(), with_statig::play::<()>)),
        (Contender::Smlang, replay(with_smlang::convert(&events), with_smlang::play::<()>)),
        (Contender::RustFsm, replay(events, with_rust_fsm::play_bare)),
    ]
}
