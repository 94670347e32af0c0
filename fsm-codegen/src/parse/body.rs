//! What follows `=>`: a target, a block or a choice.

use super::Parser;
use super::group::is_name;
use super::shape::statement_bindings;
use super::syntax::{Attempt, Body, Choice};
use super::target::{Tail, stack_word};
use crate::tokens::{
    self, Code, Grammar, contents, delimited, ends_with, is_punct, is_word, split, starts_with,
    stream, unwrapped, without_trailing,
};
use proc_macro2::{Delimiter, Group, Ident, TokenTree};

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
        if let [word, TokenTree::Group(block)] = &bare[..] {
            if is_word(word, "try") && block.delimiter() == Delimiter::Brace {
                return self.try_block(word, block);
            }
        }
        if !self.has_stack
            && self.tail(&bare).is_some_and(|it| {
                it.before.is_empty() && stack_word(&it).is_some() && !self.is_place(&it.ident)
            })
        {
            let message = format!(
                "`{}` is a target only in a machine with a stack; add `#[fsm(stack = 4)]` to the enum",
                bare[0]
            );
            self.errors.add(&bare[0], message);
            return None;
        }
        let names_target = |tail: &Tail| {
            tail.before.is_empty()
                && (self.is_target(tail) || self.is_place(&tail.ident) || tail.arguments.is_none())
        };
        let Some(tail) = self.tail(&bare).filter(names_target) else {
            if let Some(target) = self.discarded_target(&bare) {
                let advice = self.instead_of_a_branch(&target);
                let message =
                    format!("a row has one target, and `{target}` is inside a branch; {advice}");
                self.errors.add(target, message);
                return None;
            }
            let message = "expected a target, a block or a choice; to run this code and stay, put it in braces: `{ ..; }`";
            self.errors.add(stream(tokens), message);
            return None;
        };
        Some(Body::Go { attempt: None, action: Code::default(), target: self.target(tail)? })
    }

    /// `try { statements; Target }`. With no target it stays, like any other block.
    fn try_block(&mut self, word: &TokenTree, block: &Group) -> Option<Body> {
        if !self.can_fail {
            self.errors
                .add(word, "`try` needs an error type; add `#[fsm(error = Type)]` to the enum");
            return None;
        }
        Some(match self.block(block)? {
            Body::Go { action, target, .. } => {
                let attempt =
                    Attempt { bindings: statement_bindings(&action.tokens), statements: action };
                Body::Go { attempt: Some(attempt), action: Code::default(), target }
            }
            stays @ (Body::Stay(_) | Body::Choice(_)) => stays,
        })
    }

    /// The body of an `update` or an `every`.
    pub(super) fn work(&mut self, tokens: &[TokenTree]) -> Option<Body> {
        match choice_arrow(tokens) {
            Some(at) => self.stays_inside(tokens).then(|| self.choice(tokens, at))?,
            None => self.code_that_stays(tokens).map(Body::Stay),
        }
    }

    /// Code that runs and cannot change the state.
    pub(super) fn code_that_stays(&mut self, tokens: &[TokenTree]) -> Option<Code> {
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
            let is_known = self.is_place(&tail.ident) || self.is_special(tail);
            self.is_target(tail) && (is_known || !ends_in_semicolon)
        });
        let Some(mut tail) = tail else {
            if let Some(target) = self.discarded_target(&statements) {
                let advice = self.instead_of_a_branch(&target);
                let message =
                    format!("`{target}` is inside a branch, so this block would stay; {advice}");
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
        Some(Body::Go { attempt: None, action, target: self.target(tail)? })
    }

    /// A choice cannot move on the stack, so it is advised only for a state or a group.
    fn instead_of_a_branch(&self, target: &Ident) -> String {
        let rows = "use a row with a guard for each target";
        if !self.is_place(target) {
            return rows.to_owned();
        }
        format!("{rows}, or a choice: `expression -> enum Name {{ {target}, .. }}`")
    }

    /// A state that is the value of this code, or of one of its last statement's branches.
    fn discarded_target(&self, tokens: &[TokenTree]) -> Option<Ident> {
        if let Some(tail) = self.tail(tokens).filter(|tail| {
            self.is_target(tail)
                && (self.is_place(&tail.ident) || self.moves_on_stack(tail).is_some())
        }) {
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
