//! The version, as an enum variant around the rest: `{"version_1": ..}`, or a first byte of 1.

use core::cmp::Ordering;
use core::fmt;
use core::marker::PhantomData;
use serde::de::{self, DeserializeSeed, EnumAccess, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const NUMBER: u32 = 1;
const KEY: &str = "version_1";
const PREFIX: &str = "version_";

pub(super) fn write<W: Serializer>(to: W, parts: &impl Serialize) -> Result<W::Ok, W::Error> {
    to.serialize_newtype_variant("Machine", NUMBER, KEY, parts)
}

pub(super) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    machine: &'static str,
) -> Result<T, D::Error> {
    from.deserialize_enum("Machine", &[KEY], Envelope(Version { machine }, PhantomData))
}

struct Envelope<T>(Version, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Envelope<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<T, A::Error> {
        let ((), parts) = access.variant_seed(self.0)?;
        parts.newtype_variant()
    }
}

/// Reads the version, and fails unless it is ours.
struct Version {
    machine: &'static str,
}

impl<'de> DeserializeSeed<'de> for Version {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Version {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a saved `{}` machine, which begins with `{KEY}`", self.machine)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        match number.cmp(&NUMBER.into()) {
            Ordering::Less => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(E::custom(format_args!(
                "cannot load `{}`: the save has version {number} of the format, which is newer \
                 than the version {NUMBER} that this program reads",
                self.machine
            ))),
        }
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<(), E> {
        match key.strip_prefix(PREFIX).and_then(|digits| digits.parse().ok()) {
            Some(number) => self.visit_u64(number),
            None => Err(E::invalid_value(Unexpected::Str(key), &self)),
        }
    }

    fn visit_bytes<E: de::Error>(self, key: &[u8]) -> Result<(), E> {
        match core::str::from_utf8(key) {
            Ok(key) => self.visit_str(key),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(key), &self)),
        }
    }
}
