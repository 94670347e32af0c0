//! The structure of a pattern: what it matches, and what it binds.

use crate::tokens::{
    Grammar, contents, ends_with, is_capitalised, is_punct, is_word, print, regroup, split,
    split_at, starts_with, stream, unraw,
};
use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, Span, TokenTree};
use syn::Lit;

/// The values that a pattern matches, as far as tokens can tell.
#[derive(Clone)]
pub enum Shape {
    Any,
    Or(Vec<Shape>),
    /// Integers, bytes or characters, inclusive.
    Range(i128, i128),
    /// Anything else, by its text. A field that is not listed matches any value.
    Constructor {
        name: String,
        fields: Vec<(String, Shape)>,
    },
}

/// The constructor of every tuple.
pub const TUPLE: &str = "()";

impl Shape {
    pub fn of(tokens: &[TokenTree]) -> Self {
        let parts = split(tokens, '|', Grammar::Pattern);
        if parts.len() > 1 {
            let parts = parts.into_iter().filter(|part| !part.is_empty());
            return Self::Or(parts.map(Self::of).collect());
        }
        if let Some((_, subpattern)) = split_at(tokens, "@") {
            return Self::of(subpattern);
        }
        match tokens {
            [first, rest @ ..] if is_punct(first, '&') || is_mode(first) => Self::of(rest),
            [TokenTree::Ident(ident)] if is_plainly_a_binding(ident) => Self::Any,
            [TokenTree::Group(group)] => Self::of_group(group),
            [path @ .., TokenTree::Group(group)] if is_path(path) => {
                Self::Constructor { name: print(path), fields: fields(group) }
            }
            _ => range(tokens)
                .unwrap_or_else(|| Self::Constructor { name: print(tokens), fields: Vec::new() }),
        }
    }

    fn of_group(group: &Group) -> Self {
        let inner = contents(group);
        let parts = split(&inner, ',', Grammar::Pattern);
        let has_rest = parts.iter().any(|part| is_rest(part));
        let name = match group.delimiter() {
            Delimiter::Bracket => format!("[{}{}]", parts.len(), if has_rest { ".." } else { "" }),
            _ if parts.len() == 1 && !has_rest && !ends_with(&inner, ",") => {
                return Self::of(&inner);
            }
            _ => TUPLE.to_owned(),
        };
        Self::Constructor { name, fields: fields(group) }
    }

    pub fn is_irrefutable(&self) -> bool {
        match self {
            Self::Any => true,
            Self::Or(shapes) => shapes.iter().any(Self::is_irrefutable),
            Self::Range(..) => false,
            Self::Constructor { name, fields } => {
                name == TUPLE && fields.iter().all(|f| f.1.is_irrefutable())
            }
        }
    }
}

/// The subpatterns in a group, by name or position. Those after `..` count from the end.
pub fn fields(group: &Group) -> Vec<(String, Shape)> {
    let inner = contents(group);
    let parts = split(&inner, ',', Grammar::Pattern);
    let rest = parts.iter().position(|part| is_rest(part)).unwrap_or(parts.len());
    let mut fields = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        fields.push(match (group.delimiter(), labelled(part)) {
            _ if at == rest => continue,
            (Delimiter::Brace, Some((label, pattern))) => (label.to_string(), Shape::of(pattern)),
            (Delimiter::Brace, None) => {
                (part.last().map(ToString::to_string).unwrap_or_default(), Shape::Any)
            }
            _ if at < rest => (at.to_string(), Shape::of(part)),
            _ => (format!("-{}", parts.len() - at), Shape::of(part)),
        });
    }
    fields
}

fn labelled(part: &[TokenTree]) -> Option<(&TokenTree, &[TokenTree])> {
    match part {
        [label, colon, pattern @ ..] if is_punct(colon, ':') => Some((label, pattern)),
        _ => None,
    }
}

fn is_rest(part: &[TokenTree]) -> bool {
    let unbound = split_at(part, "@").map_or(part, |(_, subpattern)| subpattern);
    unbound.len() == 2 && starts_with(unbound, "..")
}

fn is_mode(token: &TokenTree) -> bool {
    is_word(token, "ref") || is_word(token, "mut")
}

fn is_path(tokens: &[TokenTree]) -> bool {
    tokens.iter().all(|token| !is_punct(token, '!') && !is_punct(token, '.'))
}

/// A name with a capital in it, or in a script that has none, might be a constant.
pub fn is_plainly_a_binding(ident: &Ident) -> bool {
    let name = unraw(ident);
    let is_snake_case = name.starts_with(|c: char| c.is_lowercase() || c == '_')
        && !name.contains(char::is_uppercase);
    is_snake_case && name != "true" && name != "false"
}

fn range(tokens: &[TokenTree]) -> Option<Shape> {
    let bound = |tokens: &[TokenTree], open: i128| {
        if tokens.is_empty() { Some(open) } else { integer(tokens) }
    };
    let (low, high) = if let Some((low, high)) = split_at(tokens, "..=") {
        (bound(low, i128::MIN)?, integer(high)?)
    } else if let Some((low, high)) = split_at(tokens, "..") {
        (bound(low, i128::MIN)?, bound(high, i128::MAX)?.checked_sub(i128::from(!high.is_empty()))?)
    } else {
        integer(tokens).map(|value| (value, value))?
    };
    (low <= high).then_some(Shape::Range(low, high))
}

