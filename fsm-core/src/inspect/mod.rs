//! Records machines as they run, for an interactive page and for row coverage.

mod coverage;
mod debug_text;
mod derived;
mod description;
mod diagram;
mod eviction;
mod export;
mod history;
mod journal;
#[cfg(feature = "dynamic")]
mod loaded;
mod regions;
mod stack;
mod step_lists;
mod timeline;
mod totals;
mod track;
mod untyped_step;

use crate::{Machine, Reason, Rejected, Row, StateMachine, Step, Tag};
use coverage::Coverage;
use debug_text::bounded;
use derived::DerivedTypes;
use description::TypeIndex;
use journal::Journal;
use std::fmt::{self, Debug, Display};
use std::path::Path;
use std::string::{String, ToString};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::vec::Vec;
use std::{format, fs, io};
use timeline::Subject;
use untyped_step::{Outcome, UntypedStep};

#[doc(hidden)]
pub use diagram::svg;
#[cfg(feature = "dynamic")]
pub(crate) use loaded::LoadedMachine;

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
    contents: Mutex<Contents>,
}

struct Contents {
    journal: Journal,
    derived: DerivedTypes,
    #[cfg(feature = "dynamic")]
    loaded: loaded::LoadedTypes,
}

impl Recorder {
    /// An empty recorder with a limit of 16 MiB, which holds over 350,000 steps.
    pub const fn new() -> Self {
        Self::with_memory_limit(16 << 20)
    }

    /// An empty recorder whose steps, values and machines take this many bytes at most.
    ///
    /// At the limit it drops the oldest steps. It keeps the machines that are still active, and
    /// turns new ones away until some go quiet. Row counts stay exact, but times cover only the
    /// machines that it holds, while it holds them.
    pub const fn with_memory_limit(bytes: usize) -> Self {
        let contents = Contents {
            journal: Journal::new(bytes),
            derived: DerivedTypes::new(),
            #[cfg(feature = "dynamic")]
            loaded: loaded::LoadedTypes::new(),
        };
        Self { contents: Mutex::new(contents) }
    }

    /// Records a step of the machine called `name`, which tells it from others of its type.
    ///
    /// A step in which no row fired takes no room: it only shows that the machine is still there.
    pub fn record<S: StateMachine>(&self, name: impl Display, step: Step<S>) {
        let untyped = UntypedStep {
            source: step.source().index(),
            target: step.target().index(),
            row: step.row().map(Row::index),
            outcome: if step.transitioned() { Outcome::Transitioned } else { Outcome::Stayed },
        };
        self.write::<S>(&name, |journal, index, name| journal.note(index, name, untyped, ""));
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
        let step = UntypedStep::at_rest(machine.tag().index());
        self.write::<S>(&name, |journal, index, name| journal.note(index, name, step, ""));
    }

    /// Records a machine's state with its fields, as `Debug` text. Call it straight after a step,
    /// with [`Machine::state`].
    ///
    /// If the fields have changed with no step, the page shows that as a step of its own. If they
    /// have not changed, they take no room. Like every recorded text, it is cut at 2,000 bytes.
    pub fn record_fields<S: StateMachine + Debug>(&self, name: impl Display, state: &S) {
        self.record_text(name, state, format_args!("{state:?}"));
    }

    /// Records `text` as the fields of `state`.
    pub(crate) fn record_text<S: StateMachine>(
        &self,
        name: impl Display,
        state: &S,
        text: fmt::Arguments,
    ) {
        let (position, text) = (state.__tag().index(), bounded(text));
        self.write::<S>(&name, |journal, index, name| {
            journal.note_fields(index, name, position, &text);
        });
    }

    /// Records the event that a machine is about to get, as `Debug` text. The page shows it with
    /// the step that takes it.
    ///
    /// Call it before `send`, or from `#[before]` to see queued events too.
    pub fn record_event<S: StateMachine>(&self, name: impl Display, event: &impl Debug) {
        self.note_text::<S>(&name, Subject::Event, format_args!("{event:?}"));
    }

