//! This module finds out what a type wants from a file, by watching it deserialize.
//!
//! A `Deserialize` impl says what it wants by the method that it calls. A probe leads it along a
//! route to one of its parts, and stops it there with an error that holds what it asked for.

use core::fmt::{self, Display};
use serde::de::value::StrDeserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

/// A type may contain itself, with nothing between that a sample could leave out.
const MAX_STEPS: usize = 64;

pub(super) type Names = &'static [&'static str];

/// A step from a value to one of its parts.
#[derive(Clone, Copy)]
pub(in crate::dynamic) enum Turn {
    Field(&'static str),
    Variant(&'static str),
    /// The item of a list or a tuple.
    Item(usize),
    /// What an `Option` holds, or the value of a map.
    Inside,
}

/// What to do at the end of the route.
#[derive(Clone, Copy)]
pub(in crate::dynamic) enum Goal<'a> {
    /// Find out what is requested there.
    Ask,
    /// Give the struct there only these fields.
    Fill(&'a [&'static str]),
    /// Make up a value, so that deserializing can go on to the next.
    Sample,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::dynamic) enum Request {
    Any,
    Flag,
    /// With its least and greatest values, where every JSON reader can hold them.
    Whole(Option<i64>, Option<i64>),
    Number,
    Text,
    Character,
    Unit,
    UnitVariant,
    Optional,
    List,
    Tuple(usize),
    Map,
    Struct(&'static str, Names),
    Enum(&'static str, Names),
}

/// How a probe ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::dynamic) enum Finding {
    Requested(Request),
    Missing(&'static str),
    Filled,
    /// The type would not take a sample, or did not follow the route.
    Refused,
}

impl de::Error for Finding {
    fn custom<T: Display>(_: T) -> Self {
        Self::Refused
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this value is only a sample, for a schema")
    }
}

impl core::error::Error for Finding {}

/// [`probe`] for one type.
pub(in crate::dynamic) type ProbeFn = fn(&[Turn], Goal) -> Finding;

pub(in crate::dynamic) fn probe<T: DeserializeOwned>(route: &[Turn], goal: Goal) -> Finding {
    T::deserialize(Probe { route, goal, steps: 0 }).err().unwrap_or(Finding::Refused)
}

type Outcome<T> = Result<T, Finding>;

#[derive(Clone, Copy)]
struct Probe<'a> {
    route: &'a [Turn],
    goal: Goal<'a>,
    steps: usize,
}

impl Probe<'_> {
    /// Gives the next turn, and the probe for beyond it. With no turn, a sample is wanted.
    fn next(self, request: Request) -> Outcome<(Option<Turn>, Self)> {
        match (self.route, self.goal) {
            ([turn, route @ ..], _) => Ok((Some(*turn), Self { route, ..self.deeper()? })),
            ([], Goal::Ask) => Err(Finding::Requested(request)),
            ([], Goal::Fill(_) | Goal::Sample) => Ok((None, self.deeper()?.sampler())),
        }
    }

    fn deeper(self) -> Outcome<Self> {
        let steps = self.steps + 1;
        if steps > MAX_STEPS { Err(Finding::Refused) } else { Ok(Self { steps, ..self }) }
    }

    fn sampler(self) -> Self {
        Self { route: &[], goal: Goal::Sample, ..self }
    }

    /// A field that a sample lacks must not pass for one that the struct around it lacks.
    fn give<'de, T: DeserializeSeed<'de>>(self, seed: T) -> Outcome<T::Value> {
        let is_sample = matches!(self.goal, Goal::Sample);
        seed.deserialize(self).map_err(|finding| if is_sample { Finding::Refused } else { finding })
    }

    fn sequence<'de, V: Visitor<'de>>(self, request: Request, visitor: V) -> Outcome<V::Value> {
        visitor.visit_seq(match (self.next(request)?, request) {
            ((Some(Turn::Item(samples)), last), _) => Items { left: samples + 1, last },
            ((_, last), Request::Tuple(left)) => Items { left, last },
            ((_, last), _) => Items { left: 0, last },
        })
    }
}

macro_rules! scalars {
    ($($deserialize:ident: $request:expr => $visit:ident($($sample:expr)?),)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
            self.next($request)?;
            visitor.$visit($($sample)?)
        }
    )*};
}

