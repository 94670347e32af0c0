//! Machines that a designer edits as data: a file wires up actions, decisions and events that the
//! program has registered. It passes the same checks as a derived table, and can be reloaded while
//! it runs.
//!
//! ```
//! use fsm_core::dynamic::{Registry, Source};
//! use std::time::Duration;
//!
//! struct Room<'a> {
//!     occupied: bool,
//!     lamp: &'a mut bool,
//! }
//!
//! let registry = Registry::<fn(&mut Room, Duration), fn(&mut Room) -> bool>::new()
//!     .action("toggle", |room, _| *room.lamp = !*room.lamp)
//!     .decision("occupied", |room| room.occupied);
//!
//! let light = registry.load(&Source::new("light.toml", r#"
//!     version = 1
//!     initial = "Dark"
//!
//!     [states.Dark]
//!     transitions = [{ if = "occupied", then = "Lit" }]
//!
//!     [states.Lit]
//!     enter = ["toggle"]
//!     exit = ["toggle"]
//!     transitions = [{ after = "30s", then = "Dark" }]
//! "#))?;
//!
//! let mut lamp = false;
//! let mut room = Room { occupied: true, lamp: &mut lamp };
//! let mut agent = light.start(&mut room);
//! light.tick(&mut agent, Duration::from_millis(16), &mut room);
//! assert_eq!(light.state(&agent), "Lit");
//! assert!(lamp);
//! # Ok::<(), fsm_core::dynamic::LoadError>(())
//! ```

mod advance;
mod agent;
mod argument_error;
mod arguments;
mod assembler;
mod bind;
mod blueprint;
mod check;
mod compiled;
#[cfg(feature = "inspect")]
mod edition;
mod error;
mod fields;
mod functions;
mod marks;
mod model;
mod prelude;
mod read;
#[cfg(feature = "inspect")]
mod recorded;
mod registry;
mod reload;
mod report;
mod run;
#[cfg(feature = "serde")]
mod save;
mod schema;
mod shadows;
mod slots;
mod source;
mod static_table;
mod steps;
mod syntax;
mod transition;
mod uses;
mod wording;

pub use agent::Agent;
pub use blueprint::Blueprint;
pub use error::{LoadError, Problem, UnknownEvent, UnknownState};
pub use functions::{ActionFn, DecisionFn};
#[cfg(feature = "inspect")]
pub use recorded::Recorded;
pub use registry::{EventId, Registry};
pub use reload::Reload;
#[cfg(feature = "serde")]
pub use save::SavedAgent;
pub use source::Source;
pub use transition::Transition;

#[cfg(feature = "inspect")]
pub(crate) use {edition::Edition, model::Model};
