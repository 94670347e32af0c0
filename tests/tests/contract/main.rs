//! User code that every release must compile and pass, exactly as written.

#[rustfmt::skip]
mod core;
#[rustfmt::skip]
mod pitfalls;
#[rustfmt::skip]
mod regions;
#[rustfmt::skip]
mod statechart;
#[rustfmt::skip]
mod time;
#[rustfmt::skip]
mod typestate;
