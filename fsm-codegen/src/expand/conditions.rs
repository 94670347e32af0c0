//! Puts a condition or a guard of the user in an `if`.

use crate::tokens::Code;
use proc_macro2::{Ident, Span, TokenStream};

pub fn only_if(condition: Option<&Code>, body: &TokenStream) -> TokenStream {
    match condition {
        // `if true` keeps what follows a row that always fires from counting as unreachable.
        None => code!(if true { #body }),
        Some(condition) if condition.has_let() => {
            let keyword = if_keyword(condition);
            code!(#keyword #condition { #body })
        }
        // Apart from `if`, a condition may hold a struct literal, as a guard may.
        Some(condition) => code!(let __holds: __fsm::bool = #condition; if __holds { #body }),
    }
}

/// An `if` in the edition of its condition, which decides whether `let` may be chained.
fn if_keyword(condition: &Code) -> Ident {
    let first = condition.tokens.first().filter(|_| condition.has_let());
    Ident::new("if", first.map_or_else(Span::mixed_site, proc_macro2::TokenTree::span))
}

/// The `if` and the guard of a match arm.
pub fn arm_guard(guard: Option<&Code>) -> Option<TokenStream> {
    let keyword = if_keyword(guard?);
    Some(code!(#keyword #guard))
}
