//! The charts as the derive compiled them, each put behind [`Running`].

use crate::chart::Id;
use crate::probe::{Event, Probe};
use crate::running::{Call, Reply, Running, View};
use fsm_core::prelude::*;
use fsm_core::{Handle, Rejected, Step};
use futures_lite::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Compiled {
    pub source: &'static str,
    /// Starts in any state, so that those which no row leads to are run too.
    pub start: fn(Id, &mut Probe) -> Box<dyn Running>,
}

trait Numbered: StateMachine + 'static {
    fn id(&self) -> Id;
    fn with_id(id: Id, ctx: &mut Probe) -> Self;
}

struct Blocking<S: StateMachine>(Machine<S>);

impl<S: Numbered + Handle<Event, Probe>> Blocking<S>
where
    Machine<S>: Serialize + DeserializeOwned,
{
    fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
        Box::new(Self(Machine::start_in(S::with_id(state, probe), probe)))
    }
}

impl<S: Numbered + Handle<Event, Probe>> Running for Blocking<S>
where
    Machine<S>: Serialize + DeserializeOwned,
{
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply {
        let machine = &mut self.0;
        match call {
            Call::Send(event) => machine.send(event, probe).map_or_else(rejected, stepped),
            Call::Tick(dt) => stepped(machine.tick(dt, probe)),
            Call::Advance(dt) => stepped(machine.advance(dt, probe)),
            Call::Force(state) => {
                machine.force(S::with_id(state, probe), probe);
                Reply::Nothing
            }
            Call::Reload => reload(machine),
        }
    }

    fn view(&self) -> View {
        view(&self.0)
    }

    fn stop(self: Box<Self>, probe: &mut Probe) {
        self.0.stop(probe);
    }
}

struct Awaiting<S: StateMachine>(Machine<S>);

impl<S: Numbered> Awaiting<S>
where
    Machine<S>: HandleAsync<S, Event, Probe> + Serialize + DeserializeOwned,
{
    fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
        Box::new(Self(block_on(Machine::start_in_async(S::with_id(state, probe), probe))))
    }
}

impl<S: Numbered> Running for Awaiting<S>
where
    Machine<S>: HandleAsync<S, Event, Probe> + Serialize + DeserializeOwned,
{
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply {
        let machine = &mut self.0;
        match call {
            Call::Send(event) => {
                block_on(machine.send_async(event, probe)).map_or_else(rejected, stepped)
            }
            Call::Tick(dt) => stepped(block_on(machine.tick_async(dt, probe))),
            Call::Advance(dt) => stepped(block_on(machine.advance_async(dt, probe))),
            Call::Force(state) => {
                block_on(machine.force_async(S::with_id(state, probe), probe));
                Reply::Nothing
            }
            Call::Reload => reload(machine),
        }
    }

    fn view(&self) -> View {
        view(&self.0)
    }

    fn stop(self: Box<Self>, probe: &mut Probe) {
        block_on(self.0.stop_async(probe));
    }
}

fn stepped<S: StateMachine>(step: Step<S>) -> Reply {
    Reply::Step { transitioned: step.transitioned(), overran: step.overran() }
}

fn rejected<S: StateMachine>(rejected: Rejected<S, Event>) -> Reply {
    Reply::Rejected(rejected.into_event())
}

fn reload<M: Serialize + DeserializeOwned>(machine: &mut M) -> Reply {
    let save = serde_json::to_string(machine).expect("a machine saves");
    *machine = serde_json::from_str(&save).unwrap_or_else(|error| panic!("{error}: {save}"));
    Reply::Nothing
}

fn view<S: Numbered>(machine: &Machine<S>) -> View {
    View {
        state: machine.state().id(),
        elapsed: machine.elapsed(),
        next_deadline: machine.next_deadline(),
        overran: machine.overran(),
    }
}

// Declares `COMPILED`, which holds the chart of each seed.
include!(concat!(env!("OUT_DIR"), "/charts.rs"));
