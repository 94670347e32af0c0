//! Looks up states and groups, and keeps generated type names apart.

use super::{Machine, Owner, State};
use crate::errors::Errors;
use crate::name_map::NameMap;
use crate::tokens::unraw;
use proc_macro2::{Ident, Span};
use quote::format_ident;

/// The states and groups, which share one namespace.
pub struct Places(NameMap<Owner>);

impl Places {
    pub fn of_states(states: &[State]) -> Self {
        let mut places = NameMap::new();
        for (index, state) in states.iter().enumerate() {
            // The first of two states with one name keeps it.
            places.claim(&state.variant.name, Owner::State(index));
        }
        Self(places)
    }

    /// Adds a group, unless its name is taken.
    pub fn declare(&mut self, name: &str, group: Owner) -> Result<(), Owner> {
        self.0.claim(name, group).map_or(Ok(()), |&holder| Err(holder))
    }

    pub fn get(&self, ident: &Ident) -> Option<Owner> {
        self.named(&unraw(ident))
    }

    fn named(&self, name: &str) -> Option<Owner> {
        self.0.get(name).copied()
    }

    /// On failure this reports the name, and gives what it was probably meant to be.
    pub fn find(&self, ident: &Ident, errors: &mut Errors) -> Result<Owner, Option<Owner>> {
        self.find_among(ident, "state", |_| true, errors)
    }

    pub fn find_among(
        &self,
        ident: &Ident,
        what: &str,
        fits: fn(Owner) -> bool,
        errors: &mut Errors,
    ) -> Result<Owner, Option<Owner>> {
        let name = unraw(ident);
        self.named(&name).ok_or_else(|| {
            if !errors.can_suggest() {
                errors.add(ident, format!("unknown {what} `{name}`"));
                return None;
            }
            let (mut known, mut states) = (Vec::new(), Vec::new());
            for name in self.0.names() {
                match self.named(name).filter(|&place| fits(place)) {
                    Some(Owner::State(_)) => states.push(name.as_str()),
                    Some(Owner::Group(_) | Owner::Machine) => known.push(name.as_str()),
                    None => {}
                }
            }
            known.append(&mut states);
            self.named(errors.unknown(ident, what, &name, &known)?)
        })
    }
}

/// A generated name. It points at `location` for go-to-definition, but lints know it as ours.
pub fn suffixed(stem: &Ident, suffix: &str, location: Span) -> Ident {
    format_ident!("{}{suffix}", unraw(stem), span = Span::call_site().located_at(location))
}

/// The type names in use beside the enum, and what each is.
pub struct TypeNames {
    holders: NameMap<String>,
    user_span: Span,
}

impl TypeNames {
    pub fn new(machine: &mut Machine, errors: &mut Errors) -> Self {
        let mut names = Self { holders: NameMap::new(), user_span: machine.ident.span() };
        names.reserve(&machine.ident, "the enum itself");
        if !machine.groups.is_empty() {
            names.reserve(&machine.group_enum, "the enum of groups");
        }
        machine.tag = names.claim(&machine.tag, "the tag enum", "choose another `tag`", errors);
        names
    }

    pub fn reserve(&mut self, ident: &Ident, description: &str) {
        self.holders.claim(&unraw(ident), description.to_owned());
    }

    /// Takes a name. If it is in use, this reports that and gives a stand-in.
    pub fn claim(
        &mut self,
        ident: &Ident,
        description: &str,
        advice: &str,
        errors: &mut Errors,
    ) -> Ident {
        let Some(holder) = self.holders.claim(&unraw(ident), description.to_owned()) else {
            return ident.clone();
        };
        // A generated name's own span would add notes about the macro.
        let place = Ident::new("_", ident.span().resolved_at(self.user_span));
        errors
            .add(place, format!("`{ident}` would name both {holder} and {description}; {advice}"));
        let stand_in =
            suffixed(ident, &format!("Clash{}", self.holders.names().len()), ident.span());
        self.reserve(&stand_in, description);
        stand_in
    }
}
