//! Places each owner's rows: copied into the arms of its states, or written once beside those arms.

use super::context::Expansion;
use super::site::index_pattern;
use crate::model::{Call, Chart, Owner};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// The rows that stand in a state's own arm. `write` gives one owner's, for some states.
    pub(super) fn rows_in_arm(
        &self,
        call: Call,
        state: usize,
        write: &dyn Fn(Owner, &[usize]) -> TokenStream,
    ) -> TokenStream {
        let owners = self.machine.owners_for(call, state).into_iter();
        let copied = owners.filter(|owner| !self.written_once(call).contains(owner));
        let rows = copied.map(|owner| write(owner, &[state]));
        code!(#(#rows)*)
    }

    /// The rows that are written once: a `match` on `__source` for each depth, from the outside in.
    pub(super) fn rows_written_once(
        &self,
        call: Call,
        write: &dyn Fn(Owner, &[usize]) -> TokenStream,
    ) -> Vec<TokenStream> {
        let owners: Vec<_> = self.written_once(call).iter().copied().collect();
        self.rows_by_depth(call, &owners, code!(&mut __m.state), write)
    }

    /// The same for any owners. `state` is an expression that borrows the state.
    pub(super) fn rows_by_depth(
        &self,
        call: Call,
        owners: &[Owner],
        state: TokenStream,
        write: &dyn Fn(Owner, &[usize]) -> TokenStream,
    ) -> Vec<TokenStream> {
        let mut depths = Vec::new();
        for &owner in owners {
            for states in self.machine.states_alike(call, owner) {
                let mut rows = write(owner, &states);
                if states.len() == 1 && !self.machine.states[states[0]].variant.fields.is_empty() {
                    let pattern = self.state_pattern(states[0]);
                    rows = code!(if let __fsm::Some(#pattern) = #state { #rows });
                }
                let states = index_pattern(&states);
                let depth = self.machine.depth(owner);
                depths.resize(depths.len().max(depth + 1), TokenStream::new());
                depths[depth].extend(code!(#states => { #rows }));
            }
        }
        depths.retain(|arms| !arms.is_empty());
        for arms in &mut depths {
            *arms = code!(match __fsm::Indexed::__index(__source) { #arms _ => {} });
        }
        depths
    }
}
