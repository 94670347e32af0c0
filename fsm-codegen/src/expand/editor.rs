//! Code that only an editor sees, which gives it completion in rows, finished or not.
//!
//! To complete, rust-analyzer expands the macro again with a made-up name at the cursor. It finds
//! that name's first offset in the new output, and reads the types at the same offset in the old.
//! So all the output before the cursor must be the same in both. The ordinary expansion cannot
//! promise that, since errors, tables and bindings all depend on the rows' text. This view comes
//! before it, and repeats each row as plain Rust in the order in which it is typed.
//!
//! It is never run, but the editor checks its types, so a valid table must give a valid view.

use super::editor_links;
use crate::model::outline::{Access, Body, Kind, Outline, RegionOption, Row, Target, Value};
use crate::model::{Field, Form, Keyword, Machine, is_mutable};
use crate::tokens::{Code, trees, unraw};
use proc_macro2::{Ident, Span, TokenStream};

/// The view, and then the ordinary `expansion`.
pub fn for_editor(machine: &Machine, outline: &Outline, expansion: TokenStream) -> TokenStream {
    let view = view(machine, outline);
    editor_links::with_renamable_names(machine, outline, visible_code!(#view #expansion))
}

fn view(machine: &Machine, outline: &Outline) -> TokenStream {
    let library = machine.options.library.clone().unwrap_or_else(|| visible_code!(::fsm_core));
    let (impl_generics, type_generics, where_clause) = machine.generics.split_for_impl();
    let (name, signature) = (&machine.ident, &machine.signature);
    let mut generics = syn::Generics::default();
    signature.add_parameters_to(&mut generics, true);
    let generics = generics.split_for_impl().0;

    let places = places(machine);
    let name_lists = outline.name_lists.iter().map(|names| name_list(names));
    let rows = outline.rows.iter().map(|it| row(machine, outline, it));
    let regions = outline.region_options.iter().map(|it| region_option(machine, it));
    let links = editor_links::links(machine, outline);
    let context = &signature.context.ty;
    let output = signature.error.as_ref().map(|error| visible_code!(-> __fsm::Result<(), #error>));
    visible_code! {
        #[allow(warnings, unused, nonstandard_style)]
        const _: () = {
            use #library::__private as __fsm;
            #places
            impl #impl_generics #name #type_generics #where_clause {
                async fn __fsm_editor_view #generics(ctx: &mut #context) #output {
                    #(#name_lists)*
                    #(#rows)*
                    #(#regions)*
                    #links
                    __fsm::unknown()
                }
            }
        };
    }
}

/// A module with an item for each state and group, which points at its declaration.
fn places(machine: &Machine) -> TokenStream {
    let states = machine.states.iter().map(|state| &state.variant.ident);
    let places = states.chain(machine.groups.iter().map(|group| &group.ident));
    visible_code!(mod __places { #(pub struct #places;)* })
}

/// An import is the one place that offers only a module's names, and that may also be empty.
fn name_list(names: &[Ident]) -> TokenStream {
    visible_code!({ use __places::{#(#names,)*}; })
}

/// Each part has a block of its own, or an empty one would not see the variable bound last.
fn row(machine: &Machine, outline: &Outline, row: &Row) -> TokenStream {
    let fields = editor_links::fields_in_scope(machine, row);
    let (for_guard, for_body) = borrows(machine, row, &fields);
    let (built_in, parameter) = (built_in_names(machine, row.kind), parameter(machine, row));
    let timers = editor_links::timers_in_scope(machine, outline, row);
    let readable = timers.iter().map(|timer| bind(timer, visible_code!(&__fsm::NamedTimer<'_>)));
    let writable = timers.iter().filter(|timer| !row.bindings.contains(timer));
    let writable = writable.map(|timer| bind(timer, visible_code!(&mut __fsm::NamedTimer<'_>)));
    let duration = row.duration.as_ref().map(|duration| match row.timer_name {
        Some(_) => visible_code!({ __fsm::optional_duration(#duration); }),
        None => visible_code!({ let _: __fsm::Duration = #duration; }),
    });

    let body = body(machine, row, &fields);
    let run = run(row);
    let arm = arm(
        machine,
        row.pattern.as_ref(),
        row.condition.as_ref(),
        visible_code!(#for_body #(#writable)* #parameter #run #body),
    );
    visible_code!({ #built_in #for_guard #(#readable)* #duration #arm })
}

/// The bindings that a guard sees, and those that replace them in the body. With `query`, the guard
/// of an event only reads.
fn borrows(machine: &Machine, row: &Row, fields: &[&Field]) -> (TokenStream, TokenStream) {
    let takes_event =
        matches!(row.kind, Kind::RowOrHook(Keyword::On | Keyword::OnRun | Keyword::Defer));
    let mut names: Vec<_> = fields.iter().map(|it| (editor_links::local(it), &it.ty)).collect();
    let guards_only_read = machine.options.query && takes_event;
    if guards_only_read {
        names.push((Ident::new("ctx", Span::call_site()), &machine.signature.context.ty));
    }
    let (mut for_guard, mut for_body) = (TokenStream::new(), TokenStream::new());
    for (name, ty) in &names {
        let writable = bind(name, visible_code!(&mut #ty));
        if guards_only_read {
            for_guard.extend(bind(name, visible_code!(&#ty)));
            if !row.bindings.contains(name) {
                for_body.extend(writable);
            }
        } else {
            for_guard.extend(writable);
        }
    }
    (for_guard, for_body)
}

/// Binds the parameter of a hook that is written as a closure.
fn parameter(machine: &Machine, row: &Row) -> Option<TokenStream> {
    let parameter = row.parameter.as_ref()?;
    let ty = match row.kind {
        Kind::RowOrHook(_) => visible_code!(__fsm::Option<<Self as __fsm::StateMachine>::Tag>),
        Kind::Observe => visible_code!(__fsm::Step<Self>),
        Kind::Before => {
            let event = &machine.signature.event.as_ref()?.ty;
            visible_code!(&#event)
        }
        Kind::Dropped => {
            let event = &machine.signature.event.as_ref()?.ty;
            visible_code!(&__fsm::Rejected<Self, #event>)
        }
    };
    Some(visible_code!(let #parameter = __fsm::unknown::<#ty>();))
}

/// Turns the binding of an `on_run` from one event into a slice of them.
fn run(row: &Row) -> Option<TokenStream> {
    let name = row.bindings.first().filter(|_| row.kind == Kind::RowOrHook(Keyword::OnRun))?;
    let mode = is_mutable(&trees(row.pattern.as_ref()?), name).then(|| visible_code!(mut));
    Some(visible_code!(let #mode #name = __fsm::run_of_one(&#name);))
}

fn region_option(machine: &Machine, option: &RegionOption) -> TokenStream {
    match option {
        RegionOption::Mapping { pattern, guard, expression } => {
            arm(machine, Some(pattern), guard.as_ref(), visible_code!({ #expression; }))
        }
        RegionOption::Context(expression) => visible_code!({ #expression; }),
    }
}

/// Puts `body` where it sees what the pattern and the condition bind.
fn arm(
    machine: &Machine,
    pattern: Option<&TokenStream>,
    condition: Option<&Code>,
    body: TokenStream,
) -> TokenStream {
    let guarded = match condition {
        Some(condition) if condition.has_let() => visible_code!(if #condition { #body }),
        Some(condition) => visible_code!({ let _: __fsm::bool = #condition; } #body),
        None => body,
    };
    let Some((pattern, event)) = pattern.zip(machine.signature.event.as_ref()) else {
        return guarded;
    };
    let event = &event.ty;
    visible_code!(match __fsm::unknown::<#event>() { #pattern => { #guarded } _ => {} })
}

fn bind(name: &Ident, ty: TokenStream) -> TokenStream {
    visible_code!(let mut #name: #ty = __fsm::unknown();)
}

fn built_in_names(machine: &Machine, kind: Kind) -> TokenStream {
    let named = |name: &str, ty: TokenStream| bind(&Ident::new(name, Span::call_site()), ty);
    let mut bindings = match kind {
        Kind::Observe => named("step", visible_code!(__fsm::Step<Self>)),
        Kind::RowOrHook(Keyword::Always) => named("elapsed", visible_code!(__fsm::Duration)),
        Kind::RowOrHook(Keyword::When | Keyword::After | Keyword::Update | Keyword::Every) => {
            let [dt, elapsed] =
                ["dt", "elapsed"].map(|it| named(it, visible_code!(__fsm::Duration)));
            visible_code!(#dt #elapsed)
        }
        Kind::Before
        | Kind::Dropped
        | Kind::RowOrHook(
            Keyword::On
            | Keyword::OnRun
            | Keyword::Defer
            | Keyword::Done
            | Keyword::Enter
            | Keyword::Exit
            | Keyword::Suspend
            | Keyword::Wake,
        ) => TokenStream::new(),
    };
    if machine.options.clock {
        bindings.extend(named("elapsed", visible_code!(__fsm::Duration)));
    }
    if machine.options.queue.is_some() && !matches!(kind, Kind::Before | Kind::Dropped) {
        bindings.extend(named("queue", visible_code!(&mut <Self as __fsm::StateMachine>::__Queue)));
    }
    bindings
}

fn body(machine: &Machine, row: &Row, fields: &[&Field]) -> TokenStream {
    let Body { code, fields: access, names, target: written } = &row.body;
    let own = |hidden: &[Ident]| {
        let is_hidden =
            |field: &Field| row.bindings.iter().chain(hidden).any(|name| unraw(name) == field.name);
        let owned = fields.iter().filter(|field| !is_hidden(field));
        let bindings = owned.map(|field| bind(&editor_links::local(field), field.ty.clone()));
        visible_code!(#(#bindings)*)
    };
    // Typing on after `pop` changes the access, and that must not change what stands before it.
    let has_values = written.as_ref().is_some_and(|it| !it.values.is_empty());
    let (for_code, for_target): (TokenStream, TokenStream) = match access {
        Access::Owned if has_values || !code.tokens.is_empty() => (own(&[]), visible_code!()),
        Access::OwnedByTarget { hidden } if has_values => (visible_code!(), own(hidden)),
        Access::Borrowed | Access::Owned | Access::OwnedByTarget { .. } => Default::default(),
    };
    let names = names.as_deref().map(name_list);
    let target = written.as_ref().map(|written| target(machine, written));
    visible_code!(#for_code { #code; #for_target #names #target })
}

/// The states are in scope for the target's name alone, since one may share its name with a type
/// that the values use.
fn target(machine: &Machine, target: &Target) -> TokenStream {
    let Target { name, values } = target;
    let stack_words = machine.options.stack.is_some().then(|| {
        visible_code!(
            fn push() {}
            fn pop() {}
            fn pop_all() {}
        )
    });
    let mut output = visible_code!({ use __places::*; fn history() {} fn deep_history() {} #stack_words { #name; } });
    let state = name.as_ref().and_then(|name| editor_links::state_entered(machine, name));
    let variant = state.map(|state| &machine.states[state].variant);
    if let Some(variant) = variant.filter(|variant| variant.form == Form::Struct) {
        output.extend(labels(machine, &variant.fields, values));
    }
    for (position, value) in values.iter().enumerate() {
        let name = value.label.as_ref().map_or_else(|| format!("_{position}"), unraw);
        let field = variant.and_then(|variant| Some(&variant.fields[variant.field(&name)?]));
        output.extend(typed(&value.code, field));
    }
    output
}

/// Uses a target's labels on a struct with the state's fields, since only a struct may leave some out.
fn labels(machine: &Machine, fields: &[Field], values: &[Value]) -> TokenStream {
    let (names, types) = (fields.iter().map(editor_links::local), fields.iter().map(|it| &it.ty));
    let (generics, arguments, where_clause) = machine.generics.split_for_impl();
    let (arguments, labels) =
        (arguments.as_turbofish(), values.iter().filter_map(|it| it.label.as_ref()));
    // The editor finds the literal by its length with a label at the cursor, so an empty slot must
    // take up at least as much room as that label's value would.
    let has_empty_slot = values.iter().any(|value| value.label.is_none());
    let padding = has_empty_slot.then(|| visible_code!(__fsm::unknown::<()>();));
    visible_code!({
        struct __Fields #generics #where_clause { #(#names: #types,)* }
        __Fields #arguments { #(#labels: __fsm::unknown(),)* ..{ #padding __fsm::unknown() } };
    })
}

/// A slice gives the value its expected type, and is still valid while the value is missing.
fn typed(value: &Code, field: Option<&Field>) -> TokenStream {
    match field.map(|field| &field.ty) {
        Some(ty) => visible_code!(let _: &[#ty] = &[#value];),
        None => visible_code!(#value;),
    }
}
