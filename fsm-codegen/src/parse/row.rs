//! Splits a row into its trigger, guard and body.

use super::Parser;
use super::keyword::Keyword;
use super::pattern::{Alternative, Pattern};
use super::shape;
use super::syntax::{Behaviour, Body, Head, Row, Time, Trigger};
use crate::tokens::{self, Code, Grammar, is_word, split_at, stream, unwrapped};
use proc_macro2::{Ident, TokenTree};

type Parts = (Trigger, Option<Code>, Body);

impl Parser<'_> {
    pub(super) fn row_or_hook(
        &mut self,
        keyword: Keyword,
        name: &Ident,
        tokens: &[TokenTree],
        into: &mut Behaviour,
    ) {
        let parts = match keyword {
            Keyword::Enter => return into.enter.extend(self.hook(tokens)),
            Keyword::Exit => return into.exit.extend(self.hook(tokens)),
            Keyword::Update => self.work(tokens).map(|body| (Trigger::Update, None, body)),
            Keyword::Every => self.every(tokens),
            Keyword::Defer => self.defer(tokens),
            Keyword::Done => self.done(tokens),
            Keyword::On => self
                .arm(keyword, tokens, |parser, pattern| parser.pattern(pattern).map(Trigger::On)),
            Keyword::When => {
                self.arm(keyword, tokens, |_, condition| Some(Trigger::When(Code::new(condition))))
            }
            Keyword::After => {
                self.arm(keyword, tokens, |parser, time| Some(Trigger::After(parser.time(time))))
            }
        };
        let row = parts.and_then(|parts| self.row(name, tokens, parts));
        into.lost_a_row |= row.is_none();
        into.rows.extend(row);
    }

    fn row(&mut self, keyword: &Ident, source: &[TokenTree], parts: Parts) -> Option<Row> {
        let (trigger, guard, body) = parts;
        let mut bindings = match &trigger {
            Trigger::On(pattern) => pattern.bindings.clone(),
            Trigger::When(condition) => shape::let_bindings(&condition.tokens),
            Trigger::Defer(_)
            | Trigger::After(_)
            | Trigger::Update
            | Trigger::Every(_)
            | Trigger::Done => Vec::new(),
        };
        if let Some(guard) = &guard {
            bindings.append(&mut shape::let_bindings(&guard.tokens));
        }
        if let Some(binding) = bindings.iter().find(|binding| *binding == "ctx") {
            self.errors.add(binding, "this binding would hide the context `ctx`; rename it");
            return None;
        }
        let head =
            Head { keyword: keyword.clone(), source: Code::new(source), trigger, guard, bindings };
        Some(Row { head, body })
    }

    /// A row that is written like a match arm. `trigger` reads what stands before the guard.
    fn arm(
        &mut self,
        keyword: Keyword,
        tokens: &[TokenTree],
        trigger: fn(&mut Self, &[TokenTree]) -> Option<Trigger>,
    ) -> Option<Parts> {
        if !self.stays_inside(tokens) {
            return None;
        }
        let mut complain = |place: &[TokenTree], problem: &str| {
            self.errors.add(stream(place), format!("{problem}; write `{}`", keyword.usage()));
            None
        };
        let Some((head, body)) = split_at(tokens, "=>") else {
            return complain(tokens, "this row has no `=>`");
        };
        let arrow = &tokens[head.len()..][..2];
        let (subject, guard) = split_guard(head);
        match (subject, guard, body) {
            ([], ..) => return complain(arrow, "nothing stands before `=>`"),
            ([first, ..], ..) if keyword == Keyword::On && is_word(first, "if") => {
                return complain(subject, "this row has a guard and no pattern");
            }
            (_, Some([]), _) => return complain(&head[subject.len()..], "no guard follows `if`"),
            (_, Some(_), _) if keyword == Keyword::When => {
                return complain(
                    &head[subject.len()..],
                    "`when` takes no guard, so join the conditions with `&&`",
                );
            }
            (.., []) => return complain(arrow, "no target or block follows `=>`"),
            _ if split_at(body, "=>").is_some() => {
                let name = keyword.name();
                let message = format!("`{name}` holds one row; give the next its own `{name}(..)`");
                self.errors.add(stream(body), message);
                return None;
            }
            _ => {}
        }
        let trigger = trigger(self, subject);
        let body = self.body(body);
        Some((trigger?, guard.map(Code::new), body?))
    }

    fn every(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        let parts = tokens::split(tokens, ',', Grammar::Expression);
        let [period @ [_, ..], [_, ..], ..] = parts[..] else {
            let message =
                format!("`every` takes a period and some work; write `{}`", Keyword::Every.usage());
            self.errors.add(stream(tokens), message);
            return None;
        };
        let time = self.time(period);
        if time.nanos == Some(0) {
            self.errors
                .add(&time.code, "a period must be longer than zero; for each tick, use `update`");
        }
        let body = self.work(&tokens[period.len() + 1..]);
        self.stays_inside(period).then_some((Trigger::Every(time), None, body?))
    }

    fn defer(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        if split_at(tokens, "=>").is_some() || tokens.iter().any(|token| is_word(token, "if")) {
            self.errors.add(stream(tokens), "`defer` takes a pattern alone, with no guard or body");
            return None;
        }
        Some((Trigger::Defer(self.pattern(tokens)?), None, Body::Stay(Code::default())))
    }

    fn done(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        if !self.stays_inside(tokens) {
            return None;
        }
        if split_at(tokens, "=>").is_some() {
            self.errors
                .add(stream(tokens), "`done` takes a body alone, with no `=>`: `done(Target)`");
            return None;
        }
        Some((Trigger::Done, None, self.body(tokens)?))
    }

    fn pattern(&mut self, tokens: &[TokenTree]) -> Option<Pattern> {
        if tokens::split(tokens, ',', Grammar::Pattern).len() > 1 {
            self.errors.add(stream(tokens), "a row has one pattern; join alternatives with `|`");
            return None;
        }
        let pattern = Pattern::new(tokens, self.event.as_ref());
        if !self.variants_are_out_of_reach {
            return Some(pattern);
        }
        for alternative in &pattern.alternatives {
            let Alternative::Other(code) = alternative else { continue };
            if let Some(name) = tokens::lone_ident(&code.tokens).filter(tokens::is_capitalised) {
                let message = format!(
                    "`{name}` would bind any event, since this event type cannot name its variants; write the variant's full path, or give `event` a type alias"
                );
                self.errors.add(name, message);
                return None;
            }
        }
        Some(pattern)
    }

    /// A malformed literal is reported and read as the longest time, so that it shadows no other row.
    fn time(&mut self, tokens: &[TokenTree]) -> Time {
        let code = Code::new(tokens);
        let text = match unwrapped(tokens).as_slice() {
            [TokenTree::Literal(number)] => number.to_string(),
            [TokenTree::Literal(number), TokenTree::Ident(unit)] => format!("{number}{unit}"),
            [minus, TokenTree::Literal(_)] if tokens::is_punct(minus, '-') => code.text(),
            _ => return Time { code, nanos: None },
        };
        let nanos = fsm_graph::parse_nanos(&text).unwrap_or_else(|error| {
            self.errors.add(&code, error);
            u64::MAX
        });
        Time { code, nanos: Some(nanos) }
    }
}

/// An `if` that begins the head, or follows `else` or an operator, belongs to its expression.
pub fn split_guard(head: &[TokenTree]) -> (&[TokenTree], Option<&[TokenTree]>) {
    let starts_guard = |at: &usize| {
        let before = &head[..*at];
        let continues = match &before[at - 1] {
            TokenTree::Punct(_) => {
                !["..", ">", "?"].iter().any(|end| tokens::ends_with(before, end))
            }
            other => is_word(other, "else"),
        };
        is_word(&head[*at], "if") && !continues
    };
    match (1..head.len()).find(starts_guard) {
        Some(at) => (&head[..at], Some(&head[at + 1..])),
        None => (head, None),
    }
}
