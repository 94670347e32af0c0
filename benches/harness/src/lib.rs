//! Times contenders on the same work, and judges the ratios against goals.
//!
//! Each section of the report is a small program whose `main` calls [`run`]. `benches/README.md`
//! shows how to add one.

#![forbid(unsafe_code)]

mod chart;
mod comparison;
mod contender;
mod findings;
pub mod protocol;
mod ratio;
mod results;
mod section;
mod text;

pub use anyhow::Result;
pub use comparison::Comparison;
pub use contender::{Contender, Subject, digest, timed};
pub use findings::{Findings, Goal};
pub use ratio::{Ratio, Verdict, median};
pub use results::{Outcome, Results};
pub use section::run;
pub use text::{figure, markdown, with_commas};
