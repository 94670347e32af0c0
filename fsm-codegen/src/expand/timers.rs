//! The test of an `after` or an `every`, around its row.

use super::conditions::only_if;
use super::context::{Expansion, number};
use super::failure::undo_mark;
use super::site::Site;
use crate::model::clocks::{Period, Progress, Timer};
use crate::model::{Effect, Time};
use proc_macro2::{Literal, TokenStream};
use syn::spanned::Spanned;

impl Expansion<'_> {
    pub(super) fn timer(&self, site: Site, row: usize, time: &Time) -> TokenStream {
        let block = match time.name {
            Some(_) => &self.machine.node(site.row.owner).clock,
            None => self.machine.block_for(site.row.owner, site.state()),
        };
        let Some(&Timer { period, progress, .. }) = block.timers.iter().find(|it| it.row == row)
        else {
            return TokenStream::new();
        };
        let (site, guard) =
            (Site { progress: Some(progress), ..site }, site.row.head.guard.as_ref());
        let mut body = self.fire(site);
        if guard.is_some() {
            body = only_if(guard, &body);
        }
        // Marked only once it has declined, so that a panic or a dropped future leaves it due.
        if guard.is_some()
            || site.row.depends_on_stack()
            || matches!(site.row.effect, Effect::Choose { moves: false, .. })
        {
            body.extend(site.set_mark(&code!(Tried)).or(site.finish_named(&code!(Tried))));
        }

        let note_start = |word: usize| {
            let word = number(word);
            self.if_fallible(code!(let __began = __m.words[#word];))
        };
        let (note, undo) = match progress {
            Progress::Leaves => (None, code!(Nothing)),
            Progress::Once { mark } => (None, undo_mark(mark)),
            Progress::Named { mark, .. } if site.carries() => (None, undo_mark(mark)),
            Progress::Named { word, mark } => {
                let (start, period, mark) = (number(word), number(word + 1), number(mark));
                let fields =
                    code!(word: #start, began: __began, period: __m.words[#period], mark: #mark);
                (note_start(word), code!(Named { #fields }))
            }
            Progress::Repeats { word } => {
                let start = number(word);
                (note_start(word), code!(Word(#start, __began)))
            }
        };
        let body = self.undoable(&undo, &body);

        let clock = number(block.start.word);
        let (clock, dt) = (code!(__m.words[#clock]), code!(__fsm::nanos(__dt)));
        let test = match progress {
            Progress::Leaves => {
                code!(let __fsm::Some(__carry) = __fsm::open(#clock, __period, #dt))
            }
            Progress::Once { mark } => {
                let mark = number(mark);
                code!(let __fsm::Some(__carry) = __fsm::open_once(#clock, __period, #dt, __m.marks[#mark]))
            }
            Progress::Repeats { word } => {
                let word = number(word);
                code!(__fsm::due(#clock, __period, &mut __m.words[#word]))
            }
            Progress::Named { word, mark } => {
                let period = named_period(period, time, word + 1, mark);
                let (start, mark) = (number(word), number(mark));
                let open = if site.carries() {
                    code!(__fsm::open_named(#clock.saturating_sub(__m.words[#start]), __period, #dt, &mut __m.marks[#mark]))
                } else {
                    code!(__fsm::due_since(#clock, __period, #dt, &mut __m.words[#start]))
                };
                return code! {
                    let __period = #period;
                    #note if let __fsm::Some(__carry) = __period.and_then(|__period| #open) { #body }
                };
            }
        };
        let period = unnamed_period(period, time);
        code!(let __period = #period; #note if #test { #body })
    }
}

/// An expression for the period in nanoseconds.
fn unnamed_period(period: Period, time: &Time) -> TokenStream {
    match period {
        Period::Fixed { nanos } => {
            let nanos = Literal::u64_unsuffixed(nanos);
            code!(#nanos)
        }
        Period::Computed { word } => {
            let (word, expression) = (number(word), &time.code);
            code! {
                match __fsm::computed(__m.words[#word]) {
                    __fsm::Some(__known) => __known,
                    __fsm::None => {
                        let __time: __fsm::Duration = #expression;
                        __fsm::store_computed(&mut __m.words[#word], __time)
                    }
                }
            }
        }
    }
}

/// An expression for the period in nanoseconds, or `None` if the timer is off.
fn named_period(period: Period, time: &Time, word: usize, mark: usize) -> TokenStream {
    let (word, mark, expression) = (number(word), number(mark), &time.code);
    let declared = match period {
        Period::Fixed { nanos } => {
            let nanos = Literal::u64_unsuffixed(nanos);
            code!(__fsm::Some(#nanos))
        }
        Period::Computed { .. } => {
            let time = code_at!(expression.span() => __fsm::optional_duration(#expression));
            code!({
                let __time = #time;
                __fsm::store_optional(&mut __m.words[#word], &mut __m.marks[#mark], __time)
            })
        }
    };
    code! {
        match (__m.marks[#mark], __fsm::computed(__m.words[#word])) {
            (__fsm::Mark::Off | __fsm::Mark::Fired, _) => __fsm::None,
            (_, __fsm::Some(__known)) => __fsm::Some(__known),
            (_, __fsm::None) => #declared,
        }
    }
}
