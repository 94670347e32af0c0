//! A loaded machine, and the calls that run its agents.

use super::prelude::*;
use super::report::suggestion;
use super::roster::{Roster, Slot};
use super::routine::{Jump, Routine};
use super::{Agent, LoadError, Registry, Reload, Source, Transition, UnknownState};
use crate::rt::timers::{duration, nanos};
use crate::table::{dot::Dot, mermaid::Mermaid, text::write_text};
use core::fmt;
use core::time::Duration;

/// A checked machine from [`Registry::load`], which any number of [`Agent`]s share.
///
/// It prints as a derived [`Table`](crate::Table) does.
#[derive(Clone)]
pub struct Blueprint<A, D> {
    registry: Registry<A, D>,
    pub(super) roster: Roster,
    /// For each slot, what its state does, unless a reload has removed it.
    routines: Vec<Option<Routine<A, D>>>,
}

impl<A: Clone, D: Clone> Blueprint<A, D> {
    pub(super) fn new(registry: Registry<A, D>, source: &Source) -> Result<Self, LoadError> {
        let mut blueprint = Self { registry, roster: Roster::default(), routines: Vec::new() };
        blueprint.reload(source)?;
        Ok(blueprint)
    }

    /// Replaces the machine under its running agents.
    ///
    /// An agent keeps its state, by name, and its clock, and no action runs. One whose state is
    /// gone is in the initial state from now on, and its next tick runs that state's `enter`.
    ///
    /// # Errors
    ///
    /// Every problem that the source has. The old machine then goes on unchanged.
    pub fn reload(&mut self, source: &Source) -> Result<Reload, LoadError> {
        let vacated = self.roster.adopt(source.to_model(&self.registry.vocabulary)?);
        let compile = |state| Routine::new(state, &self.roster, &self.registry);
        self.routines = self.roster.occupants().map(|state| state.map(compile)).collect();
        Ok(Reload::new(&self.roster, vacated))
    }
}

impl<A, D> Blueprint<A, D> {
    /// Starts an agent in the initial state, running its `enter` actions.
    pub fn start<C: ?Sized>(&self, ctx: &mut C) -> Agent
    where
        A: Fn(&mut C, Duration),
    {
        self.spawn(self.roster.slot_at(self.roster.model.initial), ctx)
    }

    /// Starts an agent in any state, running its `enter` actions.
    ///
    /// # Errors
    ///
    /// If no state has this name.
    pub fn start_in<C: ?Sized>(&self, state: &str, ctx: &mut C) -> Result<Agent, UnknownState>
    where
        A: Fn(&mut C, Duration),
    {
        Ok(self.spawn(self.slot_named(state)?, ctx))
    }

    /// Advances an agent's clock, runs its state's actions, and takes the first transition that
    /// leaves. It does not allocate.
    #[inline]
    pub fn tick<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: Fn(&mut C, Duration),
        D: Fn(&mut C) -> bool,
    {
        let Some(Some(routine)) = self.routines.get(agent.running_index()) else {
            return agent.is_enabled().then(|| self.restart(agent, ctx));
        };
        let before = agent.clock;
        agent.clock = before.saturating_add(nanos(dt));
        run(&routine.actions, dt, ctx);
        for test in &routine.tests {
            if agent.clock < test.opens_at {
                continue;
            }
            let holds = test.decision.as_ref().is_none_or(|decide| decide(ctx));
            if let Some(jump) = test.jumps[usize::from(holds)] {
                return Some(self.leave(agent, jump, test.carry(before, agent.clock), ctx));
            }
        }
        None
    }

    /// Ends an agent, running its state's `exit` actions.
    pub fn stop<C: ?Sized>(&self, agent: Agent, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        self.exit(agent.slot(), ctx);
    }

    /// The name of an agent's state.
    pub fn state(&self, agent: &Agent) -> &str {
        &self.roster.state(agent.slot()).unwrap_or_else(|| self.roster.initial()).name
    }

    /// Whether an agent's state is terminal.
    pub fn is_terminal(&self, agent: &Agent) -> bool {
        self.roster.state(agent.slot()).unwrap_or_else(|| self.roster.initial()).terminal
    }

    /// How long an agent has been in its state.
    pub fn elapsed(&self, agent: &Agent) -> Duration {
        self.roster.state(agent.slot()).map_or(Duration::ZERO, |_| duration(agent.clock))
    }

    /// The chart as a Mermaid state diagram, like [`Table::mermaid`](crate::Table::mermaid).
    pub fn mermaid(&self) -> impl fmt::Display + '_ {
        Mermaid(&self.roster.model)
    }

    /// The chart in Graphviz's DOT language, like [`Table::dot`](crate::Table::dot).
    pub fn dot(&self) -> impl fmt::Display + '_ {
        Dot(&self.roster.model)
    }

    pub(super) fn slot_named(&self, name: &str) -> Result<Slot, UnknownState> {
        let model = &self.roster.model;
        let position = model.positions.get(name).ok_or_else(|| {
            UnknownState::new(name, suggestion(name, model.states.iter().map(|s| &*s.name)))
        })?;
        Ok(self.roster.slot_at(*position))
    }

    fn spawn<C: ?Sized>(&self, slot: Slot, ctx: &mut C) -> Agent
    where
        A: Fn(&mut C, Duration),
    {
        self.enter(slot, ctx);
        Agent::new(slot, 0)
    }

    fn exit<C: ?Sized>(&self, slot: Slot, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        if let Some(Some(routine)) = self.routines.get(slot.index()) {
            run(&routine.exit, Duration::ZERO, ctx);
        }
    }

    fn enter<C: ?Sized>(&self, slot: Slot, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        if let Some(Some(routine)) = self.routines.get(slot.index()) {
            run(&routine.enter, Duration::ZERO, ctx);
        }
    }

    /// Out of line, since most ticks stay and run faster with less to keep in registers.
    #[cold]
    #[inline(never)]
    fn leave<C: ?Sized>(
        &self,
        agent: &mut Agent,
        jump: Jump,
        carry: u64,
        ctx: &mut C,
    ) -> Transition<'_>
    where
        A: Fn(&mut C, Duration),
    {
        let source = agent.slot();
        self.exit(source, ctx);
        *agent = Agent::new(jump.target, carry);
        self.enter(jump.target, ctx);
        Transition::new(&self.roster, source, Some(jump.row))
    }

    #[cold]
    fn restart<C: ?Sized>(&self, agent: &mut Agent, ctx: &mut C) -> Transition<'_>
    where
        A: Fn(&mut C, Duration),
    {
        let (source, initial) = (agent.slot(), self.roster.slot_at(self.roster.model.initial));
        *agent = Agent::new(initial, 0);
        self.enter(initial, ctx);
        Transition::new(&self.roster, source, None)
    }
}

#[inline]
fn run<C: ?Sized>(actions: &[impl Fn(&mut C, Duration)], dt: Duration, ctx: &mut C) {
    // Most states have one action, and setting up a loop costs as much as calling it.
    let Some((first, rest)) = actions.split_first() else { return };
    first(ctx, dt);
    for action in rest {
        action(ctx, dt);
    }
}

impl<A, D> fmt::Display for Blueprint<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_text(&self.roster.model, f)
    }
}

impl<A, D> fmt::Debug for Blueprint<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = &self.roster.model;
        f.debug_struct("Blueprint")
            .field("name", &model.name)
            .field("states", &model.states.len())
            .finish_non_exhaustive()
    }
}
