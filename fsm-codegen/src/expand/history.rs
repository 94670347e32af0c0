//! Records a group as it is left, and brings it back.

use super::functions::{field_local, function_name};
use super::hooks::Phase;
use super::transition::Site;
use super::{Expansion, declarations, number, private};
use crate::model::{Depth, Owner};
use proc_macro2::{Ident, TokenStream};
use syn::spanned::Spanned;

fn copier(group: usize, depth: Depth) -> Ident {
    function_name(&format!("{}_of_group{group}", depth.keyword()))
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
                Some(Owner::Group(group)),
            ));
        }
        code!(#copiers #entries)
    }

    /// Gives the state that history comes back in. Only the fields that it keeps must be `Clone`.
    fn define_copier(&self, group: usize, depth: Depth) -> TokenStream {
        let mut restorations = self.machine.restorations(group, depth);
        // What is recorded is copied again to restore it, and a member group may begin in a terminal state.
        for (_, back_in) in restorations.clone() {
            if self.machine.states[back_in].variant.terminal
                && !restorations.contains(&(back_in, back_in))
            {
                restorations.push((back_in, back_in));
            }
        }
        let arms = restorations.into_iter().map(|(left_in, back_in)| {
            let is_kept = depth == Depth::Deep
                || self.machine.states[left_in].node.parent == Owner::Group(group);
            let variant = &self.machine.states[back_in].variant;
            let copy = declarations::shaped(&self.state_path(back_in), variant, &|index| {
                let (ty, local) = (&variant.fields[index].ty, field_local(index));
                if is_kept {
                    code_at!(ty.span() => <#ty as __fsm::Remembered>::copy(#local))
                } else {
                    code_at!(ty.span() => __fsm::fresh_region())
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

    pub(super) fn keep_memories(&self, left: &[Owner]) -> TokenStream {
        let mut memories = TokenStream::new();
        for &owner in left {
            let Some((slot, ..)) = self.slot(owner) else { continue };
            let (memory, slot) = (private(&format!("memory{slot}")), number(slot));
            memories.extend(code!(__m.history[#slot] = #memory;));
        }
        memories
    }

    fn slot_number(&self, group: usize) -> proc_macro2::Literal {
        number(self.slot(Owner::Group(group)).map_or(0, |slot| slot.0))
    }

    pub(super) fn restored_state(
        &self,
        group: usize,
        depth: Depth,
        default: &TokenStream,
    ) -> TokenStream {
        let (slot, copier) = (self.slot_number(group), copier(group, depth));
        code! {
            match Self::#copier(__fsm::remembered_state(&__m.history[#slot])) {
                __fsm::Some(__restored) => __restored,
                __fsm::None => #default,
            }
        }
    }

    /// Like `arrive`, for a state that is only known at run time.
    pub(super) fn arrive_by_history(
        &self,
        site: Site,
        domain: Owner,
        group: usize,
        depth: Depth,
    ) -> TokenStream {
        let machine = self.machine;
        let owner = Owner::Group(group);
        let block = &machine.node(owner).clock;
        let start = if domain == owner { block.end } else { block.start };
        let (slot, index, depth) = (self.slot_number(group), number(group), depth_path(depth));
        let (word, mark) = (number(start.word), number(start.mark));
        let first_entered_word = number(machine.node(domain).clock.end.word);
        let carry = site.after.map(|_| code!(__m.carry(#first_entered_word, __carry);));

        // The groups' own hooks may need the fields, so each possible state gets an arm if they do.
        let mut groups = machine.chain_within(owner, domain);
        groups.reverse();
        let members = &machine.node(owner).states;
        let needs_fields =
            |&state: &usize| !groups.is_empty() && self.needs_fields(&groups, Phase::Enter, state);
        let outer = if members.iter().any(needs_fields) {
            let arms = members.iter().map(|&state| {
                let (pattern, enters) =
                    (self.state_pattern(state), self.run_hooks(&groups, Phase::Enter, state));
                code!(__fsm::Some(#pattern) => { #enters })
            });
            code!(match &mut __m.state { #(#arms)* _ => {} })
        } else {
            members
                .first()
                .map(|&any| self.run_hooks(&groups, Phase::Enter, any))
                .unwrap_or_default()
        };
        let inner = self.call(&function_name(&enter_members(group)), &code!(__m,));
        let (clear, release, finish) = (
            self.clear_clocks(site, domain),
            self.release_deferred(),
            self.moved(site, &code!(__m.tag())),
        );
        code! {
            #clear
            __m.recall_clocks(#slot, #index, #depth, __fsm::Offset { word: #word, mark: #mark });
            #carry
            #release
            #outer
            #inner;
            #finish
        }
    }
}
