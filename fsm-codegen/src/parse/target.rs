//! A target: a state or group with values for its fields, history, or a move on the stack.

use super::Parser;
use super::syntax::{Entry, Form, Rest, Target, Value};
use crate::tokens::{
    Code, Grammar, contents, ends_with, is_capitalised, is_punct, is_word, lone_ident, split,
    starts_with, stream, unraw, unwrapped, without_trailing,
};
use fsm_graph::Depth;
use proc_macro2::{Delimiter, Group, Ident, TokenTree};

/// A name and what follows it, at the end of some tokens: `Self::Chase { target }`.
pub struct Tail {
    pub before: Vec<TokenTree>,
    pub ident: Ident,
    pub arguments: Option<Group>,
}

impl Parser<'_> {
    /// The last statement, if it has the form of a target.
    pub(super) fn tail(&self, tokens: &[TokenTree]) -> Option<Tail> {
        let mut before = tokens.to_vec();
        let last = before.pop()?;
        before.append(&mut unwrapped(&[last]));
        let arguments = match before.last()? {
            TokenTree::Group(group) if group.delimiter() != Delimiter::Bracket => {
                Some(group.clone())
            }
            _ => None,
        };
        before.truncate(before.len() - usize::from(arguments.is_some()));
        let ident = lone_ident(&[before.pop()?])?;
        if let [.., TokenTree::Ident(prefix), _, _] = before.as_slice() {
            if ends_with(&before, "::")
                && (prefix == "Self" || *prefix == self.enum_ident)
                && self.is_place(&ident)
            {
                before.truncate(before.len() - 3);
            }
        }
        let begins_statement = before.last().is_none_or(|previous| {
            is_punct(previous, ';')
                || matches!(previous, TokenTree::Group(group)
                    if matches!(group.delimiter(), Delimiter::Brace | Delimiter::None))
        });
        begins_statement.then_some(Tail { before, ident, arguments })
    }

    pub(super) fn is_place(&self, ident: &Ident) -> bool {
        self.places.contains(&unraw(ident))
    }

    pub(super) fn is_target(&self, tail: &Tail) -> bool {
        // Some scripts have no capitals, so a name in one is a target if a state or group has it.
        let caseless = !unraw(&tail.ident).starts_with(char::is_lowercase);
        is_capitalised(&tail.ident)
            || (caseless && self.is_place(&tail.ident))
            || self.is_special(tail)
    }

    pub(super) fn is_special(&self, tail: &Tail) -> bool {
        history_depth(tail).is_some() || self.moves_on_stack(tail).is_some()
    }

    /// Without a stack, `push` and the like are the user's own names.
    pub(super) fn moves_on_stack(&self, tail: &Tail) -> Option<StackWord> {
        stack_word(tail).filter(|_| self.has_stack && !self.is_place(&tail.ident))
    }

    fn stack_target(
        &mut self,
        word: StackWord,
        Tail { ident, arguments, .. }: Tail,
    ) -> Option<Target> {
        let inner = arguments.as_ref().map(contents);
        let entered = inner.as_deref().and_then(|it| self.tail(without_trailing(it, ',')));
        let entered = entered.filter(|it| it.before.is_empty() && !self.is_special(it));
        match (word, entered) {
            (StackWord::Pop, _) if arguments.is_none() => return Some(Target::Pop),
            (StackWord::Push, Some(tail)) => return self.entry(tail).map(Target::Push),
            (StackWord::PopAll, Some(tail)) => return self.entry(tail).map(Target::PopAll),
            (StackWord::Pop, _) => self.errors.add(arguments, "`pop` goes to the state beneath, and takes no arguments; write `pop`, or `pop_all(Target)`"),
            (StackWord::Push | StackWord::PopAll, None) => self.errors.add(&ident, format!("`{ident}` takes one state or group; write `{ident}(Target)`")),
        }
        None
    }

    pub(super) fn target(&mut self, tail: Tail) -> Option<Target> {
        if let Some(word) = self.moves_on_stack(&tail) {
            return self.stack_target(word, tail);
        }
        let Some((depth, arguments)) = history_depth(&tail).zip(tail.arguments.as_ref()) else {
            return self.entry(tail).map(Target::Direct);
        };
        let tokens = contents(arguments);
        let (group, default) = match split(&tokens, ',', Grammar::Expression)[..] {
            [group] => (lone_ident(group), Some(None)),
            [group, default] => (
                lone_ident(group),
                self.tail(default).filter(|tail| tail.before.is_empty()).map(Some),
            ),
            _ => (None, None),
        };
        let Some((group, default)) = group.zip(default) else {
            let name = &tail.ident;
            self.errors
                .add(arguments, format!("write `{name}(Group)` or `{name}(Group, Default)`"));
            return None;
        };
        let default = match default {
            Some(default) => Some(self.entry(default)?),
            None => None,
        };
        Some(Target::History { group, depth, default })
    }

    fn entry(&mut self, Tail { ident, arguments, .. }: Tail) -> Option<Entry> {
        let mut entry = Entry { ident, form: Form::Unit, values: Vec::new(), rest: None };
        let Some(arguments) = arguments else { return Some(entry) };
        entry.form =
            if arguments.delimiter() == Delimiter::Brace { Form::Struct } else { Form::Tuple };
        let tokens = contents(&arguments);
        for part in split(&tokens, ',', Grammar::Expression) {
            let value = match (entry.form, part) {
                _ if entry.rest.is_some() => Err("`..` must come last in a target"),
                (_, []) => Err("a value is missing between these commas"),
                (_, [dot, _]) if starts_with(part, "..") => {
                    entry.rest = Some(Rest::Default(dot.span()));
                    continue;
                }
                (_, [_, _, word]) if starts_with(part, "..") && is_word(word, "self") => {
                    entry.rest = Some(Rest::Source(word.span()));
                    continue;
                }
                (Form::Struct, _) => named_value(part),
                _ => Ok(Value { label: None, code: Code::new(part) }),
            };
            match value {
                Ok(value) => entry.values.push(value),
                Err(message) => {
                    self.errors.add(stream(if part.is_empty() { &tokens } else { part }), message);
                    return None;
                }
            }
        }
        Some(entry)
    }
}

