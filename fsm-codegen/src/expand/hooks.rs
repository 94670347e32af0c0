//! Enter and exit hooks, and `observe`.
//!
//! Each is a function of its own. So it is compiled once however many rows run it, and it cannot
//! see a row's bindings.

use super::context::{Expansion, private};
use super::fields::field_local;
use super::functions::{Function, Phase, function_name};
use super::named_timers::borrow_timer;
use super::unused_state::for_effect;
use crate::model::{Chart, Field, NamedTimer, Owner};
use crate::tokens::{Code, print, trees, unraw};
use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use std::collections::BTreeSet;

/// A hook with more parameters than this takes them as a tuple, or clippy would object.
const MOST_PARAMETERS: usize = 5;

/// One owner's hooks for one phase, as one of its states runs them.
struct Hook<'a> {
    owner: Owner,
    name: Ident,
    code: &'a [Code],
    fields: Vec<(usize, &'a Field)>,
}

impl Expansion<'_> {
    fn hook(&self, owner: Owner, phase: Phase, state: usize) -> Option<Hook<'_>> {
        let node = self.machine.node(owner);
        let (verb, code) = match phase {
            Phase::Enter => ("enter", &node.enter),
            Phase::Exit => ("exit", &node.exit),
        };
        code.first()?;
        let variant = &self.machine.states[state].variant;
        let is_used = |name: &str| {
            node.hook_fields.contains(name) && code.iter().any(|code| code.mentions(name))
        };
        let fields = variant.fields.iter().enumerate().filter(|(_, field)| is_used(&field.name));
        let fields: Vec<_> = fields.collect();
        // A group's states may give one name different types, and then need a function each.
        let types = fields.iter().map(|(_, field)| (field.name.clone(), print(&trees(&field.ty))));
        let signature = self.hook_signatures.borrow_mut().add(types.collect());
        let name = function_name(&match owner {
            Owner::State(state) => format!("{verb}_state{state}"),
            Owner::Group(group) => format!("{verb}_group{group}_{signature}"),
            Owner::Machine => format!("{verb}_machine_{signature}"),
        });
        Some(Hook { owner, name, code, fields })
    }

    pub(super) fn hooks(&self) -> TokenStream {
        let mut defined = BTreeSet::new();
        let mut functions = TokenStream::new();
        for state in self.running_states() {
            for owner in self.machine.outwards(Owner::State(state)) {
                for &phase in &[Phase::Enter, Phase::Exit] {
                    let Some(hook) = self.hook(owner, phase, state) else { continue };
                    if !defined.insert(hook.name.to_string()) {
                        continue;
                    }
                    let parameters = hook.fields.iter().map(|&(index, field)| {
                        let ty = &field.ty;
                        (field_local(index), code!(&mut #ty))
                    });

                    functions.extend(self.define_hook(
                        hook.owner,
                        hook.name.clone(),
                        parameters.collect::<Vec<_>>(),
                        &self.borrow_each(&hook.fields),
                        hook.code,
                    ));
                }
            }
        }
        if self.has_observers() {
            let step = vec![(private("step"), code!(__fsm::Step<Self>))];
            let binding = self.bind_built_in("step", &code!(__step));
            functions.extend(self.define_hook(
                Owner::Machine,
                function_name("observe"),
                step,
                &binding,
                &self.machine.observers,
            ));
        }
        functions
    }

    fn define_hook(
        &self,
        owner: Owner,
        name: Ident,
        mut parameters: Vec<(Ident, TokenStream)>,
        bindings: &TokenStream,
        code: &[Code],
    ) -> TokenStream {
        let (mut unpack, mut more) = (TokenStream::new(), TokenStream::new());
        if self.uses_queue(code) {
            parameters.push((private("queue"), code!(&mut <Self as __fsm::StateMachine>::__Queue)));
            more.extend(self.bind_built_in("queue", &code!(__queue)));
        }
        if self.uses_elapsed(code) {
            parameters.push((private("elapsed"), code!(__fsm::Duration)));
            more.extend(self.bind_built_in("elapsed", &code!(__elapsed)));
        }
        for (local, timer) in self.used_timers(owner, code) {
            let binding = self.timer_binding(&timer);
            more.extend(code!(let #binding = #local; let _ = &#binding;));
            parameters.push((local, code!(&mut __fsm::NamedTimer<'_>)));
        }
        if parameters.len() > MOST_PARAMETERS {
            let (names, types): (Vec<_>, Vec<_>) = parameters.into_iter().unzip();
            unpack = code!(let (#(#names),*) = __arguments;);
            parameters = vec![(private("arguments"), code!((#(#types),*)))];
        }
        let function = Function {
            name,
            takes_event: false,
            is_tick: false,
            parameters,
            output: code!(__fsm::HooksCannotReturn),
        };
        let hooks = code.iter().map(for_effect);
        self.define(&function, &code!(#unpack #bindings #more #(#hooks)* __fsm::HooksCannotReturn))
    }

    fn uses_queue(&self, code: &[Code]) -> bool {
        self.machine.options.queue.is_some() && code.iter().any(|code| code.mentions("queue"))
    }

    fn uses_elapsed(&self, code: &[Code]) -> bool {
        self.machine.options.clock && code.iter().any(|code| code.mentions("elapsed"))
    }

    /// The timers that an owner's hooks name, each with the local that passes it.
    fn used_timers(&self, owner: Owner, code: &[Code]) -> Vec<(Ident, NamedTimer<'_>)> {
        let timers = self.machine.timers_in_scope(owner);
        let used =
            timers.filter(|timer| code.iter().any(|code| code.mentions(&unraw(timer.ident))));
        used.map(|timer| (private(&format!("timer{}", timer.word)), timer)).collect()
    }

    /// `elapsed` is the expression for the time that the hook sees.
    fn call_hook(
        &self,
        hook: &Hook,
        mut arguments: Vec<TokenStream>,
        elapsed: Option<TokenStream>,
    ) -> TokenStream {
        arguments.extend(self.uses_queue(hook.code).then(|| code!(&mut __m.queue)));
        let elapsed = elapsed.filter(|_| self.uses_elapsed(hook.code));
        let timers = self.used_timers(hook.owner, hook.code);
        arguments.extend(elapsed.is_some().then(|| code!(__elapsed)));
        arguments.extend(timers.iter().map(|(local, _)| code!(#local)));
        if arguments.len() > MOST_PARAMETERS {
            arguments = vec![code!((#(#arguments),*))];
        }
        let call = self.call(&hook.name, &code!(#(#arguments,)*));
        let elapsed = elapsed.map(|elapsed| code!(let __elapsed = #elapsed;));
        let timers = timers.iter().map(|(local, timer)| borrow_timer(local, timer, &code!(0)));
        code!(#elapsed #(#timers)* #call;)
    }

    /// Enters or leaves these owners, in this order, with their regions. The fields of `state` must
    /// be bound if [`Self::needs_fields`] says so.
    pub(super) fn run_hooks(&self, owners: &[Owner], phase: Phase, state: usize) -> TokenStream {
        let run = |&owner: &Owner| {
            let own = self.hook(owner, phase, state).map(|hook| {
                let fields =
                    hook.fields.iter().map(|field| field_local(field.0).into_token_stream());
                self.call_hook(&hook, fields.collect(), self.elapsed(owner, state))
            });
            let regions = matches!(owner, Owner::State(_)).then(|| self.run_regions(state, phase));
            match phase {
                Phase::Enter => code!(#own #regions),
                Phase::Exit => code!(#regions #own),
            }
        };
        owners.iter().map(run).collect()
    }

    pub(super) fn needs_fields(&self, owners: &[Owner], phase: Phase, state: usize) -> bool {
        let uses_fields = |&owner: &Owner| {
            self.hook(owner, phase, state).is_some_and(|hook| !hook.fields.is_empty())
        };
        self.machine.has_regions(state) || owners.iter().any(uses_fields)
    }

    /// A function that enters or leaves whatever is active inside `domain`, or everything.
    pub(super) fn hooks_by_state(
        &self,
        name: &str,
        phase: Phase,
        domain: Option<Owner>,
    ) -> TokenStream {
        let arm = |state: usize| {
            let mut owners = match domain {
                Some(domain) if !self.machine.contains(domain, state) => return None,
                Some(domain) => fsm_graph::exits(self.machine, state, domain),
                None => self.machine.outwards(Owner::State(state)).collect(),
            };
            if let Phase::Enter = phase {
                owners.reverse();
            }
            Some((state, self.run_hooks(&owners, phase, state))).filter(|arm| !arm.1.is_empty())
        };
        let arms = self.running_states().filter_map(arm).collect::<Vec<_>>();
        self.by_state(&Function::on_store(name, code!(())), &arms, &code!({}))
    }

    pub(super) fn has_observers(&self) -> bool {
        self.machine.runs_user_code && !self.machine.observers.is_empty()
    }

    /// Shows `__step` to the observers, if a row fired.
    pub(super) fn observe(&self) -> Option<TokenStream> {
        self.has_observers().then(|| {
            let (name, code) = (function_name("observe"), &self.machine.observers);
            let hook = Hook { owner: Owner::Machine, name, code, fields: Vec::new() };
            let call = self.call_hook(
                &hook,
                vec![code!(__step)],
                Some(code!(__m.elapsed().unwrap_or_default())),
            );
            code!(if __fsm::fired(__step) { #call })
        })
    }
}
