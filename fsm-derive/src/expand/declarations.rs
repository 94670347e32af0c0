//! What the generated types that hold a state's fields have in common.

use super::{Expansion, number, ours};
use crate::model::{Field, Form, Variant};
use crate::tokens::{contents, is_word, regroup, trees};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Generics, Member};

/// `path`, `path(a, b)` or `path { x: a, y: b }`, as the variant is declared.
pub fn shaped<T: ToTokens>(
    path: &TokenStream,
    variant: &Variant,
    value: impl Fn(usize) -> T,
) -> TokenStream {
    let values = (0..variant.fields.len()).map(value);
    match variant.form {
        Form::Unit => path.clone(),
        Form::Tuple => code!(#path(#(#values),*)),
        Form::Struct => {
            let members = variant.fields.iter().map(member);
            code!(#path { #(#members: #values),* })
        }
    }
}

pub fn member(field: &Field) -> Member {
    match &field.member {
        Member::Named(ident) => Member::Named(ours(ident)),
        Member::Unnamed(index) => {
            Member::Unnamed(syn::Index { index: index.index, span: Span::call_site() })
        }
    }
}

/// The user's doc comments, or ours if there are none.
pub fn docs(written: &[Attribute], otherwise: &str) -> TokenStream {
    if written.is_empty() { code!(#[doc = #otherwise]) } else { code!(#(#written)*) }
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
        tokens.into_iter().collect()
    }

    /// Tokens from inside the enum, for use outside it.
    pub(super) fn without_self(&self, tokens: impl ToTokens) -> TokenStream {
        let replace = |token: TokenTree| match &token {
            TokenTree::Group(group) => regroup(
                group,
                self.without_self(contents(group).into_iter().collect::<TokenStream>()),
            )
            .into(),
            _ if is_word(&token, "Self") => self.enum_type.clone(),
            _ => token.into(),
        };
        tokens.into_token_stream().into_iter().map(replace).collect()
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
            (field.name.clone(), super::functions::field_local(index), self.without_self(&field.ty))
        });
        DebugArm { pattern, name, form: variant.form, fields: fields.collect() }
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
        let predicates = where_clause.iter().flat_map(|clause| &clause.predicates);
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
            impl #impl_generics ::core::fmt::Debug for #ident #type_generics where #(#predicates,)* #(#bounds,)* {
                fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    match self { #(#matched)* #no_arms }
                }
            }
        }
    }
}
