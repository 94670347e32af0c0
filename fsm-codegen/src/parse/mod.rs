//! Reads the attributes into rows. It reports each mistake and carries on with the next row.

mod body;
mod event_alias;
mod group;
mod hook;
pub mod keyword;
mod options;
pub mod outline;
pub mod pattern;
mod region;
mod row;
pub mod shape;
mod state;
pub mod syntax;
mod target;

#[cfg(feature = "tools")]
pub use {body::choice_arrow, row::split_guard, row::split_timer_name};

use crate::errors::Errors;
use crate::tokens::{self, Anchors, Code, Escape, unraw};
use keyword::{AttributeKind, Keyword};
use pattern::EventEnum;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::{Attribute, Data, DeriveInput, Meta};
use syntax::{Audience, Behaviour, Enum, Inherited, Options, Setting};

/// The names that the derive puts in scope, besides fields.
pub const BUILT_IN_NAMES: [&str; 5] = ["ctx", "dt", "elapsed", "queue", "step"];

struct Parser<'a> {
    errors: &'a mut Errors,
    anchors: Anchors,
    enum_ident: Ident,
    /// The names of the states and groups.
    places: BTreeSet<String>,
    event: Option<EventEnum>,
    variants_are_out_of_reach: bool,
    asynchronous: bool,
    can_fail: bool,
    has_stack: bool,
}

pub fn parse(input: DeriveInput, audience: Audience, errors: &mut Errors) -> Enum {
    let DeriveInput { attrs, vis: visibility, ident, generics, data } = input;
    let variants = variants(data, &ident, errors);
    let inherited = inherited(&attrs, &variants);
    // Rows on a struct would only add errors about states that cannot exist.
    let attrs = attrs.iter().filter(|attr| !variants.is_empty() || attr.path().is_ident("fsm"));
    let attrs: Vec<_> = attrs.collect();
    let options = Options { audience, ..options::of_enum(&attrs, errors) };

    let mut parser = Parser {
        errors,
        anchors: Anchors::new(&bound_names(&attrs, &variants)),
        enum_ident: ident.clone(),
        places: places(&attrs, &variants),
        event: EventEnum::new(&options, &generics),
        variants_are_out_of_reach: matches!(&options.event, Setting::Given(ty) if EventEnum::is_out_of_reach(ty, &generics)),
        asynchronous: options.asynchronous,
        can_fail: !matches!(options.error, Setting::Absent),
        has_stack: options.stack.is_some(),
    };

    let (mut shared, mut observers, mut groups) = (Behaviour::default(), Vec::new(), Vec::new());
    let (mut before, mut dropped) = (Vec::new(), Vec::new());
    for attr in attrs {
        let Some((kind, name)) = AttributeKind::of(attr) else { continue };
        match kind {
            AttributeKind::Fsm => {}
            AttributeKind::Group => groups.extend(parser.group(name, attr, &mut shared)),
            AttributeKind::Observe => {
                let arguments = parser.arguments(name, "observe(expression)", attr);
                observers.extend(
                    arguments.and_then(|tokens| parser.hook(name, &tokens, Parser::statements)),
                );
            }
            AttributeKind::Before => {
                let arguments = parser.arguments(name, "before(|event| expression)", attr);
                before.extend(
                    arguments
                        .and_then(|tokens| parser.hook(name, &tokens, Parser::code_that_stays)),
                );
            }
            AttributeKind::Dropped => {
                let arguments = parser.arguments(name, "dropped(|rejected| expression)", attr);
                dropped.extend(
                    arguments.and_then(|it| parser.hook(name, &it, Parser::code_that_stays)),
                );
            }
            AttributeKind::RowOrHook(keyword) => {
                parser.row_attribute(keyword, name, attr, &mut shared);
            }
            AttributeKind::Initial | AttributeKind::Terminal | AttributeKind::Region => {
                parser.misplaced(kind, name, attr);
            }
        }
    }
    let states = variants.into_iter().map(|variant| parser.state(variant)).collect();
    let anchors = parser.anchors;
    Enum {
        ident,
        visibility,
        generics,
        options,
        shared,
        observers,
        before,
        dropped,
        groups,
        states,
        anchors,
        inherited,
    }
}

fn inherited(attrs: &[Attribute], variants: &[syn::Variant]) -> Inherited {
    let mut allowed_lints = TokenStream::new();
    let mut inherit = |attrs: &[Attribute]| {
        for attr in attrs {
            allowed_lints.extend(as_allow(attr));
        }
    };
    inherit(attrs);
    for variant in variants {
        inherit(&variant.attrs);
    }
    let non_exhaustive = attrs.iter().any(|attr| attr.path().is_ident("non_exhaustive"));
    Inherited { allowed_lints, non_exhaustive }
}

