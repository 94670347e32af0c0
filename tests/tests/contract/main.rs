//! User code that every release must compile and pass, exactly as written.

#[rustfmt::skip]
#[expect(dead_code, reason = "it names an event that it never sends")]
mod asking;
#[rustfmt::skip]
mod bulk;
#[rustfmt::skip]
mod core;
#[rustfmt::skip]
mod errors;
#[rustfmt::skip]
mod files;
#[rustfmt::skip]
mod pitfalls;
#[rustfmt::skip]
mod regions;
#[rustfmt::skip]
mod stack;
#[rustfmt::skip]
mod statechart;
#[rustfmt::skip]
mod time;
#[rustfmt::skip]
mod typestate;
