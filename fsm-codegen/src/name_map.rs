//! A map from names, which keeps the order in which they were declared.

use std::collections::BTreeMap;

pub struct NameMap<T> {
    positions: BTreeMap<String, usize>,
    entries: Vec<(String, T)>,
}

impl<T> NameMap<T> {
    pub fn new() -> Self {
        Self { positions: BTreeMap::new(), entries: Vec::new() }
    }

    /// Takes a name, unless it is in use, and then gives its holder.
    pub fn claim(&mut self, name: &str, value: T) -> Option<&T> {
        if self.positions.contains_key(name) {
            return self.get(name);
        }
        self.positions.insert(name.to_owned(), self.entries.len());
        self.entries.push((name.to_owned(), value));
        None
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        Some(&self.entries[*self.positions.get(name)?].1)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut T> {
        Some(&mut self.entries[*self.positions.get(name)?].1)
    }

    pub fn entries(&self) -> &[(String, T)] {
        &self.entries
    }
}
