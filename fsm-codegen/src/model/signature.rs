//! The event and context types, with a generic parameter for each `'_`, `&` and `impl Trait`.
//!
//! An impl's header and its methods must name the very same type, so nothing in it may be elided.

use super::{Call, Field, Machine};
use crate::errors::Errors;
use crate::parse::pattern::EventEnum;
use crate::parse::syntax::{Options, Setting};
use crate::tokens::{
    add_parameters, contents, copy_of, delimited, is_punct, is_word, regroup, starts_with, stream,
    trees, unwrapped,
};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::collections::BTreeSet;
use syn::{GenericParam, Generics, Lifetime, LifetimeParam, Type};

pub struct Signature {
    pub context: Named,
    pub event: Option<Named>,
    pub event_enum: Option<EventEnum>,
    /// What `?` converts to, if rows and hooks can fail.
    pub error: Option<TokenStream>,
}

/// A type with nothing elided, and the parameters that it adds to the enum's.
pub struct Named {
    pub ty: TokenStream,
    pub parameters: Vec<GenericParam>,
}

impl Signature {
    /// Adds the generic parameters of the context, and of the event if wanted.
    pub fn add_parameters_to(&self, generics: &mut Generics, with_event: bool) {
        add_parameters(generics, &self.context.parameters);
        if let Some(event) = self.event.as_ref().filter(|_| with_event) {
            add_parameters(generics, &event.parameters);
        }
    }

    pub fn new(options: &Options, generics: &Generics) -> Self {
        let mut namer = Namer::new(generics, Elided::Apart);
        let context = match &options.context {
            Setting::Absent => Named { ty: quote!(()), parameters: Vec::new() },
            Setting::Given(ty) => {
                namer.skip(&options.context_parameters);
                let mut named = namer.context(ty);
                let mut parameters = Vec::new();
                for declared in &options.context_parameters {
                    parameters.extend(copy_of(declared));
                }
                parameters.append(&mut named.parameters);
                named.parameters = parameters;
                named
            }
            Setting::Malformed => anything("__Context"),
        };
        let (event, event_enum) = match &options.event {
            Setting::Absent => (None, None),
            Setting::Given(ty) => (Some(namer.name(ty)), EventEnum::new(options, generics)),
            Setting::Malformed => (Some(anything("__Event")), None),
        };
        let error = match &options.error {
            Setting::Absent => None,
            Setting::Given(ty) => Some(ty.to_token_stream()),
            Setting::Malformed => Some(quote!(())),
        };
        Self { context, event, event_enum, error }
    }
}

