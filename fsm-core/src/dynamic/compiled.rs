//! This module turns a model into the form that ticks and sends run.
//!
//! `fsm-graph` is asked at load time for the order of the rows, and for what each transition leaves
//! and enters. A call then only walks lists of functions, and never allocates or looks up a name.

use super::agent::{Agent, Key};
use super::assembler::Assembler;
use super::bind::Bound;
use super::functions::ActionFn;
use super::marks::{Layout, Marks, Timer, timers_of};
use super::model::{Model, Node, Trigger};
use super::prelude::*;
use super::slots::{Slot, Slots};
use super::steps::{FirstStep, Next, Steps};
use core::ops::Range;
use core::time::Duration;
use fsm_graph::{Chart, Owner, Target};

#[derive(Clone)]
pub(super) struct Compiled<A, D> {
    /// For each cell of the slots, its state, if it has one.
    cells: Vec<Option<CompiledState<A, D>>>,
    /// For each row of the model, what it does.
    pub(super) effects: Vec<Effect>,
    /// What every [`Actions`] points into.
    actions: Vec<A>,
}

#[derive(Clone)]
pub(super) struct CompiledState<A, D> {
    /// Its slot, unless its timers have marks. Then it is one that falls in another cell.
    plain_slot: Slot,
    pub(super) key: Key,
    /// The number of the way in which its timers share the marks.
    layout: Layout,
    pub(super) steps: Steps<A, D>,
    pub(super) tick: FirstStep<A, D>,
    /// For each event of the registry, up to the last that it takes.
    pub(super) handlers: Box<[Handler]>,
    /// In the order of their transitions.
    pub(super) timers: Box<[Timer]>,
    /// Its groups' `enter` actions and its own, from the outside in.
    pub(super) enter: Actions,
    /// Its own `exit` actions and its groups', from the inside out.
    pub(super) exit: Actions,
}

/// What a state does with one event.
#[derive(Clone, Copy)]
pub(super) enum Handler {
    /// Fires a row that has no condition and runs no action.
    Move {
        row: u32,
        target: Key,
    },
    Run(Next),
}

/// What a row does, in whichever state it fires.
#[derive(Clone)]
pub(super) struct Effect {
    /// Its `do`.
    pub(super) actions: Actions,
    /// The position of its transition in the model, if that is a timer.
    pub(super) timer: Option<u32>,
    /// A row that stays has none.
    pub(super) jump: Option<Jump>,
}

impl Effect {
    /// Its target, if it runs no action on leaving a state with these `exit` actions.
    fn bare_target(&self, exit: Actions) -> Option<Key> {
        let jump = self.jump.as_ref()?;
        let actions = [exit.without_last(jump.kept_exits), self.actions, jump.enter];
        actions.into_iter().all(Actions::is_empty).then_some(jump.target)
    }
}

#[derive(Clone)]
pub(super) struct Jump {
    pub(super) target: Key,
    /// How many of the source's `exit` actions, at their end, belong to groups that stay active.
    pub(super) kept_exits: u32,
    pub(super) enter: Actions,
}

/// Some actions that run in order. A row points to them and holds no copy, since a state with many
/// actions and many transitions would then take quadratic memory.
#[derive(Clone, Copy)]
pub(super) struct Actions {
    start: u32,
    end: u32,
}

