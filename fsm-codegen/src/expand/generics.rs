//! Cuts the enum's generics down to those that some of its fields need.

use crate::tokens::{copy_generics, ends_with, starts_with, trees};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::punctuated::Punctuated;
use syn::{
    GenericArgument, GenericParam, Generics, PathArguments, Token, TypeParamBound, WherePredicate,
};

type Bounds = Punctuated<TypeParamBound, Token![+]>;

/// The parameters that these types mention, with each bound that mentions no others.
pub fn needed_by(types: &TokenStream, mut generics: Generics) -> Generics {
    let mut words = Words::of(types);
    // `C::Frame` stands for `<C as Codec<E>>::Frame`, and so mentions `E` too.
    let projected = words.projected.clone();
    for (subject, bounds) in bounds_mut(&mut copy_generics(&generics)) {
        if projected.contains(&subject) {
            retain(bounds, &|bound| matches!(bound, TypeParamBound::Trait(_)));
            keep_constraints(bounds, &|_| false);
            words.gather(&trees(&*bounds));
        }
    }
    let mut dropped = BTreeSet::new();
    dropped.extend(generics.params.iter().map(name).filter(|it| !words.all.contains(it)));
    let fits =
        |tokens: &dyn ToTokens| !Words::of(tokens).all.iter().any(|word| dropped.contains(word));

    for (_, bounds) in bounds_mut(&mut generics) {
        keep_constraints(bounds, &|constraint| fits(constraint));
        retain(bounds, &|bound| fits(bound));
    }
    retain(&mut generics.params, &|it| !dropped.contains(&name(it)));
    for parameter in &mut generics.params {
        match parameter {
            _ if dropped.is_empty() => {}
            GenericParam::Lifetime(it) => retain(&mut it.bounds, &|bound| fits(bound)),
            GenericParam::Type(it) => it.default = None,
            GenericParam::Const(it) => it.default = None,
        }
    }
    if let Some(clause) = &mut generics.where_clause {
        retain(&mut clause.predicates, &|it| fits(it));
    }
    generics
}

/// It pops and pushes, since iterating a `Punctuated` by value takes much longer to compile.
fn retain<T, P: Default>(list: &mut Punctuated<T, P>, keep: &dyn Fn(&T) -> bool) {
    let mut reversed = Vec::new();
    while let Some(item) = list.pop() {
        reversed.push(item);
    }
    while let Some(item) = reversed.pop() {
        if keep(&item) {
            list.push(item);
        }
    }
}

/// Each bounded type, as text, and its bounds, whether inline or in the `where` clause.
fn bounds_mut(generics: &mut Generics) -> Vec<(String, &mut Bounds)> {
    let mut all = Vec::new();
    for parameter in &mut generics.params {
        if let GenericParam::Type(it) = parameter {
            all.push((it.ident.to_string(), &mut it.bounds));
        }
    }
    let Some(clause) = &mut generics.where_clause else { return all };
    for predicate in &mut clause.predicates {
        if let WherePredicate::Type(it) = predicate {
            all.push((it.bounded_ty.to_token_stream().to_string(), &mut it.bounds));
        }
    }
    all
}

/// Filters constraints such as `Item = T`. A bound still holds without them.
fn keep_constraints(bounds: &mut Bounds, keep: &dyn Fn(&GenericArgument) -> bool) {
    for bound in bounds {
        let TypeParamBound::Trait(bound) = bound else { continue };
        let Some(last) = bound.path.segments.last_mut() else { continue };
        let PathArguments::AngleBracketed(list) = &mut last.arguments else { continue };
        let is_constraint = |it: &GenericArgument| {
            matches!(it, GenericArgument::AssocType(_) | GenericArgument::Constraint(_))
        };
        retain(&mut list.args, &|it| !is_constraint(it) || keep(it));
    }
}

fn name(parameter: &GenericParam) -> String {
    match parameter {
        GenericParam::Lifetime(it) => it.lifetime.to_string(),
        GenericParam::Type(it) => it.ident.to_string(),
        GenericParam::Const(it) => it.ident.to_string(),
    }
}

/// The identifiers and lifetimes that could be generic parameters.
#[derive(Default)]
struct Words {
    all: BTreeSet<String>,
    /// Those that `::` follows.
    projected: BTreeSet<String>,
}

impl Words {
    fn of(tokens: &dyn ToTokens) -> Self {
        let mut words = Self::default();
        words.gather(&trees(tokens));
        words
    }

    fn gather(&mut self, tokens: &[TokenTree]) {
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Ident(ident) if ends_with(&tokens[..at], "'") => {
                    self.all.insert(format!("'{ident}"));
                }
                TokenTree::Ident(ident) if !ends_with(&tokens[..at], "::") => {
                    self.all.insert(ident.to_string());
                    if starts_with(&tokens[at + 1..], "::") {
                        self.projected.insert(ident.to_string());
                    }
                }
                TokenTree::Group(group) => self.gather(&trees(group.stream())),
                _ => {}
            }
        }
    }
}
