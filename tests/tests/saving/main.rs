//! Saving and loading with the feature `serde`.

mod allocation;
mod bad_saves;
mod call_stack;
mod chart;
mod edited_tables;
mod edited_timers;
mod fixture;
mod formats;
mod named_timers;
mod other_formats;
mod round_trip;
mod suspended;
mod version_2;
