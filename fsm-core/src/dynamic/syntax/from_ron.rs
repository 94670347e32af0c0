//! This module reads RON with the crate `ron`.

use super::diagnose::{line_start, syntax_error};
use super::from_serde::Builder;
use super::layers::{self, Content, Document, Layer, RawEntry, offset};
use super::survey::{BAD_KEY, Survey};
use super::tree::{Kind, Value};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use core::fmt;
use ron::error::{Position, SpannedError, SpannedResult};
use ron::value::RawValue;
use ron::{Deserializer, Options};
use serde::de::{self, DeserializeSeed, Deserializer as _, Error, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;

pub(super) fn parse<'a>(text: &'a str, report: &mut Report) -> Option<Value<'a>> {
    let survey = || {
        Options::default().from_str_seed(text, Survey::default())?;
        Deserializer::from_str(text).map(|parser| parser.extensions())
    };
    let extensions = survey().map_err(|error| report_error(text, text, &error, report)).ok()?;
    let options = Options::default().with_default_extension(extensions);
    layers::tree(&Ron { text, options }, text, report)
}

fn report_error(text: &str, slice: &str, error: &SpannedError, report: &mut Report) {
    let Position { line, col } = error.span.end;
    let start = line_start(slice, line);
    let before = slice[start..].chars().take(col.saturating_sub(1));
    let within = start + before.map(char::len_utf8).sum::<usize>();
    syntax_error(text, offset(text, slice).map(|start| start + within), "RON", &error.code, report);
}

struct Ron<'a> {
    text: &'a str,
    /// These carry the file's `#![enable(..)]` to each slice of it.
    options: Options,
}

impl<'a> Document<'a> for Ron<'a> {
    fn layer(&self, slice: &'a str, report: &mut Report) -> Option<Layer<'a>> {
        self.try_layer(slice).map_err(|error| report_error(self.text, slice, &error, report)).ok()
    }
}

impl<'a> Ron<'a> {
    fn try_layer(&self, slice: &'a str) -> SpannedResult<Layer<'a>> {
        // A new parser has passed any comments and attributes.
        let mut parser = Deserializer::from_str_with_options(slice, &self.options)?;
        let written = parser.remainder();
        let at = offset(self.text, written);
        let (name, content) = match parser.deserialize_any(Outermost { ron: self, written }) {
            Ok(Shape::Some(inner)) => return self.try_layer(inner),
            Ok(Shape::Text(text)) => (None, Content::Complete(Kind::Text(text))),
            Ok(Shape::Unit) => match name(written) {
                Some("null") => (None, Content::Complete(Kind::Nothing)),
                Some(name) => (Some(name), Content::Complete(Kind::Word)),
                None if written.starts_with('(') => (None, Content::Complete(Kind::Nothing)),
                None => (None, Content::Complete(Kind::Other("a range"))),
            },
            Ok(Shape::Sequence(items)) => match name(written) {
                name if !items.is_empty() || written.starts_with('[') => {
                    (name, Content::List(items))
                }
                Some(name) => (Some(name), Content::Complete(Kind::EmptyStruct)),
                None => (None, Content::Complete(Kind::Nothing)),
            },
            Ok(Shape::Map(entries)) => (name(written), Content::Table(entries)),
            // What is left has no slices within it: a number, a flag, `None`, bytes or a range.
            Ok(Shape::Indivisible) | Err(_) => {
                let value = self.options.from_str_seed(written, Builder::new(at))?;
                (None, Content::Complete(value.kind))
            }
        };
        Ok(Layer { at, name, content })
    }

    /// The key of a map, which in RON may be any value.
    fn map_entry<E: Error>(&self, key: &'a str, value: &'a str) -> Result<RawEntry<'a>, E> {
        let Layer { at, name, content } = self.try_layer(key).map_err(E::custom)?;
        let key = match (content, name) {
            (Content::Complete(Kind::Text(text) | Kind::Number(text)), _) => text,
            (Content::Complete(Kind::Flag(flag)), _) => flag.to_string().into(),
            (Content::Complete(Kind::Word), Some(word)) => word.into(),
            _ => return Err(E::custom(BAD_KEY)),
        };
        Ok(RawEntry { at, key, value })
    }
}

/// The name that a struct or variant begins with.
fn name(written: &str) -> Option<&str> {
    struct Identifier;

    impl<'a> Visitor<'a> for Identifier {
        type Value = &'a str;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a name")
        }

        fn visit_borrowed_str<E: Error>(self, name: &'a str) -> Result<&'a str, E> {
            Ok(name)
        }
    }

    Deserializer::from_str(written).ok()?.deserialize_identifier(Identifier).ok()
}

/// What serde sees of a value, with the slices of those within it.
enum Shape<'a> {
    Text(Cow<'a, str>),
    Unit,
    Some(&'a str),
    Sequence(Vec<&'a str>),
    Map(Vec<RawEntry<'a>>),
    Indivisible,
}

struct Outermost<'r, 'a> {
    ron: &'r Ron<'a>,
    written: &'a str,
}

macro_rules! indivisible {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E: Error>(self $(, _: $kind)?) -> Result<Shape<'a>, E> {
            Ok(Shape::Indivisible)
        })*
    };
}

impl<'a> Visitor<'a> for Outermost<'_, 'a> {
    type Value = Shape<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a state machine")
    }

    indivisible!(visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_borrowed_str<E: Error>(self, text: &'a str) -> Result<Shape<'a>, E> {
        Ok(Shape::Text(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Shape<'a>, E> {
        Ok(Shape::Text(text.to_owned().into()))
    }

    fn visit_unit<E: Error>(self) -> Result<Shape<'a>, E> {
        Ok(Shape::Unit)
    }

    fn visit_some<D: de::Deserializer<'a>>(self, inner: D) -> Result<Shape<'a>, D::Error> {
        Slice.deserialize(inner).map(Shape::Some)
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut sequence: S) -> Result<Shape<'a>, S::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element_seed(Slice)? {
            items.push(item);
        }
        Ok(Shape::Sequence(items))
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Shape<'a>, M::Error> {
        let mut entries = Vec::new();
        if self.written.starts_with('{') {
            while let Some((key, value)) = map.next_entry_seed(Slice, Slice)? {
                entries.push(self.ron.map_entry(key, value)?);
            }
        } else {
            while let Some(field) = map.next_key::<&str>()? {
                let (at, value) = (offset(self.ron.text, field), map.next_value_seed(Slice)?);
                entries.push(RawEntry { at, key: field.into(), value });
            }
        }
        Ok(Shape::Map(entries))
    }
}

/// Takes a value as the slice of the text that holds it.
struct Slice;

impl<'a> DeserializeSeed<'a> for Slice {
    type Value = &'a str;

    fn deserialize<D: de::Deserializer<'a>>(self, deserializer: D) -> Result<&'a str, D::Error> {
        <&RawValue as de::Deserialize>::deserialize(deserializer).map(RawValue::get_ron)
    }
}
