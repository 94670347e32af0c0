//! The compiler behind `fsm-core`'s `#[derive(StateMachine)]`. Depend on `fsm-core`, which pins this
//! crate's exact version. It has no public API: what `fsm-derive` and `cargo-fsm` call changes without
//! notice.
//!
//! It is a one-way pipeline: `parse` turns tokens into rows, `model` resolves their names, `check`
//! judges the table, and `expand` writes the code. No stage stops at an error, so that one build
//! reports every mistake and code that uses the machine still compiles.

#![forbid(unsafe_code)]
// `code!` takes one step for each token of a template.
#![recursion_limit = "512"]

mod check;
#[cfg(test)]
mod documentation;
mod errors;
mod expand;
#[cfg(test)]
mod fuzz;
mod model;
mod name_map;
mod parse;
mod tokens;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;

use parse::syntax::Audience;
use proc_macro2::TokenStream;

/// The code that `#[derive(StateMachine)]` writes for an enum, with a `compile_error!` for each mistake.
#[doc(hidden)]
pub fn derive(input: TokenStream) -> TokenStream {
    compile(input, Audience::Compiler)
}

/// The same as [`derive()`], after code that helps an editor to complete, follow and rename names
/// in rows. That code is not meant for the compiler, which would report some mistakes twice.
#[doc(hidden)]
pub fn derive_for_editor(input: TokenStream) -> TokenStream {
    compile(input, Audience::Editor)
}

fn compile(input: TokenStream, audience: Audience) -> TokenStream {
    let to_outline = (audience == Audience::Editor).then(|| input.clone());
    let input: syn::DeriveInput = match syn::parse2(input) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = errors::Errors::default();
    let syntax = parse::parse(input, audience, &mut errors);
    let machine = model::resolve(syntax, &mut errors);
    let shadows = check::check(&machine, &mut errors);
    let expansion = expand::expand(&machine, &shadows, errors);
    let Some(Ok(input)) = to_outline.map(syn::parse2) else { return expansion };
    let event = machine.signature.event_enum.as_ref();
    let outline = parse::outline::outline(&input, event, machine.options.stack.is_some());
    expand::for_editor(&machine, &outline, expansion)
}
