//! Collects every error of one expansion, and helps to word them.

use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fmt::Display;

/// A suggestion compares a name with every other, so giving one for each of thousands of mistakes
/// would take quadratic time.
const MOST_ERRORS_WITH_SUGGESTIONS: usize = 100;

#[derive(Default)]
pub struct Errors(Vec<syn::Error>);

impl Errors {
    /// Reports an error that underlines all of `place`.
    pub fn add(&mut self, place: impl ToTokens, message: impl Display) {
        self.push(&place, &message);
    }

    fn push(&mut self, place: &dyn ToTokens, message: &dyn Display) {
        self.0.push(syn::Error::new_spanned(place, message));
    }

    /// Whether it is still worth searching the machine's own names for one that was meant.
    pub fn can_suggest(&self) -> bool {
        self.0.len() < MOST_ERRORS_WITH_SUGGESTIONS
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
    pub fn into_macros(self) -> Vec<TokenStream> {
        self.0.iter().map(syn::Error::to_compile_error).collect()
    }
}

/// The name that was probably meant, and the advice to give.
pub fn suggestion<'a>(typed: &str, known: &[&'a str]) -> (Option<&'a str>, String) {
    let likely = fsm_graph::closest(typed, known.iter().copied());
    let advice = match (likely, known) {
        (Some(likely), _) => format!("did you mean `{likely}`?"),
        (None, []) => "remove it".to_owned(),
        (None, _) => format!(
            "expected {}",
            list(&known.iter().map(|&name| name.to_owned()).collect::<Vec<_>>(), "or")
        ),
    };
    (likely, advice)
}

/// "`A`, `B` and `C`", cut short if it is long.
pub fn list(names: &[String], conjunction: &str) -> String {
    const LONGEST: usize = 16;
    let shown = &names[..names.len().min(LONGEST)];
    let mut items = shown.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>();
    if names.len() > LONGEST {
        items.push(format!("{} more", names.len() - LONGEST));
    }
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
