//! The private functions that hold user code, in their sync and async forms alike.

use super::context::{Expansion, number, private};
use crate::model::Call;
use proc_macro2::{Ident, TokenStream};
use syn::Generics;

/// The compiler's checks grow faster than a function does, so a large machine gets several.
const STATES_PER_FUNCTION: usize = 32;

/// The most states for which `sweep` has a loop each.
const SWEPT_STATES: usize = 20;

/// The most event rows, counted once for each state that has them, that every caller gets a copy of.
const INLINED_EVENT_ROWS: usize = 128;

/// A state, and the code that runs in it.
pub type Arm = (usize, TokenStream);

/// How hard the optimiser is asked to inline a function.
#[derive(Clone, Copy)]
pub enum Inlining {
    Hint,
    /// It is on the way from `Machine::tick` to the rows.
    Tick,
    /// It is on the way from `Machine::send` to the rows or the look-up.
    Send,
}

/// A function's signature, apart from what all take last: the first error, if it can fail, and the context.
pub struct Function {
    pub name: Ident,
    pub takes_event: bool,
    pub inlining: Inlining,
    /// It holds rows, so in a machine that can fail it gives a `Result`, for their `?`.
    pub runs_rows: bool,
    pub parameters: Vec<(Ident, TokenStream)>,
    pub output: TokenStream,
}

impl Function {
    /// One that takes the machine's store first, as `__m`.
    pub fn on_store(name: &str, output: TokenStream) -> Self {
        Self::new(function_name(name), vec![(private("m"), code!(&mut __fsm::Store<Self>))], output)
    }

    pub fn new(name: Ident, parameters: Vec<(Ident, TokenStream)>, output: TokenStream) -> Self {
        Self {
            name,
            takes_event: false,
            inlining: Inlining::Hint,
            runs_rows: false,
            parameters,
            output,
        }
    }

    pub fn running_rows(self) -> Self {
        Self { runs_rows: true, ..self }
    }

    /// One on the way from `Machine::tick` to the rows.
    pub fn on_tick(name: &str) -> Self {
        let function = Self::on_store(name, code!(__fsm::Step<Self>));
        Self { inlining: Inlining::Tick, ..function.with("dt", code!(__fsm::Duration)) }
    }

    /// Its own parameters, to pass on to a function like it.
    pub fn arguments(&self) -> TokenStream {
        let names = self.parameters.iter().map(|parameter| &parameter.0);
        code!(#(#names,)*)
    }

    pub fn with(mut self, name: &str, ty: TokenStream) -> Self {
        self.parameters.push((private(name), ty));
        self
    }
}

pub fn function_name(name: &str) -> Ident {
    private(&format!("fsm_{name}"))
}

impl Expansion<'_> {
    pub(super) fn extend_generics(&self, mut generics: Generics, with_event: bool) -> Generics {
        self.machine.signature.add_parameters_to(&mut generics, with_event);
        generics
    }

    pub(super) fn define(&self, function: &Function, body: &TokenStream) -> TokenStream {
        let Function { name, takes_event, inlining, runs_rows, parameters, output } = function;
        let (output, body) = self.with_result(*runs_rows, output, body);
        let errors = self.errors_parameter();
        let Self { ctx, asyncness, region_types, .. } = self;
        let generics = self.extend_generics(Generics::default(), *takes_event);
        let generics = generics.split_for_impl().0;
        // `mut` is for the event, which a pattern may bind by `ref mut`.
        let parameters = parameters.iter().map(|(name, ty)| code!(mut #name: #ty,));
        let context = &self.machine.signature.context.ty;
        let inline = self.inline(*inlining);
        code! {
            #inline
            #asyncness fn #name #generics(#(#parameters)* #errors __ctx: &mut #context) -> #output {
                #region_types
                let #ctx = __ctx;
                let _ = &#ctx;
                #body
            }
        }
    }

    pub(super) fn inline(&self, inlining: Inlining) -> TokenStream {
        let is_forced = match inlining {
            Inlining::Hint => false,
            // `sweep` ticks a small machine from a loop for each state, and the optimiser would judge
            // the whole tick too large for each, not seeing that one arm is all that stays.
            Inlining::Tick => self.machine.states.len() <= SWEPT_STATES,
            Inlining::Send => self.lookup.is_some() || self.has_small_send(),
        };
        if is_forced && !self.machine.options.asynchronous {
            code!(#[cfg_attr(not(debug_assertions), inline(always))])
        } else {
            code!(#[inline])
        }
    }

    /// Whether each caller of `send` can afford its own copy of the rows. A call would write the whole
    /// `Result` to memory, although most callers read little of it or pass a constant event.
    fn has_small_send(&self) -> bool {
        let machine = self.machine;
        let rows = self.running_states().map(|state| machine.rows_for(Call::Send, state).len());
        machine.states.len() <= STATES_PER_FUNCTION
            && !machine.watches_each_event()
            && rows.sum::<usize>() <= INLINED_EVENT_ROWS
    }

    /// Calls one private function from another.
    pub(super) fn call(&self, name: &Ident, arguments: &TokenStream) -> TokenStream {
        let Self { ctx, wait, .. } = self;
        let errors = self.errors_argument();
        code!(Self::#name(#arguments #errors #ctx)#wait)
    }

    /// A function that matches on the state in place. `otherwise` sees any other as `__state`.
    pub(super) fn by_state(
        &self,
        function: &Function,
        arms: &[Arm],
        otherwise: &TokenStream,
    ) -> TokenStream {
        self.in_parts(function, arms, &|arms| {
            let is_covered = arms.iter().any(|arm| Some(arm.0) == self.stand_in);
            let poisoned = (!is_covered).then(|| code!(__fsm::None => __fsm::poisoned(),));
            let arms = self.state_arms(arms);
            code!(match &mut __m.state { #arms __fsm::Some(__state) => #otherwise, #poisoned })
        })
    }

    pub(super) fn state_arms(&self, arms: &[Arm]) -> TokenStream {
        let arms = arms.iter().map(|(state, body)| {
            let pattern = self.state_pattern(*state);
            let or_none = (self.stand_in == Some(*state)).then(|| code!(| __fsm::None));
            code!(__fsm::Some(#pattern) #or_none => { #body })
        });
        code!(#(#arms)*)
    }

    /// A function whose body `matching` writes from the arms, split up if there are many.
    pub(super) fn in_parts(
        &self,
        function: &Function,
        arms: &[Arm],
        matching: &dyn Fn(&[Arm]) -> TokenStream,
    ) -> TokenStream {
        if arms.len() <= STATES_PER_FUNCTION {
            return self.define(function, &matching(arms));
        }
        let arguments = function.arguments();
        let (mut parts, mut routes) = (TokenStream::new(), TokenStream::new());
        for (index, chunk) in arms.chunks(STATES_PER_FUNCTION).enumerate() {
            let name = Ident::new(&format!("{}_part{index}", function.name), function.name.span());
            let (parameters, output) = (function.parameters.clone(), function.output.clone());
            let part = Function { name, parameters, output, ..*function };
            let (first, last) = (number(chunk[0].0), number(chunk[chunk.len() - 1].0));
            let is_last = (index + 1) * STATES_PER_FUNCTION >= arms.len();
            let states = if is_last { code!(_) } else { code!(#first..=#last) };
            let call = self.call(&part.name, &arguments);
            let call = if function.runs_rows { self.pass_error_on(&call) } else { call };
            routes.extend(code!(#states => #call,));
            parts.extend(self.define(&part, &matching(chunk)));
        }
        parts.extend(self.define(function, &code!(match __m.index() { #routes })));
        parts
    }
}
