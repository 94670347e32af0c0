//! `#[fsm(..)]`, on the enum and on a state.

use super::group::is_name;
use super::syntax::{Capacity, Form, ListedEvent, Options, Rule, Setting, Typestate};
use crate::errors::Errors;
use crate::tokens::{
    self, Code, Grammar, contents, delimited, is_punct, is_word, lone_ident, split, stream, unraw,
};
use fsm_graph::{Check, CheckSet};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::parse::{ParseStream, Parser as _};
use syn::{Attribute, GenericParam, Generics, Meta, Token, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
enum OptionKind {
    Event,
    Context,
    Tag,
    Allow,
    Exhaustive,
    Assert,
    Crate,
    Typestate,
    Queue,
    Async,
    Clock,
    Error,
    Query,
    Stack,
    TagAttr,
}

impl OptionKind {
    const ALL: [Self; 15] = [
        Self::Event,
        Self::Context,
        Self::Tag,
        Self::Allow,
        Self::Exhaustive,
        Self::Assert,
        Self::Crate,
        Self::Typestate,
        Self::Queue,
        Self::Async,
        Self::Clock,
        Self::Error,
        Self::Query,
        Self::Stack,
        Self::TagAttr,
    ];

    /// How it is written, for messages.
    fn usage(self) -> &'static str {
        match self {
            Self::Event => "event = Type",
            Self::Context => "context = Type",
            Self::Tag => "tag = Name",
            Self::Allow => "allow(check, ..)",
            Self::Exhaustive => "exhaustive",
            Self::Assert => "assert(A requires B, ..)",
            Self::Crate => "crate = path",
            Self::Typestate => "typestate(Event(name: Type), ..)",
            Self::Queue => "queue = 8",
            Self::Async => "async",
            Self::Clock => "clock",
            Self::Error => "error = Type",
            Self::Query => "query",
            Self::Stack => "stack = 4",
            Self::TagAttr => "tag_attr(derive(Trait), ..)",
        }
    }

    fn name(self) -> &'static str {
        self.usage().split([' ', '(']).next().unwrap_or_default()
    }

    fn may_repeat(self) -> bool {
        match self {
            Self::Allow
            | Self::Exhaustive
            | Self::Assert
            | Self::Typestate
            | Self::Async
            | Self::Clock
            | Self::Query
            | Self::TagAttr => true,
            Self::Event
            | Self::Context
            | Self::Tag
            | Self::Crate
            | Self::Queue
            | Self::Error
            | Self::Stack => false,
        }
    }
}

const CLAIMS: [(&str, fsm_graph::Rule); 3] = [
    ("requires", fsm_graph::Rule::Requires),
    ("forbids", fsm_graph::Rule::Forbids),
    ("reaches", fsm_graph::Rule::Reaches),
];

/// One option as written.
struct Item {
    keyword: Ident,
    /// The option that it is, or that it is a typo for.
    kind: OptionKind,
    value: Vec<TokenTree>,
}

impl Item {
    fn assigned(&self) -> Option<&[TokenTree]> {
        match self.value.as_slice() {
            [equals, value @ ..] if is_punct(equals, '=') && !value.is_empty() => Some(value),
            _ => None,
        }
    }

    fn listed(&self) -> Option<Vec<Vec<TokenTree>>> {
        let [list] = self.value.as_slice() else { return None };
        let tokens = contents(delimited(list, Delimiter::Parenthesis)?);
        let parts = split(&tokens, ',', Grammar::Type);
        let is_whole = parts.iter().all(|part| !part.is_empty());
        is_whole.then(|| parts.iter().map(|part| tokens::unwrapped(part)).collect())
    }

