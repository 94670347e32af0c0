//! This module has the calls that run a blueprint's agents.

use super::agent::Agent;
use super::blueprint::Blueprint;
use super::compiled::{CompiledState, Handler};
use super::error::UnknownState;
use super::functions::{ActionFn, DecisionFn};
use super::marks::Marks;
use super::registry::EventId;
use super::slots::Slot;
use super::steps::find_row;
use super::transition::Transition;
use crate::rt::timers::{Mark, nanos, open_once};
use core::time::Duration;

/// What a tick did. Unlike a [`Transition`], it is returned in a register.
enum Fired {
    Row(u32),
    Restart,
}

impl<A, D> Blueprint<A, D> {
    /// Starts an agent in the initial state, running the `enter` actions of its groups and its own.
    pub fn start<C: ?Sized>(&self, ctx: &mut C) -> Agent
    where
        A: ActionFn<C>,
    {
        self.spawn(self.slots.slot_at(self.model().initial), ctx)
    }

    /// Starts an agent in any state, running the `enter` actions of its groups and its own.
    ///
    /// # Errors
    ///
    /// If no state has this name.
    pub fn start_in<C: ?Sized>(&self, state: &str, ctx: &mut C) -> Result<Agent, UnknownState>
    where
        A: ActionFn<C>,
    {
        Ok(self.spawn(self.slot_named(state)?, ctx))
    }

