//! Turns tokens back into source text, spaced as rustfmt would, and the same on every compiler.

use super::contents;
use super::lex::{Grammar, Role, lex};
use proc_macro2::{Delimiter, TokenTree};
use std::fmt::Write;

pub fn print(tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    write(tokens, &mut text);
    text
}

fn write(tokens: &[TokenTree], text: &mut String) {
    let mut previous = None;
    for atom in lex(tokens, Grammar::Expression) {
        let atom_tokens = &tokens[atom.range];
        if previous.is_some_and(|previous| spaced(previous, atom.role, &atom_tokens[0])) {
            text.push(' ');
        }
        for token in atom_tokens {
            let TokenTree::Group(group) = token else {
                let _ = write!(text, "{token}");
                continue;
            };
            let inner = contents(group);
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::Brace if inner.is_empty() => ("{", "}"),
                Delimiter::Brace => ("{ ", " }"),
                Delimiter::None => ("", ""),
            };
            text.push_str(open);
            write(&inner, text);
            text.push_str(close);
        }
        previous = Some(atom.role);
    }
}

fn spaced(previous: Role, role: Role, token: &TokenTree) -> bool {
    use Role::*;
    let after_operand = matches!(previous, Operand | Postfix | CloseGenerics);
    match (previous, role) {
        (Joiner, Binary | Keyword) => true,
        (Prefix | Joiner | OpenGenerics | OpenClosure, _) => false,
        (_, Postfix | Separator | CloseGenerics | CloseClosure) => false,
        (_, Joiner | OpenGenerics) => !after_operand,
        (_, Operand) if after_operand => !matches!(token, TokenTree::Group(group)
            if matches!(group.delimiter(), Delimiter::Parenthesis | Delimiter::Bracket)),
        _ => true,
    }
}