    /// The next option, if no comma ends this one.
    fn swallowed_option(&self) -> Option<&'static str> {
        let own_tokens = if self.assigned().is_some() { 2 } else { 0 };
        (own_tokens..self.value.len()).find_map(|at| {
            let is_inside_a_type = at > 0
                && matches!(&self.value[at - 1], TokenTree::Punct(punct) if punct.as_char() != '>');
            let mut names = OptionKind::ALL.into_iter().map(OptionKind::name);
            names.find(|name| !is_inside_a_type && is_word(&self.value[at], name))
        })
    }

    /// Reports a value after an option that takes none.
    fn expect_no_value(&self, errors: &mut Errors) {
        if !self.value.is_empty() {
            self.report(errors);
        }
    }

    fn or_report<T>(&self, value: Option<T>, errors: &mut Errors) -> Option<T> {
        if value.is_none() {
            self.report(errors);
        }
        value
    }

    fn report(&self, errors: &mut Errors) {
        let Self { keyword, kind, value } = self;
        let (name, usage) = (kind.name(), kind.usage());
        let message = match self.swallowed_option() {
            Some(next) => format!("a comma is missing between the options `{name}` and `{next}`"),
            None => format!("malformed option `{name}`; write `{usage}`"),
        };
        errors.add(quote!(#keyword #(#value)*), message);
    }
}

/// `None` stands for an option that could not be read.
fn items(attr: &Attribute, errors: &mut Errors) -> Vec<Option<Item>> {
    let Meta::List(list) = &attr.meta else {
        errors.add(&attr.meta, "`fsm` needs options: `#[fsm(event = Type, context = Type)]`");
        return vec![None];
    };
    let tokens = tokens::trees(&list.tokens);
    let parts = split(&tokens, ',', Grammar::Type);
    let item = |part: &&[TokenTree]| {
        let part = tokens::unwrapped(part);
        let [TokenTree::Ident(keyword), value @ ..] = part.as_slice() else {
            let place = stream(if part.is_empty() { &tokens } else { &part });
            errors.add(place, "expected an option, such as `event = Type`");
            return None;
        };
        let kind = option_named(keyword, errors)?;
        Some(Item { keyword: keyword.clone(), kind, value: value.to_vec() })
    };
    parts.iter().map(item).collect()
}

fn option_named(keyword: &Ident, errors: &mut Errors) -> Option<OptionKind> {
    // Rows call the context `ctx`, which is too far from `context` to pass for a typo.
    if keyword == "ctx" {
        errors.add(keyword, "unknown option `ctx`; did you mean `context`?");
        return Some(OptionKind::Context);
    }
    Some(
        OptionKind::ALL[choose(keyword, "option", &OptionKind::ALL.map(OptionKind::name), errors)?],
    )
}

/// Looks a word up. A typo is reported and then read as meant, so that it causes no more errors.
fn choose(word: &Ident, what: &str, known: &[&str], errors: &mut Errors) -> Option<usize> {
    let find = |name: &str| known.iter().position(|known| *known == name);
    let typed = unraw(word);
    find(&typed).or_else(|| find(errors.unknown(word, what, &typed, known)?))
}

pub fn of_enum(attrs: &[&Attribute], errors: &mut Errors) -> Options {
    let mut options = Options::default();
    let (mut seen, mut lost_an_option) = (Vec::new(), false);
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("fsm")) {
        for item in items(attr, errors) {
            lost_an_option |= item.as_ref().is_none_or(|item| item.swallowed_option().is_some());
            let Some(item) = item else { continue };
            if !item.kind.may_repeat() && seen.contains(&item.kind) {
                errors
                    .add(&item.keyword, format!("`{}` is set twice; remove one", item.kind.name()));
            } else {
                seen.push(item.kind);
                apply(&item, &mut options, errors);
            }
        }
    }
    // The unreadable option may have been `event` or `context`. Marking them as malformed keeps every
    // row and call from being reported too.
    for setting in [&mut options.event, &mut options.context] {
        if lost_an_option && matches!(setting, Setting::Absent) {
            *setting = Setting::Malformed;
        }
    }
    options
}

