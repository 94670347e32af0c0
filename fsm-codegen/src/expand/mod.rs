//! Writes the code: a file for each thing generated.
//!
//! Types are declared beside the enum. The rest goes in an anonymous constant, where `__fsm` names
//! the run-time plumbing. All user code ends up in private functions of the enum, so `Self` in a row
//! is the enum, and `Machine`, the async traits and the typestates are thin callers of them.

/// Like `quote!`, with locals that user code cannot see or hide.
macro_rules! code {
    ($($tokens:tt)*) => { ::quote::quote_spanned!(::proc_macro2::Span::mixed_site()=> $($tokens)*) };
}

/// Like `code!`, with errors in it reported at a place in the user's source.
macro_rules! code_at {
    ($place:expr => $($tokens:tt)*) => {
        ::quote::quote_spanned!(::proc_macro2::Span::mixed_site().located_at($place)=> $($tokens)*)
    };
}

mod calls;
mod choices;
mod declarations;
mod dense;
mod event_checks;
mod functions;
mod generics;
mod history;
mod hooks;
mod layout;
mod packed;
mod regions;
mod scope;
mod send;
mod state_machine;
mod table;
mod tags;
mod tick;
mod transition;
mod typestate;
mod unused_state;

use crate::check::Shadows;
use crate::errors::Errors;
use crate::model::{Machine, Trigger};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

/// The model, and the tokens that every part of the output uses.
struct Expansion<'a> {
    machine: &'a Machine,
    shadows: &'a Shadows,
    /// The path of `fsm-core`.
    library: TokenStream,
    /// The enum with its generic arguments.
    enum_type: TokenStream,
    /// The binding that user code knows as `ctx`.
    ctx: Ident,
    /// `async` and `.await`, or nothing.
    asyncness: TokenStream,
    wait: TokenStream,
    has_defer: bool,
    has_done: bool,
    /// If the machine cannot be poisoned, a state with no fields whose code also covers `None`. That
    /// spares every call a test, and the program a panic.
    stand_in: Option<usize>,
}

pub fn expand(machine: &Machine, shadows: &Shadows, errors: Errors) -> TokenStream {
    let expansion = Expansion::new(machine, shadows);
    let Expansion { library, enum_type, .. } = &expansion;
    let (impl_generics, _, where_clause) = machine.generics.split_for_impl();

    let (tags, tag_impls) = expansion.tags();
    let (choices, choice_impls) = expansion.choices();
    let errors = errors.into_macros();
    let first_error = errors.first().cloned();
    // Code that an error has cut short leaves names unused.
    let quiet = first_error.is_some().then(|| code!(#[allow(unused)]));
    let (typestates, typestate_impls) = expansion.typestates(first_error);
    let (state_machine, state_naming_types) =
        (expansion.state_machine(), expansion.state_naming_types());
    let allowed_lints = &machine.inherited.allowed_lints;
    let (calls, call_impls) = expansion.calls();
    let (hooks, history, event_checks) =
        (expansion.hooks(), expansion.history(), expansion.event_checks());
    code! {
        #(#errors)*
        #tags
        #choices
        #typestates
        #quiet
        #allowed_lints
        const _: () = {
            use #library::__private as __fsm;
            #tag_impls
            #choice_impls
            #state_naming_types
            #typestate_impls
            #state_machine
            #call_impls
            impl #impl_generics #enum_type #where_clause {
                #calls
                #hooks
                #history
                #event_checks
            }
        };
    }
}

impl<'a> Expansion<'a> {
    fn new(machine: &'a Machine, shadows: &'a Shadows) -> Self {
        let (name, (_, type_generics, _)) =
            (ours(&machine.ident), machine.generics.split_for_impl());
        let asynchronous = machine.options.asynchronous;
        let has = |wanted: fn(&Trigger) -> bool| {
            machine.runs_user_code && machine.rows.iter().any(|row| wanted(&row.head.trigger))
        };
        let mut expansion = Self {
            machine,
            shadows,
            library: machine.options.library.clone().unwrap_or_else(|| quote!(::fsm_core)),
            enum_type: quote!(#name #type_generics),
            ctx: Ident::new("ctx", machine.anchors.binding("ctx", Span::call_site())),
            asyncness: if asynchronous { code!(async) } else { code!() },
            wait: if asynchronous { code!(.await) } else { code!() },
            has_defer: has(|trigger| matches!(trigger, Trigger::Defer(_))),
            has_done: has(|trigger| matches!(trigger, Trigger::Done)),
            stand_in: None,
        };
        if machine.runs_user_code && !expansion.can_be_poisoned() {
            expansion.stand_in =
                machine.states.iter().position(|state| state.variant.fields.is_empty());
        }
        expansion
    }

    /// `Enum::Variant`. With the user's token for the variant, an editor can follow it.
    fn variant_path(&self, variant: &Ident) -> TokenStream {
        let mut name = self.machine.ident.clone();
        name.set_span(Span::call_site());
        code!(#name::#variant)
    }

    fn state_path(&self, state: usize) -> TokenStream {
        self.variant_path(&ours(&self.machine.states[state].variant.ident))
    }

    fn tag_of(&self, state: usize) -> TokenStream {
        let (tag, variant) =
            (ours(&self.machine.tag), ours(&self.machine.states[state].variant.ident));
        code!(#tag::#variant)
    }

    /// An expression for the tag of the active state.
    fn active_tag(&self) -> TokenStream {
        let stand_in = self.stand_in.map(|state| self.tag_of(state));
        stand_in.map_or_else(|| code!(__m.tag()), |tag| code!(__m.tag_or(#tag)))
    }

    /// The states whose rows and hooks are compiled: all, or after some errors none.
    fn running_states(&self) -> std::ops::Range<usize> {
        0..if self.machine.runs_user_code { self.machine.states.len() } else { 0 }
    }
}

/// The same name at the same place, marked as generated so that lints leave it alone.
fn ours(ident: &Ident) -> Ident {
    let mut ident = ident.clone();
    ident.set_span(Span::call_site().located_at(ident.span()));
    ident
}

/// A local or a private function.
fn private(name: &str) -> Ident {
    Ident::new(&format!("__{name}"), Span::mixed_site())
}

/// An integer with no suffix, which reads better in an expansion.
fn number(value: usize) -> proc_macro2::Literal {
    proc_macro2::Literal::usize_unsuffixed(value)
}
