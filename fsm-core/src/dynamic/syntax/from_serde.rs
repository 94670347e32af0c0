//! This module builds the tree through serde, from JSON, RON or a user's own deserializer.

use super::cursor::Cursor;
use super::diagnose::syntax_error;
use super::tree::{Entry, Kind, MAX_DEPTH, TOO_DEEP, Value};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Report;
use core::fmt;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// How serde_json hands over a number if any crate in the build turns on `arbitrary_precision`.
const JSON_NUMBER_KEY: &str = "$serde_json::private::Number";

type Tree = Value<'static>;

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tree, D::Error> {
    Builder { cursor: &mut Cursor::new(None), depth: 0 }.deserialize(deserializer)
}

pub(super) fn parse_json(text: &str, report: &mut Report) -> Option<Tree> {
    let mut json = serde_json::Deserializer::from_str(text);
    let tree = Builder { cursor: &mut Cursor::new(Some(text)), depth: 0 }.deserialize(&mut json);
    let report_error = |error: serde_json::Error| {
        let (line, column) = (error.line(), error.column());
        let offset = line_start(text, line) + column.saturating_sub(1);
        let message = error.to_string();
        let cause = message.strip_suffix(&format!(" at line {line} column {column}"));
        let is_comment = text.as_bytes().get(offset) == Some(&b'/');
        let cause = if is_comment { Some("it has no comments; TOML and RON do") } else { cause };
        syntax_error(text, Some(offset), "JSON", cause.unwrap_or(&message), report);
    };
    tree.and_then(|tree| json.end().map(|()| tree)).map_err(report_error).ok()
}

pub(super) fn parse_ron(text: &str, report: &mut Report) -> Option<Tree> {
    let builder = Builder { cursor: &mut Cursor::new(Some(text)), depth: 0 };
    let report_error = |error: ron::error::SpannedError| {
        let ron::error::Position { line, col } = error.span.end;
        let start = line_start(text, line);
        let before = text[start..].chars().take(col.saturating_sub(1));
        let offset = start + before.map(char::len_utf8).sum::<usize>();
        syntax_error(text, Some(offset), "RON", error.code, report);
    };
    ron::Options::default().from_str_seed(text, builder).map_err(report_error).ok()
}

fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

struct Builder<'c, 't> {
    cursor: &'c mut Cursor<'t>,
    depth: usize,
}

impl<'t> Builder<'_, 't> {
    fn leaf<E>(self, kind: Kind<'static>) -> Result<Tree, E> {
        let at = self.cursor.peek();
        self.cursor.step();
        Ok(Value::new(at, kind))
    }

    fn inner<E: Error>(&mut self) -> Result<Builder<'_, 't>, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        Ok(Builder { cursor: self.cursor, depth: self.depth + 1 })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_, '_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_, '_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a state machine")
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Tree, E> {
        self.leaf(Kind::Flag(flag))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Tree, E> {
        self.leaf(Kind::Number(number.to_string()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Tree, E> {
        self.leaf(Kind::Number(number.to_string()))
    }

    fn visit_f32<E: Error>(self, number: f32) -> Result<Tree, E> {
        self.leaf(Kind::Number(number.to_string()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Tree, E> {
        self.leaf(Kind::Number(number.to_string()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Tree, E> {
        self.leaf(Kind::Text(text.to_owned().into()))
    }

    fn visit_none<E: Error>(self) -> Result<Tree, E> {
        self.leaf(Kind::Nothing)
    }

    /// RON gives `then: Chase` as a unit and drops the word, which must not pass for "remain".
    fn visit_unit<E: Error>(self) -> Result<Tree, E> {
        let at = self.cursor.peek();
        let kind = match self.cursor.step() {
            b"null" | b"(" => Kind::Nothing,
            b"" => Kind::Unit,
            _ => Kind::Word,
        };
        Ok(Value::new(at, kind))
    }

    fn visit_some<D: Deserializer<'de>>(mut self, deserializer: D) -> Result<Tree, D::Error> {
        self.cursor.step();
        self.inner()?.deserialize(deserializer)
    }

    fn visit_seq<S: SeqAccess<'de>>(mut self, mut sequence: S) -> Result<Tree, S::Error> {
        let at = self.cursor.peek();
        let opening = self.cursor.step();
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element_seed(self.inner()?)? {
            items.push(item);
        }
        // RON cannot tell a struct with no fields, such as `State()`, from an empty tuple.
        let kind = match (opening, &items[..]) {
            (b"(", []) => Kind::Nothing,
            ([.., b'('], []) => Kind::EmptyStruct,
            _ => Kind::List(items),
        };
        Ok(Value::new(at, kind))
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Tree, M::Error> {
        let at = self.cursor.peek();
        self.cursor.step();
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if key == JSON_NUMBER_KEY {
                return Ok(Value::new(at, Kind::Number(map.next_value()?)));
            }
            let at = self.cursor.peek();
            self.cursor.step();
            entries.push(Entry { at, key: key.into(), value: map.next_value_seed(self.inner()?)? });
        }
        Ok(Value::new(at, Kind::Table(entries)))
    }
}
