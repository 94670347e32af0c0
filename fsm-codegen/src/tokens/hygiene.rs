//! Makes rows work when the enum comes out of `macro_rules!`.
//!
//! There, `ctx` in the macro's body and `ctx` in its argument are different variables, and one
//! binding cannot serve both. So every mention of a name that we bind takes the hygiene of its first
//! mention, and the binding takes it too. Outside macros this changes nothing.

use super::lex::{Grammar, Role, lex};
use super::mentions::{captures, may_be_local};
use super::{contents, delimited, is_punct, is_word, regroup, unraw};
use crate::name_map::NameMap;
use proc_macro2::{Delimiter, Group, Literal, Span, TokenTree};

/// The names that the derive binds for user code, and the first mention of each.
pub struct Anchors {
    first_mentions: NameMap<Option<Span>>,
}

impl Anchors {
    pub fn new(names: &[String]) -> Self {
        let mut first_mentions = NameMap::new();
        for name in names {
            first_mentions.claim(name, None);
        }
        Self { first_mentions }
    }

    /// A span at `location` for a binding that every mention of `name` will see.
    pub fn binding(&self, name: &str, location: Span) -> Span {
        let first_mention = self.first_mentions.get(name).copied().flatten();
        location.resolved_at(first_mention.unwrap_or_else(Span::mixed_site))
    }

    /// Notes a mention, and gives the first one, if the name is one that we bind.
    fn mention(&mut self, name: &str, place: Span) -> Option<Span> {
        Some(*self.first_mentions.get_mut(name)?.get_or_insert(place))
    }

    /// All the captures of a format string share one span, so it changes only if we bind them all.
    fn adopt_captures(&mut self, literal: &mut Literal) -> bool {
        let names = captures(literal);
        let is_ours =
            !names.is_empty() && names.iter().all(|name| self.first_mentions.get(name).is_some());
        for name in &names {
            if let Some(first) = self.mention(name, literal.span()).filter(|_| is_ours) {
                literal.set_span(literal.span().resolved_at(first));
            }
        }
        is_ours
    }

    /// Prepares an attribute's tokens, and says whether any changed.
    pub fn adopt(&mut self, tokens: &mut [TokenTree]) -> bool {
        let mut changed = false;
        for at in 0..tokens.len() {
            let (before, rest) = tokens.split_at_mut(at);
            match &mut rest[0] {
                TokenTree::Ident(ident) if may_be_local(before) => {
                    if let Some(first) = self.mention(&unraw(ident), ident.span()) {
                        ident.set_span(ident.span().resolved_at(first));
                        changed = true;
                    }
                }
                TokenTree::Literal(literal) => changed |= self.adopt_captures(literal),
                TokenTree::Group(group) => {
                    let mut inner = contents(group);
                    if self.adopt(&mut inner) {
                        rest[0] = regroup(group, &inner);
                        changed = true;
                    }
                }
                _ => {}
            }
        }
        keep_precedence(tokens) || changed
    }
}

/// The compiler forgets invisible groups in a macro's output, which would turn `$sum * 2` into
/// `a + b * 2`. So one that holds an operator, and stands beside another, gets real parentheses.
fn keep_precedence(tokens: &mut [TokenTree]) -> bool {
    if !tokens.iter().any(|token| delimited(token, Delimiter::None).is_some()) {
        return false;
    }
    let atoms = lex(tokens, Grammar::Expression);
    let binds = |tokens: &[TokenTree], index: Option<usize>| {
        index.and_then(|index| atoms.get(index)).is_some_and(|atom| {
            let token = &tokens[atom.range.start];
            // `=`, `=>`, `->`, `|` and `@` also stand beside patterns and bodies, which are not operands.
            let is_structure = match atom.range.len() {
                1 => ['=', '@'].iter().any(|&symbol| is_punct(token, symbol)),
                _ => is_punct(&tokens[atom.range.end - 1], '>') && !is_punct(token, '>'),
            };
            let is_operator = matches!(atom.role, Role::Binary | Role::Prefix | Role::Joiner);
            (is_operator && !is_structure) || is_word(token, "as")
        })
    };
    let mut changed = false;
    for (index, atom) in atoms.iter().enumerate() {
        let Some(group) = delimited(&tokens[atom.range.start], Delimiter::None) else { continue };
        let beside_operator = binds(tokens, index.checked_sub(1))
            || binds(tokens, Some(index + 1))
            || tokens.get(atom.range.end).is_some_and(is_suffix);
        if beside_operator && is_operation(group) {
            let mut parenthesised = Group::new(Delimiter::Parenthesis, group.stream());
            parenthesised.set_span(Span::mixed_site().located_at(group.span()));
            tokens[atom.range.start] = parenthesised.into();
            changed = true;
        }
    }
    changed
}

/// A call's arguments, an index or a `?`.
fn is_suffix(token: &TokenTree) -> bool {
    is_punct(token, '?')
        || delimited(token, Delimiter::Parenthesis)
            .or(delimited(token, Delimiter::Bracket))
            .is_some()
}

fn is_operation(group: &Group) -> bool {
    let tokens = contents(group);
    let is_path = syn::parse2::<syn::Path>(group.stream()).is_ok();
    let has_operator = lex(&tokens, Grammar::Expression).iter().any(|atom| {
        let token = &tokens[atom.range.start];
        let is_range = is_punct(token, '.') && atom.range.len() > 1;
        matches!(atom.role, Role::Binary | Role::Prefix | Role::OpenClosure)
            || is_range
            || is_word(token, "as")
    });
    has_operator && !is_path && !tokens.first().is_some_and(|first| is_word(first, "let"))
}
