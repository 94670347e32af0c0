//! Records machines as they run, for an interactive page and for row coverage.

mod chart;
mod diagram;
mod eviction;
mod export;
mod history;
mod journal;
mod stack;
mod timeline;
mod totals;
mod track;
mod untyped_step;

use crate::rt::store::Cells;
use crate::{Machine, Row, StateMachine, Step, Tag};
use journal::Journal;
use std::any::TypeId;
use std::fmt::{self, Display, Write};
use std::path::Path;
use std::string::{String, ToString};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::vec::Vec;
use std::{format, fs, io};
use untyped_step::UntypedStep;

#[doc(hidden)]
pub use diagram::svg;

/// Takes the steps of any number of machines, of any types, within a limit on its memory.
///
/// Every call takes `&self`, so it can be a `static`, sit in a context or serve several threads.
///
/// ```
/// use fsm_core::{Machine, StateMachine, inspect::Recorder};
///
/// static RECORDER: Recorder = Recorder::new();
///
/// #[derive(StateMachine)]
/// #[fsm(event = char)]
/// #[observe(RECORDER.record("hall", step))]
/// enum Lamp {
///     #[initial]
///     #[on('1' => Lit)]
///     Dark,
///     #[on('0' => Dark)]
///     Lit,
/// }
///
/// let mut lamp = Machine::<Lamp>::start(&mut ());
/// lamp.send('1', &mut ()).unwrap();
/// lamp.send('0', &mut ()).unwrap();
///
/// RECORDER.assert_covered::<Lamp>();
/// assert!(RECORDER.html().starts_with("<!doctype html>"));
/// ```
pub struct Recorder {
    journal: Mutex<Journal>,
}

impl Recorder {
    /// An empty recorder with a limit of 16 MiB, which holds over 350,000 steps.
    pub const fn new() -> Self {
        Self::with_memory_limit(16 << 20)
    }

    /// An empty recorder whose steps and machines take this many bytes at most.
    ///
    /// At the limit it drops the oldest steps. It keeps the machines that are still active, and
    /// turns new ones away until some go quiet. Row counts stay exact, but times cover only the
    /// machines that it holds, while it holds them.
    pub const fn with_memory_limit(bytes: usize) -> Self {
        Self { journal: Mutex::new(Journal::new(bytes)) }
    }

    /// Records a step of the machine called `name`, which tells it from others of its type.
    ///
    /// A step in which no row fired takes no room: it only shows that the machine is still there.
    pub fn record<S: StateMachine>(&self, name: impl Display, step: Step<S>) {
        let untyped = UntypedStep {
            source: step.source().index(),
            target: step.target().index(),
            row: step.row().map(Row::index),
            transitioned: step.transitioned(),
        };
        self.note::<S>(&name, untyped);
    }

    /// Records the state that a machine is in now.
    ///
    /// A machine's time runs from its first record to its last, so call this when it starts and
    /// ends if only `#[observe]` records it. Call it too for a region that was passed in with
    /// `resume`, which is otherwise taken to be in its initial state.
    ///
    /// # Panics
    ///
    /// If the machine is poisoned.
    #[track_caller]
    pub fn record_state<S: StateMachine>(&self, name: impl Display, machine: &Machine<S>) {
        self.note::<S>(&name, UntypedStep::at_rest(machine.tag().index()));
    }

    /// Moves the recorder's clock on. Call it once a frame, before the machines tick.
    ///
    /// If the clock never moves, the page counts in steps.
    pub fn advance(&self, dt: Duration) {
        self.journal().advance(dt);
    }

    /// The rows of `S` that have not fired in any machine. A region's rows belong to its own type.
    pub fn unfired<S: StateMachine>(&self) -> Vec<&'static Row> {
        let journal = self.journal();
        let totals = journal.totals(TypeId::of::<S::Tag>());
        let fired = |row: &Row| totals.is_some_and(|totals| totals.rows[row.index()] > 0);
        S::TABLE.rows().iter().filter(|row| !fired(row)).collect()
    }

    /// Asserts that every row of `S` has fired in some machine.
    ///
    /// # Panics
    ///
    /// With a list of the rows that have not.
    #[track_caller]
    pub fn assert_covered<S: StateMachine>(&self) {
        let unfired = self.unfired::<S>();
        if unfired.is_empty() {
            return;
        }
        let (name, rows) = (S::TABLE.name(), S::TABLE.rows().len());
        let mut message = format!("{} of the {rows} rows of `{name}` never fired:", unfired.len());
        for row in unfired {
            let _ = write!(message, "\n  {row}");
        }
        if self.journal().totals(TypeId::of::<S::Tag>()).is_none() {
            let _ = write!(message, "\nno step of `{name}` was passed to this recorder's `record`");
        }
        panic!("{message}");
    }

    /// The recording so far, as one HTML page that needs no other file and no network.
    pub fn html(&self) -> String {
        // Layout is the slow part, and other threads may record meanwhile.
        let snapshot = export::Snapshot::of(&self.journal());
        snapshot.into_page()
    }

    /// Writes [`html`](Self::html) to a file, replacing any that is there.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. The message names it.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let path = path.as_ref();
        fs::write(path, self.html()).map_err(|cause| {
            io::Error::new(cause.kind(), format!("cannot write {}: {cause}", path.display()))
        })
    }

    fn note<S: StateMachine>(&self, name: &dyn Display, step: UntypedStep) {
        // `Display` is the user's code, so it runs before the lock is taken.
        let name = name.to_string();
        // The tag stands for `S`, which may borrow and so has no `TypeId`.
        self.journal().note(TypeId::of::<S::Tag>(), S::TABLE, S::__Stack::LEN, &name, step);
    }

    fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Recorder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}
