//! Divides an attribute into its own syntax and the plain Rust inside that, for the formatter.
//!
//! It splits where the parser does, but judges nothing: what it cannot read is [`Kind::Unknown`].

use super::span_of;
use crate::parse::keyword::{AttributeKind, Keyword};
use crate::parse::{choice_arrow, split_guard, split_timer_name};
use crate::tokens::{self, Grammar, contents, is_punct, is_word, split, split_at};
use proc_macro2::{Delimiter, Group, Ident, TokenTree};
use std::ops::Range;
use syn::{Attribute, parse_quote};

pub struct Part {
    pub span: Range<usize>,
    pub kind: Kind,
}

pub enum Kind {
    /// Names with spaces between them: `exhaustive`, or `Shipped requires Paid`.
    Words,
    /// Words and then items in brackets: `allow(trap, dead_end)`, or `enum Plan { Chase, Flee }`.
    List {
        brackets: Range<usize>,
        items: Vec<Part>,
    },
    /// A row or a hook: its keyword, and one part in parentheses.
    Row {
        brackets: Range<usize>,
        contents: Box<Part>,
    },
    /// `head => body`, or the `head, body` of an `every`.
    Arm {
        head: Head,
        body: Box<Part>,
    },
    /// `[move] expression -> enum Name { .. }`.
    Choice {
        moves: bool,
        expression: Range<usize>,
        declaration: Box<Part>,
    },
    /// `name = Type` or `name: Type`.
    Typed {
        name: Range<usize>,
        sign: char,
        ty: Range<usize>,
    },
    Pattern,
    Expression,
    /// An expression that holds a `let`.
    Condition,
    Statements,
    Unknown,
}

pub struct Head {
    pub timer_name: Option<Range<usize>>,
    /// The pattern, condition or duration. A `done` has none.
    pub subject: Option<Box<Part>>,
    /// Without its `if`.
    pub guard: Option<Range<usize>>,
    pub ends_in_comma: bool,
}

/// The parts of what stands between `#[` and `]`, if it is ours or is a `cfg_attr` with one of ours.
pub fn of(tokens: &[TokenTree]) -> Option<Part> {
    let Some(TokenTree::Ident(name)) = tokens.first() else { return None };
    let arguments = call(tokens).map(|(_, arguments)| arguments);
    if name == "cfg_attr" {
        let inner = contents(arguments?);
        let holds_ours =
            split(&inner, ',', Grammar::Pattern).iter().skip(1).any(|it| of(it).is_some());
        let item = |tokens: &[TokenTree]| of(tokens).unwrap_or_else(|| option(tokens));
        return holds_ours.then(|| list(tokens, Grammar::Pattern, &item));
    }
    let kind = kind_of(name).filter(|_| tokens.len() == 1 || arguments.is_some())?;
    let Some(arguments) = arguments else { return Some(part(tokens, Kind::Words)) };
    Some(match kind {
        AttributeKind::RowOrHook(keyword) => {
            row(tokens, arguments, &|it| row_contents(keyword, it))
        }
        AttributeKind::Observe | AttributeKind::Before | AttributeKind::Dropped => {
            row(tokens, arguments, &code)
        }
        AttributeKind::Group => list(tokens, Grammar::Pattern, &row_or_setting),
        AttributeKind::Region => list(tokens, Grammar::Expression, &row_or_setting),
        AttributeKind::Fsm => list(tokens, Grammar::Type, &option),
        AttributeKind::Initial | AttributeKind::Terminal => part(tokens, Kind::Unknown),
    })
}

type Reader<'a> = &'a dyn Fn(&[TokenTree]) -> Part;

