//! The trait impls through which `Machine`, or a parent, reaches the private functions.

use super::context::{Expansion, private};
use super::feed::feed_parameters;
use super::functions::{Inlining, function_name};
use proc_macro2::TokenStream;

/// A hidden method of a trait, which forwards to the private function of the same job.
struct Forwarder {
    name: &'static str,
    function: &'static str,
    /// What it takes before the outbox, the errors and the context.
    parameters: Vec<(&'static str, TokenStream)>,
    takes_outbox: bool,
    output: TokenStream,
    inlining: Inlining,
}

impl Forwarder {
    fn hooks(name: &'static str, function: &'static str, takes_outbox: bool) -> Self {
        Self {
            name,
            function,
            parameters: Vec::new(),
            takes_outbox,
            output: code!(()),
            inlining: Inlining::Hint,
        }
    }
}

impl Expansion<'_> {
    pub(super) fn call_traits(&self) -> TokenStream {
        let public = if self.machine.options.asynchronous {
            self.async_calls()
        } else {
            self.plain_call_markers()
        };
        let (hidden, query) = (self.hidden_calls(), self.query_impls());
        code!(#hidden #public #query)
    }

    /// `impl<..> #implemented where ..`, with the enum's generics and those of the context and event.
    pub(super) fn impl_header(
        &self,
        with_event: bool,
        implemented: &TokenStream,
        bound: Option<&TokenStream>,
    ) -> TokenStream {
        let mut generics = self.extend_generics(self.generics_without_self(), with_event);
        if let Some(Ok(bound)) = bound.cloned().map(syn::parse2) {
            generics.make_where_clause().predicates.push(bound);
        }
        let (impl_generics, _, where_clause) = generics.split_for_impl();
        code!(#[automatically_derived] impl #impl_generics #implemented #where_clause)
    }

    /// The types of the context, the event and the error, for use outside the enum's own impl.
    pub(super) fn call_types(&self) -> (TokenStream, Option<TokenStream>, TokenStream) {
        let signature = &self.machine.signature;
        let event = signature.event.as_ref().map(|event| self.without_self(&event.ty));
        (self.without_self(&signature.context.ty), event, self.without_self(&self.error_type()))
    }

    /// A sync machine implements these on its enum, and an async one on its `Machine`.
    fn hidden_calls(&self) -> TokenStream {
        let (this, (context, event, error)) = (&self.enum_type, self.call_types());
        let step = code!(__fsm::Step<#this>);
        let parameters = vec![("dt", code!(__fsm::Duration)), ("clocks", code!(__fsm::Clocks))];
        let tick = Forwarder {
            name: "tick",
            function: "tick",
            parameters,
            takes_outbox: true,
            output: step.clone(),
            inlining: Inlining::Tick,
        };
        let mut methods = vec![
            Forwarder::hooks("enter", "start", true),
            Forwarder::hooks("exit", "stop", false),
            tick,
        ];
        if self.can_be_suspended() {
            methods.extend([
                Forwarder::hooks("suspend", "suspend", false),
                Forwarder::hooks("wake", "wake", true),
            ]);
        }
        let methods = methods.iter().map(|method| self.forwarder(method));
        let asynchronous = self.machine.options.asynchronous;
        let run = if asynchronous {
            code!(__fsm::AsyncChild<#this, #context> for __fsm::Machine<#this>)
        } else {
            code!(__fsm::TryRun<#context> for #this)
        };
        let handle = event.map(|event| {
            let handle = if asynchronous {
                code!(__fsm::AsyncListener<#this, #event, #context> for __fsm::Machine<#this>)
            } else {
                code!(__fsm::TryHandle<#event, #context> for #this)
            };
            let output = code!(__fsm::Result<#step, __fsm::Rejected<#this, #event>>);
            let feed = (self.has_own_feed() && !asynchronous).then(|| {
                self.forwarder(&Forwarder {
                    parameters: feed_parameters(&event),
                    output: code!(__fsm::usize),
                    ..Forwarder::hooks("feed", "feed", false)
                })
            });
            let send = Forwarder {
                name: "send",
                function: "send",
                parameters: vec![("event", event)],
                takes_outbox: true,
                output,
                inlining: Inlining::Send,
            };
            let (header, send) = (self.impl_header(true, &handle, None), self.forwarder(&send));
            code!(#header { #send #feed })
        });
        let run = self.impl_header(false, &run, None);
        code!(#run { type __Error = #error; #(#methods)* } #handle)
    }

    fn forwarder(&self, method: &Forwarder) -> TokenStream {
        let Forwarder { name, function, parameters, takes_outbox, output, inlining } = method;
        let (Self { enum_type: this, asyncness, wait, .. }, (context, _, error)) =
            (self, self.call_types());
        let (method, receiver, store) = if self.machine.options.asynchronous {
            (private(&format!("async_{name}")), code!(&mut self), code!(__fsm::Store::of(self)))
        } else {
            (private(name), code!(__m: &mut __fsm::Store<Self>), code!(__m))
        };
        let names: Vec<_> = parameters.iter().map(|(name, _)| private(name)).collect();
        let types = parameters.iter().map(|(_, ty)| ty);
        let outbox_type = takes_outbox.then(|| self.without_self(&self.outbox_type())).into_iter();
        let outbox = self.outbox(&code!(__outbox)).filter(|_| *takes_outbox);
        let inline = self.inline(*inlining);
        let (function, errors) = (function_name(function), self.errors_argument());
        code! {
            #inline
            #asyncness fn #method(
                #receiver,
                #(#names: #types,)*
                #(__outbox: #outbox_type,)*
                __errors: &mut __fsm::FirstError<#error>,
                __ctx: &mut #context,
            ) -> #output {
                <#this>::#function(#store, #(#names,)* #outbox #errors __ctx)#wait
            }
        }
    }

    /// `Run` and `Handle`. If the machine can fail, they have a bound that never holds and says why.
    fn plain_call_markers(&self) -> TokenStream {
        let (this, (context, event, _)) = (&self.enum_type, self.call_types());
        let bound = self.if_fallible(code!(for<'__any> #context: __fsm::NeverFails<#this>));
        let run = self.impl_header(false, &code!(__fsm::Run<#context> for #this), bound.as_ref());
        let handle = event.map(|event| {
            self.impl_header(
                true,
                &code!(__fsm::Handle<#event, #context> for #this),
                bound.as_ref(),
            )
        });
        let handle = handle.into_iter();
        code!(#run {} #(#handle {})*)
    }

    fn query_impls(&self) -> Option<TokenStream> {
        let (this, (context, event, error)) = (&self.enum_type, self.call_types());
        let event = event.filter(|_| self.machine.options.query)?;
        let header = |name, bound| {
            self.impl_header(true, &code!(__fsm::#name<#event, #context> for #this), bound)
        };
        let bound = self.if_fallible(code!(for<'__any> #context: __fsm::NeverFails<#this, #event>));
        let (fallible, plain) =
            (header(code!(TryQuery), None), header(code!(Query), bound.as_ref()));
        let errors = self.errors_argument();
        let answer =
            self.recover(&code!(Self::__fsm_can(__m, __event, #errors __ctx)), &code!(false));
        Some(code! {
            #fallible {
                type __QueryError = #error;

                #[inline]
                fn __can(__m: &__fsm::Store<Self>, __event: #event, __errors: &mut __fsm::FirstError<#error>, __ctx: &#context) -> __fsm::bool {
                    #answer
                }
            }
            #plain {}
        })
    }
}
