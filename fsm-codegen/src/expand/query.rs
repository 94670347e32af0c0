//! `can`: the patterns and guards of `send`, on a shared machine, with no bodies.

use super::conditions::arm_guard;
use super::context::Expansion;
use super::regions::with_child_event;
use super::site::Site;
use crate::model::{Call, Owner, Row, Setting, Trigger, is_mutable};
use proc_macro2::TokenStream;
use syn::Generics;
use syn::spanned::Spanned;

impl Expansion<'_> {
    /// `__fsm_can`.
    pub(super) fn can(&self) -> Option<TokenStream> {
        let machine = self.machine;
        let event = &machine.signature.event.as_ref().filter(|_| machine.options.query)?.ty;
        let write = |owner, sources: &[usize]| self.ask_rows(owner, sources);
        let arms = self.running_states().filter_map(|state| {
            let (regions, rows) = (self.ask_regions(state), write(Owner::State(state), &[state]));
            let (pattern, arm) = (self.state_pattern(state), code!(#regions #rows));
            (!arm.is_empty()).then(|| code!(__fsm::Some(#pattern) => { #arm }))
        });
        let has_shared_rows = |&owner: &Owner| {
            machine.runs_user_code
                && !matches!(owner, Owner::State(_))
                && machine.own_rows(Call::Send, owner).next().is_some()
        };
        let mut owners = machine.owners();
        owners.retain(has_shared_rows);
        let shared =
            self.rows_by_depth(Call::Send, &owners, code!(&__m.state), &write).into_iter().rev();
        let body = code! {
            let __source = __m.tag();
            match &__m.state { #(#arms)* _ => {} }
            #(#shared)*
            false
        };
        let (output, body) = self.with_result(true, &code!(__fsm::bool), &body);
        let generics = self.extend_generics(Generics::default(), true);
        let (generics, errors) = (generics.split_for_impl().0, self.errors_parameter());
        let (Self { ctx, region_types, .. }, context) = (self, &machine.signature.context.ty);
        Some(code! {
            #[inline]
            fn __fsm_can #generics(__m: &__fsm::Store<Self>, mut __event: #event, #errors __ctx: &#context) -> #output {
                #region_types
                let #ctx = __ctx;
                let _ = #ctx;
                #body
            }
        })
    }

    fn ask_rows(&self, owner: Owner, sources: &[usize]) -> TokenStream {
        let matches = self.event_rows(owner, sources).into_iter().map(|rows| {
            let (scope, arms) =
                (self.bind_for_guards(sources[0], &rows), rows.iter().map(|row| self.ask_row(row)));
            let allows =
                Site::new(Call::Send, sources, rows[0]).stack_allows().map(|it| code!(if #it));
            code!(#allows { #scope match __event { #(#arms)* _ => {} } })
        });
        code!(#(#matches)*)
    }

    fn ask_row(&self, row: &Row) -> Option<TokenStream> {
        let pattern = row.pattern()?;
        let is_deferred = matches!(row.head.trigger, Trigger::Defer(_));
        let answer =
            self.give(&if is_deferred { code!(__fsm::can_defer(&__m.queue)) } else { code!(true) });
        let Some(guard) = arm_guard(row.head.guard.as_ref()) else {
            let pattern = pattern.without_bindings();
            return Some(code!(#pattern => { #answer }));
        };
        // A binding that only the body uses must not be reported here.
        let uses = row.head.bindings.iter().map(|binding| {
            let mode = is_mutable(&row.head.source.tokens, binding).then(|| code!(mut));
            code!(let _ = &#mode #binding;)
        });
        let pattern = &pattern.qualified;
        Some(code!(#pattern #guard => { #(#uses)* #answer }))
    }

    fn ask_regions(&self, state: usize) -> Option<TokenStream> {
        let Setting::Given(event) = &self.machine.options.event else { return None };
        let copy = code_at!(event.span() => __fsm::Broadcast::copy(&__event));
        let asks = self.machine.regions(state).into_iter().map(|index| {
            let field = &self.machine.states[state].variant.fields[index];
            let (place, region, ctx) =
                (field.region.span(), self.borrow_region(state, index, &code!()), &self.ctx);
            let ctx =
                field.link.shared_context().map_or_else(|| code!(#ctx), |part| code!(&#(#part)*));
            with_child_event(&field.link, place, &copy, |event| {
                let call =
                    code_at!(place => (&#region).__can(#event, &mut __inner_errors, { #ctx }));
                let answer = self.passing_errors(place, &call);
                code!(__taken |= #answer;)
            })
        });
        // Like `send`, it asks every region, since the guard of a later one may fail.
        let (yes, or_failed) =
            (self.give(&code!(true)), self.if_fallible(code!(|| __errors.is_set())));
        self.machine.has_regions(state).then(|| {
            code! {
                use __fsm::{Asks as _, AsksAsync as _};
                let mut __taken = false;
                #(#asks)*
                if __taken #or_failed { #yes }
            }
        })
    }
}
