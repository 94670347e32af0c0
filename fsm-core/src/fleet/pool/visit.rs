//! Lends one machine of a pool to user code, and afterwards finds out when it next needs a tick.

use super::slots::{Key, Slots};
use super::wheel::Wheel;
use crate::rt::store::impossible;
use crate::{Machine, StateMachine};
use core::mem::replace;

/// Dropping it schedules the machine, so that a panic or a dropped future loses no timer.
pub struct Visit<'a, S: StateMachine> {
    pub slots: &'a mut Slots<Machine<S>>,
    pub wheel: &'a mut Wheel,
    pub index: u32,
}

impl<S: StateMachine> Visit<'_, S> {
    /// Gives the machine with the nanoseconds up to `time` that it has not seen, which the caller
    /// must let pass. From here on it counts as up to date.
    #[inline]
    pub fn lend(&mut self, time: u64) -> (Key, &mut Machine<S>, u64) {
        let slot = &mut self.slots[self.index];
        let (key, unseen) =
            (slot.key(self.index), time - replace(&mut slot.seen, self.wheel.now()));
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
}

impl<S: StateMachine> Drop for Visit<'_, S> {
    #[inline]
    fn drop(&mut self) {
        let status = self.slots[self.index].value.as_ref().map(|machine| machine.store.status());
        // A poisoned machine is left alone, or it would panic in every `advance`.
        let (wait, polls) = match status.filter(|status| !status.poisoned) {
            Some(status) if status.backlog => (Some(0), status.polls),
            Some(status) => (status.deadline, status.polls),
            None => (None, false),
        };
        self.wheel.schedule(self.slots, self.index, wait, polls);
    }
}
