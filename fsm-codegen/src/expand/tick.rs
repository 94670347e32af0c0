//! One tick: the clocks advance, and the rows run from the outside in.

use super::conditions::only_if;
use super::context::{Expansion, number, private};
use super::functions::{Arm, Function};
use super::transition::{Ending, Site, set_mark};
use crate::model::clocks::{Period, Progress, Timer};
use crate::model::{Call, Chart, Effect, Owner, Time, Trigger, is_mutable};
use proc_macro2::{Ident, Literal, TokenStream};

impl Expansion<'_> {
    pub(super) fn tick_function(name: &str) -> Function {
        let function = Function::on_store(name, code!(__fsm::Step<Self>));
        Function { is_tick: true, ..function.with("dt", code!(__fsm::Duration)) }
    }

    /// `__fsm_run_tick_rows`.
    pub(super) fn run_tick_rows(&self) -> TokenStream {
        let arms =
            self.running_states().filter_map(|state| self.tick_arm(state)).collect::<Vec<_>>();
        let otherwise = code!(__fsm::idle(__fsm::StateMachine::__tag(__state)));
        self.by_state(&Self::tick_function("run_tick_rows"), &arms, &otherwise)
    }

    fn tick_arm(&self, state: usize) -> Option<Arm> {
        let machine = self.machine;
        let (rows, has_regions) = (machine.rows_for(Call::Tick, state), machine.has_regions(state));
        if rows.is_empty() && !has_regions {
            return None;
        }
        let clocks = self.clocks_of(&machine.outwards(Owner::State(state)).collect::<Vec<_>>());
        let advance = (!clocks.is_empty()).then(|| {
            code!(let __nanos = __fsm::nanos(__dt); #(__fsm::advance(&mut __m.words[#clocks], __nanos);)*)
        });
        let ending = if has_regions { Ending::BeforeRegions } else { Ending::Return };
        let by_owner = rows.chunk_by(|&a, &b| machine.rows[a].owner == machine.rows[b].owner);
        let rows = by_owner
            .map(|rows| self.tick_rows_of_owner(state, rows, ending))
            .collect::<TokenStream>();
        let tag = self.tag_of(state);
        let mut body = code!(#rows __fsm::idle(#tag));
        if has_regions {
            let regions = self.tick_regions(state);
            body = code!(let __step: __fsm::Step<Self> = '__rows: { #body }; #regions);
        }
        Some((state, code!(#advance #body)))
    }

    fn tick_rows_of_owner(&self, state: usize, rows: &[usize], ending: Ending) -> TokenStream {
        let mut output = TokenStream::new();
        // Set once a shared `when` holds whose target is already active.
        let mut settled: Option<Ident> = None;
        for &index in rows {
            let row = &self.machine.rows[index];
            let site = Site { state, row, ending, after: None };
            let (fields, time) = (self.borrow_fields(state, &[row]), self.bind_time(state, row));
            let body = match &row.head.trigger {
                Trigger::When(condition) => {
                    let earlier = settled.clone();
                    let then = if self.machine.is_satisfied(row, state) {
                        let flag = settled.get_or_insert_with(|| {
                            output.extend(code!(let mut __settled = false;));
                            private("settled")
                        });
                        let uses = row.head.bindings.iter().map(|binding| {
                            let mode = is_mutable(&condition.tokens, binding).then(|| code!(mut));
                            code!(let _ = &#mode #binding;)
                        });
                        code!(#(#uses)* #flag = true;)
                    } else {
                        self.fire(site)
                    };
                    let test = only_if(Some(condition), &then);
                    earlier.map_or_else(|| test.clone(), |flag| code!(if !#flag { #test }))
                }
                Trigger::After(time) | Trigger::Every(time) => self.timer(site, index, time),
                Trigger::Update => self.fire(site),
                Trigger::On(_) | Trigger::Defer(_) | Trigger::Done => continue,
            };
            output.extend(code!({ #fields #time #body }));
        }
        output
    }

    fn timer(&self, site: Site, row: usize, time: &Time) -> TokenStream {
        let block = self.machine.block_for(site.row.owner, site.state);
        let Some(&Timer { period, progress, .. }) =
            block.timers.iter().find(|timer| timer.row == row)
        else {
            return TokenStream::new();
        };
        let clock = number(block.start.word);
        let period = match period {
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
        };
        let (test, after) = match progress {
            Progress::Leaves => (
                code!(let __fsm::Some(__carry) = __fsm::open(__m.words[#clock], __period, __nanos)),
                Some(progress),
            ),
            Progress::Once { mark } => {
                let mark = number(mark);
                let open =
                    code!(__fsm::open_once(__m.words[#clock], __period, __nanos, __m.marks[#mark]));
                (code!(let __fsm::Some(__carry) = #open), Some(progress))
            }
            Progress::Repeats { word } => {
                let word = number(word);
                (code!(__fsm::due(__m.words[#clock], __period, &mut __m.words[#word])), None)
            }
        };
        let (site, guard) = (Site { after, ..site }, site.row.head.guard.as_ref());
        let body = only_if(guard, &self.fire(site));
        // Marked only once it has declined, so that a panic or a dropped future leaves it due.
        let may_decline =
            guard.is_some() || matches!(site.row.effect, Effect::Choose { moves: false, .. });
        let declined = set_mark(site, &code!(Tried)).filter(|_| may_decline);
        code!(let __period = #period; if #test { #body #declined })
    }
}
