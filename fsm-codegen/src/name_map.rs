//! Sets and maps of texts that keep the order in which the texts came.

use std::collections::BTreeMap;

/// Gives each text a position. Each is kept once.
#[derive(Default)]
pub struct Interner {
    values: Vec<String>,
    positions: BTreeMap<String, usize>,
}

impl Interner {
    /// Adds a text if it is new, and gives its position.
    pub fn add(&mut self, text: &str) -> usize {
        if let Some(&position) = self.positions.get(text) {
            return position;
        }
        self.positions.insert(text.to_owned(), self.values.len());
        self.values.push(text.to_owned());
        self.values.len() - 1
    }

    pub fn values(&self) -> &[String] {
        &self.values
    }
}

/// A value for each name.
pub struct NameMap<T> {
    names: Interner,
    values: Vec<T>,
}

impl<T> NameMap<T> {
    pub fn new() -> Self {
        Self { names: Interner::default(), values: Vec::new() }
    }

    /// Takes a name, unless it is in use, and then gives its holder.
    pub fn claim(&mut self, name: &str, value: T) -> Option<&T> {
        let position = self.names.add(name);
        if position < self.values.len() {
            return Some(&self.values[position]);
        }
        self.values.push(value);
        None
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        Some(&self.values[*self.names.positions.get(name)?])
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut T> {
        Some(&mut self.values[*self.names.positions.get(name)?])
    }

    pub fn names(&self) -> &[String] {
        self.names.values()
    }
}
