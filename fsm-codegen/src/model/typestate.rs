//! Plans the typestate view: a struct for each state, and a method for each event that it takes.

use super::names::{TypeNames, suffixed};
use super::{Call, Effect, Form, Machine, Row};
use crate::errors::Errors;
use crate::name_map::NameMap;
use crate::parse::pattern::{Alternative, NamedVariant};
use crate::parse::syntax::{Setting, Typestate};
use crate::tokens::{is_punct, is_word, lone_ident, stream, trees, unraw, unwrapped};
use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::Type;

pub struct View {
    /// One for each state.
    pub structs: Vec<Struct>,
    pub events: Vec<Event>,
}

pub struct Struct {
    pub ident: Ident,
    pub methods: Vec<Method>,
}

pub struct Event {
    pub ident: Ident,
    pub path: TokenStream,
    pub form: Form,
    pub parameters: Vec<(Ident, TokenStream)>,
}

pub struct Method {
    pub ident: Ident,
    pub event: usize,
    /// The states that it can give, in the order of their rows.
    pub outcomes: Vec<usize>,
    /// Declared if there are several.
    pub outcome_enum: Option<Ident>,
    /// Some row takes the event whatever it holds.
    pub total: bool,
    /// Some row for the event has a `?` or a `try` body.
    pub can_fail: bool,
}

pub fn plan(machine: &Machine, type_names: &mut TypeNames, errors: &mut Errors) -> Option<View> {
    let option = machine.options.typestate.as_ref()?;
    let is_possible = is_possible(machine, option, errors);
    reserve_user_types(machine, type_names);
    let mut planner = Planner {
        machine,
        type_names,
        errors,
        events: Vec::new(),
        names: BTreeMap::new(),
        in_error: BTreeSet::new(),
    };
    let mut structs =
        (0..machine.states.len()).map(|state| planner.declare(state)).collect::<Vec<_>>();
    if is_possible && machine.runs_user_code {
        planner.gather_events(option);
        for (state, declared) in structs.iter_mut().enumerate() {
            declared.methods = planner.methods(state, &declared.ident);
        }
    }
    Some(View { structs, events: planner.events })
}

fn is_possible(machine: &Machine, option: &Typestate, errors: &mut Errors) -> bool {
    let with_regions = (0..machine.states.len()).find(|&state| machine.has_regions(state));
    let leaves_initial = |&initial: &usize| {
        let mut rows =
            machine.rows_for(Call::Always, initial).into_iter().map(|row| &machine.rows[row]);
        rows.find(|row| !machine.destinations(row, initial).is_empty())
    };
    if let Some(row) = machine.initial.as_ref().and_then(leaves_initial) {
        let message = "with `typestate`, an `always` cannot leave the initial state, since `new` gives that state; use an `on` row, or start in its target";
        errors.add(&row.head.keyword, message);
        return false;
    }
    let obstacle = if machine.options.queue.is_some() {
        "`queue`, since a raised event may lead anywhere; remove one of the two".to_owned()
    } else if machine.options.stack.is_some() {
        "`stack`, since the type of a state cannot say what is beneath it; remove one of the two"
            .to_owned()
    } else if let Some(state) = with_regions {
        let name = &machine.states[state].variant.name;
        format!("the regions of `{name}`, which may take any event; remove `typestate`")
    } else if matches!(machine.options.event, Setting::Given(_))
        && machine.signature.event_enum.is_none()
    {
        "this event type, since each method is named after a variant; use an enum of events"
            .to_owned()
    } else if matches!(&machine.options.event, Setting::Given(ty) if !can_be_built(ty)) {
        "an event type that is a reference or holds `impl Trait`, since each method builds its event; name the enum itself".to_owned()
    } else if !machine.runs_user_code {
        return true;
    } else {
        let mut all_variants = true;
        for alternative in machine.alternatives() {
            if let Alternative::Other(code) = alternative {
                errors.add(code, "`typestate` names each method after a variant, and this pattern is not one; name the variant");
                all_variants = false;
            }
        }
        return all_variants;
    };
    errors.add(&option.keyword, format!("`typestate` cannot work with {obstacle}"));
    false
}

