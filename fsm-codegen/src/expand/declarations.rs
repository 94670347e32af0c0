//! What the generated types that hold a state's fields have in common.

use super::context::{Expansion, number};
use super::fields::{field_local, member};
use crate::model::{Field, Form, Variant};
use crate::tokens::{copy_generics, is_word, regroup, stream, trees};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};
use syn::{Generics, Member};

/// The user's doc comments, or ours if there are none.
pub fn docs(written: &TokenStream, otherwise: &str) -> TokenStream {
    if written.is_empty() { code!(#[doc = #otherwise]) } else { written.clone() }
}

/// One shape that a `Debug` impl prints.
pub struct DebugArm {
    pub pattern: TokenStream,
    pub name: String,
    pub form: Form,
    /// Each field's name, the local that the pattern binds it to, and its type.
    pub fields: Vec<(String, Ident, TokenStream)>,
}

impl Expansion<'_> {
    /// The enum's visibility, marked as ours so that `unreachable_pub` is reported on the enum alone.
    pub(super) fn visibility(&self) -> TokenStream {
        let mut tokens = trees(&self.machine.visibility);
        for token in &mut tokens {
            token.set_span(Span::call_site());
        }
        stream(&tokens)
    }

    /// Tokens from inside the enum, for use outside it.
    pub(super) fn without_self(&self, tokens: &dyn ToTokens) -> TokenStream {
        let mut output = TokenStream::new();
        for token in trees(tokens) {
            match &token {
                TokenTree::Group(group) => {
                    output.append(regroup(group, &trees(self.without_self(&group.stream()))))
                }
                _ if is_word(&token, "Self") => self.enum_type.to_tokens(&mut output),
                _ => output.append(token),
            }
        }
        output
    }

    /// The enum's generics, for a type that is declared beside it.
    pub(super) fn generics_without_self(&self) -> Generics {
        let mut generics = copy_generics(&self.machine.generics);
        generics.where_clause =
            syn::parse2(self.without_self(&generics.where_clause)).unwrap_or_default();
        generics
    }

    /// A field's declaration in a generated type.
    pub(super) fn declare_field(
        &self,
        variant: &Variant,
        field: &Field,
        visibility: &TokenStream,
    ) -> TokenStream {
        let docs = docs(&field.docs, &format!("The field `{}` of `{}`.", field.name, variant.name));
        let ty = self.without_self(&field.ty);
        match member(field) {
            Member::Named(name) => code!(#docs #visibility #name: #ty),
            Member::Unnamed(_) => code!(#docs #visibility #ty),
        }
    }

    pub(super) fn debug_arm(
        &self,
        pattern: TokenStream,
        name: String,
        variant: &Variant,
    ) -> DebugArm {
        let fields = variant.fields.iter().enumerate().map(|(index, field)| {
            (field.name.clone(), field_local(index), self.without_self(&field.ty))
        });
        DebugArm { pattern, name, form: variant.form, fields: fields.collect::<Vec<_>>() }
    }

    /// `Debug`, for when every field is. A derive cannot see whether they are, so the bounds have a
    /// binder, which puts off the question until the impl is used.
    pub(super) fn debug_impl(
        &self,
        ident: &Ident,
        generics: &Generics,
        arms: &[DebugArm],
    ) -> TokenStream {
        let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
        let predicates = where_clause.map(|clause| {
            let predicates = clause.predicates.iter();
            code!(#(#predicates,)*)
        });
        let (mut bounds, mut matched) = (Vec::new(), Vec::new());
        for DebugArm { pattern, name, form, fields } in arms {
            let mut output = if *form == Form::Tuple {
                code!(__f.debug_tuple(#name))
            } else {
                code!(__f.debug_struct(#name))
            };
            for (label, local, ty) in fields {
                let position = number(bounds.len());
                bounds.push(code!(for<'__any> #ty: __fsm::DebugField<#position>));
                let label = (*form != Form::Tuple).then(|| code!(#label,));
                output.extend(
                    code!(.field(#label <#ty as __fsm::DebugField<#position>>::as_debug(#local))),
                );
            }
            matched.push(code!(#pattern => #output.finish(),));
        }
        let no_arms = arms.is_empty().then(|| code!(_ => __fsm::impossible(),));
        code! {
            #[automatically_derived]
            impl #impl_generics ::core::fmt::Debug for #ident #type_generics where #predicates #(#bounds,)* {
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    match self { #(#matched)* #no_arms }
                }
            }
        }
    }
}
