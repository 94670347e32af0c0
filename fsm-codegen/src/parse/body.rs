//! What follows `=>`: a target, a block or a choice.

use super::Parser;
use super::group::is_name;
use super::syntax::{Body, Choice, Entry, Form, Target, Value};
use crate::tokens::{
    self, Code, Grammar, contents, delimited, ends_with, is_capitalised, is_punct, is_word,
    lone_ident, split, starts_with, stream, unraw, unwrapped, without_trailing,
};
use fsm_graph::Depth;
use proc_macro2::{Delimiter, Group, Ident, TokenTree};

/// A name and what follows it, at the end of some tokens: `Self::Chase { target }`.
struct Tail {
    before: Vec<TokenTree>,
    ident: Ident,
    arguments: Option<Group>,
}

impl Parser<'_> {
    pub(super) fn body(&mut self, tokens: &[TokenTree]) -> Option<Body> {
        if let Some(at) = choice_arrow(tokens) {
            return self.choice(tokens, at);
        }
        let bare = unwrapped(without_trailing(tokens, ';'));
        if let Some(semicolon) = tokens.last().filter(|last| is_punct(last, ';')) {
            self.errors.add(semicolon, "a row does not end in `;`; remove it");
        }
        if let Some(block) = bare.first().and_then(|first| delimited(first, Delimiter::Brace)) {
            if bare.len() == 1 {
                return self.block(block);
            }
        }
        let names_target = |tail: &Tail| {
            tail.before.is_empty()
                && (self.is_target(tail) || self.is_place(&tail.ident) || tail.arguments.is_none())
        };
        let Some(tail) = self.tail(&bare).filter(names_target) else {
            let message = "expected a target, a block or a choice; to run this code and stay, put it in braces: `{ ..; }`";
            self.errors.add(stream(tokens), message);
            return None;
        };
        Some(Body::Go { action: Code::default(), target: self.target(tail)? })
    }

    /// The body of an `update` or an `every`.
    pub(super) fn work(&mut self, tokens: &[TokenTree]) -> Option<Body> {
        match choice_arrow(tokens) {
            Some(at) => self.stays_inside(tokens).then(|| self.choice(tokens, at))?,
            None => self.hook(tokens).map(Body::Stay),
        }
    }

    /// Code that runs and cannot change the state.
    pub(super) fn hook(&mut self, tokens: &[TokenTree]) -> Option<Code> {
        if choice_arrow(tokens).is_some() {
            self.errors
                .add(stream(tokens), "a hook cannot choose a state; move the choice to a row");
            return None;
        }
        if let Some(target) = self.discarded_target(tokens) {
            let message = format!(
                "this code cannot go to `{target}`; write a row, such as `when(condition => {target})`"
            );
            self.errors.add(target, message);
            return None;
        }
        self.statements(tokens)
    }

    fn block(&mut self, block: &Group) -> Option<Body> {
        let statements = contents(block);
        let ends_in_semicolon = ends_with(&statements, ";");
        let tail = self.tail(without_trailing(&statements, ';')).filter(|tail| {
            let is_known = self.is_place(&tail.ident) || history_depth(tail).is_some();
            self.is_target(tail) && (is_known || !ends_in_semicolon)
        });
        let Some(mut tail) = tail else {
            if let Some(target) = self.discarded_target(&statements) {
                let message = format!(
                    "`{target}` is inside a branch, so this block would stay; use a row with a guard for each target, or a choice: `expression -> enum Name {{ {target}, .. }}`"
                );
                self.errors.add(target, message);
                return None;
            }
            return Some(Body::Stay(Code::new(&[block.clone().into()])));
        };
        if ends_in_semicolon {
            let message =
                format!("this `;` would make the row stay; remove it to go to `{}`", tail.ident);
            self.errors.add(statements.last(), message);
        }
        let action = Code::new(&std::mem::take(&mut tail.before));
        Some(Body::Go { action, target: self.target(tail)? })
    }

    /// A state that is the value of this code, or of one of its last statement's branches.
    fn discarded_target(&self, tokens: &[TokenTree]) -> Option<Ident> {
        if let Some(tail) =
            self.tail(tokens).filter(|tail| self.is_target(tail) && self.is_place(&tail.ident))
        {
            return Some(tail.ident);
        }
        let last_statement = tokens::last_statement(tokens);
        let is_match = is_word(last_statement.first()?, "match");
        if !(is_match || is_word(&last_statement[0], "if") || last_statement.len() == 1) {
            return None;
        }
        last_statement.iter().find_map(|token| {
            let inner = contents(delimited(token, Delimiter::Brace)?);
            if !is_match {
                return self.discarded_target(&inner);
            }
            let arms = split(&inner, ',', Grammar::Pattern);
            arms.iter().find_map(|arm| self.discarded_target(tokens::split_at(arm, "=>")?.1))
        })
    }

    /// The last statement, if it has the form of a target.
    fn tail(&self, tokens: &[TokenTree]) -> Option<Tail> {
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

    fn is_target(&self, tail: &Tail) -> bool {
        // Some scripts have no capitals, so a name in one is a target if a state or group has it.
        let caseless = !unraw(&tail.ident).starts_with(char::is_lowercase);
        is_capitalised(&tail.ident)
            || (caseless && self.is_place(&tail.ident))
            || history_depth(tail).is_some()
    }

    fn target(&mut self, tail: Tail) -> Option<Target> {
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
                    entry.rest = Some(dot.span());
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

    fn choice(&mut self, tokens: &[TokenTree], arrow: usize) -> Option<Body> {
        let moves = is_word(&tokens[0], "move");
        let expression = &tokens[usize::from(moves)..arrow];
        let declaration = match &tokens[arrow + 3..] {
            [TokenTree::Ident(ident)] => Some((ident, None)),
            [TokenTree::Ident(ident), list] => {
                delimited(list, Delimiter::Brace).map(|list| (ident, Some(list)))
            }
            _ => None,
        };
        let Some((ident, list)) =
            declaration.filter(|(ident, _)| is_name(ident) && !expression.is_empty())
        else {
            self.errors.add(
                stream(tokens),
                "write a choice as `expression -> enum Name { First, Second }`",
            );
            return None;
        };
        let members = list.map(|list| self.names(list, &format!("the choice `{ident}`")));
        Some(Body::Choice(Choice {
            expression: Code::new(expression),
            moves,
            ident: ident.clone(),
            members,
        }))
    }
}

/// The position of `-> enum`.
pub fn choice_arrow(tokens: &[TokenTree]) -> Option<usize> {
    tokens.windows(3).position(|window| starts_with(window, "->") && is_word(&window[2], "enum"))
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
            return Err("a target takes a bare `..`, which fills the other fields with `Default`");
        }
        _ => (None, part),
    };
    let label = label.ok_or("expected `field: value`, `field` or `..`")?;
    Ok(Value { label: Some(label), code: Code::new(code) })
}
