#![doc = include_str!("../README.md")]
//!
//! **Start with the [tutorial](guide::tutorial).** The [guide] has a page for each topic,
//! [`derive(StateMachine)`](macro@StateMachine) lists the attributes, and [`Machine`] has the calls.
//!
//! By default this crate is `no_std`, and uses neither `alloc` nor `unsafe`.
//!
//! | Feature | Adds | Needs |
//! |---|---|---|
//! | `alloc` | `fleet::Pool`, which spends time only on the machines that need it | `alloc`, but not `std` |
//! | `serde` | `Serialize` and `Deserialize` for [`Machine`] | neither `std` nor `alloc` |
//! | `defmt` | `defmt::Format` for [`Step`], [`Rejected`] and [`Failure`] | neither `std` nor `alloc` |
//! | `dynamic` | the module `dynamic`: machines that load from TOML, JSON or RON | `std` |
//! | `explore` | the module `explore`: tests that try every order of events. It slows every machine, so make it a dev-dependency. | `std` |
//! | `inspect` | the module `inspect`: a recorder, its HTML page, and row coverage | `std` |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "dynamic", feature = "explore", feature = "inspect"))]
extern crate std;

mod asynchronous;
#[cfg(feature = "defmt")]
mod defmt_format;
#[cfg(feature = "dynamic")]
pub mod dynamic;
#[cfg(feature = "explore")]
pub mod explore;
mod failure;
pub mod fleet;
// The package `fsm-tests` runs the code in these pages, since it has the crates that they use.
#[cfg(all(doc, not(doctest)))]
pub mod guide;
#[cfg(feature = "inspect")]
pub mod inspect;
mod machine;
mod named_timer;
mod padding;
mod queue;
mod refused;
mod rejected;
#[allow(missing_docs, missing_debug_implementations)]
mod rt;
#[cfg(feature = "serde")]
mod saving;
mod step;
pub mod table;
mod tag;
mod traits;

pub use failure::{AsyncErrorOf, ErrorOf, Failure, QueryErrorOf, Unfinished};
/// Turns an enum into a state machine whose transition table is its attributes.
///
#[cfg_attr(doc, doc = include_str!("../guide/rustdoc-links.txt"))]
#[doc = include_str!("../guide/attributes.md")]
pub use fsm_derive::StateMachine;
pub use machine::Machine;
pub use named_timer::NamedTimer;
pub use queue::Queue;
pub use refused::Refused;
pub use rejected::{Reason, Rejected};
pub use step::Step;
pub use table::{Row, Table};
pub use tag::Tag;
pub use traits::{Handle, Query, Run, Start, StateMachine, TryHandle, TryQuery, TryRun};

/// The derive, [`Machine`], and the traits that carry the `_async` calls.
pub mod prelude {
    pub use crate::asynchronous::{HandleAsync, RunAsync, TryHandleAsync, TryRunAsync};
    #[doc(no_inline)]
    pub use crate::{Machine, StateMachine};
}

/// What generated code calls. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::rt::exports::*;
}
