//! The one lowering of a row's body, for `send`, `tick` and `done`, sync and async.

use super::context::{Expansion, private};
use super::departure::Departure;
use super::fields::shaped;
use super::functions::Phase;
use super::site::Site;
use crate::model::{Chart, Effect, Owner, Target};
use crate::tokens::Code;
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

impl Expansion<'_> {
    /// Runs a row whose trigger and guard have passed. It falls through only if the tick goes on.
    pub(super) fn fire(&self, site: Site) -> TokenStream {
        let scope = self.bind_for_body(site);
        match &site.row.effect {
            Effect::Work(work) => {
                let work = self.stay_in_place(work);
                code!({ #scope #work })
            }
            Effect::Stay(block) => {
                let (spend, finish) = (site.set_mark(&code!(Fired)), self.stayed(site));
                let block = self.stay_in_place(block);
                let finish_named = site.finish_named(&code!(Fired));
                code!(#spend { #scope #block } #finish_named #finish)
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
        let domain = self.machine.innermost_domain(site.row);
        let next = match target {
            Target::Direct(entry) => self.build(entry),
            Target::History { group, depth, default } => self.restored_state(
                *group,
                *depth,
                &self.remembering(site.sources, domain),
                &self.build(default),
            ),
            Target::Unknown { .. } => {
                // The lost target may leave names unused, and a function with an error gets no such warning.
                let error = &self.first_error;
                code!({ #error __fsm::unknown() })
            }
        };
        let Departure { exits, record } = self.depart(site, domain);
        let next = self.owning_body(site, action, next);
        let arrival = match site.row.targets.first() {
            Some(&target) => self.arrive(site, target),
            None => code!(if true {
                __fsm::impossible()
            }),
        };
        code!(#exits __m.state = __fsm::Some(#next); #record #arrival)
    }

    fn choose(&self, site: Site, expression: &Code, choice: usize) -> TokenStream {
        let arms = self.choice_arms(site, choice, |domain| self.depart(site, domain));
        let (scope, ty) = (self.bind_for_body(site), self.choice_type(choice));
        let otherwise = (!site.row.is_for_tick()).then(|| {
            let (spend, finish) = (site.set_mark(&code!(Fired)), self.stayed(site));
            code!(#spend #finish)
        });
        code! {
            let __chosen: __fsm::Option<#ty> = { #scope #expression };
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
        let Departure { exits, record } = self.depart(site, undecided);
        let arms = self.choice_arms(site, choice, |domain| {
            let late: Vec<_> = machine.outwards_within(undecided, domain).collect();
            let (exits, keep) = (
                self.run_hooks(&late, Phase::Exit, site.state()),
                self.keep_memories(site.sources, &late),
            );
            Departure { exits, record: code!(#record #keep) }
        });
        let ty = self.choice_type(choice);
        let chosen = self.owning_body(site, &Code::default(), code!(#expression));

        code! {
            #exits
            #late_memories
            let __chosen: #ty = #chosen;
            match __chosen { #arms }
        }
    }

    /// An arm for each state of a choice. `leave` gives the exits inside a domain.
    fn choice_arms(
        &self,
        site: Site,
        choice: usize,
        leave: impl Fn(Owner) -> Departure,
    ) -> TokenStream {
        let members = &self.machine.choices[choice].members;
        let arms = members.iter().zip(&site.row.targets).map(|((target, ident), &place)| {
            let domain = place.domain(self.machine, site.row.owner);
            let variant = &self.machine.states[*target].variant;
            // Other locals than the source's fields, which its exit hooks still need.
            let local = |field: usize| private(&format!("c{field}")).into_token_stream();
            let pattern = shaped(&self.choice_variant(choice, *target), variant, &local);
            let is_ignored = |source| source == *target && site.row.ignores_active_choice();
            let transition = site.depending_on_source(is_ignored, TokenStream::new, || {
                let next = shaped(&self.variant_path(ident), variant, &local);
                let (Departure { exits, record }, arrival) =
                    (leave(domain), self.arrive(site, place));
                code!(#exits __m.state = __fsm::Some(#next); #record #arrival)
            });
            code!(#pattern => { #transition })
        });
        arms.collect()
    }

    /// An expression that runs a transition's action with the fields owned, and gives `value`.
    fn owning_body(&self, site: Site, action: &Code, value: TokenStream) -> TokenStream {
        let (take, scope) = (self.take_fields(site.state(), site.row), self.bind_for_body(site));
        if take.is_empty() && scope.is_empty() && action.tokens.is_empty() {
            return value;
        }
        let is_name = matches!(&site.row.effect, Effect::Go { target: Target::Direct(entry), .. } if entry.fills.is_empty());
        if is_name {
            return code!({ #take #scope #action #value });
        }
        code!({ #take #scope #action let __value = #value; __value })
    }
}
