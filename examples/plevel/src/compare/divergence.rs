//! The first difference between two styles.

use crate::{StateName, Unit, UnitId};
use std::{error, fmt};

/// A unit and its state at the end of a tick.
pub(super) type Sighting = (Unit, StateName);

/// Two styles played the same battle differently.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The first tick, counting from 1, after which they differ.
    pub tick: u64,
    /// The earliest arrival among the units that differ.
    pub unit: UnitId,
    views: [(&'static str, Option<Sighting>); 2],
}

impl Divergence {
    /// Compares what is on the field in two named styles.
    pub(super) fn find(tick: u64, fields: [(&'static str, &[Sighting]); 2]) -> Option<Self> {
        let [(_, first), (_, second)] = fields;
        if first == second {
            return None;
        }
        let look = |field: &[Sighting], id| field.iter().copied().find(|(unit, _)| unit.id == id);
        let ids = first.iter().chain(second).map(|(unit, _)| unit.id);
        let unit = ids.filter(|&id| look(first, id) != look(second, id)).min()?;
        Some(Self { tick, unit, views: fields.map(|(style, field)| (style, look(field, unit))) })
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the styles differ at tick {}, on unit {}", self.tick, self.unit)?;
        for (style, sighting) in &self.views {
            write!(f, "\n  {style}: ")?;
            let Some((unit, state)) = sighting else {
                write!(f, "not on the field")?;
                continue;
            };
            let Unit { position, hit_points, cooldown, .. } = unit;
            write!(f, "{unit} in {state} at {position}, ")?;
            write!(f, "{hit_points} hit points, cooldown {cooldown:?}, ")?;
            match unit.destination {
                Some(destination) => write!(f, "walking to {destination}")?,
                None => write!(f, "standing")?,
            }
        }
        Ok(())
    }
}

impl error::Error for Divergence {}