    /// Records any value as `Debug` text. The page shows it with the machine's next step, unless the
    /// clock moves first.
    ///
    /// Call it from a hook or a body, to see what is gone by the time that the call returns.
    pub fn record_value<S: StateMachine>(
        &self,
        name: impl Display,
        label: &str,
        value: &impl Debug,
    ) {
        self.note_text::<S>(&name, Subject::Value, format_args!("{label} = {value:?}"));
    }

    /// Records an event that `send` gave back, with the reason.
    pub fn record_rejected<S: StateMachine>(
        &self,
        name: impl Display,
        rejected: &Rejected<S, impl Debug>,
    ) {
        self.record_rejection::<S>(name, rejected.state(), rejected.event(), rejected.reason());
    }

    pub(crate) fn record_rejection<S: StateMachine>(
        &self,
        name: impl Display,
        state: S::Tag,
        event: &dyn Debug,
        reason: Reason,
    ) {
        self.note_refusal::<S>(&name, state, event, Outcome::Rejected(reason));
    }

    /// Records a queued event that no row took, with the reason. Call it from `#[dropped]`.
    pub fn record_dropped<S: StateMachine>(
        &self,
        name: impl Display,
        rejected: &Rejected<S, impl Debug>,
    ) {
        let outcome = Outcome::Dropped(rejected.reason());
        self.note_refusal::<S>(&name, rejected.state(), rejected.event(), outcome);
    }

    /// Records a step in which no row fires, with `text` as its caption.
    #[cfg(feature = "explore")]
    pub(crate) fn record_note<S: StateMachine>(&self, name: &str, text: fmt::Arguments) {
        let text = bounded(text);
        self.write::<S>(&name, |journal, index, name| journal.note_caption(index, name, &text));
    }

    /// Moves the recorder's clock on. Call it once a frame, before the machines tick.
    ///
    /// If the clock never moves, the page counts in steps.
    pub fn advance(&self, dt: Duration) {
        self.contents().journal.advance(dt);
    }

    /// The rows of `S` that have not fired in any machine. A region's rows belong to its own type.
    pub fn unfired<S: StateMachine>(&self) -> Vec<&'static Row> {
        self.coverage::<S>().unfired().map(|row| &S::TABLE.rows()[row]).collect()
    }

    /// Asserts that every row of `S` has fired in some machine.
    ///
    /// # Panics
    ///
    /// With a list of the rows that have not.
    #[track_caller]
    pub fn assert_covered<S: StateMachine>(&self) {
        self.coverage::<S>().assert_complete();
    }

    /// The recording so far, as one HTML page that needs no other file and no network.
    pub fn html(&self) -> String {
        // Layout is the slow part, and other threads may record meanwhile.
        let snapshot = export::Snapshot::of(&self.contents().journal);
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

    fn coverage<S: StateMachine>(&self) -> Coverage {
        // The type may be new to the journal, and asking must not add it. Its regions play no part.
        let description = derived::describe(S::TABLE, |_| 0);
        let Contents { journal, derived, .. } = &*self.contents();
        let totals = derived.find::<S>().and_then(|index| journal.totals(index));
        Coverage { description, counts: totals.map(|totals| totals.rows.to_vec()) }
    }

    fn note_text<S: StateMachine>(
        &self,
        name: &dyn Display,
        subject: Subject,
        text: fmt::Arguments,
    ) {
        let text = bounded(text);
        self.write::<S>(name, |journal, index, name| {
            journal.note_text(index, name, subject, &text)
        });
    }

    fn note_refusal<S: StateMachine>(
        &self,
        name: &dyn Display,
        state: S::Tag,
        event: &dyn Debug,
        outcome: Outcome,
    ) {
        let step = UntypedStep { outcome, ..UntypedStep::at_rest(state.index()) };
        let event = bounded(format_args!("{event:?}"));
        self.write::<S>(name, |journal, index, name| journal.note(index, name, step, &event));
    }

    /// `Display` and `Debug` are the user's code, so they run before the lock is taken.
    fn write<S: StateMachine>(
        &self,
        name: &dyn Display,
        write: impl FnOnce(&mut Journal, TypeIndex, &str),
    ) {
        let name = name.to_string();
        let Contents { journal, derived, .. } = &mut *self.contents();
        let index = derived.find_or_add::<S>(journal);
        write(journal, index, &name);
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Default for Recorder {
    fn default() -> Self {
        Self::new()
    }
}

impl Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}
