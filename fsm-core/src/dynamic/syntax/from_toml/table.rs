//! This module has TOML's rules on which table a key or header adds to, and when that defines
//! something twice.
//!
//! The crate `toml` has them too, but it takes a kilobyte for each table, and a machine is mostly
//! tables of two keys. The tests hold this module to that crate's results.

use crate::dynamic::prelude::*;
use crate::dynamic::syntax::tree::{Entry, Kind, Value};
use std::borrow::Cow;
use std::collections::HashMap;

/// A table with more keys than this has an index. Nearly all have fewer, and are searched in order.
const MAX_UNINDEXED: usize = 8;

#[derive(Clone)]
pub(super) struct Key<'a> {
    pub(super) at: usize,
    pub(super) name: Cow<'a, str>,
}

/// A key that defines what is already defined.
pub(super) struct Clash<'a>(pub(super) Key<'a>);

/// How a table came to be, which decides what may add to it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It has a header or braces of its own.
    Defined,
    /// It is on the way to a header's table, as `a` is in `[a.b]`, and may yet get its own header.
    Implied,
    /// It is on the way to a value, as `a` is in `a.b = 1`.
    Dotted,
}

/// A table that later lines may still add to.
pub(super) struct Table<'a> {
    at: usize,
    origin: Origin,
    entries: Vec<(Key<'a>, Node<'a>)>,
    index: Option<HashMap<Cow<'a, str>, usize>>,
}

enum Node<'a> {
    Complete(Value<'a>),
    Table(Box<Table<'a>>),
    /// The tables of a `[[header]]`. Only the last can be added to.
    Tables(Vec<Value<'a>>, Box<Table<'a>>),
}

impl<'a> Table<'a> {
    pub(super) fn new(at: usize, origin: Origin) -> Self {
        Self { at, origin, entries: Vec::new(), index: None }
    }

    /// Takes `path.key = value`.
    pub(super) fn assign(
        &mut self,
        path: &[Key<'a>],
        key: Key<'a>,
        value: Value<'a>,
    ) -> Result<(), Clash<'a>> {
        let table = self.descend(path, Origin::Dotted)?;
        let is_closed = !path.is_empty() && table.origin == Origin::Defined;
        if is_closed || table.position(&key.name).is_some() {
            return Err(Clash(key));
        }
        table.push(key, Node::Complete(value));
        Ok(())
    }

    /// Takes the header `[path.key]`, which begins at `at`.
    pub(super) fn define(
        &mut self,
        at: usize,
        path: &[Key<'a>],
        key: Key<'a>,
    ) -> Result<(), Clash<'a>> {
        let parent = self.descend(path, Origin::Implied)?;
        match parent.position(&key.name).map(|position| &mut parent.entries[position]) {
            None => _ = parent.push(key, Node::Table(Self::new(at, Origin::Defined).into())),
            Some((earlier, Node::Table(table))) if table.origin == Origin::Implied => {
                (earlier.at, table.at, table.origin) = (key.at, at, Origin::Defined);
            }
            Some(_) => return Err(Clash(key)),
        }
        Ok(())
    }

    /// Takes the header `[[path.key]]`, which begins at `at`.
    pub(super) fn append(
        &mut self,
        at: usize,
        path: &[Key<'a>],
        key: Key<'a>,
    ) -> Result<(), Clash<'a>> {
        let parent = self.descend(path, Origin::Implied)?;
        let table = Self::new(at, Origin::Defined);
        match parent.position(&key.name).map(|position| &mut parent.entries[position].1) {
            None => _ = parent.push(key, Node::Tables(Vec::new(), table.into())),
            Some(Node::Tables(earlier, last)) => {
                earlier.push(core::mem::replace(&mut **last, table).finish());
            }
            Some(_) => return Err(Clash(key)),
        }
        Ok(())
    }

    /// The position of each key on the path to a table that exists.
    pub(super) fn locate(&mut self, path: &[Key<'a>]) -> Vec<usize> {
        let mut table = Some(self);
        let step = |key: &Key| {
            let outer = table.take()?;
            let position = outer.position(&key.name)?;
            table = outer.follow(&[position]);
            Some(position)
        };
        path.iter().map_while(step).collect()
    }

    pub(super) fn follow(&mut self, positions: &[usize]) -> Option<&mut Self> {
        positions.iter().try_fold(self, |outer, &position| match &mut outer.entries[position].1 {
            Node::Table(table) | Node::Tables(_, table) => Some(&mut **table),
            Node::Complete(_) => None,
        })
    }

    /// The table at the end of a path. Any that is missing on the way is made, with this origin.
    fn descend(&mut self, path: &[Key<'a>], origin: Origin) -> Result<&mut Self, Clash<'a>> {
        let Some((key, rest)) = path.split_first() else { return Ok(self) };
        let position = self.position(&key.name).unwrap_or_else(|| {
            self.push(key.clone(), Node::Table(Self::new(key.at, origin).into()))
        });
        let table = match &mut self.entries[position].1 {
            Node::Table(table) => {
                match (origin, table.origin) {
                    (Origin::Dotted, Origin::Defined) => return Err(Clash(key.clone())),
                    (Origin::Dotted, _) => table.origin = Origin::Dotted,
                    _ => {}
                }
                table
            }
            Node::Tables(_, last) => last,
            Node::Complete(_) => return Err(Clash(key.clone())),
        };
        table.descend(rest, origin)
    }

    fn position(&self, name: &str) -> Option<usize> {
        match &self.index {
            Some(index) => index.get(name).copied(),
            None => self.entries.iter().position(|(key, _)| key.name == name),
        }
    }

    fn push(&mut self, key: Key<'a>, node: Node<'a>) -> usize {
        let position = self.entries.len();
        // A vector would begin with room for four.
        self.entries.reserve_exact(usize::from(position < 2));
        self.entries.push((key, node));
        if position >= MAX_UNINDEXED {
            let index = self.index.get_or_insert_default();
            let unindexed = self.entries.iter().enumerate().skip(index.len());
            index.extend(unindexed.map(|(position, (key, _))| (key.name.clone(), position)));
        }
        position
    }

    pub(super) fn finish(self) -> Value<'a> {
        drop(self.index);
        let entry = |(key, node): (Key<'a>, Node<'a>)| Entry {
            at: Some(key.at),
            key: key.name,
            value: node.finish(),
        };
        let mut entries: Vec<Entry> = self.entries.into_iter().map(entry).collect();
        entries.shrink_to_fit();
        // An implied table takes the place of its own header, if it gets one.
        entries.sort_unstable_by_key(|entry| entry.at);
        Value::new(Some(self.at), Kind::Table(entries))
    }
}

impl<'a> Node<'a> {
    fn finish(self) -> Value<'a> {
        match self {
            Self::Complete(value) => value,
            Self::Table(table) => table.finish(),
            Self::Tables(mut tables, last) => {
                tables.push(last.finish());
                tables.shrink_to_fit();
                Value::new(tables[0].at, Kind::List(tables))
            }
        }
    }
}
