//! Splits attributes into their parts for an editor, however unfinished they are.
//!
//! Nothing here fails or looks a name up, and a missing part is an empty one. An editor expands the
//! macro twice, once with a made-up name typed at the cursor, and both must be read the same way.

mod body;

pub use body::{Access, Body, Target, Value};

use super::hook::split_closure;
use super::keyword::{AttributeKind, Keyword};
use super::pattern::{EventEnum, Pattern};
use super::row::{split_guard, split_timer_name};
use super::shape::{self, is_plainly_a_binding};
use crate::tokens::{
    Code, Grammar, contents, is_punct, is_word, lone_ident, split, split_at, stream, trees,
    unwrapped,
};
use body::work;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Meta};

#[derive(Default)]
pub struct Outline {
    /// The members of each group, and each side of each rule.
    pub name_lists: Vec<Names>,
    pub rows: Vec<Row>,
    pub region_options: Vec<RegionOption>,
}

/// An option of `#[region(..)]` that holds code.
pub enum RegionOption {
    Mapping { pattern: TokenStream, guard: Option<Code>, expression: Code },
    Context(Code),
}

/// Names of states and groups. There may be none yet.
pub type Names = Vec<Ident>;

#[derive(Clone)]
pub enum Owner {
    Machine,
    Group(Ident),
    State(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    RowOrHook(Keyword),
    Observe,
    Before,
    Dropped,
}

/// A row, a hook or an observer.
pub struct Row {
    pub owner: Owner,
    pub kind: Kind,
    /// The parameter of a hook that is written as a closure.
    pub parameter: Option<Code>,
    /// With the event's path before each bare variant.
    pub pattern: Option<TokenStream>,
    pub timer_name: Option<Ident>,
    /// `None` also for a literal such as `5s`, which is not Rust.
    pub duration: Option<Code>,
    /// The guard, or the condition of a `when`.
    pub condition: Option<Code>,
    /// The names that the pattern, the condition and the parameter bind.
    pub bindings: Vec<Ident>,
    pub body: Body,
}

pub fn outline(input: &DeriveInput, event: Option<&EventEnum>, has_stack: bool) -> Outline {
    let mut reader =
        Reader { enum_ident: &input.ident, event, has_stack, outline: Outline::default() };
    for (kind, tokens) in input.attrs.iter().filter_map(kind_and_arguments) {
        match kind {
            AttributeKind::Group => reader.group(&tokens),
            AttributeKind::Fsm => reader.rules(&tokens),
            AttributeKind::Observe => reader.hook(Owner::Machine, Kind::Observe, &tokens),
            AttributeKind::Before => reader.hook(Owner::Machine, Kind::Before, &tokens),
            AttributeKind::Dropped => reader.hook(Owner::Machine, Kind::Dropped, &tokens),
            AttributeKind::RowOrHook(keyword) => reader.row(Owner::Machine, keyword, &tokens),
            AttributeKind::Initial | AttributeKind::Terminal | AttributeKind::Region => {}
        }
    }
    if let Data::Enum(data) = &input.data {
        for (state, variant) in data.variants.iter().enumerate() {
            for (kind, tokens) in variant.attrs.iter().filter_map(kind_and_arguments) {
                if let AttributeKind::RowOrHook(keyword) = kind {
                    reader.row(Owner::State(state), keyword, &tokens);
                }
            }
            for field in &variant.fields {
                for (kind, tokens) in field.attrs.iter().filter_map(kind_and_arguments) {
                    if matches!(kind, AttributeKind::Region) {
                        reader.region(&tokens);
                    }
                }
            }
        }
    }
    reader.outline
}

impl Row {
    fn empty(owner: Owner, kind: Kind) -> Self {
        let (bindings, body) = (Vec::new(), Body::default());
        Self {
            owner,
            kind,
            parameter: None,
            pattern: None,
            timer_name: None,
            duration: None,
            condition: None,
            bindings,
            body,
        }
    }
}

struct Reader<'a> {
    enum_ident: &'a Ident,
    event: Option<&'a EventEnum>,
    has_stack: bool,
    outline: Outline,
}

