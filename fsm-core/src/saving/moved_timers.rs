//! Keeps the progress of a timer on the enum that has been given a name since the save.
//!
//! With no name it was saved on the state's clock, and with one it runs on the enum's. The two clocks
//! may come in either order, so such a timer waits in spare cells until all have been read.

use super::clocks::CellsMut;
use super::done_marks::UNMATCHED;
use crate::rt::layout::Block;
use crate::rt::timers::{Mark, Progress};

pub(super) struct MovedTimers<'a> {
    /// The enum's block, if it is being loaded.
    block: Option<&'static Block>,
    /// The enum's timers as they were found on the state's clock.
    pub cells: CellsMut<'a>,
    pub state_clock: u64,
}

impl<'a> MovedTimers<'a> {
    pub fn new(block: Option<&'static Block>, loaded: &mut CellsMut, spare: CellsMut<'a>) -> Self {
        for (_, mark) in named_timers(block) {
            (loaded.marks[mark], spare.marks[mark]) = (UNMATCHED, UNMATCHED);
        }
        Self { block, cells: spare, state_clock: 0 }
    }

    /// Moves each timer to the enum's clock, unless it was saved there too.
    pub fn adopt(self, loaded: &mut CellsMut) {
        let Some(clock) = self.block.and_then(Block::clock) else { return };
        for (word, mark) in named_timers(self.block) {
            if loaded.marks[mark] != UNMATCHED {
                continue;
            }
            if self.cells.marks[mark] == UNMATCHED {
                loaded.marks[mark] = Mark::Waiting;
                continue;
            }
            // The enum has been running for at least as long as its state.
            loaded.words[clock] = loaded.words[clock].max(self.state_clock);
            let entered = loaded.words[clock] - self.state_clock;
            loaded.words[word] = entered.saturating_add(self.cells.words[word]);
            loaded.words[word + 1] = self.cells.words[word + 1];
            loaded.marks[mark] = self.cells.marks[mark];
        }
    }
}

/// The first word and the mark of each named timer.
fn named_timers(block: Option<&'static Block>) -> impl Iterator<Item = (usize, usize)> {
    block.map_or(&[][..], |block| block.timers).iter().filter_map(|timer| match timer.progress {
        Progress::Named { word, mark, .. } => Some((word, mark)),
        _ => None,
    })
}
