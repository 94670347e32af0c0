//! A source file as the formatter sees it: its text, and where our attributes are in it.

use super::attributes::Attribute;
use super::frame::Host;
use super::style::Style;
use crate::file::TextFile;
use crate::report::Message;
use crate::source::{self, Machine, Scan};
use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

pub struct Document {
    pub file: TextFile,
    places: Vec<(Range<usize>, Host)>,
    /// The files and folders of its modules that are marked `#[rustfmt::skip]`.
    pub skipped_modules: Vec<PathBuf>,
    pub notes: Vec<Message>,
}

impl Document {
    pub fn parse(file: TextFile) -> Result<Self, Message> {
        let Scan { machines, in_macros, skipped_modules, .. } = source::scan(&file)?;
        let mut places: Vec<_> = machines.iter().flat_map(places).collect();
        places.sort_by_key(|(span, _)| span.start);
        let in_macros = in_macros.iter().filter(|it| !it.is_skipped_by_rustfmt);
        let notes = in_macros.map(|it| it.note(&file)).collect();
        Ok(Self { file, places, skipped_modules, notes })
    }

    pub fn has_attributes(&self) -> bool {
        !self.places.is_empty()
    }

    pub fn has_attributes_on_fields(&self) -> bool {
        self.places.iter().any(|(_, host)| *host == Host::Field)
    }

    /// Each attribute has the indentation of its line, which is for rustfmt or the author to choose.
    pub fn attributes(&self, style: &Style) -> Vec<Attribute> {
        let text = &self.file.text;
        let (mut attributes, mut indent, mut line_end, mut at) = (Vec::new(), 0, "\n", 0);
        for (span, host) in &self.places {
            // One that shares a line with the end of the last is indented like that one.
            let line_break = text[at..span.start].rfind('\n').map(|offset| at + offset);
            if line_break.is_some() || at == 0 {
                let line = &text[line_break.map_or(0, |it| it + 1)..span.start];
                indent =
                    style.columns(&line[..line.len() - line.trim_start_matches([' ', '\t']).len()]);
                let nearest = line_break.or_else(|| text.find('\n'));
                line_end = if nearest.is_some_and(|it| text[..it].ends_with('\r')) {
                    "\r\n"
                } else {
                    "\n"
                };
            }
            attributes.push(Attribute {
                text: text[span.clone()].to_owned(),
                indent,
                host: *host,
                line_end,
            });
            at = span.end;
        }
        attributes
    }

    /// The text with the changes to its `attributes` made.
    pub fn rewritten(
        &self,
        attributes: &[Attribute],
        changes: &HashMap<&Attribute, String>,
    ) -> String {
        let (mut text, mut at) = (String::new(), 0);
        for ((span, _), attribute) in self.places.iter().zip(attributes) {
            text += &self.file.text[at..span.start];
            text += changes.get(attribute).unwrap_or(&attribute.text);
            at = span.end;
        }
        text + &self.file.text[at..]
    }
}

/// The attributes of a machine that may be ours, and that rustfmt is not told to skip.
fn places(machine: &Machine) -> Vec<(Range<usize>, Host)> {
    let mut hosts = vec![(&machine.item.attrs, Host::Enum, machine.skips.clone())];
    for variant in &machine.item.variants {
        let skips = machine.skips.and(&variant.attrs);
        hosts
            .extend(variant.fields.iter().map(|it| (&it.attrs, Host::Field, skips.and(&it.attrs))));
        hosts.push((&variant.attrs, Host::Variant, skips));
    }
    let mut places = Vec::new();
    for (attrs, host, skips) in hosts {
        let may_be_ours = |attr: &&syn::Attribute| {
            (fsm_codegen::tools::is_ours(attr) || attr.path().is_ident("cfg_attr"))
                && !skips.cover(attr)
        };
        places.extend(attrs.iter().filter(may_be_ours).map(|attr| {
            let (pound, brackets) = (attr.pound_token.span, attr.bracket_token.span.close());
            (pound.byte_range().start..brackets.byte_range().end, host)
        }));
    }
    places
}
