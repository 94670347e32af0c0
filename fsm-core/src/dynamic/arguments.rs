//! This module is a serde `Deserializer` over the syntax tree. It reads the arguments of an action
//! or a decision into the program's own type, and knows where each was written.
//!
//! It refuses a key that a struct does not have, even without `deny_unknown_fields`, because in a
//! designer's file that is nearly always a typo.

use super::argument_error::ArgumentError;
use super::prelude::*;
use super::report::Report;
use super::syntax::{Entry, Kind, Value};
use super::uses::{Use, is_given};
use super::wording::list;
use core::fmt::Display;
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use serde::forward_to_deserialize_any;
use std::collections::BTreeSet;

/// Serde stops at its first error, so each further problem takes another reading.
const MAX_READINGS: usize = 8;

type Outcome<T> = Result<T, ArgumentError>;
type Names = &'static [&'static str];

/// Gives none if it reports a problem.
pub(super) fn read<T: DeserializeOwned>(place: &Use, report: &mut Report) -> Option<T> {
    let mut left_out: Vec<String> = Vec::new();
    for _ in 0..MAX_READINGS {
        let entries = place.arguments().filter(|entry| !left_out.iter().any(|it| entry.key == *it));
        let error = match T::deserialize(Table(entries.collect())) {
            Ok(arguments) => return left_out.is_empty().then_some(arguments),
            Err(error) => error,
        };
        if !error.follows_from(&left_out) {
            error.report(place, report);
        }
        left_out.push(error.culprit()?.to_owned());
    }
    None
}

/// The arguments as a whole, or a table among them.
struct Table<'t>(Vec<&'t Entry<'t>>);

impl<'t> Table<'t> {
    fn into_access(self) -> Outcome<Entries<'t>> {
        let mut seen = BTreeSet::new();
        match self.0.iter().find(|entry| !seen.insert(&*entry.key)) {
            Some(again) => Err(ArgumentError::repeated(&again.key).at(again.at)),
            None => Ok(Entries { rest: self.0.into_iter(), current: None }),
        }
    }
}

impl<'de> Deserializer<'de> for Table<'_> {
    type Error = ArgumentError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_map(self.into_access()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        self.0.retain(|entry| is_given(entry));
        match self.0.iter().find(|entry| !fields.contains(&&*entry.key)) {
            Some(extra) => Err(ArgumentError::unknown_field(&extra.key, fields).at(extra.at)),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Outcome<V::Value> {
        if self.0.len() != 1 {
            let found = self.0.len();
            let problem = format!("expected one key, which names a choice, but found {found}");
            return Err(ArgumentError::custom(problem));
        }
        visitor.visit_enum(MapAccessDeserializer::new(self.into_access()?))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.0.iter().find(|entry| is_given(entry)) {
            Some(extra) => Err(ArgumentError::unknown_field(&extra.key, &[]).at(extra.at)),
            None => visitor.visit_unit(),
        }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        if self.0.is_empty() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf seq
        tuple tuple_struct map identifier ignored_any
    }
}

struct Entries<'t> {
    rest: std::vec::IntoIter<&'t Entry<'t>>,
    current: Option<&'t Entry<'t>>,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = ArgumentError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Outcome<Option<K::Value>> {
        self.current = self.rest.next();
        let Some(Entry { at, key, .. }) = self.current else { return Ok(None) };
        let key = Value::new(*at, Kind::Text((&**key).into()));
        seed.deserialize(Argument { value: &key, is_key: true }).map(Some).map_err(|it| it.at(*at))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Outcome<V::Value> {
        let entry = self.current.ok_or_else(|| ArgumentError::custom("a value has no key"))?;
        read_value(&entry.value, seed).map_err(|error| error.under(&entry.key))
    }
}

struct Items<'t>(core::slice::Iter<'t, Value<'t>>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = ArgumentError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Outcome<Option<T::Value>> {
        self.0.next().map(|item| read_value(item, seed)).transpose()
    }
}

fn read_value<'de, T: DeserializeSeed<'de>>(value: &Value, seed: T) -> Outcome<T::Value> {
    seed.deserialize(Argument { value, is_key: false }).map_err(|error| error.at(value.at))
}

/// One value among the arguments.
#[derive(Clone, Copy)]
struct Argument<'t> {
    value: &'t Value<'t>,
    /// A key is always text, even in a map whose keys are numbers.
    is_key: bool,
}

impl<'t> Argument<'t> {
    fn mismatch(self, expected: impl Display) -> ArgumentError {
        let found = self.value.description();
        ArgumentError::custom(format_args!("expected {expected}, but found {found}"))
    }

