//! All that one full run has measured.

use crate::{builds, growth, instructions, memory, timing};

pub struct Measurements {
    pub times: timing::Times,
    pub instructions: instructions::Counts,
    pub clean_builds: builds::CleanBuilds,
    pub checks: builds::Checks,
    pub growth: growth::Growth,
    pub allocations: memory::Allocations,
}
