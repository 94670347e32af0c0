//! `cargo fsm fmt`, which changes the white space inside our attributes and nothing else.
//!
//! `fsm-codegen` divides an attribute into our own syntax and pieces of plain Rust. `layout` places
//! the first, and rustfmt formats the second, inside a `frame`. `align` then copies rustfmt's white
//! space to the tokens as they were written.

mod align;
mod attributes;
mod document;
mod frame;
mod layout;
mod lex;
mod list;
mod pieces;
mod rustfmt;
mod style;

use crate::file::{self, Mode, TextFile};
use crate::package::Packages;
use crate::report::{Message, Report};
use crate::source::DERIVE;
use crate::walk::{self, Found};
use document::Document;
use rayon::prelude::*;
use rustfmt::Rustfmt;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub fn files(paths: &[PathBuf], mode: Mode, report: &mut Report) -> Result<(), Message> {
    let found = walk::find(paths, &["rs"], report)?;
    let read: Vec<_> = found.par_iter().map(read).collect();
    let documents = read.iter().flatten().flatten();
    let skipped: HashSet<_> = documents.flat_map(|it| it.skipped_modules.iter().cloned()).collect();

    // Files with the same settings share their runs of rustfmt.
    let (packages, mut by_settings) = (Packages::default(), BTreeMap::<_, Vec<_>>::new());
    for (Found { path, is_named }, document) in found.iter().zip(read) {
        if !is_named && path.ancestors().any(|it| skipped.contains(it)) {
            continue;
        }
        let Some(mut document) = report.ok(document).flatten() else { continue };
        report.extend(document.notes.drain(..));
        if document.has_attributes() {
            let edition = packages.of(path).and_then(|package| package.edition.clone());
            by_settings.entry((settings_folder(path), edition)).or_default().push(document);
        }
    }
    for ((_, edition), documents) in by_settings {
        let folder = documents[0].file.path.parent().expect("a file is in a folder");
        let texts = Rustfmt::new(folder, edition.as_deref()).and_then(|it| format(&documents, &it));
        for (document, text) in documents.iter().zip(report.ok(texts).unwrap_or_default()) {
            document.file.update(&text, mode, "is not formatted; run `cargo fsm fmt`", report);
        }
    }
    Ok(())
}

/// Formats standard input as if it were a file in the current folder.
pub fn stdin(mode: Mode, with_rustfmt: bool, report: &mut Report) -> Result<(), Message> {
    let file = TextFile::from_stdin()?;
    let text = format_text(&file, with_rustfmt, report);
    match mode {
        Mode::Check => file.update(&text?, mode, "is not formatted", report),
        // An editor may replace its buffer with the output, whatever the exit status.
        Mode::Write => file::print(&report.ok(text).unwrap_or(file.text))?,
    }
    Ok(())
}

fn format_text(
    file: &TextFile,
    with_rustfmt: bool,
    report: &mut Report,
) -> Result<String, Message> {
    let mut document = Document::parse(file.clone())?;
    if !with_rustfmt && !document.has_attributes() {
        report.extend(document.notes);
        return Ok(document.file.text);
    }
    let edition = Packages::default().of(&file.path).and_then(|package| package.edition.clone());
    let rustfmt = Rustfmt::new(&file::current_folder()?, edition.as_deref())?;
    report.extend(document.notes.drain(..));
    if !with_rustfmt {
        return Ok(format(&[document], &rustfmt)?.concat());
    }
    let both = |text: &str| {
        let document = Document::parse(TextFile::new(&file.path, rustfmt.file(text)?))?;
        Ok(format(&[document], &rustfmt)?.concat())
    };
    // rustfmt decides by the size of a field's attribute whether the two share a line.
    let text = both(&file.text)?;
    if document.has_attributes_on_fields() { both(&text) } else { Ok(text) }
}

fn read(found: &Found) -> Result<Option<Document>, Message> {
    let file = found.read_if(|text| text.contains(DERIVE) || text.contains("rustfmt::skip"))?;
    let document = file.map(Document::parse).transpose();
    // Spans keep a copy of their file, and a document holds none.
    proc_macro2::extra::invalidate_current_thread_spans();
    document
}

/// The new text of each document.
fn format(documents: &[Document], rustfmt: &Rustfmt) -> Result<Vec<String>, Message> {
    let attributes: Vec<_> = documents.par_iter().map(|it| it.attributes(&rustfmt.style)).collect();
    let distinct = attributes.iter().flatten().filter(|_| !rustfmt.is_disabled).collect();
    let changes = attributes::format(distinct, rustfmt)?;
    let rewrite =
        |(document, attributes): (&Document, &Vec<_>)| document.rewritten(attributes, &changes);
    Ok(documents.iter().zip(&attributes).map(rewrite).collect())
}

/// The nearest folder with settings for rustfmt.
fn settings_folder(file: &Path) -> Option<&Path> {
    let has_settings = |folder: &&Path| {
        ["rustfmt.toml", ".rustfmt.toml"].iter().any(|it| folder.join(it).is_file())
    };
    file.ancestors().skip(1).find(has_settings)
}
