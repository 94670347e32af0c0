//! Patterns and expressions that list a state's fields.

use super::context::{Expansion, ours, private};
use crate::model::{Field, Form, Variant};
use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::Member;

/// `path`, `path(a, b)` or `path { x: a, y: b }`, as the variant is declared.
pub fn shaped(
    path: &TokenStream,
    variant: &Variant,
    value: &dyn Fn(usize) -> TokenStream,
) -> TokenStream {
    let values = (0..variant.fields.len()).map(value).collect::<Vec<_>>();
    match variant.form {
        Form::Unit => path.clone(),
        Form::Tuple => code!(#path(#(#values),*)),
        Form::Struct => {
            let members = variant.fields.iter().map(member);
            code!(#path { #(#members: #values),* })
        }
    }
}

pub fn member(field: &Field) -> Member {
    match &field.member {
        Member::Named(ident) => Member::Named(ours(ident)),
        Member::Unnamed(index) => {
            Member::Unnamed(syn::Index { index: index.index, span: Span::call_site() })
        }
    }
}

/// The local that a pattern binds a field to.
pub fn field_local(field: usize) -> Ident {
    private(&format!("f{field}"))
}

impl Expansion<'_> {
    /// A pattern for a state that binds each field as `__f0`, `__f1` and so on.
    pub(super) fn state_pattern(&self, state: usize) -> TokenStream {
        self.with_fields(&self.state_path(state), state)
    }

    /// `path { field: __f0, .. }` with a state's fields, which is both a pattern and an expression.
    pub(super) fn with_fields(&self, path: &TokenStream, state: usize) -> TokenStream {
        let variant = &self.machine.states[state].variant;
        shaped(path, variant, &|field| field_local(field).into_token_stream())
    }
}