fn can_be_built(event: &Type) -> bool {
    let tokens = unwrapped(&trees(event));
    !tokens.first().is_some_and(|first| is_punct(first, '&'))
        && !tokens.iter().any(|token| is_word(token, "impl"))
}

/// A struct with the name of one of these types would clash with it, or silently hide it.
fn reserve_user_types(machine: &Machine, type_names: &mut TypeNames) {
    let mut reserve = |ty: &dyn ToTokens, description: &str| {
        if let Some(ident) = lone_ident(&trees(ty)) {
            type_names.reserve(&ident, description);
        }
    };
    if let Setting::Given(ty) = &machine.options.event {
        reserve(ty, "the event type");
    }
    if let Setting::Given(ty) = &machine.options.context {
        reserve(ty, "the context type");
    }
    for state in &machine.states {
        for field in &state.variant.fields {
            reserve(&field.ty, "the type of a field");
        }
    }
}

/// Where an event can lead from one state, and whether it is always taken.
struct Reaction {
    event: usize,
    outcomes: Vec<usize>,
    total: bool,
    can_fail: bool,
}

struct Planner<'a> {
    machine: &'a Machine,
    type_names: &'a mut TypeNames,
    errors: &'a mut Errors,
    events: Vec<Event>,
    /// The position of each of `events`, by its name.
    names: BTreeMap<String, usize>,
    /// The events that have been reported and left out.
    in_error: BTreeSet<String>,
}

