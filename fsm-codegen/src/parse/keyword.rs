//! The names of our attributes.

use proc_macro2::Ident;
use syn::Attribute;

/// Any attribute of ours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AttributeKind {
    Fsm,
    Group,
    Observe,
    Before,
    Dropped,
    Initial,
    Terminal,
    Region,
    RowOrHook(Keyword),
}

impl AttributeKind {
    /// An attribute's kind and name, if it is ours.
    pub fn of(attr: &Attribute) -> Option<(Self, &Ident)> {
        let name = attr.path().get_ident()?;
        let kind = match name.to_string().as_str() {
            "fsm" => Self::Fsm,
            "group" => Self::Group,
            "observe" => Self::Observe,
            "before" => Self::Before,
            "dropped" => Self::Dropped,
            "initial" => Self::Initial,
            "terminal" => Self::Terminal,
            "region" => Self::Region,
            _ => Self::RowOrHook(Keyword::of(name)?),
        };
        Some((kind, name))
    }

    /// Where it may be written, for messages.
    pub fn home(self) -> &'static str {
        match self {
            Self::Fsm => "the enum or a variant",
            Self::Group | Self::Observe | Self::Before | Self::Dropped => "the enum",
            Self::Initial | Self::Terminal => "a variant",
            Self::Region => "a field of type `Machine<Child>`",
            Self::RowOrHook(_) => "a variant or the enum",
        }
    }
}

/// The word that begins a row or a hook, which a state, a group and the enum can all have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    On,
    OnRun,
    When,
    After,
    Update,
    Every,
    Enter,
    Exit,
    Done,
    Defer,
    Always,
    Suspend,
    Wake,
}

impl Keyword {
    pub const ALL: [Self; 13] = [
        Self::On,
        Self::OnRun,
        Self::When,
        Self::After,
        Self::Update,
        Self::Every,
        Self::Enter,
        Self::Exit,
        Self::Done,
        Self::Defer,
        Self::Always,
        Self::Suspend,
        Self::Wake,
    ];

    pub fn of(ident: &Ident) -> Option<Self> {
        Self::ALL.into_iter().find(|keyword| ident == keyword.name())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::On => "on",
            Self::OnRun => "on_run",
            Self::When => "when",
            Self::After => "after",
            Self::Update => "update",
            Self::Every => "every",
            Self::Enter => "enter",
            Self::Exit => "exit",
            Self::Done => "done",
            Self::Defer => "defer",
            Self::Always => "always",
            Self::Suspend => "suspend",
            Self::Wake => "wake",
        }
    }

    /// How it is written, for messages.
    pub fn usage(self) -> &'static str {
        match self {
            Self::On => "on(pattern [if guard] => body)",
            Self::OnRun => "on_run([name @] pattern => { .. })",
            Self::When => "when(condition => body)",
            Self::After => "after(duration [if guard] => body)",
            Self::Update => "update(expression)",
            Self::Every => "every(duration [if guard], expression)",
            Self::Enter => "enter(expression)",
            Self::Exit => "exit(expression)",
            Self::Suspend => "suspend(expression)",
            Self::Wake => "wake(expression)",
            Self::Done => "done([if guard =>] body)",
            Self::Defer => "defer(pattern)",
            Self::Always => "always([condition =>] target)",
        }
    }
}
