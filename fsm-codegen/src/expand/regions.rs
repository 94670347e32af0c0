//! Runs the machines inside a state.

use super::context::Expansion;
use super::fields::field_local;
use super::functions::Phase;
use crate::model::{Call, Setting};
use proc_macro2::{Ident, Span, TokenStream};
use syn::spanned::Spanned;

impl Expansion<'_> {
    /// Each region's local, and the place to blame if the child does not fit its parent.
    fn each_region(&self, state: usize) -> Vec<(Ident, Span)> {
        let fields = &self.machine.states[state].variant.fields;
        let regions = self.machine.regions(state).into_iter().map(|index| {
            let place = fields[index].region.span();
            let mut local = field_local(index);
            local.set_span(local.span().located_at(place));
            (local, place)
        });
        regions.collect()
    }

    pub(super) fn region_locals(&self, state: usize) -> Vec<Ident> {
        self.machine.regions(state).into_iter().map(field_local).collect()
    }

    /// `ctx`, reborrowed at the region so that a child with another context is blamed.
    fn region_context(&self, place: Span) -> TokenStream {
        let mut ctx = self.ctx.clone();
        ctx.set_span(ctx.span().located_at(place));
        code_at!(place => #ctx)
    }

    /// Lets method lookup pick the call that fits a child: sync or async, with events or without.
    fn with_child_traits(&self, statements: &TokenStream) -> TokenStream {
        let asynchronous = self.machine.options.asynchronous;
        let more = asynchronous.then(|| code!(HandleAsync as _, NeverWaits as _, RunAsync as _));
        code!({ use __fsm::{Ignores as _, Listens as _, #more}; #statements })
    }

    pub(super) fn run_regions(&self, state: usize, phase: Phase) -> TokenStream {
        let run = |(region, place): (Ident, Span)| {
            let ctx = self.region_context(place);
            match (phase, self.machine.options.asynchronous) {
                (Phase::Enter, false) => code_at!(place => __fsm::enter_region(#region, #ctx);),
                (Phase::Exit, false) => code_at!(place => __fsm::exit_region(#region, #ctx);),
                (Phase::Enter, true) => self.with_child_traits(
                    &code_at!(place => (&mut *#region).__enter_async(#ctx).await;),
                ),
                (Phase::Exit, true) => self.with_child_traits(
                    &code_at!(place => (&mut *#region).__exit_async(#ctx).await;),
                ),
            }
        };
        let mut regions = self.each_region(state);
        if let Phase::Exit = phase {
            regions.reverse();
        }
        regions.into_iter().map(run).collect()
    }

    /// Gives `__event` to each region, and returns if any takes it.
    pub(super) fn offer_to_regions(&self, state: usize) -> Option<TokenStream> {
        let Setting::Given(event) = &self.machine.options.event else { return None };
        let copy = code_at!(event.span() => __fsm::Broadcast::copy(&__event));
        let method = if self.machine.options.asynchronous { "send_async" } else { "offer" };
        let offers = self.each_region(state).into_iter().map(|(region, place)| {
            let (ctx, wait) = (self.region_context(place), &self.wait);
            let method = Ident::new(method, Span::mixed_site().located_at(place));
            code_at! { place =>
                let __copy = #copy;
                if let __fsm::Ok(__step) = (&mut *#region).#method(__copy, #ctx)#wait {
                    __taken = true;
                    __moved |= __step.transitioned();
                    __overran |= __step.overran();
                }
            }
        });
        self.machine.has_regions(state).then(|| {
            let (offers, tag) =
                (self.with_child_traits(&offers.collect::<TokenStream>()), self.tag_of(state));
            code! {
                let (mut __taken, mut __moved, mut __overran) = (false, false, false);
                #offers
                if __taken {
                    let __step = __fsm::with_regions(__fsm::idle(#tag), __moved);
                    return __fsm::Ok(__fsm::with_overrun(__step, __overran));
                }
            }
        })
    }

    /// `__fsm_tick_regions`, which follows rows that gave `__step` and made no transition.
    pub(super) fn tick_regions(&self) -> Option<TokenStream> {
        let states = self.running_states().filter(|&state| self.machine.has_regions(state));
        let arms: Vec<_> = states.map(|state| (state, self.tick_regions_of(state))).collect();
        let function = Self::tick_function("tick_regions").with("step", code!(__fsm::Step<Self>));
        (!arms.is_empty()).then(|| self.by_state(&function, &arms, &code!(__step)))
    }

    fn tick_regions_of(&self, state: usize) -> TokenStream {
        let ticks = self.each_region(state).into_iter().map(|(region, place)| {
            let ctx = self.region_context(place);
            let tick = if self.machine.options.asynchronous {
                code_at!(place => (&mut *#region).tick_async(__dt, #ctx).await)
            } else {
                code_at!(place => __fsm::tick_region(#region, __dt, #ctx))
            };
            code_at! { place =>
                let __ticked = #tick;
                __moved |= __ticked.transitioned();
                __overran |= __ticked.overran();
            }
        });
        let ticks = self.with_child_traits(&ticks.collect::<TokenStream>());
        // A state resumed with its regions already finished would otherwise wait for ever.
        let always_ask = self
            .machine
            .rows_for(Call::Done, state)
            .first()
            .is_some_and(|&row| self.machine.rows[row].always_moves());
        code! {
            let (mut __moved, mut __overran) = (#always_ask, false);
            #ticks
            __fsm::with_overrun(__fsm::with_regions(__step, __moved), __overran)
        }
    }

    /// The item of `StateMachine` that reports on the active state's regions.
    pub(super) fn region_summary(&self) -> Option<TokenStream> {
        let mut arms = TokenStream::new();
        for state in 0..self.machine.states.len() {
            if self.machine.has_regions(state) {
                let (pattern, regions) = (self.state_pattern(state), self.region_locals(state));
                arms.extend(code!(#pattern => __fsm::RegionSummary::NONE #(.and(#regions))*,));
            }
        }
        (!arms.is_empty()).then(|| {
            code! {
                #[inline]
                fn __regions(&self) -> __fsm::RegionSummary {
                    match self { #arms _ => __fsm::RegionSummary::NONE }
                }
            }
        })
    }
}
