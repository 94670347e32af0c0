//! Makes the calls on a chart that cannot fail.

use super::{Numbered, rejected, reload, stepped, view};
use crate::chart::Id;
use crate::probe::{Event, Probe};
use crate::running::{Call, Reply, Running, View};
use fsm_core::Handle;
use fsm_core::prelude::*;
use futures_lite::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Blocking<S: StateMachine>(Machine<S>);

impl<S: Numbered + Handle<Event, Probe>> Blocking<S>
where
    Machine<S>: Serialize + DeserializeOwned,
{
    pub fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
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

    fn can(&self, event: Event, probe: &Probe) -> Option<bool> {
        S::can(&self.0, event, probe)
    }

    fn stop(self: Box<Self>, probe: &mut Probe) {
        self.0.stop(probe);
    }
}

pub struct Awaiting<S: StateMachine>(Machine<S>);

impl<S: Numbered> Awaiting<S>
where
    Machine<S>: HandleAsync<S, Event, Probe> + Serialize + DeserializeOwned,
{
    pub fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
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

    fn can(&self, event: Event, probe: &Probe) -> Option<bool> {
        S::can(&self.0, event, probe)
    }

    fn stop(self: Box<Self>, probe: &mut Probe) {
        block_on(self.0.stop_async(probe));
    }
}
