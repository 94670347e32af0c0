//! The function that holds an owner's hooks for one phase, or one kind of the enum's own.
//!
//! So a hook is compiled once however many rows run it, and it cannot see a row's bindings.

use super::context::{Expansion, private};
use super::fields::field_local;
use super::functions::{Function, function_name};
use super::named_timers::borrow_timer;
use super::unused_state::for_effect;
use crate::model::{Chart, Field, Hook, NamedTimer, Owner, Phase};
use crate::tokens::{print, trees, unraw};
use proc_macro2::{Ident, TokenStream};
use quote::format_ident;
use std::collections::BTreeSet;

/// A function with more parameters than this takes them as a tuple, or clippy would object.
const MOST_PARAMETERS: usize = 4;

/// What the closure form of a hook is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// `__other`: the tag at the other end of the transition.
    OtherEnd,
    Step,
    Event,
    Rejected,
}

/// Some hooks of one owner, as one of its states runs them.
pub struct HookFunction<'a> {
    owner: Owner,
    name: Ident,
    hooks: &'a [Hook],
    subject: Subject,
    pub fields: Vec<(usize, &'a Field)>,
}

/// A value that a hook's function takes.
struct Input {
    local: Ident,
    ty: TokenStream,
    /// Statements for the caller, and then what it passes.
    setup: TokenStream,
    argument: TokenStream,
    /// Gives it the name that user code knows.
    binding: TokenStream,
}

impl Input {
    fn new(name: &str, ty: TokenStream, argument: TokenStream) -> Self {
        Self { local: private(name), ty, setup: code!(), argument, binding: code!() }
    }
}

impl HookFunction<'_> {
    fn mentions(&self, name: &str) -> bool {
        self.hooks.iter().any(|hook| hook.code.mentions(name))
    }
}

