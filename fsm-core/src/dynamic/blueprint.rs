//! This module loads a machine into a blueprint, and has the calls that start, tick and stop its
//! agents.

use super::agent::Agent;
use super::compiled_state::{CompiledState, Hooks, Jump};
use super::error::{LoadError, UnknownState};
use super::prelude::*;
use super::registry::Registry;
use super::reload::Reload;
use super::slots::{Slot, Slots};
use super::source::Source;
use super::transition::Transition;
use super::wording::suggestion;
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
    pub(super) slots: Slots,
    /// For each cell of the slots, what its state does, if it has one.
    compiled: Vec<Option<CompiledState<A, D>>>,
}

impl<A: Clone, D: Clone> Registry<A, D> {
    /// Reads and checks a machine.
    ///
    /// # Errors
    ///
    /// Every problem that the source has.
    pub fn load(&self, source: &Source) -> Result<Blueprint<A, D>, LoadError> {
        let mut blueprint =
            Blueprint { registry: self.clone(), slots: Slots::default(), compiled: Vec::new() };
        blueprint.reload(source)?;
        Ok(blueprint)
    }
}

impl<A: Clone, D: Clone> Blueprint<A, D> {
    /// Replaces the machine under its running agents.
    ///
    /// An agent keeps its state, by name, and its clock, and no action runs. One whose state is
    /// gone is in the initial state from now on, and its next tick runs that state's `enter`.
    ///
    /// # Errors
    ///
    /// Every problem that the source has. The old machine then goes on unchanged.
    pub fn reload(&mut self, source: &Source) -> Result<Reload, LoadError> {
        let vacated = self.slots.replace_model(source.to_model(&self.registry.names)?);
        let compile = |position| CompiledState::new(position, &self.slots, &self.registry);
        self.compiled = self.slots.positions().map(|position| position.map(compile)).collect();
        Ok(Reload::new(&self.slots, vacated))
    }
}

impl<A, D> Blueprint<A, D> {
    /// Starts an agent in the initial state, running its `enter` actions.
    pub fn start<C: ?Sized>(&self, ctx: &mut C) -> Agent
    where
        A: Fn(&mut C, Duration),
    {
        self.spawn(self.slots.slot_at(self.slots.model.initial), ctx)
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
        let Some(state) = self.compiled(agent.running_slot()) else {
            return agent.is_enabled().then(|| self.restart(agent, ctx));
        };
        let before = agent.clock;
        agent.clock = before.saturating_add(nanos(dt));
        run(&state.actions, dt, ctx);
        for condition in &state.conditions {
            if agent.clock < condition.opens_at {
                continue;
            }
            let holds = condition.decision.as_ref().is_none_or(|decide| decide(ctx));
            if let Some(jump) = &condition.jumps[usize::from(holds)] {
                return Some(self.leave(
                    agent,
                    jump,
                    condition.overshoot(before, agent.clock),
                    ctx,
                ));
            }
        }
        None
    }

    /// Ends an agent, running its state's `exit` actions.
    pub fn stop<C: ?Sized>(&self, agent: Agent, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        if let Some(state) = self.compiled(agent.slot()) {
            self.run_exits(&state.start_and_stop, ctx);
        }
    }

    /// The name of an agent's state.
    pub fn state(&self, agent: &Agent) -> &str {
        &self.slots.state(agent.slot()).unwrap_or_else(|| self.slots.initial()).name
    }

    /// Whether an agent's state is terminal.
    pub fn is_terminal(&self, agent: &Agent) -> bool {
        self.slots.state(agent.slot()).unwrap_or_else(|| self.slots.initial()).terminal
    }

    /// How long an agent has been in its state.
    pub fn elapsed(&self, agent: &Agent) -> Duration {
        self.slots.state(agent.slot()).map_or(Duration::ZERO, |_| duration(agent.clock))
    }

    /// The chart as a Mermaid state diagram, like [`Table::mermaid`](crate::Table::mermaid).
    pub fn mermaid(&self) -> impl fmt::Display + '_ {
        Mermaid(&self.slots.model)
    }

    /// The chart in Graphviz's DOT language, like [`Table::dot`](crate::Table::dot).
    pub fn dot(&self) -> impl fmt::Display + '_ {
        Dot(&self.slots.model)
    }

    pub(super) fn slot_named(&self, name: &str) -> Result<Slot, UnknownState> {
        let model = &self.slots.model;
        let position = model.positions.get(name).ok_or_else(|| {
            UnknownState::new(name, suggestion(name, model.states.iter().map(|s| &*s.name)))
        })?;
        Ok(self.slots.slot_at(*position))
    }

    fn spawn<C: ?Sized>(&self, slot: Slot, ctx: &mut C) -> Agent
    where
        A: Fn(&mut C, Duration),
    {
        self.run_start(slot, ctx);
        Agent::new(slot, 0)
    }

    #[inline]
    fn compiled(&self, slot: Slot) -> Option<&CompiledState<A, D>> {
        self.compiled
            .get(slot.cell(self.compiled.len()))?
            .as_ref()
            .filter(|state| state.slot == slot)
    }

    #[inline]
    fn run_exits<C: ?Sized>(&self, hooks: &Hooks, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        for state in hooks.exits.iter().filter_map(|&slot| self.compiled(slot)) {
            run(&state.exit, Duration::ZERO, ctx);
        }
    }

    #[inline]
    fn run_entries<C: ?Sized>(&self, hooks: &Hooks, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        for state in hooks.entries.iter().filter_map(|&slot| self.compiled(slot)) {
            run(&state.enter, Duration::ZERO, ctx);
        }
    }

    /// Runs the `enter` actions of an agent that comes from outside the machine.
    fn run_start<C: ?Sized>(&self, slot: Slot, ctx: &mut C)
    where
        A: Fn(&mut C, Duration),
    {
        if let Some(state) = self.compiled(slot) {
            self.run_entries(&state.start_and_stop, ctx);
        }
    }

    /// Takes a transition. It is kept out of line because most ticks take none, and they run faster
    /// with fewer values to keep in registers.
    #[cold]
    #[inline(never)]
    fn leave<C: ?Sized>(
        &self,
        agent: &mut Agent,
        jump: &Jump,
        overshoot: u64,
        ctx: &mut C,
    ) -> Transition<'_>
    where
        A: Fn(&mut C, Duration),
    {
        let source = agent.slot();
        self.run_exits(&jump.hooks, ctx);
        *agent = Agent::new(jump.target, overshoot);
        self.run_entries(&jump.hooks, ctx);
        Transition::new(&self.slots, source, Some(jump.row))
    }

    #[cold]
    fn restart<C: ?Sized>(&self, agent: &mut Agent, ctx: &mut C) -> Transition<'_>
    where
        A: Fn(&mut C, Duration),
    {
        let (source, initial) = (agent.slot(), self.slots.slot_at(self.slots.model.initial));
        *agent = Agent::new(initial, 0);
        self.run_start(initial, ctx);
        Transition::new(&self.slots, source, None)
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
        write_text(&self.slots.model, f)
    }
}

impl<A, D> fmt::Debug for Blueprint<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = &self.slots.model;
        f.debug_struct("Blueprint")
            .field("name", &model.name)
            .field("states", &model.states.len())
            .finish_non_exhaustive()
    }
}