impl Planner<'_> {
    fn declare(&mut self, state: usize) -> Struct {
        let variant = &self.machine.states[state].variant;
        let wanted = suffixed(&self.machine.ident, &variant.name, variant.ident.span());
        let description = format!("the typestate of `{}`", variant.name);
        let ident = self.type_names.claim(&wanted, &description, "rename one of them", self.errors);
        Struct { ident, methods: Vec::new() }
    }

    fn add_event(&mut self, event: Event) {
        self.names.insert(unraw(&event.ident), self.events.len());
        self.events.push(event);
    }

    fn gather_events(&mut self, option: &Typestate) {
        let Some(event_enum) = &self.machine.signature.event_enum else { return };
        for listed in &option.events {
            if self.names.contains_key(&unraw(&listed.ident)) {
                self.errors
                    .add(&listed.ident, format!("`{}` is listed twice; remove one", listed.ident));
                continue;
            }
            let (ident, parameters) = (listed.ident.clone(), listed.parameters.clone());
            self.add_event(Event {
                path: stream(&event_enum.variant(&ident)),
                ident,
                form: listed.form,
                parameters,
            });
        }
        for alternative in self.machine.alternatives() {
            let Alternative::Variant(NamedVariant { ident, path, form, has_data, .. }) =
                alternative
            else {
                continue;
            };
            if self.names.contains_key(&unraw(ident)) || self.in_error.contains(&unraw(ident)) {
                continue;
            }
            if *has_data {
                let data = if *form == Form::Tuple { "(name: Type)" } else { " { name: Type }" };
                let message = format!(
                    "`{ident}` has data, whose types a derive cannot see; list them: `typestate({ident}{data})`"
                );
                self.errors.add(ident, message);
                self.in_error.insert(unraw(ident));
            } else {
                self.add_event(Event {
                    ident: ident.clone(),
                    path: path.clone(),
                    form: *form,
                    parameters: Vec::new(),
                });
            }
        }
    }

    fn methods(&mut self, state: usize, struct_ident: &Ident) -> Vec<Method> {
        let mut taken = NameMap::new();
        if self.machine.initial == Some(state) {
            taken.claim("new", "the constructor".to_owned());
        }
        let mut methods = Vec::new();
        for Reaction { event, outcomes, total, can_fail } in self.reactions(state) {
            let event_ident = &self.events[event].ident;
            let ident = method_name(event_ident);
            let description = format!("the event `{event_ident}`");
            if let Some(holder) = taken.claim(&unraw(&ident), description.clone()) {
                let message = format!(
                    "the method `{ident}` would stand for both {holder} and {description}; rename the event"
                );
                self.errors.add(event_ident, message);
                continue;
            }

            let outcome_enum = (outcomes.len() > 1).then(|| {
                let wanted = suffixed(
                    struct_ident,
                    &format!("On{}", unraw(event_ident)),
                    struct_ident.span(),
                );
                let description = format!("the outcomes of `{struct_ident}::{ident}`");
                self.type_names.claim(&wanted, &description, "rename one of them", self.errors)
            });
            if !outcomes.is_empty() {
                methods.push(Method { ident, event, outcomes, outcome_enum, total, can_fail });
            }
        }
        methods
    }

    /// One for each event that a state takes, in the order of the events.
    fn reactions(&self, state: usize) -> Vec<Reaction> {
        let mut reactions: Vec<Reaction> = Vec::new();
        for row in self.machine.rows_for(Call::Send, state) {
            let row = &self.machine.rows[row];
            let mut reached =
                self.machine.destinations(row, state).iter().map(|to| to.0).collect::<Vec<_>>();
            if matches!(row.effect, Effect::Stay(_) | Effect::Choose { moves: false, .. }) {
                reached.push(state);
            }
            let reached = self.machine.resting_states(reached);
            for (event, matches_all) in self.matched_events(row) {
                let at = reactions.partition_point(|reaction| reaction.event < event);
                if reactions.get(at).is_none_or(|reaction| reaction.event != event) {
                    reactions.insert(
                        at,
                        Reaction { event, outcomes: Vec::new(), total: false, can_fail: false },
                    );
                }
                let Reaction { outcomes, total, can_fail, .. } = &mut reactions[at];
                if !*total {
                    let mut seen = vec![false; self.machine.states.len()];
                    outcomes.extend_from_slice(&reached);
                    outcomes.retain(|&state| !std::mem::replace(&mut seen[state], true));
                    *can_fail |= self.machine.can_fail() && row.can_fail();
                    *total = matches_all && !row.is_guarded();
                }
            }
        }
        reactions
    }

    /// The events that a row's pattern can match, and whether it matches whatever each holds.
    fn matched_events(&self, row: &Row) -> Vec<(usize, bool)> {
        let mut matched = Vec::new();
        let Some(pattern) = row.pattern() else { return matched };
        for alternative in &pattern.alternatives {
            match alternative {
                Alternative::Any => {
                    matched.extend((0..self.events.len()).map(|event| (event, true)));
                }
                Alternative::Variant(variant) => {
                    let event = self.names.get(&unraw(&variant.ident)).copied();
                    matched.extend(event.map(|event| (event, variant.total)));
                }
                Alternative::Other(_) => {}
            }
        }
        matched
    }
}

/// `HTTPGet` gives `http_get`, `Move` gives `r#move`, and `Super`, which cannot be raw, `super_`.
fn method_name(event: &Ident) -> Ident {
    let letters = unraw(event).chars().collect::<Vec<_>>();
    let mut name = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let begins_word = letter.is_uppercase()
            && letters[..at].last().is_some_and(|previous| {
                let next_is_lowercase = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
                *previous != '_' && (!previous.is_uppercase() || next_is_lowercase)
            });
        if begins_word {
            name.push('_');
        }
        name.push_str(&letter.to_lowercase().to_string());
    }
    let span = Span::call_site().located_at(event.span());
    match name.as_str() {
        "self" | "super" | "crate" | "_" => Ident::new(&format!("{name}_"), span),
        _ if name == "gen" || name == "try" || syn::parse_str::<Ident>(&name).is_err() => {
            Ident::new_raw(&name, span)
        }
        _ => Ident::new(&name, span),
    }
}
