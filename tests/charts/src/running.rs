//! One interface for a chart that has been started, whether compiled or interpreted.

use crate::chart::Id;
use crate::probe::{Event, Probe};
use fsm_core::Reason;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Send(Event),
    Tick(Duration),
    Advance(Duration),
    Force(Id),
    /// Saves the machine, and goes on with what loads from that save.
    Reload,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Step {
        transitioned: bool,
        overran: bool,
    },
    Rejected(Event, Reason),
    /// The error itself is in the trace.
    Failed,
    Nothing,
}

/// What a machine says of itself between calls.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub state: Id,
    pub suspended: Vec<Id>,
    pub elapsed: Option<Duration>,
    pub next_deadline: Option<Duration>,
    pub overran: bool,
}

pub trait Running {
    fn call(&mut self, call: Call, probe: &mut Probe) -> Reply;
    fn view(&self) -> View;
    /// The answer of `can`, if the machine has that call.
    fn can(&self, _: Event, _: &Probe) -> Option<bool> {
        None
    }
    fn stop(self: Box<Self>, probe: &mut Probe);
}
