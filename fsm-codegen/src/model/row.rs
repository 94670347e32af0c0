//! A resolved row.

use super::names::Places;
use super::{Depth, Machine, Owner, Trigger, targets};
use crate::errors::Errors;
use crate::parse::pattern::Pattern;
use crate::parse::syntax::{self, Behaviour, Body, Head};
use crate::tokens::{Code, unraw};
use proc_macro2::{Ident, Span};

pub struct Row {
    pub owner: Owner,
    /// Its position in `TABLE`, which leaves out plain work.
    pub number: u32,
    pub head: Head,
    pub effect: Effect,
}

pub enum Effect {
    /// The code of an `update` or `every`, after which the tick goes on.
    Work(Code),
    Stay(Code),
    Defer,
    Go {
        action: Code,
        target: Target,
    },
    Choose {
        expression: Code,
        choice: usize,
        moves: bool,
    },
}

pub enum Target {
    Direct(Entry),
    History {
        group: usize,
        depth: Depth,
        default: Entry,
    },
    /// Its error has been reported. The state is a guess, to keep typestate code compiling.
    Unknown {
        likely: Option<usize>,
    },
}

/// A state to build.
pub struct Entry {
    /// The state or group that the user named.
    pub named: Owner,
    pub state: usize,
    /// The state's name, at the user's token.
    pub ident: Ident,
    /// Every field, by position, in the order in which they are evaluated.
    pub fills: Vec<(usize, Fill)>,
}

pub enum Fill {
    Given {
        label: Option<Ident>,
        code: Code,
    },
    /// By the `..` at this span.
    Default(Span),
    FreshRegion,
}

impl Row {
    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.head.trigger {
            Trigger::On(pattern) | Trigger::Defer(pattern) => Some(pattern),
            _ => None,
        }
    }

    /// The group whose history it goes to, and how much of that it restores.
    pub fn history_target(&self) -> Option<(usize, Depth)> {
        match self.effect {
            Effect::Go { target: Target::History { group, depth, .. }, .. } => Some((group, depth)),
            _ => None,
        }
    }

    pub fn is_for_tick(&self) -> bool {
        !matches!(self.head.trigger, Trigger::On(_) | Trigger::Defer(_) | Trigger::Done)
    }

    pub fn is_shared(&self) -> bool {
        !matches!(self.owner, Owner::State(_))
    }

    pub fn is_in_table(&self) -> bool {
        !matches!(self.effect, Effect::Work(_))
    }

    pub fn is_guarded(&self) -> bool {
        self.head.guard.as_ref().is_some_and(|guard| !guard.is_literally_true())
    }

    /// Whether it makes a transition whenever its body runs.
    pub fn always_moves(&self) -> bool {
        matches!(self.effect, Effect::Go { .. } | Effect::Choose { moves: true, .. })
    }

    pub fn binds(&self, name: &str) -> bool {
        self.head.bindings.iter().any(|binding| unraw(binding) == name)
    }

    /// The code that sees fields by `&mut`.
    fn borrowing_code(&self) -> Vec<&Code> {
        let trigger = match &self.head.trigger {
            Trigger::When(condition) => Some(condition),
            Trigger::After(time) | Trigger::Every(time) => Some(&time.code),
            _ => None,
        };
        let body = match &self.effect {
            Effect::Work(code) | Effect::Stay(code) => Some(code),
            Effect::Choose { expression, moves: false, .. } => Some(expression),
            _ => None,
        };
        let mut code = Vec::new();
        code.extend(trigger);
        code.extend(self.head.guard.as_ref());
        code.extend(body);
        code
    }

    /// The code that runs after the exits, and owns the fields.
    fn owning_code(&self) -> Vec<&Code> {
        let (body, entry) = match &self.effect {
            Effect::Go {
                action,
                target: Target::Direct(entry) | Target::History { default: entry, .. },
            } => (Some(action), Some(entry)),
            Effect::Go { action: code, .. }
            | Effect::Choose { expression: code, moves: true, .. } => (Some(code), None),
            _ => (None, None),
        };
        let mut code = Vec::new();
        code.extend(body);
        for (_, fill) in entry.map_or(&[][..], |entry| &entry.fills) {
            if let Fill::Given { code: value, .. } = fill {
                code.push(value);
            }
        }
        code
    }

    /// Whether it mentions a name before any exit.
    pub fn borrows(&self, name: &str) -> bool {
        self.borrowing_code().iter().any(|code| code.mentions(name))
    }

    /// Whether it mentions a name after the exits.
    pub fn owns(&self, name: &str) -> bool {
        self.owning_code().iter().any(|code| code.mentions(name))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.borrows(name) || self.owns(name)
    }

    /// The source text of its pattern, condition or duration, or of an `update`'s choice.
    pub fn trigger_text(&self) -> String {
        match (&self.head.trigger, &self.effect) {
            (Trigger::On(pattern) | Trigger::Defer(pattern), _) => pattern.source.text(),
            (Trigger::When(condition), _) => condition.text(),
            (Trigger::After(time) | Trigger::Every(time), _) => time.code.text(),
            (Trigger::Update, Effect::Choose { expression, .. }) => expression.text(),
            (Trigger::Update | Trigger::Done, _) => String::new(),
        }
    }

    /// `on Coin(cents) if cents >= 50`.
    pub fn label(&self) -> String {
        let guard = self.head.guard.as_ref().map(|guard| format!(" if {}", guard.text()));
        let label =
            format!("{} {}{}", self.head.keyword, self.trigger_text(), guard.unwrap_or_default());
        label.trim_end().to_owned()
    }
}

