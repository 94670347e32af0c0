//! Saving and loading with the feature `serde`.

mod allocation;
mod bad_saves;
mod chart;
mod edited_tables;
mod edited_timers;
mod fixture;
mod formats;
mod round_trip;
