//! Works out the progress of `done` rows from a save that has none.
//!
//! A table keeps no marks for `done` rows that have no guard, until it gains `error` or `stack`. Such
//! a row fires as the regions finish, so if they have finished it must not fire again after loading.

use crate::rt::timers::{Mark, Progress, Timer};

/// The mark of a timer that nothing in the save has matched so far. No save loads as this mark.
pub(super) const UNMATCHED: Mark = Mark::Firing;

/// The `done` rows among the timers of a state whose regions have finished.
#[derive(Clone, Copy)]
pub(super) struct DoneMarks(pub &'static [Timer]);

impl DoneMarks {
    pub fn before_loading(self, marks: &mut [Mark]) {
        self.iter().for_each(|(mark, _)| marks[mark] = UNMATCHED);
    }

    pub fn after_loading(self, marks: &mut [Mark]) {
        let none_was_saved = self.iter().all(|(mark, _)| marks[mark] == UNMATCHED);
        for (mark, fires_once) in self.iter() {
            if marks[mark] == UNMATCHED {
                marks[mark] =
                    if none_was_saved && fires_once { Mark::Fired } else { Mark::Waiting };
            }
        }
    }

    fn iter(self) -> impl Iterator<Item = (usize, bool)> {
        self.0.iter().filter_map(|timer| match timer.progress {
            Progress::Done { mark, fires_once } => Some((mark, fires_once)),
            _ => None,
        })
    }
}
