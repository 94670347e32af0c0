//! The typestate view. Each method rebuilds the machine and sends it the event, so both views run
//! the very same code, and the optimiser removes the detour.

use super::context::{Expansion, number, ours, private};
use super::declarations::{DebugArm, docs};
use super::fields::{field_local, member, shaped};
use super::functions::{Function, function_name};
use crate::model::Setting;
use crate::model::signature::{Elided, Namer};
use crate::model::typestate::{Event, Method, View};
use crate::model::{Form, Owner};
use crate::tokens::is_upper_case;
use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use syn::{GenericParam, Generics, Member};

struct Typestates<'a> {
    expansion: &'a Expansion<'a>,
    view: &'a View,
    /// The enum's, with `Self` spelled out.
    generics: Generics,
    visibility: TokenStream,
}

impl Expansion<'_> {
    /// The declarations, and their impls. `error` is the first one of this expansion, if any.
    pub(super) fn typestates(&self, error: Option<TokenStream>) -> (TokenStream, TokenStream) {
        let Some(view) = &self.machine.typestate else { return Default::default() };
        let generics = self.generics_without_self();
        let typestates =
            Typestates { expansion: self, view, generics, visibility: self.visibility() };
        let (mut declarations, mut impls) = (TokenStream::new(), TokenStream::new());
        for (state, planned) in view.structs.iter().enumerate() {
            let mut add = |(declaration, debug): (TokenStream, TokenStream)| {
                declarations.extend(declaration);
                impls.extend(debug);
            };
            add(typestates.declare(state));
            for method in &planned.methods {
                add(typestates.outcome_enum(state, method).unwrap_or_default());
            }
            impls.extend(typestates.methods(state));
            impls.extend(typestates.conversions(state));
            if error.is_some() {
                impls.extend(typestates.excuse_missing_methods(state));
            }
        }
        impls.extend(typestates.splitters());
        // The compiler shows a repeated error once, and reports nothing about a type made from one.
        if let Some(error) = error {
            impls.extend(
                code!(type __Unknown = <[(); #error] as ::core::iter::IntoIterator>::Item;),
            );
        }
        (declarations, impls)
    }
}

impl Typestates<'_> {
    fn struct_type(&self, state: usize) -> TokenStream {
        let (ident, arguments) =
            (&self.view.structs[state].ident, self.generics.split_for_impl().1);
        code!(#ident #arguments)
    }

    fn impl_header(&self, implemented: &TokenStream) -> TokenStream {
        let (impl_generics, _, where_clause) = self.generics.split_for_impl();
        code!(impl #impl_generics #implemented #where_clause)
    }

    /// `Struct { field: __f0, .., __seal }`, as a pattern or an expression.
    fn with_fields(&self, state: usize) -> TokenStream {
        let (ident, variant) =
            (&self.view.structs[state].ident, &self.expansion.machine.states[state].variant);
        let (members, locals) =
            (variant.fields.iter().map(member), (0..variant.fields.len()).map(field_local));
        match variant.form {
            Form::Tuple => code!(#ident(#(#locals,)* __seal)),
            Form::Unit | Form::Struct => code!(#ident { #(#members: #locals,)* __seal }),
        }
    }

    fn declare(&self, state: usize) -> (TokenStream, TokenStream) {
        let Self { expansion, generics, visibility, .. } = self;
        let Expansion { machine, library, enum_type, .. } = expansion;
        let (ident, variant) = (&self.view.structs[state].ident, &machine.states[state].variant);
        let summary =
            format!("The state `{}::{}` as a type.", machine.name(Owner::Machine), variant.name);
        let docs = docs(&variant.docs, &summary);
        let summary = (!variant.docs.is_empty()).then(|| code!(#[doc = ""] #[doc = #summary]));
        let fields =
            variant.fields.iter().map(|field| expansion.declare_field(variant, field, visibility));
        let (position, where_clause) = (number(state), &generics.where_clause);
        let seal = code!(#library::__private::Seal<#enum_type, #position>);
        let body = match variant.form {
            Form::Tuple => code!((#(#fields,)* #seal) #where_clause;),
            Form::Unit | Form::Struct => code!(#where_clause { #(#fields,)* __seal: #seal }),
        };
        let debug = expansion.debug_arm(self.with_fields(state), ident.to_string(), variant);
        (
            code!(#docs #summary #visibility struct #ident #generics #body),
            expansion.debug_impl(ident, generics, &[debug]),
        )
    }

    fn outcome_enum(&self, state: usize, method: &Method) -> Option<(TokenStream, TokenStream)> {
        let Self { expansion, generics, visibility, .. } = self;
        let ident = method.outcome_enum.as_ref()?;
        let (mut variants, mut debug_arms) = (Vec::new(), Vec::new());
        for &outcome in &method.outcomes {
            let variant = &expansion.machine.states[outcome].variant;
            let (name, ty) = (ours(&variant.ident), self.struct_type(outcome));
            let docs = format!("The machine is now in `{}`.", variant.name);
            variants.push(code!(#[doc = #docs] #name(#ty)));
            let (pattern, fields) =
                (code!(#ident::#name(__f0)), vec![(String::new(), field_local(0), ty)]);
            debug_arms.push(DebugArm {
                pattern,
                name: variant.name.clone(),
                form: Form::Tuple,
                fields,
            });
        }
        let docs = format!(
            "The states that `{}::{}` can give.",
            self.view.structs[state].ident, method.ident
        );
        let where_clause = &generics.where_clause;
        let declaration = code!(#[doc = #docs] #visibility enum #ident #generics #where_clause { #(#variants),* });
        Some((declaration, expansion.debug_impl(ident, generics, &debug_arms)))
    }

    fn methods(&self, state: usize) -> TokenStream {
        let Expansion { machine, enum_type, .. } = self.expansion;
        let (this, variant) = (self.with_fields(state), self.expansion.state_pattern(state));
        let constructor =
            (machine.initial.unwrap_or(state) == state).then(|| self.constructor(state));
        let methods =
            self.view.structs[state].methods.iter().map(|method| self.method(state, method));
        let header = self.impl_header(&self.struct_type(state));
        code! {
            #header {
                #constructor
                #(#methods)*

                #[inline]
                fn __fsm_join(self) -> __fsm::Machine<#enum_type> {
                    let #this = self;
                    __seal.join(#variant)
                }
            }
        }
    }

    /// These belong to the enum, or the compiler would offer them to users as constructors.
    fn splitters(&self) -> TokenStream {
        let functions = (0..self.view.structs.len()).map(|state| {
            let (name, ty) = (split_name(state), self.struct_type(state));
            let (variant, this) = (self.expansion.state_pattern(state), self.with_fields(state));
            // The compiler's work on a pattern grows with the enum, so there is one only for fields.
            let has_fields = !self.expansion.machine.states[state].variant.fields.is_empty();
            let fields = has_fields
                .then(|| code!(let __fsm::Some(#variant) = __state else { __fsm::impossible() };));
            code! {
                #[inline]
                fn #name(__machine: __fsm::Machine<Self>) -> #ty {
                    let (__state, __seal) = __fsm::Seal::split(__machine);
                    #fields
                    #this
                }
            }
        });
        let header = self.impl_header(&self.expansion.enum_type);
        let after = self.machine_after_event();
        code!(#header { #(#functions)* #after })
    }

    /// `__fsm_after`, which keeps the commonest kind of method short, and so quick to compile.
    fn machine_after_event(&self) -> Option<TokenStream> {
        let event = &self.expansion.machine.signature.event.as_ref()?.ty;
        let machine = code!(__fsm::Machine<Self>);
        let parameters =
            vec![(private("machine"), machine.clone()), (private("event"), event.clone())];
        let name = function_name("after");
        let discard = self.expansion.outbox(&code!(__fsm::Discard));
        let arguments = code!(__fsm::Store::of(&mut __machine), __event, #discard);
        let send = self.expansion.call(&function_name("send"), &arguments);
        let body = code! {
            if #send.is_ok() { __machine } else { __fsm::impossible() }
        };
        Some(self.expansion.define(
            &Function { takes_event: true, ..Function::new(name, parameters, machine) },
            &body,
        ))
    }

    /// The function that turns a machine in this state into its struct.
    fn splitter(&self, state: usize) -> TokenStream {
        let (enum_type, name) = (&self.expansion.enum_type, split_name(state));
        code!(<#enum_type>::#name)
    }

    /// The `ctx` parameter if the machine declares a context, and the argument to pass on.
    fn context(&self) -> (TokenStream, TokenStream) {
        let machine = self.expansion.machine;
        let ty = self.expansion.without_self(&machine.signature.context.ty);
        match machine.options.context {
            Setting::Absent => (code!(), code!(&mut ())),
            Setting::Given(_) | Setting::Malformed => (code!(ctx: &mut #ty), code!(ctx)),
        }
    }

    fn signature(&self, name: &Ident, more: Vec<GenericParam>, fields: usize) -> TokenStream {
        let mut generics = self.expansion.extend_generics(Generics::default(), false);
        for parameter in more {
            generics.params.push(parameter);
        }
        let (visibility, asyncness, generics) =
            (&self.visibility, &self.expansion.asyncness, generics.split_for_impl().0);
        // The user's own fields make this signature long, and clippy has no other way to excuse it.
        let allow = (fields > 5).then(|| code!(#[allow(clippy::too_many_arguments)]));
        code!(#allow #[inline] #visibility #asyncness fn #name #generics)
    }

    fn constructor(&self, state: usize) -> TokenStream {
        let Expansion { machine, enum_type, wait, .. } = self.expansion;
        let variant = &machine.states[state].variant;
        let parameter = |index: usize| match member(&variant.fields[index]) {
            Member::Named(name) => name,
            Member::Unnamed(_) => Ident::new(&format!("field{index}"), Span::call_site()),
        };
        let names = (0..variant.fields.len()).map(&parameter);
        let types = variant.fields.iter().map(|field| self.expansion.without_self(&field.ty));
        let initial = shaped(&self.expansion.state_path(state), variant, &|index| {
            parameter(index).into_token_stream()
        });
        let (signature, (ctx_parameter, ctx)) = (
            self.signature(&Ident::new("new", Span::call_site()), Vec::new(), variant.fields.len()),
            self.context(),
        );
        let split = self.splitter(state);
        let discard = self.expansion.outbox(&code!(__fsm::Discard));
        let errors = self.expansion.if_fallible(code!(&mut __fsm::FirstError::none(),));
        let docs = format!("Starts in `{}`, running its enter hooks.", variant.name);
        code! {
            #[doc = #docs]
            #signature(#(#names: #types,)* #ctx_parameter) -> Self {
                let mut __machine = __fsm::Machine::resume(#initial);
                <#enum_type>::__fsm_start(__fsm::Store::of(&mut __machine), #discard #errors #ctx)#wait;
                #split(__machine)
            }
        }
    }

    fn method(&self, state: usize, method: &Method) -> Option<TokenStream> {
        let Expansion { machine, enum_type, library, wait, .. } = self.expansion;
        let Setting::Given(event_type) = &machine.options.event else { return None };
        let event = &self.view.events[method.event];
        let mut namer = Namer::new(&machine.generics, Elided::Together);
        namer.skip(&machine.signature.context.parameters);
        let mut generics = Vec::new();
        let mut name_lifetimes = |ty: &dyn ToTokens| {
            let mut named = namer.name(ty);
            generics.append(&mut named.parameters);
            self.expansion.without_self(&named.ty)
        };
        let event_type = name_lifetimes(event_type);
        let types = event
            .parameters
            .iter()
            .map(|parameter| name_lifetimes(&parameter.1))
            .collect::<Vec<_>>();
        let names = event.parameters.iter().map(|parameter| ours(&parameter.0));
        let (signature, (ctx_parameter, ctx)) =
            (self.signature(&method.ident, generics, types.len()), self.context());

        let (mut output, mut taken) = self.outcome(method);
        let mut refused = code!(__fsm::impossible());
        let (name, split) = (&machine.states[state].variant.name, self.splitter(state));
        let refusal = |failed: bool| code!(__fsm::Refusal { state_name: #name, failed: #failed });
        let (rejection, failure) = (refusal(false), refusal(true));
        let mut errors = self.expansion.if_fallible(code!(&mut __fsm::FirstError::none(),));
        let (mut begin, mut sent) = (None, code!(__sent));
        if method.can_fail {
            let error = self.expansion.without_self(&self.expansion.error_type());
            output = code!(::core::result::Result<#output, #library::Refused<Self, #library::Failure<#event_type, #error>>>);
            taken = code!(__fsm::Ok(#taken));
            refused = code!(__fsm::Err(__fsm::failed(#split(__machine), &[#rejection, #failure], __rejected)));
            (begin, errors) = (
                Some(code!(let mut __errors = __fsm::FirstError::none();)),
                Some(code!(&mut __errors,)),
            );
            sent = code!(__errors.or_failure(__sent));
        } else if !method.total {
            output = code!(::core::result::Result<#output, #library::Refused<Self, #event_type>>);
            taken = code!(__fsm::Ok(#taken));
            refused = code!(__fsm::Err(__fsm::refused(#split(__machine), &#rejection, __rejected)));
        }
        let (docs, event) = (self.method_docs(state, method), build_event(event));
        let body = if method.total && !method.can_fail && method.outcome_enum.is_none() {
            let split = self.splitter(method.outcomes[0]);
            code!(#split(<#enum_type>::__fsm_after(self.__fsm_join(), #event, #errors #ctx)#wait))
        } else {
            code! {
                let __event = #event;
                let mut __machine = self.__fsm_join();
                #begin
                let __sent = <#enum_type>::__fsm_send(__fsm::Store::of(&mut __machine), __event, #errors #ctx)#wait;
                match #sent {
                    __fsm::Ok(__step) => #taken,
                    __fsm::Err(__rejected) => #refused,
                }
            }
        };
        Some(
            code!(#[doc = #docs] #signature(self, #(#names: #types,)* #ctx_parameter) -> #output { #body }),
        )
    }

    /// The type that a method gives once its event is taken, and the expression for it.
    fn outcome(&self, method: &Method) -> (TokenStream, TokenStream) {
        let split = |state: usize| {
            let split = self.splitter(state);
            code!(#split(__machine))
        };
        let Some(ident) = &method.outcome_enum else {
            return (self.struct_type(method.outcomes[0]), split(method.outcomes[0]));
        };
        let arms = method.outcomes.iter().map(|&outcome| {
            let (position, next) = (number(outcome), split(outcome));
            let variant = ours(&self.expansion.machine.states[outcome].variant.ident);
            code!(#position => #ident::#variant(#next),)
        });
        let arguments = self.generics.split_for_impl().1;
        (
            code!(#ident #arguments),
            code!(match __fsm::Indexed::__index(__step.target()) { #(#arms)* _ => __fsm::impossible() }),
        )
    }

    fn method_docs(&self, state: usize, method: &Method) -> String {
        let machine = self.expansion.machine;
        let event = &self.view.events[method.event].ident;
        let outcomes = method
            .outcomes
            .iter()
            .map(|&outcome| machine.name(Owner::State(outcome)))
            .collect::<Vec<_>>();
        let mut docs = match method.outcomes[..] {
            [only] if only == state => {
                format!("Takes the event `{event}`, and ends in `{}` again.", outcomes[0])
            }
            _ => format!(
                "Takes the event `{event}`, which leads to {}.",
                crate::errors::list(&outcomes, "or")
            ),
        };
        if method.can_fail {
            docs.push_str("\n\n# Errors\n\nGives back the state, with the error of a row that fails or the event that no row takes.");
        } else if !method.total {
            docs.push_str("\n\n# Errors\n\nGives back the state and the event if no row's pattern and guard accept it.");
        }
        docs
    }

    fn conversions(&self, state: usize) -> TokenStream {
        let (this, enum_type, position) =
            (self.struct_type(state), &self.expansion.enum_type, number(state));
        let (machine, split) = (code!(__fsm::Machine<#enum_type>), self.splitter(state));
        let from = self.impl_header(&code!(::core::convert::From<#this> for #machine));
        let try_from = self.impl_header(&code!(::core::convert::TryFrom<#machine> for #this));
        code! {
            #[automatically_derived]
            #from {
                #[inline]
                fn from(state: #this) -> Self {
                    state.__fsm_join()
                }
            }
            #[automatically_derived]
            #try_from {
                type Error = #machine;
                #[inline]
                fn try_from(machine: #machine) -> __fsm::Result<Self, #machine> {
                    if __fsm::is_in_state(&machine, #position) { __fsm::Ok(#split(machine)) } else { __fsm::Err(machine) }
                }
            }
        }
    }

    /// After an error a method may be missing. This keeps calls to it from being errors too.
    fn excuse_missing_methods(&self, state: usize) -> TokenStream {
        let this = self.struct_type(state);
        let header = self.impl_header(&code!(::core::ops::Deref for #this));
        code!(#header { type Target = __Unknown; fn deref(&self) -> &__Unknown { __fsm::impossible() } })
    }
}

fn split_name(state: usize) -> Ident {
    function_name(&format!("split{state}"))
}

fn build_event(Event { ident, path, form, parameters }: &Event) -> TokenStream {
    let names = parameters.iter().map(|parameter| ours(&parameter.0));
    match form {
        // A constant could take another event's row, and only a variant can take braces.
        Form::Unit if is_upper_case(ident) => code!(#path {}),
        Form::Unit => path.clone(),
        Form::Tuple => code!(#path(#(#names),*)),
        Form::Struct => code!(#path { #(#names),* }),
    }
}