fn integer(tokens: &[TokenTree]) -> Option<i128> {
    match syn::parse2(stream(tokens)).ok()? {
        Lit::Int(int) => int.base10_parse().ok(),
        Lit::Byte(byte) => Some(byte.value().into()),
        Lit::Char(character) => Some(u32::from(character.value()).into()),
        _ => None,
    }
}

/// Whether the identifier at this position of a pattern declares a variable.
fn binds(tokens: &[TokenTree], at: usize) -> bool {
    let TokenTree::Ident(ident) = &tokens[at] else { return false };
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_keyword =
        is_mode(&tokens[at]) || ["_", "true", "false"].iter().any(|word| ident == word);
    let continues =
        after.first().is_some_and(|next| ![',', '|', '@'].iter().any(|&end| is_punct(next, end)));
    let is_continuation = ["::", "..", "..=", "<"].iter().any(|start| ends_with(before, start));
    !(is_keyword || continues || is_continuation || is_capitalised(ident))
}

pub fn bindings(pattern: &[TokenTree]) -> Vec<Ident> {
    let mut bound = Vec::new();
    for (at, token) in pattern.iter().enumerate() {
        match token {
            TokenTree::Ident(ident) if binds(pattern, at) => bound.push(ident.clone()),
            TokenTree::Group(group) => bound.append(&mut bindings(&contents(group))),
            _ => {}
        }
    }
    bound
}

/// Whether these tokens declare the binding as `mut name`.
pub fn is_mutable(tokens: &[TokenTree], binding: &Ident) -> bool {
    (0..tokens.len()).any(|at| match &tokens[..at + 1] {
        [.., TokenTree::Group(group)] => is_mutable(&contents(group), binding),
        [.., before, _, _] if is_punct(before, '&') || is_word(before, "ref") => false,
        [.., mode, TokenTree::Ident(name)] => is_word(mode, "mut") && name == binding,
        _ => false,
    })
}

/// What each `let` of a condition binds.
pub fn let_bindings(condition: &[TokenTree]) -> Vec<Ident> {
    let mut found = Vec::new();
    for (at, token) in condition.iter().enumerate() {
        // The `let` of an inner `if let` binds for its own block alone.
        if is_word(token, "let") && (at == 0 || ends_with(&condition[..at], "&&")) {
            let rest = &condition[at + 1..];
            let ends_pattern =
                |&at: &usize| is_punct(&rest[at], '=') && !ends_with(&rest[..at + 1], "..=");
            found.append(&mut bindings(&rest[..(0..rest.len()).find(ends_pattern).unwrap_or(0)]));
        }
    }
    found
}

/// What the `let` statements at the top level of a block bind.
pub fn statement_bindings(statements: &[TokenTree]) -> Vec<Ident> {
    let is_statement = |&at: &usize| {
        let follows_statement = statements[..at]
            .last()
            .is_none_or(|it| is_punct(it, ';') || matches!(it, TokenTree::Group(_)));
        is_word(&statements[at], "let") && follows_statement
    };
    let pattern = |at: usize| {
        let rest = &statements[at + 1..];
        let ends_pattern = |&end: &usize| {
            let is_path = starts_with(&rest[end..], "::") || ends_with(&rest[..=end], "::");
            is_punct(&rest[end], ';')
                || (is_punct(&rest[end], ':') && !is_path)
                || (is_punct(&rest[end], '=') && !ends_with(&rest[..=end], "..="))
        };
        &rest[..(0..rest.len()).find(ends_pattern).unwrap_or(rest.len())]
    };
    let mut bound = Vec::new();
    for at in (0..statements.len()).filter(is_statement) {
        bound.append(&mut bindings(pattern(at)));
    }
    bound
}

/// Replaces each binding with `_`.
pub fn erase_bindings(pattern: &[TokenTree]) -> Vec<TokenTree> {
    erase(pattern, Delimiter::None)
}

fn erase(pattern: &[TokenTree], within: Delimiter) -> Vec<TokenTree> {
    let mut erased: Vec<TokenTree> = Vec::new();
    for (at, token) in pattern.iter().enumerate() {
        let is_reference_mut = is_word(token, "mut") && ends_with(&erased, "&");
        match token {
            TokenTree::Group(group) => {
                let mut inner = regroup(group, &erase(&contents(group), group.delimiter()));
                if ends_with(&pattern[..at], "@") {
                    // The span marks the parentheses as generated, so `unused_parens` ignores them.
                    inner.set_span(Span::call_site().located_at(group.span()));
                }
                erased.push(inner);
            }
            _ if is_punct(token, '@') || starts_with(&pattern[at + 1..], "@") => {}
            _ if is_mode(token) && !is_reference_mut => {}
            TokenTree::Ident(ident) if binds(pattern, at) && is_plainly_a_binding(ident) => {
                let is_shorthand =
                    within == Delimiter::Brace && (erased.is_empty() || ends_with(&erased, ","));
                if is_shorthand {
                    erased.push(token.clone());
                    erased.push(Punct::new(':', Spacing::Alone).into());
                }
                erased.push(Ident::new("_", token.span()).into());
            }
            _ => erased.push(token.clone()),
        }
    }
    erased
}
