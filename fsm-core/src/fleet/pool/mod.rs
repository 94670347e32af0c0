//! Owns many machines, and advances only those that need it.
//!
//! A machine that only waits for a timer does nothing in a tick but add to its clocks. So the pool
//! leaves it asleep in a timer wheel, notes how much time it has seen, and adds the rest in one go.

mod asynchronous;
mod lists;
mod slots;
mod visit;
mod wheel;

pub use slots::Key;

use crate::rt::timers::{duration, nanos};
use crate::{Handle, Machine, Rejected, Run, StateMachine, Step};
use core::fmt;
use core::time::Duration;
use lists::Place;
use slots::{NEVER, Slots};
use visit::Visit;
use wheel::{Need, Wheel};

/// Owns machines under generational keys, and spends time only on those that need it: a server's
/// sessions, or a world's sleeping creatures.
///
/// Each machine does exactly what it would if [`Machine::advance`] were called on it in every
/// [`advance`](Self::advance). Only the clocks that [`get`](Self::get) and [`iter`](Self::iter) show
/// may lag.
///
/// ```
/// use core::time::Duration;
/// use fsm_core::{Machine, StateMachine, fleet::Pool};
///
/// #[derive(StateMachine)]
/// #[fsm(event = (), context = Vec<u32>)]
/// enum Lease {
///     #[initial]
///     #[on(() => Held { id })]
///     #[after(30s => { ctx.push(id); Lapsed })]
///     Held { id: u32 },
///     #[terminal]
///     Lapsed,
/// }
///
/// let (mut pool, mut lapsed) = (Pool::new(), Vec::new());
/// let keys = [1, 2].map(|id| pool.insert(Machine::resume(Lease::Held { id })));
/// pool.advance(Duration::from_secs(20), &mut lapsed);
/// pool.send(keys[0], (), &mut lapsed);
/// pool.advance(Duration::from_secs(20), &mut lapsed);
/// assert_eq!(lapsed, [2]);
/// ```
///
/// # Panics
///
/// A panic in user code leaves the pool whole. Machines that the call had not reached get their time
/// in the next `advance`. One that is poisoned is not advanced until [`with`](Self::with) recovers it.
pub struct Pool<S: StateMachine> {
    slots: Slots<Machine<S>>,
    wheel: Wheel,
}

impl<S: StateMachine> Pool<S> {
    /// An empty pool, which has not yet allocated.
    pub const fn new() -> Self {
        Self { slots: Slots::new(), wheel: Wheel::new() }
    }

    /// Adds a machine, whose clocks run on from where they are.
    ///
    /// # Panics
    ///
    /// If the pool already holds 2³⁰ machines.
    pub fn insert(&mut self, machine: Machine<S>) -> Key {
        let key = self.slots.insert(machine, self.wheel.now());
        drop(self.visit(key.slot()));
        key
    }

    /// Takes a machine out, with its clocks up to date. No row or hook runs.
    pub fn remove(&mut self, key: Key) -> Option<Machine<S>> {
        self.slots.get(key)?;
        let unseen = self.wheel.now() - self.slots[key.slot()].seen;
        self.wheel.schedule(&mut self.slots, key.slot(), Need::NOTHING);
        let mut machine = self.slots.vacate(key.slot())?;
        machine.store.pass_time(unseen);
        Some(machine)
    }

    /// The machine with this key. Its clocks may lag, so its `elapsed` and `next_deadline` may too.
    #[inline]
    pub fn get(&self, key: Key) -> Option<&Machine<S>> {
        self.slots.get(key)
    }

    /// How many machines it holds, terminal ones included.
    pub const fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether it holds no machine.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each machine with its key, in the order of [`Key::index`]. Call [`catch_up`](Self::catch_up)
    /// first if the clocks matter.
    pub fn iter(&self) -> impl Iterator<Item = (Key, &Machine<S>)> {
        self.slots.iter()
    }

    /// Lets `dt` pass, and advances each machine that has a timer due or that polls.
    ///
    /// A machine polls while it or a region has a `when`, an `always`, an `update`, a timer that reads
    /// `dt`, or a `done` or `after` that has declined. The order of the machines is unspecified, and
    /// the same in every run.
    #[inline]
    pub fn advance<C: ?Sized>(&mut self, dt: Duration, ctx: &mut C)
    where
        S: Run<C>,
    {
        let before = self.begin_turn(dt);
        while let Some(visit) = self.next_awake() {
            visit.advance(before, dt, ctx);
        }
    }

