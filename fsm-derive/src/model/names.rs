//! Looks up states and groups, and keeps generated type names apart.

use super::{Machine, Owner, State};
use crate::errors::Errors;
use crate::tokens::unraw;
use proc_macro2::{Ident, Span};
use quote::format_ident;
use std::collections::BTreeMap;

/// The states and groups, which share one namespace.
pub struct Places(BTreeMap<String, Owner>);

impl Places {
    pub fn of_states(states: &[State]) -> Self {
        let named = states
            .iter()
            .enumerate()
            .map(|(i, state)| (state.variant.name.clone(), Owner::State(i)));
        Self(named.collect())
    }

    /// Adds a group, unless its name is taken.
    pub fn declare(&mut self, name: &str, group: Owner) -> Result<(), Owner> {
        let owner = *self.0.entry(name.to_owned()).or_insert(group);
        if owner == group { Ok(()) } else { Err(owner) }
    }

    pub fn get(&self, ident: &Ident) -> Option<Owner> {
        self.0.get(&unraw(ident)).copied()
    }

    /// On failure this reports the name, and gives what it was probably meant to be.
    pub fn find(&self, ident: &Ident, errors: &mut Errors) -> Result<Owner, Option<Owner>> {
        self.find_among(ident, "state", |_| true, errors)
    }

    pub fn find_among(
        &self,
        ident: &Ident,
        what: &str,
        fits: impl Fn(Owner) -> bool,
        errors: &mut Errors,
    ) -> Result<Owner, Option<Owner>> {
        let name = unraw(ident);
        self.get(ident).ok_or_else(|| {
            let mut known: Vec<(&String, &Owner)> =
                self.0.iter().filter(|entry| fits(*entry.1)).collect();
            known.sort_by_key(|entry| entry.1);
            let known: Vec<&str> = known.into_iter().map(|entry| entry.0.as_str()).collect();
            errors.unknown(ident, what, &name, &known).map(|likely| self.0[likely])
        })
    }
}

/// A generated name. It points at `location` for go-to-definition, but lints know it as ours.
pub fn suffixed(stem: &Ident, suffix: &str, location: Span) -> Ident {
    format_ident!("{}{suffix}", unraw(stem), span = Span::call_site().located_at(location))
}

/// The type names in use beside the enum, and what each is.
pub struct TypeNames {
    holders: BTreeMap<String, String>,
    user_span: Span,
}

impl TypeNames {
    pub fn new(machine: &mut Machine, errors: &mut Errors) -> Self {
        let mut names = Self {
            holders: BTreeMap::from([(unraw(&machine.ident), "the enum itself".to_owned())]),
            user_span: machine.ident.span(),
        };
        if !machine.groups.is_empty() {
            names.reserve(&machine.group_enum, "the enum of groups");
        }
        machine.tag = names.claim(&machine.tag, "the tag enum", "choose another `tag`", errors);
        names
    }

    pub fn reserve(&mut self, ident: &Ident, description: &str) {
        self.holders.entry(unraw(ident)).or_insert_with(|| description.to_owned());
    }

    /// Takes a name. If it is in use, this reports that and gives a stand-in.
    pub fn claim(
        &mut self,
        ident: &Ident,
        description: &str,
        advice: &str,
        errors: &mut Errors,
    ) -> Ident {
        let Some(holder) = self.holders.get(&unraw(ident)) else {
            self.reserve(ident, description);
            return ident.clone();
        };
        // A generated name's own span would add notes about the macro.
        let place = Ident::new("_", ident.span().resolved_at(self.user_span));
        errors
            .add(place, format!("`{ident}` would name both {holder} and {description}; {advice}"));
        let stand_in = suffixed(ident, &format!("Clash{}", self.holders.len()), ident.span());
        self.reserve(&stand_in, description);
        stand_in
    }
}