    /// Advances an agent's clock, then runs actions and tries transitions until one fires: the
    /// shared ones, its groups' from the outside in, and its state's. It does not allocate.
    #[inline]
    pub fn tick<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let source = agent.slot();
        let Some(state) = self.compiled.plain_state(agent.plain_slot()) else {
            if !agent.is_enabled() {
                return None;
            }
            return self.tick_with_marks(agent, dt, ctx).map(|fired| match fired {
                Fired::Row(row) => Transition::by_row(&self.slots, source, row),
                Fired::Restart => Transition::restart(&self.slots, source),
            });
        };
        let (before, clock) = agent.pass_plain_time(nanos(dt));
        let next = state.tick.run(dt, ctx);
        let row = find_row((&state.steps, next), (clock, dt), |_| 0, ctx)?;
        self.fire_in_tick(agent, state, row, (before, Marks::default()), ctx);
        Some(Transition::by_row(&self.slots, source, row))
    }

    /// Offers an event to an agent's state, then to its groups from the inside out, and then to the
    /// shared transitions. The first that takes it fires. It does not allocate.
    ///
    /// An agent whose state a reload has removed restarts first, and then gets the event.
    #[inline]
    pub fn send<C: ?Sized>(
        &self,
        agent: &mut Agent,
        event: EventId,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        match self.compiled.state_with(agent.key()) {
            Some(state) => self.dispatch(agent, state, event, ctx),
            None if agent.is_enabled() => self.send_after_reload(agent, event, ctx),
            None => None,
        }
    }

    /// Ends an agent, running the `exit` actions of its state and then of its groups.
    pub fn stop<C: ?Sized>(&self, agent: Agent, ctx: &mut C)
    where
        A: ActionFn<C>,
    {
        if let Some(state) = self.compiled.state(agent.slot()) {
            self.compiled.run(state.exit, ctx);
        }
    }

    fn spawn<C: ?Sized>(&self, slot: Slot, ctx: &mut C) -> Agent
    where
        A: ActionFn<C>,
    {
        self.enter_from_outside(slot, ctx);
        self.agent_in(slot, 0, Marks::default())
    }

    fn enter_from_outside<C: ?Sized>(&self, slot: Slot, ctx: &mut C)
    where
        A: ActionFn<C>,
    {
        if let Some(state) = self.compiled.state(slot) {
            self.compiled.run(state.enter, ctx);
        }
    }

    /// Puts an agent whose state is gone in the initial state.
    #[cold]
    pub(super) fn restart<C: ?Sized>(&self, agent: &mut Agent, ctx: &mut C) -> Transition<'_>
    where
        A: ActionFn<C>,
    {
        let (source, initial) = (agent.slot(), self.slots.slot_at(self.model().initial));
        *agent = self.agent_in(initial, 0, Marks::default());
        self.enter_from_outside(initial, ctx);
        Transition::restart(&self.slots, source)
    }

    /// The tick of an agent whose timers have marks, or that a reload has affected.
    #[inline(never)]
    fn tick_with_marks<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Fired>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let Some(state) = self.compiled.state_with(agent.key()) else {
            return self.tick_after_reload(agent, dt, ctx);
        };
        let marks = agent.marks();
        let (before, clock) = agent.pass_marked_time(nanos(dt));
        let fired_from = |field| {
            let fired = marks.fired_from(field);
            if fired == 0 {
                agent.set_marks(agent.marks().with(field, Mark::Tried));
            }
            fired
        };
        let next = state.tick.run(dt, ctx);
        let row = find_row((&state.steps, next), (clock, dt), fired_from, ctx)?;
        self.fire_in_tick(agent, state, row, (before, marks), ctx);
        Some(Fired::Row(row))
    }

    /// The tick of an agent whose state is gone, or has other timers than it had.
    #[cold]
    #[inline(never)]
    fn tick_after_reload<C: ?Sized>(
        &self,
        agent: &mut Agent,
        dt: Duration,
        ctx: &mut C,
    ) -> Option<Fired>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let Some(state) = self.compiled.state(agent.slot()) else {
            self.restart(agent, ctx);
            return Some(Fired::Restart);
        };
        *agent = Agent::new(state.key, agent.clock(), state.marks_of(agent));
        Some(Fired::Row(self.tick(agent, dt, ctx)?.row()? as u32))
    }

    /// Fires a row, given the clock and marks from before the tick. It is kept out of line because
    /// most ticks fire none, and they run faster with fewer values to keep in registers.
    #[cold]
    #[inline(never)]
    fn fire_in_tick<C: ?Sized>(
        &self,
        agent: &mut Agent,
        state: &CompiledState<A, D>,
        row: u32,
        (before, marks): (u64, Marks),
        ctx: &mut C,
    ) where
        A: ActionFn<C>,
    {
        let effect = &self.compiled.effects[row as usize];
        let mut overshoot = 0;
        if let Some(timer) = effect.timer.and_then(|transition| state.timer(transition)) {
            let (clock, mark) = (agent.clock(), timer.mark(before, marks));
            let dt = clock.saturating_sub(before);
            overshoot = open_once(clock, timer.opens_at, dt, mark).unwrap_or(0);
            if let Some(field) = timer.field() {
                agent.set_marks(agent.marks().with(field, Mark::Fired));
            }
        }
        self.fire(agent, state, row, overshoot, ctx);
    }

    #[cold]
    fn send_after_reload<C: ?Sized>(
        &self,
        agent: &mut Agent,
        event: EventId,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        let restart = self.compiled.state(agent.slot()).is_none().then(|| self.restart(agent, ctx));
        let state = self.compiled.state(agent.slot())?;
        let taken = self.dispatch(agent, state, event, ctx);
        restart.into_iter().chain(taken).reduce(Transition::then)
    }

    #[inline(always)]
    fn dispatch<C: ?Sized>(
        &self,
        agent: &mut Agent,
        state: &CompiledState<A, D>,
        event: EventId,
        ctx: &mut C,
    ) -> Option<Transition<'_>>
    where
        A: ActionFn<C>,
        D: DecisionFn<C>,
    {
        match *state.handlers.get(event.position())? {
            Handler::Move { row, target } => {
                *agent = Agent::new(target, 0, Marks::default());
                Some(Transition::by_row(&self.slots, state.key.slot(), row))
            }
            Handler::Run(start) => {
                let row = find_row((&state.steps, start), (0, Duration::ZERO), |_| 0, ctx)?;
                Some(self.fire(agent, state, row, 0, ctx))
            }
        }
    }

    /// Runs a row's exits, its `do` and its entries.
    #[inline(always)]
    fn fire<C: ?Sized>(
        &self,
        agent: &mut Agent,
        source: &CompiledState<A, D>,
        row: u32,
        overshoot: u64,
        ctx: &mut C,
    ) -> Transition<'_>
    where
        A: ActionFn<C>,
    {
        let (compiled, effect) = (&self.compiled, &self.compiled.effects[row as usize]);
        match &effect.jump {
            Some(jump) => {
                compiled.run(source.exit.without_last(jump.kept_exits), ctx);
                compiled.run(effect.actions, ctx);
                *agent = Agent::new(jump.target, overshoot, Marks::default());
                compiled.run(jump.enter, ctx);
            }
            None => compiled.run(effect.actions, ctx),
        }
        Transition::by_row(&self.slots, source.key.slot(), row)
    }
}