#[derive(Clone, Copy)]
pub enum StackWord {
    Push,
    Pop,
    PopAll,
}

pub fn stack_word(tail: &Tail) -> Option<StackWord> {
    match tail.ident.to_string().as_str() {
        "push" => Some(StackWord::Push),
        "pop" => Some(StackWord::Pop),
        "pop_all" => Some(StackWord::PopAll),
        _ => None,
    }
}

fn history_depth(tail: &Tail) -> Option<Depth> {
    let arguments =
        tail.arguments.as_ref().filter(|group| group.delimiter() == Delimiter::Parenthesis)?;
    // A group's name tells the target from a call to the user's own `history(ctx)`.
    let names_a_group = lone_ident(contents(arguments).get(..1).unwrap_or_default())
        .is_none_or(|first| !unraw(&first).starts_with(char::is_lowercase));
    match tail.ident.to_string().as_str() {
        "history" if names_a_group => Some(Depth::Shallow),
        "deep_history" if names_a_group => Some(Depth::Deep),
        _ => None,
    }
}

fn named_value(part: &[TokenTree]) -> Result<Value, &'static str> {
    let (label, code) = match part {
        [_] => (lone_ident(part), part),
        [_, colon, code @ ..]
            if is_punct(colon, ':') && !starts_with(&part[1..], "::") && !code.is_empty() =>
        {
            (lone_ident(&part[..1]), code)
        }
        _ if starts_with(part, "..") => {
            return Err(
                "a target takes a bare `..`, which fills the other fields with `Default`, or `..self`, which moves them from this state",
            );
        }
        _ => (None, part),
    };
    let label = label.ok_or("expected `field: value`, `field` or `..`")?;
    Ok(Value { label: Some(label), code: Code::new(code) })
}
