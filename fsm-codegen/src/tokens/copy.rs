//! Copies syn's trees by parsing their tokens again, which keeps their spans.
//!
//! The feature that makes them `Clone` adds a tenth to syn's build time, and few trees are copied.

use quote::ToTokens;
use syn::parse::Parse;
use syn::{GenericParam, Generics};

/// It is `None` only for a tree that is not valid Rust, or that prints as nothing.
pub fn copy_of<T: Parse + ToTokens>(tree: &T) -> Option<T> {
    syn::parse2(tree.to_token_stream()).ok()
}

pub fn copy_generics(generics: &Generics) -> Generics {
    let where_clause = generics.where_clause.as_ref().and_then(copy_of);
    Generics { where_clause, ..copy_of(generics).unwrap_or_default() }
}

pub fn add_parameters(generics: &mut Generics, parameters: &[GenericParam]) {
    for parameter in parameters {
        if let Some(copy) = copy_of(parameter) {
            generics.params.push(copy);
        }
    }
}
