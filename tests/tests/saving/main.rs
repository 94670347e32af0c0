//! Saving and loading with the feature `serde`.

mod allocation;
mod bad_saves;
mod chart;
mod edited_tables;
mod edited_timers;
mod fixture;
mod formats;
mod named_timers;
mod round_trip;
mod version_2;
