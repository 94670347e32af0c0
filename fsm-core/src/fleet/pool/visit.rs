//! Runs or lends one machine of a pool, and afterwards finds out when it next needs a tick.

use super::slots::{Key, NEVER, Slots};
use super::wheel::{Need, Wheel};
use crate::rt::advance::Advance;
use crate::rt::store::impossible;
use crate::rt::timers::duration;
use crate::{Machine, Run, StateMachine, Step};
use core::mem::{ManuallyDrop, replace};
use core::time::Duration;

/// Dropping it schedules the machine, so that a panic or a dropped future loses no timer.
pub struct Visit<'a, S: StateMachine> {
    slots: &'a mut Slots<Machine<S>>,
    wheel: &'a mut Wheel,
    index: u32,
}

impl<'a, S: StateMachine> Visit<'a, S> {
    #[inline]
    pub fn new(slots: &'a mut Slots<Machine<S>>, wheel: &'a mut Wheel, index: u32) -> Self {
        Self { slots, wheel, index }
    }

    /// Gives the machine with the nanoseconds up to `time` that it has not seen, which the caller
    /// must let pass. From here on it counts as up to date.
    #[inline]
    pub fn lend(&mut self, time: u64) -> (Key, &mut Machine<S>, u64) {
        let slot = &mut self.slots[self.index];
        let unseen = time - replace(&mut slot.seen, self.wheel.now());
        let key = slot.key(self.index);
        let Some(machine) = &mut slot.value else { impossible() };
        (key, machine, unseen)
    }

    /// Gives the machine with its clocks up to date, and no row run.
    #[inline]
    pub fn caught_up(&mut self) -> &mut Machine<S> {
        let (_, machine, unseen) = self.lend(self.wheel.now());
        machine.store.pass_time(unseen);
        machine
    }

    /// Does what `Machine::advance` does, in a turn of `dt` that began at `before`.
    ///
    /// Most of that call's time goes on finding deadlines, before and after each tick. Here the first
    /// is known, and usually the one that follows it is too far off to matter. So one search is enough.
    #[inline]
    pub fn advance<C: ?Sized>(mut self, before: u64, dt: Duration, ctx: &mut C)
    where
        S: Run<C>,
    {
        let (now, due) = (self.wheel.now(), self.slots[self.index].due);
        let (_, machine, unseen) = self.lend(before);
        let (seen, first_tick) = (before - unseen, due.min(now));
        // Near the end of the count, `now` and `due` may have saturated.
        if first_tick <= seen || now >= NEVER - 1 {
            return advance_in_full(machine, duration(unseen).saturating_add(dt), ctx);
        }
        let (slice, left) = (first_tick - seen, now - first_tick);
        let step = machine.tick(Duration::from_nanos(slice), ctx);
        let Need { wait, polls } = need(machine);
        if wait.is_some_and(|wait| wait <= left) || (polls && left > 0) {
            return advance_after(step, [slice, left], machine, ctx);
        }
        machine.store.pass_time(left);
        self.schedule(Need { wait: wait.map(|wait| wait - left), polls });
    }

    #[inline]
    fn schedule(self, need: Need) {
        let mut this = ManuallyDrop::new(self);
        let Self { slots, wheel, index } = &mut *this;
        wheel.schedule(slots, *index, need);
    }
}

impl<S: StateMachine> Drop for Visit<'_, S> {
    #[inline]
    fn drop(&mut self) {
        let need = self.slots[self.index].value.as_ref().map_or(Need::NOTHING, need);
        self.wheel.schedule(self.slots, self.index, need);
    }
}

#[inline]
fn need<S: StateMachine>(machine: &Machine<S>) -> Need {
    let status = machine.store.status();
    // A poisoned machine is left alone, or it would panic in every `advance`.
    if status.poisoned {
        return Need::NOTHING;
    }
    Need { wait: if status.backlog { Some(0) } else { status.deadline }, polls: status.polls }
}

#[inline(never)]
fn advance_in_full<S: Run<C>, C: ?Sized>(machine: &mut Machine<S>, dt: Duration, ctx: &mut C) {
    machine.advance(dt, ctx);
}

/// Goes on with an `advance` whose first tick, of `slice` nanoseconds, gave this step.
#[inline(never)]
fn advance_after<S: Run<C>, C: ?Sized>(
    mut step: Step<S>,
    [slice, left]: [u64; 2],
    machine: &mut Machine<S>,
    ctx: &mut C,
) {
    let [dt, slice] = [slice + left, slice].map(Duration::from_nanos);
    let mut advance = Advance::with_first_slice(step.source(), dt, slice);
    while advance.record(machine, step, false).is_none() {
        step = machine.tick(advance.slice(), ctx);
    }
}
