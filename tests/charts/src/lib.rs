//! Seeded random statecharts, each compiled with the derive and put behind one trait.

pub mod chart;
pub mod probe;
pub mod random;

use chart::Id;
use fsm_core::{Handle, Machine, Run, Step};
use probe::{Event, Probe};
use std::time::Duration;

/// A chart that has been started, whether compiled or interpreted.
pub trait Running {
    /// Gives the event back if it is rejected, and otherwise whether a transition was made.
    fn send(&mut self, event: Event, probe: &mut Probe) -> Result<bool, Event>;
    /// Gives whether a transition was made.
    fn tick(&mut self, dt: Duration, probe: &mut Probe) -> bool;
    fn state(&self) -> Id;
    fn next_deadline(&self) -> Option<Duration>;
    fn stop(self: Box<Self>, probe: &mut Probe);
}

/// A chart as the derive compiled it.
pub struct Compiled {
    pub source: &'static str,
    /// Starts in any state, so that those which no row leads to are run too.
    pub start: fn(Id, &mut Probe) -> Box<dyn Running>,
}

trait Numbered {
    fn id(&self) -> Id;
    fn with_id(id: Id, ctx: &mut Probe) -> Self;
}

fn start<S>(state: Id, probe: &mut Probe) -> Box<dyn Running>
where
    S: Numbered + Run<Probe> + Handle<Event, Probe> + 'static,
{
    Box::new(Machine::start_in(S::with_id(state, probe), probe))
}

impl<S: Numbered + Run<Probe> + Handle<Event, Probe>> Running for Machine<S> {
    fn send(&mut self, event: Event, probe: &mut Probe) -> Result<bool, Event> {
        match Machine::send(self, event, probe) {
            Ok(step) => Ok(step.transitioned()),
            Err(rejected) => Err(rejected.into_event()),
        }
    }

    fn tick(&mut self, dt: Duration, probe: &mut Probe) -> bool {
        Step::transitioned(&Machine::tick(self, dt, probe))
    }

    fn state(&self) -> Id {
        Machine::state(self).id()
    }

    fn next_deadline(&self) -> Option<Duration> {
        Machine::next_deadline(self)
    }

    fn stop(self: Box<Self>, probe: &mut Probe) {
        Machine::stop(*self, probe);
    }
}

// Declares `COMPILED`, which holds the chart of each seed.
include!(concat!(env!("OUT_DIR"), "/charts.rs"));