fn apply(item: &Item, options: &mut Options, errors: &mut Errors) {
    let keyword = item.keyword.clone();
    match item.kind {
        OptionKind::Event => options.event = type_setting(item, errors),
        OptionKind::Context => {
            (options.context_parameters, options.context) = context(item, errors)
        }
        OptionKind::Error => options.error = type_setting(item, errors),
        OptionKind::Query => {
            item.expect_no_value(errors);
            options.query = true;
        }
        OptionKind::Stack => {
            options.stack = Some(capacity(item, "a stack holds from 1 to 65535 states", errors))
        }
        OptionKind::TagAttr => {
            let attributes = item.or_report(item.listed(), errors).unwrap_or_default();
            options.tag_attributes.extend(attributes);
        }
        OptionKind::Tag => {
            options.tag =
                item.or_report(item.assigned().and_then(lone_ident).filter(is_name), errors)
        }
        OptionKind::Crate => {
            let path = item.assigned().map(stream);
            let path = path.filter(|path| syn::parse2::<syn::Path>(path.clone()).is_ok());
            options.library = item.or_report(path, errors);
        }
        OptionKind::Allow => options.allowed = options.allowed.union(checks(item, errors)),
        OptionKind::Assert => {
            let rules = item.or_report(item.listed(), errors).unwrap_or_default();
            options.rules.extend(rules.iter().filter_map(|tokens| rule(tokens, errors)));
        }
        OptionKind::Typestate => {
            let listed = if item.value.is_empty() { Some(Vec::new()) } else { item.listed() };
            let events = item.or_report(listed, errors).unwrap_or_default();
            let typestate =
                options.typestate.get_or_insert(Typestate { keyword, events: Vec::new() });
            typestate.events.extend(events.iter().filter_map(|it| listed_event(it, errors)));
        }
        OptionKind::Queue => {
            options.queue = Some(capacity(item, "a queue holds from 1 to 65535 events", errors))
        }
        OptionKind::Async => {
            item.expect_no_value(errors);
            options.asynchronous = true;
        }
        OptionKind::Clock => {
            item.expect_no_value(errors);
            options.clock = true;
        }
        OptionKind::Exhaustive => {
            item.expect_no_value(errors);
            options.exhaustive = Some(keyword);
        }
    }
}

pub fn of_state(attr: &Attribute, errors: &mut Errors) -> CheckSet {
    let mut allowed = CheckSet::default();
    for item in items(attr, errors).into_iter().flatten() {
        if item.kind != OptionKind::Allow {
            let message = format!(
                "`{}` is an option of the whole machine; move it to the enum",
                item.kind.name()
            );
            errors.add(&item.keyword, message);
            continue;
        }
        let checks = checks(&item, errors);
        if checks.contains(Check::UnusedEvent) {
            let message = "`unused_event` is a check of the whole machine; allow it on the enum";
            errors.add(stream(&item.value), message);
        }
        allowed = allowed.union(checks);
    }
    allowed
}

fn type_setting(item: &Item, errors: &mut Errors) -> Setting<Type> {
    let ty = item.assigned().and_then(|tokens| syn::parse2(stream(tokens)).ok());
    item.or_report(ty, errors).map_or(Setting::Malformed, Setting::Given)
}

fn checks(item: &Item, errors: &mut Errors) -> CheckSet {
    let names: Option<Vec<_>> =
        item.listed().and_then(|list| list.iter().map(|name| lone_ident(name)).collect());
    let known: Vec<_> = Check::ALL.iter().map(|check| check.name()).collect();
    let mut checks = CheckSet::default();
    for name in item.or_report(names, errors).unwrap_or_default() {
        if let Some(check) = choose(&name, "check", &known, errors) {
            checks.insert(Check::ALL[check]);
        }
    }
    checks
}

/// `context = Type`, or `context = for<P: Bound> Type`, which names parameters for `error` to use.
fn context(item: &Item, errors: &mut Errors) -> (Vec<GenericParam>, Setting<Type>) {
    let with_parameters = |input: ParseStream| {
        input.parse::<Token![for]>()?;
        Ok((input.parse::<Generics>()?, input.parse::<Type>()?))
    };
    match item.assigned().map(|tokens| with_parameters.parse2(stream(&tokens::unwrapped(tokens)))) {
        // syn lets `_` through as a parameter, which Rust does not.
        Some(Ok((generics, _))) if generics.type_params().any(|it| it.ident == "_") => {
            (Vec::new(), type_setting(item, errors))
        }
        // A binder of lifetimes alone belongs to the type, as in `for<'a> fn(&'a u8)`.
        Some(Ok((generics, ty))) if generics.lifetimes().count() < generics.params.len() => {
            (generics.params.into_iter().collect(), Setting::Given(ty))
        }
        _ => (Vec::new(), type_setting(item, errors)),
    }
}

