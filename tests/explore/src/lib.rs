//! Runs the code in the manual's page on exploring, which needs a feature that other tests do without.

#[cfg(doctest)]
#[doc = include_str!("../../../fsm-core/guide/exploring.md")]
mod exploring {}
