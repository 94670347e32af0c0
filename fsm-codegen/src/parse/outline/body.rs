//! Splits what follows `=>` into code and a target, however unfinished it is.

use super::{Names, Reader, names, slots};
use crate::parse::body::choice_arrow;
use crate::parse::shape::{self, is_plainly_a_binding};
use crate::tokens::{
    Code, Grammar, contents, delimited, ends_with, is_capitalised, is_word, lone_ident, split_at,
    starts_with, unwrapped,
};
use proc_macro2::{Delimiter, Group, Ident, TokenTree};

#[derive(Default)]
pub struct Body {
    /// All the code before the target.
    pub code: Code,
    pub fields: Access,
    /// The states of a choice, or the group of a history target.
    pub names: Option<Names>,
    pub target: Option<Target>,
}

/// How a body sees the state's fields.
#[derive(Default)]
pub enum Access {
    #[default]
    Borrowed,
    /// It runs after the exits.
    Owned,
    /// The statements of a `try` borrow them, and its target owns those that no `let` hides.
    OwnedByTarget { hidden: Vec<Ident> },
}

/// The place where a target is written, or could be.
#[derive(Default)]
pub struct Target {
    pub name: Option<Ident>,
    /// What stands between its brackets. The last is empty after a comma.
    pub values: Vec<Value>,
}

pub struct Value {
    pub label: Option<Ident>,
    pub code: Code,
}

impl Reader<'_> {
    pub(super) fn body(&self, tokens: &[TokenTree]) -> Body {
        if choice_arrow(tokens).is_some() {
            return work(tokens);
        }
        let statements = match &unwrapped(tokens)[..] {
            [word, block] if is_word(word, "try") => return self.try_body(block),
            [TokenTree::Group(block)] if block.delimiter() == Delimiter::Brace => contents(block),
            bare => bare.to_vec(),
        };
        let mut starts = (0..=statements.len()).filter(|&at| begins_statement(&statements[..at]));
        let ending = starts.find_map(|at| {
            let ending = self.ending(&statements[at..])?;
            Some(Body { code: Code::new(&statements[..at]), ..ending })
        });
        ending.unwrap_or_else(|| Body { code: Code::new(&statements), ..Body::default() })
    }

    fn try_body(&self, block: &TokenTree) -> Body {
        let mut body = self.body(std::slice::from_ref(block));
        if matches!(body.fields, Access::Owned) {
            let hidden = shape::statement_bindings(&body.code.tokens);
            body.fields = Access::OwnedByTarget { hidden };
        }
        body
    }

    /// A body that is only these tokens, if they are a target or may become one.
    fn ending(&self, tokens: &[TokenTree]) -> Option<Body> {
        if let [TokenTree::Ident(name), TokenTree::Group(arguments)] = tokens {
            let arguments = contents(arguments);
            if self.has_stack && (name == "push" || name == "pop_all") {
                let fields = if name == "push" { Access::Borrowed } else { Access::Owned };
                let target = self.target(crate::tokens::without_trailing(&arguments, ','))?;
                return Some(Body { fields, target: Some(target), ..Body::default() });
            }
            let parts = slots(&arguments, ',', Grammar::Expression);
            let names_group = lone_ident(parts[0])
                .map_or(parts[0].is_empty(), |first| !is_plainly_a_binding(&first));
            if (name == "history" || name == "deep_history") && names_group {
                let target = parts.get(1).and_then(|default| self.target(default));
                let names = Some(names(parts[0]));
                return Some(Body { code: Code::default(), fields: Access::Owned, names, target });
            }
        }
        let target = self.target(tokens)?;
        let leaves = |name: &Ident| is_capitalised(name) || (self.has_stack && name == "pop");
        let fields =
            if target.name.as_ref().is_some_and(leaves) { Access::Owned } else { Access::Borrowed };
        Some(Body { fields, target: Some(target), ..Body::default() })
    }

    fn target(&self, tokens: &[TokenTree]) -> Option<Target> {
        let tokens = unwrapped(tokens);
        let unqualified = match split_at(&tokens, "::") {
            Some(([TokenTree::Ident(prefix)], rest))
                if prefix == "Self" || prefix == self.enum_ident =>
            {
                rest
            }
            _ => &tokens,
        };
        match unqualified {
            [] => Some(Target::default()),
            [TokenTree::Ident(name)] => Some(Target { name: Some(name.clone()), values: vec![] }),
            [TokenTree::Ident(name), TokenTree::Group(arguments)] if is_capitalised(name) => {
                Some(Target { name: Some(name.clone()), values: values(arguments) })
            }
            _ => None,
        }
    }
}

fn begins_statement(before: &[TokenTree]) -> bool {
    ends_with(before, ";")
        || before.last().is_none_or(|last| delimited(last, Delimiter::Brace).is_some())
}

/// Code with no target, which may be a choice.
pub fn work(tokens: &[TokenTree]) -> Body {
    let Some(arrow) = choice_arrow(tokens) else {
        return Body { code: Code::new(tokens), ..Body::default() };
    };
    let moves = is_word(&tokens[0], "move");
    let list = tokens.last().and_then(|last| delimited(last, Delimiter::Brace));
    Body {
        code: Code::new(&tokens[usize::from(moves)..arrow]),
        fields: if moves { Access::Owned } else { Access::Borrowed },
        names: list.map(|list| names(&contents(list))),
        target: None,
    }
}

fn values(arguments: &Group) -> Vec<Value> {
    let is_named = arguments.delimiter() == Delimiter::Brace;
    let value = |part: &[TokenTree]| match part {
        [TokenTree::Ident(label), rest @ ..] if is_named => {
            Value { label: Some(label.clone()), code: Code::new(rest.get(1..).unwrap_or(part)) }
        }
        _ => Value { label: None, code: Code::new(part) },
    };
    let tokens = contents(arguments);
    let parts = slots(&tokens, ',', Grammar::Expression).into_iter();
    // Between parentheses, anything else that begins with `..` is a range.
    let is_rest = |part: &[TokenTree]| {
        starts_with(part, "..") && (is_named || part.get(2).is_none_or(|it| is_word(it, "self")))
    };
    parts.filter(|part| !is_rest(part)).map(value).collect()
}
