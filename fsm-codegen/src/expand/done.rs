//! The `done` rows, which fire when a state's regions have finished.

use super::conditions::only_if;
use super::context::{Expansion, number};
use super::failure::undo_mark;
use super::functions::Function;
use super::site::Site;
use crate::model::Call;
use crate::model::clocks::Progress;
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// `__fsm_regions_are_terminal` and `__fsm_done`.
    pub(super) fn done(&self) -> Option<TokenStream> {
        if !self.has_done {
            return None;
        }
        let (mut tests, mut arms) = (TokenStream::new(), Vec::new());
        for state in self.running_states() {
            let Some(&first) = self.machine.rows_for(Call::Done, state).first() else { continue };
            let (pattern, regions) =
                (self.state_pattern(state), self.borrow_regions(state, &code!()));
            tests.extend(code!(#pattern => #(#regions.is_terminal())&&*,));
            let has_guards = !self.machine.states[state].node.clock.done_marks.is_empty();
            let rows =
                if has_guards { self.guarded_done(state) } else { self.lone_done(state, first) };
            let tag = self.tag_of(state);
            arms.push((state, code!(#rows __fsm::idle(#tag))));
        }
        let function = Function::on_store("done", code!(__fsm::Step<Self>))
            .with("just_finished", code!(__fsm::bool));
        let done = self.by_state(&self.with_undo(function), &arms, &code!(__fsm::impossible()));
        Some(code! {
            #[inline]
            fn __fsm_regions_are_terminal(&self) -> __fsm::bool {
                match self { #tests _ => false }
            }
            #done
        })
    }

    /// Without marks, only the first `done` can fire. One that may stay fires only as the regions finish.
    fn lone_done(&self, state: usize, row: usize) -> TokenStream {
        let row = &self.machine.rows[row];
        let (scope, fire) =
            (self.bind_for_guards(state, &[row]), self.fire(Site::new(Call::Done, &[state], row)));
        let is_due = if row.always_moves() { code!(true) } else { code!(__just_finished) };
        code!(if #is_due { #scope #fire })
    }

    /// The rows above one that has fired and stayed are tried again, and those below it are not.
    fn guarded_done(&self, state: usize) -> TokenStream {
        let (marks, tag) = (&self.machine.states[state].node.clock.done_marks, self.tag_of(state));
        let rows = marks.iter().map(|&(row, mark)| {
            let (row, sources) = (&self.machine.rows[row], [state]);
            let site = Site {
                progress: Some(Progress::Once { mark }),
                ..Site::new(Call::Done, &sources, row)
            };
            let (scope, body) = (
                self.bind_for_guards(state, &[row]),
                only_if(row.head.guard.as_ref(), &self.fire(site)),
            );
            let (body, stop) =
                (self.undoable(&undo_mark(mark), &body), self.give(&code!(__fsm::idle(#tag))));
            let (mark, declined) = (number(mark), site.set_mark(&code!(Tried)));
            code! {
                if __m.marks[#mark] == __fsm::Mark::Fired {
                    #stop
                }
                { #scope #body }
                #declined
            }
        });
        code!(#(#rows)*)
    }
}
