//! Cuts the enum's generics down to those that some of its fields need.

use crate::tokens::{ends_with, starts_with, trees};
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
    let Words { mut all, projected } = Words::of(types);
    // `C::Frame` stands for `<C as Codec<E>>::Frame`, and so mentions `E` too.
    for (_, bounds) in
        bounds_mut(&mut generics).into_iter().filter(|(subject, _)| projected.contains(subject))
    {
        let mut arguments = bounds
            .iter()
            .filter(|bound| matches!(bound, TypeParamBound::Trait(_)))
            .cloned()
            .collect();
        keep_constraints(&mut arguments, |_| false);
        all.extend(Words::of(arguments).all);
    }
    let dropped: BTreeSet<String> =
        generics.params.iter().map(name).filter(|name| !all.contains(name)).collect();
    let fits = |tokens: &dyn ToTokens| Words::of(tokens).all.is_disjoint(&dropped);

    for (_, bounds) in bounds_mut(&mut generics) {
        keep_constraints(bounds, |constraint| fits(constraint));
        *bounds = bounds.iter().filter(|bound| fits(bound)).cloned().collect();
    }
    generics.params =
        generics.params.into_iter().filter(|it| !dropped.contains(&name(it))).collect();
    for parameter in generics.params.iter_mut().filter(|_| !dropped.is_empty()) {
        match parameter {
            GenericParam::Lifetime(it) => {
                it.bounds = it.bounds.iter().filter(|bound| fits(bound)).cloned().collect()
            }
            GenericParam::Type(it) => it.default = None,
            GenericParam::Const(it) => it.default = None,
        }
    }
    if let Some(clause) = &mut generics.where_clause {
        clause.predicates = clause.predicates.iter().filter(|it| fits(it)).cloned().collect();
    }
    generics
}

/// Each bounded type, as text, and its bounds, whether inline or in the `where` clause.
fn bounds_mut(generics: &mut Generics) -> Vec<(String, &mut Bounds)> {
    let inline = generics.params.iter_mut().filter_map(|parameter| match parameter {
        GenericParam::Type(it) => Some((it.ident.to_string(), &mut it.bounds)),
        _ => None,
    });
    let predicates = generics.where_clause.iter_mut().flat_map(|clause| &mut clause.predicates);
    let in_clause = predicates.filter_map(|predicate| match predicate {
        WherePredicate::Type(it) => {
            Some((it.bounded_ty.to_token_stream().to_string(), &mut it.bounds))
        }
        _ => None,
    });
    inline.chain(in_clause).collect()
}

/// Filters constraints such as `Item = T`. A bound still holds without them.
fn keep_constraints(bounds: &mut Bounds, keep: impl Fn(&GenericArgument) -> bool) {
    for bound in bounds {
        let TypeParamBound::Trait(bound) = bound else { continue };
        let Some(last) = bound.path.segments.last_mut() else { continue };
        let PathArguments::AngleBracketed(list) = &mut last.arguments else { continue };
        let is_constraint = |it: &GenericArgument| {
            matches!(it, GenericArgument::AssocType(_) | GenericArgument::Constraint(_))
        };
        list.args = list.args.iter().filter(|it| !is_constraint(it) || keep(it)).cloned().collect();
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
    fn of(tokens: impl ToTokens) -> Self {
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
                    self.projected
                        .extend(starts_with(&tokens[at + 1..], "::").then(|| ident.to_string()));
                }
                TokenTree::Group(group) => self.gather(&trees(group.stream())),
                _ => {}
            }
        }
    }
}