/// Only a literal can be judged here. A constant is judged when the machine is built.
fn capacity(item: &Item, limits: &str, errors: &mut Errors) -> Capacity {
    let mut count = item.or_report(item.assigned(), errors).map_or_else(|| quote!(1), stream);
    if let Ok(literal) = syn::parse2::<syn::Lit>(count.clone()) {
        if !matches!(&literal, syn::Lit::Int(n) if n.base10_parse::<u16>().is_ok_and(|n| n > 0)) {
            errors.add(literal, format!("{limits}; write a number in that range"));
            count = quote!(1);
        }
    }
    Capacity { keyword: item.keyword.clone(), count }
}

fn rule(tokens: &[TokenTree], errors: &mut Errors) -> Option<Rule> {
    let words: Option<Vec<_>> = tokens.chunks(1).map(lone_ident).collect();
    let Some([subject, verb, object]) = words.as_deref() else {
        errors.add(stream(tokens), "a rule is `A requires B`, `A forbids B` or `A reaches B`");
        return None;
    };
    let verbs = CLAIMS.map(|(verb, _)| verb);
    let (_, claim) = CLAIMS[choose(verb, "rule", &verbs, errors)?];
    let misplaced =
        if claim == fsm_graph::Rule::Reaches { &[object][..] } else { &[subject, object] };
    if let Some(wildcard) = misplaced.iter().find(|ident| **ident == "_") {
        errors.add(wildcard, "`_` may only stand before `reaches`; name a state or a group");
        return None;
    }
    let subject = (subject != "_").then(|| subject.clone());
    Some(Rule { subject, claim, object: object.clone(), source: Code::new(tokens) })
}

fn checked_type(tokens: &[TokenTree]) -> Option<TokenStream> {
    syn::parse2::<Type>(stream(tokens)).is_ok().then(|| stream(tokens))
}

fn listed_event(tokens: &[TokenTree], errors: &mut Errors) -> Option<ListedEvent> {
    let parameter = |tokens: &&[TokenTree]| match tokens {
        [TokenTree::Ident(name), colon, ty @ ..] if is_punct(colon, ':') && is_name(name) => {
            Some((name.clone(), checked_type(ty)?))
        }
        _ => None,
    };
    // `Pay(u32)` is reported below, and then read as meant so that its rows are not reported too.
    let unnamed = |(position, tokens): (usize, &&[TokenTree])| {
        Some((format_ident!("field{position}"), checked_type(tokens)?))
    };
    let mut has_names = true;
    let event = match tokens {
        [TokenTree::Ident(ident)] => Some((ident, Form::Unit, Vec::new())),
        [TokenTree::Ident(ident), TokenTree::Group(data)] => {
            let form =
                if data.delimiter() == Delimiter::Brace { Form::Struct } else { Form::Tuple };
            let data = contents(data);
            let fields = split(&data, ',', Grammar::Type);
            let named: Option<Vec<_>> = fields.iter().map(parameter).collect();
            has_names = named.is_some();
            let parameters = match named {
                None if form == Form::Tuple => fields.iter().enumerate().map(unnamed).collect(),
                named => named,
            };
            parameters.map(|parameters| (ident, form, parameters))
        }
        _ => None,
    };
    if event.is_none() || !has_names {
        let message = "list an event with a name and a type for each field: `Pay(cents: u32)` or `Note { text: String }`";
        errors.add(stream(tokens), message);
    }
    event.map(|(ident, form, parameters)| ListedEvent { ident: ident.clone(), form, parameters })
}
