//! The public calls of an async machine, with or without `try_`.
//!
//! They are generated, and not generic, so that the compiler can see whether each future is `Send`.

use super::context::Expansion;
use super::functions::function_name;
use proc_macro2::{Span, TokenStream};
use quote::format_ident;

/// What a call gives, and so how an error joins that.
enum Outcome {
    Value(TokenStream),
    /// A machine or a state, which comes back even with an error.
    Owned(TokenStream),
    /// A step, or an event of this type.
    Sent(TokenStream),
    /// How many events of this type were taken.
    Fed(TokenStream),
}

impl Expansion<'_> {
    pub(super) fn async_calls(&self) -> TokenStream {
        let (this, (context, event, _)) = (&self.enum_type, self.call_types());
        let (step, machine) = (code!(__fsm::Step<#this>), code!(__fsm::Machine<#this>));
        let (discard, errors) =
            (self.outbox(&code!(__fsm::Discard)), self.if_fallible(code!(&mut __errors,)));
        let call = |name: &str, on: TokenStream, arguments: TokenStream| {
            let function = function_name(name);
            code!(<#this>::#function(__fsm::Store::of(#on), #arguments #errors __ctx).await)
        };
        let start = |state: TokenStream| {
            let enter = call("start", code!(&mut __machine), code!(#discard));
            code!(let mut __machine = Self::resume(#state); #enter; __machine)
        };
        let tick = call("tick", code!(self), code!(__dt, __fsm::Clocks::Behind, #discard));
        let (enter, stop) =
            (call("start", code!(self), code!(#discard)), call("stop", code!(&mut self), code!()));
        let has_failed = self.if_fallible(code!(__errors.is_set())).unwrap_or(code!(false));
        let advance = code! {
            let mut __advance = __fsm::Advance::new(self, __dt);
            loop {
                let __dt = __advance.slice();
                let __step = #tick;
                if let __fsm::Some(__whole) = __advance.record(self, __step, #has_failed) {
                    break __whole;
                }
            }
        };
        let timed = code!(&mut self, __dt: __fsm::Duration,);
        let calls = [
            self.async_call(
                "start",
                &code!(),
                Outcome::Owned(code!(Self)),
                &start(code!(<#this as __fsm::Start>::__initial())),
            ),
            self.async_call(
                "start_in",
                &code!(__state: #this,),
                Outcome::Owned(code!(Self)),
                &start(code!(__state)),
            ),
            self.async_call("tick", &timed, Outcome::Value(step.clone()), &tick),
            self.async_call("advance", &timed, Outcome::Value(step), &advance),
            self.async_call(
                "force",
                &code!(&mut self, __state: #this,),
                Outcome::Value(code!(())),
                &code!(*self = Self::resume(__state); #enter),
            ),
            self.async_call(
                "stop",
                &code!(mut self,),
                Outcome::Owned(this.clone()),
                &code!(#stop; self.into_state()),
            ),
        ];
        let (run, handle) = if self.machine.can_fail() {
            (code!(TryRunAsync), code!(TryHandleAsync))
        } else {
            (code!(RunAsync), code!(HandleAsync))
        };
        let run = self.impl_header(false, &code!(__fsm::#run<#this, #context> for #machine), None);
        let handle = event.map(|event| {
            let header = self.impl_header(
                true,
                &code!(__fsm::#handle<#this, #event, #context> for #machine),
                None,
            );
            let body = call("send", code!(self), code!(__event, #discard));
            let feed = self.async_call(
                "feed",
                &code!(&mut self, __events: &[#event],),
                Outcome::Fed(event.clone()),
                &call("feed", code!(self), code!(__events, ::core::clone::Clone::clone,)),
            );
            let send = self.async_call(
                "send",
                &code!(&mut self, __event: #event,),
                Outcome::Sent(event),
                &body,
            );
            code!(#header { #send #feed })
        });
        code!(#run { #(#calls)* } #handle)
    }

    fn async_call(
        &self,
        name: &str,
        parameters: &TokenStream,
        outcome: Outcome,
        body: &TokenStream,
    ) -> TokenStream {
        let (Self { enum_type: this, region_types, .. }, (context, _, error)) =
            (self, self.call_types());
        let step = code!(__fsm::Step<#this>);
        let mut bound = (name == "start").then(|| code!(where for<'__any> #this: __fsm::Start));
        let (plain, fallible, join) = match outcome {
            Outcome::Value(ty) => (ty.clone(), code!(__fsm::Result<#ty, #error>), code!(or_error)),
            Outcome::Owned(ty) => (
                ty.clone(),
                code!(__fsm::Result<#ty, __fsm::Unfinished<#ty, #error>>),
                code!(or_unfinished),
            ),
            Outcome::Fed(event) => {
                bound = Some(code!(where for<'__any> #event: ::core::clone::Clone));
                let count = code!(__fsm::usize);
                (count.clone(), code!(__fsm::Result<#count, (#count, #error)>), code!(or_error_at))
            }
            Outcome::Sent(event) => {
                let rejected = code!(__fsm::Rejected<#this, #event>);
                (
                    code!(__fsm::Result<#step, #rejected>),
                    code!(__fsm::Result<#step, __fsm::Failure<#rejected, #error>>),
                    code!(or_failure),
                )
            }
        };
        let (prefix, output, body) = if self.machine.can_fail() {
            (
                "try_",
                fallible,
                code!(let mut __errors = __fsm::FirstError::none(); let __value = { #body }; __errors.#join(__value)),
            )
        } else {
            ("", plain, body.clone())
        };
        let name = format_ident!("{prefix}{name}_async", span = Span::mixed_site());
        code!(async fn #name(#parameters __ctx: &mut #context) -> #output #bound { #region_types #body })
    }
}
