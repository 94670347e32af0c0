//! The functions that suspend, wake and unwind states.

use super::context::{Expansion, private};
use super::departure::exit_inside;
use super::hook_calls::Reach;
use super::site::index_pattern;
use crate::model::{Owner, Phase};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// Whether suspending or waking can run any code. A machine with no stack may be a region of one that has.
    pub(super) fn can_be_suspended(&self) -> bool {
        let machine = self.machine;
        let has_hooks = |owner| {
            [Phase::Suspend, Phase::Wake]
                .iter()
                .any(|&it| !machine.node(owner).hooks(it).is_empty())
        };
        machine.options.stack.is_some()
            || self.has_later_rows()
            || machine.owners().into_iter().any(has_hooks)
            || self.running_states().any(|state| machine.has_regions(state))
    }

    /// `__fsm_suspend_all` and `__fsm_wake_all`.
    pub(super) fn suspend_and_wake(&self) -> Option<TokenStream> {
        let define = |name, phase| self.hooks_by_state(name, phase, Reach::Inside(Owner::Machine));
        self.can_be_suspended().then(|| {
            [define("suspend_all", Phase::Suspend), define("wake_all", Phase::Wake)]
                .into_iter()
                .collect()
        })
    }

    /// Stores the history of the groups that a `pop_all` leaves first. That comes after the body,
    /// which may change their timers. A group that is also suspended is left again in unwinding,
    /// and that later record stands. Gives the code for before unwinding, and for after the body.
    pub(super) fn keep_memories_above_stack(
        &self,
        sources: &[usize],
        left: &[Owner],
    ) -> (TokenStream, TokenStream) {
        let halves = left.iter().enumerate().map(|(index, &group)| {
            let is_beneath = private(&format!("is_beneath{index}"));
            let members = index_pattern(&self.machine.node(group).states);
            let keep = self.keep_memories(sources, &[group]);
            (
                code!(let #is_beneath = __m.has_suspended(|__it| ::core::matches!(__it, #members));),
                code!(if !#is_beneath { #keep }),
            )
        });
        halves.unzip()
    }

    /// `__fsm_exit_all`, and with a stack `__fsm_unwind`, which exits each suspended state.
    pub(super) fn exit_all(&self) -> TokenStream {
        if self.machine.options.stack.is_none() {
            return self.hooks_by_state("exit_all", Phase::Exit, Reach::Everything);
        }
        let exit = self.call_hooks_function(&exit_inside(Owner::Machine));
        let states: Vec<_> = self.running_states().collect();
        let left = self.remembering(&states, Owner::Machine);
        let (make, keep) = (self.make_memories(&left), self.keep_memories(&states, &left));
        let body = code!(while __m.swap_with_top() { #exit #make #keep __m.discard_unwound(); });
        let unwind = self.define(&self.hooks_function("unwind"), &body);

        let own = self.hooks_by_state("exit_machine", Phase::Exit, Reach::Machine);
        let rest = ["unwind", "exit_machine"].map(|name| self.call_hooks_function(name));
        let all = self.define(&self.hooks_function("exit_all"), &code!(#exit #(#rest)*));
        code!(#unwind #own #all)
    }
}
