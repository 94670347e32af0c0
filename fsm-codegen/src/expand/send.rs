//! Matches one event: on the state first, and then on the event.

use super::conditions::if_keyword;
use super::context::Expansion;
use super::functions::{Function, function_name};
use super::site::Site;
use crate::model::{Call, Owner, Trigger};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    pub(super) fn event_function(&self, name: &str, event: &TokenStream) -> Function {
        let output = code!(__fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, #event>>);
        Function {
            takes_event: true,
            ..Function::on_store(name, output).with("event", event.clone())
        }
    }

    /// `__fsm_match_event`, and `__fsm_match_shared_rows` if some rows are written once.
    pub(super) fn match_event(&self, event: &TokenStream) -> TokenStream {
        let function = |name: &str| {
            let function = self.event_function(name, event);
            if self.has_defer { function.with("origin", code!(__fsm::Origin)) } else { function }
        };
        let write = |owner, sources: &[usize]| self.match_rows(owner, sources);
        let arms = self.running_states().map(|state| {
            let (regions, rows) =
                (self.offer_to_regions(state), self.rows_in_arm(Call::Send, state, write));
            (state, code!(#regions #rows))
        });
        let arms: Vec<_> = arms.filter(|(_, arm)| !arm.is_empty()).collect();

        let (mut unmatched, mut shared) = (code!(__fsm::rejected(__source, __event)), None);
        if !self.written_once(Call::Send).is_empty() {
            let rows = self.rows_written_once(Call::Send, write).rev().collect();
            shared = Some(
                self.define(&function("match_shared_rows"), &self.first_match(&rows, &unmatched)),
            );
            let origin = self.has_defer.then(|| code!(__origin,));
            unmatched =
                self.call(&function_name("match_shared_rows"), &code!(__m, __event, #origin));
        }
        let own = self.in_parts(&function("match_event"), &arms, &|arms| {
            let arms = self.state_arms(arms);
            self.first_match(&code!(match &mut __m.state { #arms _ => {} }), &unmatched)
        });
        code!(#own #shared)
    }

    /// The body of a function that tries some rows, and gives `unmatched` if none takes the event.
    fn first_match(&self, rows: &TokenStream, unmatched: &TokenStream) -> TokenStream {
        let tag = self.active_tag();
        // Every transition ends in one place, since each copy of that code costs compile time.
        // `if true` keeps that place from counting as unreachable where no row leads to it.
        code! {
            let __source = #tag;
            let __row = '__moved: {
                #rows
                if true {
                    return #unmatched;
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, #tag, __row))
        }
    }

    fn match_rows(&self, owner: Owner, sources: &[usize]) -> TokenStream {
        // A row that is known never to fire gets a `match` of its own, or the compiler would warn
        // about what the table has allowed.
        let is_blocked = |row| sources.iter().any(|&state| self.shadows.is_blocked(state, row));
        let rows: Vec<_> =
            self.machine.own_rows(Call::Send, owner).map(|row| (row, is_blocked(row))).collect();
        let matches = rows.chunk_by(|earlier, later| !earlier.1 && !later.1).map(|rows| {
            let rows: Vec<_> = rows.iter().map(|&(row, _)| &self.machine.rows[row]).collect();
            let fields = self.bind_for_guards(sources[0], &rows);
            let arms = rows.iter().map(|row| self.event_arm(Site::new(Call::Send, sources, row)));
            let matching = code!(match __event { #(#arms)* _ => {} });
            if fields.is_empty() { matching } else { code!({ #fields #matching }) }
        });
        matches.collect()
    }

    fn event_arm(&self, site: Site) -> TokenStream {
        let row = site.row;
        let pattern = row.pattern().map(|pattern| {
            // A deferred event must stay whole, to be queued.
            let is_deferred = matches!(row.head.trigger, Trigger::Defer(_));
            if is_deferred { pattern.without_bindings() } else { pattern.qualified.clone() }
        });
        let guard = row.head.guard.as_ref().map(|guard| {
            let keyword = if_keyword(guard);
            code!(#keyword #guard)
        });
        let body = self.fire(site);
        code!(#pattern #guard => { #body })
    }
}
