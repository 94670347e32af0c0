//! The one lowering of a row's body, for `send`, `tick` and `done`, sync and async.
//!
//! It is written inside the arm for the source state, whose fields are bound by `&mut`.

use super::context::{Expansion, number, private};
use super::fields::{member, shaped};
use super::functions::Phase;
use crate::model::clocks::Progress;
use crate::model::{Chart, Effect, Entry, Fill, Form, Owner, Row, Target};
use crate::tokens::{Code, lone_ident};
use fsm_graph::Plan;
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;
use syn::Member;

/// One row, as one state runs it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub state: usize,
    pub row: &'a Row,
    pub ending: Ending,
    /// For an `after`, which has `__carry` in scope.
    pub after: Option<Progress>,
}

/// How a row that has fired gives its step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// As the `Ok` of `send`.
    Send,
    Return,
    /// As `Return`, but the state's regions still tick after a row that stays.
    BeforeRegions,
}

impl Expansion<'_> {
    /// Runs a row whose trigger and guard have passed. It falls through only if the tick goes on.
    pub(super) fn fire(&self, site: Site) -> TokenStream {
        let queue = self.bind_queue(site.row);
        match &site.row.effect {
            Effect::Work(work) => {
                let work = self.stay_in_place(work);
                code!({ #queue #work })
            }
            Effect::Stay(block) => {
                let (spend, finish) = (set_mark(site, &code!(Fired)), self.stay(site));
                let block = self.stay_in_place(block);
                code!(#spend { #queue #block } #finish)
            }
            Effect::Defer => {
                let row = Literal::u32_unsuffixed(site.row.number);
                code!(return __fsm::deferred(__source, #row, &mut __m.queue, __event, __origin);)
            }
            Effect::Go { action, target } => self.go(site, action, target),
            Effect::Choose { expression, choice, moves: false } => {
                self.choose(site, expression, *choice)
            }
            Effect::Choose { expression, choice, moves: true } => {
                self.choose_moving(site, expression, *choice)
            }
        }
    }

    fn go(&self, site: Site, action: &Code, target: &Target) -> TokenStream {
        let next = match target {
            Target::Direct(entry) => self.build(entry),
            Target::History { group, depth, default } => {
                self.restored_state(*group, *depth, &self.build(default))
            }
            Target::Unknown { .. } => code!(__fsm::unknown()),
        };
        let departure = self.depart(site, self.machine.innermost_domain(site.row));
        let next = self.owning_body(site, action, next);
        let arrival = match site.row.targets.first() {
            Some(&target) => self.arrive(site, target),
            None => code!(__fsm::impossible();),
        };
        code!(#departure __m.state = __fsm::Some(#next); #arrival)
    }

    fn choose(&self, site: Site, expression: &Code, choice: usize) -> TokenStream {
        let arms = self.choice_arms(site, choice, &|domain, target| {
            let counts_as_none = target == site.state && site.row.ignores_active_choice();
            (!counts_as_none).then(|| self.depart(site, domain))
        });
        let (queue, ty) = (self.bind_queue(site.row), self.choice_type(choice));
        let otherwise = (!site.row.is_for_tick()).then(|| self.stay(site));
        code! {
            let __chosen: __fsm::Option<#ty> = { #queue #expression };
            if let __fsm::Some(__chosen) = __chosen {
                match __chosen { #arms }
            }
            #otherwise
        }
    }

    /// What every target leaves is left before the expression, and the rest once it has chosen.
    fn choose_moving(&self, site: Site, expression: &Code, choice: usize) -> TokenStream {
        let machine = self.machine;
        let undecided = machine.innermost_domain(site.row);
        let outermost = machine.outermost_domain(site.row);
        let late_memories =
            self.make_memories(&machine.outwards_within(undecided, outermost).collect::<Vec<_>>());
        let arms = self.choice_arms(site, choice, &|domain, _| {
            let late: Vec<_> = machine.outwards_within(undecided, domain).collect();
            let (exits, keep) =
                (self.run_hooks(&late, Phase::Exit, site.state), self.keep_memories(&late));
            Some(code!(#exits #keep))
        });
        let (departure, ty) = (self.depart(site, undecided), self.choice_type(choice));
        let chosen = self.owning_body(site, &Code::default(), code!(#expression));

        code! {
            #departure
            #late_memories
            let __chosen: #ty = #chosen;
            match __chosen { #arms }
        }
    }

    /// An arm for each state of a choice. `leave` gives the exits, or `None` to ignore that state.
    fn choice_arms(
        &self,
        site: Site,
        choice: usize,
        leave: &dyn Fn(Owner, usize) -> Option<TokenStream>,
    ) -> TokenStream {
        let members = &self.machine.choices[choice].members;
        let arms = members.iter().zip(&site.row.targets).map(|((target, ident), &place)| {
            let domain = place.domain(self.machine, site.row.owner);
            let variant = &self.machine.states[*target].variant;
            // Other locals than the source's fields, which its exit hooks still need.
            let local = |field: usize| private(&format!("c{field}")).into_token_stream();
            let pattern = shaped(&self.choice_variant(choice, *target), variant, &local);
            let transition = leave(domain, *target).map(|exits| {
                let next = shaped(&self.variant_path(ident), variant, &local);
                let arrival = self.arrive(site, place);
                code!(#exits __m.state = __fsm::Some(#next); #arrival)
            });
            code!(#pattern => { #transition })
        });
        arms.collect()
    }

    /// An expression that runs a transition's action with the fields owned, and gives `value`.
    fn owning_body(&self, site: Site, action: &Code, value: TokenStream) -> TokenStream {
        let (take, queue) = (self.take_fields(site.state, site.row), self.bind_queue(site.row));
        if take.is_empty() && queue.is_none() && action.tokens.is_empty() {
            return value;
        }
        let is_name = matches!(&site.row.effect, Effect::Go { target: Target::Direct(entry), .. } if entry.fills.is_empty());
        if is_name {
            return code!({ #take #queue #action #value });
        }
        code!({ #take #queue #action let __value = #value; __value })
    }

    /// The expression for a target.
    pub(super) fn build(&self, entry: &Entry) -> TokenStream {
        let variant = &self.machine.states[entry.state].variant;
        let place = entry.ident.span();
        let fills = entry.fills.iter().map(|(field, fill)| {
            let (label, value) = match fill {
                Fill::Given { label: Some(label), code }
                    if lone_ident(&code.tokens).as_ref() == Some(label) =>
                {
                    return code!(#code);
                }
                Fill::Given { label, code } => (label.clone(), code!(#code)),
                Fill::Default(dots) => {
                    (None, code_at!(*dots => ::core::default::Default::default()))
                }
                Fill::FreshRegion => (None, code_at!(place => __fsm::fresh_region())),
            };
            match member(&variant.fields[*field]) {
                Member::Named(name) => {
                    let label = label.unwrap_or(name);
                    code!(#label: #value)
                }
                Member::Unnamed(_) => value,
            }
        });
        let (path, fills) = (self.variant_path(&entry.ident), fills.collect::<Vec<_>>());
        match variant.form {
            Form::Unit => path,
            Form::Tuple => code_at!(place => #path(#(#fills),*)),
            Form::Struct => code_at!(place => #path { #(#fills),* }),
        }
    }

    /// Runs the exit hooks inside `domain`, then records the history of the groups left.
    fn depart(&self, site: Site, domain: Owner) -> TokenStream {
        let left = fsm_graph::exits(self.machine, site.state, domain);
        let exits = self.run_hooks(&left, Phase::Exit, site.state);
        let (make, keep) = (self.make_memories(&left), self.keep_memories(&left));
        // Until its transition is made an `after` stays due: after a panic, and for history to restore.
        let rewind = set_mark(site, &code!(Waiting));
        code!(#rewind #exits #make #keep)
    }

    /// Everything after the new state is stored: its clocks, its enter hooks and the step.
    fn arrive(&self, site: Site, target: fsm_graph::Target) -> TokenStream {
        let machine = self.machine;
        let Plan { domain, entries, .. } = Plan::new(machine, site.row.owner, site.state, target);
        let spend = set_mark(site, &code!(Fired))
            .filter(|_| !target.restarts_clock(machine, site.row.owner));
        // The target's clocks need no clearing of their own: those of inactive owners are zero.
        let clear = self.clear_clocks(site, domain);
        let (clocks, enters, tag) = match target {
            fsm_graph::Target::Enter(named) => {
                let state = machine.first_state(named).unwrap_or_default();
                let carried = site.after.map(|_| self.clocks_of(&entries)).unwrap_or_default();
                (
                    code!(#(__m.words[#carried] = __carry;)*),
                    self.enter(&entries, &[state]),
                    self.tag_of(state),
                )
            }
            fsm_graph::Target::History { group, depth } => {
                let recall = self.recall_clocks(group, depth, domain);
                let first_word = number(machine.node(domain).clock.end.word);
                let carry = site.after.map(|_| code!(__m.carry(#first_word, __carry);));
                let outer = self.enter(&entries, &machine.groups[group].node.states);
                let inner = self.enter_restored(group);
                (code!(#recall #carry), code!(#outer #inner), code!(__m.tag()))
            }
        };
        let (release, finish) = (self.release_deferred(), self.moved(site, &tag));
        code!(#spend #clear #clocks #release #enters #finish)
    }

    /// Runs the enter hooks of these owners, when the active state is one of `states`.
    fn enter(&self, entries: &[Owner], states: &[usize]) -> TokenStream {
        let needs_fields =
            |&state: &usize| !entries.is_empty() && self.needs_fields(entries, Phase::Enter, state);
        let hooks = |&state: &usize| self.run_hooks(entries, Phase::Enter, state);
        if !states.iter().any(needs_fields) {
            return states.first().map(hooks).unwrap_or_default();
        }
        let (patterns, hooks) =
            (states.iter().map(|&it| self.state_pattern(it)), states.iter().map(hooks));
        if states.len() == 1 {
            return code!(#(if let __fsm::Some(#patterns) = &mut __m.state { #hooks })*);
        }
        code!(match &mut __m.state { #(__fsm::Some(#patterns) => { #hooks })* _ => {} })
    }

    /// The word of each clock that these owners keep.
    pub(super) fn clocks_of(&self, owners: &[Owner]) -> Vec<Literal> {
        owners
            .iter()
            .filter_map(|&owner| self.machine.node(owner).clock.clock().map(number))
            .collect()
    }

    fn clear_clocks(&self, site: Site, domain: Owner) -> Option<TokenStream> {
        let kept = self.machine.node(domain).clock.end;
        let (word, mark) = (number(kept.word), number(kept.mark));
        (self.machine.states[site.state].node.clock.end != kept)
            .then(|| code!(__m.clear_clocks(#word, #mark);))
    }

    fn release_deferred(&self) -> Option<TokenStream> {
        self.has_defer.then(|| code!(__fsm::release(&mut __m.queue);))
    }

    fn moved(&self, site: Site, target: &TokenStream) -> TokenStream {
        let row = Literal::u32_unsuffixed(site.row.number);
        if site.ending == Ending::Send {
            return code!(break '__moved #row;);
        }
        let source = self.tag_of(site.state);
        code!(return __fsm::moved(#source, #target, #row);)
    }

    fn stay(&self, site: Site) -> TokenStream {
        let tag =
            if site.ending == Ending::Send { code!(__source) } else { self.tag_of(site.state) };
        let row = Literal::u32_unsuffixed(site.row.number);
        let step = code!(__fsm::stayed(#tag, #row));
        match site.ending {
            Ending::Send => code!(return __fsm::Ok(#step);),
            Ending::Return => code!(return #step;),
            Ending::BeforeRegions => code!(break '__rows #step;),
        }
    }
}

/// Records how far an `after` has come, if it keeps a record.
pub fn set_mark(site: Site, progress: &TokenStream) -> Option<TokenStream> {
    let Some(Progress::Once { mark }) = site.after else { return None };
    let mark = number(mark);
    Some(code!(__m.marks[#mark] = __fsm::Mark::#progress;))
}