fn kind_of(name: &Ident) -> Option<AttributeKind> {
    let attr: Attribute = parse_quote!(#[#name]);
    AttributeKind::of(&attr).map(|(kind, _)| kind)
}

fn part(tokens: &[TokenTree], kind: Kind) -> Part {
    Part { span: span_of(tokens), kind }
}

fn call(tokens: &[TokenTree]) -> Option<(&Ident, &Group)> {
    let [TokenTree::Ident(name), arguments] = tokens else { return None };
    Some((name, tokens::delimited(arguments, Delimiter::Parenthesis)?))
}

fn are_words(tokens: &[TokenTree]) -> bool {
    !tokens.is_empty() && tokens.iter().all(|token| matches!(token, TokenTree::Ident(_)))
}

/// Words, and perhaps a list after them.
fn list(tokens: &[TokenTree], grammar: Grammar, item: Reader) -> Part {
    let kind = match tokens {
        _ if are_words(tokens) => Kind::Words,
        [words @ .., TokenTree::Group(group)] if are_words(words) => {
            let inner = contents(group);
            let items = split(&inner, ',', grammar);
            if items.iter().any(|item| item.is_empty()) {
                return part(tokens, Kind::Unknown);
            }
            let items = items.into_iter().map(item).collect();
            Kind::List { brackets: group.span().byte_range(), items }
        }
        _ => Kind::Unknown,
    };
    part(tokens, kind)
}

/// An option of `#[fsm(..)]`, or anything inside one.
fn option(tokens: &[TokenTree]) -> Part {
    let [name @ TokenTree::Ident(_), TokenTree::Punct(sign), value @ ..] = tokens else {
        return list(tokens, Grammar::Type, &option);
    };
    let takes_a_type = match sign.as_char() {
        '=' => ["event", "context", "error"].iter().any(|option| is_word(name, option)),
        ':' => !tokens::starts_with(&tokens[1..], "::"),
        _ => false,
    };
    if !takes_a_type || value.is_empty() {
        return part(tokens, Kind::Expression);
    }
    let (name, sign) = (name.span().byte_range(), sign.as_char());
    part(tokens, Kind::Typed { name, sign, ty: span_of(value) })
}

/// An item of a group or a region. `Name = [..]` and `context = ..` are expressions as they stand.
fn row_or_setting(tokens: &[TokenTree]) -> Part {
    match call(tokens).and_then(|(name, arguments)| Some((Keyword::of(name)?, arguments))) {
        Some((keyword, arguments)) => row(tokens, arguments, &|it| row_contents(keyword, it)),
        None => part(tokens, Kind::Expression),
    }
}

fn row(tokens: &[TokenTree], arguments: &Group, read: Reader) -> Part {
    let inner = contents(arguments);
    let kind = match tokens::without_trailing(&inner, ',') {
        [] => Kind::Unknown,
        inner => {
            Kind::Row { brackets: arguments.span().byte_range(), contents: read(inner).into() }
        }
    };
    part(tokens, kind)
}

fn row_contents(keyword: Keyword, tokens: &[TokenTree]) -> Part {
    // Going by the usage means that a new keyword needs no change here.
    let has_pattern = keyword.usage().contains("pattern");
    let ends_in_comma = keyword == Keyword::Every;
    let halves = if ends_in_comma {
        let period = split(tokens, ',', Grammar::Expression)[0];
        tokens.get(period.len() + 1..).map(|work| (period, work))
    } else {
        split_at(tokens, "=>")
    };
    let (head, body) = match halves {
        Some((head @ [_, ..], body @ [_, ..])) => (head, body),
        None if has_pattern => return part(tokens, Kind::Pattern),
        None => return code(tokens),
        Some(_) => return part(tokens, Kind::Unknown),
    };
    let (subject, guard) = match head {
        [_, guard @ ..] if keyword == Keyword::Done && is_word(&head[0], "if") => {
            (&[][..], Some(guard))
        }
        _ => split_guard(head),
    };
    let (timer_name, subject) = split_timer_name(subject);
    if guard.is_some_and(<[_]>::is_empty) || (timer_name.is_some() && subject.is_empty()) {
        return part(tokens, Kind::Unknown);
    }
    let kind = match subject {
        _ if has_pattern => Kind::Pattern,
        // A duration may be written `5 s`.
        [TokenTree::Literal(_), TokenTree::Ident(_)] => Kind::Words,
        _ if subject.iter().any(|token| is_word(token, "let")) => Kind::Condition,
        _ => Kind::Expression,
    };
    let head = Head {
        timer_name: timer_name.map(|name| name.span().byte_range()),
        subject: (!subject.is_empty()).then(|| part(subject, kind).into()),
        guard: guard.map(span_of),
        ends_in_comma,
    };
    part(tokens, Kind::Arm { head, body: code(body).into() })
}

/// A body, or the code of a hook.
fn code(tokens: &[TokenTree]) -> Part {
    let Some(arrow) = choice_arrow(tokens) else {
        let are_statements =
            is_word(&tokens[0], "let") || tokens.iter().any(|it| is_punct(it, ';'));
        return part(tokens, if are_statements { Kind::Statements } else { Kind::Expression });
    };
    let moves = is_word(&tokens[0], "move");
    let kind = match &tokens[usize::from(moves)..arrow] {
        [] => Kind::Unknown,
        expression => Kind::Choice {
            moves,
            expression: span_of(expression),
            declaration: list(&tokens[arrow + 2..], Grammar::Pattern, &option).into(),
        },
    };
    part(tokens, kind)
}
