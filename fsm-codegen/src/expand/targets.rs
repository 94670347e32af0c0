//! The expression that builds a target from the values that its row gives.

use super::context::Expansion;
use super::fields::member;
use super::probe::fresh_region;
use crate::model::{Entry, Fill, Form};
use crate::tokens::lone_ident;
use proc_macro2::TokenStream;
use syn::Member;

impl Expansion<'_> {
    /// The expression for a target.
    pub(super) fn build(&self, entry: &Entry) -> TokenStream {
        let variant = &self.machine.states[entry.state].variant;
        let place = entry.ident.span();
        let fills = entry.fills.iter().map(|(field, fill)| {
            let (label, value) = match fill {
                Fill::Given { label: Some(label), code }
                    if lone_ident(&code.tokens).as_ref() == Some(label) =>
                {
                    return code!(#code);
                }
                Fill::Given { label, code } => (label.clone(), code!(#code)),
                Fill::Carried(code) => return code!(#code),
                Fill::Default(dots) => {
                    (None, code_at!(*dots => ::core::default::Default::default()))
                }
                Fill::FreshRegion => (None, fresh_region(&variant.fields[*field], place)),
            };
            match member(&variant.fields[*field]) {
                Member::Named(name) => {
                    let label = label.unwrap_or(name);
                    code!(#label: #value)
                }
                Member::Unnamed(_) => value,
            }
        });
        let (path, fills) = (self.variant_path(&entry.ident), fills.collect::<Vec<_>>());
        match variant.form {
            Form::Unit => path,
            Form::Tuple => code_at!(place => #path(#(#fills),*)),
            Form::Struct => code_at!(place => #path { #(#fills),* }),
        }
    }
}
