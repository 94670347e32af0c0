//! Makes the calls on a chart that can fail, and notes each error in the trace.

use super::{Numbered, rejected, reload, stepped, view};
use crate::chart::Id;
use crate::probe::{Event, Probe};
use crate::running::{Call, Reply, Running, View};
use fsm_core::prelude::*;
use fsm_core::{Failure, Rejected, Step, TryHandle, Unfinished};
use futures_lite::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Blocking<S: StateMachine>(Machine<S>);

impl<S: Numbered + TryHandle<Event, Probe, __Error = u64>> Blocking<S>
where
    Machine<S>: Serialize + DeserializeOwned,
{
    pub fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
        Box::new(Self(finished(Machine::try_start_in(S::with_id(state, probe), probe), probe)))
    }
}

impl<S: Numbered + TryHandle<Event, Probe, __Error = u64>> Running for Blocking<S>
where
    Machine<S>: Serialize + DeserializeOwned,
{
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply {
        let machine = &mut self.0;
        match call {
            Call::Send(event) => sent(machine.try_send(event, probe), probe),
            Call::Tick(dt) => reply(machine.try_tick(dt, probe).map(stepped), probe),
            Call::Advance(dt) => reply(machine.try_advance(dt, probe).map(stepped), probe),
            Call::Force(state) => {
                let forced = machine.try_force(S::with_id(state, probe), probe);
                reply(forced.map(|()| Reply::Nothing), probe)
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
        finished(self.0.try_stop(probe), probe);
    }
}

pub struct Awaiting<S: StateMachine>(Machine<S>);

impl<S: Numbered> Awaiting<S>
where
    Machine<S>: TryHandleAsync<S, Event, Probe, __Error = u64> + Serialize + DeserializeOwned,
{
    pub fn start(state: Id, probe: &mut Probe) -> Box<dyn Running> {
        Box::new(Self(finished(
            block_on(Machine::try_start_in_async(S::with_id(state, probe), probe)),
            probe,
        )))
    }
}

impl<S: Numbered> Running for Awaiting<S>
where
    Machine<S>: TryHandleAsync<S, Event, Probe, __Error = u64> + Serialize + DeserializeOwned,
{
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply {
        let machine = &mut self.0;
        match call {
            Call::Send(event) => sent(block_on(machine.try_send_async(event, probe)), probe),
            Call::Tick(dt) => {
                reply(block_on(machine.try_tick_async(dt, probe)).map(stepped), probe)
            }
            Call::Advance(dt) => {
                reply(block_on(machine.try_advance_async(dt, probe)).map(stepped), probe)
            }
            Call::Force(state) => {
                let forced = block_on(machine.try_force_async(S::with_id(state, probe), probe));
                reply(forced.map(|()| Reply::Nothing), probe)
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
        finished(block_on(self.0.try_stop_async(probe)), probe);
    }
}

fn reply(result: Result<Reply, u64>, probe: &mut Probe) -> Reply {
    result.unwrap_or_else(|error| {
        probe.returned(error);
        Reply::Failed
    })
}

pub(super) fn sent<S: StateMachine>(
    result: Result<Step<S>, Failure<Rejected<S, Event>, u64>>,
    probe: &mut Probe,
) -> Reply {
    match result {
        Ok(step) => stepped(step),
        Err(Failure::Rejected(event)) => rejected(event),
        Err(Failure::Failed(error)) => reply(Err(error), probe),
    }
}

pub(super) fn finished<T>(result: Result<T, Unfinished<T, u64>>, probe: &mut Probe) -> T {
    result.unwrap_or_else(|unfinished| {
        let (value, error) = unfinished.into_parts();
        probe.returned(error);
        value
    })
}