/// Resolves an owner's rows, and moves them and its hooks into the machine.
pub fn adopt(
    machine: &mut Machine,
    owner: Owner,
    behaviour: Behaviour,
    places: &Places,
    errors: &mut Errors,
) {
    let Behaviour { rows, enter, exit, lost_a_row, lost_a_region } = behaviour;
    let first = machine.rows.len();
    let (mut lost_rows, mut incomplete) = (lost_a_row, lost_a_region);
    for syntax::Row { head, body } in rows {
        if let Some(problem) = misplaced(machine, owner, &head, &body) {
            errors.add(&head.keyword, problem);
            lost_rows = true;
            continue;
        }
        let effect = effect(machine, &head, body, places, errors);
        incomplete |= match &effect {
            Effect::Go { target, .. } => matches!(target, Target::Unknown { .. }),
            Effect::Choose { choice, .. } => machine.choices[*choice].incomplete,
            _ => false,
        };
        let number =
            machine.rows.last().map_or(0, |last| last.number + u32::from(last.is_in_table()));
        machine.rows.push(Row { owner, number, head, effect });
    }
    let rows = first..machine.rows.len();
    let node = machine.node_mut(owner);
    (node.rows, node.enter, node.exit) = (rows, enter, exit);
    node.lost_rows |= lost_rows;
    node.incomplete |= incomplete || lost_rows;
}

/// Why this owner cannot have this row.
fn misplaced(machine: &Machine, owner: Owner, head: &Head, body: &Body) -> Option<String> {
    let name = machine.name(owner);
    match (owner, &head.trigger, body) {
        (Owner::State(state), ..) if machine.states[state].variant.terminal => Some(format!(
            "`{name}` is terminal, so it has hooks only; remove this row, or remove `#[terminal]`"
        )),
        _ if machine.is_all_terminal(owner) => Some(format!(
            "every state in `{name}` is terminal, and shared rows skip those; remove this row, or remove a `#[terminal]`"
        )),
        (Owner::Machine | Owner::Group(_), Trigger::When(_), Body::Stay(_)) => Some(
            "a shared `when` must have a target, or it would end every tick in which it holds; for work, use `update(if condition { .. })`".to_owned(),
        ),
        (_, Trigger::Defer(_), _) if machine.options.queue.is_none() => {
            Some("`defer` needs a queue to hold the event; add `#[fsm(queue = 4)]` to the enum".to_owned())
        }
        (_, Trigger::Done, _) if machine.runs_user_code && !machine.live_states(owner).iter().any(|&s|  machine.has_regions(s)) => Some(format!(
            "`done` waits for regions, and `{name}` has none; mark a `Machine<Child>` field `#[region]`, or use another row"
        )),
        _ => None,
    }
}

fn effect(
    machine: &Machine,
    head: &Head,
    body: Body,
    places: &Places,
    errors: &mut Errors,
) -> Effect {
    match (body, &head.trigger) {
        (Body::Stay(_), Trigger::Defer(_)) => Effect::Defer,
        (Body::Stay(code), Trigger::Update | Trigger::Every(_)) => Effect::Work(code),
        (Body::Stay(code), _) => Effect::Stay(code),
        (Body::Go { action, target }, _) => {
            Effect::Go { action, target: targets::resolve(machine, target, places, errors) }
        }
        (Body::Choice(syntax::Choice { expression, moves, ident, .. }), _) => {
            let name = unraw(&ident);
            if let Some(choice) = machine.choices.iter().position(|choice| choice.name == name) {
                return Effect::Choose { expression, choice, moves };
            }
            let known =
                machine.choices.iter().map(|choice| choice.name.as_str()).collect::<Vec<_>>();
            let advice = match fsm_graph::closest(&name, known.iter().copied()) {
                Some(likely) => Some(format!("did you mean `{likely}`?")),
                // The row that was lost may have declared it.
                None if machine.has_lost_rows() => None,
                None => {
                    Some(format!("declare its states here: `-> enum {name} {{ First, Second }}`"))
                }
            };
            if let Some(advice) = advice {
                errors.add(ident, format!("unknown choice `{name}`; {advice}"));
            }
            Effect::Go { action: Code::default(), target: Target::Unknown { likely: None } }
        }
    }
}
