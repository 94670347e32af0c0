//! The macro behind `fsm-core`'s `#[derive(StateMachine)]`. Depend on `fsm-core`, which re-exports it.
//!
//! A proc-macro crate can export nothing but macros, so all the work is in `fsm-codegen`.

#![forbid(unsafe_code)]

use proc_macro::TokenStream;

// Documented where `fsm-core` re-exports it.
#[proc_macro_derive(
    StateMachine,
    attributes(
        after, always, before, defer, done, dropped, enter, every, exit, fsm, group, initial,
        observe, on, on_run, region, suspend, terminal, update, wake, when
    )
)]
pub fn derive_state_machine(input: TokenStream) -> TokenStream {
    let derive = if is_in_editor() { fsm_codegen::derive_for_editor } else { fsm_codegen::derive };
    derive(input.into()).into()
}

/// Whether rust-analyzer is running the macro. Emitting `#[cfg(rust_analyzer)]` instead would slow
/// every build, and trip the `unexpected_cfgs` lint in the user's crate.
fn is_in_editor() -> bool {
    let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
    program.file_name().is_some_and(|name| name.to_string_lossy().starts_with("rust-analyzer"))
}
