//! What a machine that can fail adds to the code. For any other machine, each of these adds nothing.
//!
//! A `?` in a row returns from the function that holds the rows, before anything has changed. Its
//! caller notes the error in `__errors`, and goes on as if no row had fired.

use super::context::{Expansion, number};
use crate::model::{Call, Row};
use crate::tokens::{Code, calls_a_macro, unraw};
use proc_macro2::{Ident, TokenStream};

impl Expansion<'_> {
    pub(super) fn error_type(&self) -> TokenStream {
        self.machine.signature.error.clone().unwrap_or_else(|| code!(__fsm::Infallible))
    }

    pub(super) fn errors_parameter(&self) -> Option<TokenStream> {
        self.machine
            .signature
            .error
            .as_ref()
            .map(|error| code!(__errors: &mut __fsm::FirstError<#error>,))
    }

    pub(super) fn errors_argument(&self) -> Option<TokenStream> {
        self.if_fallible(code!(__errors,))
    }

    pub(super) fn if_fallible(&self, code: TokenStream) -> Option<TokenStream> {
        self.machine.can_fail().then_some(code)
    }

    /// The output and the body of a function, in a `Result` if it has rows that can fail.
    pub(super) fn with_result(
        &self,
        runs_rows: bool,
        output: &TokenStream,
        body: &TokenStream,
    ) -> (TokenStream, TokenStream) {
        match self.machine.signature.error.as_ref().filter(|_| runs_rows) {
            Some(error) => {
                (code!(__fsm::Result<#output, #error>), code!(__fsm::Ok('__rows: { #body })))
            }
            None => (output.clone(), body.clone()),
        }
    }

    /// Ends a function that holds rows, with a value.
    pub(super) fn give(&self, value: &TokenStream) -> TokenStream {
        if self.machine.can_fail() { code!(break '__rows #value;) } else { code!(return #value;) }
    }

    /// The value of a call from one function that holds rows to another.
    pub(super) fn pass_error_on(&self, call: &TokenStream) -> TokenStream {
        let question_mark = self.if_fallible(code!(?));
        code!(#call #question_mark)
    }

    /// The value of a call to a function that holds rows, or `otherwise` if a row fails.
    pub(super) fn recover(&self, call: &TokenStream, otherwise: &TokenStream) -> TokenStream {
        if !self.machine.can_fail() {
            return call.clone();
        }
        code!({
            let __result = #call;
            match __errors.note(__result) {
                __fsm::Some(__value) => __value,
                __fsm::None => #otherwise,
            }
        })
    }

    /// Like [`Self::recover`], for rows that give a step and take `__undo`, which `call` passes on.
    pub(super) fn recover_step(
        &self,
        call: impl FnOnce(Option<TokenStream>) -> TokenStream,
    ) -> TokenStream {
        let call = call(self.if_fallible(code!(&mut __undo,)));
        let step = self.recover(
            &call,
            &code!({
                __undo.apply(__m);
                __fsm::idle(__m.tag())
            }),
        );
        self.if_fallible(code!({ let mut __undo = __fsm::Undo::Nothing; #step })).unwrap_or(step)
    }

    /// Runs a row, having noted what makes it due again if it fails.
    pub(super) fn undoable(&self, undo: &TokenStream, row: &TokenStream) -> TokenStream {
        // `if true` keeps what follows a row that always leaves from counting as unreachable.
        let row_with_undo =
            code!(*__undo = __fsm::Undo::#undo; if true { #row } *__undo = __fsm::Undo::Nothing;);
        self.if_fallible(row_with_undo).unwrap_or_else(|| row.clone())
    }

    /// An expression that must not fail. If `written` has a macro, which could hide a `?` or a
    /// `return`, it goes in a closure whose result no such code can give.
    pub(super) fn infallibly(
        &self,
        row: &Row,
        written: &[&Code],
        value: TokenStream,
    ) -> TokenStream {
        if !self.machine.can_fail() || !written.iter().any(|code| calls_a_macro(&code.tokens)) {
            return value;
        }
        if self.machine.options.asynchronous {
            let captures = self.unshared_captures(row, written);
            code!(async { #captures __fsm::CannotFail(#value) }.await.0)
        } else {
            code!((|| __fsm::CannotFail(#value))().0)
        }
    }

    /// Makes an `async` block take what a row's code names by `&mut` or by value. It would take
    /// what is only read by `&`, and then be `Send` only if that were `Sync`.
    fn unshared_captures(&self, row: &Row, written: &[&Code]) -> TokenStream {
        let is_named = |ident: &&Ident| written.iter().any(|code| code.mentions(&unraw(ident)));
        // The bindings of a condition may borrow the context.
        let is_free = row.call() == Call::Send || row.head.bindings.is_empty();
        let ctx = Some(&self.ctx).filter(|ctx| is_free && is_named(ctx)).into_iter();
        let kept = row.attempt_bindings().iter().filter(is_named);
        // The statements of a `try` body may have moved a binding.
        let bindings =
            row.head.bindings.iter().filter(|it| row.attempt().is_none() && is_named(it));
        code! {
            #(let _ = &mut *#ctx;)*
            #(let _ = &mut #kept;)*
            #(if false { let __moved = #bindings; let _ = &__moved; __fsm::impossible() })*
        }
    }
}

pub fn undo_mark(mark: usize) -> TokenStream {
    let mark = number(mark);
    code!(Mark(#mark))
}