impl Expansion<'_> {
    pub(super) fn hook(
        &self,
        owner: Owner,
        phase: Phase,
        state: usize,
    ) -> Option<HookFunction<'_>> {
        let node = self.machine.node(owner);
        let (verb, hooks) = (phase.keyword(), node.hooks(phase));
        hooks.first()?;
        let is_used = |name: &str| {
            node.hook_fields.contains(name) && hooks.iter().any(|hook| hook.code.mentions(name))
        };
        let fields = self.machine.states[state].variant.fields.iter().enumerate();
        let fields: Vec<_> = fields.filter(|(_, field)| is_used(&field.name)).collect();
        // A group's states may give one name different types, and then need a function each.
        let mut types = String::new();
        for (_, field) in &fields {
            types += &format!("{}: {}; ", field.name, print(&trees(&field.ty)));
        }
        let signature = self.hook_signatures.borrow_mut().add(&types);
        let name = function_name(&match owner {
            Owner::State(state) => format!("{verb}_state{state}"),
            Owner::Group(group) => format!("{verb}_group{group}_{signature}"),
            Owner::Machine => format!("{verb}_machine_{signature}"),
        });
        Some(HookFunction { owner, name, hooks, subject: Subject::OtherEnd, fields })
    }

    pub(super) fn observer(&self) -> Option<HookFunction<'_>> {
        self.machine_hook("observe", &self.machine.observers, Subject::Step)
    }

    pub(super) fn before_hook(&self) -> Option<HookFunction<'_>> {
        self.machine_hook("before", &self.machine.before, Subject::Event)
    }

    pub(super) fn dropped_hook(&self) -> Option<HookFunction<'_>> {
        self.machine_hook("dropped", &self.machine.dropped, Subject::Rejected)
    }

    fn machine_hook<'a>(
        &self,
        name: &str,
        hooks: &'a [Hook],
        subject: Subject,
    ) -> Option<HookFunction<'a>> {
        let function = HookFunction {
            owner: Owner::Machine,
            name: function_name(name),
            hooks,
            subject,
            fields: Vec::new(),
        };
        (self.machine.runs_user_code && !hooks.is_empty()).then_some(function)
    }

    pub(super) fn hooks(&self) -> TokenStream {
        let (mut defined, mut definitions) = (BTreeSet::new(), TokenStream::new());
        let mut define = |function: Option<HookFunction>| {
            let Some(function) = function else { return };
            for part in self.split_if_fallible(function) {
                if defined.insert(part.name.to_string()) {
                    definitions.extend(self.define_hook(&part));
                }
            }
        };
        for state in self.running_states() {
            for owner in self.machine.outwards(Owner::State(state)) {
                for phase in Phase::ALL {
                    define(self.hook(owner, phase, state));
                }
            }
        }
        define(self.observer());
        define(self.before_hook());
        define(self.dropped_hook());
        definitions
    }

    /// With `typestate`, a hook cannot fail.
    fn hooks_can_fail(&self) -> bool {
        self.machine.can_fail() && self.machine.options.typestate.is_none()
    }

    /// Hooks that can fail get a function each, so that one's error does not stop the others.
    fn split_if_fallible<'a>(&self, function: HookFunction<'a>) -> Vec<HookFunction<'a>> {
        if !self.hooks_can_fail() {
            return vec![function];
        }
        let alone = |(position, hook)| HookFunction {
            name: format_ident!("{}_{position}", function.name),
            hooks: std::slice::from_ref(hook),
            fields: function.fields.clone(),
            ..function
        };
        function.hooks.iter().enumerate().map(alone).collect()
    }

    fn define_hook(&self, function: &HookFunction) -> TokenStream {
        let inputs = self.inputs(function, &code!());
        let (locals, types) = (inputs.iter().map(|it| &it.local), inputs.iter().map(|it| &it.ty));
        let (parameters, unpack) = if inputs.len() > MOST_PARAMETERS {
            (
                vec![(private("arguments"), code!((#(#types),*)))],
                code!(let (#(#locals),*) = __arguments;),
            )
        } else {
            (inputs.iter().map(|it| (it.local.clone(), it.ty.clone())).collect(), code!())
        };
        let signature = Function {
            takes_event: matches!(function.subject, Subject::Event | Subject::Rejected),
            runs_rows: self.hooks_can_fail(),
            ..Function::new(function.name.clone(), parameters, code!(__fsm::HooksCannotReturn))
        };
        let hooks = function.hooks.iter().map(|hook| {
            let parameter = hook.parameter.iter();
            let code = for_effect(&hook.code);
            code!({ #(let #parameter = __subject;)* #code })
        });
        let bindings = inputs.iter().map(|it| &it.binding);
        self.define(&signature, &code!(#unpack #(#bindings)* #(#hooks)* __fsm::HooksCannotReturn))
    }

    /// `elapsed` is the expression for the time that the hook sees.
    pub(super) fn call_hook(&self, function: HookFunction, elapsed: &TokenStream) -> TokenStream {
        let parts = self.split_if_fallible(function);
        let calls = parts.iter().map(|part| self.call_function(part, elapsed));
        code!(#(#calls)*)
    }

    fn call_function(&self, function: &HookFunction, elapsed: &TokenStream) -> TokenStream {
        let inputs = self.inputs(function, elapsed);
        let (setups, arguments) =
            (inputs.iter().map(|it| &it.setup), inputs.iter().map(|it| &it.argument));
        let mut arguments = code!(#(#arguments,)*);
        if inputs.len() > MOST_PARAMETERS {
            arguments = code!((#arguments),);
        }
        let call = self.call(&function.name, &arguments);
        if self.hooks_can_fail() {
            return code!(#(#setups)* let __result = #call; __errors.note(__result););
        }
        code!(#(#setups)* #call;)
    }

    fn inputs(&self, function: &HookFunction, elapsed: &TokenStream) -> Vec<Input> {
        let options = &self.machine.options;
        let fields = function.fields.iter().map(|&(index, field)| {
            let (local, ty, binding) =
                (field_local(index), &field.ty, self.borrow_each(&[(index, field)]));
            Input {
                argument: code!(&mut *#local),
                local,
                ty: code!(&mut #ty),
                setup: code!(),
                binding,
            }
        });
        // An event that has just left the queue must find its place still free, so its hooks get no queue.
        let uses_queue = options.queue.is_some()
            && !matches!(function.subject, Subject::Event | Subject::Rejected)
            && function.mentions("queue");
        let queue = uses_queue.then(|| Input {
            binding: self.bind_built_in("queue", &code!(__queue)),
            ..Input::new(
                "queue",
                code!(&mut <Self as __fsm::StateMachine>::__Queue),
                code!(&mut __m.queue),
            )
        });
        let elapsed = (options.clock && function.mentions("elapsed")).then(|| Input {
            setup: code!(let __elapsed = #elapsed;),
            binding: self.bind_built_in("elapsed", &code!(__elapsed)),
            ..Input::new("elapsed", code!(__fsm::Duration), code!(__elapsed))
        });
        let mut inputs: Vec<_> = fields.collect();
        inputs.extend(self.subject_input(function));
        inputs.extend(queue);
        inputs.extend(elapsed);
        for timer in self.machine.timers_in_scope(function.owner) {
            if function.mentions(&unraw(timer.ident)) {
                inputs.push(self.timer_input(&timer));
            }
        }
        inputs
    }

    fn subject_input(&self, function: &HookFunction) -> Option<Input> {
        let is_taken = function.hooks.iter().any(|hook| hook.parameter.is_some());
        match function.subject {
            Subject::OtherEnd => {
                is_taken.then(|| Input::new("subject", other_end_type(), code!(__other)))
            }
            Subject::Step => Some(Input {
                binding: self.bind_built_in("step", &code!(__subject)),
                ..Input::new("subject", code!(__fsm::Step<Self>), code!(__step))
            }),
            Subject::Event => {
                let event = &self.machine.signature.event.as_ref()?.ty;
                Some(Input::new("subject", code!(&#event), code!(&__event)))
            }
            Subject::Rejected => {
                let event = &self.machine.signature.event.as_ref()?.ty;
                let ty = code!(&__fsm::Rejected<Self, #event>);
                Some(Input::new("subject", ty, code!(&__rejected)))
            }
        }
    }

    fn timer_input(&self, timer: &NamedTimer) -> Input {
        let (local, name) = (private(&format!("timer{}", timer.word)), self.timer_binding(timer));
        Input {
            ty: code!(&mut __fsm::NamedTimer<'_>),
            setup: borrow_timer(&local, timer, &code!(0)),
            argument: code!(#local),
            binding: code!(let #name = #local; let _ = &#name;),
            local,
        }
    }
}

pub fn other_end_type() -> TokenStream {
    code!(__fsm::Option<<Self as __fsm::StateMachine>::Tag>)
}
