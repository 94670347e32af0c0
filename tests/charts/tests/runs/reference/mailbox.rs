//! Raised and deferred events, as plain lists.

use fsm_random_charts::probe::{Event, Raise};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The event was sent or raised.
    Fresh,
    Released,
}

#[derive(Clone, Default)]
pub struct Mailbox {
    capacity: usize,
    /// Deferred events that wait for a transition.
    held: VecDeque<Event>,
    /// Deferred events that have seen one. They are newer than those that are held.
    released: VecDeque<Event>,
    raised: VecDeque<Event>,
}

impl Mailbox {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, ..Self::default() }
    }

    fn has_room(&self) -> bool {
        self.held.len() + self.released.len() + self.raised.len() < self.capacity
    }

    pub fn is_empty(&self) -> bool {
        !self.has_ready() && !self.holds_deferred()
    }

    pub fn has_ready(&self) -> bool {
        !self.released.is_empty() || !self.raised.is_empty()
    }

    pub fn holds_deferred(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn defer(&mut self, event: Event, origin: Origin) -> Result<(), Event> {
        if !self.has_room() {
            return Err(event);
        }
        // Deferred events keep their order, so a new one may not overtake those already released.
        if origin == Origin::Fresh && !self.released.is_empty() {
            self.released.push_back(event);
        } else {
            self.held.push_back(event);
        }
        Ok(())
    }

    pub fn release(&mut self) {
        self.held.append(&mut self.released);
        std::mem::swap(&mut self.held, &mut self.released);
    }

    pub fn pop(&mut self) -> Option<(Event, Origin)> {
        let released = self.released.pop_front().map(|event| (event, Origin::Released));
        released.or_else(|| self.raised.pop_front().map(|event| (event, Origin::Fresh)))
    }

    pub fn put_back(&mut self, event: Event, origin: Origin) {
        match origin {
            Origin::Fresh => self.raised.push_front(event),
            Origin::Released => self.released.push_front(event),
        }
    }

    /// Gives the parent as many events as it has room for, deferred ones first, and counts them.
    pub fn hand_over(&mut self, parent: &mut Self) -> usize {
        self.release();
        let mut count = 0;
        for list in [&mut self.released, &mut self.raised] {
            while parent.has_room() && !list.is_empty() {
                parent.raised.extend(list.pop_front());
                count += 1;
            }
        }
        count
    }
}

impl Raise for Mailbox {
    fn raise(&mut self, event: Event) -> Result<(), Event> {
        if !self.has_room() {
            return Err(event);
        }
        self.raised.push_back(event);
        Ok(())
    }
}
