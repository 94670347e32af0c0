//! Runs a machine's real guards and actions through every order of events, in a test.
//!
//! A *situation* is a machine together with its context. A *move* leads from one situation to the
//! next. The [`Explorer`] makes every move in every situation that it can reach, nearest first, so
//! each counterexample is a shortest one.
//!
//! With this feature every machine in the program reports the rows that it fires, at some cost. So
//! turn it on under `[dev-dependencies]`.

mod clocks;
mod coverage;
mod deadlines;
mod graph;
mod model;
mod moves;
mod path;
mod progress;
#[cfg(feature = "inspect")]
mod recording;
mod report;
mod search;
mod seen;
mod tour;
pub(crate) mod watch;

pub use moves::{Move, NoEvents};
pub use path::Path;
pub use report::Report;

use crate::{ErrorOf, Machine, StateMachine, TryHandle, TryRun};
use model::{Model, PANIC, Property, Situation};
use moves::Moves;
use std::boxed::Box;
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::string::String;
use std::time::Duration;
use std::vec::Vec;

/// Searches every run of the machine `S`, with the events `E` and the context `C`.
///
/// Besides the moves that you add, it tries a tick of no time and waiting until the next deadline.
///
/// ```
/// use fsm_core::{Machine, StateMachine, explore::Explorer};
///
/// #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
/// #[fsm(event = char, context = bool)]
/// enum Gate {
///     #[initial]
///     #[on('$' => { *ctx = true; Open })]
///     Locked,
///     #[on('>' => { *ctx = false; Locked })]
///     #[after(5s => Locked)]
///     Open,
/// }
///
/// let report = Explorer::new(Machine::resume(Gate::Locked), false)
///     .events(['$', '>'])
///     .invariant("open when paid", |gate, &paid| (gate.tag() == GateTag::Open) == paid)
///     .run();
///
/// // Pay, and wait for five seconds.
/// assert_eq!(report.counterexample("open when paid").unwrap().len(), 2);
/// ```
#[must_use = "an explorer does nothing until `run` is called"]
pub struct Explorer<S: StateMachine, E, C> {
    model: Model<S, E, C>,
}

impl<S: TryRun<C>, C> Explorer<S, NoEvents, C>
where
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
{
    /// Starts from this situation. The enum and the context must be `Clone`, `Eq` and `Hash`, and
    /// so must the event if the machine has a queue.
    pub fn new(machine: Machine<S>, context: C) -> Self {
        let model = Model {
            start: Situation { machine, context },
            moves: Moves { events: Vec::new(), changes: Vec::new(), waits: Vec::new() },
            send: |_, event: &NoEvents| match *event {},
            send_each: |_, _, _| {},
            changes: Vec::new(),
            invariants: Vec::new(),
            goals: Vec::new(),
            bounds: Vec::new(),
            limit: 1_000_000,
        };
        Self { model }
    }

    /// Adds a move for each event, which sends a clone of it.
    pub fn events<E: Clone>(self, events: impl IntoIterator<Item = E>) -> Explorer<S, E, C>
    where
        S: TryHandle<E, C>,
        ErrorOf<S, C>: Debug,
    {
        Explorer { model: self.model.with_events(events.into_iter().collect()) }
    }
}

// This does not overlap with the method above, because `NoEvents` is not `Clone`.
impl<S: StateMachine, E: Clone, C> Explorer<S, E, C> {
    /// Adds more events to those of an earlier call.
    pub fn events(mut self, events: impl IntoIterator<Item = E>) -> Self {
        self.model.moves.events.extend(events);
        self
    }
}

impl<S: StateMachine, E, C> Explorer<S, E, C> {
    /// Adds a move in which the outside world changes the context. A tick of no time follows it.
    pub fn change(mut self, name: impl Into<String>, change: impl Fn(&mut C) + 'static) -> Self {
        self.model.moves.changes.push(name.into());
        self.model.changes.push(Box::new(change));
        self
    }

    /// Adds a move that lets this much time pass, with [`advance`](Machine::advance).
    ///
    /// Without one, time passes only from deadline to deadline.
    pub fn wait(mut self, duration: Duration) -> Self {
        self.model.moves.waits.push(duration);
        self
    }

    /// Checks that a condition holds at the start and after every move.
    ///
    /// # Panics
    ///
    /// If another property has this name, or if it is `panic`.
    #[track_caller]
    pub fn invariant(
        mut self,
        name: impl Into<String>,
        holds: impl Fn(&Machine<S>, &C) -> bool + 'static,
    ) -> Self {
        let name = self.unused_name(name.into());
        self.model.invariants.push(Property { name, holds: Box::new(holds) });
        self
    }

    /// Checks that from every situation some moves lead to one where a condition holds.
    ///
    /// A counterexample ends in a situation from which no moves do.
    ///
    /// # Panics
    ///
    /// If another property has this name, or if it is `panic`.
    #[track_caller]
    pub fn can_always_reach(
        mut self,
        name: impl Into<String>,
        holds: impl Fn(&Machine<S>, &C) -> bool + 'static,
    ) -> Self {
        let name = self.unused_name(name.into());
        self.model.goals.push(Property { name, holds: Box::new(holds) });
        self
    }

    /// Bounds the search. A situation for which this is false is not counted, checked or explored.
    ///
    /// If you call it several times, every bound must hold.
    pub fn within(mut self, holds: impl Fn(&Machine<S>, &C) -> bool + 'static) -> Self {
        self.model.bounds.push(Box::new(holds));
        self
    }

    /// Stops the search if there are more situations than this. The default is a million.
    ///
    /// A search that stops is not [complete](Report::is_complete), and does not pass.
    ///
    /// # Panics
    ///
    /// If it is zero.
    #[track_caller]
    pub fn limit(mut self, situations: usize) -> Self {
        assert!(situations > 0, "a `limit` of 0 leaves no room for the first situation");
        // Situations are numbered with `u32`.
        self.model.limit = situations.min(u32::MAX as usize);
        self
    }

    /// Makes the search. If it takes over a second, and standard error is a terminal, it shows its
    /// progress there.
    ///
    /// # Panics
    ///
    /// If the first situation is not [`within`](Self::within) the bounds, or if a run that it
    /// repeats turns out differently. A panic in a row, a hook or a closure is a counterexample.
    #[track_caller]
    pub fn run(self) -> Report<S, E, C>
    where
        S: TryRun<C>,
        Machine<S>: Clone + Eq + Hash,
        C: Clone + Eq + Hash,
        ErrorOf<S, C>: Debug,
    {
        Report::of(self.model)
    }

    #[track_caller]
    fn unused_name(&self, name: String) -> String {
        assert!(
            name != PANIC,
            "`{PANIC}` names the counterexample of a panic; choose another name"
        );
        let mut properties = self.model.invariants.iter().chain(&self.model.goals);
        assert!(
            properties.all(|property| property.name != name),
            "two properties are named {name:?}; give each a name of its own"
        );
        name
    }
}

impl<S: StateMachine, E: Debug, C> Debug for Explorer<S, E, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explorer")
            .field("moves", &self.model.moves)
            .field("limit", &self.model.limit)
            .finish_non_exhaustive()
    }
}
