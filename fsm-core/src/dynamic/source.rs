//! This module holds a machine as it was written, and parses it for the stages that load it.

use super::error::LoadError;
use super::prelude::*;
use super::read::Document;
use super::report::Report;
use super::syntax::{self, Format, MAX_BYTES, Value};
use core::fmt;
use serde::{Deserialize, Deserializer};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A machine as it was written, not yet checked.
///
/// A name that ends in `.json` or `.ron` is read as that format, and any other as TOML.
///
/// It is also `Deserialize`, so a machine can be a field of your own asset, in any format that
/// describes itself. Its problems then name the state, as there are no lines to point to.
#[derive(Clone)]
pub struct Source {
    name: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Bytes(Vec<u8>, Format),
    Tree(Value<'static>),
}

impl Source {
    /// A file's contents, with the name that messages give it.
    pub fn new(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        let name = name.into();
        let format = Format::of(Path::new(&name));
        Self { name, content: Content::Bytes(contents.into(), format) }
    }

    /// Reads a file.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let name = path.as_ref().display().to_string();
        let mut contents = Vec::new();
        // One byte over the limit is enough for loading to refuse it.
        let most = MAX_BYTES as u64 + 1;
        match File::open(path).and_then(|file| file.take(most).read_to_end(&mut contents)) {
            Ok(_) => Ok(Self::new(name, contents)),
            Err(cause) => {
                let mut report = Report::default();
                report.add(None, format_args!("cannot read this file: {cause}"));
                Err(report.into_error(&name, &[]))
            }
        }
    }

    /// Renames it, for messages and the titles of diagrams. A deserialized source is called
    /// `machine` until then. A file keeps the format of its first name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Parses it, and hands it to the later stages. It fails if any of them reports a problem.
    pub(super) fn load<T>(
        &self,
        build: impl FnOnce(Document, &mut Report) -> Option<T>,
    ) -> Result<T, LoadError> {
        let path = Path::new(&self.name);
        let mut report = Report::default();
        let parsed;
        let (tree, text) = match &self.content {
            Content::Tree(tree) => (Some(tree), &[][..]),
            Content::Bytes(bytes, format) => {
                parsed = syntax::parse(bytes, *format, &mut report);
                (parsed.as_ref(), syntax::without_bom(bytes))
            }
        };
        let title = &path.file_stem().unwrap_or_default().to_string_lossy();
        match tree.and_then(|tree| build(Document { title, tree, text }, &mut report)) {
            Some(built) if report.count() == 0 => Ok(built),
            _ => Err(report.into_error(&self.name, text)),
        }
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let content = Content::Tree(syntax::deserialize(deserializer)?);
        Ok(Self { name: "machine".to_owned(), content })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}
