//! One timer in a save.

use super::names::Lookup;
use crate::rt::timers::Timer;
use core::fmt;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Serialize)]
#[serde(rename = "Timer")]
pub(super) struct SavedTimer<N> {
    pub name: N,
    pub fingerprint: u32,
    pub progress: SavedProgress,
    /// A computed duration, once it has been evaluated.
    pub period_ns: Option<u64>,
}

/// A timer that has been read. Its name is `None` if its clock no longer has a timer of that name.
pub(super) type LoadedTimer = SavedTimer<Option<&'static str>>;

/// This is a separate type from the run time's `Mark`, so that `Mark` can change without changing
/// the format.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Progress", rename_all = "snake_case")]
pub(super) enum SavedProgress {
    Waiting,
    Tried,
    Fired,
    /// The reading of the clock at which an `every` began its current period.
    SinceNs(u64),
}

const FIELDS: &[&str] = &["name", "fingerprint", "progress", "period_ns"];

/// The fields, in the same order as [`FIELDS`].
#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    Name,
    Fingerprint,
    Progress,
    PeriodNs,
}

/// Reads a timer, and looks its name up among these timers.
#[derive(Clone, Copy)]
pub(super) struct TimerSeed(pub &'static [Timer]);

impl TimerSeed {
    fn name(self) -> Lookup<impl FnOnce(&str) -> Option<&'static str>> {
        Lookup(move |saved: &str| self.0.iter().map(|timer| timer.name).find(|name| *name == saved))
    }
}

impl<'de> DeserializeSeed<'de> for TimerSeed {
    type Value = LoadedTimer;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<LoadedTimer, D::Error> {
        from.deserialize_struct("Timer", FIELDS, self)
    }
}

impl<'de> Visitor<'de> for TimerSeed {
    type Value = LoadedTimer;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a timer")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<LoadedTimer, A::Error> {
        let ends_at = |field: Field| de::Error::invalid_length(field as usize, &self);
        Ok(SavedTimer {
            name: fields.next_element_seed(self.name())?.ok_or_else(|| ends_at(Field::Name))?,
            fingerprint: fields.next_element()?.ok_or_else(|| ends_at(Field::Fingerprint))?,
            progress: fields.next_element()?.ok_or_else(|| ends_at(Field::Progress))?,
            period_ns: fields.next_element()?.ok_or_else(|| ends_at(Field::PeriodNs))?,
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<LoadedTimer, A::Error> {
        let (mut name, mut fingerprint, mut progress, mut period_ns) = (None, None, None, None);
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Name if name.is_none() => name = Some(fields.next_value_seed(self.name())?),
                Field::Fingerprint if fingerprint.is_none() => {
                    fingerprint = Some(fields.next_value()?)
                }
                Field::Progress if progress.is_none() => progress = Some(fields.next_value()?),
                Field::PeriodNs if period_ns.is_none() => period_ns = Some(fields.next_value()?),
                repeated => return Err(de::Error::duplicate_field(FIELDS[repeated as usize])),
            }
        }
        let missing = |field: Field| de::Error::missing_field(FIELDS[field as usize]);
        Ok(SavedTimer {
            name: name.ok_or_else(|| missing(Field::Name))?,
            fingerprint: fingerprint.ok_or_else(|| missing(Field::Fingerprint))?,
            progress: progress.ok_or_else(|| missing(Field::Progress))?,
            // Formats such as TOML leave out a field that is `None`.
            period_ns: period_ns.flatten(),
        })
    }
}