/// Stands in for a type that is in error, so that calls to the machine add no errors of their own.
fn anything(name: &str) -> Named {
    let ident = format_ident!("{name}");
    Named { ty: quote!(#ident), parameters: vec![GenericParam::Type(ident.into())] }
}

/// Rejects rows and options that the event type does not support.
pub fn check(machine: &mut Machine, errors: &mut Errors) {
    let options = &machine.options;
    if [&options.event, &options.context, &options.error]
        .iter()
        .any(|it| matches!(it, Setting::Malformed))
    {
        machine.runs_user_code = false;
    }
    let queue = options.queue.as_ref().map(|queue| &queue.keyword);
    let event_row = machine.rows.iter().find(|row| row.call() == Call::Send);
    let (mut mapping, mut is_valid) = (None, true);
    for Field { link, .. } in machine.all_fields() {
        mapping = mapping.or(link.mappings.first().map(|it| it.keyword.clone()));
        if let Some(context) =
            link.context.as_ref().filter(|_| options.query && link.shared_context().is_none())
        {
            errors.add(context, "with `query`, `can` needs this context by `&` too; write it as `&mut place`, such as `&mut ctx.part`");
            is_valid = false;
        }
        if let (Some(bubble), None) = (&link.bubble, queue) {
            errors.add(bubble, "`bubble` needs a queue to put the child's events in; add `#[fsm(queue = 4)]` to this enum");
            is_valid = false;
        }
    }
    machine.runs_user_code &= is_valid;
    for hook in machine.dropped.iter().filter(|_| queue.is_none()) {
        errors.add(&hook.keyword, "`dropped` sees only queued events, since `send` gives the others back; add `#[fsm(queue = 4)]` to the enum");
        machine.runs_user_code = false;
    }
    let needs_event = event_row
        .map(|row| &row.head.keyword)
        .or(mapping.as_ref())
        .or(machine.before.first().map(|hook| &hook.keyword))
        .or(queue)
        .or(options.exhaustive.as_ref());
    match (&options.event, &machine.signature.event, needs_event) {
        (Setting::Absent, _, Some(keyword)) => {
            errors.add(
                keyword,
                format!("`{keyword}` needs an event type; add `#[fsm(event = Type)]` to the enum"),
            );
            machine.signature.event = Some(anything("__Event"));
            machine.runs_user_code = false;
        }
        (Setting::Given(ty), Some(event), _) if queue.is_some() && !event.parameters.is_empty() => {
            let message = "a queue keeps events between calls, so they cannot borrow for one call or be `impl Trait`; use owned data, `'static`, or a lifetime of the enum";
            errors.add(ty, message);
            machine.runs_user_code = false;
        }
        _ => {}
    }
}

/// Whether each elided lifetime gets a name of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Elided {
    Apart,
    /// All become one, which ties a typestate method's arguments to the event that it builds.
    Together,
}

pub struct Namer {
    elided: Elided,
    /// The lifetimes that need no declaring.
    declared: BTreeSet<String>,
    parameters: Vec<GenericParam>,
    count: usize,
}

impl Namer {
    pub fn new(generics: &Generics, elided: Elided) -> Self {
        let mut namer =
            Self { elided, declared: BTreeSet::new(), parameters: Vec::new(), count: 0 };
        namer.declared.insert("static".to_owned());
        namer.skip(&generics.params);
        namer
    }

    /// Notes parameters that are declared elsewhere.
    pub fn skip<'a>(&mut self, parameters: impl IntoIterator<Item = &'a GenericParam>) {
        for parameter in parameters {
            self.count += 1;
            if let GenericParam::Lifetime(parameter) = parameter {
                self.declared.insert(parameter.lifetime.ident.to_string());
            }
        }
    }

    pub fn name(&mut self, ty: &dyn ToTokens) -> Named {
        let ty = stream(&self.rewrite(&trees(ty)));
        Named { ty, parameters: std::mem::take(&mut self.parameters) }
    }

    /// A bare `dyn Trait` would mean `'static` in the impl's header, and something else behind `&mut`.
    fn context(&mut self, ty: &Type) -> Named {
        let tokens = unwrapped(&trees(ty));
        let mut named = self.name(ty);
        if tokens.first().is_some_and(|first| is_word(first, "dyn")) {
            let is_bounded =
                tokens.windows(2).any(|pair| is_punct(&pair[0], '+') && is_punct(&pair[1], '\''));
            let bound = (!is_bounded).then(|| self.fresh_lifetime()).into_iter();
            let ty = &named.ty;
            named.ty = quote!((#ty #(+ #bound)*));
            named.parameters.append(&mut self.parameters);
        }
        named
    }

    fn fresh_lifetime(&mut self) -> Lifetime {
        self.count += 1;
        let name = match self.elided {
            Elided::Apart => format!("'__{}", self.count),
            Elided::Together => "'event".to_owned(),
        };
        let lifetime = Lifetime::new(&name, Span::call_site());
        self.declare(lifetime.clone());
        lifetime
    }

    fn declare(&mut self, lifetime: Lifetime) {
        if self.declared.insert(lifetime.ident.to_string()) {
            self.parameters.push(GenericParam::Lifetime(LifetimeParam::new(lifetime)));
        }
    }

    fn rewrite(&mut self, mut tokens: &[TokenTree]) -> Vec<TokenTree> {
        let mut output = Vec::new();
        while !tokens.is_empty() {
            let (mut rewritten, length) = self.rewrite_first(tokens);
            output.append(&mut rewritten);
            tokens = &tokens[length..];
        }
        output
    }

    /// Rewrites the first construct, and says how many tokens it had.
    fn rewrite_first(&mut self, tokens: &[TokenTree]) -> (Vec<TokenTree>, usize) {
        let kept = |length: usize| (tokens[..length].to_vec(), length);
        match tokens {
            [tick, TokenTree::Ident(name), ..] if is_punct(tick, '\'') => {
                if name == "_" {
                    return (trees(self.fresh_lifetime()), 2);
                }
                self.declare(Lifetime { apostrophe: tick.span(), ident: name.clone() });
                kept(2)
            }
            [ampersand, next, ..] if is_punct(ampersand, '&') && !is_lifetime(next) => {
                let lifetime = self.fresh_lifetime();
                (trees(quote!(&#lifetime)), 1)
            }
            [binder, ..] if is_word(binder, "for") => {
                let length =
                    tokens.iter().position(|token| is_punct(token, '>')).map_or(1, |at| at + 1);
                for token in &tokens[1..length] {
                    self.declared.insert(token.to_string());
                }
                kept(length)
            }
            // Lifetimes that a function type elides are its own.
            [TokenTree::Ident(name), inputs, rest @ ..]
                if is_function_name(&name.to_string())
                    && delimited(inputs, Delimiter::Parenthesis).is_some() =>
            {
                kept(2 + if starts_with(rest, "->") { type_length(rest) } else { 0 })
            }
            [keyword, rest @ ..] if is_word(keyword, "impl") => {
                let length = type_length(rest);
                let bounds = self.rewrite(&rest[..length]);
                self.count += 1;
                let ident = format_ident!("__Impl{}", self.count);
                self.parameters.extend(syn::parse2(quote!(#ident: #(#bounds)*)).ok());
                (vec![ident.into()], 1 + length)
            }
            [TokenTree::Group(group), ..] if group.delimiter() != Delimiter::Brace => {
                (vec![regroup(group, &self.rewrite(&contents(group)))], 1)
            }
            _ => kept(1),
        }
    }
}

fn is_lifetime(token: &TokenTree) -> bool {
    unwrapped(std::slice::from_ref(token)).first().is_some_and(|first| is_punct(first, '\''))
}

fn is_function_name(name: &str) -> bool {
    matches!(name.trim_start_matches("Async"), "fn" | "Fn" | "FnMut" | "FnOnce")
}

/// How many tokens stand before the `,`, `;` or `>` that ends a type.
fn type_length(tokens: &[TokenTree]) -> usize {
    let mut depth = 0usize;
    for (at, token) in tokens.iter().enumerate() {
        let closes = is_punct(token, '>') && !(at > 0 && starts_with(&tokens[at - 1..], "->"));
        if depth == 0 && (closes || is_punct(token, ',') || is_punct(token, ';')) {
            return at;
        }
        depth = depth + usize::from(is_punct(token, '<')) - usize::from(closes);
    }
    tokens.len()
}
