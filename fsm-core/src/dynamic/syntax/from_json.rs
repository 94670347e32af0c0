//! This module reads JSON with serde_json.

use super::diagnose::{line_start, syntax_error};
use super::layers::{self, Content, Document, Layer, RawEntry, offset};
use super::survey::Survey;
use super::tree::{Kind, Value};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use core::fmt;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer as _, Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error, from_str};
use std::borrow::Cow;

pub(super) fn parse<'a>(text: &'a str, report: &mut Report) -> Option<Value<'a>> {
    let json = Json { text };
    let mut parser = Deserializer::from_str(text);
    let survey = Survey::default().deserialize(&mut parser).and_then(|()| parser.end());
    survey.map_err(|error| json.report(text, &error, report)).ok()?;
    layers::tree(&json, text.trim_ascii(), report)
}

#[derive(Clone, Copy)]
struct Json<'a> {
    text: &'a str,
}

impl<'a> Document<'a> for Json<'a> {
    fn layer(&self, slice: &'a str, report: &mut Report) -> Option<Layer<'a>> {
        let content = self.content(slice).map_err(|error| self.report(slice, &error, report));
        Some(Layer { at: offset(self.text, slice), name: None, content: content.ok()? })
    }
}

impl<'a> Json<'a> {
    /// The first character of a JSON value says which kind it is.
    fn content(self, slice: &'a str) -> Result<Content<'a>, Error> {
        Ok(match slice.as_bytes() {
            [b'{', ..] => Content::Table(Deserializer::from_str(slice).deserialize_map(self)?),
            [b'[', ..] => {
                let items: Vec<&RawValue> = from_str(slice)?;
                Content::List(items.into_iter().map(RawValue::get).collect())
            }
            [b'"', ..] => Content::Complete(Kind::Text(string(slice)?)),
            [b't' | b'f', ..] => Content::Complete(Kind::Flag(from_str(slice)?)),
            [b'n', ..] => Content::Complete(Kind::Nothing),
            _ if slice.contains(['.', 'e', 'E']) => {
                Content::Complete(Kind::float(slice.parse().map_err(Error::custom)?))
            }
            _ => Content::Complete(Kind::Number(slice.into())),
        })
    }

    fn report(self, slice: &str, error: &Error, report: &mut Report) {
        let (line, column) = (error.line(), error.column());
        let within = line_start(slice, line) + column.saturating_sub(1);
        let message = error.to_string();
        let cause = if slice.as_bytes().get(within) == Some(&b'/') {
            "it has no comments; TOML and RON do"
        } else {
            // The problem has its own place, whose column counts characters and not bytes.
            message.trim_end_matches(&format!(" at line {line} column {column}"))
        };
        let at = offset(self.text, slice).map(|start| start + within);
        syntax_error(self.text, at, "JSON", cause, report);
    }
}

/// Borrows from the text, unless the string has an escape.
fn string(slice: &str) -> Result<Cow<'_, str>, Error> {
    #[derive(Deserialize)]
    struct Text<'a>(#[serde(borrow)] Cow<'a, str>);
    from_str(slice).map(|Text(text)| text)
}

/// Keeps an object's entries in order, with any that are repeated.
impl<'a> Visitor<'a> for Json<'a> {
    type Value = Vec<RawEntry<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            let at = offset(self.text, key.get());
            let key = string(key.get()).map_err(M::Error::custom)?;
            entries.push(RawEntry { at, key, value: value.get() });
        }
        Ok(entries)
    }
}
