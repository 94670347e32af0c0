//! The table with every name resolved.

mod adopt;
mod always;
mod choices;
pub mod clocks;
mod failure;
mod hierarchy;
pub mod lookup;
mod named_timers;
mod names;
mod routes;
mod row;
mod scope;
pub mod sharing;
pub mod signature;
mod stack;
mod targets;
mod tree;
pub mod typestate;

// The later stages see only the model. These parts of it need no resolving, so they stay as parsed.
pub use crate::parse::keyword::Keyword;
pub use crate::parse::outline;
pub use crate::parse::pattern::{Alternative, NamedVariant, Pattern};
pub use crate::parse::shape::{Shape, TUPLE, is_mutable};
pub use crate::parse::syntax::{
    Attempt, Audience, Field, Form, Hook, Phase, RegionLink, Setting, Time, Trigger, Variant,
};
pub use choices::Choice;
pub use fsm_graph::{Chart, Depth, Owner};
pub use named_timers::NamedTimer;
pub use row::{Call, Effect, Entry, Fill, Row, Target, history_keyword};

use crate::errors::Errors;
use crate::parse::syntax::{self, Behaviour, Options};
use crate::tokens::{Anchors, Code};
use names::{Places, TypeNames};
use proc_macro2::Ident;
use signature::Signature;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{Generics, Visibility};

pub struct Machine {
    pub ident: Ident,
    pub visibility: Visibility,
    pub generics: Generics,
    pub options: Options,
    pub anchors: Anchors,
    pub inherited: syntax::Inherited,
    pub signature: Signature,
    pub tag: Ident,
    pub group_enum: Ident,
    pub root: Node,
    pub groups: Vec<Group>,
    pub states: Vec<State>,
    pub initial: Option<usize>,
    /// The enum's, then each group's, then each state's.
    pub rows: Vec<Row>,
    pub observers: Vec<Hook>,
    pub before: Vec<Hook>,
    pub dropped: Vec<Hook>,
    /// With a stack, the states that can be suspended directly beneath each state.
    pub beneath: Vec<Vec<usize>>,
    pub choices: Vec<Choice>,
    pub rules: Vec<Rule>,
    /// Each group that history returns to, and the most that any target restores of it.
    pub history: Vec<(usize, Depth)>,
    pub typestate: Option<typestate::View>,
    /// After some errors, compiling the user's code would only add false ones.
    pub runs_user_code: bool,
}

/// What a state, a group and the enum have in common.
#[derive(Default)]
pub struct Node {
    /// The enum is its own parent.
    pub parent: Owner,
    /// The states in it, at any depth.
    pub states: Vec<usize>,
    pub rows: Range<usize>,
    hooks: [Vec<Hook>; Phase::ALL.len()],
    /// The fields that its rows see: those of all its non-terminal states.
    pub row_fields: BTreeSet<String>,
    /// The fields that its hooks see: those of all its states.
    pub hook_fields: BTreeSet<String>,
    pub clock: clocks::Block,
    /// An error has left it unknown where its states lead.
    pub incomplete: bool,
    /// An error has cost it a row, which may have named any event.
    pub lost_rows: bool,
}

impl Machine {
    /// Whether it has an `on_run`, and nothing that must see each event of a run by itself.
    pub fn has_long_runs(&self) -> bool {
        self.rows.iter().any(Row::is_run) && !self.watches_each_event()
    }

    /// Whether something besides an event's own row can run in a `send`.
    pub fn watches_each_event(&self) -> bool {
        !(self.before.is_empty() && self.observers.is_empty() && self.options.queue.is_none())
            || self.rows.iter().any(|row| row.call() == Call::Always)
            || (0..self.states.len()).any(|state| self.has_regions(state))
    }

    /// The hooks of every owner and phase.
    pub fn phase_hooks(&self) -> Vec<&Hook> {
        let mut hooks = Vec::new();
        for owner in self.owners() {
            for phase in Phase::ALL {
                hooks.extend(self.node(owner).hooks(phase));
            }
        }
        hooks
    }

    /// Every hook, with `observe`, `before` and `dropped`.
    pub fn all_hooks(&self) -> Vec<&Hook> {
        let mut hooks = self.phase_hooks();
        hooks.extend(&self.observers[..]);
        hooks.extend(&self.before[..]);
        hooks.extend(&self.dropped[..]);
        hooks
    }

    /// The fields of every state.
    pub fn all_fields(&self) -> Vec<&Field> {
        let mut fields = Vec::new();
        for state in &self.states {
            fields.extend(&state.variant.fields);
        }
        fields
    }
}

