//! The units of one side, and their brains.

use super::{Unit, UnitId};
use crate::{Brain, StateName};

/// Bodies are kept apart from brains, so that what an AI sees is the same type in every style.
#[derive(Clone, Debug)]
pub(super) struct Army<B> {
    pub roster: Roster,
    /// In the order of `roster.units`.
    pub brains: Vec<B>,
    pub killed: u32,
}

impl<B: Brain> Army<B> {
    pub fn new() -> Self {
        Self { roster: Roster::default(), brains: Vec::new(), killed: 0 }
    }

    pub fn enlist(&mut self, unit: Unit) {
        self.roster.push(unit);
        self.brains.push(B::new());
    }

    /// Removes one corpse whose time is up, if there is one.
    pub fn remove_corpse(&mut self) -> Option<UnitId> {
        let place = self.roster.units.iter().position(Unit::is_due_for_removal)?;
        self.brains.remove(place);
        self.killed += 1;
        Some(self.roster.remove(place))
    }

    pub fn brain(&self, id: UnitId) -> Option<&B> {
        self.brains.get(*self.roster.places.get(id.0 as usize)?)
    }

    pub fn members(&self) -> impl Iterator<Item = (&Unit, StateName)> {
        self.roster.units.iter().zip(self.brains.iter().map(B::state))
    }
}

/// Units in order of arrival, found by id in constant time.
#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    pub units: Vec<Unit>,
    /// Each id's index in `units`.
    places: Vec<usize>,
}

/// Past the end of any list, so that one bounds check also covers absence.
const ABSENT: usize = usize::MAX;

impl Roster {
    #[inline]
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(*self.places.get(id.0 as usize)?)
    }

    #[inline]
    pub fn get_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.units.get_mut(*self.places.get(id.0 as usize)?)
    }

    /// Ids only grow, so the new one is past the end of `places`.
    fn push(&mut self, unit: Unit) {
        self.places.resize(unit.id.0 as usize, ABSENT);
        self.places.push(self.units.len());
        self.units.push(unit);
    }

    fn remove(&mut self, place: usize) -> UnitId {
        let id = self.units.remove(place).id;
        self.places[id.0 as usize] = ABSENT;
        for later in &self.units[place..] {
            self.places[later.id.0 as usize] -= 1;
        }
        id
    }
}