impl Reader<'_> {
    fn group(&mut self, tokens: &[TokenTree]) {
        let parts = split(tokens, ',', Grammar::Pattern);
        let [[TokenTree::Ident(group), _, TokenTree::Group(members)], items @ ..] = &parts[..]
        else {
            return;
        };
        self.outline.name_lists.push(names(&contents(members)));
        for item in items {
            if let [TokenTree::Ident(name), TokenTree::Group(arguments)] = &unwrapped(item)[..] {
                let Some(keyword) = Keyword::of(name) else { continue };
                self.row(Owner::Group(group.clone()), keyword, &contents(arguments));
            }
        }
    }

    fn rules(&mut self, options: &[TokenTree]) {
        for option in split(options, ',', Grammar::Type) {
            let [name, TokenTree::Group(rules)] = option else { continue };
            if !is_word(name, "assert") {
                continue;
            }
            for rule in slots(&contents(rules), ',', Grammar::Type) {
                let side = |at: usize| names(rule.get(at..=at).unwrap_or_default());
                self.outline.name_lists.extend([side(0), side(2)]);
            }
        }
    }

    fn region(&mut self, options: &[TokenTree]) {
        for option in split(options, ',', Grammar::Expression) {
            let option = match &unwrapped(option)[..] {
                [word, _, value @ ..] if is_word(word, "context") => {
                    RegionOption::Context(Code::new(value))
                }
                [word, TokenTree::Group(arm)] if is_word(word, "on") => {
                    self.mapping(&contents(arm))
                }
                _ => continue,
            };
            self.outline.region_options.push(option);
        }
    }

    fn mapping(&self, tokens: &[TokenTree]) -> RegionOption {
        let tokens = crate::tokens::without_trailing(tokens, ',');
        let arm = split_at(tokens, "=>");
        let (head, expression) = arm.unwrap_or((tokens, &[]));
        let (pattern, guard) = split_guard(head);
        RegionOption::Mapping {
            pattern: self.pattern(pattern, arm.is_none() && guard.is_none()),
            guard: guard.map(Code::new),
            expression: Code::new(expression),
        }
    }

    fn hook(&mut self, owner: Owner, kind: Kind, tokens: &[TokenTree]) {
        let tokens = unwrapped(crate::tokens::without_trailing(tokens, ','));
        let (parameter, code) = split_closure(&tokens).unwrap_or((&[], &tokens));
        let pattern = split(parameter, ':', Grammar::Pattern).first().copied();
        self.outline.rows.push(Row {
            parameter: (!parameter.is_empty()).then(|| Code::new(parameter)),
            bindings: pattern.map(shape::bindings).unwrap_or_default(),
            body: Body { code: Code::new(code), ..Body::default() },
            ..Row::empty(owner, kind)
        });
    }

    fn row(&mut self, owner: Owner, keyword: Keyword, tokens: &[TokenTree]) {
        let tokens = crate::tokens::without_trailing(tokens, ',');
        let arm = split_at(tokens, "=>");
        let (head, body) = arm.unwrap_or((tokens, &[]));
        let (subject, guard) = split_guard(head);
        let mut row = Row::empty(owner, Kind::RowOrHook(keyword));
        match keyword {
            Keyword::On | Keyword::OnRun | Keyword::Defer => {
                let is_unfinished = keyword != Keyword::Defer && arm.is_none() && guard.is_none();
                row.pattern = Some(self.pattern(subject, is_unfinished));
                row.bindings = shape::bindings(subject);
                (row.condition, row.body) = (guard.map(Code::new), self.body(body));
            }
            Keyword::Always if arm.is_none() => row.body = self.body(tokens),
            Keyword::When | Keyword::Always => {
                (row.condition, row.body) = (Some(Code::new(head)), self.body(body))
            }
            Keyword::After => {
                (row.timer_name, row.duration) = timer(subject);
                (row.condition, row.body) = (guard.map(Code::new), self.body(body));
            }
            Keyword::Every => {
                let period = slots(tokens, ',', Grammar::Expression)[0];
                let (time, guard) = split_guard(period);
                (row.timer_name, row.duration) = timer(time);
                row.condition = guard.map(Code::new);
                row.body = work(tokens.get(period.len() + 1..).unwrap_or_default());
            }
            Keyword::Update => row.body = work(tokens),
            Keyword::Enter | Keyword::Exit | Keyword::Suspend | Keyword::Wake => {
                return self.hook(row.owner, row.kind, tokens);
            }
            Keyword::Done if head.first().is_some_and(|first| is_word(first, "if")) => {
                (row.condition, row.body) = (head.get(1..).map(Code::new), self.body(body));
            }
            Keyword::Done => row.body = self.body(tokens),
        }
        if let Some(condition) = &row.condition {
            row.bindings.append(&mut shape::let_bindings(&condition.tokens));
        }
        self.outline.rows.push(row);
    }

    /// In an unfinished row, even a name in lower case is taken for the start of a variant.
    fn pattern(&self, tokens: &[TokenTree], is_unfinished: bool) -> TokenStream {
        let tokens = match tokens {
            [bar, rest @ ..] if is_punct(bar, '|') => rest,
            _ => tokens,
        };
        let alternatives = slots(tokens, '|', Grammar::Pattern).into_iter().map(|alternative| {
            let starts_variant = match alternative {
                [] => true,
                [TokenTree::Ident(name)] => is_unfinished || !is_plainly_a_binding(name),
                _ => false,
            };
            match self.event.filter(|_| starts_variant) {
                Some(event) => stream(&[&event.prefix(event.span()), alternative].concat()),
                None => Pattern::new(alternative, self.event).qualified,
            }
        });
        quote!(#(#alternatives)|*)
    }
}

fn kind_and_arguments(attr: &Attribute) -> Option<(AttributeKind, Vec<TokenTree>)> {
    let Meta::List(list) = &attr.meta else { return None };
    Some((AttributeKind::of(attr)?.0, trees(&list.tokens)))
}

/// Like `split`, with an empty part wherever the next one would be typed.
fn slots(tokens: &[TokenTree], separator: char, grammar: Grammar) -> Vec<&[TokenTree]> {
    let mut parts = split(tokens, separator, grammar);
    if parts.is_empty() || tokens.last().is_some_and(|last| is_punct(last, separator)) {
        parts.push(&[]);
    }
    parts
}

fn names(tokens: &[TokenTree]) -> Names {
    tokens.chunks(1).filter_map(lone_ident).filter(|name| name != "_").collect()
}

/// A timer's name, and its duration unless that is a literal.
fn timer(tokens: &[TokenTree]) -> (Option<Ident>, Option<Code>) {
    let (name, tokens) = split_timer_name(tokens);
    let is_literal = matches!(unwrapped(tokens)[..], [TokenTree::Literal(_)]);
    (name, (!is_literal).then(|| Code::new(tokens)))
}
