//! A row together with the states that its code is written for.

use super::context::{Expansion, number};
use crate::model::clocks::Progress;
use crate::model::{Call, Row};
use proc_macro2::{Literal, TokenStream};

/// One row, as some states run it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// With one state, the code stands where that state's fields are bound. With several, the row
    /// names no field, their clocks are laid out alike, and `__source` holds the active one's tag.
    pub sources: &'a [usize],
    pub row: &'a Row,
    /// For an `after`, which has `__carry` in scope.
    pub after: Option<Progress>,
}

impl<'a> Site<'a> {
    pub fn new(sources: &'a [usize], row: &'a Row) -> Self {
        Self { sources, row, after: None }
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
        let passing: Vec<_> = self.sources.iter().copied().filter(|&state| test(state)).collect();
        match passing.len() {
            0 => otherwise(),
            count if count == self.sources.len() => then(),
            _ => {
                let (passing, then, otherwise) = (index_pattern(&passing), then(), otherwise());
                code!(match __fsm::Indexed::index(__source) { #passing => { #then } _ => { #otherwise } })
            }
        }
    }

    /// Records how far an `after` has come, if it keeps a record.
    pub fn set_mark(self, progress: &TokenStream) -> Option<TokenStream> {
        let Some(Progress::Once { mark }) = self.after else { return None };
        let mark = number(mark);
        Some(code!(__m.marks[#mark] = __fsm::Mark::#progress;))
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
    fn source_tag(&self, site: Site) -> TokenStream {
        match site.sources {
            &[only] if site.row.call() != Call::Send => self.tag_of(only),
            _ => code!(__source),
        }
    }

    /// Ends the function with the step of a transition.
    pub(super) fn moved(&self, site: Site, target: &TokenStream) -> TokenStream {
        let (source, row) = (self.source_tag(site), Literal::u32_unsuffixed(site.row.number));
        match site.row.call() {
            Call::Send => code!(break '__moved #row;),
            Call::Tick | Call::Done => code!(return __fsm::moved(#source, #target, #row);),
        }
    }

    /// Ends the function with the step of a row that stays.
    pub(super) fn stayed(&self, site: Site) -> TokenStream {
        let (source, row) = (self.source_tag(site), Literal::u32_unsuffixed(site.row.number));
        match site.row.call() {
            Call::Send => code!(return __fsm::Ok(__fsm::stayed(#source, #row));),
            Call::Tick | Call::Done => code!(return __fsm::stayed(#source, #row);),
        }
    }
}
