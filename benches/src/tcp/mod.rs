//! The TCP connection machine: figure 5 of RFC 9293, with the two rows of its notes.

mod boxed;
mod by_hand;
pub(crate) mod derived;
mod dispatched;
mod with_rust_fsm;
mod with_smlang;
mod with_statig;

use crate::work::{Entries, replay};
use crate::{Contender, Input};

#[derive(Clone, Copy)]
pub enum Event {
    PassiveOpen,
    ActiveOpen,
    Send,
    Close,
    Syn,
    SynAck,
    Ack,
    Fin,
    FinAck,
    Rst,
    Timeout,
}

/// The states, in terms common to all contenders.
#[derive(Clone, Copy, Hash)]
pub enum Phase {
    Closed,
    Listen,
    SynSent,
    SynReceived,
    Established,
    FinWait1,
    FinWait2,
    CloseWait,
    Closing,
    LastAck,
    TimeWait,
}

/// The last state, the number of events rejected, and what the actions did.
type Ending<A> = (Phase, u32, A);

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

/// What rows do. For `()` it is nothing, which the compiler removes.
pub trait Actions: Default + 'static {
    #[inline]
    fn open(&mut self) {}
    #[inline]
    fn connect(&mut self) {}
    #[inline]
    fn send_syn(&mut self) {}
    #[inline]
    fn send_syn_ack(&mut self) {}
    #[inline]
    fn send_ack(&mut self) {}
    #[inline]
    fn send_fin(&mut self) {}
    #[inline]
    fn note_ack(&mut self) {}
    #[inline]
    fn reset(&mut self) {}
    #[inline]
    fn delete(&mut self) {}
}

impl Actions for () {}

/// A transmission control block.
#[derive(Clone, Default, Hash)]
pub struct Tcb {
    next_sequence: u32,
    unacknowledged: u32,
    connections: u32,
    /// A digest of the segments sent, in their order.
    wire: u32,
}

const FIN: u32 = 1;
const SYN: u32 = 2;
const ACK: u32 = 16;

impl Tcb {
    #[inline]
    fn send(&mut self, flags: u32) {
        self.wire = self.wire.rotate_left(5) ^ self.next_sequence.wrapping_add(flags);
        self.next_sequence = self.next_sequence.wrapping_add(u32::from(flags & (SYN | FIN) != 0));
    }
}

impl Actions for Tcb {
    #[inline]
    fn open(&mut self) {
        self.connections += 1;
    }
    #[inline]
    fn connect(&mut self) {
        self.open();
        self.send(SYN);
    }
    #[inline]
    fn send_syn(&mut self) {
        self.send(SYN);
    }
    #[inline]
    fn send_syn_ack(&mut self) {
        self.send(SYN | ACK);
    }
    #[inline]
    fn send_ack(&mut self) {
        self.send(ACK);
    }
    #[inline]
    fn send_fin(&mut self) {
        self.send(FIN | ACK);
    }
    #[inline]
    fn note_ack(&mut self) {
        self.unacknowledged = self.next_sequence;
    }
    #[inline]
    fn reset(&mut self) {
        self.next_sequence = self.unacknowledged;
    }
    #[inline]
    fn delete(&mut self) {
        self.next_sequence = self.next_sequence.wrapping_add(64_000);
    }
}
