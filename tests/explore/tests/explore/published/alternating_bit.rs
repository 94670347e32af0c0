//! The alternating-bit protocol, over channels that keep order and may lose anything. The machine is
//! the sender, which sends on a timer, and the rest is the outside world.

use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};
use stateright::{Model, Property};
use std::collections::VecDeque;

const MESSAGES: u8 = 4;
/// A channel loses what is sent while it holds this many.
const CAPACITY: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sender {
    ChecksTheBit,
    /// The bug.
    TakesAnyAck,
}

#[derive(Clone, Copy)]
pub struct AlternatingBit(pub Sender);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Link {
    sender: Sender,
    frames: VecDeque<(bool, u8)>,
    acks: VecDeque<bool>,
    wanted_bit: bool,
    delivered: Vec<u8>,
}

fn put<T>(channel: &mut VecDeque<T>, item: T) {
    channel.push_back(item);
    channel.truncate(CAPACITY);
}

impl Link {
    fn is_acknowledged(&self, bit: bool) -> bool {
        self.acks.front().is_some_and(|&ack| ack == bit || self.sender == Sender::TakesAnyAck)
    }

    fn receive(&mut self) {
        let Some((bit, message)) = self.frames.pop_front() else { return };
        if bit == self.wanted_bit {
            self.delivered.push(message);
            self.wanted_bit = !bit;
        }
        put(&mut self.acks, bit);
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    ReadAck,
}

#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Event, context = Link)]
pub enum Transmitter {
    #[initial]
    #[every(1s, put(&mut ctx.frames, (*bit, *message)))]
    #[on(ReadAck if !ctx.is_acknowledged(*bit) => {
        ctx.acks.pop_front();
    })]
    #[on(ReadAck if *message + 1 == MESSAGES => {
        ctx.acks.pop_front();
        Done
    })]
    #[on(ReadAck => {
        ctx.acks.pop_front();
        Sending { bit: !bit, message: message + 1 }
    })]
    Sending { bit: bool, message: u8 },
    #[terminal]
    Done,
}

impl AlternatingBit {
    pub fn explorer(self) -> Explorer<Transmitter, Event, Link> {
        let (frames, acks, delivered) = Default::default();
        let link = Link { sender: self.0, frames, acks, wanted_bit: false, delivered };
        Explorer::new(Machine::resume(Transmitter::Sending { bit: false, message: 0 }), link)
            .events([Event::ReadAck])
            .change("a frame arrives", Link::receive)
            .change("a frame is lost", |link| _ = link.frames.pop_front())
            .change("an acknowledgement is lost", |link| _ = link.acks.pop_front())
            .invariant("in order", |_, link| link.delivered.iter().zip(0..).all(|(&a, b)| a == b))
            .can_always_reach("all delivered", |sender, link| {
                sender.is_terminal() && link.delivered.len() == usize::from(MESSAGES)
            })
    }
}

/// Here a bit is the parity of a message's number, and the receiver's is that of its count.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct State {
    acknowledged: u8,
    frames: Vec<u8>,
    acks: Vec<u8>,
    delivered: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Send,
    ReadAck,
    Arrive,
    LoseFrame,
    LoseAck,
}

impl Model for AlternatingBit {
    type State = State;
    type Action = Action;

    fn init_states(&self) -> Vec<State> {
        vec![State::default()]
    }

    fn actions(&self, state: &State, actions: &mut Vec<Action>) {
        if state.acknowledged < MESSAGES {
            actions.extend((state.frames.len() < CAPACITY).then_some(Action::Send));
            actions.extend((!state.acks.is_empty()).then_some(Action::ReadAck));
        }
        if !state.frames.is_empty() {
            actions.extend([Action::Arrive, Action::LoseFrame]);
        }
        actions.extend((!state.acks.is_empty()).then_some(Action::LoseAck));
    }

    fn next_state(&self, state: &State, action: Action) -> Option<State> {
        let mut next = state.clone();
        match action {
            Action::Send => next.frames.push(state.acknowledged),
            Action::ReadAck => {
                if next.acks.remove(0) == state.acknowledged % 2 || self.0 == Sender::TakesAnyAck {
                    next.acknowledged += 1;
                }
            }
            Action::Arrive => {
                let message = next.frames.remove(0);
                if usize::from(message % 2) == state.delivered.len() % 2 {
                    next.delivered.push(message);
                }
                next.acks.extend((state.acks.len() < CAPACITY).then_some(message % 2));
            }
            Action::LoseFrame => _ = next.frames.remove(0),
            Action::LoseAck => _ = next.acks.remove(0),
        }
        Some(next)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("in order", |_, state: &State| {
            state.delivered.iter().copied().eq(0..state.delivered.len() as u8)
        })]
    }
}
