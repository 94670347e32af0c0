//! This module loads a machine into a blueprint, in four stages: read, check, bind and compile. Only
//! the last two need the registry. `run.rs` has the calls that run the agents.

use super::agent::{Agent, Key};
use super::compiled::Compiled;
use super::error::{LoadError, UnknownEvent, UnknownState};
use super::marks::Marks;
use super::model::Model;
use super::prelude::*;
use super::registry::{EventId, Registry};
use super::reload::Reload;
use super::slots::{Slot, Slots};
use super::source::Source;
use super::wording::{Quoted, suggestion};
use super::{bind, check, read};
use crate::rt::timers::duration;
use crate::table::{dot::Dot, mermaid::Mermaid, text::write_text};
use core::fmt;
use core::time::Duration;
use fsm_graph::{Chart, Owner};

/// A checked machine from [`Registry::load`], which any number of [`Agent`]s share.
///
/// It prints as a derived [`Table`](crate::Table) does.
#[derive(Clone)]
pub struct Blueprint<A, D> {
    registry: Registry<A, D>,
    pub(super) slots: Slots,
    pub(super) compiled: Compiled<A, D>,
    #[cfg(feature = "inspect")]
    pub(super) edition: super::Edition,
}

impl<A: Clone, D: Clone> Registry<A, D> {
    /// Reads and checks a machine.
    ///
    /// # Errors
    ///
    /// Every problem that the source has.
    pub fn load(&self, source: &Source) -> Result<Blueprint<A, D>, LoadError> {
        let mut blueprint = Blueprint {
            registry: self.clone(),
            slots: Slots::default(),
            compiled: Compiled::default(),
            #[cfg(feature = "inspect")]
            edition: super::Edition::default(),
        };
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
        let (model, bound) = source.load(|document, report| {
            let (model, uses) = read::model(document, report)?;
            check::all(&model, report);
            let bound = bind::all(&model, &uses, &self.registry, report)?;
            Some((model, bound))
        })?;
        #[cfg(feature = "inspect")]
        {
            self.edition = self.edition.followed_by(&model);
        }
        let vacated = self.slots.replace_model(model);
        self.compiled = Compiled::new(&self.slots, bound, &self.compiled);
        Ok(Reload::new(&self.slots, vacated))
    }
}

impl<A, D> Blueprint<A, D> {
    /// The handle of an event that the registry declares, for [`send`](Self::send). Look it up once:
    /// it stays valid across reloads, also of a file that does not name the event.
    ///
    /// # Errors
    ///
    /// If the registry has no event of this name.
    pub fn event(&self, name: &str) -> Result<EventId, UnknownEvent> {
        let events = &self.registry.names.events;
        events.get(name).map(|&position| EventId::new(position)).ok_or_else(|| {
            UnknownEvent::new(name, suggestion(name, events.keys().map(String::as_str)))
        })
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
        self.slots.state(agent.slot()).map_or(Duration::ZERO, |_| duration(agent.clock()))
    }

    /// The chart as a Mermaid state diagram, like [`Table::mermaid`](crate::Table::mermaid).
    pub fn mermaid(&self) -> impl fmt::Display + '_ {
        Mermaid(self.model())
    }

    /// The chart in Graphviz's DOT language, like [`Table::dot`](crate::Table::dot).
    pub fn dot(&self) -> impl fmt::Display + '_ {
        Dot(self.model())
    }

    /// The states, groups and rows of the file that was loaded last.
    pub(crate) fn model(&self) -> &Model {
        &self.slots.model
    }

    #[cfg(feature = "inspect")]
    pub(super) fn event_name(&self, event: EventId) -> &str {
        let mut events = self.registry.names.events.iter();
        events.find(|&(_, &position)| position == event.position()).map_or("(unknown)", |it| it.0)
    }

    pub(super) fn slot_named(&self, name: &str) -> Result<Slot, UnknownState> {
        let model = self.model();
        let advice = match model.owners.get(name) {
            Some(&Owner::State(state)) => return Ok(self.slots.slot_at(state)),
            Some(&group) => model.first_state(group).map(|first| {
                format!("that is a group, which begins at {}", Quoted(&model.states[first].name))
            }),
            None => suggestion(name, model.states.iter().map(|state| &*state.name)),
        };
        Err(UnknownState::new(name, advice))
    }

    /// An enabled agent, for which no action has run.
    pub(super) fn agent_in(&self, slot: Slot, clock: u64, marks: Marks) -> Agent {
        let key = self.compiled.state(slot).map_or(Key::new(slot, None), |state| state.key);
        Agent::new(key, clock, marks)
    }
}

impl<A, D> fmt::Display for Blueprint<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_text(self.model(), f)
    }
}

impl<A, D> fmt::Debug for Blueprint<A, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = self.model();
        f.debug_struct("Blueprint")
            .field("name", &model.machine.name)
            .field("states", &model.states.len())
            .finish_non_exhaustive()
    }
}
