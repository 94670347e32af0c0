//! Reads a name without keeping it.

use core::fmt;
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, Visitor};

/// Looks a name up while it is being read, because a deserializer may not lend the text for longer.
pub(super) struct Lookup<F>(pub F);

impl<'de, T, F: FnOnce(&str) -> T> DeserializeSeed<'de> for Lookup<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        from.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> T> Visitor<'_> for Lookup<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<T, E> {
        Ok(self.0(name))
    }
}

/// Looks up a name that may be absent.
pub(super) struct OptionalLookup<F>(pub F);

impl<'de, T, F: FnOnce(&str) -> Option<T>> Visitor<'de> for OptionalLookup<F> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name, or none")
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Option<T>, D::Error> {
        Lookup(self.0).deserialize(from)
    }

    fn visit_none<E: de::Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }
}
