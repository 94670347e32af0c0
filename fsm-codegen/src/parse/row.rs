//! Splits a row into its trigger, guard and body.

use super::Parser;
use super::body::choice_arrow;
use super::group::is_name;
use super::keyword::Keyword;
use super::pattern::{Alternative, Pattern};
use super::shape;
use super::syntax::{Behaviour, Body, Head, Phase, Row, Time, Trigger};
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
            Keyword::Enter => return self.add_hook(Phase::Enter, name, tokens, into),
            Keyword::Exit => return self.add_hook(Phase::Exit, name, tokens, into),
            Keyword::Suspend => return self.add_hook(Phase::Suspend, name, tokens, into),
            Keyword::Wake => return self.add_hook(Phase::Wake, name, tokens, into),
            Keyword::Update => self.work(tokens).map(|body| (Trigger::Update, None, body)),
            Keyword::Every => self.every(tokens),
            Keyword::Defer => self.defer(tokens),
            Keyword::Done => self.done(tokens),
            Keyword::Always => self.always(tokens),
            Keyword::On => self
                .arm(keyword, tokens, |parser, pattern| parser.pattern(pattern).map(Trigger::On)),
            Keyword::OnRun => self.run(tokens),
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

    fn add_hook(&mut self, phase: Phase, name: &Ident, tokens: &[TokenTree], into: &mut Behaviour) {
        if let Some(hook) = self.hook(name, tokens, Self::code_that_stays) {
            into.hooks[phase as usize].push(hook);
        }
    }

    fn row(&mut self, keyword: &Ident, source: &[TokenTree], parts: Parts) -> Option<Row> {
        let (trigger, guard, body) = parts;
        let mut bindings = match &trigger {
            Trigger::On(pattern) | Trigger::Run(pattern) => pattern.bindings.clone(),
            Trigger::When(condition) | Trigger::Always(Some(condition)) => {
                shape::let_bindings(&condition.tokens)
            }
            Trigger::Defer(_)
            | Trigger::Always(None)
            | Trigger::After(_)
            | Trigger::Update
            | Trigger::Every(_)
            | Trigger::Done => Vec::new(),
        };
        if let Some(guard) = &guard {
            bindings.append(&mut shape::let_bindings(&guard.tokens));
        }
        let attempted = match &body {
            Body::Go { attempt: Some(attempt), .. } => &attempt.bindings[..],
            Body::Go { attempt: None, .. } | Body::Stay(_) | Body::Choice(_) => &[],
        };
        if let Some(binding) = bindings.iter().chain(attempted).find(|binding| *binding == "ctx") {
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
            // A condition may be an `if` expression, but that has an `else`.
            ([first, rest @ ..], ..)
                if is_word(first, "if") && !rest.iter().any(|it| is_word(it, "else")) =>
            {
                return complain(&subject[..1], "this `if` does not belong here");
            }
            (_, Some([]), _) => return complain(&head[subject.len()..], "no guard follows `if`"),
            (_, Some(_), _) if matches!(keyword, Keyword::When | Keyword::Always) => {
                let problem = format!(
                    "`{}` takes no guard, so join the conditions with `&&`",
                    keyword.name()
                );
                return complain(&head[subject.len()..], &problem);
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
        let (duration, guard) = split_guard(period);
        if guard.is_some_and(<[_]>::is_empty) {
            let message = format!("no guard follows `if`; write `{}`", Keyword::Every.usage());
            self.errors.add(stream(&period[duration.len()..]), message);
            return None;
        }
        let time = self.time(duration);
        if time.nanos == Some(0) {
            self.errors
                .add(&time.code, "a period must be longer than zero; for each tick, use `update`");
        }
        let body = self.work(&tokens[period.len() + 1..]);
        self.stays_inside(period).then_some((Trigger::Every(time), guard.map(Code::new), body?))
    }

    fn defer(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        if split_at(tokens, "=>").is_some() || tokens.iter().any(|token| is_word(token, "if")) {
            self.errors.add(stream(tokens), "`defer` takes a pattern alone, with no guard or body");
            return None;
        }
        Some((Trigger::Defer(self.pattern(tokens)?), None, Body::Stay(Code::default())))
    }

    fn run(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        let read = |parser: &mut Self, pattern: &[TokenTree]| {
            let pattern = parser.pattern(pattern)?;
            if let Some(inner) = binding_of_a_part(&pattern) {
                let message = format!(
                    "`on_run` binds only the whole run, as a slice; write `run @ pattern`, with `_` in place of `{inner}`"
                );
                parser.errors.add(inner, message);
                return None;
            }
            Some(Trigger::Run(pattern))
        };
        let (trigger, guard, body) = self.arm(Keyword::OnRun, tokens, read)?;
        if let Some(guard) = &guard {
            let message = "`on_run` takes no guard, since a run is found by its pattern alone; test inside the body, or use `on`";
            self.errors.add(guard, message);
            return None;
        }
        if !matches!(body, Body::Stay(_)) {
            let message = "`on_run` stays in its state, so its body is a block with no target; to change state, use `on`";
            self.errors.add(stream(split_at(tokens, "=>")?.1), message);
            return None;
        }
        Some((trigger, None, body))
    }

    fn done(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        if !self.stays_inside(tokens) {
            return None;
        }
        let (guard, body) = match split_at(tokens, "=>") {
            None if !is_word(&tokens[0], "if") || choice_arrow(tokens).is_some() => (None, tokens),
            Some(([word, guard @ ..], body @ [_, ..]))
                if is_word(word, "if") && !guard.is_empty() =>
            {
                (Some(Code::new(guard)), body)
            }
            _ => {
                let message = "`done` takes a body, or a guard and a body: `done(Target)` or `done(if guard => Target)`";
                self.errors.add(stream(tokens), message);
                return None;
            }
        };
        Some((Trigger::Done, guard, self.body(body)?))
    }

    fn always(&mut self, tokens: &[TokenTree]) -> Option<Parts> {
        if split_at(tokens, "=>").is_some() {
            let trigger = |_: &mut Self, condition: &[TokenTree]| {
                Some(Trigger::Always(Some(Code::new(condition))))
            };
            return self.arm(Keyword::Always, tokens, trigger);
        }
        self.stays_inside(tokens)
            .then(|| Some((Trigger::Always(None), None, self.body(tokens)?)))?
    }

    pub(super) fn pattern(&mut self, tokens: &[TokenTree]) -> Option<Pattern> {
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
        let (name, tokens) = split_timer_name(tokens);
        let code = Code::new(tokens);
        if let Some(name) = name.as_ref().filter(|_| tokens.is_empty()) {
            self.errors
                .add(name, format!("the timer `{name}` has no duration; write `{name}: 5s`"));
            return Time { name: Some(name.clone()), code, nanos: Some(u64::MAX) };
        }
        let text = match unwrapped(tokens).as_slice() {
            [TokenTree::Literal(number)] => number.to_string(),
            [TokenTree::Literal(number), TokenTree::Ident(unit)] => format!("{number}{unit}"),
            [minus, TokenTree::Literal(_)] if tokens::is_punct(minus, '-') => code.text(),
            _ => return Time { name, code, nanos: None },
        };
        let nanos = fsm_graph::parse_nanos(&text).unwrap_or_else(|error| {
            self.errors.add(&code, error);
            u64::MAX
        });
        Time { name, code, nanos: Some(nanos) }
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

/// Splits `name: duration`.
pub fn split_timer_name(tokens: &[TokenTree]) -> (Option<Ident>, &[TokenTree]) {
    let is_labelled = tokens.get(1).is_some_and(|it| tokens::is_punct(it, ':'))
        && !tokens::starts_with(&tokens[1..], "::");
    match is_labelled.then(|| tokens::lone_ident(&tokens[..1])).flatten().filter(is_name) {
        Some(name) => (Some(name), &tokens[2..]),
        None => (None, tokens),
    }
}

/// The names of the timers in an attribute's tokens, which may be those of a group.
pub fn timer_names(tokens: &[TokenTree]) -> Vec<String> {
    let mut names = Vec::new();
    for pair in tokens.windows(2) {
        let [TokenTree::Ident(word), TokenTree::Group(arguments)] = pair else { continue };
        let arguments = tokens::contents(arguments);
        if matches!(Keyword::of(word), Some(Keyword::After | Keyword::Every)) {
            names.extend(split_timer_name(&arguments).0.as_ref().map(tokens::unraw));
        } else if word == "group" {
            let mut visible = Vec::new();
            for token in &arguments {
                visible.append(&mut unwrapped(std::slice::from_ref(token)));
            }
            names.append(&mut timer_names(&visible));
        }
    }
    names
}

/// The first binding in the pattern of an `on_run` that is not the name of the whole run.
fn binding_of_a_part(pattern: &Pattern) -> Option<Ident> {
    let mut run = None;
    let alternatives = tokens::split(&pattern.source.tokens, '|', Grammar::Pattern);
    alternatives.into_iter().enumerate().find_map(|(position, alternative)| {
        let is_mutable = alternative.first().is_some_and(|first| is_word(first, "mut"));
        let is_named = match &alternative[usize::from(is_mutable)..] {
            [TokenTree::Ident(_)] => true,
            [TokenTree::Ident(_), at, ..] => tokens::is_punct(at, '@'),
            _ => false,
        };
        let mut bindings = shape::bindings(alternative).into_iter().peekable();
        if position == 0 {
            run = bindings.next_if(|_| is_named);
        } else {
            // As in a `match`, each alternative may repeat the name.
            bindings.next_if(|name| is_named && run.as_ref() == Some(name));
        }
        bindings.next()
    })
}
