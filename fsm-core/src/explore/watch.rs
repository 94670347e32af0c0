//! Sees what user code does during a move: the rows that fire, the clocks that it reads, and a panic.
//!
//! A `Step` has only the first row of a call, and none of a region's. So the run time reports each
//! row here. While a [`Watcher`] runs some code it lends its log to the thread, and at any other
//! time a report finds no log and does nothing. That needs no allocation and no lock.

use crate::rt::layout::ClockOf;
use crate::rt::store::Indexed;
use crate::{Row, StateMachine, Step, Tag};
use foldhash::fast::FixedState;
use indexmap::IndexSet;
use std::any::{Any, TypeId};
use std::boxed::Box;
use std::cell::Cell;
use std::mem::{ManuallyDrop, replace};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::string::{String, ToString};
use std::sync::Once;
use std::time::Duration;
use std::vec::Vec;
use std::{fmt, thread, thread_local};

thread_local! {
    // With nothing to drop, the variable needs no destructor, which could allocate when registered.
    static LOG: Cell<Option<ManuallyDrop<Box<Log>>>> = const { Cell::new(None) };
    // It stands apart from the log, so that a row that nobody watches costs only this test.
    static WANTED_ROWS: Cell<RowFilter> = const { Cell::new(RowFilter::NONE) };
}

/// Picks rows by their positions in their tables, modulo 64. So it is quick, and may let others pass.
#[derive(Clone, Copy)]
pub(super) struct RowFilter(u64);

impl RowFilter {
    pub(super) const ALL: Self = Self(u64::MAX);
    const NONE: Self = Self(0);

    pub(super) fn of<'a>(rows: impl Iterator<Item = &'a Row>) -> Self {
        Self(rows.fold(0, |bits, row| bits | (1 << (row.index() % 64))))
    }

    #[inline]
    fn passes(self, row: u32) -> bool {
        self.0 & (1 << (row % 64)) != 0
    }
}

/// The clocks that user code has read. The tag's type stands for the machine's, which may borrow.
pub(super) type ClocksRead = IndexSet<(TypeId, ClockOf), FixedState>;

#[derive(Default)]
struct Log {
    firings: Vec<Firing>,
    /// The time that has been ticked away so far.
    time: Duration,
    /// The time that the move is to last, though an error or a panic may end its ticks early.
    length: Duration,
    clocks_read: ClocksRead,
    panic_location: Option<String>,
    has_shown_a_panic: bool,
}

/// What a [`Firing`] needs to know of its machine's type.
pub(super) struct MachineType {
    pub(super) name: &'static str,
    pub(super) rows: &'static [Row],
    states: &'static [&'static str],
    #[cfg(feature = "inspect")]
    pub(super) record: fn(&Firing, Option<&dyn fmt::Debug>, &str, &crate::inspect::Recorder),
}

/// The step of one row, in a machine of any type.
#[derive(Clone, Copy)]
pub(super) struct Firing {
    pub(super) machine: &'static MachineType,
    pub(super) row: u32,
    /// The time since the move began.
    #[cfg_attr(not(feature = "inspect"), expect(dead_code, reason = "only a recording shows it"))]
    pub(super) time: Duration,
    source: usize,
    target: usize,
    transitioned: bool,
}

/// Reads as a [`Step`] does.
impl fmt::Display for Firing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MachineType { states, rows, .. } = self.machine;
        let (source, label) = (states[self.source], rows[self.row as usize].label());
        if self.transitioned {
            write!(f, "{source} -> {} ({label})", states[self.target])
        } else {
            write!(f, "{source} stays ({label})")
        }
    }
}

#[cfg(feature = "inspect")]
fn record<S: StateMachine>(
    firing: &Firing,
    event: Option<&dyn fmt::Debug>,
    name: &str,
    recorder: &crate::inspect::Recorder,
) {
    use crate::step::Motion;
    if let Some(event) = event {
        recorder.record_event::<S>(name, &event);
    }
    let (source, target) = (S::Tag::ALL[firing.source], S::Tag::ALL[firing.target]);
    let motion = if firing.transitioned { Motion::Transitioned } else { Motion::Stayed };
    recorder.record(name, Step::<S> { source, target, row: firing.row, motion, overran: false });
}

#[inline]
fn with_log<T>(write: impl FnOnce(&mut Log) -> T) -> Option<T> {
    let mut log = LOG.take()?;
    let result = write(&mut log);
    LOG.set(Some(log));
    Some(result)
}

