//! The events, states and actions that every contender shares.

use crate::input::Input;
use std::rc::Rc;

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

pub const ALL_EVENTS: [Event; 11] = {
    use Event::*;
    [PassiveOpen, ActiveOpen, Send, Close, Syn, SynAck, Ack, Fin, FinAck, Rst, Timeout]
};

pub fn events(input: Input) -> Rc<[Event]> {
    use Event::*;
    // A client's connection, and then a server's.
    let cycle =
        [ActiveOpen, SynAck, Close, Ack, Fin, Timeout, PassiveOpen, Syn, Ack, Fin, Close, Ack];
    input.events(&cycle, &ALL_EVENTS)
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

/// In the order in which every contender declares its states.
pub const PHASES: [Phase; 11] = [
    Phase::Closed,
    Phase::Listen,
    Phase::SynSent,
    Phase::SynReceived,
    Phase::Established,
    Phase::FinWait1,
    Phase::FinWait2,
    Phase::CloseWait,
    Phase::Closing,
    Phase::LastAck,
    Phase::TimeWait,
];

/// The last state, the number of events rejected, and what the actions did.
pub type Ending<A> = (Phase, u32, A);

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
