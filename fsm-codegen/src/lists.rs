//! Collections that are quick to compile.
//!
//! Every user builds this crate, and its build time goes by the generic functions that it
//! instantiates. One more kind of `BTreeMap`, sort or `flat_map` is about a hundred of those, and a
//! `collect` about ten. So `clippy.toml` points to this module and to plain loops instead.

use proc_macro2::TokenStream;

/// Strings, each kept once, and numbered in the order that they came.
#[derive(Clone, Default)]
pub struct Names {
    list: Vec<String>,
    /// The positions in `list`, in alphabetical order.
    sorted: Vec<usize>,
}

impl Names {
    /// Adds a name if it is new, and gives its position.
    pub fn add(&mut self, name: &str) -> usize {
        let rank = self.rank(name).unwrap_or_else(|rank| {
            self.sorted.insert(rank, self.list.len());
            self.list.push(name.to_owned());
            rank
        });
        self.sorted[rank]
    }

    /// Adds a name, and says whether it was new.
    pub fn insert(&mut self, name: &str) -> bool {
        self.list.len() == self.add(name)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        Some(self.sorted[self.rank(name).ok()?])
    }

    pub fn contains(&self, name: &str) -> bool {
        self.rank(name).is_ok()
    }

    pub fn list(&self) -> &[String] {
        &self.list
    }

    fn rank(&self, name: &str) -> Result<usize, usize> {
        self.sorted.binary_search_by(|&position| self.list[position].as_str().cmp(name))
    }
}

/// A value for each name. The first to claim a name keeps it.
pub struct Holders<T> {
    names: Names,
    values: Vec<T>,
}

impl<T> Holders<T> {
    pub fn new() -> Self {
        Self { names: Names::default(), values: Vec::new() }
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
        Some(&self.values[self.names.position(name)?])
    }

    /// In the order that they were claimed.
    pub fn names(&self) -> &[String] {
        self.names.list()
    }
}

/// What `collect` does, without its specialisations.
pub trait Gather: Iterator + Sized {
    fn into_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }

    /// The items, unless one is `None`.
    fn all_some<T>(self) -> Option<Vec<T>>
    where
        Self: Iterator<Item = Option<T>>,
    {
        let mut items = Vec::new();
        for item in self {
            items.push(item?);
        }
        Some(items)
    }

    fn into_stream(self) -> TokenStream
    where
        Self: Iterator<Item = TokenStream>,
    {
        TokenStream::from_iter(self.into_vec())
    }
}

impl<I: Iterator> Gather for I {}

/// What `extend` does with an `Option`.
pub trait PushSome<T> {
    fn push_some(&mut self, item: Option<T>);
}

impl<T> PushSome<T> for Vec<T> {
    fn push_some(&mut self, item: Option<T>) {
        if let Some(item) = item {
            self.push(item);
        }
    }
}
