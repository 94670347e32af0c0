//! A resolved row.

use super::{Attempt, Depth, Owner, Pattern, Time, Trigger};
use crate::parse::syntax::Head;
use crate::tokens::{Code, unraw};
use proc_macro2::{Ident, Span};
use std::cell::OnceCell;

pub struct Row {
    pub owner: Owner,
    /// Its position in `TABLE`, which leaves out plain work.
    pub number: u32,
    pub head: Head,
    pub effect: Effect,
    /// Each place that it can lead to. A row that stays has none.
    pub targets: Vec<fsm_graph::Target>,
    pub(super) label: OnceCell<String>,
}

/// The call that tries a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    Send,
    Tick,
    /// Any call in which the state's regions finish.
    Done,
    /// Any call, after each row that fires. A tick tries these rows too, among its own.
    Always,
}

impl Call {
    /// In the order of declaration, so that `call as usize` is a position here.
    pub const ALL: [Self; 4] = [Self::Send, Self::Tick, Self::Done, Self::Always];
}

pub fn history_keyword(depth: Depth) -> &'static str {
    match depth {
        Depth::Shallow => "history",
        Depth::Deep => "deep_history",
    }
}

pub enum Effect {
    /// The code of an `update` or `every`, after which the tick goes on.
    Work(Code),
    Stay(Code),
    Defer,
    Go {
        attempt: Option<Attempt>,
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
    Push(Entry),
    Pop,
    PopAll(Entry),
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

impl Target {
    /// The state that the row itself builds: for history, the default.
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Direct(entry)
            | Self::Push(entry)
            | Self::PopAll(entry)
            | Self::History { default: entry, .. } => Some(entry),
            Self::Pop | Self::Unknown { .. } => None,
        }
    }

    /// How the row fills each field of that state.
    pub fn fills(&self) -> &[(usize, Fill)] {
        self.entry().map_or(&[], |entry| &entry.fills)
    }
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
    /// By `..self`, from the source's field of the same name. The code is that name.
    Carried(Code),
    FreshRegion,
}

impl Row {
    pub fn call(&self) -> Call {
        match self.head.trigger {
            Trigger::On(_) | Trigger::Run(_) | Trigger::Defer(_) => Call::Send,
            Trigger::When(_) | Trigger::After(_) | Trigger::Update | Trigger::Every(_) => {
                Call::Tick
            }
            Trigger::Done => Call::Done,
            Trigger::Always(_) => Call::Always,
        }
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.head.trigger {
            Trigger::On(pattern) | Trigger::Run(pattern) | Trigger::Defer(pattern) => Some(pattern),
            Trigger::When(_)
            | Trigger::After(_)
            | Trigger::Update
            | Trigger::Every(_)
            | Trigger::Done
            | Trigger::Always(_) => None,
        }
    }

    /// The duration of a timer.
    pub fn time(&self) -> Option<&Time> {
        match &self.head.trigger {
            Trigger::After(time) | Trigger::Every(time) => Some(time),
            Trigger::On(_)
            | Trigger::Run(_)
            | Trigger::Defer(_)
            | Trigger::When(_)
            | Trigger::Update
            | Trigger::Done
            | Trigger::Always(_) => None,
        }
    }

    /// The expression that its trigger evaluates: a condition or a duration.
    pub fn trigger_code(&self) -> Option<&Code> {
        match &self.head.trigger {
            Trigger::When(condition) => Some(condition),
            Trigger::Always(condition) => condition.as_ref(),
            Trigger::After(time) | Trigger::Every(time) => Some(&time.code),
            Trigger::On(_)
            | Trigger::Run(_)
            | Trigger::Defer(_)
            | Trigger::Update
            | Trigger::Done => None,
        }
    }

    /// The group whose history it goes to, and how much of that it restores.
    pub fn history_target(&self) -> Option<(usize, Depth)> {
        self.targets.iter().find_map(|target| match *target {
            fsm_graph::Target::History { group, depth } => Some((group, depth)),
            fsm_graph::Target::Enter(_)
            | fsm_graph::Target::Push(_)
            | fsm_graph::Target::Pop
            | fsm_graph::Target::PopAll(_) => None,
        })
    }

    pub fn is_run(&self) -> bool {
        matches!(self.head.trigger, Trigger::Run(_))
    }

    pub fn is_for_tick(&self) -> bool {
        self.runs_in(Call::Tick)
    }

    pub fn runs_in(&self, call: Call) -> bool {
        self.call() == call || (self.call(), call) == (Call::Always, Call::Tick)
    }

    /// Whether it is a `when` or an `always`, which form a priority list where they are shared.
    pub fn is_conditional(&self) -> bool {
        matches!(self.head.trigger, Trigger::When(_) | Trigger::Always(_))
    }

    /// Whether it is a `when` or an `always` whose condition cannot be false.
    pub fn holds_always(&self) -> bool {
        self.is_conditional()
            && !self.depends_on_stack()
            && self.trigger_code().is_none_or(Code::is_literally_true)
    }

    pub fn timer_name(&self) -> Option<&Ident> {
        self.time()?.name.as_ref()
    }

