//! Two-phase commit, as in Gray and Lamport's "Consensus on Transaction Commit". A message that has
//! been sent can be received at any later time, and any number of times.
//!
//! The benchmark uses this file too.

use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};
use stateright::{Model, Property};

const MOST_MANAGERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TwoPhase {
    pub managers: u8,
    pub rule: Rule,
}

/// When the coordinator may commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    AllPrepared,
    /// The bug.
    MostPrepared,
}

impl TwoPhase {
    /// `heard` has a bit for each manager that the coordinator knows to be prepared.
    fn may_commit(self, heard: u8) -> bool {
        match self.rule {
            Rule::AllPrepared => heard.count_ones() == u32::from(self.managers),
            Rule::MostPrepared => heard.count_ones() > u32::from(self.managers / 2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    HearPrepared(u8),
    Commit,
    Abort,
    Manager(u8, ManagerAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ManagerAction {
    Prepare,
    GiveUp,
    HearCommit,
    HearAbort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sent {
    /// A bit for each manager.
    prepared: u8,
    commit: bool,
    abort: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = (u8, ManagerAction), context = Sent)]
#[on((_, ManagerAction::HearCommit) if ctx.commit => Committed)]
#[on((_, ManagerAction::HearAbort) if ctx.abort => Aborted)]
enum Manager {
    #[initial]
    #[on((me, ManagerAction::Prepare) => {
        ctx.prepared |= 1 << me;
        Prepared
    })]
    #[on((_, ManagerAction::GiveUp) => Aborted)]
    Working,
    Prepared,
    Committed,
    Aborted,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct World {
    model: TwoPhase,
    managers: [Machine<Manager>; MOST_MANAGERS],
    heard: u8,
    sent: Sent,
}

#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Action, context = World)]
#[on(Manager(id, action) => {
    let _ = ctx.managers[usize::from(id)].send((id, action), &mut ctx.sent);
})]
#[fsm(allow(dead_end))]
pub enum Coordinator {
    #[initial]
    #[on(HearPrepared(id) if ctx.sent.prepared & (1 << id) != 0 => {
        ctx.heard |= 1 << id;
    })]
    #[on(Commit if ctx.model.may_commit(ctx.heard) => {
        ctx.sent.commit = true;
        Committed
    })]
    #[on(Abort => {
        ctx.sent.abort = true;
        Aborted
    })]
    Deciding,
    Committed,
    Aborted,
}

impl TwoPhase {
    pub fn explorer(self) -> Explorer<Coordinator, Action, World> {
        use ManagerAction::{GiveUp, HearAbort, HearCommit, Prepare};
        let managers = [const { Machine::resume(Manager::Working) }; MOST_MANAGERS];
        let world = World { model: self, managers, heard: 0, sent: Sent::default() };
        let of_manager =
            |id| [Prepare, GiveUp, HearCommit, HearAbort].map(|it| Action::Manager(id, it));
        Explorer::new(Machine::resume(Coordinator::Deciding), world)
            .events([Action::Commit, Action::Abort])
            .events((0..self.managers).map(Action::HearPrepared))
            .events((0..self.managers).flat_map(of_manager))
            .invariant("consistent", |_, world| {
                let any_is = |tag| world.managers.iter().any(|manager| manager.tag() == tag);
                !(any_is(ManagerTag::Committed) && any_is(ManagerTag::Aborted))
            })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Working,
    Prepared,
    Committed,
    Aborted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    coordinator: Phase,
    managers: [Phase; MOST_MANAGERS],
    heard: u8,
    sent: Sent,
}

impl Model for TwoPhase {
    type State = State;
    type Action = Action;

    fn init_states(&self) -> Vec<State> {
        vec![State::default()]
    }

    fn actions(&self, state: &State, actions: &mut Vec<Action>) {
        let mut offer = |is_enabled: bool, action| actions.extend(is_enabled.then_some(action));
        let is_deciding = state.coordinator == Phase::Working;
        offer(is_deciding && self.may_commit(state.heard), Action::Commit);
        offer(is_deciding, Action::Abort);
        for id in 0..self.managers {
            let is_working = state.managers[usize::from(id)] == Phase::Working;
            offer(is_deciding && state.sent.prepared & (1 << id) != 0, Action::HearPrepared(id));
            offer(is_working, Action::Manager(id, ManagerAction::Prepare));
            offer(is_working, Action::Manager(id, ManagerAction::GiveUp));
            offer(state.sent.commit, Action::Manager(id, ManagerAction::HearCommit));
            offer(state.sent.abort, Action::Manager(id, ManagerAction::HearAbort));
        }
    }

    fn next_state(&self, state: &State, action: Action) -> Option<State> {
        let mut next = *state;
        match action {
            Action::HearPrepared(id) => next.heard |= 1 << id,
            Action::Commit => (next.coordinator, next.sent.commit) = (Phase::Committed, true),
            Action::Abort => (next.coordinator, next.sent.abort) = (Phase::Aborted, true),
            Action::Manager(id, action) => {
                next.managers[usize::from(id)] = match action {
                    ManagerAction::Prepare => Phase::Prepared,
                    ManagerAction::HearCommit => Phase::Committed,
                    ManagerAction::GiveUp | ManagerAction::HearAbort => Phase::Aborted,
                };
                next.sent.prepared |= u8::from(action == ManagerAction::Prepare) << id;
            }
        }
        // Stateright is faster if it is spared the actions that change nothing.
        (next != *state).then_some(next)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("consistent", |_, State { managers, .. }| {
            !(managers.contains(&Phase::Committed) && managers.contains(&Phase::Aborted))
        })]
    }
}
