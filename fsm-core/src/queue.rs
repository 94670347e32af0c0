//! Raised and deferred events, in one fixed array.

use crate::rt::store::Mailbox;

/// The `queue` that bodies and hooks see under `#[fsm(queue = N)]`.
///
/// Raised and deferred events share its `N` places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue<E, const N: usize> {
    /// The array has four parts, in this order: deferred events that wait for a transition, deferred
    /// events that a transition has released, raised events, and free places.
    pub(crate) events: [Option<E>; N],
    /// How many deferred events wait for a transition.
    pub(crate) held: u16,
    /// How many events are deferred, whether held or released.
    pub(crate) deferred: u16,
    pub(crate) len: u16,
}

/// Where an event that is being run came from, which decides its place if it is deferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The event was sent or raised, so it is newer than every deferred event.
    Fresh,
    /// The event was deferred before, so it is older than the events that are still released.
    Released,
}

impl<E, const N: usize> Queue<E, N> {
    /// Queues an event, to run after the current transition and within the same call.
    ///
    /// # Errors
    ///
    /// Gives the event back if the queue is full.
    pub fn raise(&mut self, event: E) -> Result<(), E> {
        self.insert(self.len, event)
    }

    pub(crate) fn is_full(&self) -> bool {
        usize::from(self.len) == N
    }

    fn insert(&mut self, position: u16, event: E) -> Result<(), E> {
        let Some(moved) = self.events.get_mut(usize::from(position)..=usize::from(self.len)) else {
            return Err(event);
        };
        moved.rotate_right(1);
        moved[0] = Some(event);
        self.len += 1;
        Ok(())
    }

    /// Holds an event until the next transition.
    pub(crate) fn defer(&mut self, event: E, origin: Origin) -> Result<(), E> {
        let position = match origin {
            Origin::Fresh => self.deferred,
            Origin::Released => self.held,
        };
        self.insert(position, event)?;
        // An event placed behind released events counts as released too, so that the order is kept.
        self.held += u16::from(position == self.held);
        self.deferred += 1;
        Ok(())
    }
}

impl<E, const N: usize> Mailbox for Queue<E, N> {
    type Event = E;

    const EMPTY: Self = {
        assert!(N > 0 && N <= u16::MAX as usize, "a queue holds from 1 to 65535 events");
        Self { events: [const { None }; N], held: 0, deferred: 0, len: 0 }
    };

    #[inline]
    fn has_ready(&self) -> bool {
        self.held < self.len
    }

    /// Makes every deferred event ready to run, after a transition.
    fn release(&mut self) {
        self.held = 0;
    }

    fn pop(&mut self) -> Option<(E, Origin)> {
        let ready = self.events.get_mut(usize::from(self.held)..usize::from(self.len))?;
        let event = ready.first_mut()?.take()?;
        ready.rotate_left(1);
        self.len -= 1;
        if self.held == self.deferred {
            return Some((event, Origin::Fresh));
        }
        self.deferred -= 1;
        Some((event, Origin::Released))
    }

    fn put_back(&mut self, event: E, origin: Origin) {
        // The place that it has just left is still free.
        let _ = self.insert(self.held, event);
        self.deferred += u16::from(origin == Origin::Released);
    }
}