#[inline]
pub(crate) fn row_has_fired<S: StateMachine>(step: Step<S>) {
    if !WANTED_ROWS.get().passes(step.row) {
        return;
    }
    let machine = const {
        &MachineType {
            name: S::__NAME,
            rows: S::__ROWS,
            states: <S::Tag as Indexed>::__NAMES,
            #[cfg(feature = "inspect")]
            record: record::<S>,
        }
    };
    log_row(machine, step.row, [step.source.index(), step.target.index()], step.transitioned());
}

/// It is not generic, so that little is compiled for each machine.
fn log_row(machine: &'static MachineType, row: u32, ends: [usize; 2], transitioned: bool) {
    let [source, target] = ends;
    with_log(|log| {
        log.firings.push(Firing { machine, row, time: log.time, source, target, transitioned });
    });
}

pub(crate) fn clock_was_read<S: StateMachine>(owner: ClockOf) {
    log_clock(TypeId::of::<S::Tag>(), owner);
}

fn log_clock(machine: TypeId, owner: ClockOf) {
    with_log(|log| log.clocks_read.insert((machine, owner)));
}

pub(super) fn wait_begins(length: Duration) {
    with_log(|log| log.length = length);
}

pub(super) fn time_passes(dt: Duration) {
    with_log(|log| log.time += dt);
}

/// A panic in user code.
pub(super) struct Panic {
    message: String,
    location: Option<String>,
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.location {
            Some(location) => write!(f, "panicked at {location}: {}", self.message),
            None => write!(f, "panicked: {}", self.message),
        }
    }
}

pub(super) struct Watcher {
    /// `None` only while the thread has it.
    log: Option<Box<Log>>,
    /// A search needs only the firings of rows that it has not yet seen fire.
    pub(super) wanted_rows: RowFilter,
}

impl Watcher {
    pub(super) fn new() -> Self {
        static HOOK: Once = Once::new();
        // Setting a hook would itself panic in a thread that is unwinding.
        if !thread::panicking() {
            HOOK.call_once(|| {
                let earlier = panic::take_hook();
                panic::set_hook(Box::new(move |info| {
                    if note_panic(info) {
                        earlier(info);
                    }
                }));
            });
        }
        Self { log: Some(Box::default()), wanted_rows: RowFilter::ALL }
    }

    /// Runs user code, and keeps the rows that it fires in place of the last ones.
    #[inline]
    pub(super) fn watch<T>(&mut self, code: impl FnOnce() -> T) -> Result<T, Box<Panic>> {
        if let Some(log) = &mut self.log {
            log.firings.clear();
            (log.time, log.length) = (Duration::ZERO, Duration::ZERO);
        }
        let outer = LOG.replace(self.log.take().map(ManuallyDrop::new));
        let outer_wanted_rows = WANTED_ROWS.replace(self.wanted_rows);
        // Whatever the code was changing is thrown away after a panic.
        let result = panic::catch_unwind(AssertUnwindSafe(code));
        WANTED_ROWS.set(outer_wanted_rows);
        self.log = LOG.replace(outer).map(ManuallyDrop::into_inner);
        result.map_err(|payload| self.describe(&*payload))
    }

    #[cold]
    fn describe(&mut self, payload: &(dyn Any + Send)) -> Box<Panic> {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
        Box::new(Panic {
            message: text.unwrap_or("a value that is not text").into(),
            location: self.log.as_mut().and_then(|log| log.panic_location.take()),
        })
    }

    #[inline]
    fn log(&self) -> &Log {
        self.log.as_ref().expect("`watch` takes the log back")
    }

    #[inline]
    pub(super) fn firings(&self) -> &[Firing] {
        &self.log().firings
    }

    /// The time that the last code has waited.
    pub(super) fn length(&self) -> Duration {
        self.log().length
    }

    #[inline]
    pub(super) fn clocks_read(&self) -> &ClocksRead {
        &self.log().clocks_read
    }
}

/// Keeps the place of a panic in watched code, and says whether to print the panic.
///
/// One bug can panic in thousands of situations, so a watcher prints only its first.
fn note_panic(info: &PanicHookInfo<'_>) -> bool {
    let is_first = |log: &mut Log| {
        log.panic_location = info.location().map(ToString::to_string);
        !replace(&mut log.has_shown_a_panic, true)
    };
    with_log(is_first).unwrap_or(true)
}
