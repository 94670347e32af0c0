//! How a contender is run, timed and checked.

use crate::contender::Contender;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A contender that is ready to do the work of one benchmark.
pub trait Subject {
    /// Does the work once, and gives the time of the part that counts.
    fn run(&mut self) -> Duration;

    /// A digest of all that the runs so far have computed.
    fn checksum(&self) -> u64;
}

pub(crate) type Entries = Vec<(Contender, Box<dyn Subject>)>;

pub(crate) fn timed(work: &mut dyn FnMut()) -> Duration {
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

pub(crate) fn digest(values: impl IntoIterator<Item = impl Hash>) -> u64 {
    let mut hasher = DefaultHasher::new();
    values.into_iter().for_each(|value| value.hash(&mut hasher));
    hasher.finish()
}

/// A subject that starts a new machine for each run, and plays all the events to it.
pub(crate) fn replay<E: 'static, R: Hash + 'static>(
    events: Vec<E>,
    play: fn(&[E]) -> R,
) -> Box<dyn Subject> {
    Box::new(Replay { events, play, result: None })
}

struct Replay<E, R> {
    events: Vec<E>,
    play: fn(&[E]) -> R,
    result: Option<R>,
}

impl<E, R: Hash> Subject for Replay<E, R> {
    fn run(&mut self) -> Duration {
        timed(&mut || self.result = Some((self.play)(&self.events)))
    }

    fn checksum(&self) -> u64 {
        digest(&self.result)
    }
}
