//! This module runs an agent as its blueprint does, and tells a recorder of each transition.
//!
//! A file has no `observe`, and the result of a call may stand for several transitions. So the
//! recorder cannot be given results afterwards, as it is for a derived machine.

use super::agent::Agent;
use super::blueprint::Blueprint;
use super::functions::{ActionFn, DecisionFn};
use super::model::Trigger;
use super::prelude::*;
use super::registry::EventId;
use super::transition::Transition;
use crate::Reason;
use crate::inspect::{LoadedMachine, Recorder};
use core::fmt::{self, Debug, Display};
use core::time::Duration;
use fsm_graph::{Owner, RowOrder};

/// A blueprint's calls for one agent, with all that they do recorded. It comes from
/// [`Blueprint::recorded`].
pub struct Recorded<'a, 'r, A, D> {
    blueprint: &'a Blueprint<A, D>,
    machine: LoadedMachine<'a, 'r>,
}

impl<A, D> Blueprint<A, D> {
    /// Gives calls that record the agent called `name`, which tells it from others of this file.
    ///
    /// ```
    /// use fsm_core::dynamic::{Registry, Source};
    /// use fsm_core::inspect::Recorder;
    /// use std::time::Duration;
    ///
    /// let registry = Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new();
    /// let blinker = registry.load(&Source::new("blinker.toml", r#"
    ///     version = 1
    ///     initial = "Off"
    ///     states.Off.transitions = [{ after = "1s", then = "On" }]
    ///     states.On.transitions = [{ after = "1s", then = "Off" }]
    /// "#))?;
    ///
    /// let (recorder, mut agent) = (Recorder::new(), blinker.start(&mut ()));
    /// blinker.recorded(&recorder, "left").advance(&mut agent, Duration::from_secs(2), &mut ());
    /// blinker.assert_covered(&recorder);
    /// # Ok::<(), fsm_core::dynamic::LoadError>(())
    /// ```
    pub fn recorded<'r>(
        &self,
        recorder: &'r Recorder,
        name: impl Display,
    ) -> Recorded<'_, 'r, A, D> {
        let machine = LoadedMachine::new(recorder, self.model(), self.edition, name.to_string());
        Recorded { blueprint: self, machine }
    }

    /// The rows that have not fired in any recorded agent, as text. A row that a reload left as it
    /// was keeps its count.
    pub fn unfired(&self, recorder: &Recorder) -> Vec<String> {
        recorder.coverage_of_file(self.model(), self.edition).unfired_texts()
    }

    /// Asserts that every row has fired in some recorded agent.
    ///
    /// # Panics
    ///
    /// With a list of the rows that have not.
    #[track_caller]
    pub fn assert_covered(&self, recorder: &Recorder) {
        recorder.coverage_of_file(self.model(), self.edition).assert_complete();
    }
}

impl<'a, A, D> Recorded<'a, '_, A, D> {
    /// Records the state that the agent is in now. Its time runs from its first record to its last.
    pub fn record_state(&self, agent: &Agent) {
        self.machine.rest(self.position(agent));
    }

    /// Records the agent's data as `Debug` text, like [`Recorder::record_fields`].
    pub fn record_fields(&self, agent: &Agent, fields: &impl Debug) {
        self.machine.fields(self.position(agent), fields);
    }

    /// Calls [`Blueprint::tick`].
    pub fn tick<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Transition<'a>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let source = self.before_call(agent);
        self.blueprint.tick(agent, dt, ctx).inspect(|&fired| _ = self.note(source, fired))
    }

    /// Calls [`Blueprint::advance`], and records each of its transitions.
    pub fn advance<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Transition<'a>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let (mut state, mut whole) = (self.before_call(agent), None::<Transition>);
        let overran = self.blueprint.advance_observed(agent, dt, ctx, |fired, _| {
            state = self.note(state, fired);
            whole = Some(whole.map_or(fired, |whole| whole.then(fired)));
        });
        whole.map(|whole| whole.with_overran(overran))
    }

    /// Calls [`Blueprint::send`]. An event that no transition takes is recorded as rejected.
    pub fn send<C: ?Sized>(
        &self,
        agent: &mut Agent,
        event: EventId,
        ctx: &mut C,
    ) -> Option<Transition<'a>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let (blueprint, source) = (self.blueprint, self.before_call(agent));
        if !agent.is_enabled() {
            return None;
        }
        // The restart is made here, because `send` would merge it with the event's transition.
        let is_gone = blueprint.slots.state(agent.slot()).is_none();
        let restart = is_gone.then(|| blueprint.restart(agent, ctx));
        let (name, taken) = (blueprint.event_name(event), blueprint.send(agent, event, ctx));
        match taken {
            Some(fired) => _ = self.note(source, fired),
            None => self.machine.reject(source, name, self.reason(source, name)),
        }
        restart.into_iter().chain(taken).reduce(Transition::then)
    }

    /// An agent whose state a reload has removed counts as in the initial state.
    fn position(&self, agent: &Agent) -> usize {
        let model = self.blueprint.model();
        match model.owners.get(self.blueprint.state(agent)) {
            Some(&Owner::State(state)) => state,
            _ => model.initial,
        }
    }

    fn before_call(&self, agent: &Agent) -> usize {
        let state = self.position(agent);
        self.machine.rest(state);
        state
    }

    /// Gives the state that the agent is in afterwards. A restart has no row, and needs no step.
    fn note(&self, source: usize, fired: Transition) -> usize {
        fired.row().map_or(source, |row| self.machine.fire(source, row))
    }

    fn reason(&self, state: usize, event: &str) -> Reason {
        let model = self.blueprint.model();
        let is_for_it = |trigger| matches!(trigger, Trigger::On(it) if model.events[it] == event);
        let mut tried = model.transitions_in(state, RowOrder::InsideOut);
        if tried.any(|(_, entry)| is_for_it(entry.trigger)) { Reason::Guard } else { Reason::NoRow }
    }
}

impl<A, D> Debug for Recorded<'_, '_, A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorded").field("blueprint", self.blueprint).finish_non_exhaustive()
    }
}
