//! Reads user code as plain tokens. Nothing here parses Rust in full, so syn needs no `full`
//! feature, and half-typed code still reaches the compiler and the editor.

mod copy;
mod escapes;
mod hygiene;
mod lex;
mod mentions;
mod print;

pub use copy::{add_parameters, copy_generics, copy_of};
pub use escapes::{Escape, calls_a_macro, escapes, question_marks};
pub use hygiene::Anchors;
pub use lex::{Grammar, split};
pub use mentions::{may_be_local, may_declare_variables, variables};
pub use print::print;

use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use std::collections::BTreeSet;

/// A piece of user code, and the local names that it may use.
#[derive(Clone, Default)]
pub struct Code {
    pub tokens: Vec<TokenTree>,
    mentions: BTreeSet<String>,
}

impl Code {
    pub fn new(tokens: &[TokenTree]) -> Self {
        let mut mentions = BTreeSet::new();
        mentions::collect(tokens, &mut mentions);
        Self { tokens: tokens.to_vec(), mentions }
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.mentions.contains(name)
    }

    pub fn text(&self) -> String {
        print(&self.tokens)
    }

    pub fn is_literally_true(&self) -> bool {
        matches!(unwrapped(&self.tokens).as_slice(), [only] if is_word(only, "true"))
    }

    /// Whether it is a condition with `let`, which must stand directly after its `if`.
    pub fn has_let(&self) -> bool {
        self.tokens.iter().any(|token| is_word(token, "let"))
    }
}

impl ToTokens for Code {
    fn to_tokens(&self, output: &mut TokenStream) {
        output.append_all(&self.tokens);
    }
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

pub fn trees(tokens: impl ToTokens) -> Vec<TokenTree> {
    tokens.into_token_stream().into_iter().collect()
}

pub fn contents(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

/// The same delimiters and span around other tokens.
pub fn regroup(group: &Group, tokens: &[TokenTree]) -> TokenTree {
    let mut rebuilt = Group::new(group.delimiter(), stream(tokens));
    rebuilt.set_span(group.span());
    rebuilt.into()
}

/// Looks through the invisible group that `macro_rules!` puts around a fragment.
pub fn unwrapped(tokens: &[TokenTree]) -> Vec<TokenTree> {
    match tokens {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            unwrapped(&contents(group))
        }
        _ => tokens.to_vec(),
    }
}

pub fn delimited(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// The identifier, if that is all there is.
pub fn lone_ident(tokens: &[TokenTree]) -> Option<Ident> {
    match unwrapped(tokens).as_slice() {
        [TokenTree::Ident(ident)] => Some(ident.clone()),
        _ => None,
    }
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_punct(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

/// Whether the tokens begin with an operator such as `=>`, with no gaps in it.
pub fn starts_with(tokens: &[TokenTree], operator: &str) -> bool {
    let (mut tokens, mut symbols) = (tokens, operator.as_bytes());
    while let [symbol, later_symbols @ ..] = symbols {
        let [TokenTree::Punct(punct), later_tokens @ ..] = tokens else { return false };
        if punct.as_char() != *symbol as char {
            return false;
        }
        if !later_symbols.is_empty() && punct.spacing() == Spacing::Alone {
            return false;
        }
        (tokens, symbols) = (later_tokens, later_symbols);
    }
    true
}

pub fn ends_with(tokens: &[TokenTree], operator: &str) -> bool {
    tokens.len() >= operator.len()
        && starts_with(&tokens[tokens.len() - operator.len()..], operator)
}

/// The tokens before and after the first `operator`.
pub fn split_at<'a>(
    tokens: &'a [TokenTree],
    operator: &str,
) -> Option<(&'a [TokenTree], &'a [TokenTree])> {
    let at = (0..tokens.len()).find(|&at| starts_with(&tokens[at..], operator))?;
    Some((&tokens[..at], &tokens[at + operator.len()..]))
}

/// What follows the last `;`.
pub fn last_statement(tokens: &[TokenTree]) -> &[TokenTree] {
    &tokens[tokens.iter().rposition(|token| is_punct(token, ';')).map_or(0, |at| at + 1)..]
}

pub fn without_trailing(tokens: &[TokenTree], symbol: char) -> &[TokenTree] {
    match tokens {
        [rest @ .., last] if is_punct(last, symbol) => rest,
        _ => tokens,
    }
}

/// The name without its `r#`, which is how names are compared and shown.
pub fn unraw(ident: &Ident) -> String {
    let name = ident.to_string();
    match name.as_bytes() {
        [b'r', b'#', ..] => name[2..].to_owned(),
        _ => name,
    }
}

pub fn is_capitalised(ident: &Ident) -> bool {
    unraw(ident).starts_with(char::is_uppercase)
}

/// Whether it is spelt as constants are: two capitals or more, and no lower case.
pub fn is_upper_case(ident: &Ident) -> bool {
    let name = unraw(ident);
    name == name.to_uppercase() && name.find(char::is_uppercase) != name.rfind(char::is_uppercase)
}
