//! Saves and loads a whole machine with serde. The format is permanent: see docs/saving.md.
//!
//! The loader has no heap, so it cannot buffer a value whose meaning depends on a later key, and
//! formats may reorder keys. So the structure fixes the order wherever it matters: the version wraps
//! the whole save, and a state and its clocks are a pair.

mod clocks;
mod history;
mod names;
mod queue;
mod saved_timer;
mod snapshot;
mod timers;
mod version;

use crate::rt::store::{Memory, Store};
use crate::{Machine, StateMachine};
use history::{History, HistoryRef};
use queue::{Events, LoadedQueue, QueueRef};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use snapshot::{Active, Extent, SnapshotRef};

/// The contents of a save, inside the version. Saving fills it with references, and loading with values.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "`active`, `history` and `queue`")]
struct Parts<A, H, Q> {
    active: A,
    history: H,
    queue: Q,
}

/// Saves the state with its regions, the clocks and timers, the history and the queue.
///
/// It needs `Serialize` on the enum, and on the event type if there is a queue. A poisoned machine
/// gives an error.
impl<S> Serialize for Machine<S>
where
    S: StateMachine + Serialize,
    S::__Queue: Events<Event: Serialize>,
{
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        if self.is_poisoned() {
            return Err(ser::Error::custom(format_args!(
                "cannot save `{}`: it is poisoned, since a body panicked after taking the state",
                S::__NAME
            )));
        }
        let Store { words, marks, history, queue, .. } = &self.store;
        let parts = Parts {
            active: SnapshotRef { state: self.state(), words, marks, extent: Extent::Active },
            history: HistoryRef::<S>(history),
            queue: QueueRef(queue),
        };
        version::write(serializer, &parts)
    }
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
        let Parts {
            active: Active(Memory { state, words, marks }),
            history: History::<S>(history),
            queue: LoadedQueue::<S>(queue),
        } = version::read(deserializer, S::__NAME)?;
        Ok(Self { store: Store { state: Some(state), words, marks, history, queue } })
    }
}
