//! The impls of `StateMachine` and `Start`.

use super::context::{Expansion, number, ours};
use super::fields::shaped;
use super::probe::fresh_region;
use super::site::index_pattern;
use crate::tokens::copy_generics;
use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;

impl Expansion<'_> {
    pub(super) fn state_machine(&self) -> TokenStream {
        let machine = self.machine;
        let (this, (impl_generics, _, where_clause)) =
            (&self.enum_type, machine.generics.split_for_impl());
        let tag = ours(&machine.tag);
        let group_enum = &machine.group_enum;
        let group = if machine.groups.is_empty() {
            code!(::core::convert::Infallible)
        } else {
            code!(#group_enum)
        };

        let cells = |ty: TokenStream, count: usize| {
            let length = number(count);
            if count == 0 { code!(()) } else { code!([#ty; #length]) }
        };
        let size = machine.clock_size();
        let (words, marks) =
            (cells(code!(__fsm::u64), size.word), cells(code!(__fsm::Mark), size.mark));
        let history = cells(code!(__fsm::Option<__fsm::Memory<Self>>), machine.history.len());
        let queue = match (&machine.options.queue, &machine.signature.event) {
            (Some(queue), Some(event)) if self.has_queue() => {
                let (event, capacity) = (&event.ty, &queue.count);
                code!(__fsm::Queue<#event, { #capacity }>)
            }
            _ => code!(()),
        };

        let stack = machine.options.stack.as_ref().map_or(code!(()), |stack| {
            let count = &stack.count;
            code!([__fsm::Option<__fsm::Memory<Self>>; __fsm::stack_size(#count)])
        });
        let event_names = self.event_names();

        let states = 0..machine.states.len();
        let tags = states.clone().map(|state| {
            let (path, tag) = (self.state_path(state), self.tag_of(state));
            code!(#path { .. } => #tag,)
        });
        let no_states = machine.states.is_empty().then(|| code!(_ => __fsm::impossible(),));
        let terminals = states
            .filter(|&state| machine.states[state].variant.terminal)
            .map(|state| self.tag_of(state));
        let transient: Vec<_> =
            self.running_states().filter(|&it| machine.certain_always(it).is_some()).collect();
        let transient = (!transient.is_empty()).then(|| {
            let states = index_pattern(&transient);
            code! {
                #[inline]
                fn __is_transient(__tag: #tag) -> __fsm::bool {
                    ::core::matches!(__fsm::Indexed::__index(__tag), #states)
                }
            }
        });
        let (count, table) = (number(machine.states.len()), self.table());
        let (regions, start) = (self.region_items(), self.start());
        let polling = self.polling_states();
        code! {
                   #[automatically_derived]
                   impl #impl_generics __fsm::StateMachine for #this #where_clause {
                       type Tag = #tag;
                       type Group = #group;
                       type __Words = #words;
                       type __Marks = #marks;
                       type __History = #history;
                       type __Queue = #queue;
                type __Stack = #stack;
                       const __STATE_COUNT: __fsm::usize = #count;
                       #table
                #event_names

                       #[inline]
                       fn __tag(&self) -> #tag {
                           match self { #(#tags)* #no_states }
                       }
                       #[inline]
                       fn __is_terminal(__tag: #tag) -> __fsm::bool {
                           match __tag { #(#terminals => true,)* _ => false }
                       }
                       #polling
                       #regions
        #transient
                   }
                   #start
               }
    }

    /// `Start`, if the initial state needs no values. If it is unknown, `start` should not be blamed.
    fn start(&self) -> Option<TokenStream> {
        let machine = self.machine;
        let mut generics = copy_generics(&machine.generics);
        let mut initial = code!(__fsm::impossible());
        if let Some(state) = machine.initial.filter(|_| machine.runs_user_code) {
            let variant = &machine.states[state].variant;
            for field in &variant.fields {
                let child = field.region.as_ref()?;
                // The binder makes a bound that does not hold an error at `start`, and not here.
                let bound = syn::parse2::<syn::WherePredicate>(
                    code_at!(child.span() => for<'__any> #child: __fsm::Start),
                );
                generics.make_where_clause().predicates.push(bound.ok()?);
            }
            let fresh = |field: usize| fresh_region(&variant.fields[field], Span::mixed_site());
            initial = shaped(&self.state_path(state), variant, &fresh);
        }
        let (this, (impl_generics, _, where_clause)) = (&self.enum_type, generics.split_for_impl());
        Some(code! {
            #[automatically_derived]
            impl #impl_generics __fsm::Start for #this #where_clause {
                #[inline]
                fn __initial() -> Self {
                    #initial
                }
            }
        })
    }
}
