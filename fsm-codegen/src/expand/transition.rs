//! The one lowering of a row's body, for `send`, `tick` and `done`, sync and async.

use super::context::{Expansion, private};
use super::departure::Departure;
use super::fields::shaped;
use super::site::Site;
use crate::model::Phase;
use crate::model::{Attempt, Call, Chart, Effect, Owner, Target};
use crate::tokens::{Code, unraw};
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

impl Expansion<'_> {
    /// Runs a row whose trigger and guard have passed. It falls through only if the tick goes on.
    pub(super) fn fire(&self, site: Site) -> TokenStream {
        let scope = self.bind_before_exits(site);
        match &site.row.effect {
            Effect::Work(work) => {
                let work = self.stay_in_place(work);
                code!({ #scope #work })
            }
            Effect::Stay(written) => {
                let (spend, finish) = (site.set_mark(&code!(Fired)), self.stayed(site));
                let mut block = self.stay_in_place(written);
                if self.machine.typestate.is_some()
                    && site.call == Call::Send
                    && !site.row.can_fail()
                {
                    // The method for this row may have no way to give an error.
                    let value = self.infallibly(site.row, &[written], code!({ #block }));
                    block = code!(#value;);
                }
                let finish_named = site.finish_named(&code!(Fired));
                code!(#spend { #scope #block } #finish_named #finish)
            }
            Effect::Defer => {
                let row = Literal::u32_unsuffixed(site.row.number);
                self.give(
                    &code!(__fsm::deferred(__source, #row, &mut __m.queue, __event, __origin)),
                )
            }
            Effect::Go { attempt, action, target } => {
                let attempt = attempt.as_ref().map(|attempt| run_attempt(site, attempt, &scope));
                let go = self.go(site, action, target);
                // `send` asks the stack before the guard, to tell the two reasons apart.
                match site.stack_allows().filter(|_| site.call != Call::Send) {
                    Some(allows) => code!(if #allows { #attempt #go }),
                    None => code!(#attempt #go),
                }
            }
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
        let left = self.remembering(site.sources, domain);
        let Some(&place) = site.row.targets.first() else {
            // The lost target may leave names unused, and a function with an error gets no such warning.
            let error = &self.first_error;
            let next = self.owning_body(site, action, code!({ #error __fsm::unknown() }));
            return code!(__m.state = __fsm::Some(#next); if true { __fsm::impossible() });
        };
        let to = self.other_end(|| self.target_tag(site, target, &left));
        let built = target.entry().map(|entry| self.build(entry)).unwrap_or_default();
        let Departure { exits, record } = self.depart(site, domain);
        let spend = self.spend_timer(site, place);
        let change = match target {
            Target::Direct(_) | Target::Unknown { .. } => {
                let next = self.owning_body(site, action, built);
                code!(#exits __m.state = __fsm::Some(#next); #record #spend)
            }
            Target::History { group, depth, .. } => {
                let next = self.owning_body(
                    site,
                    action,
                    self.restored_state(*group, *depth, &left, &built),
                );
                code!(#exits __m.state = __fsm::Some(#next); #record #spend)
            }
            Target::Push(_) => {
                let (rewind, suspend) =
                    (site.set_mark(&code!(Waiting)), self.call_hooks_function("suspend_all"));
                let next = self.owning_body(site, action, built);
                code!(#rewind #suspend let __next = #next; #spend __m.push(__next);)
            }
            Target::Pop => {
                let body = self.owning_body(site, action, code!());
                code!(#exits #body; #record #spend __m.pop();)
            }
            Target::PopAll(_) => {
                let (unwind, next) =
                    (self.call_hooks_function("unwind"), self.owning_body(site, action, built));
                let (look_beneath, record) = self.keep_memories_above_stack(site.sources, &left);
                code!(#exits #look_beneath #unwind __m.state = __fsm::Some(#next); #record #spend)
            }
        };
        let arrival = self.arrive(site, place);
        code!(#to #change #arrival)
    }

    /// An expression for the `Option` of the tag that a transition will enter.
    fn target_tag(&self, site: Site, target: &Target, left: &[Owner]) -> TokenStream {
        let tag = match target {
            Target::Direct(entry) | Target::Push(entry) | Target::PopAll(entry) => {
                self.tag_of(entry.state)
            }
            Target::History { group, depth, default } => {
                let (source, restored) =
                    (self.source_tag(site), self.restored_tag(*group, *depth, left, default.state));
                code!({ let __leaving = #source; #restored })
            }
            Target::Pop => return code!(__fsm::tag_beneath(&__m.stack)),
            Target::Unknown { .. } => return code!(__fsm::None),
        };
        code!(__fsm::Some(#tag))
    }

    fn choose(&self, site: Site, expression: &Code, choice: usize) -> TokenStream {
        let arms = self.choice_arms(site, choice, &|domain| self.depart(site, domain));
        let (scope, ty) = (self.bind_before_exits(site), self.choice_type(choice));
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
        let arms = self.choice_arms(site, choice, &|domain| {
            let late: Vec<_> = machine.outwards_within(undecided, domain).collect();
            let (exits, keep) = (
                self.run_hooks(&late, Phase::Exit, site.state()),
                self.keep_memories(site.sources, &late),
            );
            Departure { exits, record: code!(#record #keep) }
        });
        let ty = self.choice_type(choice);
        let chosen = self.owning_body(site, &Code::default(), code!(#expression));

        let to = self.other_end(|| code!(__fsm::None));
        code! {
            #to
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
        leave: &dyn Fn(Owner) -> Departure,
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
                let (tag, spend) = (self.tag_of(*target), self.spend_timer(site, place));
                let to = self.other_end(|| code!(__fsm::Some(#tag)));
                code!(#to #exits __m.state = __fsm::Some(#next); #record #spend #arrival)
            });
            code!(#pattern => { #transition })
        });
        code!(#(#arms)*)
    }

    /// An expression that runs a transition's action, and gives `value`. The fields are owned, unless
    /// the row is a `push`.
    fn owning_body(&self, site: Site, action: &Code, value: TokenStream) -> TokenStream {
        let scope = self.bind_after_exits(site);
        let is_name = matches!(&site.row.effect, Effect::Go { target: Target::Direct(entry), .. } if entry.fills.is_empty());
        let body = if scope.is_empty() && action.tokens.is_empty() {
            value
        } else if is_name || value.is_empty() {
            code!({ #scope #action #value })
        } else {
            code!({ #scope #action let __value = #value; __value })
        };
        self.infallibly(site.row, &site.row.code_after_exits(), body)
    }
}

/// The statements of a `try` body. Of what they bind, only what the target names lives on.
fn run_attempt(site: Site, attempt: &Attempt, scope: &TokenStream) -> TokenStream {
    let (mut kept, statements) = (Vec::new(), &attempt.statements);
    for (at, binding) in attempt.bindings.iter().enumerate() {
        let name = unraw(binding);
        let is_shadowed = attempt.bindings[at + 1..].iter().any(|later| unraw(later) == name);
        if !is_shadowed && site.row.mentions_after_exits(&name) {
            kept.push(binding);
        }
    }
    code! {
        let (#(mut #kept,)*) = { #scope #statements let __kept = (#(#kept,)*); __kept };
        #(let _ = &mut #kept;)*
    }
}
