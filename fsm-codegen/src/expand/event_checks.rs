//! `unused_event` and `exhaustive`.
//!
//! A derive cannot see the event enum, so each is a `match` that is never run, and that the compiler
//! rejects if it leaves a variant out.

use super::context::Expansion;
use super::dense::any_of;
use super::functions::function_name;
use crate::model::{Alternative, Call, Setting};
use crate::tokens::unraw;
use fsm_graph::Check;
use proc_macro2::{Span, TokenStream};
use std::collections::BTreeSet;
use syn::Generics;

impl Expansion<'_> {
    pub(super) fn event_checks(&self) -> TokenStream {
        // A row that was lost to an error may have named the event.
        if self.machine.has_lost_rows() || !self.machine.runs_user_code {
            return TokenStream::new();
        }
        let mut checks = self.unused_event().unwrap_or_default();
        if self.machine.options.exhaustive.is_some() {
            for state in self.running_states() {
                checks.extend(self.exhaustive(state).unwrap_or_default());
            }
        }
        checks
    }

    fn unused_event(&self) -> Option<TokenStream> {
        let machine = self.machine;
        let has_regions = self.running_states().any(|state| machine.has_regions(state));
        if machine.options.allowed.contains(Check::UnusedEvent) || has_regions {
            return None;
        }
        let place = machine.signature.event_enum.as_ref()?.span();
        let mut named = BTreeSet::new();
        let mut arms = TokenStream::new();
        let (mut has_variants, mut has_constants) = (false, false);
        for alternative in machine.alternatives() {
            let Alternative::Variant(variant) = alternative else { return None };
            has_constants |= variant.may_be_constant;
            has_variants |= !variant.may_be_constant;
            if named.insert(unraw(&variant.ident)) {
                let pattern = any_of(variant);
                arms.extend(code!(#pattern => {}));
            }
        }
        // With nothing but names such as `Status::OK`, the event may be no enum at all.
        if has_constants && !has_variants {
            return None;
        }
        let check = self.never_run_match("some_row_must_name_each_event", place, &arms)?;
        let allow = has_constants.then(|| code!(#[allow(unreachable_patterns)]));
        Some(code!(#allow #check))
    }

    fn exhaustive(&self, state: usize) -> Option<TokenStream> {
        let machine = self.machine;
        let variant = &machine.states[state].variant;
        if variant.terminal || machine.has_regions(state) {
            return None;
        }
        let mut rows = machine.rows_for(Call::Send, state);
        rows.retain(|&row| !self.shadows.is_blocked(state, row) && !machine.rows[row].is_guarded());
        let patterns =
            rows.iter().filter_map(|&row| Some(machine.rows[row].pattern()?.without_bindings()));
        let check = self.never_run_match(
            &format!("state{state}_must_take_each_event"),
            variant.ident.span(),
            &code!(#(#patterns => {})*),
        )?;
        // A state may override part of a shared row.
        let overlaps =
            rows.iter().any(|&row| machine.rows[row].owner != machine.rows[rows[0]].owner);
        let allow = overlaps.then(|| code!(#[allow(unreachable_patterns)]));
        Some(code!(#allow #check))
    }

    fn never_run_match(&self, name: &str, blame: Span, arms: &TokenStream) -> Option<TokenStream> {
        let (Setting::Given(_), Some(event)) =
            (&self.machine.options.event, &self.machine.signature.event)
        else {
            return None;
        };
        let generics = self.extend_generics(Generics::default(), true);
        let (name, generics, event) = (function_name(name), generics.split_for_impl().0, &event.ty);
        let scrutinee = code_at!(blame => __event);
        // The compiler suggests a new arm after the last, which must not be inside the user's row.
        let last = (!arms.is_empty()).then(|| code!(_ if false => {}));
        Some(code!(fn #name #generics(__event: #event) { match #scrutinee { #arms #last } }))
    }
}
