//! The fieldless enums that name the states and the groups.

use super::context::{Expansion, ours};
use crate::model::Owner;
use proc_macro2::{Ident, TokenStream};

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
        let (mut declarations, mut impls) =
            self.fieldless_enum(&machine.tag, &docs, &states.collect::<Vec<_>>());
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
            let (declaration, more) =
                self.fieldless_enum(&machine.group_enum, &docs, &groups.collect::<Vec<_>>());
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
    ) -> (TokenStream, TokenStream) {
        let (ident, visibility) = (ours(ident), self.visibility());
        let declared = variants.iter().map(|(variant, _, docs)| {
            let variant = ours(variant);
            code!(#[doc = #docs] #variant,)
        });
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
            #visibility enum #ident { #(#declared)* #placeholder }
        };
        let impls = code! {
            #[automatically_derived]
            #[doc(hidden)]
            impl __fsm::Indexed for #ident {
                #[inline]
                fn index(self) -> __fsm::usize {
                    self as __fsm::usize
                }
            }
            #[automatically_derived]
            impl ::core::fmt::Display for #ident {
                #[inline]
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    __fsm::write_name(__f, &[#(#names),*], *self)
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