impl Actions {
    /// The limits on a file keep its actions far below `u32::MAX`.
    fn new(range: &Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    fn is_empty(self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub(super) fn without_last(self, count: u32) -> Self {
        Self { end: self.end - count, ..self }
    }
}

impl<A, D> Default for Compiled<A, D> {
    fn default() -> Self {
        Self { cells: Vec::new(), effects: Vec::new(), actions: Vec::new() }
    }
}

impl<A: Clone, D: Clone> Compiled<A, D> {
    pub(super) fn new(slots: &Slots, mut bound: Bound<A, D>, previous: &Self) -> Self {
        let mut compile = |state| CompiledState::new(slots, state, &mut bound, previous);
        let cells = slots.positions().map(|position| position.map(&mut compile)).collect();
        let mut compiled = Self { cells, effects: Vec::new(), actions: bound.actions };
        compiled.effects =
            (0..slots.model.rows.len()).map(|row| compiled.effect(slots, row)).collect();
        compiled.find_bare_moves();
        compiled
    }

    fn find_bare_moves(&mut self) {
        for state in self.cells.iter_mut().flatten() {
            for handler in &mut state.handlers {
                let Handler::Run(start) = *handler else { continue };
                let Some(row) = start.row() else { continue };
                if let Some(target) = self.effects[row as usize].bare_target(state.exit) {
                    *handler = Handler::Move { row, target };
                }
            }
        }
    }

    fn effect(&self, slots: &Slots, row: usize) -> Effect {
        let model = &slots.model;
        let transition = model.rows[row].transition;
        let entry = &model.transitions[transition];
        let jump = || {
            let target = self.state(slots.slot_at(model.destination(row)?))?;
            let domain = Target::Enter(model.rows[row].target?).domain(model, entry.owner);
            let kept = |hook: fn(&Node) -> &Range<usize>| {
                model
                    .outwards(domain)
                    .map(|owner| hook(model.node(owner)).len() as u32)
                    .sum::<u32>()
            };
            let start = target.enter.start + kept(|node| &node.enter);
            let enter = Actions { start, ..target.enter };
            Some(Jump { target: target.key, kept_exits: kept(|node| &node.exit), enter })
        };
        Effect {
            actions: Actions::new(&entry.actions),
            timer: matches!(entry.trigger, Trigger::After(_)).then_some(transition as u32),
            jump: jump(),
        }
    }
}

impl<A, D> Compiled<A, D> {
    #[inline]
    fn cell(&self, slot: Slot) -> Option<&CompiledState<A, D>> {
        self.cells.get(slot.cell(self.cells.len()))?.as_ref()
    }

    #[inline]
    pub(super) fn state(&self, slot: Slot) -> Option<&CompiledState<A, D>> {
        self.cell(slot).filter(|state| state.key.slot() == slot)
    }

    /// The state in this slot, if its timers have no marks.
    #[inline]
    pub(super) fn plain_state(&self, slot: Slot) -> Option<&CompiledState<A, D>> {
        self.cell(slot).filter(|state| state.plain_slot == slot)
    }

    /// The state of an agent that is enabled, unless a reload has changed its key.
    #[inline]
    pub(super) fn state_with(&self, key: Key) -> Option<&CompiledState<A, D>> {
        self.cell(key.slot()).filter(|state| state.key == key)
    }

    /// Runs hooks or a `do`, which take no time.
    #[inline]
    pub(super) fn run<C: ?Sized>(&self, Actions { start, end }: Actions, ctx: &mut C)
    where
        A: ActionFn<C>,
    {
        for position in start..end {
            self.actions[position as usize].call_action(ctx, Duration::ZERO);
        }
    }
}

impl<A: Clone, D: Clone> CompiledState<A, D> {
    fn new(
        slots: &Slots,
        state: usize,
        bound: &mut Bound<A, D>,
        previous: &Compiled<A, D>,
    ) -> Self {
        let (model, slot) = (&slots.model, slots.slot_at(state));
        // The checks have refused any file whose timers do not fit.
        let timers = timers_of(model, state).unwrap_or_default();
        let is_marked = timers.iter().any(|timer| timer.field().is_some());
        let layout = previous
            .state(slot)
            .map_or(Layout::FIRST, |old| old.layout.after_change(&old.timers, &timers));
        let mut assembler = Assembler::new(model, bound, state);
        let (tick, sends) = (assembler.tick(&timers), assembler.sends());
        let entries = fsm_graph::entries(model, Owner::State(state), Owner::Machine);
        let exits = fsm_graph::exits(model, state, Owner::Machine);
        Self {
            plain_slot: if is_marked { Slot(!slot.0) } else { slot },
            key: Key::new(slot, is_marked.then_some(layout)),
            layout,
            steps: assembler.finish(),
            tick,
            handlers: sends.into_iter().map(Handler::Run).collect(),
            timers: timers.into(),
            enter: join_hooks(model, &entries, |node| &node.enter, &mut bound.actions),
            exit: join_hooks(model, &exits, |node| &node.exit, &mut bound.actions),
        }
    }
}

/// The hooks of some owners as one list, which is added to `actions` unless it is there already.
fn join_hooks<A: Clone>(
    model: &Model,
    owners: &[Owner],
    hook: fn(&Node) -> &Range<usize>,
    actions: &mut Vec<A>,
) -> Actions {
    if let [only] = owners {
        return Actions::new(hook(model.node(*only)));
    }
    let start = actions.len();
    for &owner in owners {
        actions.extend_from_within(hook(model.node(owner)).clone());
    }
    Actions::new(&(start..actions.len()))
}

impl<A, D> CompiledState<A, D> {
    /// The marks of an agent in this state. If a reload has changed the timers since they were set,
    /// they mean nothing now, and the agent's clock stands in for them.
    #[inline]
    pub(super) fn marks_of(&self, agent: &Agent) -> Marks {
        let marks = agent.marks();
        if agent.key().has_layout(self.layout) || marks == Marks::default() {
            marks
        } else {
            Marks::up_to(agent.clock(), &self.timers)
        }
    }

    /// The timer of the transition at this position in the model.
    #[inline]
    pub(super) fn timer(&self, transition: u32) -> Option<&Timer> {
        let place = self.timers.binary_search_by_key(&(transition as usize), |it| it.transition);
        self.timers.get(place.ok()?)
    }
}
