//! The macro behind `fsm-core`'s `#[derive(StateMachine)]`. Depend on `fsm-core`, which re-exports it.
//!
//! A proc-macro crate can export nothing but macros, so all the work is in `fsm-codegen`.

#![forbid(unsafe_code)]

use proc_macro::TokenStream;

// Documented where `fsm-core` re-exports it.
#[proc_macro_derive(
    StateMachine,
    attributes(
        after, defer, done, enter, every, exit, fsm, group, initial, observe, on, region, terminal,
        update, when
    )
)]
pub fn derive_state_machine(input: TokenStream) -> TokenStream {
    fsm_codegen::derive(input.into()).into()
}
