//! The trait impls through which `Machine` reaches the private functions.

use super::context::Expansion;
use proc_macro2::TokenStream;

impl Expansion<'_> {
    pub(super) fn call_traits(&self) -> TokenStream {
        if self.machine.options.asynchronous { self.async_impls() } else { self.sync_impls() }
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
        let (outbox_type, outbox) = (self.outbox_type(), self.outbox(&code!(__outbox)));
        let inline_tick = self.inline_tick();
        let handle = signature.event.as_ref().map(|event| {
            let event = &event.ty;
            let handle = self.impl_header(true, &code!(__fsm::Handle<#event, #context> for #this));
            code! {
                #handle {
                    #[inline]
                    fn __send(__m: &mut __fsm::Store<Self>, __event: #event, __outbox: #outbox_type, __ctx: &mut #context)
                        -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, #event>>
                    {
                        Self::__fsm_send(__m, __event, #outbox __ctx)
                    }
                }
            }
        });
        code! {
            #run {
                #[inline]
                fn __enter(__m: &mut __fsm::Store<Self>, __outbox: #outbox_type, __ctx: &mut #context) {
                    Self::__fsm_start(__m, #outbox __ctx)
                }
                #[inline]
                fn __exit(__m: &mut __fsm::Store<Self>, __ctx: &mut #context) {
                    Self::__fsm_stop(__m, __ctx)
                }
                #inline_tick
                fn __tick(__m: &mut __fsm::Store<Self>, __dt: __fsm::Duration, __clocks: __fsm::Clocks, __outbox: #outbox_type, __ctx: &mut #context) -> __fsm::Step<Self> {
                    Self::__fsm_tick(__m, __dt, __clocks, #outbox __ctx)
                }
            }
            #handle
        }
    }

    fn async_impls(&self) -> TokenStream {
        let (this, signature) = (&self.enum_type, &self.machine.signature);
        let context = self.without_self(&signature.context.ty);
        let (outbox_type, outbox) =
            (self.without_self(&self.outbox_type()), self.outbox(&code!(__outbox)));
        let region_types = &self.region_types;
        let discard = self.outbox(&code!(__fsm::Discard));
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
                        <#this>::__fsm_send(__fsm::Store::of(self), __event, #discard __ctx).await
                    }
                    async fn __send_async(&mut self, __event: #event, __outbox: #outbox_type, __ctx: &mut #context)
                        -> __fsm::Result<__fsm::Step<#this>, __fsm::Rejected<#this, #event>>
                    {
                        <#this>::__fsm_send(__fsm::Store::of(self), __event, #outbox __ctx).await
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
                    #region_types
                    let mut __machine = Self::resume(<#this as __fsm::Start>::__initial());
                    <#this>::__fsm_start(__fsm::Store::of(&mut __machine), #discard __ctx).await;
                    __machine
                }
                async fn start_in_async(__state: #this, __ctx: &mut #context) -> Self {
                    #region_types
                    let mut __machine = Self::resume(__state);
                    <#this>::__fsm_start(__fsm::Store::of(&mut __machine), #discard __ctx).await;
                    __machine
                }
                async fn tick_async(&mut self, __dt: __fsm::Duration, __ctx: &mut #context) -> __fsm::Step<#this> {
                    <#this>::__fsm_tick(__fsm::Store::of(self), __dt, __fsm::Clocks::Behind, #discard __ctx).await
                }
                async fn advance_async(&mut self, __dt: __fsm::Duration, __ctx: &mut #context) -> __fsm::Step<#this> {
                    let mut __advance = __fsm::Advance::new(self, __dt);
                    loop {
                        let __dt = __advance.slice();
                        let __step = <#this>::__fsm_tick(__fsm::Store::of(self), __dt, __fsm::Clocks::Behind, #discard __ctx).await;
                        if let __fsm::Some(__whole) = __advance.record(self, __step) {
                            return __whole;
                        }
                    }
                }
                async fn force_async(&mut self, __state: #this, __ctx: &mut #context) {
                    #region_types
                    *self = Self::resume(__state);
                    <#this>::__fsm_start(__fsm::Store::of(self), #discard __ctx).await
                }
                async fn stop_async(mut self, __ctx: &mut #context) -> #this {
                    #region_types
                    <#this>::__fsm_stop(__fsm::Store::of(&mut self), __ctx).await;
                    self.into_state()
                }
                async fn __enter_async(&mut self, __outbox: #outbox_type, __ctx: &mut #context) {
                    <#this>::__fsm_start(__fsm::Store::of(self), #outbox __ctx).await
                }
                async fn __tick_async(&mut self, __dt: __fsm::Duration, __clocks: __fsm::Clocks, __outbox: #outbox_type, __ctx: &mut #context) -> __fsm::Step<#this> {
                    <#this>::__fsm_tick(__fsm::Store::of(self), __dt, __clocks, #outbox __ctx).await
                }
                async fn __exit_async(&mut self, __ctx: &mut #context) {
                    <#this>::__fsm_stop(__fsm::Store::of(self), __ctx).await
                }
            }
            #handle
        }
    }
}
