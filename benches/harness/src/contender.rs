//! One way to do the work of a comparison.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Work that can be done again and again. Implement it when only part of a run should be timed.
pub trait Subject {
    /// Does the work once, and gives the time of the parts that it passed to [`timed`].
    fn run(&mut self) -> Duration;

    /// A [`digest`] of what the runs so far have computed.
    fn checksum(&self) -> u64;
}

/// A subject, with the name of its column.
pub struct Contender {
    pub(crate) name: &'static str,
    pub(crate) subject: Box<dyn Subject>,
}

impl Contender {
    pub fn new(name: &'static str, subject: impl Subject + 'static) -> Self {
        Self { name, subject: Box::new(subject) }
    }

    /// Each run is a call of `work`, whose result the other contenders must also give.
    pub fn repeat<R: Hash + 'static>(
        name: &'static str,
        mut work: impl FnMut() -> R + 'static,
    ) -> Self {
        Self::stateful(name, None, move |result| *result = Some(work()), |result| digest(result))
    }

    /// Each run gives the whole input to `play`, whose result the other contenders must also give.
    pub fn replay<E: 'static, R: Hash + 'static>(
        name: &'static str,
        input: impl Into<Rc<[E]>>,
        play: fn(&[E]) -> R,
    ) -> Self {
        let input = input.into();
        Self::repeat(name, move || play(&input))
    }

    /// Each run is a `step` of a state that goes on from run to run. All contenders take the same
    /// number of steps, and must then give the same `checksum`, which is not timed.
    pub fn stateful<S: 'static>(
        name: &'static str,
        state: S,
        step: impl FnMut(&mut S) + 'static,
        checksum: impl Fn(&S) -> u64 + 'static,
    ) -> Self {
        Self::new(name, Stateful { state, step, checksum })
    }
}

struct Stateful<S, F, C> {
    state: S,
    step: F,
    checksum: C,
}

impl<S, F: FnMut(&mut S), C: Fn(&S) -> u64> Subject for Stateful<S, F, C> {
    fn run(&mut self) -> Duration {
        timed(&mut || (self.step)(&mut self.state))
    }

    fn checksum(&self) -> u64 {
        (self.checksum)(&self.state)
    }
}

/// Runs the part of a subject that is timed, and whose instructions are counted.
pub fn timed(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    counted(work);
    start.elapsed()
}

/// Callgrind counts what runs inside this function, which it finds by name.
#[inline(never)]
fn counted(work: &mut dyn FnMut()) {
    black_box(work)();
    // Keeps the call from becoming a jump, whose return callgrind would not see here.
    black_box(());
}

/// A hash of the values, in their order.
pub fn digest(values: impl IntoIterator<Item = impl Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    values.into_iter().for_each(|value| value.hash(&mut hasher));
    hasher.finish()
}
