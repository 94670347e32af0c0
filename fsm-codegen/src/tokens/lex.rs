//! Works out what each token does, as far as commas, closures and spacing depend on it.

use super::starts_with;
use proc_macro2::{Spacing, TokenTree};
use std::ops::Range;

/// What the tokens are, which decides what `<` and `|` mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    Expression,
    Pattern,
    Type,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A name, a literal or a group.
    Operand,
    Keyword,
    /// `&`, `*`, `-`, `!` or the like, before its operand.
    Prefix,
    Binary,
    /// `.`, `::`, a range's dots or a macro's `!`.
    Joiner,
    /// `?`.
    Postfix,
    /// `,`, `;` or `:`.
    Separator,
    OpenGenerics,
    CloseGenerics,
    OpenClosure,
    CloseClosure,
}

/// One token, or one operator of several.
pub struct Atom {
    pub range: Range<usize>,
    pub role: Role,
    /// It is among generic arguments or a closure's parameters.
    pub nested: bool,
}

const KEYWORDS: [&str; 17] = [
    "as", "async", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "loop",
    "match", "move", "mut", "return", "while",
];

/// The longest come first, so that `..=` is not read as `..`.
const OPERATORS: [&str; 23] = [
    "..=", "<<=", ">>=", "::", "..", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
];

pub fn lex(tokens: &[TokenTree], grammar: Grammar) -> Vec<Atom> {
    let mut lexer = Lexer { grammar, generics: 0, in_parameters: false, in_cast: false };
    let mut atoms: Vec<Atom> = Vec::with_capacity(tokens.len());
    let mut at = 0;
    while at < tokens.len() {
        let previous = atoms.last().map(|atom| atom.role);
        let after_path = super::ends_with(&tokens[..at], "::");
        let (role, length) = lexer.read(&tokens[at..], previous, after_path);
        let nested = lexer.generics > 0 || lexer.in_parameters;
        atoms.push(Atom { range: at..at + length, role, nested });
        at += length;
    }
    atoms
}

struct Lexer {
    grammar: Grammar,
    generics: usize,
    in_parameters: bool,
    /// After `as` or `->`, where a type stands inside an expression.
    in_cast: bool,
}

impl Lexer {
    fn read(
        &mut self,
        rest: &[TokenTree],
        previous: Option<Role>,
        after_path: bool,
    ) -> (Role, usize) {
        let symbol = match &rest[0] {
            TokenTree::Punct(punct) => punct.as_char(),
            TokenTree::Ident(ident) if KEYWORDS.contains(&ident.to_string().as_str()) => {
                self.in_cast |= ident == "as";
                return (Role::Keyword, 1);
            }
            other => {
                self.in_cast &= matches!(other, TokenTree::Ident(_));
                return (Role::Operand, 1);
            }
        };
        let after_operand =
            matches!(previous, Some(Role::Operand | Role::Postfix | Role::CloseGenerics));
        let in_type = self.grammar == Grammar::Type
            || self.generics > 0
            || self.in_parameters
            || self.in_cast;
        let operator = match &rest[0] {
            TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint => {
                OPERATORS.iter().find(|operator| starts_with(rest, operator)).copied()
            }
            _ => None,
        };
        let role = match (symbol, operator) {
            ('<', None | Some("<<")) if in_type || after_path || !after_operand => {
                self.generics += 1;
                return (Role::OpenGenerics, 1);
            }
            ('>', _) if self.generics > 0 => {
                self.generics -= 1;
                self.in_cast = false;
                return (Role::CloseGenerics, 1);
            }
            ('|', _) if self.in_parameters => {
                self.in_parameters = false;
                return (Role::CloseClosure, 1);
            }
            ('|', _) if self.grammar == Grammar::Expression && !after_operand => {
                self.in_parameters = true;
                return (Role::OpenClosure, 1);
            }
            ('&' | '*' | '-' | '!' | '?', None | Some("&&")) if !after_operand => {
                return (Role::Prefix, 1);
            }
            ('\'' | '#' | '$', _) => return (Role::Prefix, 1),
            (_, Some("::")) => return (Role::Joiner, 2),
            ('.', _) | ('!', None) => Role::Joiner,
            ('?', _) => Role::Postfix,
            (',' | ';' | ':', _) => Role::Separator,
            _ => Role::Binary,
        };
        self.in_cast = operator == Some("->");
        (role, operator.map_or(1, str::len))
    }
}

/// Splits at each `separator` outside generics and closure parameters. A trailing one is dropped.
pub fn split(tokens: &[TokenTree], separator: char, grammar: Grammar) -> Vec<&[TokenTree]> {
    let mut parts = Vec::new();
    let mut start = 0;
    for Atom { range, nested, .. } in lex(tokens, grammar) {
        if !nested && range.len() == 1 && super::is_punct(&tokens[range.start], separator) {
            parts.push(&tokens[start..range.start]);
            start = range.end;
        }
    }
    if start < tokens.len() {
        parts.push(&tokens[start..]);
    }
    parts
}
