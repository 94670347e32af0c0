//! The second half of a transition: the new state's clocks, its enter hooks and the step.

use super::context::{Expansion, number};
use super::site::Site;
use crate::model::Phase;
use crate::model::{Chart, Owner};
use fsm_graph::Plan;
use proc_macro2::{Literal, TokenStream};

impl Expansion<'_> {
    /// Everything after the new state is stored: its clocks, its enter hooks and the step.
    pub(super) fn arrive(&self, site: Site, target: fsm_graph::Target) -> TokenStream {
        let machine = self.machine;
        let Plan { domain, entries, .. } = Plan::new(machine, site.row.owner, site.state(), target);
        // The target's clocks need no clearing of their own: those of inactive owners are zero.
        // A `push` or a `pop` has already exchanged them all.
        let clear = self.clear_clocks(site, domain).filter(|_| !site.row.depends_on_stack());
        let first_word = number(machine.node(domain).clock.end.word);
        let carry = site.carries().then(|| code!(__m.carry(#first_word, __carry);));
        let (clocks, enters, tag) = match target {
            fsm_graph::Target::Enter(named)
            | fsm_graph::Target::Push(named)
            | fsm_graph::Target::PopAll(named) => {
                let state = machine.first_state(named).unwrap_or_default();
                let carried = if site.carries() { self.clocks_of(&entries) } else { Vec::new() };
                (
                    code!(#(__m.words[#carried] = __carry;)*),
                    self.enter(&entries, &[state]),
                    self.tag_of(state),
                )
            }
            fsm_graph::Target::History { group, depth } => {
                let recall = self.recall_clocks(group, depth, domain);
                let outer = self.enter(&entries, &machine.groups[group].node.states);
                let inner = self.enter_restored(group);
                (code!(#recall #carry), code!(#outer #inner), code!(__m.tag()))
            }
            fsm_graph::Target::Pop => {
                (code!(#carry), self.call_hooks_function("wake_all"), code!(__m.tag()))
            }
        };
        let (release, finish) = (self.release_deferred(), self.moved(site, &tag));
        let source = self.source_tag(site);
        let from = self.other_end(|| code!(__fsm::Some(#source)));
        code!(#clear #clocks #release #from #enters #finish)
    }

    /// Marks the row's timer as fired, if its clock outlasts the transition.
    pub(super) fn spend_timer(&self, site: Site, target: fsm_graph::Target) -> TokenStream {
        let unnamed = site
            .set_mark(&code!(Fired))
            .filter(|_| !target.restarts_clock(self.machine, site.row.owner));
        let named = site.finish_named(&code!(Fired));
        code!(#unnamed #named)
    }

    /// Runs the enter hooks of these owners, when the active state is one of `states`.
    fn enter(&self, entries: &[Owner], states: &[usize]) -> TokenStream {
        let needs_fields =
            |&state: &usize| !entries.is_empty() && self.needs_fields(entries, Phase::Enter, state);
        let hooks = |&state: &usize| self.run_hooks(entries, Phase::Enter, state);
        if !states.iter().any(needs_fields) {
            return states.first().map(hooks).unwrap_or_default();
        }
        let (patterns, hooks) =
            (states.iter().map(|&it| self.state_pattern(it)), states.iter().map(hooks));
        if states.len() == 1 {
            return code!(#(if let __fsm::Some(#patterns) = &mut __m.state { #hooks })*);
        }
        code!(match &mut __m.state { #(__fsm::Some(#patterns) => { #hooks })* _ => {} })
    }

    /// The word of each clock that these owners keep.
    pub(super) fn clocks_of(&self, owners: &[Owner]) -> Vec<Literal> {
        owners
            .iter()
            .filter_map(|&owner| self.machine.node(owner).clock.clock().map(number))
            .collect()
    }

    fn clear_clocks(&self, site: Site, domain: Owner) -> Option<TokenStream> {
        let kept = self.machine.node(domain).clock.end;
        let (word, mark) = (number(kept.word), number(kept.mark));
        site.sources
            .iter()
            .any(|&state| self.machine.states[state].node.clock.end != kept)
            .then(|| code!(__m.clear_clocks(#word, #mark);))
    }

    fn release_deferred(&self) -> Option<TokenStream> {
        self.has_defer.then(|| code!(__fsm::release(&mut __m.queue);))
    }
}
