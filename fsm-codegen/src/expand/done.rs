//! The `done` rows, which fire when a state's regions have finished.

use super::context::Expansion;
use super::functions::Function;
use super::site::Site;
use crate::model::Call;
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// `__fsm_regions_are_terminal` and `__fsm_done`.
    pub(super) fn done(&self) -> Option<TokenStream> {
        if !self.has_done {
            return None;
        }
        let (mut tests, mut arms) = (TokenStream::new(), Vec::new());
        for state in self.running_states() {
            let Some(row) = self
                .machine
                .rows_for(Call::Done, state)
                .first()
                .map(|&row| &self.machine.rows[row])
            else {
                continue;
            };
            let (pattern, regions) = (self.state_pattern(state), self.region_locals(state));
            tests.extend(code!(#pattern => #(#regions.is_terminal())&&*,));
            let (fields, fire) =
                (self.borrow_fields(state, &[row]), self.fire(Site::new(&[state], row)));
            arms.push((state, code!(#fields #fire)));
        }
        let done = self.by_state(
            &Function::on_store("done", code!(__fsm::Step<Self>)),
            &arms,
            &code!(__fsm::impossible()),
        );
        Some(code! {
            #[inline]
            fn __fsm_regions_are_terminal(&self) -> __fsm::bool {
                match self { #tests _ => false }
            }
            #done
        })
    }
}
