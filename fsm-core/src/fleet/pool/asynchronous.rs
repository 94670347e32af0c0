//! The calls of a pool whose machines have `#[fsm(async)]`.

use super::{Key, Pool};
use crate::asynchronous::{HandleAsync, RunAsync};
use crate::rt::timers::duration;
use crate::{Machine, Rejected, StateMachine, Step};
use core::time::Duration;

/// The calls for machines with `#[fsm(async)]`, which are awaited one at a time.
///
/// Dropping one of these futures counts as a panic in the machine that it was waiting for.
impl<S: StateMachine> Pool<S> {
    /// Like [`advance`](Self::advance).
    pub async fn advance_async<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C)
    where
        Machine<S>: RunAsync<S, C>,
    {
        let before = self.begin_turn(dt);
        while let Some(mut visit) = self.next_awake() {
            let (_, machine, unseen) = visit.lend(before);
            machine.advance_async(duration(unseen).saturating_add(dt), ctx).await;
        }
    }

    /// Like [`advance_with`](Self::advance_with).
    ///
    /// The closure also gets `data`. Pass it what it needs that way: if it borrows a variable, the
    /// compiler cannot prove that the future is `Send`.
    #[doc(alias = "try_advance_async")]
    pub async fn advance_with_async<T: ?Sized>(
        &mut self,
        dt: Duration,
        data: &mut T,
        mut advance: impl AsyncFnMut(Key, &mut Machine<S>, Duration, &mut T),
    ) {
        let before = self.begin_turn(dt);
        while let Some(mut visit) = self.next_awake() {
            let (key, machine, unseen) = visit.lend(before);
            advance(key, machine, duration(unseen).saturating_add(dt), data).await;
        }
    }

    /// Like [`send`](Self::send).
    pub async fn send_async<E, C: ?Sized>(
        &mut self,
        key: Key,
        event: E,
        ctx: &mut C,
    ) -> Option<Result<Step<S>, Rejected<S, E>>>
    where
        Machine<S>: HandleAsync<S, E, C>,
    {
        Some(self.find(key)?.caught_up().send_async(event, ctx).await)
    }

    /// Like [`with`](Self::with).
    #[doc(alias = "try_send_async")]
    pub async fn with_async<T>(
        &mut self,
        key: Key,
        call: impl AsyncFnOnce(&mut Machine<S>, Duration) -> T,
    ) -> Option<T> {
        let now = self.wheel.now();
        let mut visit = self.find(key)?;
        let (_, machine, unseen) = visit.lend(now);
        Some(call(machine, duration(unseen)).await)
    }
}
