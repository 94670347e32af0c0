//! The version, as an enum variant around the rest: `{"version_1": ..}`, or a first byte of 1.

use crate::StateMachine;
use crate::rt::layout::Block;
use crate::rt::store::Cells;
use crate::rt::timers::Progress;
use core::fmt;
use serde::de::{self, DeserializeSeed, Unexpected, Visitor};
use serde::{Deserializer, Serialize, Serializer};

pub(super) const VERSION_KEYS: &[&str] = &["version_1", "version_2"];
const PREFIX: &str = "version_";

#[derive(Clone, Copy)]
pub(super) enum Version {
    One = 1,
    /// It adds named timers, the enum's own clock, the marks of `done` rows and of the backlog, and
    /// the stack.
    Two = 2,
}

impl Version {
    /// The oldest version that can hold every machine of this table.
    pub const fn needed_by<S: StateMachine>() -> Self {
        let layout = S::__LAYOUT;
        if S::__Stack::LEN == 0
            && layout.machine.is_none()
            && fit_version_1(layout.states)
            && fit_version_1(layout.groups)
        {
            Self::One
        } else {
            Self::Two
        }
    }

    pub fn write<W: Serializer>(self, to: W, parts: &impl Serialize) -> Result<W::Ok, W::Error> {
        to.serialize_newtype_variant("Machine", self as u32, VERSION_KEYS[self as usize - 1], parts)
    }
}

const fn fit_version_1(mut blocks: &[Block]) -> bool {
    while let [block, later_blocks @ ..] = blocks {
        let mut timers = block.timers;
        while let [timer, later_timers @ ..] = timers {
            match timer.progress {
                Progress::Leaves | Progress::Once(_) | Progress::Repeats(_) => {}
                Progress::Named { .. } | Progress::Done { .. } | Progress::Backlog(_) => {
                    return false;
                }
            }
            timers = later_timers;
        }
        blocks = later_blocks;
    }
    true
}

/// What the loader has learnt of the save that it is reading.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub version: Version,
    /// Whether a value can be skipped without knowing its type. serde has no way to ask that, but a
    /// format that writes the names of variants, or the keys of fields, also writes types.
    pub is_self_describing: bool,
}

/// Reads the version of a save of the machine with this name, and fails unless it is a known one.
pub(super) struct VersionSeed(pub &'static str);

impl<'de> DeserializeSeed<'de> for VersionSeed {
    type Value = Format;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Format, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for VersionSeed {
    type Value = Format;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a saved `{}` machine, which begins with `version_1`", self.0)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Format, E> {
        let version = match number {
            0 => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
            1 => Ok(Version::One),
            2 => Ok(Version::Two),
            _ => Err(E::custom(format_args!(
                "cannot load `{}`: the save has version {number} of the format, which is newer \
                 than the version {} that this program reads",
                self.0,
                VERSION_KEYS.len(),
            ))),
        }?;
        Ok(Format { version, is_self_describing: false })
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Format, E> {
        match key.strip_prefix(PREFIX).and_then(|digits| digits.parse().ok()) {
            Some(number) => Ok(Format { is_self_describing: true, ..self.visit_u64(number)? }),
            None => Err(E::invalid_value(Unexpected::Str(key), &self)),
        }
    }

    fn visit_bytes<E: de::Error>(self, key: &[u8]) -> Result<Format, E> {
        match core::str::from_utf8(key) {
            Ok(key) => self.visit_str(key),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(key), &self)),
        }
    }
}
