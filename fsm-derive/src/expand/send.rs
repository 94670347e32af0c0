//! Matches one event: on the state first, and then on the event.

use super::Expansion;
use super::functions::Function;
use super::transition::{Call, Site};
use crate::model::{Row, Trigger};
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
        let arms: Vec<(usize, TokenStream)> =
            self.running_states().filter_map(|state| self.send_arm(state)).collect();
        self.by_state(
            &function,
            &arms,
            &code!(__fsm::rejected(__fsm::StateMachine::__tag(__state), __event)),
        )
    }

    fn send_arm(&self, state: usize) -> Option<(usize, TokenStream)> {
        let (rows, regions) = (self.machine.send_rows(state), self.offer_to_regions(state));
        if rows.is_empty() && regions.is_none() {
            return None;
        }
        // Each owner has its own fields in scope. A row that is known never to fire also starts a
        // new `match`, or the compiler would warn about what the table has allowed or overridden.
        let in_one_match = |&earlier: &usize, &later: &usize| {
            self.machine.rows[earlier].owner == self.machine.rows[later].owner
                && ![earlier, later].iter().any(|&row| self.shadows.is_blocked(state, row))
        };
        let matches = rows.chunk_by(in_one_match).map(|rows| {
            let rows: Vec<&Row> = rows.iter().map(|&row| &self.machine.rows[row]).collect();
            let (fields, arms) = (
                self.borrow_fields(state, &rows),
                rows.iter().map(|row| self.event_arm(state, row)),
            );
            code!({ #fields match __event { #(#arms)* _ => {} } })
        });
        let tag = self.tag_of(state);
        Some((state, code!(#regions #(#matches)* __fsm::rejected(#tag, __event))))
    }

    fn event_arm(&self, state: usize, row: &Row) -> TokenStream {
        let pattern = match &row.head.trigger {
            // The event must stay whole, to be queued.
            Trigger::Defer(pattern) => Some(pattern.without_bindings()),
            _ => row.pattern().map(|pattern| pattern.qualified.clone()),
        };
        let guard = row.head.guard.as_ref().map(|guard| {
            let keyword = super::tick::if_keyword(guard);
            code!(#keyword #guard)
        });
        let body = self.fire(Site { state, row, call: Call::Send, after: None });
        code!(#pattern #guard => { #body })
    }
}
