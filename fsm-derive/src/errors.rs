//! Collects every error of one expansion, and helps to word them.

use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt::Display;

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    /// Reports an error that underlines all of `place`.
    pub fn add(&mut self, place: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(place, message));
    }

    /// Reports a name that is none of `known`, and gives the one that it was probably meant to be.
    pub fn unknown<'a>(
        &mut self,
        place: impl ToTokens,
        what: &str,
        typed: &str,
        known: &[&'a str],
    ) -> Option<&'a str> {
        let (likely, advice) = suggestion(typed, known);
        self.add(place, format!("unknown {what} `{typed}`; {advice}"));
        likely
    }

    /// One `compile_error!` for each error, in the order that they were found.
    pub fn into_macros(self) -> impl Iterator<Item = TokenStream> {
        self.0.into_iter().map(syn::Error::into_compile_error)
    }
}

/// The name that was probably meant, and the advice to give.
pub fn suggestion<'a>(typed: &str, known: &[&'a str]) -> (Option<&'a str>, String) {
    let likely = fsm_graph::closest(typed, known.iter().copied());
    let advice = match (likely, known) {
        (Some(likely), _) => format!("did you mean `{likely}`?"),
        (None, []) => "remove it".to_owned(),
        (None, _) => format!("expected {}", list(known, "or")),
    };
    (likely, advice)
}

/// "`A`, `B` and `C`", cut short if it is long.
pub fn list(names: &[impl Display], conjunction: &str) -> String {
    const LONGEST: usize = 12;
    let mut items: Vec<String> = names.iter().take(LONGEST).map(|n| format!("`{n}`")).collect();
    if names.len() > LONGEST {
        items.push(format!("{} more", names.len() - LONGEST));
    }
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
