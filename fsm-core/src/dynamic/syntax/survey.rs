//! This module has a format's library parse a whole JSON or RON text, and keeps none of it. That
//! finds a syntax error, or nesting past the limit, with the library's own position for it.

use super::limits::{MAX_DEPTH, TOO_DEEP};
use core::fmt;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// Like serde's `IgnoredAny`, with a limit on depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    depth: usize,
    is_key: bool,
}

pub(super) const BAD_KEY: &str = "a key must be a string, a number or a word";

impl Survey {
    /// A bracket where a key belongs is refused at once. It is nearly always a stray one, and the
    /// parser would not notice until it failed to close.
    fn inner<E: Error>(self) -> Result<Self, E> {
        if self.is_key {
            return Err(E::custom(BAD_KEY));
        }
        Ok(Self { depth: self.depth + 1, is_key: false })
    }
}

impl<'de> DeserializeSeed<'de> for Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::custom(TOO_DEEP));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! ignore {
    ($($method:ident($kind:ty)),*) => {
        $(fn $method<E: Error>(self, _: $kind) -> Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> Visitor<'de> for Survey {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of a state machine")
    }

    ignore!(visit_bool(bool), visit_str(&str), visit_bytes(&[u8]), visit_f64(f64));
    ignore!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_none<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.inner()?.deserialize(deserializer)
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut sequence: S) -> Result<(), S::Error> {
        while sequence.next_element_seed(self.inner()?)?.is_some() {}
        Ok(())
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        let value = self.inner()?;
        while map.next_entry_seed(Self { is_key: true, ..value }, value)?.is_some() {}
        Ok(())
    }
}
