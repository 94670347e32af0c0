//! The list of benchmarks.

use crate::contender::Contender;
use crate::fleet::{self, Crowd};
use crate::input::{EVENTS, Input};
use crate::subject::Subject;
use crate::{game, large_state, nested, tcp};
use std::fmt;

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
