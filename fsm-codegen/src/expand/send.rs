//! Matches one event: on the state first, and then on the event.

use super::conditions::arm_guard;
use super::context::Expansion;
use super::functions::{Function, Inlining};
use super::site::Site;
use crate::model::{Call, Owner, Row, Trigger};
use proc_macro2::TokenStream;

impl Expansion<'_> {
    pub(super) fn event_function(&self, name: &str, event: &TokenStream) -> Function {
        let output = code!(__fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, #event>>);
        Function {
            takes_event: true,
            inlining: Inlining::Send,
            ..Function::on_store(name, output).with("event", event.clone())
        }
    }

    /// `__fsm_match_event`, and `__fsm_match_shared_rows` if some rows are written once.
    pub(super) fn match_event(&self, event: &TokenStream) -> TokenStream {
        let function = |name: &str| {
            let function = self.event_function(name, event).running_rows();
            let function = self.with_lookahead(function, event);
            if self.has_defer { function.with("origin", code!(__fsm::Origin)) } else { function }
        };
        let write = |owner, sources: &[usize]| self.match_rows(owner, sources);
        let arms = self.running_states().map(|state| {
            let (regions, rows) =
                (self.offer_to_regions(state), self.rows_in_arm(Call::Send, state, &write));
            (state, code!(#regions #rows))
        });
        let arms: Vec<_> = arms.filter(|(_, arm)| !arm.is_empty()).collect();

        let (mut begin, mut unmatched) = (None, code!(__fsm::rejected(__source, __event)));
        let mut shared_rows = function("match_shared_rows");
        if self.has_reasons_to_reject() {
            begin = Some(code!(let mut __cause = __fsm::Cause::NoRow;));
            unmatched = code!(__fsm::rejected_for(__source, __event, __cause));
            shared_rows = shared_rows.with("cause", code!(__fsm::Cause));
        }
        let mut shared = None;
        if !self.written_once(Call::Send).is_empty() {
            let depths = self.rows_written_once(Call::Send, &write).into_iter().rev();
            let rows = code!(#(#depths)*);
            shared_rows.inlining = Inlining::Hint;
            shared = Some(self.define(&shared_rows, &self.first_match(&rows, &unmatched)));
            unmatched = self.pass_error_on(&self.call(&shared_rows.name, &shared_rows.arguments()));
        }
        let own = self.in_parts(&function("match_event"), &arms, &|arms| {
            let arms = self.state_arms(arms);
            self.first_match(&code!(#begin match &mut __m.state { #arms _ => {} }), &unmatched)
        });
        code!(#own #shared)
    }

    /// Whether an event that some pattern matches can still be rejected, other than by `defer`.
    fn has_reasons_to_reject(&self) -> bool {
        let mut rows = self.machine.rows.iter().filter(|row| row.call() == Call::Send);
        rows.any(Row::is_guarded) || self.running_states().any(|it| self.machine.has_regions(it))
    }

    /// The body of a function that tries some rows, and gives `unmatched` if none takes the event.
    fn first_match(&self, rows: &TokenStream, unmatched: &TokenStream) -> TokenStream {
        let (tag, unmatched) = (self.active_tag(), self.give(unmatched));
        // Every transition ends in one place, since each copy of that code costs compile time.
        // `if true` keeps that place from counting as unreachable where no row leads to it.
        code! {
            let __source = #tag;
            let __row = '__moved: {
                #rows
                if true {
                    #unmatched
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, #tag, __row))
        }
    }

    /// An owner's `on` and `defer` rows, in the runs that can share a `match`.
    pub(super) fn event_rows(&self, owner: Owner, sources: &[usize]) -> Vec<Vec<&Row>> {
        // A row that is known never to fire stands alone, or the compiler would warn about what the
        // table has allowed. So does one that the stack may hold back.
        let stands_alone = |row: usize| {
            self.machine.rows[row].depends_on_stack()
                || sources.iter().any(|&state| self.shadows.is_blocked(state, row))
        };
        let (mut runs, mut is_open): (Vec<Vec<&Row>>, _) = (Vec::new(), false);
        for index in self.machine.own_rows(Call::Send, owner) {
            let (row, can_share) = (&self.machine.rows[index], !stands_alone(index));
            match runs.last_mut() {
                Some(run) if is_open && can_share => run.push(row),
                _ => runs.push(vec![row]),
            }
            is_open = can_share;
        }
        runs
    }

    fn match_rows(&self, owner: Owner, sources: &[usize]) -> TokenStream {
        let matches = self.event_rows(owner, sources).into_iter().map(|rows| {
            let (ctx, mut scope) = (&self.ctx, self.bind_for_guards(sources[0], &rows));
            let mut writable = None;
            if self.only_reads(rows[0]) {
                scope.extend(
                    code!(let __writable = &mut *#ctx; let #ctx = &*__writable; let _ = #ctx;),
                );
                writable = Some(code!(let #ctx = &mut *__writable; let _ = &#ctx;));
            }
            let site = |row| Site::new(Call::Send, sources, row);
            let arms = rows.iter().map(|row| self.event_arm(site(row), writable.as_ref()));
            let matching = code!(match __event { #(#arms)* _ => {} });
            let Some(allows) = site(rows[0]).stack_allows() else {
                return if scope.is_empty() { matching } else { code!({ #scope #matching }) };
            };
            let held_back = note_cause(rows[0], &code!(Stack));
            code!(if #allows { #scope #matching } else { match __event { #held_back _ => {} } })
        });
        code!(#(#matches)*)
    }

    fn event_arm(&self, site: Site, writable: Option<&TokenStream>) -> TokenStream {
        let row = site.row;
        let pattern = row.pattern().map(|pattern| {
            // A deferred event must stay whole, to be queued, and so must the first of a run.
            let is_deferred = matches!(row.head.trigger, Trigger::Defer(_));
            if is_deferred || row.is_run() {
                pattern.without_bindings()
            } else {
                pattern.qualified.clone()
            }
        });
        let (guard, body) = (arm_guard(row.head.guard.as_ref()), self.fire(site));
        let may_be_false = row.head.guard.as_ref().is_some_and(|it| !it.is_literally_true());
        let declined = may_be_false.then(|| note_cause(row, &code!(Guard)));
        let run = row.is_run().then(|| self.bind_run(site));
        code!(#pattern #guard => { #run #writable #body } #declined)
    }
}

/// An arm that never runs, and whose guard notes why a row did not take an event that it matches.
fn note_cause(row: &Row, cause: &TokenStream) -> TokenStream {
    let pattern = row.pattern().map(|pattern| pattern.without_bindings());
    code!(#pattern if __cause.meet(__fsm::Cause::#cause) => __fsm::impossible(),)
}
