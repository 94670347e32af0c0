//! Runs the machines inside a state.

use super::conditions::arm_guard;
use super::context::Expansion;
use super::functions::Function;
use super::probe::bubbling_outbox;
use crate::model::Phase;
use crate::model::{Call, RegionLink, Setting};
use proc_macro2::{Ident, Span, TokenStream};
use syn::spanned::Spanned;

/// One region, and the arguments that its parent passes to it.
struct Region<'a> {
    /// An expression for a `&mut` of the region.
    local: TokenStream,
    /// The place to blame if the child does not fit its parent.
    place: Span,
    link: &'a RegionLink,
    ctx: TokenStream,
    outbox: TokenStream,
}

impl Expansion<'_> {
    fn each_region(&self, state: usize) -> impl Iterator<Item = Region<'_>> {
        self.machine.regions(state).into_iter().map(move |index| {
            let field = &self.machine.states[state].variant.fields[index];
            let (place, link) = (field.region.span(), &field.link);
            let at_region = |mut ident: Ident| {
                ident.set_span(ident.span().located_at(place));
                ident
            };
            let ctx = at_region(self.ctx.clone());
            // Wrapped, a context of the wrong type gives the same error in every call. Braces would
            // drop the temporaries of an expression too soon.
            let ctx = match &link.context {
                Some(own) => code_at!(place => __fsm::region_context(#own)),
                None => code_at!(place => { &mut *#ctx }),
            };
            let outbox = match &link.bubble {
                Some(keyword) => bubbling_outbox(field, keyword.span()),
                None => code!(__fsm::Discard),
            };
            Region {
                local: self.borrow_region(state, index, &code!(mut)),
                place,
                link,
                ctx,
                outbox,
            }
        })
    }

    /// Lets method lookup pick the call that fits a child, which may be sync or async.
    fn with_child_traits(&self, statements: &TokenStream) -> TokenStream {
        let asynchronous = self.machine.options.asynchronous;
        let more =
            asynchronous.then(|| code!(AsyncChild as _, AsyncListener as _, NeverWaits as _));
        code!({ use __fsm::{Listens as _, #more}; #statements })
    }

    /// An expression that calls a region, and passes on its error. `call` may use `__inner_errors`.
    pub(super) fn passing_errors(&self, place: Span, call: &TokenStream) -> TokenStream {
        let pass_on = if self.machine.can_fail() {
            code_at!(place => use __fsm::PassesUp as _; __inner_errors.pass_to(__errors);)
        } else {
            code_at!(place => __fsm::NoError::rule_out(__inner_errors);)
        };
        code_at!(place => {
            let mut __inner_errors = __fsm::FirstError::none();
            let __outcome = #call;
            #pass_on
            __outcome
        })
    }

    /// Calls a method that every child has. `arguments` stand before the errors and the context.
    fn call_region(&self, region: &Region, name: &str, arguments: &TokenStream) -> TokenStream {
        let Region { local, place, ctx, .. } = region;
        let method = |name: String| Ident::new(&name, Span::mixed_site().located_at(*place));
        let arguments = code_at!(*place => #arguments &mut __inner_errors, #ctx);
        let call = if self.machine.options.asynchronous {
            let method = method(format!("__async_{name}"));
            self.with_child_traits(&code_at!(*place => #local.#method(#arguments).await))
        } else {
            let method = method(format!("__{name}"));
            code_at!(*place => __fsm::Child::#method(#local, #arguments))
        };
        self.passing_errors(*place, &call)
    }

    pub(super) fn run_regions(&self, state: usize, phase: Phase) -> TokenStream {
        let run = |region: Region| {
            let Region { local, link, outbox, .. } = &region;
            // Only entering and waking go on to run queued events.
            let arguments = if phase.goes_inwards() { code!(#outbox,) } else { code!() };
            let call = self.call_region(&region, phase.keyword(), &arguments);
            let hand_over = (phase == Phase::Exit && link.bubble.is_some())
                .then(|| code!(if !__fsm::hand_over(#local, #outbox) { __m.marks[0] = __fsm::Mark::Firing; }));
            code!(#call; #hand_over)
        };
        let mut calls: Vec<_> = self.each_region(state).map(run).collect();
        if !phase.goes_inwards() {
            calls.reverse();
        }
        code!(#(#calls)*)
    }

    /// Gives `__event` to each region, and returns if any takes it.
    pub(super) fn offer_to_regions(&self, state: usize) -> Option<TokenStream> {
        let Setting::Given(event) = &self.machine.options.event else { return None };
        let copy = code_at!(event.span() => __fsm::Broadcast::copy(&__event));
        let offers = self.each_region(state).map(|region| self.offer(&region, &copy));
        self.machine.has_regions(state).then(|| {
            let (offers, tag) = (self.with_child_traits(&code!(#(#offers)*)), self.tag_of(state));
            let (release, give) =
                (self.release_after_regions(), self.give(&code!(__fsm::Ok(__step))));
            code! {
                let (mut __taken, mut __step) = (false, __fsm::idle::<Self>(#tag));
                #offers
                if __taken {
                    #release
                    #give
                }
            }
        })
    }

    fn offer(&self, region: &Region, copy: &TokenStream) -> TokenStream {
        let Region { local, place, link, ctx, outbox } = region;
        let method = if self.machine.options.asynchronous { "__async_send" } else { "__send" };
        let (method, wait) =
            (Ident::new(method, Span::mixed_site().located_at(*place)), &self.wait);
        with_child_event(link, *place, copy, |event| {
            let call =
                code_at!(*place => #local.#method(#event, #outbox, &mut __inner_errors, #ctx)#wait);
            let sent = self.passing_errors(*place, &call);
            code_at! { *place =>
                match #sent {
                    __fsm::Ok(__inner) => (__taken, __step) = (true, __fsm::with_region(__step, __inner)),
                    __fsm::Err(__rejected) => __cause.meet_region(__fsm::cause_of(__rejected)),
                }
            }
        })
    }

    fn release_after_regions(&self) -> Option<TokenStream> {
        self.has_defer.then(|| code!(__fsm::release_after(__step, &mut __m.queue);))
    }

    /// `__fsm_tick_regions`, which follows rows that gave `__step` and made no transition.
    pub(super) fn tick_regions(&self) -> Option<TokenStream> {
        let states = self.running_states().filter(|&state| self.machine.has_regions(state));
        let arms: Vec<_> = states.map(|state| (state, self.tick_regions_of(state))).collect();
        let function = Function::on_tick("tick_regions").with("step", code!(__fsm::Step<Self>));
        (!arms.is_empty()).then(|| self.by_state(&function, &arms, &code!(__step)))
    }

    fn tick_regions_of(&self, state: usize) -> TokenStream {
        let ticks = self.each_region(state).map(|region| {
            let outbox = &region.outbox;
            let tick =
                self.call_region(&region, "tick", &code!(__dt, __fsm::Clocks::Advanced, #outbox,));
            code_at!(region.place => __step = __fsm::with_region(__step, #tick);)
        });
        let release = self.release_after_regions();
        code!(#(#ticks)* #release __step)
    }

    /// The items of `StateMachine` that reach into the active state's regions.
    pub(super) fn region_items(&self) -> Option<TokenStream> {
        let machine = self.machine;
        let (mut statuses, mut visits) = (TokenStream::new(), TokenStream::new());
        for state in (0..machine.states.len()).filter(|&state| machine.has_regions(state)) {
            let (pattern, regions) =
                (self.state_pattern(state), self.borrow_regions(state, &code!()));
            let first_done =
                machine.rows_for(Call::Done, state).first().map(|&row| &machine.rows[row]);
            let leaves = first_done.filter(|row| {
                machine.states[state].node.clock.done_marks.is_empty() && row.always_moves()
            });
            let leaves = leaves.map(|_| code!(.leaves_when_done()));
            statuses
                .extend(code!(#pattern => __fsm::Status::NO_REGIONS #(.and(#regions))* #leaves,));
            let regions = self.borrow_regions(state, &code!(mut));
            visits.extend(code!(#pattern => { #(__fsm::visit_region(#regions, __visitor);)* }));
        }
        (!statuses.is_empty()).then(|| {
            code! {
                #[inline]
                fn __regions(&self) -> __fsm::Status {
                    match self { #statuses _ => __fsm::Status::NO_REGIONS }
                }
                #[inline]
                fn __visit_regions(&mut self, __visitor: impl __fsm::RegionVisitor) {
                    match self { #visits _ => {} }
                }
            }
        })
    }
}

/// Statements that give `send` an expression for the child's event, made from `copy`, if there is one.
pub fn with_child_event(
    link: &RegionLink,
    place: Span,
    copy: &TokenStream,
    send: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    if link.mappings.is_empty() {
        // A child with no events only ticks.
        let send = send(code_at!(place => { __copy }));
        return code!({ use __fsm::Ignores as _; let __copy = #copy; #send });
    }
    let arms = link.mappings.iter().map(|mapping| {
        let (pattern, expression) = (&mapping.pattern.qualified, &mapping.expression);
        let guard = arm_guard(mapping.guard.as_ref());
        code!(#pattern #guard => #expression,)
    });
    // As an argument, the `match` knows the child's event type, and blames the arm that lacks it.
    let send = send(code!(match #copy { #(#arms)* _ => break '__unmapped }));
    code!('__unmapped: { #send })
}
