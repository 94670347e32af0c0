//! A row together with the states that its code is written for.

use super::context::{Expansion, number};
use crate::model::clocks::Progress;
use crate::model::{Call, Row, Trigger};
use proc_macro2::{Literal, TokenStream};

/// One row, as some states run it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// With one state, the code stands where that state's fields are bound. With several, the row
    /// names no field, their clocks are laid out alike, and `__source` holds the active one's tag.
    pub sources: &'a [usize],
    pub row: &'a Row,
    /// The call whose function this code is in.
    pub call: Call,
    /// Where a timer or a guarded `done` keeps its progress.
    pub progress: Option<Progress>,
}

impl<'a> Site<'a> {
    pub fn new(call: Call, sources: &'a [usize], row: &'a Row) -> Self {
        Self { sources, row, call, progress: None }
    }

    /// A source that stands for them all in whatever they have in common.
    pub fn state(self) -> usize {
        self.sources[0]
    }

    /// Runs `then` in the sources that pass a test, and `otherwise` in the rest.
    pub fn depending_on_source(
        self,
        test: impl Fn(usize) -> bool,
        then: impl FnOnce() -> TokenStream,
        otherwise: impl FnOnce() -> TokenStream,
    ) -> TokenStream {
        let mut passing = self.sources.to_vec();
        passing.retain(|&state| test(state));
        match passing.len() {
            0 => otherwise(),
            count if count == self.sources.len() => then(),
            _ => {
                let (passing, then, otherwise) = (index_pattern(&passing), then(), otherwise());
                code!(match __fsm::Indexed::__index(__source) { #passing => { #then } _ => { #otherwise } })
            }
        }
    }

    /// Whether `__carry` holds an overshoot for the target's clocks.
    pub fn carries(self) -> bool {
        self.call == Call::Always || matches!(self.row.head.trigger, Trigger::After(_))
    }

    /// An expression for whether the stack lets the row fire, if it is a `push` or a `pop`.
    pub fn stack_allows(self) -> Option<TokenStream> {
        let test = if self.row.is_push() { code!(can_push) } else { code!(can_pop) };
        self.row.depends_on_stack().then(|| code!(__fsm::#test(&__m.stack)))
    }

    /// Records how far the row has come, if it keeps a record that user code cannot change.
    pub fn set_mark(self, progress: &TokenStream) -> Option<TokenStream> {
        let Some(Progress::Once { mark }) = self.progress else { return None };
        let mark = number(mark);
        Some(code!(__m.marks[#mark] = __fsm::Mark::#progress;))
    }

    /// Records how a named `after` has ended, unless its row has restarted or cancelled it.
    pub fn finish_named(self, outcome: &TokenStream) -> Option<TokenStream> {
        let Some(Progress::Named { mark, .. }) = self.progress else { return None };
        let mark = number(mark);
        self.carries().then(|| code!(__m.marks[#mark].finish(__fsm::Mark::#outcome);))
    }
}

/// A pattern for the positions of these states, which are in ascending order.
pub fn index_pattern(states: &[usize]) -> TokenStream {
    let runs = states.chunk_by(|earlier, later| earlier + 1 == *later).map(|run| {
        let (first, last) = (number(run[0]), number(run[run.len() - 1]));
        if run.len() == 1 { code!(#first) } else { code!(#first..=#last) }
    });
    code!(#(#runs)|*)
}

impl Expansion<'_> {
    pub(super) fn source_tag(&self, site: Site) -> TokenStream {
        match site.sources {
            &[only] if site.call != Call::Send => self.tag_of(only),
            _ => code!(__source),
        }
    }

    /// Keeps an `after`'s overshoot for the `always` rows that follow it.
    fn pass_on_overshoot(&self, site: Site) -> Option<TokenStream> {
        (self.has_always && site.call == Call::Tick && site.carries())
            .then(|| code!(*__overshoot = __carry;))
    }

    /// Ends the function with the step of a transition.
    pub(super) fn moved(&self, site: Site, target: &TokenStream) -> TokenStream {
        let (source, row) = (self.source_tag(site), Literal::u32_unsuffixed(site.row.number));
        let overshoot = self.pass_on_overshoot(site);
        match site.call {
            Call::Send => code!(break '__moved #row;),
            Call::Tick | Call::Done | Call::Always => {
                let give = self.give(&code!(__fsm::moved(#source, #target, #row)));
                code!(#overshoot #give)
            }
        }
    }

    /// Ends the function with the step of a row that stays.
    pub(super) fn stayed(&self, site: Site) -> TokenStream {
        let (source, row) = (self.source_tag(site), Literal::u32_unsuffixed(site.row.number));
        let overshoot = self.pass_on_overshoot(site);
        match site.call {
            Call::Send => self.give(&code!(__fsm::Ok(__fsm::stayed(#source, #row)))),
            Call::Tick | Call::Done | Call::Always => {
                let give = self.give(&code!(__fsm::stayed(#source, #row)));
                code!(#overshoot #give)
            }
        }
    }
}
