//! The type alias through which patterns name the event's variants.
//!
//! If the event type is misspelt, the compiler reports each path that begins with it. It says nothing
//! about a path that begins with an alias of it, so the mistake gives one error.

use crate::tokens::{copy_of, unraw};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};
use syn::{GenericArgument, Generics, Lifetime, Path, PathArguments, Type};

#[derive(Clone)]
pub struct EventAlias {
    pub name: Ident,
    pub declaration: TokenStream,
}

impl EventAlias {
    /// The alias has a parameter for each of the type's arguments, so that a pattern infers them.
    /// There is none for a path that has a meaning only inside the enum's `impl`.
    pub fn of(path: &Path, generics: &Generics) -> Option<Self> {
        if path.segments.first()?.ident == "Self" {
            return None;
        }
        let mut path = copy_of(path)?;
        let last = path.segments.last_mut()?;
        let name = format_ident!("__{}", unraw(&last.ident));
        let mut parameters = Vec::new();
        if let PathArguments::AngleBracketed(list) = &mut last.arguments {
            for (position, argument) in list.args.iter_mut().enumerate() {
                *argument = match &*argument {
                    GenericArgument::Lifetime(_) => GenericArgument::Lifetime(Lifetime::new(
                        &format!("'__{position}"),
                        Span::call_site(),
                    )),
                    GenericArgument::Type(ty) => match lone_name(ty) {
                        Some(name) if generics.const_params().any(|it| it.ident == *name) => {
                            return None;
                        }
                        // Such a name may be a constant, and it means the same outside the `impl`.
                        Some(name)
                            if name != "Self"
                                && generics.type_params().all(|it| it.ident != *name) =>
                        {
                            continue;
                        }
                        _ => {
                            let parameter = format_ident!("__T{position}");
                            syn::parse2(quote!(#parameter)).ok()?
                        }
                    },
                    _ => return None,
                };
                parameters.push(quote!(#argument));
            }
        }
        let parameters = (!parameters.is_empty()).then(|| quote!(<#(#parameters),*>));
        Some(Self { declaration: quote!(type #name #parameters = #path;), name })
    }
}

fn lone_name(ty: &Type) -> Option<&Ident> {
    match ty {
        Type::Group(inner) => lone_name(&inner.elem),
        Type::Path(ty) if ty.qself.is_none() => ty.path.get_ident(),
        _ => None,
    }
}
