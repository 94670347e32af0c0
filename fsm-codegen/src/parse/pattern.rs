//! A row's pattern: which events it names, and the Rust that matches them.

use super::event_alias::EventAlias;
use super::shape::{self, Shape};
use super::syntax::{Audience, Form, Options, Setting};
use crate::tokens::{
    Code, Grammar, contents, delimited, is_capitalised, is_punct, is_upper_case, is_word, regroup,
    split, starts_with, stream, trees, unraw,
};
use proc_macro2::{Delimiter, Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::{Generics, Type};

const PRIMITIVES: [&str; 17] = [
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

/// The event type, when it is one whose variants rows can name.
#[derive(Clone)]
pub struct EventEnum {
    /// Without generic arguments, as a pattern spells it.
    path: Vec<TokenTree>,
    name: Ident,
    pub alias: Option<EventAlias>,
}

impl EventEnum {
    pub fn new(options: &Options, generics: &Generics) -> Option<Self> {
        let Setting::Given(ty) = &options.event else { return None };
        let event = Self::of(ty, generics)?;
        Some(Self {
            alias: event.alias.filter(|_| options.audience == Audience::Compiler),
            ..event
        })
    }

    fn of(ty: &Type, generics: &Generics) -> Option<Self> {
        let path = match ty {
            Type::Group(inner) => return Self::of(&inner.elem, generics),
            Type::Paren(inner) => return Self::of(&inner.elem, generics),
            Type::Reference(inner) => return Self::of(&inner.elem, generics),
            Type::Path(ty) if ty.qself.is_none() => &ty.path,
            _ => return None,
        };
        let (first, name) = (&path.segments.first()?.ident, path.segments.last()?.ident.clone());
        let is_parameter = generics.type_params().any(|parameter| parameter.ident == *first);
        if is_parameter || PRIMITIVES.contains(&name.to_string().as_str()) {
            return None;
        }
        let (root, segments) =
            (&path.leading_colon, path.segments.iter().map(|segment| &segment.ident));
        let alias = EventAlias::of(path, generics);
        Some(Self { path: trees(quote!(#root #(#segments)::*)), name, alias })
    }

    /// Whether a type may be an enum although no pattern can name its variants, as `T::Event` is.
    pub fn is_out_of_reach(ty: &Type, generics: &Generics) -> bool {
        match ty {
            Type::Group(inner) => Self::is_out_of_reach(&inner.elem, generics),
            Type::Reference(inner) => Self::is_out_of_reach(&inner.elem, generics),
            Type::Path(path) => {
                let is_primitive = path
                    .path
                    .segments
                    .last()
                    .is_some_and(|last| PRIMITIVES.iter().any(|name| last.ident == name));
                !is_primitive && Self::of(ty, generics).is_none()
            }
            _ => matches!(ty, Type::ImplTrait(_)),
        }
    }

    pub fn span(&self) -> Span {
        self.name.span()
    }

    /// `Event::Variant`. All of it points at the variant, so that errors land on the row.
    pub fn variant(&self, variant: &Ident) -> Vec<TokenTree> {
        let mut path = self.prefix(variant.span());
        path.push(variant.clone().into());
        path
    }

    /// `Event::`, pointing at `place`.
    pub fn prefix(&self, place: Span) -> Vec<TokenTree> {
        let span = Span::call_site().located_at(place);
        let mut path = self
            .alias
            .as_ref()
            .map_or_else(|| self.path.clone(), |it| vec![it.name.clone().into()]);
        path.push(Punct::new(':', Spacing::Joint).into());
        path.push(Punct::new(':', Spacing::Alone).into());
        // `$crate` keeps its span, which says which crate it means.
        for token in &mut path {
            if !is_word(token, "$crate") {
                token.set_span(span);
            }
        }
        path
    }
}

pub struct Pattern {
    pub source: Code,
    /// With the event's path before each bare variant.
    pub qualified: TokenStream,
    pub alternatives: Vec<Alternative>,
    pub shape: Shape,
    pub bindings: Vec<Ident>,
}

/// One top-level alternative.
pub enum Alternative {
    /// `_` or a binding.
    Any,
    Variant(NamedVariant),
    /// A literal, a constant or the like.
    Other(Code),
}

pub struct NamedVariant {
    pub ident: Ident,
    pub path: TokenStream,
    pub form: Form,
    /// The pattern shows that the variant has fields.
    pub has_data: bool,
    /// It matches whatever the variant holds.
    pub total: bool,
    /// It is written like `Event::OFF`, so it may be a constant that equals some variant.
    pub may_be_constant: bool,
}

impl Pattern {
    pub fn new(tokens: &[TokenTree], event: Option<&EventEnum>) -> Self {
        let mut reader = Reader { event, alternatives: Vec::new(), shapes: Vec::new() };
        let mut qualified = reader.alternatives(tokens);
        // In `2..=> Next` the range touches the arrow. Written out so, it would read as `2..=`.
        if let Some(TokenTree::Punct(last)) = qualified.last_mut() {
            let span = last.span();
            *last = Punct::new(last.as_char(), Spacing::Alone);
            last.set_span(span);
        }
        let leading_bar = usize::from(tokens.first().is_some_and(|first| is_punct(first, '|')));
        Self {
            source: Code::new(&tokens[leading_bar..]),
            qualified: stream(&qualified),
            alternatives: reader.alternatives,
            shape: Shape::Or(reader.shapes),
            bindings: shape::bindings(tokens),
        }
    }

    /// The same pattern, binding nothing.
    pub fn without_bindings(&self) -> TokenStream {
        stream(&shape::erase_bindings(&trees(&self.qualified)))
    }
}

struct Reader<'a> {
    event: Option<&'a EventEnum>,
    alternatives: Vec<Alternative>,
    shapes: Vec<Shape>,
}

impl Reader<'_> {
    fn alternatives(&mut self, tokens: &[TokenTree]) -> Vec<TokenTree> {
        let mut qualified = Vec::new();
        let mut at = 0;
        for part in split(tokens, '|', Grammar::Pattern) {
            if !part.is_empty() {
                qualified.append(&mut self.alternative(part));
            }
            at += part.len();
            qualified.extend(tokens.get(at).cloned());
            at += 1;
        }
        qualified
    }

    fn alternative(&mut self, tokens: &[TokenTree]) -> Vec<TokenTree> {
        let binding = tokens.iter().position(|token| is_punct(token, '@')).map(|at| at + 1);
        let is_reference =
            is_punct(&tokens[0], '&') || is_word(&tokens[0], "mut") && tokens.len() > 1;
        let prefix = binding.or(is_reference.then_some(1));
        if let Some((prefix, rest @ [_, ..])) = prefix.map(|length| tokens.split_at(length)) {
            return [prefix, &self.alternative(rest)].concat();
        }
        if let [TokenTree::Group(group)] = tokens {
            let inner = contents(group);
            let is_tuple = inner.is_empty()
                || starts_with(&inner, "..")
                || inner.iter().any(|t| is_punct(t, ','));
            if matches!(group.delimiter(), Delimiter::None | Delimiter::Parenthesis) && !is_tuple {
                return vec![regroup(group, &self.alternatives(&inner))];
            }
        }
        if let Some(qualified) = self.variant(tokens) {
            return qualified;
        }
        let shape = Shape::of(tokens);
        let is_any = matches!(shape, Shape::Any);
        self.alternatives.push(if is_any {
            Alternative::Any
        } else {
            Alternative::Other(Code::new(tokens))
        });
        self.shapes.push(shape);
        tokens.to_vec()
    }

    fn variant(&mut self, tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
        let event = self.event?;
        let last = tokens.last()?;
        let (form, data) =
            match (delimited(last, Delimiter::Parenthesis), delimited(last, Delimiter::Brace)) {
                (Some(data), _) => (Form::Tuple, Some(data)),
                (_, Some(data)) => (Form::Struct, Some(data)),
                _ => (Form::Unit, None),
            };
        let (written, payload) = tokens.split_at(tokens.len() - usize::from(data.is_some()));
        let is_path = written.iter().all(|t| matches!(t, TokenTree::Ident(_)) || is_punct(t, ':'));
        let (ident, path) = match written {
            [TokenTree::Ident(ident)] if is_capitalised(ident) || data.is_some() => {
                (ident, event.variant(ident))
            }
            [.., TokenTree::Ident(owner), _, _, TokenTree::Ident(ident)]
                if is_path && *owner == event.name =>
            {
                (ident, written.to_vec())
            }
            _ => return None,
        };
        let fields = data.map(shape::fields).unwrap_or_default();
        let total = fields.iter().all(|(_, field)| field.is_irrefutable());
        let has_data = form == Form::Tuple || !fields.is_empty();
        self.shapes.push(Shape::Constructor { name: format!("::{}", unraw(ident)), fields });
        let (looks_constant, is_bare) =
            (form == Form::Unit && is_upper_case(ident), written.len() == 1);
        let may_be_constant = looks_constant && !is_bare;
        let variant = NamedVariant {
            ident: ident.clone(),
            path: stream(&path),
            form,
            has_data,
            total,
            may_be_constant,
        };
        self.alternatives.push(Alternative::Variant(variant));
        let mut qualified = [&path, payload].concat();
        if looks_constant && is_bare {
            // A bare name must be a variant, and only a variant can take braces.
            qualified.append(&mut trees(quote_spanned!(path[0].span()=> {})));
        }
        Some(qualified)
    }
}
