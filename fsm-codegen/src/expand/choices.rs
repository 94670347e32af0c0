//! The enum that a choice declares: some of the states, with the generics that those need.

use super::context::{Expansion, ours};
use super::declarations::docs;
use super::generics::needed_by;
use crate::model::{Form, Owner};
use proc_macro2::TokenStream;
use syn::Generics;

impl Expansion<'_> {
    /// The declarations, and their impls.
    pub(super) fn choices(&self) -> (TokenStream, TokenStream) {
        let (mut declarations, mut impls) = (TokenStream::new(), TokenStream::new());
        for choice in 0..self.machine.choices.len() {
            let (declaration, debug) = self.declare_choice(choice);
            declarations.extend(declaration);
            impls.extend(debug);
        }
        (declarations, impls)
    }

    fn declare_choice(&self, index: usize) -> (TokenStream, TokenStream) {
        let choice = &self.machine.choices[index];
        let variants = choice.members.iter().map(|(state, ident)| {
            let variant = &self.machine.states[*state].variant;
            let docs = docs(&variant.docs, &format!("Go to `{}`.", variant.name));
            let fields =
                variant.fields.iter().map(|field| self.declare_field(variant, field, &code!()));
            let ident = ours(ident);
            match variant.form {
                Form::Unit => code!(#docs #ident),
                Form::Tuple => code!(#docs #ident(#(#fields),*)),
                Form::Struct => code!(#docs #ident { #(#fields),* }),
            }
        });
        let debug_arms = choice.members.iter().map(|&(state, _)| {
            let variant = &self.machine.states[state].variant;
            self.debug_arm(
                self.with_fields(&self.choice_variant(index, state), state),
                variant.name.clone(),
                variant,
            )
        });
        let (ident, visibility, generics) =
            (ours(&choice.ident), self.visibility(), self.choice_generics(index));
        let where_clause = &generics.where_clause;
        let docs = format!(
            "The states of `{}` that a choice can go to.",
            self.machine.name(Owner::Machine)
        );
        let declaration = code!(#[doc = #docs] #visibility enum #ident #generics #where_clause { #(#variants),* });
        (declaration, self.debug_impl(&ident, &generics, &debug_arms.collect::<Vec<_>>()))
    }

    pub(super) fn choice_type(&self, choice: usize) -> TokenStream {
        let (ident, generics) =
            (ours(&self.machine.choices[choice].ident), self.choice_generics(choice));
        let arguments = generics.split_for_impl().1;
        code!(#ident #arguments)
    }

    pub(super) fn choice_variant(&self, choice: usize, state: usize) -> TokenStream {
        let (ident, variant) = (
            ours(&self.machine.choices[choice].ident),
            ours(&self.machine.states[state].variant.ident),
        );
        code!(#ident::#variant)
    }

    fn choice_generics(&self, choice: usize) -> Generics {
        let mut types = TokenStream::new();
        for &(state, _) in &self.machine.choices[choice].members {
            for field in &self.machine.states[state].variant.fields {
                let ty = self.without_self(&field.ty);
                types.extend(code!(#ty;));
            }
        }
        needed_by(&types, self.generics_without_self())
    }
}
