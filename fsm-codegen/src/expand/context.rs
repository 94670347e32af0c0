//! What every part of the output shares: the model, and the paths and names of generated things.

use crate::check::Shadows;
use crate::model::lookup::Lookup;
use crate::model::{Call, Machine, Owner, Trigger};
use crate::name_map::Interner;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// The model, and the tokens that every part of the output uses.
pub struct Expansion<'a> {
    pub machine: &'a Machine,
    pub shadows: &'a Shadows,
    /// The path of `fsm-core`.
    pub library: TokenStream,
    /// The enum with its generic arguments.
    pub enum_type: TokenStream,
    /// The binding that user code knows as `ctx`.
    pub ctx: Ident,
    /// `async` and `.await`, or nothing.
    pub asyncness: TokenStream,
    pub wait: TokenStream,
    /// The first `compile_error!`, if there is one. The compiler prints it once however often it is repeated.
    pub first_error: Option<TokenStream>,
    /// See `name_region_types`.
    pub region_types: TokenStream,
    pub has_defer: bool,
    pub has_done: bool,
    pub has_always: bool,
    /// `feed` can give an `on_run` row more than one event.
    pub has_long_runs: bool,
    /// `send` as a table, if it can be one.
    pub lookup: Option<Lookup<'a>>,
    /// Some hook takes the tag at the other end of its transition.
    pub hooks_see_other_end: bool,
    /// For each call, the owners whose rows are not copied into each state's arm.
    written_once: [BTreeSet<Owner>; Call::ALL.len()],
    /// Numbers the lists of field names and types that hooks take, for the names of their functions.
    pub hook_signatures: RefCell<Interner>,
    /// If no row can poison the machine, this is a state with no fields whose code also handles `None`.
    /// Only `edit` can still poison it, so calls in a release build need no test for that, and the program holds no panic for it.
    pub stand_in: Option<usize>,
}

impl<'a> Expansion<'a> {
    pub fn new(
        machine: &'a Machine,
        shadows: &'a Shadows,
        first_error: Option<TokenStream>,
    ) -> Self {
        let (name, (_, type_generics, _)) =
            (ours(&machine.ident), machine.generics.split_for_impl());
        let asynchronous = machine.options.asynchronous;
        let has = |wanted: fn(&Trigger) -> bool| {
            machine.runs_user_code && machine.rows.iter().any(|row| wanted(&row.head.trigger))
        };
        let written_once = |call| {
            if machine.runs_user_code && call != Call::Done {
                machine.written_once(call)
            } else {
                BTreeSet::new()
            }
        };
        let mut expansion = Self {
            machine,
            shadows,
            library: machine.options.library.clone().unwrap_or_else(|| quote!(::fsm_core)),
            enum_type: quote!(#name #type_generics),
            ctx: Ident::new("ctx", machine.anchors.binding("ctx", Span::call_site())),
            asyncness: if asynchronous { code!(async) } else { code!() },
            wait: if asynchronous { code!(.await) } else { code!() },
            first_error,
            region_types: TokenStream::new(),
            has_defer: has(|trigger| matches!(trigger, Trigger::Defer(_))),
            has_done: has(|trigger| matches!(trigger, Trigger::Done)),
            has_always: has(|trigger| matches!(trigger, Trigger::Always(_))),
            has_long_runs: machine.runs_user_code && machine.has_long_runs(),
            lookup: Lookup::of(machine),
            written_once: Call::ALL.map(written_once),
            hooks_see_other_end: machine.phase_hooks().iter().any(|hook| hook.parameter.is_some()),
            hook_signatures: RefCell::default(),
            stand_in: None,
        };
        expansion.region_types = expansion.name_region_types();
        if machine.runs_user_code && !machine.can_be_poisoned() {
            expansion.stand_in =
                machine.states.iter().position(|state| state.variant.fields.is_empty());
        }
        expansion
    }

    pub fn has_queue(&self) -> bool {
        self.machine.runs_user_code && self.machine.options.queue.is_some()
    }

    pub fn written_once(&self, call: Call) -> &BTreeSet<Owner> {
        &self.written_once[call as usize]
    }

    /// `Enum::Variant`. With the user's token for the variant, an editor can follow it.
    pub fn variant_path(&self, variant: &Ident) -> TokenStream {
        let mut name = self.machine.ident.clone();
        name.set_span(Span::call_site());
        code!(#name::#variant)
    }

    pub fn state_path(&self, state: usize) -> TokenStream {
        self.variant_path(&ours(&self.machine.states[state].variant.ident))
    }

    pub fn tag_of(&self, state: usize) -> TokenStream {
        let (tag, variant) =
            (ours(&self.machine.tag), ours(&self.machine.states[state].variant.ident));
        code!(#tag::#variant)
    }

    /// An expression for the tag of the active state.
    pub fn active_tag(&self) -> TokenStream {
        let stand_in = self.stand_in.map(|state| self.tag_of(state));
        stand_in.map_or_else(|| code!(__m.tag()), |tag| code!(__m.tag_or(#tag)))
    }

    /// The states whose rows and hooks are compiled: all, or after some errors none.
    pub fn running_states(&self) -> std::ops::Range<usize> {
        0..if self.machine.runs_user_code { self.machine.states.len() } else { 0 }
    }
}

/// The same name at the same place, marked as generated so that lints leave it alone.
pub fn ours(ident: &Ident) -> Ident {
    let mut ident = ident.clone();
    ident.set_span(Span::call_site().located_at(ident.span()));
    ident
}

/// The same value, as an expression that the compiler takes for the user's code from `first` to `last`.
pub fn spanning(first: Span, last: Span, value: &TokenStream) -> TokenStream {
    let (function, arguments) =
        (quote_spanned!(first=> __fsm::identity), quote_spanned!(last=> (#value)));
    quote!(#function #arguments)
}

/// A local or a private function.
pub fn private(name: &str) -> Ident {
    Ident::new(&format!("__{name}"), Span::mixed_site())
}

/// An integer with no suffix, which reads better in an expansion.
pub fn number(value: usize) -> proc_macro2::Literal {
    proc_macro2::Literal::usize_unsuffixed(value)
}
