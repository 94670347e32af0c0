//! Gives one number to each row of a machine and of its regions.

use super::watch::{Firing, MachineType};
use crate::{Row, Table};
use std::collections::HashSet;
use std::vec::Vec;
use std::{ptr, vec};

pub(super) struct RowNumbers {
    /// Each distinct table, and the number of its first row.
    tables: Vec<(&'static Table, usize)>,
    /// The number of the first row of each type that has fired one, if it is among `tables`.
    types_seen: Vec<(&'static MachineType, Option<usize>)>,
    count: usize,
}

/// A constant may have several addresses, so tables are compared by what they hold.
pub(super) fn is_table_of(table: &Table, name: &str, rows: &[Row]) -> bool {
    table.name() == name && (ptr::eq(table.rows(), rows) || table.rows() == rows)
}

impl RowNumbers {
    pub(super) fn new(outermost: &'static Table) -> Self {
        let mut numbers = Self { tables: Vec::new(), types_seen: Vec::new(), count: 0 };
        let (mut waiting, mut visited) = (vec![outermost], HashSet::new());
        while let Some(table) = waiting.pop() {
            if !visited.insert(ptr::from_ref(table)) {
                continue;
            }
            if numbers.first_row(table.name(), table.rows()).is_none() {
                numbers.tables.push((table, numbers.count));
                numbers.count += table.rows().len();
            }
            let regions = table.states().iter().flat_map(|state| state.regions());
            waiting.extend(regions.rev().map(|region| region.table()));
        }
        numbers
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Every row, in the order of their numbers.
    pub(super) fn rows(&self) -> impl Iterator<Item = &'static Row> {
        self.tables.iter().flat_map(|(table, _)| table.rows())
    }

    /// `None` for a row of some other machine, such as one that the context holds.
    #[inline]
    pub(super) fn of(&mut self, firing: &Firing) -> Option<usize> {
        let seen = self.types_seen.iter().find(|(seen, _)| ptr::eq(*seen, firing.machine));
        let first = match seen {
            Some(&(_, first)) => first,
            None => self.look_up(firing.machine),
        };
        Some(first? + firing.row as usize)
    }

    #[cold]
    fn look_up(&mut self, machine: &'static MachineType) -> Option<usize> {
        let first = self.first_row(machine.name, machine.rows);
        self.types_seen.push((machine, first));
        first
    }

    fn first_row(&self, name: &str, rows: &[Row]) -> Option<usize> {
        let found = self.tables.iter().find(|(table, _)| is_table_of(table, name, rows));
        found.map(|&(_, first)| first)
    }
}