impl Node {
    pub fn has_hooks(&self) -> bool {
        self.hooks.iter().any(|hooks| !hooks.is_empty())
    }

    pub fn hooks(&self, phase: Phase) -> &[Hook] {
        &self.hooks[phase as usize]
    }
}

pub struct State {
    pub variant: Variant,
    pub node: Node,
}

pub struct Group {
    pub ident: Ident,
    pub name: String,
    pub members: Vec<Owner>,
    pub node: Node,
}

pub struct Rule {
    pub subjects: Vec<usize>,
    pub claim: fsm_graph::Rule,
    pub object: Owner,
    pub source: Code,
}

pub fn resolve(syntax: syntax::Enum, errors: &mut Errors) -> Machine {
    let syntax::Enum {
        ident,
        visibility,
        generics,
        options,
        shared,
        observers,
        before,
        dropped,
        groups,
        states,
        anchors,
        inherited,
    } = syntax;
    let initial = initial_state(&ident, &states, errors);
    let mut machine = Machine {
        signature: Signature::new(&options, &generics),
        tag: options.tag.clone().unwrap_or_else(|| names::suffixed(&ident, "Tag", ident.span())),
        group_enum: names::suffixed(&ident, "Group", ident.span()),
        runs_user_code: !states.iter().any(|state| state.behaviour.lost_a_region),
        ident,
        visibility,
        generics,
        options,
        anchors,
        inherited,
        initial,
        observers,
        before,
        dropped,
        root: Node::default(),
        groups: Vec::new(),
        states: Vec::new(),
        rows: Vec::new(),
        choices: Vec::new(),
        rules: Vec::new(),
        history: Vec::new(),
        beneath: Vec::new(),
        typestate: None,
    };

    let mut of_states = Vec::new();
    for state in states {
        of_states.push((Owner::State(machine.states.len()), state.behaviour));
        machine.states.push(State { variant: state.variant, node: Node::default() });
    }
    let mut places = Places::of_states(&machine.states);
    let mut behaviours: Vec<(Owner, Behaviour)> = vec![(Owner::Machine, shared)];
    behaviours.append(&mut hierarchy::build(&mut machine, groups, &mut places, errors));
    behaviours.append(&mut of_states);

    let mut type_names = TypeNames::new(&mut machine, errors);
    machine.choices = choices::declared(&machine, &behaviours, &places, &mut type_names, errors);
    // Known beforehand, since a row may reuse a choice that was lost with a later one.
    for (owner, behaviour) in &behaviours {
        machine.node_mut(*owner).lost_rows |= behaviour.lost_a_row;
    }
    for (owner, behaviour) in behaviours {
        adopt::adopt(&mut machine, owner, behaviour, &places, errors);
    }
    machine.history = targets::history_slots(&machine);
    stack::resolve(&mut machine, errors);
    machine.rules = rules(&machine, &places, errors);
    signature::check(&mut machine, errors);
    scope::resolve(&mut machine, errors);
    failure::check(&mut machine, errors);
    clocks::place(&mut machine);
    named_timers::check(&mut machine, errors);
    always::check(&mut machine, errors);
    machine.typestate = typestate::plan(&machine, &mut type_names, errors);
    machine
}

fn initial_state(ident: &Ident, states: &[syntax::State], errors: &mut Errors) -> Option<usize> {
    let (mut initial, mut is_only) = (None, true);
    for (index, state) in states.iter().enumerate() {
        for attr in &state.initial {
            let Some(first) = initial else {
                initial = Some(index);
                continue;
            };
            let (first, second) = (&states[first].variant.name, &state.variant.name);
            errors.add(
                attr,
                format!(
                    "`{second}` cannot be initial: `{first}` already is; remove one `#[initial]`"
                ),
            );
            is_only = false;
        }
    }
    if initial.is_none() && !states.is_empty() {
        errors.add(ident, format!("`{ident}` has no initial state; mark one variant `#[initial]`"));
    }
    initial.filter(|_| is_only)
}

fn rules(machine: &Machine, places: &Places, errors: &mut Errors) -> Vec<Rule> {
    let resolve = |rule: &syntax::Rule| {
        let subject = rule.subject.as_ref().map(|subject| places.find(subject, errors).ok());
        let object = places.find(&rule.object, errors).ok()?;
        let subjects = match subject {
            Some(subject) => machine.node(subject?).states.clone(),
            None => machine
                .live_states(Owner::Machine)
                .into_iter()
                .filter(|&s| !machine.contains(object, s))
                .collect::<Vec<_>>(),
        };
        Some(Rule { subjects, claim: rule.claim, object, source: rule.source.clone() })
    };
    machine.options.rules.iter().filter_map(resolve).collect()
}
