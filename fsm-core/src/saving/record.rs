//! Reads a struct of the format one field at a time, into a place that the caller owns.
//!
//! A derived `Deserialize` returns its value through every layer of the format, and a debug build
//! makes copies in each. Reading in place keeps a large machine from filling the stack, and lets the
//! fields depend on the version.

use core::fmt;
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};

pub(super) struct Shape {
    pub name: &'static str,
    pub expecting: &'static str,
    pub fields: &'static [&'static str],
    /// How many of the first fields a map must have. Formats such as TOML leave out a `None`.
    pub required: usize,
}

pub(super) trait Record<'de>: Sized {
    fn shape(&self) -> &'static Shape;

    /// Reads the field at this position of the shape.
    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error>;

    /// Learns, before any field is read, that the format has written keys.
    fn note_keys(&mut self) {}

    fn read<D: Deserializer<'de>>(&mut self, from: D) -> Result<(), D::Error> {
        Reader { record: self, is_unwrapped: false }.deserialize(from)
    }
}

struct Reader<'a, R> {
    record: &'a mut R,
    is_unwrapped: bool,
}

impl<'de, R: Record<'de>> DeserializeSeed<'de> for Reader<'_, R> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let shape = self.record.shape();
        from.deserialize_struct(shape.name, shape.fields, self)
    }
}

impl<'de, R: Record<'de>> Visitor<'de> for Reader<'_, R> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.record.shape().expecting)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let shape = self.record.shape();
        for field in 0..shape.fields.len() {
            if fields.next_element_seed(Field(self.record, Key::Field(field)))?.is_none() {
                return Err(de::Error::invalid_length(field, &shape.expecting));
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.record.note_keys();
        let mut keys = Keys { shape: self.record.shape(), seen: 0, may_wrap: !self.is_unwrapped };
        while let Some(key) = fields.next_key_seed(&mut keys)? {
            fields.next_value_seed(Field(self.record, key))?;
        }
        keys.finish()
    }
}

enum Key {
    Field(usize),
    /// The struct's own name, with the whole struct under it. That is how RON presents a struct
    /// written with `struct_names`, when serde buffers it for `flatten` or a tag.
    Wrapper,
}

struct Field<'a, R>(&'a mut R, Key);

impl<'de, R: Record<'de>> DeserializeSeed<'de> for Field<'_, R> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match self.1 {
            Key::Field(field) => self.0.read_field(field, from),
            Key::Wrapper => Reader { record: self.0, is_unwrapped: true }.deserialize(from),
        }
    }
}

/// Reads the keys of one struct, and refuses those that are unknown or repeated.
struct Keys {
    shape: &'static Shape,
    /// A bit for each field that has been read.
    seen: u8,
    may_wrap: bool,
}

impl Keys {
    fn has_seen(&self, field: usize) -> bool {
        self.seen & (1 << field) != 0
    }

    fn claim<E: de::Error>(&mut self, field: usize) -> Result<Key, E> {
        if self.has_seen(field) {
            return Err(E::duplicate_field(self.shape.fields[field]));
        }
        self.seen |= 1 << field;
        Ok(Key::Field(field))
    }

    fn finish<E: de::Error>(&self) -> Result<(), E> {
        let missing = (0..self.shape.required).find(|&field| !self.has_seen(field));
        missing.map_or(Ok(()), |field| Err(E::missing_field(self.shape.fields[field])))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Keys {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Key, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &mut Keys {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Key, E> {
        match usize::try_from(number) {
            Ok(field) if field < self.shape.fields.len() => self.claim(field),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Key, E> {
        match self.shape.fields.iter().position(|field| *field == key) {
            Some(field) => self.claim(field),
            None if key == self.shape.name && self.may_wrap && self.seen == 0 => {
                self.seen = u8::MAX;
                Ok(Key::Wrapper)
            }
            None => Err(E::unknown_field(key, self.shape.fields)),
        }
    }

    fn visit_bytes<E: de::Error>(self, key: &[u8]) -> Result<Key, E> {
        match core::str::from_utf8(key) {
            Ok(key) => self.visit_str(key),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(key), &self)),
        }
    }
}
