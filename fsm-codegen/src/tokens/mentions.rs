//! Finds the local names that code may use.

use super::{contents, ends_with, is_punct, is_word, starts_with, unraw};
use proc_macro2::{Ident, Literal, TokenTree};
use std::collections::BTreeSet;

pub fn collect(tokens: &[TokenTree], names: &mut BTreeSet<String>) {
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(ident) if may_be_local(&tokens[..at]) => {
                names.insert(unraw(ident));
            }
            TokenTree::Literal(literal) => {
                names.extend(captures(literal));
            }
            TokenTree::Group(group) => collect(&contents(group), names),
            _ => {}
        }
    }
}

/// Each use of `name` as a variable. It is `None` if the name stands before a `:`, since tokens
/// cannot tell a field's label from a new variable with a type.
pub fn variables(tokens: &[TokenTree], name: &str) -> Option<Vec<Ident>> {
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(ident) if unraw(ident) == name && may_be_local(&tokens[..at]) => {
                let after = &tokens[at + 1..];
                let is_macro = starts_with(after, "!") && !starts_with(after, "!=");
                if is_macro || starts_with(after, "::") {
                    continue;
                }
                if starts_with(after, ":") {
                    return None;
                }
                found.push(ident.clone());
            }
            TokenTree::Group(group) => found.extend(variables(&contents(group), name)?),
            _ => {}
        }
    }
    Some(found)
}

/// Whether code may have variables of its own, so that a name in it need not be one that we bind.
pub fn may_declare_variables(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => may_declare_variables(&contents(group)),
        _ => {
            ['|', '!'].iter().any(|&symbol| is_punct(token, symbol))
                || ["let", "for", "match", "fn", "use"].iter().any(|word| is_word(token, word))
        }
    })
}

/// Whether an identifier after these tokens could be a variable, and not a member or a lifetime.
pub fn may_be_local(before: &[TokenTree]) -> bool {
    let is_member = ends_with(before, ".") && !ends_with(before, "..");
    !(is_member || ends_with(before, "::") || ends_with(before, "'"))
}

/// The names that a format string would capture: `{name}`, `{name:?}` and `{:name$}`.
pub fn captures(literal: &Literal) -> Vec<String> {
    let text = literal.to_string();
    if !text.starts_with(['"', 'r']) {
        return Vec::new();
    }
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    let unescaped = text.replace("{{", "");
    let mut names = Vec::new();
    for (placeholder, _) in unescaped.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
        let (argument, format) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        names.push(argument.trim_end().to_owned());
        for counted in format.split_inclusive('$').filter_map(|part| part.strip_suffix('$')) {
            let name = counted.rsplit(|c| !in_name(c)).next().unwrap_or_default();
            names.push(name.trim_start_matches('0').to_owned());
        }
    }
    names
}
