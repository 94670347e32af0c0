//! Hooks, which may be written as closures to see the other end of a transition, or the event.

use super::Parser;
use super::syntax::Hook;
use crate::tokens::{Code, Grammar, is_punct, is_word, split, unwrapped};
use proc_macro2::{Ident, TokenTree};

impl Parser<'_> {
    /// `read` reads the hook's code, apart from any parameter.
    pub(super) fn hook(
        &mut self,
        keyword: &Ident,
        tokens: &[TokenTree],
        read: fn(&mut Self, &[TokenTree]) -> Option<Code>,
    ) -> Option<Hook> {
        let bare = unwrapped(tokens);
        let (parameter, body) =
            split_closure(&bare).filter(|(_, body)| !body.is_empty()).unwrap_or((&[], tokens));
        let parameter = (!parameter.is_empty()).then(|| Code::new(parameter));
        Some(Hook { keyword: keyword.clone(), parameter, code: read(self, body)? })
    }
}

/// The parameter and the body, if the tokens are a closure with one parameter or none.
/// The body may be missing.
pub fn split_closure(tokens: &[TokenTree]) -> Option<(&[TokenTree], &[TokenTree])> {
    let tokens = &tokens[usize::from(is_word(tokens.first()?, "move"))..];
    let rest = tokens.split_first().filter(|(first, _)| is_punct(first, '|'))?.1;
    let end = rest.iter().position(|token| is_punct(token, '|'))?;
    let body = match &rest[end + 1..] {
        // A return type is followed by a block, and a hook's value is not used.
        [minus, arrow, .., block] if is_punct(minus, '-') && is_punct(arrow, '>') => {
            std::slice::from_ref(block)
        }
        body => body,
    };
    match split(&rest[..end], ',', Grammar::Type)[..] {
        [] => Some((&[], body)),
        [parameter] => Some((parameter, body)),
        _ => None,
    }
}