/// An `expect` becomes an `allow`, since it may be the enum that meets it and not the rows.
fn as_allow(attr: &Attribute) -> Option<proc_macro2::TokenStream> {
    if attr.path().is_ident("expect") {
        let lints = &attr.meta.require_list().ok()?.tokens;
        return Some(quote::quote!(#[allow(#lints)]));
    }
    attr.path().is_ident("allow").then(|| attr.to_token_stream())
}

fn bound_names(attrs: &[&Attribute], variants: &[syn::Variant]) -> Vec<String> {
    let mut names = Vec::from(BUILT_IN_NAMES.map(str::to_owned));
    let timers = |attr: &Attribute| {
        // Most rows of a large table are `on`, and it takes time to turn one back into tokens.
        if attr.path().is_ident("on") {
            return Vec::new();
        }
        row::timer_names(&tokens::trees(&attr.meta))
    };
    for attr in attrs {
        names.append(&mut timers(attr));
    }
    for variant in variants {
        for (position, field) in variant.fields.iter().enumerate() {
            names.push(state::field_name(position, field));
        }
        for attr in &variant.attrs {
            names.append(&mut timers(attr));
        }
    }
    names
}

fn places(attrs: &[&Attribute], variants: &[syn::Variant]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for variant in variants {
        names.insert(unraw(&variant.ident));
    }
    for attr in attrs {
        names.extend(group::name(attr));
    }
    names
}

fn variants(data: Data, ident: &Ident, errors: &mut Errors) -> Vec<syn::Variant> {
    let kind = match data {
        Data::Enum(data) if data.variants.is_empty() => {
            errors.add(
                ident,
                format!("`{ident}` has no states; add a variant and mark it `#[initial]`"),
            );
            return Vec::new();
        }
        Data::Enum(data) => return data.variants.into_iter().collect(),
        Data::Struct(_) => "struct",
        Data::Union(_) => "union",
    };
    let advice = "derive `StateMachine` on an enum with a variant for each state";
    errors.add(ident, format!("`{ident}` is a {kind}; {advice}"));
    Vec::new()
}

impl Parser<'_> {
    fn row_attribute(
        &mut self,
        keyword: Keyword,
        name: &Ident,
        attr: &Attribute,
        into: &mut Behaviour,
    ) {
        match self.arguments(name, keyword.usage(), attr) {
            Some(tokens) => self.row_or_hook(keyword, name, &tokens, into),
            None => into.lost_a_row = true,
        }
    }

    fn misplaced(&mut self, kind: AttributeKind, name: &Ident, attr: &Attribute) {
        let home = kind.home();
        self.errors.add(attr, format!("`#[{name}]` does not belong here; move it to {home}"));
    }

    /// The tokens between an attribute's parentheses. If there are none, the error shows `usage`.
    fn arguments(&mut self, name: &Ident, usage: &str, attr: &Attribute) -> Option<Vec<TokenTree>> {
        let mut tokens = match &attr.meta {
            Meta::List(list) => tokens::trees(&list.tokens),
            _ => Vec::new(),
        };
        self.anchors.adopt(&mut tokens);
        self.non_empty(name, usage, &tokens).map(<[TokenTree]>::to_vec)
    }

    fn non_empty<'t>(
        &mut self,
        name: &Ident,
        usage: &str,
        tokens: &'t [TokenTree],
    ) -> Option<&'t [TokenTree]> {
        let tokens = tokens::without_trailing(tokens, ',');
        if tokens.is_empty() {
            self.errors.add(name, format!("`{name}` needs arguments: `{usage}`"));
        }
        Some(tokens).filter(|tokens| !tokens.is_empty())
    }

    /// A hook, an observer or the work of a tick: an expression, or statements.
    fn statements(&mut self, tokens: &[TokenTree]) -> Option<Code> {
        if let Some((before, _)) = tokens::split_at(tokens, "=>") {
            let message = "only `on`, `when` and `after` take `=>`; this takes an expression";
            self.errors.add(tokens::stream(&tokens[before.len()..][..2]), message);
            return None;
        }
        if let [_, extra, ..] = tokens::split(tokens, ',', tokens::Grammar::Expression)[..] {
            // A comma may belong to a type, as in `let pair: Pair<A, B> = ..`.
            if !tokens.iter().any(|token| tokens::is_word(token, "let")) {
                let place = if extra.is_empty() { tokens } else { extra };
                let message =
                    "expected one expression; for several, write a block: `{ first; second; }`";
                self.errors.add(tokens::stream(place), message);
                return None;
            }
        }
        self.stays_inside(tokens).then(|| Code::new(tokens::without_trailing(tokens, ';')))
    }

    /// Rejects control flow that would leave a transition half done.
    fn stays_inside(&mut self, tokens: &[TokenTree]) -> bool {
        let mut sound = true;
        for (escape, token) in tokens::escapes(tokens) {
            let message = match escape {
                Escape::Return => {
                    "`return` may not leave a row or hook; use a guard, or move the logic into a function"
                }
                Escape::Try if self.can_fail => continue,
                Escape::Try => {
                    "`?` needs an error type to leave a row or hook; add `#[fsm(error = Type)]` to the enum, or handle the error here"
                }
                Escape::Await if self.asynchronous => continue,
                Escape::Await => "`.await` needs an async machine; add `#[fsm(async)]` to the enum",
            };
            self.errors.add(token, message);
            sound = false;
        }
        sound
    }
}
