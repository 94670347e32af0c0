//! `unused_event` and `exhaustive`.
//!
//! A derive cannot see the event enum, so each is a `match` that is never run, and that the compiler
//! rejects if it leaves a variant out.

use super::context::Expansion;
use super::dense::any_of;
use super::functions::function_name;
use crate::model::{Alternative, Call, Setting};
use crate::tokens::{
    Grammar, contents, is_punct, is_word, regroup, split, stream, trees, unraw, unwrapped,
};
use fsm_graph::Check;
use proc_macro2::{Span, TokenStream, TokenTree};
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
        let mut patterns = Vec::new();
        let (mut has_variants, mut has_constants) = (false, false);
        for alternative in machine.alternatives() {
            let Alternative::Variant(variant) = alternative else { return None };
            has_constants |= variant.may_be_constant;
            has_variants |= !variant.may_be_constant;
            if named.insert(unraw(&variant.ident)) {
                patterns.push(any_of(variant));
            }
        }
        // With nothing but names such as `Status::OK`, the event may be no enum at all.
        if has_constants && !has_variants {
            return None;
        }
        // A constant may equal a variant.
        let arms = patterns.iter().map(|pattern| empty_arms(pattern, has_constants));
        self.never_run_match("some_row_must_name_each_event", place, &code!(#(#arms)*))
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
        // A state may override part of a shared row.
        let overlaps =
            rows.iter().any(|&row| machine.rows[row].owner != machine.rows[rows[0]].owner);
        let arms = patterns.map(|pattern| empty_arms(&pattern, overlaps));
        self.never_run_match(
            &format!("state{state}_must_take_each_event"),
            variant.ident.span(),
            &code!(#(#arms)*),
        )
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

/// Arms that do nothing. Those that may overlap are marked as generated, so that `unreachable_patterns`
/// leaves them alone.
fn empty_arms(pattern: &TokenStream, may_overlap: bool) -> TokenStream {
    if !may_overlap {
        return code!(#pattern => {});
    }
    let tokens = unwrapped(&trees(pattern));
    let alternatives =
        split(&tokens, '|', Grammar::Pattern).into_iter().filter(|it| !it.is_empty());
    let arms = alternatives.map(|tokens| {
        // Where marking the first token is enough, an error in the rest is the same as the one in the
        // row, and is printed once.
        let is_plain = !has_alternatives(tokens) && !is_word(&tokens[0], "$crate");
        let (marked, kept) = tokens.split_at(if is_plain { 1 } else { tokens.len() });
        let pattern = stream(&[&as_ours(marked), kept].concat());
        code!(#pattern => {})
    });
    code!(#(#arms)*)
}

fn has_alternatives(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => has_alternatives(&contents(group)),
        _ => is_punct(token, '|'),
    })
}

fn as_ours(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mark = |token: &TokenTree| {
        let mut token = match token {
            TokenTree::Group(group) => regroup(group, &as_ours(&contents(group))),
            _ => token.clone(),
        };
        // `$crate` keeps its span, which says which crate it means.
        if !is_word(&token, "$crate") {
            token.set_span(Span::call_site().located_at(token.span()));
        }
        token
    };
    tokens.iter().map(mark).collect()
}
