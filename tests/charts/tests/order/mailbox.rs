//! Raised and deferred events, as two plain lists.

use fsm_random_charts::probe::{Event, Raise};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Mailbox {
    capacity: usize,
    raised: VecDeque<Event>,
    /// Oldest first. The first `tried` have been deferred since the last transition.
    deferred: Vec<Event>,
    tried: usize,
}

impl Mailbox {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, ..Self::default() }
    }

    fn has_room(&self) -> bool {
        self.raised.len() + self.deferred.len() < self.capacity
    }

    pub fn defer(&mut self, event: Event) -> Result<(), Event> {
        if !self.has_room() {
            return Err(event);
        }
        self.deferred.insert(self.tried, event);
        self.tried += 1;
        Ok(())
    }

    pub fn state_changed(&mut self) {
        self.tried = 0;
    }

    pub fn has_released(&self) -> bool {
        self.tried < self.deferred.len()
    }

    pub fn pop(&mut self) -> Option<Event> {
        if self.has_released() {
            Some(self.deferred.remove(self.tried))
        } else {
            self.raised.pop_front()
        }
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
