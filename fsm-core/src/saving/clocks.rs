//! The clock of one state or group, with its timers.

use super::timers::{TimersRef, TimersSeed};
use crate::rt::layout::Block;
use crate::rt::timers::Mark;
use core::fmt;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const ELAPSED: &str = "elapsed_ns";
const TIMERS: &str = "timers";

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Key {
    ElapsedNs,
    Timers,
}

/// Saves the clock and timers of a block that has a clock.
pub(super) struct ClockRef<'a> {
    pub block: &'static Block,
    pub words: &'a [u64],
    pub marks: &'a [Mark],
}

impl Serialize for ClockRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let Self { block, words, marks } = *self;
        let mut clock = to.serialize_struct("Clock", 2)?;
        clock.serialize_field(ELAPSED, &words[block.start.word])?;
        clock.serialize_field(TIMERS, &TimersRef { timers: block.timers, words, marks })?;
        clock.end()
    }
}

pub(super) struct ClockSeed<'a> {
    /// `None` if the table no longer has this clock here. It is then read and dropped.
    pub block: Option<&'static Block>,
    pub words: &'a mut [u64],
    pub marks: &'a mut [Mark],
}

impl ClockSeed<'_> {
    fn set_elapsed(&mut self, nanos: u64) {
        if let Some(word) = self.block.and_then(Block::clock) {
            self.words[word] = nanos;
        }
    }

    fn timers(&mut self) -> TimersSeed<'_> {
        let timers = self.block.map_or(&[][..], |block| block.timers);
        TimersSeed { timers, words: self.words, marks: self.marks }
    }
}

impl<'de> DeserializeSeed<'de> for ClockSeed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_struct("Clock", &[ELAPSED, TIMERS], self)
    }
}

impl<'de> Visitor<'de> for ClockSeed<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a clock, with `{ELAPSED}` and `{TIMERS}`")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        self.set_elapsed(fields.next_element()?.ok_or_else(|| de::Error::missing_field(ELAPSED))?);
        fields.next_element_seed(self.timers())?.ok_or_else(|| de::Error::missing_field(TIMERS))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        let (mut elapsed, mut timers) = (None, None);
        while let Some(key) = fields.next_key()? {
            match key {
                Key::ElapsedNs if elapsed.is_none() => elapsed = Some(fields.next_value()?),
                Key::Timers if timers.is_none() => {
                    timers = Some(fields.next_value_seed(self.timers())?);
                }
                Key::ElapsedNs => return Err(de::Error::duplicate_field(ELAPSED)),
                Key::Timers => return Err(de::Error::duplicate_field(TIMERS)),
            }
        }
        self.set_elapsed(elapsed.ok_or_else(|| de::Error::missing_field(ELAPSED))?);
        timers.ok_or_else(|| de::Error::missing_field(TIMERS))
    }
}
