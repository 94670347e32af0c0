//! Whole calls: a row, then `observe`, then `done` and the queue. Also the traits that expose them.

use super::context::Expansion;
use super::functions::{Function, Phase, function_name};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// The private functions `__fsm_start`, `__fsm_stop`, `__fsm_tick` and `__fsm_send`, with all
    /// that they call; and the trait impls over them.
    pub(super) fn calls(&self) -> (TokenStream, TokenStream) {
        let call = |name: &str, arguments: TokenStream| self.call(&function_name(name), &arguments);
        let mut functions = self.hooks_by_state("enter_all", Phase::Enter, None);
        functions.extend(self.hooks_by_state("stop", Phase::Exit, None));
        functions.extend(self.exits_by_state());
        functions.extend(self.run_tick_rows());
        functions.extend(self.done().unwrap_or_default());
        functions.extend(self.settle().unwrap_or_default());

        let enter = call("enter_all", code!(__m,));
        let settle = self
            .cascades()
            .then(|| call("settle", code!(__m, __fsm::Cascade::after_start(__m.tag()),)));
        functions
            .extend(self.define(&Function::on_store("start", code!(())), &code!(#enter; #settle;)));

        let before = self
            .has_done
            .then(|| code!(let __were_terminal = __m.active().__fsm_regions_are_terminal();));
        let (mut rows, rest) =
            (call("run_tick_rows", code!(__m, __dt,)), self.after_row(&code!(after_tick)));
        if let Some(tick_regions) = self.tick_regions() {
            functions.extend(tick_regions);
            let regions = call("tick_regions", code!(__m, __dt, __step,));
            rows = code!({ let __step = #rows; if __step.transitioned() { __step } else { #regions } });
        }
        functions.extend(
            self.define(&Self::tick_function("tick"), &code!(#before let __step = #rows; #rest)),
        );

        if let Some(event) = &self.machine.signature.event {
            let origin = self.has_defer.then(|| code!(__fsm::Origin::Fresh,));
            let mut body = call("match_event", code!(__m, __event, #origin));
            // The rows are still compiled as a `match`, for their errors and for the editor.
            if let Some(table) = self.send_by_table() {
                functions.extend(self.define(&self.event_function("look_up", &event.ty), &table));
                body = call("look_up", code!(__m, __event,));
            }
            if self.has_observers() || self.cascades() {
                let rest = self.after_row(&code!(after_send));
                body = code! {
                    #before
                    let __step = match #body {
                        __fsm::Ok(__step) => __step,
                        __fsm::Err(__rejected) => return __fsm::Err(__rejected),
                    };
                    __fsm::Ok({ #rest })
                };
            }
            functions.extend(self.match_event(&event.ty));
            functions.extend(self.define(&self.event_function("send", &event.ty), &body));
        }
        let impls =
            if self.machine.options.asynchronous { self.async_impls() } else { self.sync_impls() };
        (functions, impls)
    }

    /// Whether one row can set off others within a call.
    fn cascades(&self) -> bool {
        self.has_queue() || self.has_done
    }

    /// Finishes a call whose first row gave `__step`, and gives the step of the whole call.
    fn after_row(&self, cascade_start: &TokenStream) -> TokenStream {
        let observe = self.observe();
        let whole = if self.cascades() {
            let since = self.has_done.then(|| code!(.since(__were_terminal)));
            self.call(
                &function_name("settle"),
                &code!(__m, __fsm::Cascade::#cascade_start(__step)#since,),
            )
        } else {
            code!(__step)
        };
        code!(#observe #whole)
    }

    fn settle(&self) -> Option<TokenStream> {
        let done = self.has_done.then(|| {
            let call = self.call(&function_name("done"), &code!(__m,));
            code!(if __cascade.is_done(__m.active().__fsm_regions_are_terminal()) { #call } else)
        });
        let queued = self.has_queue().then(|| {
            let origin = self.has_defer.then(|| code!(__origin,));
            let call = self.call(&function_name("match_event"), &code!(__m, __event, #origin));
            code! {
                if let __fsm::Some((__event, __origin)) = __cascade.next_event(&mut __m.queue) {
                    let __fsm::Ok(__step) = #call else { continue };
                    __step
                } else
            }
        });
        let observe = self.observe();
        let function = Function::on_store("settle", code!(__fsm::Step<Self>))
            .with("cascade", code!(__fsm::Cascade<Self>));
        self.cascades().then(|| {
            self.define(
                &function,
                &code! {
                    loop {
                        let __step = #done #queued { return __cascade.finish() };
                        #observe
                        __cascade.record(__step);
                    }
                },
            )
        })
    }

    /// `impl<..> #implemented where ..`, with the enum's generics and those of the context and event.
    fn impl_header(&self, with_event: bool, implemented: &TokenStream) -> TokenStream {
        let generics = self.extend_generics(self.machine.generics.clone(), with_event);
        let (impl_generics, _, where_clause) = generics.split_for_impl();
        code!(#[automatically_derived] impl #impl_generics #implemented #where_clause)
    }

    fn sync_impls(&self) -> TokenStream {
        let (this, signature) = (&self.enum_type, &self.machine.signature);
        let context = &signature.context.ty;
        let run = self.impl_header(false, &code!(__fsm::Run<#context> for #this));
        let inline_tick = self.inline_tick();
        let handle = signature.event.as_ref().map(|event| {
            let event = &event.ty;
            let handle = self.impl_header(true, &code!(__fsm::Handle<#event, #context> for #this));
            code! {
                #handle {
                    #[inline]
                    fn __send(__m: &mut __fsm::Store<Self>, __event: #event, __ctx: &mut #context)
                        -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, #event>>
                    {
                        Self::__fsm_send(__m, __event, __ctx)
                    }
                }
            }
        });
        code! {
            #run {
                #[inline]
                fn __enter(__m: &mut __fsm::Store<Self>, __ctx: &mut #context) {
                    Self::__fsm_start(__m, __ctx)
                }
                #[inline]
                fn __exit(__m: &mut __fsm::Store<Self>, __ctx: &mut #context) {
                    Self::__fsm_stop(__m, __ctx)
                }
                #inline_tick
                fn __tick(__m: &mut __fsm::Store<Self>, __dt: __fsm::Duration, __ctx: &mut #context) -> __fsm::Step<Self> {
                    Self::__fsm_tick(__m, __dt, __ctx)
                }
            }
            #handle
        }
    }

    fn async_impls(&self) -> TokenStream {
        let (this, signature) = (&self.enum_type, &self.machine.signature);
        let context = self.without_self(&signature.context.ty);
        let run = self
            .impl_header(false, &code!(__fsm::RunAsync<#this, #context> for __fsm::Machine<#this>));
        let handle = signature.event.as_ref().map(|event| {
            let event = self.without_self(&event.ty);
            let handle = self.impl_header(
                true,
                &code!(__fsm::HandleAsync<#this, #event, #context> for __fsm::Machine<#this>),
            );
            code! {
                #handle {
                    async fn send_async(&mut self, __event: #event, __ctx: &mut #context)
                        -> __fsm::Result<__fsm::Step<#this>, __fsm::Rejected<#this, #event>>
                    {
                        <#this>::__fsm_send(__fsm::Store::of(self), __event, __ctx).await
                    }
                }
            }
        });
        code! {
            #run {
                async fn start_async(__ctx: &mut #context) -> Self
                where
                    for<'__any> #this: __fsm::Start,
                {
                    let mut __machine = Self::resume(<#this as __fsm::Start>::__initial());
                    <#this>::__fsm_start(__fsm::Store::of(&mut __machine), __ctx).await;
                    __machine
                }
                async fn start_in_async(__state: #this, __ctx: &mut #context) -> Self {
                    let mut __machine = Self::resume(__state);
                    <#this>::__fsm_start(__fsm::Store::of(&mut __machine), __ctx).await;
                    __machine
                }
                async fn tick_async(&mut self, __dt: __fsm::Duration, __ctx: &mut #context) -> __fsm::Step<#this> {
                    <#this>::__fsm_tick(__fsm::Store::of(self), __dt, __ctx).await
                }
                async fn force_async(&mut self, __state: #this, __ctx: &mut #context) {
                    *self = Self::resume(__state);
                    <#this>::__fsm_start(__fsm::Store::of(self), __ctx).await
                }
                async fn stop_async(mut self, __ctx: &mut #context) -> #this {
                    <#this>::__fsm_stop(__fsm::Store::of(&mut self), __ctx).await;
                    self.into_state()
                }
                async fn __enter_async(&mut self, __ctx: &mut #context) {
                    <#this>::__fsm_start(__fsm::Store::of(self), __ctx).await
                }
                async fn __exit_async(&mut self, __ctx: &mut #context) {
                    <#this>::__fsm_stop(__fsm::Store::of(self), __ctx).await
                }
            }
            #handle
        }
    }
}
