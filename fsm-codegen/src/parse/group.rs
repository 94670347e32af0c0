//! `#[group(Name = [Member, ..], rows and hooks)]`.

use super::Parser;
use super::keyword::Keyword;
use super::syntax::{Behaviour, Group};
use crate::tokens::{self, Grammar, contents, delimited, is_punct, lone_ident, stream, unraw};
use proc_macro2::{Delimiter, Ident, TokenTree};
use syn::{Attribute, Meta};

/// The name that an attribute declares, if it is a group. Rows need every name before any is read.
pub fn name(attr: &Attribute) -> Option<String> {
    let Meta::List(list) = &attr.meta else { return None };
    let first = list.tokens.clone().into_iter().next().filter(|_| list.path.is_ident("group"))?;
    lone_ident(&[first]).as_ref().map(unraw)
}

impl Parser<'_> {
    pub(super) fn group(
        &mut self,
        keyword: &Ident,
        attr: &Attribute,
        shared: &mut Behaviour,
    ) -> Option<Group> {
        let arguments = self.arguments(keyword, "group(Name = [Member, ..], ..)", attr);
        let group = arguments.and_then(|tokens| self.group_from(&tokens));
        shared.lost_a_row |= group.is_none();
        group
    }

    fn group_from(&mut self, tokens: &[TokenTree]) -> Option<Group> {
        let parts = tokens::split(tokens, ',', Grammar::Pattern);
        let (&declaration, items) = parts.split_first()?;
        let named_list = match declaration {
            [name, equals, list] if is_punct(equals, '=') => {
                lone_ident(std::slice::from_ref(name)).zip(delimited(list, Delimiter::Bracket))
            }
            _ => None,
        };
        let Some((ident, list)) = named_list.filter(|(ident, _)| is_name(ident)) else {
            let place = if declaration.is_empty() { tokens } else { declaration };
            let message =
                "a group begins with its name and members: `#[group(Name = [First, Second], ..)]`";
            self.errors.add(stream(place), message);
            // Keeping its name avoids errors about the rows that go to it.
            let ident = lone_ident(declaration.get(..1)?).filter(is_name)?;
            let behaviour = Behaviour { lost_a_row: true, ..Behaviour::default() };
            return Some(Group { ident, members: Vec::new(), behaviour });
        };
        let mut behaviour = Behaviour::default();
        let members = self.names(list, &format!("the group `{ident}`"));
        for item in items.iter().filter(|item| !item.is_empty()) {
            self.group_item(&tokens::unwrapped(item), &mut behaviour);
        }
        Some(Group { ident, members, behaviour })
    }

    fn group_item(&mut self, item: &[TokenTree], into: &mut Behaviour) {
        let [TokenTree::Ident(name), TokenTree::Group(arguments)] = item else {
            let message =
                "expected a row or hook, such as `on(Event => Target)`, with commas between them";
            self.errors.add(stream(item), message);
            into.lost_a_row = true;
            return;
        };
        let Some(keyword) = Keyword::of(name) else {
            let known = Keyword::ALL.map(Keyword::name);
            self.errors.unknown(name, "row or hook", &name.to_string(), &known);
            into.lost_a_row = true;
            return;
        };
        match self.non_empty(name, keyword.usage(), &contents(arguments)) {
            Some(tokens) => self.row_or_hook(keyword, name, tokens, into),
            None => into.lost_a_row = true,
        }
    }

    /// The states that a group or a choice lists. There must be some.
    pub(super) fn names(&mut self, list: &proc_macro2::Group, lister: &str) -> Vec<Ident> {
        let tokens = contents(list);
        if tokens.is_empty() {
            self.errors.add(list, format!("{lister} is empty; list at least one state"));
        }
        let mut names = Vec::new();
        for part in tokens::split(&tokens, ',', Grammar::Pattern) {
            if lone_ident(part).is_none() {
                let place = stream(if part.is_empty() { &tokens } else { part });
                self.errors
                    .add(place, format!("{lister} lists bare names, with commas between them"));
            }
            // Keeping the names in `A B` or `A { x }` avoids errors about their absence.
            let idents = part.chunks(1).filter_map(lone_ident);
            names.extend(idents.filter(|ident| part.len() == 1 || self.is_place(ident)));
        }
        names
    }
}

/// Whether a type or a variant could be declared with this name.
pub fn is_name(ident: &Ident) -> bool {
    syn::parse2::<Ident>(TokenTree::from(ident.clone()).into()).is_ok()
}