fn between(least: impl Into<i64>, most: impl Into<i64>) -> Request {
    Request::Whole(Some(least.into()), Some(most.into()))
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Finding;

    // A number's sample is 1, which the `NonZero` types take too.
    scalars! {
        deserialize_any: Request::Any => visit_u64(1),
        deserialize_ignored_any: Request::Any => visit_unit(),
        deserialize_bytes: Request::Any => visit_bytes(&[]),
        deserialize_byte_buf: Request::Any => visit_bytes(&[]),
        deserialize_identifier: Request::Any => visit_str("a"),
        deserialize_bool: Request::Flag => visit_bool(false),
        deserialize_i8: between(i8::MIN, i8::MAX) => visit_i8(1),
        deserialize_i16: between(i16::MIN, i16::MAX) => visit_i16(1),
        deserialize_i32: between(i32::MIN, i32::MAX) => visit_i32(1),
        deserialize_i64: Request::Whole(None, None) => visit_i64(1),
        deserialize_i128: Request::Whole(None, None) => visit_i128(1),
        deserialize_u8: between(0, u8::MAX) => visit_u8(1),
        deserialize_u16: between(0, u16::MAX) => visit_u16(1),
        deserialize_u32: between(0, u32::MAX) => visit_u32(1),
        deserialize_u64: Request::Whole(Some(0), None) => visit_u64(1),
        deserialize_u128: Request::Whole(Some(0), None) => visit_u128(1),
        deserialize_f32: Request::Number => visit_f32(1.0),
        deserialize_f64: Request::Number => visit_f64(1.0),
        deserialize_char: Request::Character => visit_char('a'),
        deserialize_str: Request::Text => visit_str("a"),
        deserialize_string: Request::Text => visit_str("a"),
        deserialize_unit: Request::Unit => visit_unit(),
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self.deeper()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        match self.next(Request::Optional)? {
            (Some(_), inside) => visitor.visit_some(inside),
            (None, _) => visitor.visit_none(),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Outcome<V::Value> {
        self.sequence(Request::List, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        self.sequence(Request::Tuple(length), visitor)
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
        let (turn, value) = self.next(Request::Map)?;
        visitor.visit_map(MapEntry { is_left: turn.is_some(), value })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        let (turn, value) = self.next(Request::Struct(name, keys))?;
        match (turn, self.goal) {
            (Some(Turn::Field(key)), _) => visitor.visit_map(Fields { keys: &[key], value }),
            (None, Goal::Fill(keys)) => {
                visitor.visit_map(Fields { keys, value }).and(Err(Finding::Filled))
            }
            _ => visitor.visit_map(Fields { keys, value }),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Outcome<V::Value> {
        match (self.next(Request::Enum(name, variants))?, variants) {
            ((Some(Turn::Variant(name)), content), _) | ((None, content), &[name, ..]) => {
                visitor.visit_enum(Variant { name, content })
            }
            _ => Err(Finding::Refused),
        }
    }
}

/// Samples, and then the item that the route leads to.
struct Items<'a> {
    left: usize,
    last: Probe<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Finding;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Outcome<Option<T::Value>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        let item = if left == 0 { self.last } else { self.last.sampler() };
        item.give(seed).map(Some)
    }
}

struct Fields<'a> {
    keys: &'a [&'static str],
    value: Probe<'a>,
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Finding;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Outcome<Option<K::Value>> {
        let Some((key, rest)) = self.keys.split_first() else { return Ok(None) };
        self.keys = rest;
        seed.deserialize(StrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Outcome<V::Value> {
        self.value.give(seed)
    }
}

/// A map of at most one entry, whose key is a sample.
struct MapEntry<'a> {
    is_left: bool,
    value: Probe<'a>,
}

impl<'de> MapAccess<'de> for MapEntry<'_> {
    type Error = Finding;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Outcome<Option<K::Value>> {
        core::mem::take(&mut self.is_left).then(|| self.value.sampler().give(seed)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Outcome<V::Value> {
        self.value.give(seed)
    }
}

struct Variant<'a> {
    name: &'static str,
    content: Probe<'a>,
}

impl<'de, 'a> EnumAccess<'de> for Variant<'a> {
    type Error = Finding;
    type Variant = Probe<'a>;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Outcome<(V::Value, Probe<'a>)> {
        Ok((seed.deserialize(StrDeserializer::new(self.name))?, self.content))
    }
}

impl<'de> VariantAccess<'de> for Probe<'_> {
    type Error = Finding;

    fn unit_variant(self) -> Outcome<()> {
        self.next(Request::UnitVariant).map(drop)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Outcome<T::Value> {
        self.give(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Outcome<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, keys: Names, visitor: V) -> Outcome<V::Value> {
        self.deserialize_struct("", keys, visitor)
    }
}
