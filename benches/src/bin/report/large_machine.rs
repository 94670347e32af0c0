//! Writes the source of a machine with any number of states, and three rows for each.

use std::fmt::Write;

const EVENTS: usize = 8;
const GROUP_SIZE: usize = 10;

/// What a large machine uses. From `Actions` on, every row has an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Bare,
    Actions,
    Typestate,
    /// A group with a row for every ten states, and one row on the enum.
    Groups,
    GroupsAndTypestate,
}

impl Shape {
    pub const ALL: [Self; 5] =
        [Self::Bare, Self::Actions, Self::Typestate, Self::Groups, Self::GroupsAndTypestate];

    pub fn describe(self) -> &'static str {
        match self {
            Self::Bare => "no actions",
            Self::Actions => "an action on each row",
            Self::Typestate => "actions and `typestate`",
            Self::Groups => "actions, groups and shared rows",
            Self::GroupsAndTypestate => "actions, groups, shared rows and `typestate`",
        }
    }

    pub fn has_typestate(self) -> bool {
        matches!(self, Self::Typestate | Self::GroupsAndTypestate)
    }

    fn has_groups(self) -> bool {
        matches!(self, Self::Groups | Self::GroupsAndTypestate)
    }

    fn action(self, context: &str, state: usize) -> String {
        if self == Self::Bare { String::new() } else { format!("{context}.note({state}); ") }
    }

    fn prelude(self) -> String {
        let own: String = (0..EVENTS).map(|event| format!("E{event}, ")).collect();
        let shared = if self.has_groups() { "Skip, Reset" } else { "" };
        format!(
            "pub enum Event {{ {own}{shared} }}\npub struct Log(pub u64);\n\
             impl Log {{ pub fn note(&mut self, code: u64) {{ self.0 ^= code; }} }}\n"
        )
    }
}

/// The event and the target of each of a state's rows. The first makes a ring of all the states.
fn rows(state: usize, states: usize) -> [(usize, usize); 3] {
    let rows = [(state, state + 1), (state + 1, state * 7 + 3), (state + 3, state * 31 + 11)];
    rows.map(|(event, target)| (event % EVENTS, target % states))
}

pub fn derived(shape: Shape, states: usize) -> String {
    let mut source = shape.prelude();
    source += "#[derive(fsm_core::StateMachine)]\n#[fsm(event = Event, context = Log)]\n";
    if shape.has_typestate() {
        source += "#[fsm(typestate)]\n";
    }
    if shape.has_groups() {
        source += "#[on(Reset => S0)]\n";
        for first in (0..states).step_by(GROUP_SIZE) {
            let members: Vec<_> = (first..first + GROUP_SIZE).map(|n| format!("S{n}")).collect();
            let (members, next) = (members.join(", "), (first + GROUP_SIZE) % states);
            let _ = writeln!(source, "#[group(G{first} = [{members}], on(Skip => S{next}))]");
        }
    }
    source += "pub enum Large {\n#[initial]\n";
    for state in 0..states {
        for (event, target) in rows(state, states) {
            let action = shape.action("ctx", state);
            let _ = writeln!(source, "#[on(E{event} => {{ {action}S{target} }})]");
        }
        let _ = writeln!(source, "S{state},");
    }
    source + "}\n"
}

/// The same machine for statig, which has no typestates.
pub fn with_statig(shape: Shape, states: usize) -> String {
    let mut source = shape.prelude();
    source += "use statig::prelude::*;\n#[state_machine(initial = \"State::s0()\")]\nimpl Log {\n";
    let mut handler = |attribute: &str, name: &str, arms: &str, otherwise: &str| {
        let _ = writeln!(
            source,
            "#[{attribute}]\nfn {name}(&mut self, event: &Event) -> Outcome<State> {{\n\
             match event {{\n{arms}_ => {otherwise} }} }}"
        );
    };
    for state in 0..states {
        let arms = rows(state, states).map(|(event, target)| {
            let action = shape.action("self", state);
            format!("Event::E{event} => {{ {action}Transition(State::s{target}()) }}\n")
        });
        let group = state - state % GROUP_SIZE;
        let attribute =
            if shape.has_groups() { &format!("state(superstate = \"g{group}\")") } else { "state" };
        handler(attribute, &format!("s{state}"), &arms.concat(), "Super");
    }
    if shape.has_groups() {
        for first in (0..states).step_by(GROUP_SIZE) {
            let next = (first + GROUP_SIZE) % states;
            let arm = format!("Event::Skip => Transition(State::s{next}()),\n");
            handler("superstate(superstate = \"all\")", &format!("g{first}"), &arm, "Super");
        }
        handler("superstate", "all", "Event::Reset => Transition(State::s0()),\n", "Handled");
    }
    source + "}\n"
}
