//! Links each state in `TABLE` to the tables of its regions.
//!
//! When rustc compiles a constant, it follows every path of pointers from it, and does not notice
//! where two paths meet. Ten states that share a child therefore cost ten walks of the child's table,
//! and each level of nesting multiplies that again. The walk stops only at a `static`, so the link to
//! each child goes through one. A `static` cannot be generic, so a child whose type depends on a type
//! or const parameter is linked directly.

use super::context::Expansion;
use crate::tokens::{contents, ends_with, is_punct, regroup, stream, trees, unraw};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident};
use std::collections::BTreeMap;
use syn::Generics;

impl Expansion<'_> {
    /// The item that lists the regions of each state, or nothing if the machine has no regions.
    pub(super) fn region_tables(&self) -> Option<TokenStream> {
        let mut statics = Statics::default();
        let outside = |ty: &dyn ToTokens| without_generics(&trees(ty), &self.machine.generics);
        let mut lists = Vec::new();
        for state in &self.machine.states {
            let mut regions = Vec::new();
            for field in &state.variant.fields {
                let (name, Some(child)) = (&field.name, &field.region) else { continue };
                regions.push(match outside(child).zip(outside(&field.ty)) {
                    Some((child, ty)) => {
                        let table = statics.table_of(&stream(&child), &stream(&ty));
                        code!(__fsm::Region::__via_static(#name, &#table))
                    }
                    None => {
                        code!(__fsm::Region::__new(#name, <#child as __fsm::StateMachine>::TABLE))
                    }
                });
            }
            lists.push(regions);
        }
        if lists.iter().all(Vec::is_empty) {
            return None;
        }
        let statics = statics.items;
        let lists = lists.iter().map(|regions| code!(&[#(#regions),*]));
        Some(code! {
            const __REGION_TABLES: &'static [&'static [__fsm::Region]] = {
                #(#statics)*
                &[#(#lists),*]
            };
        })
    }
}

/// One `static` for each child type.
#[derive(Default)]
struct Statics {
    items: Vec<TokenStream>,
    /// The position of each type's item.
    by_type: BTreeMap<String, usize>,
}

impl Statics {
    /// The name of the `static` that refers to the table of `child`, in a field of the type `ty`.
    fn table_of(&mut self, child: &TokenStream, ty: &TokenStream) -> Ident {
        let text = child.to_string();
        let name_at = |at: usize| format_ident!("__FSM_CHILD_{at}", span = Span::mixed_site());
        if let Some(&position) = self.by_type.get(&text) {
            return name_at(position);
        }
        let position = self.items.len();
        let name = name_at(position);
        self.items.push(code! {
            static #name: &__fsm::Table = { let _: #ty; __fsm::Probe::<#child>::TABLE };
        });
        // Two paths that begin with `$crate` can print alike and yet name different types.
        if !text.contains('$') {
            self.by_type.insert(text, position);
        }
        name
    }
}

/// A type as it can be written outside the enum's `impl`, or `None` if it may need the generics.
///
/// The enum's lifetimes become `'static`, because a table cannot depend on a lifetime.
fn without_generics(ty: &[TokenTree], generics: &Generics) -> Option<Vec<TokenTree>> {
    let is_lifetime = |name: &str| generics.lifetimes().any(|it| unraw(&it.lifetime.ident) == name);
    let is_parameter = |name: &str| {
        generics.type_params().any(|it| unraw(&it.ident) == name)
            || generics.const_params().any(|it| unraw(&it.ident) == name)
    };
    let rewrite = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Ident(ident) if ends_with(&ty[..at], "'") && is_lifetime(&unraw(ident)) => {
            Some(Ident::new("static", ident.span()).into())
        }
        TokenTree::Ident(ident) if ident == "Self" || is_parameter(&unraw(ident)) => None,
        TokenTree::Group(group) => {
            Some(regroup(group, &without_generics(&contents(group), generics)?))
        }
        // A macro may expand to `Self` or to a parameter.
        _ if is_punct(token, '!') => None,
        _ => Some(token.clone()),
    };
    ty.iter().enumerate().map(rewrite).collect()
}