    fn number(self, expected: &str) -> Outcome<&'t str> {
        match &self.value.kind {
            Kind::Number(number) => Ok(number),
            Kind::Text(text) if self.is_key => Ok(text),
            _ => Err(self.mismatch(format_args!("{expected} without quotes"))),
        }
    }

    fn table(self) -> Outcome<Table<'t>> {
        match &self.value.kind {
            Kind::Table(entries) => Ok(Table(entries.iter().collect())),
            Kind::Nothing | Kind::Unit | Kind::Word | Kind::EmptyStruct => Ok(Table(Vec::new())),
            _ => Err(self.mismatch("a table")),
        }
    }
}

/// `2.0` counts as whole in every format, since JSON and RON cannot tell it from `2`.
macro_rules! whole_numbers {
    ($($deserialize:ident $visit:ident $type:ty,)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            let number = self.number("a whole number")?;
            let (least, most) = (<$type>::MIN, <$type>::MAX);
            match number.strip_suffix(".0").unwrap_or(number).parse() {
                Ok(whole) => visitor.$visit(whole),
                Err(_) => Err(self.mismatch(format_args!("a whole number from {least} to {most}"))),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Argument<'_> {
    type Error = ArgumentError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match &self.value.kind {
            Kind::Text(text) => visitor.visit_str(text),
            Kind::Number(number) => match (number.parse(), number.parse()) {
                (Ok(whole), _) => visitor.visit_u64(whole),
                (_, Ok(negative)) => visitor.visit_i64(negative),
                _ => self.deserialize_f64(visitor),
            },
            Kind::Flag(flag) => visitor.visit_bool(*flag),
            Kind::List(_) => self.deserialize_seq(visitor),
            Kind::Table(_) => self.deserialize_map(visitor),
            Kind::Nothing | Kind::Unit => visitor.visit_unit(),
            Kind::Word | Kind::EmptyStruct => {
                visitor.visit_str(self.value.name.unwrap_or_default())
            }
            Kind::Other(_) => Err(self.mismatch("text in quotes")),
        }
    }

    whole_numbers! {
        deserialize_i8 visit_i8 i8,
        deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32,
        deserialize_i64 visit_i64 i64,
        deserialize_i128 visit_i128 i128,
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_u128 visit_u128 u128,
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_f32(self.number("a number")?.parse().map_err(|_| self.mismatch("a number"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        visitor.visit_f64(self.number("a number")?.parse().map_err(|_| self.mismatch("a number"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.value.kind {
            Kind::Flag(flag) => visitor.visit_bool(flag),
            _ => Err(self.mismatch("`true` or `false`")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match &self.value.kind {
            Kind::Text(text) => visitor.visit_str(text),
            _ => Err(self.mismatch("text in quotes")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.value.kind {
            Kind::Nothing => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.table()?.deserialize_unit(visitor)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Outcome<V::Value> {
        match &self.value.kind {
            // RON may spell the wrapper out, as in `Metres(3)`.
            Kind::List(items) if items.len() == 1 && self.value.name == Some(name) => {
                visitor.visit_newtype_struct(Argument { value: &items[0], is_key: false })
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match &self.value.kind {
            Kind::List(items) => visitor.visit_seq(Items(items.iter())),
            _ => Err(self.mismatch("a list in square brackets")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        match &self.value.kind {
            Kind::List(items) if items.len() != length => {
                Err(ArgumentError::invalid_length(items.len(), &&*format!("a list of {length}")))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.table()?.deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        self.table()?.deserialize_struct(name, fields, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        match &self.value.kind {
            _ if self.value.name.is_some() => visitor.visit_enum(self),
            Kind::Text(variant) => visitor.visit_enum(StrDeserializer::new(variant)),
            Kind::Table(_) => self.table()?.deserialize_enum(name, variants, visitor),
            _ => {
                let choices = list(variants.iter().copied(), "or");
                Err(self.mismatch(format_args!("{choices} in quotes")))
            }
        }
    }

    forward_to_deserialize_any! { bytes byte_buf identifier ignored_any }
}

/// RON writes a variant as its name, and then what it holds.
impl<'de> EnumAccess<'de> for Argument<'_> {
    type Error = ArgumentError;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Outcome<(V::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::new(self.value.name.unwrap_or_default()))?, self))
    }
}

impl<'de> VariantAccess<'de> for Argument<'_> {
    type Error = ArgumentError;

    fn unit_variant(self) -> Outcome<()> {
        match self.value.kind {
            Kind::Word | Kind::EmptyStruct => Ok(()),
            _ => Err(self.mismatch("nothing after this name")),
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Outcome<T::Value> {
        match &self.value.kind {
            Kind::List(items) if items.len() == 1 => read_value(&items[0], seed),
            _ => Err(self.mismatch("one value in brackets after this name")),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Outcome<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
