//! The fieldless enums that name the states and the groups.

use super::context::{Expansion, number, ours};
use crate::model::Owner;
use crate::tokens::{is_word, stream};
use proc_macro2::{Ident, TokenStream};

/// What `tag_attr` adds to an enum.
#[derive(Default)]
struct Extras {
    attributes: TokenStream,
    /// With a `repr`, the `= value` of each variant that has one.
    discriminants: Option<Vec<Option<TokenStream>>>,
}

impl Expansion<'_> {
    /// The declarations, and their impls.
    pub(super) fn tags(&self) -> (TokenStream, TokenStream) {
        let machine = self.machine;
        let name = machine.name(Owner::Machine);
        let states = machine.states.iter().map(|state| {
            let variant = &state.variant;
            (&variant.ident, &variant.name, format!("The state `{}`.", variant.name))
        });
        let docs =
            format!("The states of `{name}`, without their fields.\n\n{}", self.markdown_table());
        let attributes = &machine.options.tag_attributes;
        let has_repr =
            attributes.iter().any(|it| it.first().is_some_and(|word| is_word(word, "repr")));
        let discriminants = machine.states.iter().map(|state| {
            let value = state.variant.discriminant.as_ref().map(|value| self.without_self(value));
            value.map(|value| code!(= #value))
        });
        let attributes = attributes.iter().map(|tokens| stream(tokens));
        let extras = Extras {
            attributes: code!(#(#[#attributes])*),
            discriminants: has_repr.then(|| discriminants.collect()),
        };
        let (mut declarations, mut impls) =
            self.fieldless_enum(&machine.tag, &docs, &states.collect::<Vec<_>>(), &extras);
        if !machine.groups.is_empty() {
            let groups = (0..machine.groups.len()).map(|index| {
                let (group, members) = (&machine.groups[index], machine.member_names(index));
                (
                    &group.ident,
                    &group.name,
                    format!("The group of {}.", crate::errors::list(&members, "and")),
                )
            });
            let docs = format!("The groups of `{name}`, for `Machine::is_in`.");
            let (declaration, more) = self.fieldless_enum(
                &machine.group_enum,
                &docs,
                &groups.collect::<Vec<_>>(),
                &Extras::default(),
            );
            declarations.extend(declaration);
            impls.extend(more);
        }
        (declarations, impls)
    }

    fn fieldless_enum(
        &self,
        ident: &Ident,
        docs: &str,
        variants: &[(&Ident, &String, String)],
        extras: &Extras,
    ) -> (TokenStream, TokenStream) {
        let (ident, visibility) = (ours(ident), self.visibility());
        let declared = variants.iter().enumerate().map(|(index, (variant, _, docs))| {
            let (variant, value) =
                (ours(variant), extras.discriminants.as_ref().map(|all| &all[index]));
            code!(#[doc = #docs] #variant #value,)
        });
        let values: Vec<_> = variants.iter().map(|variant| ours(variant.0)).collect();
        let (indices, attributes) = ((0..variants.len()).map(number), &extras.attributes);
        let index = match extras.discriminants {
            Some(_) => code!(match self { #(Self::#values => #indices,)* }),
            None => code!(self as __fsm::usize),
        };
        // An enum with no variants cannot be cast, and only an error leaves it so.
        let placeholder = variants.is_empty().then(|| {
            code!(
                #[doc(hidden)]
                NoStates
            )
        });
        let names = variants.iter().map(|variant| variant.1);
        let non_exhaustive =
            self.machine.inherited.non_exhaustive.then(|| code!(#[non_exhaustive]));
        let declaration = code! {
            #[doc = #docs]
            #non_exhaustive
            #[derive(
                ::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq,
                ::core::cmp::PartialOrd, ::core::cmp::Ord, ::core::hash::Hash,
            )]
            #attributes
            #visibility enum #ident { #(#declared)* #placeholder }
        };
        let impls = code! {
            #[automatically_derived]
            #[doc(hidden)]
            impl __fsm::Indexed for #ident {
                const __ALL: &'static [Self] = &[#(Self::#values),*];
                const __NAMES: &'static [&'static __fsm::str] = &[#(#names),*];

                #[inline]
                fn __index(self) -> __fsm::usize {
                    #index
                }
            }
            #[automatically_derived]
            impl ::core::fmt::Display for #ident {
                #[inline]
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    __f.pad(__fsm::Tag::name(*self))
                }
            }
            #[automatically_derived]
            impl ::core::fmt::Debug for #ident {
                #[inline]
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    ::core::fmt::Display::fmt(self, __f)
                }
            }
        };
        (declaration, impls)
    }
}
