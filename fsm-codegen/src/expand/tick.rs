//! One tick: the clocks advance, and the rows run from the outside in.

use super::conditions::only_if;
use super::context::{Expansion, number};
use super::functions::{Function, function_name};
use super::site::{Site, index_pattern};
use crate::model::clocks::{Period, Progress, Timer};
use crate::model::{Call, Chart, Effect, Owner, Time, Trigger, is_mutable};
use crate::tokens::Code;
use proc_macro2::{Literal, TokenStream};
use std::collections::BTreeMap;

impl Expansion<'_> {
    pub(super) fn tick_function(name: &str) -> Function {
        let function = Function::on_store(name, code!(__fsm::Step<Self>));
        Function { is_tick: true, ..function.with("dt", code!(__fsm::Duration)) }
    }

    /// `__fsm_run_tick_rows`, which advances the clocks and runs the rows, and what it calls.
    pub(super) fn run_tick_rows(&self) -> TokenStream {
        let write = |owner, sources: &[usize]| self.tick_rows_of_owner(owner, sources);
        let shared: TokenStream = self.rows_written_once(Call::Tick, write).collect();
        let arms = self.running_states().filter_map(|state| {
            let rows = self.rows_in_arm(Call::Tick, state, write);
            let advance = shared.is_empty().then(|| advance(&self.active_clocks(state)));
            let tag = self.tag_of(state);
            (!rows.is_empty()).then(|| (state, code!(#advance #rows __fsm::idle(#tag))))
        });
        let arms: Vec<_> = arms.collect();
        let idle = code!(__fsm::idle(__fsm::StateMachine::__tag(__state)));
        if shared.is_empty() {
            return self.by_state(&Self::tick_function("run_tick_rows"), &arms, &idle);
        }
        let own = self.by_state(&Self::tick_function("run_own_tick_rows"), &arms, &idle);
        let (tag, advance) = (self.active_tag(), self.advance_by_source());
        let call = self.call(&function_name("run_own_tick_rows"), &code!(__m, __dt,));
        let body = code!(let __source = #tag; #advance #shared #call);
        let all = self.define(&Self::tick_function("run_tick_rows"), &body);
        code!(#all #own)
    }

    /// The word of each clock that runs in a state.
    fn active_clocks(&self, state: usize) -> Vec<usize> {
        let owners = self.machine.outwards(Owner::State(state));
        owners.filter_map(|owner| self.machine.node(owner).clock.clock()).collect()
    }

    fn advance_by_source(&self) -> TokenStream {
        let mut states_by_clocks: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for state in self.machine.live_states(Owner::Machine) {
            states_by_clocks.entry(self.active_clocks(state)).or_default().push(state);
        }
        let arms = states_by_clocks.iter().map(|(clocks, states)| {
            let (states, advance) = (index_pattern(states), advance(clocks));
            code!(#states => { #advance })
        });
        code!(match __fsm::Indexed::index(__source) { #(#arms)* _ => {} })
    }

    fn tick_rows_of_owner(&self, owner: Owner, sources: &[usize]) -> TokenStream {
        let mut output = TokenStream::new();
        // Whether an earlier `when` may have found its target active, and set `__settled`.
        let mut may_be_settled = false;
        for index in self.machine.own_rows(Call::Tick, owner) {
            let row = &self.machine.rows[index];
            let site = Site::new(sources, row);
            let (fields, time) =
                (self.borrow_fields(site.state(), &[row]), self.bind_time(site.state(), row));
            let body = match &row.head.trigger {
                Trigger::When(condition) if may_be_settled => {
                    let test = self.when(site, condition);
                    code!(if !__settled { #test })
                }
                Trigger::When(condition) => {
                    may_be_settled = sources.iter().any(|&it| self.machine.is_satisfied(row, it));
                    output.extend(may_be_settled.then(|| code!(let mut __settled = false;)));
                    self.when(site, condition)
                }
                Trigger::After(time) | Trigger::Every(time) => self.timer(site, index, time),
                Trigger::Update => self.fire(site),
                Trigger::On(_) | Trigger::Defer(_) | Trigger::Done => continue,
            };
            output.extend(code!({ #fields #time #body }));
        }
        output
    }

    fn when(&self, site: Site, condition: &Code) -> TokenStream {
        let settle = || {
            let uses = site.row.head.bindings.iter().map(|binding| {
                let mode = is_mutable(&condition.tokens, binding).then(|| code!(mut));
                code!(let _ = &#mode #binding;)
            });
            code!(#(#uses)* __settled = true;)
        };
        let is_satisfied = |state| self.machine.is_satisfied(site.row, state);
        only_if(
            Some(condition),
            &site.depending_on_source(is_satisfied, settle, || self.fire(site)),
        )
    }

    fn timer(&self, site: Site, row: usize, time: &Time) -> TokenStream {
        let block = self.machine.block_for(site.row.owner, site.state());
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
                code!(let __fsm::Some(__carry) = __fsm::open(__m.words[#clock], __period, __fsm::nanos(__dt))),
                Some(progress),
            ),
            Progress::Once { mark } => {
                let mark = number(mark);
                let open = code!(__fsm::open_once(__m.words[#clock], __period, __fsm::nanos(__dt), __m.marks[#mark]));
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
        let declined = site.set_mark(&code!(Tried)).filter(|_| may_decline);
        code!(let __period = #period; if #test { #body #declined })
    }
}

fn advance(clocks: &[usize]) -> TokenStream {
    let clocks = clocks.iter().copied().map(number);
    code!(#(__fsm::advance(&mut __m.words[#clocks], __fsm::nanos(__dt));)*)
}
