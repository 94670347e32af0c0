//! A variant, its fields and its attributes.

use super::keyword::AttributeKind;
use super::syntax::{Behaviour, Field, Form, RegionLink, State, Variant};
use super::{Parser, options};
use crate::tokens::unraw;
use fsm_graph::CheckSet;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Attribute, Fields, GenericArgument, Member, Meta, PathArguments, Type};

pub fn field_name(position: usize, field: &syn::Field) -> String {
    match &field.ident {
        Some(ident) => unraw(ident),
        None => format!("_{position}"),
    }
}

impl Parser<'_> {
    pub(super) fn state(&mut self, variant: syn::Variant) -> State {
        let (mut initial, mut terminal) = (Vec::new(), false);
        let (mut allowed, mut behaviour) = (CheckSet::default(), Behaviour::default());
        for attr in &variant.attrs {
            let Some((kind, name)) = AttributeKind::of(attr) else { continue };
            match kind {
                AttributeKind::Initial => initial.push(self.marker(attr).to_token_stream()),
                AttributeKind::Terminal => {
                    self.marker(attr);
                    terminal = true;
                }
                AttributeKind::Fsm => allowed = allowed.union(options::of_state(attr, self.errors)),
                AttributeKind::RowOrHook(keyword) => {
                    self.row_attribute(keyword, name, attr, &mut behaviour);
                }
                AttributeKind::Group
                | AttributeKind::Observe
                | AttributeKind::Before
                | AttributeKind::Dropped
                | AttributeKind::Region => {
                    self.misplaced(kind, name, attr);
                    behaviour.lost_a_row |= kind == AttributeKind::Group;
                }
            }
        }
        let form = match variant.fields {
            Fields::Unit => Form::Unit,
            Fields::Unnamed(_) => Form::Tuple,
            Fields::Named(_) => Form::Struct,
        };
        let fields = variant.fields.iter().enumerate();
        let fields = fields.map(|(at, field)| self.field(at, field, &mut behaviour)).collect();
        let (name, docs) = (unraw(&variant.ident), docs(&variant.attrs));
        let discriminant = variant.discriminant.map(|(_, value)| value.into_token_stream());
        let variant = Variant {
            discriminant,
            ident: variant.ident,
            name,
            docs,
            form,
            fields,
            terminal,
            allowed,
        };
        State { variant, initial, behaviour }
    }

    fn field(&mut self, position: usize, field: &syn::Field, owner: &mut Behaviour) -> Field {
        let (mut region, mut link) = (None, RegionLink::default());
        for attr in &field.attrs {
            let Some((kind, name)) = AttributeKind::of(attr) else { continue };
            if kind != AttributeKind::Region {
                self.misplaced(kind, name, attr);
                owner.lost_a_row = true;
                continue;
            }
            owner.lost_a_region |= !self.region_options(attr, &mut link);
            region = child_machine(&field.ty).map(Type::to_token_stream);
            if region.is_none() {
                let message = "a `#[region]` must have the type `Machine<Child>`, where `Child` derives `StateMachine`";
                self.errors.add(&field.ty, message);
                owner.lost_a_region = true;
            }
        }
        let span = field.ident.as_ref().map_or_else(|| field.ty.span(), |ident| ident.span());
        let member = match &field.ident {
            Some(ident) => Member::Named(ident.clone()),
            None => Member::Unnamed(position.into()),
        };
        let (name, ty, docs) =
            (field_name(position, field), field.ty.to_token_stream(), docs(&field.attrs));
        Field { member, name, span, ty, docs, region, link }
    }

    fn marker<'t>(&mut self, attr: &'t Attribute) -> &'t Attribute {
        if let (Meta::List(_) | Meta::NameValue(_), Some(name)) =
            (&attr.meta, attr.path().get_ident())
        {
            self.errors.add(&attr.meta, format!("`{name}` takes no arguments; write `#[{name}]`"));
        }
        attr
    }
}

fn docs(attrs: &[Attribute]) -> TokenStream {
    let is_doc = |attr: &&Attribute| matches!(&attr.meta, Meta::NameValue(pair) if pair.path.is_ident("doc"));
    let docs = attrs.iter().filter(is_doc);
    quote!(#(#docs)*)
}

fn child_machine(ty: &Type) -> Option<&Type> {
    let segment = match ty {
        Type::Group(group) => return child_machine(&group.elem),
        Type::Path(path) => path.path.segments.last().filter(|last| last.ident == "Machine")?,
        _ => return None,
    };
    let PathArguments::AngleBracketed(generics) = &segment.arguments else { return None };
    match generics.args.first()? {
        GenericArgument::Type(child) => Some(child),
        _ => None,
    }
}
