//! The list of benchmarks, and what they have in common.

use crate::{Crowd, fleet, game, large_state, nested, tcp};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Too many for a branch predictor to learn by heart.
pub(crate) const EVENTS: usize = 1 << 18;

/// One way to write a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contender {
    /// `fleet::sweep` over derived machines.
    Sweep,
    /// The same, without `#[inline(always)]` on its closure.
    BareSweep,
    Derive,
    Match,
    Boxed,
    EnumDispatch,
    Statig,
    Smlang,
    RustFsm,
}

impl Contender {
    pub const ALL: [Self; 9] = [
        Self::Sweep,
        Self::BareSweep,
        Self::Derive,
        Self::Match,
        Self::Boxed,
        Self::EnumDispatch,
        Self::Statig,
        Self::Smlang,
        Self::RustFsm,
    ];

    /// Whether it is this library.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Sweep | Self::BareSweep | Self::Derive)
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sweep => "sweep",
            Self::BareSweep => "sweep, no hint",
            Self::Derive => "derive",
            Self::Match => "match",
            Self::Boxed => "Box dyn",
            Self::EnumDispatch => "enum_dispatch",
            Self::Statig => "statig",
            Self::Smlang => "smlang",
            Self::RustFsm => "rust-fsm",
        })
    }
}

/// The order in which events come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Input {
    /// A legal sequence, over and over.
    Cycle,
    /// Any event at any time, so that many are rejected.
    Random,
}

impl Input {
    pub(crate) fn events<E: Copy>(self, cycle: &[E], all: &[E]) -> Vec<E> {
        let mut dice = fastrand::Rng::with_seed(9293);
        match self {
            Self::Cycle => cycle.iter().copied().cycle().take(EVENTS).collect(),
            Self::Random => {
                (0..EVENTS).map(|_| all[dice.u32(..all.len() as u32) as usize]).collect()
            }
        }
    }
}

/// One benchmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    TcpWithActions(Input),
    TcpBare(Input),
    Nested(Input),
    Fleet(Crowd, usize),
    LargeState,
    Game,
}

/// A contender that is ready to do a [`Work`].
pub trait Subject {
    /// Does the work once, and gives the time of the part that counts.
    fn run(&mut self) -> Duration;

    /// A digest of all that the runs so far have computed.
    fn checksum(&self) -> u64;
}

pub(crate) type Entries = Vec<(Contender, Box<dyn Subject>)>;

impl Work {
    pub const ALL: [Self; 14] = [
        Self::TcpWithActions(Input::Cycle),
        Self::TcpWithActions(Input::Random),
        Self::TcpBare(Input::Cycle),
        Self::TcpBare(Input::Random),
        Self::Nested(Input::Cycle),
        Self::Nested(Input::Random),
        Self::LargeState,
        Self::Game,
        Self::Fleet(Crowd::Mixed, 100_000),
        Self::Fleet(Crowd::Mixed, 1_000_000),
        Self::Fleet(Crowd::OneState, 100_000),
        Self::Fleet(Crowd::OneState, 1_000_000),
        Self::Fleet(Crowd::Mixed, 1_000),
        Self::Fleet(Crowd::Heavy, 100_000),
    ];

    /// Its name in criterion, which is also a folder's.
    pub fn id(self) -> String {
        match self {
            Self::TcpWithActions(input) => format!("tcp_actions_{input:?}"),
            Self::TcpBare(input) => format!("tcp_bare_{input:?}"),
            Self::Nested(input) => format!("nested_{input:?}"),
            Self::Fleet(crowd, size) => format!("fleet_{crowd:?}_{size}"),
            Self::LargeState => "large_state".to_owned(),
            Self::Game => "plevel".to_owned(),
        }
        .to_lowercase()
    }

    /// The events or ticks of one machine in one run.
    pub fn steps(self) -> usize {
        match self {
            Self::Fleet(_, size) => size * fleet::ticks_per_run(size),
            Self::Game => game::unit_ticks(),
            _ => EVENTS,
        }
    }

    /// Each contender that can express this work, at its start.
    pub fn contenders(self) -> Vec<(Contender, Box<dyn Subject>)> {
        match self {
            Self::TcpWithActions(input) => tcp::with_actions(input),
            Self::TcpBare(input) => tcp::bare(input),
            Self::Nested(input) => nested::contenders(input),
            Self::Fleet(crowd, size) => fleet::contenders(crowd, size),
            Self::LargeState => large_state::contenders(),
            Self::Game => game::contenders(),
        }
    }

    /// Runs every contender, and checks that all computed the same.
    pub fn check(self) -> Result<(), Disagreement> {
        // A fleet goes on from run to run, and needs a few for its agents to change state.
        let runs = if matches!(self, Self::Fleet(..)) { 4 } else { 1 };
        let checksum = |(contender, mut subject): (Contender, Box<dyn Subject>)| {
            for _ in 0..runs {
                subject.run();
            }
            (contender, subject.checksum())
        };
        let checksums: Vec<_> = self.contenders().into_iter().map(checksum).collect();
        let agree = checksums.iter().all(|other| other.1 == checksums[0].1);
        if agree { Ok(()) } else { Err(Disagreement { work: self, checksums }) }
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = |input: &Input| match input {
            Input::Cycle => "legal cycle",
            Input::Random => "random events",
        };
        match self {
            Self::TcpWithActions(input) => write!(f, "TCP with actions, {}", order(input)),
            Self::TcpBare(input) => write!(f, "TCP with no actions, {}", order(input)),
            Self::Nested(input) => write!(f, "Three levels of groups, {}", order(input)),
            Self::Fleet(crowd, size) => {
                let crowd = match crowd {
                    Crowd::Mixed => "in five states",
                    Crowd::OneState => "in one state",
                    Crowd::Heavy => "with heavy bodies",
                };
                write!(f, "{} agents {crowd}", with_commas(*size))
            }
            Self::LargeState => f.write_str("256-byte state that stays"),
            Self::Game => f.write_str("P-level's AI"),
        }
    }
}

/// `1,000,000`.
pub fn with_commas(number: usize) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1_000),
    }
}

/// Contenders did not compute the same, so their times mean nothing.
#[derive(Debug)]
pub struct Disagreement {
    work: Work,
    checksums: Vec<(Contender, u64)>,
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the checksums of {} differ:", self.work.id())?;
        self.checksums.iter().try_for_each(|(name, sum)| write!(f, "\n  {name:14}{sum:016x}"))
    }
}

impl std::error::Error for Disagreement {}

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
