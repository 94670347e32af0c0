//! Code that runs for its effects: a hook, the work of a tick, or a block that stays.

use super::context::{Expansion, ours, spanning};
use crate::tokens::{Code, contents, delimited, is_punct, is_word, last_statement, unwrapped};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

/// Behind `if true`, code that panics does not make what we write after it unreachable.
pub fn for_effect(code: &Code) -> TokenStream {
    code!(if true { #code; })
}

impl Expansion<'_> {
    /// Runs code that stays, and has the compiler reject it if its value is a state.
    pub(super) fn stay_in_place(&self, code: &Code) -> TokenStream {
        let Some((first, last)) = last_expression(&code.tokens) else { return for_effect(code) };
        // A lone expression stays out of braces, so that its value may borrow from its temporaries.
        let has_statements = code.tokens.iter().any(|token| is_punct(token, ';'));
        let value =
            match block(&code.tokens).or_else(|| has_statements.then(|| code.tokens.clone())) {
                Some(statements) => code!(if true { #(#statements)* } else { __fsm::unknown() }),
                None => code!((#code)),
            };
        // The value is given back, for `unused_must_use` to report on the user's expression.
        let unused = spanning(first, last, &code!(__value));
        code_at! { first =>
            match #value {
                __value => {
                    use __fsm::{ClassifyUnit as _, ClassifyOther as _, ClassifyState as _};
                    __fsm::assert_not_a_state(__fsm::unused_value::<Self, _>(&__value).__classify());
                    #unused;
                }
            };
        }
    }

    /// Tells that check which generated types name a state.
    pub(super) fn state_naming_types(&self) -> TokenStream {
        let (this, tag) = (&self.enum_type, ours(&self.machine.tag));
        let (impl_generics, _, where_clause) = self.machine.generics.split_for_impl();
        let names_state = |ty: TokenStream| code!(#[doc(hidden)] impl #impl_generics __fsm::NamesState<#this> for #ty #where_clause {});
        let mut impls = TokenStream::new();
        for choice in 0..self.machine.choices.len() {
            let choice = self.choice_type(choice);
            impls.extend(names_state(code!(__fsm::Option<#choice>)));
            impls.extend(names_state(choice));
        }
        impls.extend(names_state(code!(#tag)));
        impls
    }
}

fn block(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let [only] = &unwrapped(tokens)[..] else { return None };
    delimited(only, Delimiter::Brace).map(contents)
}

/// Where the last statement begins and ends, if it has a value that could be a state.
fn last_expression(tokens: &[TokenTree]) -> Option<(Span, Span)> {
    if let Some(statements) = block(tokens) {
        return last_expression(&statements);
    }
    match last_statement(tokens) {
        [first, ..] if is_word(first, "let") => None,
        // Most often `panic!` or `println!`.
        [.., bang, TokenTree::Group(_)] if is_punct(bang, '!') => None,
        statement => Some((statement.first()?.span(), statement.last()?.span())),
    }
}
