//! The names of the events that patterns name, for `Machine::events`.

use super::context::Expansion;
use crate::model::{Alternative, Call, Pattern};
use crate::tokens::unraw;
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// The items of `StateMachine` that list them.
    pub(super) fn event_names(&self) -> Option<TokenStream> {
        let machine = self.machine;
        machine.signature.event.as_ref()?;
        let of_owner = |owner| {
            let rows = machine.own_rows(Call::Send, owner);
            names(&mut rows.filter_map(|row| machine.rows[row].pattern()))
        };
        let mut lists: Vec<_> = machine.owners().into_iter().map(of_owner).collect();
        while lists.last().is_some_and(String::is_empty) {
            lists.pop();
        }
        let states = self.running_states().filter(|&state| machine.has_regions(state));
        let arms = states.map(|state| self.visit_regions(state));
        let arms = code!(#(#arms)*);
        let regions = (!arms.is_empty()).then(|| {
            code! {
                #[inline]
                fn __visit_events_of_regions(&self, __visit: __fsm::NameVisitor<'_>) {
                    match self { #arms _ => {} }
                }
            }
        });
        Some(code!(const __EVENT_NAMES: &'static [&'static __fsm::str] = &[#(#lists),*]; #regions))
    }

    fn visit_regions(&self, state: usize) -> TokenStream {
        let visits = self.machine.regions(state).into_iter().map(|index| {
            let mappings = &self.machine.states[state].variant.fields[index].link.mappings;
            if mappings.is_empty() {
                let region = self.borrow_region(state, index, &code!());
                return code!(__fsm::visit_events(#region, __visit););
            }
            let names = names(&mut mappings.iter().map(|mapping| &mapping.pattern));
            code!(__fsm::visit_names(#names, __visit);)
        });
        let pattern = self.state_pattern(state);
        code!(#pattern => { #(#visits)* })
    }
}

/// One string with spaces between the names, which is quicker to compile than a list.
fn names(patterns: &mut dyn Iterator<Item = &Pattern>) -> String {
    let mut names = Vec::new();
    for pattern in patterns {
        for alternative in &pattern.alternatives {
            match alternative {
                Alternative::Variant(variant) => names.push(unraw(&variant.ident)),
                Alternative::Any | Alternative::Other(_) => {}
            }
        }
    }
    names.join(" ")
}
