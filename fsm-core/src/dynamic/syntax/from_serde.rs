//! This module builds the tree from any serde deserializer, such as that of a user's own asset.
//! Serde tells a visitor neither where a value is nor what a RON struct is called.

use super::limits::{MAX_DEPTH, TOO_DEEP};
use super::tree::{Entry, Kind, Value};
use crate::dynamic::prelude::*;
use crate::dynamic::report::Offset;
use core::fmt;
use serde::Deserialize;
use serde::de::value::{self, MapDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::borrow::Cow;

type Tree = Value<'static>;

#[derive(Clone, Copy)]
pub(super) struct Builder {
    /// The place that every value is given.
    at: Offset,
    depth: usize,
}

impl Builder {
    pub(super) fn new(at: Offset) -> Self {
        Self { at, depth: 0 }
    }

    fn value<E>(self, kind: Kind<'static>) -> Result<Tree, E> {
        Ok(Value::new(self.at, kind))
    }

    fn inner<E: Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Builder {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a state machine")
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<Tree, E> {
        self.value(Kind::Flag(flag))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Tree, E> {
        self.visit_i128(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Tree, E> {
        self.visit_u128(number.into())
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<Tree, E> {
        self.value(Kind::Number(number.to_string().into()))
    }

    fn visit_u128<E: Error>(self, number: u128) -> Result<Tree, E> {
        self.value(Kind::Number(number.to_string().into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Tree, E> {
        self.value(Kind::float(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Tree, E> {
        self.value(Kind::Text(text.to_owned().into()))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Tree, E> {
        let items = bytes.iter().map(|&byte| self.visit_u8(byte));
        self.value(Kind::List(items.collect::<Result<_, E>>()?))
    }

    fn visit_none<E: Error>(self) -> Result<Tree, E> {
        self.value(Kind::Nothing)
    }

    /// RON gives `then: Chase` as a unit and drops the word, which must not pass for "remain".
    fn visit_unit<E: Error>(self) -> Result<Tree, E> {
        self.value(Kind::Unit)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        self.inner()?.deserialize(deserializer)
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut sequence: S) -> Result<Tree, S::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element_seed(self.inner()?)? {
            items.push(item);
        }
        items.shrink_to_fit();
        self.value(Kind::List(items))
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Tree, M::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value_seed(self.inner()?)?;
            entries.push(Entry { at: self.at, key: Cow::Owned(key), value });
        }
        entries.shrink_to_fit();
        self.value(json_number(&entries).unwrap_or(Kind::Table(entries)))
    }
}

/// If any crate in the build turns on `arbitrary_precision`, serde_json hands a fraction over as a
/// table of one text. Only its own `Number` can tell such a table from a real one.
fn json_number(entries: &[Entry]) -> Option<Kind<'static>> {
    let [Entry { key, value: Value { kind: Kind::Text(text), .. }, .. }] = entries else {
        return None;
    };
    let table = MapDeserializer::<_, value::Error>::new([(&**key, &**text)].into_iter());
    serde_json::Number::deserialize(table).ok()?.as_f64().map(Kind::float)
}
