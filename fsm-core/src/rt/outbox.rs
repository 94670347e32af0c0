//! Where a queued event goes when no row takes it: nowhere, or with `bubble` to the parent's queue.

use super::store::Mailbox;
use crate::queue::Origin;
use crate::{Machine, Queue, StateMachine};

/// Takes the events that the machine with the queue `Q` has no row for.
#[diagnostic::on_unimplemented(
    message = "this region cannot bubble its events to its parent",
    label = "`bubble` needs `#[fsm(queue = N)]` on the child, and an event type that is `Into` the parent's"
)]
pub trait Outbox<Q: Mailbox> {
    /// Gives the event back if there is no room for it.
    fn forward(&mut self, event: Q::Event) -> Result<(), Q::Event>;

    /// Whether the events that it takes are lost.
    #[inline]
    fn discards(&self) -> bool {
        false
    }
}

/// The outbox of a machine that does not bubble.
#[derive(Debug)]
pub struct Discard;

impl<Q: Mailbox> Outbox<Q> for Discard {
    #[inline]
    fn forward(&mut self, _: Q::Event) -> Result<(), Q::Event> {
        Ok(())
    }

    #[inline]
    fn discards(&self) -> bool {
        true
    }
}

#[diagnostic::do_not_recommend]
#[doc(hidden)]
impl<E: Into<P>, P, const N: usize, const M: usize> Outbox<Queue<E, N>> for &mut Queue<P, M> {
    #[inline]
    fn forward(&mut self, event: E) -> Result<(), E> {
        if self.is_full() {
            return Err(event);
        }
        // There is room, so the event cannot come back.
        let _ = self.raise(event.into());
        Ok(())
    }
}

/// Forwards an event that has just left `queue`. If there is no room it goes back, and this gives `false`.
#[inline]
pub(super) fn forward_or_keep<Q: Mailbox>(
    queue: &mut Q,
    outbox: &mut impl Outbox<Q>,
    event: Q::Event,
    origin: Origin,
) -> bool {
    outbox.forward(event).map_err(|event| queue.put_back(event, origin)).is_ok()
}

/// Forwards all that a region holds as it is left, and says whether there was room for it all.
pub fn hand_over<S: StateMachine>(
    region: &mut Machine<S>,
    mut outbox: impl Outbox<S::__Queue>,
) -> bool {
    let queue = &mut region.store.queue;
    queue.release();
    while let Some((event, origin)) = queue.pop() {
        if !forward_or_keep(queue, &mut outbox, event, origin) {
            return false;
        }
    }
    true
}
