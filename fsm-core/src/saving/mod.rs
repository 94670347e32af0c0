//! Saves and loads a whole machine with serde. The format is permanent: see guide/saving.md.
//!
//! The loader has no heap, so it cannot buffer a value whose meaning depends on a later key, and
//! formats may reorder keys. So the structure fixes the order wherever it matters: the version wraps
//! the whole save, and a state and its clocks are a pair.
//!
//! Code that is generic over the machine is compiled again for each one, so it is kept short.

mod clock_map;
mod clocks;
mod done_marks;
mod history;
mod moved_timers;
mod names;
mod parts;
mod queue;
mod record;
mod saved_timer;
mod snapshot;
mod stack;
mod timers;
mod version;

use crate::rt::store::{Cells, Mailbox, Store};
use crate::{Machine, StateMachine};
use parts::{Loader, PartsRef};
use queue::Events;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use version::Version;

/// Saves the state with its regions, the clocks and timers, the history, the queue and the stack.
///
/// It needs `Serialize` on the enum, and on the event type if there is a queue. A poisoned machine
/// gives an error.
impl<S> Serialize for Machine<S>
where
    S: StateMachine + Serialize,
    S::__Queue: Events<Event: Serialize>,
{
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        // A poisoned region refuses in its turn. Asking `is_poisoned` would add much to the build time.
        let Some(state) = &self.store.state else { return Err(poisoned_error(S::__NAME)) };
        let version = const { Version::needed_by::<S>() };
        version.write(serializer, &PartsRef { state, store: &self.store })
    }
}

fn poisoned_error<E: ser::Error>(machine: &str) -> E {
    E::custom(format_args!(
        "cannot save `{machine}`: it is poisoned, since a body panicked after taking the state"
    ))
}

/// Loads a saved machine, and runs no hooks.
///
/// Clocks, timers and history are matched by name, so a save in a self-describing format such as
/// JSON still loads after states, groups, rows or timers are added or reordered.
impl<'de, S> Deserialize<'de> for Machine<S>
where
    S: StateMachine + Deserialize<'de>,
    S::__Queue: Events<Event: Deserialize<'de>>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A constant is built without temporaries, each of which would take stack in a debug build.
        let mut machine = const {
            Self {
                store: Store {
                    state: None,
                    words: S::__Words::EMPTY,
                    marks: S::__Marks::EMPTY,
                    history: S::__History::EMPTY,
                    queue: S::__Queue::EMPTY,
                    stack: S::__Stack::EMPTY,
                },
            }
        };
        Loader::load(&mut machine.store, deserializer)?;
        Ok(machine)
    }
}
