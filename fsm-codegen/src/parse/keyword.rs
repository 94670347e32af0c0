//! The words that begin a row or a hook.

use proc_macro2::Ident;

/// What a state, a group and the enum can all have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    On,
    When,
    After,
    Update,
    Every,
    Enter,
    Exit,
    Done,
    Defer,
}

impl Keyword {
    pub const ALL: [Self; 9] = [
        Self::On,
        Self::When,
        Self::After,
        Self::Update,
        Self::Every,
        Self::Enter,
        Self::Exit,
        Self::Done,
        Self::Defer,
    ];

    pub fn of(ident: &Ident) -> Option<Self> {
        Self::ALL.into_iter().find(|keyword| ident == keyword.name())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::On => "on",
            Self::When => "when",
            Self::After => "after",
            Self::Update => "update",
            Self::Every => "every",
            Self::Enter => "enter",
            Self::Exit => "exit",
            Self::Done => "done",
            Self::Defer => "defer",
        }
    }

    /// How it is written, for messages.
    pub fn usage(self) -> &'static str {
        match self {
            Self::On => "on(pattern [if guard] => body)",
            Self::When => "when(condition => body)",
            Self::After => "after(duration [if guard] => body)",
            Self::Update => "update(expression)",
            Self::Every => "every(duration, expression)",
            Self::Enter => "enter(expression)",
            Self::Exit => "exit(expression)",
            Self::Done => "done(body)",
            Self::Defer => "defer(pattern)",
        }
    }
}
