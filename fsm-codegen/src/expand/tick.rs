//! One tick: the clocks advance, and the rows run from the outside in. `always` rows also
//! run by themselves, in the same order.

use super::conditions::only_if;
use super::context::{Expansion, number};
use super::functions::Function;
use super::site::{Site, index_pattern};
use crate::model::sharing::group_by_clocks;
use crate::model::{Call, Chart, Owner, Trigger, is_mutable};
use proc_macro2::{Literal, TokenStream};

impl Expansion<'_> {
    /// `__fsm_run_tick_rows`, which advances the clocks and runs the rows, and what it calls.
    pub(super) fn run_tick_rows(&self) -> TokenStream {
        let function = |name: &str| {
            let function =
                self.with_undo(Function::on_tick(name).with("clocks", code!(__fsm::Clocks)));
            if self.has_always {
                function.with("overshoot", code!(&mut __fsm::u64))
            } else {
                function
            }
        };
        self.run_rows(Call::Tick, function("run_tick_rows"), function("run_own_tick_rows"))
    }

    /// `__fsm_run_always_rows`, and what it calls.
    pub(super) fn run_always_rows(&self) -> Option<TokenStream> {
        let function = |name: &str| {
            Function::on_store(name, code!(__fsm::Step<Self>))
                .with("carry", code!(__fsm::u64))
                .running_rows()
        };
        self.has_always.then(|| {
            self.run_rows(
                Call::Always,
                function("run_always_rows"),
                function("run_own_always_rows"),
            )
        })
    }

    /// The item that says which states need every tick, and not only those at their deadlines.
    pub(super) fn polling_states(&self) -> Option<TokenStream> {
        let polls = |index: usize| {
            let row = &self.machine.rows[index];
            // A timer that reads `dt` could tell that the ticks before its own had been joined.
            row.time().is_none() || row.mentions("dt")
        };
        let mut bits = Vec::new();
        for state in self.running_states() {
            if self.machine.rows_for(Call::Tick, state).into_iter().any(polls) {
                bits.resize(state / 8 + 1, 0);
                bits[state / 8] |= 1 << (state % 8);
            }
        }
        let literal = Literal::byte_string(&bits);
        (!bits.is_empty()).then(|| code!(const __POLLING_STATES: &'static [__fsm::u8] = #literal;))
    }

    /// A function whose timers or `done` rows must stay due if they fail.
    pub(super) fn with_undo(&self, function: Function) -> Function {
        let function = function.running_rows();
        if self.machine.can_fail() {
            function.with("undo", code!(&mut __fsm::Undo))
        } else {
            function
        }
    }

    /// Defines `all`. If some rows are written once it runs those, and leaves the rest to `own`.
    fn run_rows(&self, call: Call, all: Function, own: Function) -> TokenStream {
        let write = |owner, sources: &[usize]| self.rows_of_owner(call, owner, sources);
        let depths = self.rows_written_once(call, &write);
        let shared = code!(#(#depths)*);
        let arms = self.running_states().filter_map(|state| {
            let advance = (call == Call::Tick && shared.is_empty())
                .then(|| advance(&self.active_clocks(state)));
            let (rows, tag) = (self.rows_in_arm(call, state, &write), self.tag_of(state));
            let work = code!(#advance #rows);
            (!work.is_empty()).then(|| (state, code!(#work __fsm::idle(#tag))))
        });
        let arms: Vec<_> = arms.collect();
        let idle = code!(__fsm::idle(__fsm::StateMachine::__tag(__state)));
        if shared.is_empty() {
            return self.by_state(&all, &arms, &idle);
        }
        let (tag, advance) =
            (self.active_tag(), (call == Call::Tick).then(|| self.advance_by_source()));
        let rest = self.pass_error_on(&self.call(&own.name, &own.arguments()));
        let all = self.define(&all, &code!(let __source = #tag; #advance #shared #rest));
        let own = self.by_state(&own, &arms, &idle);
        code!(#all #own)
    }

    /// The word of each clock that runs in a state.
    fn active_clocks(&self, state: usize) -> Vec<usize> {
        let owners = self.machine.outwards(Owner::State(state));
        let is_read = self.machine.options.clock || !self.machine.is_terminal(state);
        owners
            .filter(|_| is_read)
            .filter_map(|owner| self.machine.node(owner).clock.clock())
            .collect()
    }

    fn advance_by_source(&self) -> TokenStream {
        let states: Vec<_> = self.running_states().collect();
        let sets = group_by_clocks(&states, &|state| self.active_clocks(state));
        let arms = sets.iter().map(|states| {
            let (states, advance) =
                (index_pattern(states), advance(&self.active_clocks(states[0])));
            code!(#states => { #advance })
        });
        code!(match __fsm::Indexed::__index(__source) { #(#arms)* _ => {} })
    }

    fn rows_of_owner(&self, call: Call, owner: Owner, sources: &[usize]) -> TokenStream {
        let mut output = TokenStream::new();
        // Whether an earlier `when` may have found its target active, and set `__settled`.
        let mut may_be_settled = false;
        for index in self.machine.own_rows(call, owner) {
            let row = &self.machine.rows[index];
            let site = Site::new(call, sources, row);
            let body = match &row.head.trigger {
                Trigger::When(_) | Trigger::Always(_) if may_be_settled => {
                    let test = self.when(site);
                    code!(if !__settled { #test })
                }
                Trigger::When(_) | Trigger::Always(_) => {
                    may_be_settled = sources.iter().any(|&it| self.machine.is_satisfied(row, it));
                    output.extend(may_be_settled.then(|| code!(let mut __settled = false;)));
                    self.when(site)
                }
                Trigger::After(time) | Trigger::Every(time) => self.timer(site, index, time),
                Trigger::Update => self.fire(site),
                Trigger::On(_) | Trigger::Run(_) | Trigger::Defer(_) | Trigger::Done => continue,
            };
            let scope = self.bind_for_guards(site.state(), &[row]);
            output.extend(code!({ #scope #body }));
        }
        output
    }

    fn when(&self, site: Site) -> TokenStream {
        let condition = site.row.trigger_code();
        let settle = || {
            let uses = site.row.head.bindings.iter().map(|binding| {
                let mode =
                    condition.filter(|it| is_mutable(&it.tokens, binding)).map(|_| code!(mut));
                code!(let _ = &#mode #binding;)
            });
            code!(#(#uses)* __settled = true;)
        };
        let is_satisfied = |state| self.machine.is_satisfied(site.row, state);
        only_if(condition, &site.depending_on_source(is_satisfied, settle, || self.fire(site)))
    }
}

fn advance(clocks: &[usize]) -> TokenStream {
    let clocks = clocks.iter().copied().map(number);
    code!(#(__clocks.advance(&mut __m.words[#clocks], __dt);)*)
}
