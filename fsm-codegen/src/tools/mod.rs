//! What `cargo-fsm` needs from the compiler. It changes without notice.
//!
//! The tool parses source files itself, so the spans here are byte ranges in those files.

pub mod parts;
pub mod table;

use crate::errors::Errors;
use crate::parse::keyword::AttributeKind;
use crate::parse::syntax::Audience;
use crate::{check, model, parse, tokens};
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

/// An error that the derive would report.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub start: usize,
    pub end: usize,
    pub message: String,
}

/// Whether the derive reads this attribute.
pub fn is_ours(attr: &syn::Attribute) -> bool {
    AttributeKind::of(attr).is_some()
}

/// Runs every stage of the derive but the last, and gives the table or the mistakes in source order.
pub fn read(input: syn::DeriveInput) -> Result<table::Table, Vec<Mistake>> {
    let name = input.ident.span().byte_range();
    let mut errors = Errors::default();
    let syntax = parse::parse(input, Audience::Compiler, &mut errors);
    let machine = model::resolve(syntax, &mut errors);
    check::check(&machine, &mut errors);

    let mut mistakes: Vec<_> = errors.into_macros().iter().map(|it| mistake(it, &name)).collect();
    if mistakes.is_empty() {
        return Ok(table::Table::of(&machine));
    }
    // The compiler too prints identical errors once.
    mistakes.sort();
    mistakes.dedup();
    Err(mistakes)
}

/// Reads a `compile_error!`. Its first token marks where the error starts, and its last where it ends.
fn mistake(error: &TokenStream, fallback: &Range<usize>) -> Mistake {
    let error = tokens::trees(error);
    let Some(TokenTree::Group(arguments)) = error.last() else {
        unreachable!("a macro call ends in its arguments")
    };
    let message = syn::parse2::<syn::LitStr>(arguments.stream()).expect("the argument is a string");
    let place = span_of(&error);
    let Range { start, end } = if place.is_empty() { fallback.clone() } else { place };
    Mistake { start, end, message: message.value() }
}

fn span_of(tokens: &[TokenTree]) -> Range<usize> {
    match tokens.first().zip(tokens.last()) {
        Some((first, last)) => first.span().byte_range().start..last.span().byte_range().end,
        None => 0..0,
    }
}
