//! Records a group as it is left, and brings it back.

use super::context::{Expansion, number, private};
use super::fields::{field_local, shaped};
use super::functions::function_name;
use super::hook_calls::Reach;
use super::probe::fresh_region;
use super::site::index_pattern;
use crate::model::Phase;
use crate::model::{Chart, Depth, Owner, history_keyword};
use fsm_graph::Restored;
use proc_macro2::{Ident, TokenStream};
use syn::spanned::Spanned;

fn copier(group: usize, depth: Depth) -> Ident {
    function_name(&format!("{}_of_group{group}", history_keyword(depth)))
}

fn enter_members(group: usize) -> String {
    format!("enter_members_of_group{group}")
}

pub fn depth_path(depth: Depth) -> TokenStream {
    match depth {
        Depth::Shallow => code!(__fsm::Depth::Shallow),
        Depth::Deep => code!(__fsm::Depth::Deep),
    }
}

impl Expansion<'_> {
    pub(super) fn history(&self) -> TokenStream {
        if !self.machine.runs_user_code {
            return TokenStream::new();
        }
        let (mut copiers, mut entries) = (TokenStream::new(), TokenStream::new());
        for &(group, _) in &self.machine.history {
            for &depth in &[Depth::Shallow, Depth::Deep] {
                if self.machine.rows.iter().any(|row| row.history_target() == Some((group, depth)))
                {
                    copiers.extend(self.define_copier(group, depth));
                }
            }
            entries.extend(self.hooks_by_state(
                &enter_members(group),
                Phase::Enter,
                Reach::Inside(Owner::Group(group)),
            ));
        }
        code!(#copiers #entries)
    }

    /// Each state that may be active or recorded, and what history brings back of it.
    fn copies(&self, group: usize, depth: Depth) -> Vec<(usize, Restored)> {
        let mut restorations: Vec<_> = self.machine.restorations(group, depth).collect();
        // What is recorded is copied again to restore it, and a member group may begin in a terminal state.
        let mut ends: Vec<(usize, Restored)> = Vec::new();
        for &(_, restored) in &restorations {
            if self.machine.is_terminal(restored.state) {
                ends.retain(|end| end.0 != restored.state);
                ends.push((restored.state, restored));
            }
        }
        restorations.append(&mut ends);
        restorations
    }

    /// An expression for the tag that a history target will enter, for the exit hooks to see.
    pub(super) fn restored_tag(
        &self,
        group: usize,
        depth: Depth,
        left: &[Owner],
        default: usize,
    ) -> TokenStream {
        let slot = self.slot_number(group);
        let mut recorded =
            code!(__fsm::remembered_state(&__m.history[#slot]).map(__fsm::StateMachine::__tag));
        if left.contains(&Owner::Group(group)) {
            let members = index_pattern(&self.machine.groups[group].node.states);
            recorded = code!(match __fsm::Indexed::__index(__leaving) { #members => __fsm::Some(__leaving), _ => #recorded });
        }
        let arms = self.copies(group, depth).into_iter().map(|(left_in, restored)| {
            let (left_in, back_in) = (self.tag_of(left_in), self.tag_of(restored.state));
            code!(__fsm::Some(#left_in) => #back_in,)
        });
        let default = self.tag_of(default);
        code!(match #recorded { #(#arms)* _ => #default })
    }

    /// Gives the state that history comes back in. Only the fields that it keeps must be `Clone`.
    fn define_copier(&self, group: usize, depth: Depth) -> TokenStream {
        let arms = self.copies(group, depth).into_iter().map(|(left_in, restored)| {
            let (back_in, is_kept) = (restored.state, restored.keeps_state());
            let variant = &self.machine.states[back_in].variant;
            let copy = shaped(&self.state_path(back_in), variant, &|index| {
                let (ty, local) = (&variant.fields[index].ty, field_local(index));
                if is_kept {
                    code_at!(ty.span() => <#ty as __fsm::Remembered>::copy(#local))
                } else {
                    fresh_region(&variant.fields[index], ty.span())
                }
            });
            let pattern = self.state_pattern(left_in);
            code!(__fsm::Some(#pattern) => __fsm::Some(#copy),)
        });
        let name = copier(group, depth);
        code! {
            #[inline]
            fn #name(__state: __fsm::Option<&Self>) -> __fsm::Option<Self> {
                match __state { #(#arms)* _ => __fsm::None }
            }
        }
    }

    fn slot(&self, owner: Owner) -> Option<(usize, usize, Depth)> {
        let slot = self.machine.history.iter().position(|slot| Owner::Group(slot.0) == owner)?;
        let (group, depth) = self.machine.history[slot];
        Some((slot, group, depth))
    }

    /// Copies the active state for each of these owners that has history.
    pub(super) fn make_memories(&self, left: &[Owner]) -> TokenStream {
        let mut memories = TokenStream::new();
        for &owner in left {
            let Some((slot, group, depth)) = self.slot(owner) else { continue };
            let (memory, copier) = (private(&format!("memory{slot}")), copier(group, depth));
            let (group, depth) = (number(group), depth_path(depth));
            memories.extend(
                code!(let #memory = __m.memory(#group, #depth, Self::#copier(__m.state.as_ref()));),
            );
        }
        memories
    }

    /// Stores those copies. A group that does not hold every source has one only if it was active.
    pub(super) fn keep_memories(&self, sources: &[usize], left: &[Owner]) -> TokenStream {
        let keep = |&owner: &Owner| {
            let (slot, group, depth) = self.slot(owner)?;
            let (memory, slot) = (private(&format!("memory{slot}")), number(slot));
            let store = if self.sees_named_timers(owner) {
                let (group, depth) = (number(group), depth_path(depth));
                code!(__m.history[#slot] = __m.refresh_memory(#group, #depth, #memory);)
            } else {
                code!(__m.history[#slot] = #memory;)
            };
            let was_active = sources.iter().all(|&state| self.machine.contains(owner, state));
            Some(if was_active { store } else { code!(if #memory.is_some() { #store }) })
        };
        let stores = left.iter().map(keep);
        code!(#(#stores)*)
    }

    /// Whether any state of a group has a named timer in scope.
    fn sees_named_timers(&self, group: Owner) -> bool {
        let mut states = self.machine.node(group).states.iter();
        states.any(|&state| !self.machine.timers_in_scope(Owner::State(state)).is_empty())
    }

    fn slot_number(&self, group: usize) -> proc_macro2::Literal {
        number(self.slot(Owner::Group(group)).map_or(0, |slot| slot.0))
    }

    /// `left` are the groups that this transition leaves, whose new records are not yet stored.
    pub(super) fn restored_state(
        &self,
        group: usize,
        depth: Depth,
        left: &[Owner],
        default: &TokenStream,
    ) -> TokenStream {
        let (slot, copier) = (self.slot_number(group), copier(group, depth));
        let mut remembered = code!(__fsm::remembered_state(&__m.history[#slot]));
        if left.contains(&Owner::Group(group)) {
            let memory = private(&format!("memory{slot}"));
            remembered = code!(__fsm::remembered_state(&#memory).or(#remembered));
        }
        code! {
            match Self::#copier(#remembered) {
                __fsm::Some(__restored) => __restored,
                __fsm::None => #default,
            }
        }
    }

    /// Brings back the clocks that a group was left with, apart from those of owners that stay active.
    pub(super) fn recall_clocks(&self, group: usize, depth: Depth, domain: Owner) -> TokenStream {
        let block = &self.machine.groups[group].node.clock;
        let start = if domain == Owner::Group(group) { block.end } else { block.start };
        let (slot, index, depth) = (self.slot_number(group), number(group), depth_path(depth));
        let (word, mark) = (number(start.word), number(start.mark));
        code!(__m.recall_clocks(#slot, #index, #depth, __fsm::Offset { word: #word, mark: #mark });)
    }

    /// Enters whatever has been restored inside a group.
    pub(super) fn enter_restored(&self, group: usize) -> TokenStream {
        self.call_hooks_function(&enter_members(group))
    }
}
