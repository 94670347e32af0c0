//! Writes the code: a file for each thing generated.
//!
//! Types are declared beside the enum. The rest goes in an anonymous constant, where `__fsm` names
//! `fsm_core::__private`. All user code ends up in private functions of the enum, so `Self` in a row
//! is the enum, and `Machine`, the async traits and the typestates are thin callers of them.

#[macro_use]
mod template;

mod arrival;
mod async_traits;
mod call_traits;
mod calls;
mod choices;
mod conditions;
mod context;
mod declarations;
mod dense;
mod departure;
mod done;
mod editor;
mod editor_links;
mod event_checks;
mod event_names;
mod failure;
mod feed;
mod fields;
mod functions;
mod generics;
mod history;
mod hook_calls;
mod hooks;
mod layout;
mod markdown;
mod named_timers;
mod packed;
mod probe;
mod query;
mod region_tables;
mod regions;
mod scope;
mod send;
mod shared_rows;
mod site;
mod stack;
mod state_machine;
mod table;
mod tags;
mod targets;
mod tick;
mod timers;
mod transition;
mod typestate;
mod unused_state;

pub use editor::for_editor;

use crate::check::Shadows;
use crate::errors::Errors;
use crate::model::{Audience, Machine};
use context::Expansion;
use proc_macro2::TokenStream;

pub fn expand(machine: &Machine, shadows: &Shadows, errors: Errors) -> TokenStream {
    let errors = errors.into_macros();
    let first_error = errors.first().cloned();
    let repeated = first_error.clone().filter(|_| machine.options.audience == Audience::Compiler);
    let expansion = Expansion::new(machine, shadows, repeated);
    let Expansion { library, enum_type, .. } = &expansion;
    let (impl_generics, _, where_clause) = machine.generics.split_for_impl();

    let (tags, tag_impls) = expansion.tags();
    let (choices, choice_impls) = expansion.choices();
    let has_regions = (0..machine.states.len()).any(|state| machine.has_regions(state));
    let not_derived = has_regions.then(|| {
        code!(
            use __fsm::NotDerived as _;
        )
    });
    let event_alias = machine.signature.event_enum.as_ref().and_then(|event| event.alias.as_ref());
    let event_alias = event_alias.map(|alias| &alias.declaration);
    let (typestates, typestate_impls) = expansion.typestates(first_error);
    let (state_machine, state_naming_types) =
        (expansion.state_machine(), expansion.state_naming_types());
    let allowed_lints = &machine.inherited.allowed_lints;
    let (calls, call_impls) = (expansion.calls(), expansion.call_traits());
    let lookup_impl = expansion.lookup_impl();
    let (hooks, history, event_checks) =
        (expansion.hooks(), expansion.history(), expansion.event_checks());
    // rust-analyzer completes at the first place where it finds the text being typed. So the user's
    // code comes before the tags and the table, which hold the rows' text in strings.
    code! {
        #allowed_lints
        const _: () = {
            use #library::__private as __fsm;
            #not_derived
            #event_alias
            impl #impl_generics #enum_type #where_clause {
                #calls
                #hooks
                #history
                #event_checks
            }
            #call_impls
            #lookup_impl
            #choice_impls
            #state_naming_types
            #typestate_impls
            #tag_impls
            #state_machine
        };
        #choices
        #typestates
        #tags
        #(#errors)*
    }
}
