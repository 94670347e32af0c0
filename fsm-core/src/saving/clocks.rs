//! The clock of one state or group, or of the enum, with its timers.

use super::record::{Record, Shape};
use super::timers::{TimersRef, TimersSeed};
use super::version::Version;
use crate::rt::layout::Block;
use crate::rt::timers::Mark;
use serde::de::DeserializeSeed;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const CLOCK: Shape = Shape {
    name: "Clock",
    expecting: "a clock, with `elapsed_ns` and `timers`",
    fields: &["elapsed_ns", "timers"],
    required: 2,
};

/// The words and marks that are being loaded.
pub(super) struct CellsMut<'a> {
    pub words: &'a mut [u64],
    pub marks: &'a mut [Mark],
}

impl CellsMut<'_> {
    pub fn reborrow(&mut self) -> CellsMut<'_> {
        CellsMut { words: self.words, marks: self.marks }
    }
}

/// Saves the clock and timers of a block. One that has only marks reads zero.
#[derive(Clone, Copy)]
pub(super) struct ClockRef<'a> {
    pub block: &'static Block,
    pub words: &'a [u64],
    pub marks: &'a [Mark],
    pub version: Version,
}

impl Serialize for ClockRef<'_> {
    fn serialize<W: Serializer>(&self, to: W) -> Result<W::Ok, W::Error> {
        let elapsed = self.block.clock().map_or(0, |word| self.words[word]);
        let mut clock = to.serialize_struct(CLOCK.name, CLOCK.fields.len())?;
        clock.serialize_field("elapsed_ns", &elapsed)?;
        clock.serialize_field("timers", &TimersRef(*self))?;
        clock.end()
    }
}

pub(super) struct ClockSeed<'a> {
    pub elapsed: u64,
    pub timers: TimersSeed<'a>,
}

impl<'de> Record<'de> for ClockSeed<'_> {
    fn shape(&self) -> &'static Shape {
        &CLOCK
    }

    fn read_field<D: Deserializer<'de>>(&mut self, field: usize, from: D) -> Result<(), D::Error> {
        match field {
            0 => u64::deserialize(from).map(|elapsed| self.elapsed = elapsed),
            _ => from.deserialize_seq(&mut self.timers),
        }
    }
}

impl<'de> DeserializeSeed<'de> for ClockSeed<'_> {
    /// The reading of the clock.
    type Value = u64;

    fn deserialize<D: Deserializer<'de>>(mut self, from: D) -> Result<u64, D::Error> {
        self.read(from).map(|()| self.elapsed)
    }
}
