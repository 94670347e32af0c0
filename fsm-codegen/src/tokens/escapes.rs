//! Finds `return`, `?` and `.await` that belong to a row itself, and not to a closure inside it.
//!
//! It skips code that it cannot judge, such as a macro's arguments. An escape there is still an
//! error, since it does not fit the return type of the generated function.

use super::lex::{Grammar, Role, lex};
use super::{contents, delimited, ends_with, is_punct, is_word, regroup};
use proc_macro2::{Delimiter, TokenTree};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Escape {
    Return,
    Try,
    Await,
}

/// Like [`escapes`], for each `?`. It looks into the arguments of macros too, and so may see too many.
pub fn question_marks(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let found = escapes(&without_macro_marks(tokens)).into_iter();
    found.filter(|(escape, _)| *escape == Escape::Try).map(|(_, token)| token).collect()
}

/// Turns `name!(..)` into `name(..)`.
fn without_macro_marks(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let kept = (0..tokens.len()).filter(|&at| !is_macro_mark(tokens, at));
    kept.map(|at| match &tokens[at] {
        TokenTree::Group(group) => regroup(group, &without_macro_marks(&contents(group))),
        other => other.clone(),
    })
    .collect()
}

fn is_macro_mark(tokens: &[TokenTree], at: usize) -> bool {
    let around = at.checked_sub(1).and_then(|before| tokens.get(before..=at + 1));
    matches!(around, Some([TokenTree::Ident(_), bang, TokenTree::Group(_)]) if is_punct(bang, '!'))
}

/// Whether the code calls a macro, which could hide a `return`, a `?` or an item.
pub fn calls_a_macro(tokens: &[TokenTree]) -> bool {
    tokens.iter().enumerate().any(|(at, token)| {
        is_macro_mark(tokens, at)
            || matches!(token, TokenTree::Group(group) if calls_a_macro(&contents(group)))
    })
}

pub fn escapes(tokens: &[TokenTree]) -> Vec<(Escape, TokenTree)> {
    let mut found = Vec::new();
    if may_escape(tokens) {
        scan(tokens, &mut found);
    }
    found
}

/// Most code has none of these tokens, and looking for them is much quicker than the lexer.
fn may_escape(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => may_escape(&contents(group)),
        TokenTree::Ident(ident) => matches!(ident.to_string().as_str(), "return" | "await"),
        TokenTree::Punct(punct) => punct.as_char() == '?',
        TokenTree::Literal(_) => false,
    })
}

fn scan(tokens: &[TokenTree], found: &mut Vec<(Escape, TokenTree)>) {
    let mut in_closure = false;
    let mut awaiting_own_block = false;
    let mut previous = None;
    for atom in lex(tokens, Grammar::Expression) {
        let (before, token) = (&tokens[..atom.range.start], &tokens[atom.range.start]);
        let in_macro = previous == Some(Role::Joiner) && ends_with(before, "!");
        previous = Some(atom.role);
        if is_punct(token, ';') {
            (in_closure, awaiting_own_block) = (false, false);
        } else if atom.role == Role::OpenClosure {
            in_closure = true;
        } else if is_word(token, "fn") || is_word(token, "async") || is_word(token, "macro_rules") {
            awaiting_own_block = true;
        } else if awaiting_own_block {
            awaiting_own_block = delimited(token, Delimiter::Brace).is_none();
        } else if in_closure || in_macro {
            continue;
        } else if let TokenTree::Group(group) = token {
            scan(&contents(group), found);
        } else if is_word(token, "return") {
            found.push((Escape::Return, token.clone()));
        } else if atom.role == Role::Postfix {
            found.push((Escape::Try, token.clone()));
        } else if is_word(token, "await") && ends_with(before, ".") {
            found.push((Escape::Await, token.clone()));
        }
    }
}
