//! Reaches a region in a way that adds no error if its child lacks the derive.
//!
//! `fsm-core/src/rt/probe.rs` explains how.

use super::context::{Expansion, spanning};
use super::fields::field_local;
use crate::model::Field;
use crate::tokens::trees;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote_spanned;
use std::collections::BTreeSet;
use syn::spanned::Spanned;

/// Naming the field's type repeats the error on the field word for word, so it is not printed again.
fn probe(field: &Field, place: Span) -> TokenStream {
    let (ty, child) = (&field.ty, &field.region);
    code_at!(place => ({ let _: #ty; __fsm::Probe::<#child>::derived() }))
}

/// An expression for a region in its initial state. If it has none, `place` is blamed.
pub fn fresh_region(field: &Field, place: Span) -> TokenStream {
    let probe = probe(field, place);
    // The compiler checks a field's type again at its value, so the value stands where the type does.
    let ty = trees(&field.ty);
    let [first, last] = [ty.first(), ty.last()].map(|it| it.map_or(place, TokenTree::span));
    let (probe, arguments) = (spanning(first, last, &probe), quote_spanned!(last=> ()));
    code_at!(place => #probe.fresh #arguments)
}

/// The parent's queue as a region's outbox. If they do not fit, each call gives the same error.
pub fn bubbling_outbox(field: &Field, place: Span) -> TokenStream {
    let (probe, child) = (probe(field, place), &field.region);
    code_at! { place =>
        {
            #probe.assert_bubbles::<#child, _>(&mut __m.queue);
            __fsm::OutboxProbe::<#child, <Self as __fsm::StateMachine>::__Queue>::derived().pass(&mut __m.queue)
        }
    }
}

impl Expansion<'_> {
    /// Statements for a function that may drop a state. They repeat the error on a region's field, and
    /// the compiler then skips the drop check, which would report it anew.
    pub(super) fn name_region_types(&self) -> TokenStream {
        let (mut named, mut statements) = (BTreeSet::new(), TokenStream::new());
        for field in self.machine.all_fields() {
            if field.region.is_some() {
                let ty = self.without_self(&field.ty);
                if named.insert(ty.to_string()) {
                    statements.extend(code!(let _: #ty;));
                }
            }
        }
        statements
    }

    /// A reference to the region in a field of a state whose fields are bound. `mode` is `mut` or nothing.
    pub(super) fn borrow_region(
        &self,
        state: usize,
        index: usize,
        mode: &TokenStream,
    ) -> TokenStream {
        let field = &self.machine.states[state].variant.fields[index];
        let (place, local) = (field.region.span(), field_local(index));
        let probe = probe(field, place);
        code_at!(place => #probe.pass(&#mode *#local))
    }

    pub(super) fn borrow_regions(&self, state: usize, mode: &TokenStream) -> Vec<TokenStream> {
        let regions = self.machine.regions(state).into_iter();
        regions.map(|index| self.borrow_region(state, index, mode)).collect()
    }
}
