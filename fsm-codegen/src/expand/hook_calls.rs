//! Runs the hooks of several owners in order, together with the regions of their state.

use super::context::Expansion;
use super::functions::{Function, function_name};
use super::hooks::{HookFunction, other_end_type};
use crate::model::{Chart, Owner, Phase};
use proc_macro2::TokenStream;

/// Which of the active owners a function runs the hooks of.
#[derive(Clone, Copy)]
pub enum Reach {
    Everything,
    Inside(Owner),
    /// Only the enum.
    Machine,
}

impl Expansion<'_> {
    /// Runs these owners' hooks, in this order. The fields of `state` must be bound if
    /// [`Self::needs_fields`] says so, and the other end must have been set.
    pub(super) fn run_hooks(&self, owners: &[Owner], phase: Phase, state: usize) -> TokenStream {
        let run = |&owner: &Owner| {
            let elapsed = self.elapsed(owner, state).unwrap_or_default();
            let own = self.hook(owner, phase, state).map(|hook| self.call_hook(hook, &elapsed));
            let regions = matches!(owner, Owner::State(_)).then(|| self.run_regions(state, phase));
            if phase.goes_inwards() { code!(#own #regions) } else { code!(#regions #own) }
        };
        let has_work = |&&owner: &&Owner| {
            !self.machine.node(owner).hooks(phase).is_empty()
                || (matches!(owner, Owner::State(_)) && self.machine.has_regions(state))
        };
        let calls = owners.iter().filter(has_work).map(run);
        code!(#(#calls)*)
    }

    pub(super) fn needs_fields(&self, owners: &[Owner], phase: Phase, state: usize) -> bool {
        let uses_fields = |&owner: &Owner| {
            self.hook(owner, phase, state).is_some_and(|hook| !hook.fields.is_empty())
        };
        self.machine.has_regions(state) || owners.iter().any(uses_fields)
    }

    /// Sets the `Option` of a tag that the next hooks see as the other end of their transition.
    pub(super) fn other_end(&self, tag: impl FnOnce() -> TokenStream) -> Option<TokenStream> {
        self.hooks_see_other_end.then(|| {
            let (ty, tag) = (other_end_type(), tag());
            code!(let __other: #ty = #tag;)
        })
    }

    /// A function that takes the store, and the other end if any hook wants it.
    pub(super) fn hooks_function(&self, name: &str) -> Function {
        let function = Function::on_store(name, code!(()));
        if self.hooks_see_other_end { function.with("other", other_end_type()) } else { function }
    }

    pub(super) fn call_hooks_function(&self, name: &str) -> TokenStream {
        let call = self.call(&function_name(name), &self.hooks_function(name).arguments());
        code!(#call;)
    }

    /// A function that runs the hooks of whatever is active.
    pub(super) fn hooks_by_state(&self, name: &str, phase: Phase, reach: Reach) -> TokenStream {
        let arm = |state: usize| {
            let mut owners = match reach {
                Reach::Everything => self.machine.outwards(Owner::State(state)).collect(),
                Reach::Inside(domain) if !self.machine.contains(domain, state) => return None,
                Reach::Inside(domain) => fsm_graph::exits(self.machine, state, domain),
                Reach::Machine => vec![Owner::Machine],
            };
            if phase.goes_inwards() {
                owners.reverse();
            }
            Some((state, self.run_hooks(&owners, phase, state))).filter(|arm| !arm.1.is_empty())
        };
        let arms: Vec<_> = self.running_states().filter_map(arm).collect();
        self.by_state(&self.hooks_function(name), &arms, &code!({}))
    }

    /// Shows `__step` to the observers, if a row fired.
    pub(super) fn observe(&self) -> Option<TokenStream> {
        let call = self.call_machine_hook(self.observer()?);
        Some(code!(if __fsm::fired(__step) { #call }))
    }

    /// Shows `__event` to the `before` hooks.
    pub(super) fn before(&self) -> Option<TokenStream> {
        Some(self.call_machine_hook(self.before_hook()?))
    }

    /// Shows `__rejected` to the `dropped` hooks, unless its event bubbles.
    pub(super) fn dropped(&self) -> Option<TokenStream> {
        let call = self.call_machine_hook(self.dropped_hook()?);
        Some(code!(if __fsm::Outbox::discards(&__outbox) { #call }))
    }

    fn call_machine_hook(&self, hook: HookFunction) -> TokenStream {
        self.call_hook(hook, &code!(__m.elapsed().unwrap_or_default()))
    }
}