    /// Whether choosing the active state counts as `None` in this row.
    pub fn ignores_active_choice(&self) -> bool {
        self.is_shared() && self.is_for_tick() && !self.always_moves()
    }

    pub fn is_shared(&self) -> bool {
        !matches!(self.owner, Owner::State(_))
    }

    pub fn is_in_table(&self) -> bool {
        !matches!(self.effect, Effect::Work(_))
    }

    /// Whether it is a `push` or a `pop`, which a full or empty stack keeps from firing.
    pub fn depends_on_stack(&self) -> bool {
        matches!(self.effect, Effect::Go { target: Target::Push(_) | Target::Pop, .. })
    }

    /// Whether it can decline when its trigger has come.
    pub fn is_guarded(&self) -> bool {
        self.depends_on_stack()
            || self.head.guard.as_ref().is_some_and(|guard| !guard.is_literally_true())
    }

    /// Whether it makes a transition whenever its body runs.
    pub fn always_moves(&self) -> bool {
        match self.effect {
            Effect::Go { .. } => true,
            Effect::Choose { moves, .. } => moves,
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => false,
        }
    }

    pub fn binds(&self, name: &str) -> bool {
        self.head.bindings.iter().any(|binding| unraw(binding) == name)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.effect {
            Effect::Go { attempt, .. } => attempt.as_ref(),
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer | Effect::Choose { .. } => None,
        }
    }

    /// Whether a binding hides a name from the code that runs after the exits.
    pub fn hides_after_exits(&self, name: &str) -> bool {
        self.binds(name) || self.attempt_bindings().iter().any(|binding| unraw(binding) == name)
    }

    /// What the statements of its `try` body bind.
    pub fn attempt_bindings(&self) -> &[Ident] {
        self.attempt().map_or(&[], |attempt| &attempt.bindings)
    }

    /// Whether it suspends its state, and so leaves the fields where they are.
    pub fn is_push(&self) -> bool {
        matches!(self.effect, Effect::Go { target: Target::Push(_), .. })
    }

    /// The code that runs before any hook, and sees fields by reference.
    pub fn code_before_exits(&self) -> Vec<&Code> {
        let body = match &self.effect {
            Effect::Work(code) | Effect::Stay(code) => Some(code),
            Effect::Choose { expression, moves, .. } => (!moves).then_some(expression),
            Effect::Go { attempt, .. } => attempt.as_ref().map(|it| &it.statements),
            Effect::Defer => None,
        };
        let mut code = Vec::new();
        code.extend(self.trigger_code());
        code.extend(self.head.guard.as_ref());
        code.extend(body);
        code
    }

    /// The code that runs after the exit hooks. It owns the fields, unless the row is a `push`.
    pub fn code_after_exits(&self) -> Vec<&Code> {
        match &self.effect {
            Effect::Go { action, target, .. } => {
                let mut pieces = vec![action];
                for (_, fill) in target.fills() {
                    match fill {
                        Fill::Given { code, .. } | Fill::Carried(code) => pieces.push(code),
                        Fill::Default(_) | Fill::FreshRegion => {}
                    }
                }
                pieces
            }
            Effect::Choose { expression, moves: true, .. } => vec![expression],
            Effect::Choose { moves: false, .. }
            | Effect::Work(_)
            | Effect::Stay(_)
            | Effect::Defer => Vec::new(),
        }
    }

    /// Whether it mentions a name where a field would be borrowed.
    pub fn borrows(&self, name: &str) -> bool {
        self.code_before_exits().iter().any(|code| code.mentions(name))
            || (self.is_push() && self.mentions_after_exits(name))
    }

    /// Whether it moves the field of this name out of the state, if there is one.
    pub fn takes(&self, name: &str) -> bool {
        !self.is_push() && self.mentions_after_exits(name) && !self.hides_after_exits(name)
    }

    pub fn mentions_after_exits(&self, name: &str) -> bool {
        self.code_after_exits().iter().any(|code| code.mentions(name))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.borrows(name) || self.mentions_after_exits(name)
    }

    /// The source text of its pattern, condition or duration, or of an `update`'s choice.
    pub fn trigger_text(&self) -> String {
        match (&self.head.trigger, &self.effect) {
            (Trigger::On(pattern) | Trigger::Run(pattern) | Trigger::Defer(pattern), _) => {
                pattern.source.text()
            }
            (Trigger::When(condition) | Trigger::Always(Some(condition)), _) => condition.text(),
            (Trigger::After(time) | Trigger::Every(time), _) => match &time.name {
                Some(name) => format!("{}: {}", unraw(name), time.code.text()),
                None => time.code.text(),
            },
            (Trigger::Update | Trigger::Always(None), Effect::Choose { expression, .. }) => {
                expression.text()
            }
            (Trigger::Update | Trigger::Done | Trigger::Always(None), _) => String::new(),
        }
    }

    /// `on Coin(cents) if cents >= 50`.
    pub fn label(&self) -> &str {
        self.label.get_or_init(|| {
            let guard = self.head.guard.as_ref().map(|guard| format!(" if {}", guard.text()));
            let (keyword, trigger) = (&self.head.keyword, self.trigger_text());
            format!("{keyword} {trigger}").trim_end().to_owned() + &guard.unwrap_or_default()
        })
    }
}
