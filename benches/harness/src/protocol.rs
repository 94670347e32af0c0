//! What passes, as JSON, between the report and the program of a section.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// The argument that comes before a [`Request`].
pub const REQUEST: &str = "--request";

/// The functions that callgrind is told of.
pub const COUNTED_FUNCTION: &str = "harness::contender::counted";
pub const DUMP_FUNCTION: &str = "harness::comparison::once";

/// What a section is asked to do. It prints its answer.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Gives a [`Timing`] of one round for each comparison, which shows that its contenders agree.
    Check,
    /// Gives a [`Timing`] for each comparison. The seed decides the order of turns.
    Time { seed: u64, with_slow: bool },
    /// Gives a [`Count`] for each file that callgrind writes, with zeros for the figures.
    Count,
    /// Gives [`Findings`](crate::Findings) from the [`Measurements`] in a file.
    Judge(PathBuf),
}

/// One comparison in one process.
#[derive(Debug, Serialize, Deserialize)]
pub struct Timing {
    pub comparison: String,
    pub contenders: Vec<String>,
    /// Nanoseconds for a step, by round and then by contender.
    pub rounds: Vec<Vec<f64>>,
}

/// One run of one contender.
#[derive(Serialize, Deserialize)]
pub struct Count {
    pub comparison: String,
    pub contender: String,
    pub steps: usize,
    pub instructions: u64,
    pub allocations: u64,
}

/// All that was measured of a section.
#[derive(Default, Serialize, Deserialize)]
pub struct Measurements {
    /// The timings from each set of layouts. Each set is an independent sample.
    pub sets: Vec<Vec<Timing>>,
    pub counts: Vec<Count>,
}
