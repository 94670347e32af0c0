//! The charts as the derive compiled them, each put behind [`Running`].

mod fallible;
mod plain;
pub mod pooled;

use crate::chart::{Id, Phase};
use crate::probe::{Event, Probe};
use crate::running::{Reply, Running, View};
use fsm_core::prelude::*;
use fsm_core::{Rejected, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Compiled {
    pub source: &'static str,
    /// Starts in any state, so that those which no row leads to are run too.
    pub start: fn(Id, &mut Probe) -> Box<dyn Running>,
    /// Makes an empty pool for machines of this chart.
    pub pool: fn() -> Box<dyn pooled::RunningPool>,
}

pub(crate) trait Numbered: StateMachine + 'static {
    fn id(&self) -> Id;
    fn with_id(id: Id, ctx: &mut Probe) -> Self;
    fn can(_: &Machine<Self>, _: Event, _: &Probe) -> Option<bool> {
        None
    }
}

fn stepped<S: StateMachine>(step: Step<S>) -> Reply {
    Reply::Step { transitioned: step.transitioned(), overran: step.overran() }
}

fn rejected<S: StateMachine>(rejected: Rejected<S, Event>) -> Reply {
    Reply::Rejected(*rejected.event(), rejected.reason())
}

fn reload<M: Serialize + DeserializeOwned>(machine: &mut M) -> Reply {
    let save = serde_json::to_string(machine).expect("a machine saves");
    *machine = serde_json::from_str(&save).unwrap_or_else(|error| panic!("{error}: {save}"));
    Reply::Nothing
}

fn view<S: Numbered>(machine: &Machine<S>) -> View {
    assert!(!machine.is_poisoned());
    View {
        state: machine.state().id(),
        suspended: machine.suspended().map(S::id).collect(),
        elapsed: machine.elapsed(),
        next_deadline: machine.next_deadline(),
        overran: machine.overran(),
    }
}

// Declares `COMPILED`, which holds the chart of each seed.
include!(concat!(env!("OUT_DIR"), "/charts.rs"));
