//! Matches one event: on the state first, and then on the event.

use super::conditions::if_keyword;
use super::context::{Expansion, number};
use super::functions::{Arm, Function, Phase};
use super::transition::{Ending, Site};
use crate::model::{Call, Chart, Owner, Row, State, Trigger};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    pub(super) fn event_function(&self, name: &str, event: &TokenStream) -> Function {
        let output = code!(__fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, #event>>);
        Function {
            takes_event: true,
            ..Function::on_store(name, output).with("event", event.clone())
        }
    }

    /// `__fsm_match_event`.
    pub(super) fn match_event(&self, event: &TokenStream) -> TokenStream {
        let mut function = self.event_function("match_event", event);
        if self.has_defer {
            function = function.with("origin", code!(__fsm::Origin));
        }
        let states = self.running_states().filter_map(|state| {
            let (own, regions) = (self.split_rows(state).0, self.offer_to_regions(state));
            let takes_events =
                regions.is_some() || !self.machine.rows_for(Call::Send, state).is_empty();
            let mut arm = regions.unwrap_or_default();
            arm.extend(self.match_rows(state, &own));
            takes_events.then_some((state, arm))
        });
        let tag = self.active_tag();
        // Every transition ends in one place, since the compiler's time goes by the expression.
        // `if true` keeps that place from counting as unreachable where no row leads to it.
        self.in_parts(&function, &states.collect::<Vec<_>>(), &|arms| {
            let (own, shared) = (self.state_arms(arms), self.match_shared_rows(arms));
            code! {
                let __source = #tag;
                let __row = '__moved: {
                    match &mut __m.state { #own _ => {} }
                    #shared
                    if true {
                        return __fsm::rejected(__source, __event);
                    }
                    0
                };
                __fsm::Ok(__fsm::moved(__source, #tag, __row))
            }
        })
    }

    /// A state's rows: those that need an arm of its own, then the shared ones if their code is the
    /// same for its siblings.
    fn split_rows(&self, state: usize) -> (Vec<usize>, Vec<usize>) {
        let machine = self.machine;
        let rows = machine.rows_for(Call::Send, state);
        let (own, shared) = rows.split_at(
            rows.iter().position(|&row| machine.rows[row].is_shared()).unwrap_or(rows.len()),
        );
        let State { variant, node } = &machine.states[state];
        let uses_fields = |&row: &usize| {
            variant.fields.iter().any(|field| machine.rows[row].mentions(&field.name))
        };
        let owners = machine.outwards(Owner::State(state)).collect::<Vec<_>>();
        let is_like_siblings = node.exit.is_empty()
            && !shared.iter().any(uses_fields)
            && !self.needs_fields(&owners, Phase::Exit, state);
        if is_like_siblings { (own.to_vec(), shared.to_vec()) } else { (rows, Vec::new()) }
    }

    /// The shared rows that these states left out of their arms, once for each set of siblings.
    fn match_shared_rows(&self, arms: &[Arm]) -> Option<TokenStream> {
        let mut sets: Vec<Vec<usize>> = Vec::new();
        for &(state, _) in arms {
            let rows = self.split_rows(state).1;
            match sets.iter().position(|set| self.share_code(set[0], state, &rows)) {
                _ if rows.is_empty() => {}
                Some(set) => sets[set].push(state),
                None => sets.push(vec![state]),
            }
        }
        let arms = sets.iter().map(|states| {
            let matches = self.match_rows(states[0], &self.split_rows(states[0]).1);
            let states = states.iter().map(|&state| number(state)).collect::<Vec<_>>();
            code!(#(#states)|* => { #matches })
        });
        let arms = arms.collect::<TokenStream>();
        (!sets.is_empty()).then(|| code!(match __fsm::Indexed::index(__source) { #arms _ => {} }))
    }

    /// Whether these shared rows come to the same code in two states.
    fn share_code(&self, first: usize, second: usize, rows: &[usize]) -> bool {
        let (a, b) = (&self.machine.states[first].node, &self.machine.states[second].node);
        let is_blocked = |state: usize, row: usize| self.shadows.is_blocked(state, row);
        a.parent == b.parent
            && a.clock.end == b.clock.end
            && rows.iter().all(|&row| is_blocked(first, row) == is_blocked(second, row))
    }

    fn match_rows(&self, state: usize, rows: &[usize]) -> TokenStream {
        // Each owner has its own fields in scope. A row that is known never to fire also starts a
        // new `match`, or the compiler would warn about what the table has allowed or overridden.
        let in_one_match = |&earlier: &usize, &later: &usize| {
            self.machine.rows[earlier].owner == self.machine.rows[later].owner
                && !self.shadows.is_blocked(state, earlier)
                && !self.shadows.is_blocked(state, later)
        };
        let matches = rows.chunk_by(in_one_match).map(|rows| {
            let rows = rows.iter().map(|&row| &self.machine.rows[row]).collect::<Vec<_>>();
            let (fields, arms) = (
                self.borrow_fields(state, &rows),
                rows.iter().map(|row| self.event_arm(state, row)).collect::<TokenStream>(),
            );
            let matching = code!(match __event { #arms _ => {} });
            if fields.is_empty() { matching } else { code!({ #fields #matching }) }
        });
        matches.collect()
    }

    fn event_arm(&self, state: usize, row: &Row) -> TokenStream {
        let pattern = row.pattern().map(|pattern| {
            // A deferred event must stay whole, to be queued.
            let is_deferred = matches!(row.head.trigger, Trigger::Defer(_));
            if is_deferred { pattern.without_bindings() } else { pattern.qualified.clone() }
        });
        let guard = row.head.guard.as_ref().map(|guard| {
            let keyword = if_keyword(guard);
            code!(#keyword #guard)
        });
        let body = self.fire(Site { state, row, ending: Ending::Send, after: None });
        code!(#pattern #guard => { #body })
    }
}
