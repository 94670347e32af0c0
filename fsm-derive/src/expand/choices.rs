//! The enum that a choice declares: some of the states, with the generics that those need.

use super::declarations::docs;
use super::{Expansion, ours};
use crate::model::{Form, Owner};
use crate::tokens::{contents, trees};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::{GenericParam, Generics, WherePredicate};

impl Expansion<'_> {
    /// The declarations, and their impls.
    pub(super) fn choices(&self) -> (TokenStream, TokenStream) {
        (0..self.machine.choices.len()).map(|choice| self.declare_choice(choice)).unzip()
    }

    fn declare_choice(&self, index: usize) -> (TokenStream, TokenStream) {
        let choice = &self.machine.choices[index];
        let variants = choice.members.iter().map(|(state, ident)| {
            let variant = &self.machine.states[*state].variant;
            let docs = docs(&variant.docs, &format!("Go to `{}`.", variant.name));
            let fields =
                variant.fields.iter().map(|field| self.declare_field(variant, field, &code!()));
            let ident = ours(ident);
            match variant.form {
                Form::Unit => code!(#docs #ident),
                Form::Tuple => code!(#docs #ident(#(#fields),*)),
                Form::Struct => code!(#docs #ident { #(#fields),* }),
            }
        });
        let debug_arms = choice.members.iter().map(|&(state, _)| {
            let variant = &self.machine.states[state].variant;
            self.debug_arm(
                self.with_fields(&self.choice_variant(index, state), state),
                variant.name.clone(),
                variant,
            )
        });
        let (ident, visibility, generics) =
            (ours(&choice.ident), self.visibility(), self.choice_generics(index));
        let where_clause = &generics.where_clause;
        let docs = format!(
            "The states of `{}` that a choice can go to.",
            self.machine.name(Owner::Machine)
        );
        let declaration = code!(#[doc = #docs] #visibility enum #ident #generics #where_clause { #(#variants),* });
        (declaration, self.debug_impl(&ident, &generics, &debug_arms.collect::<Vec<_>>()))
    }

    pub(super) fn choice_type(&self, choice: usize) -> TokenStream {
        let (ident, generics) =
            (ours(&self.machine.choices[choice].ident), self.choice_generics(choice));
        let arguments = generics.split_for_impl().1;
        code!(#ident #arguments)
    }

    pub(super) fn choice_variant(&self, choice: usize, state: usize) -> TokenStream {
        let (ident, variant) = (
            ours(&self.machine.choices[choice].ident),
            ours(&self.machine.states[state].variant.ident),
        );
        code!(#ident::#variant)
    }

    /// The parameters that the members' fields mention, with each bound that mentions no others.
    fn choice_generics(&self, choice: usize) -> Generics {
        let mut generics = self.machine.generics.clone();
        let members = self.machine.choices[choice].members.iter();
        let fields = members.flat_map(|member| &self.machine.states[member.0].variant.fields);
        let used: BTreeSet<String> =
            fields.flat_map(|field| words(self.without_self(&field.ty))).collect();
        let dropped: BTreeSet<String> = generics
            .params
            .iter()
            .map(parameter_name)
            .filter(|name| !used.contains(name))
            .collect();
        let fits = |tokens: &dyn ToTokens| words(self.without_self(tokens)).is_disjoint(&dropped);

        generics.params =
            generics.params.into_iter().filter(|p| used.contains(&parameter_name(p))).collect();
        for parameter in &mut generics.params {
            match parameter {
                GenericParam::Lifetime(it) => {
                    it.bounds = it.bounds.iter().filter(|b| fits(b)).cloned().collect()
                }
                GenericParam::Type(it) => {
                    it.bounds = it.bounds.iter().filter(|b| fits(b)).cloned().collect();
                    it.default = it.default.take().filter(|_| dropped.is_empty());
                }
                GenericParam::Const(it) => {
                    it.default = it.default.take().filter(|_| dropped.is_empty())
                }
            }
        }
        if let Some(clause) = &mut generics.where_clause {
            for predicate in &mut clause.predicates {
                if let WherePredicate::Type(it) = predicate {
                    it.bounds = it.bounds.iter().filter(|b| fits(b)).cloned().collect();
                }
            }
            let kept = clause.predicates.iter().filter(|predicate| fits(predicate));
            clause.predicates = kept
                .filter_map(|it| syn::parse2::<WherePredicate>(self.without_self(it)).ok())
                .collect();
        }
        generics
    }
}

fn parameter_name(parameter: &GenericParam) -> String {
    match parameter {
        GenericParam::Lifetime(it) => it.lifetime.to_string(),
        GenericParam::Type(it) => it.ident.to_string(),
        GenericParam::Const(it) => it.ident.to_string(),
    }
}

/// Every identifier and lifetime that could be a generic parameter.
fn words(tokens: impl ToTokens) -> BTreeSet<String> {
    let tokens = trees(tokens);
    let mut found = BTreeSet::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows = |operator: &str| crate::tokens::ends_with(&tokens[..at], operator);
        match token {
            TokenTree::Ident(ident) if follows("'") => found.extend([format!("'{ident}")]),
            TokenTree::Ident(ident) if !follows("::") => found.extend([ident.to_string()]),
            TokenTree::Group(group) => found.extend(words(crate::tokens::stream(&contents(group)))),
            _ => {}
        }
    }
    found
}