    /// [`advance`](Self::advance), for a context of each machine's own or for `try_advance`.
    ///
    /// The closure gets the time that its machine has not yet seen, which may be longer than `dt`.
    /// It must advance the machine by that much, or the time is lost.
    #[doc(alias = "try_advance")]
    pub fn advance_with(
        &mut self,
        dt: Duration,
        mut advance: impl FnMut(Key, &mut Machine<S>, Duration),
    ) {
        let before = self.begin_turn(dt);
        while let Some(mut visit) = self.next_awake() {
            let (key, machine, unseen) = visit.lend(before);
            advance(key, machine, duration(unseen).saturating_add(dt));
        }
    }

    /// Brings a machine's clocks up to date with no row run, and then sends it the event.
    ///
    /// It gives `None`, and drops the event, if the key is stale.
    #[inline]
    pub fn send<E, C: ?Sized>(
        &mut self,
        key: Key,
        event: E,
        ctx: &mut C,
    ) -> Option<Result<Step<S>, Rejected<S, E>>>
    where
        S: Handle<E, C>,
    {
        Some(self.find(key)?.caught_up().send(event, ctx))
    }

    /// Lends a machine for any call, such as `try_send`, `force` or `edit`.
    ///
    /// The closure gets the time that the machine has not yet seen, in which no timer was due. It must
    /// first advance the machine by that much, or the time is lost.
    #[inline]
    #[doc(alias = "try_send", alias = "get_mut")]
    pub fn with<T>(
        &mut self,
        key: Key,
        call: impl FnOnce(&mut Machine<S>, Duration) -> T,
    ) -> Option<T> {
        let now = self.wheel.now();
        let mut visit = self.find(key)?;
        let (_, machine, unseen) = visit.lend(now);
        Some(call(machine, duration(unseen)))
    }

    /// How long you can sleep before the next [`advance`](Self::advance), counted from the last.
    ///
    /// It is never late. It may be early once a timer has been restarted or cancelled, or its machine
    /// removed. It is `None` if no machine has a deadline. Like [`Machine::next_deadline`], it ignores
    /// rows that poll.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.wheel.shortest_wait().map(Duration::from_nanos)
    }

    /// Brings every clock up to date with no row run, as before saving through [`iter`](Self::iter).
    pub fn catch_up(&mut self) {
        let now = self.wheel.now();
        for slot in self.slots.all_mut() {
            if let Some(machine) = &mut slot.value {
                machine.store.pass_time(now - slot.seen);
                slot.seen = now;
            }
        }
    }

    #[inline]
    fn visit(&mut self, index: u32) -> Visit<'_, S> {
        Visit::new(&mut self.slots, &mut self.wheel, index)
    }

    #[inline]
    fn find(&mut self, key: Key) -> Option<Visit<'_, S>> {
        self.slots.get(key)?;
        Some(self.visit(key.slot()))
    }

    #[inline]
    fn next_awake(&mut self) -> Option<Visit<'_, S>> {
        let index = self.wheel.pop_awake(&mut self.slots)?;
        Some(self.visit(index))
    }

    /// Moves the pool's time on, and gives what it was.
    fn begin_turn(&mut self, dt: Duration) -> u64 {
        if self.wheel.now().saturating_add(nanos(dt)) >= NEVER - 1 {
            self.count_from_zero();
        }
        let before = self.wheel.now();
        self.wheel.turn(&mut self.slots, before + nanos(dt));
        before
    }

    /// Sets the pool's time back to zero, since it would overflow after 584 years.
    #[cold]
    fn count_from_zero(&mut self) {
        self.catch_up();
        self.wheel = Wheel::new();
        for index in 0..self.slots.end() {
            let slot = &mut self.slots[index];
            if slot.value.is_some() {
                (slot.seen, slot.due, slot.place) = (0, NEVER, Place::NOWHERE);
                drop(self.visit(index));
            }
        }
    }
}

impl<S: StateMachine> Default for Pool<S> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: StateMachine + fmt::Debug> fmt::Debug for Pool<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
