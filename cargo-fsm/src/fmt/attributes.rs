//! Formats many attributes at once, and makes sure that only their white space changes.

use super::frame::{Host, Request};
use super::layout::Layout;
use super::lex::{lex, same_tokens};
use super::pieces::Pieces;
use super::rustfmt::Rustfmt;
use super::style::Style;
use crate::report::Message;
use fsm_codegen::tools::parts::{self, Part};
use proc_macro2::{TokenStream, TokenTree};
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};

/// rustfmt sometimes changes its own output. An attribute that still changes after this many passes
/// is left as written, so that a second run of the tool never changes anything.
const MOST_PASSES: usize = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Attribute {
    /// From its `#` to its `]`.
    pub text: String,
    pub indent: usize,
    pub host: Host,
    pub line_end: &'static str,
}

/// An attribute on its way to being formatted.
struct Draft<'a> {
    original: &'a Attribute,
    text: String,
    parts: Option<Part>,
    passes: usize,
    is_final: bool,
}

/// The new text of each attribute that changes.
pub fn format<'a>(
    attributes: HashSet<&'a Attribute>,
    rustfmt: &Rustfmt,
) -> Result<HashMap<&'a Attribute, String>, Message> {
    let mut drafts: Vec<_> = attributes.into_par_iter().map(Draft::new).collect();
    let mut pieces = Pieces::default();
    loop {
        let open = drafts.par_iter_mut().filter(|draft| !draft.is_final);
        let missing: HashSet<_> =
            open.flat_map_iter(|it| it.advance(&pieces, &rustfmt.style)).collect();
        if missing.is_empty() {
            let changed = drafts.into_iter().filter(|draft| draft.text != draft.original.text);
            return Ok(changed.map(|draft| (draft.original, draft.text)).collect());
        }
        pieces.fetch(missing, rustfmt)?;
    }
}

impl<'a> Draft<'a> {
    fn new(original: &'a Attribute) -> Self {
        let text = original.text.clone();
        Self { original, parts: parts_of(&text), text, passes: 0, is_final: false }
    }

    /// Lays it out until it is final, or until it needs pieces that rustfmt has not yet formatted.
    fn advance(&mut self, pieces: &Pieces, style: &Style) -> Vec<Request> {
        let Attribute { indent, host, line_end, .. } = *self.original;
        while let Some(parts) = &self.parts {
            let mut layout = Layout { source: &self.text, style, pieces, missing: Vec::new() };
            let laid_out = layout.attribute(parts, host, indent);
            if !layout.missing.is_empty() {
                return layout.missing;
            }
            let respaced = laid_out.and_then(|it| respaced(&self.text, &it, style, line_end));
            let Some(text) = respaced.filter(|text| *text != self.text) else { break };
            self.passes += 1;
            if self.passes > MOST_PASSES {
                self.text.clone_from(&self.original.text);
                break;
            }
            (self.parts, self.text) = (parts_of(&text), text);
        }
        self.is_final = true;
        Vec::new()
    }
}

fn parts_of(attribute: &str) -> Option<Part> {
    let brackets = attribute.parse::<TokenStream>().ok()?.into_iter().last()?;
    let TokenTree::Group(brackets) = brackets else { return None };
    parts::of(&brackets.stream().into_iter().collect::<Vec<_>>())
}

/// A layout with the file's own line ends and tabs, if it has exactly the tokens and comments of
/// `written`. This is the one way by which text reaches a file.
fn respaced(written: &str, layout: &str, style: &Style, line_end: &str) -> Option<String> {
    if written == layout && !layout.contains('\n') {
        return Some(layout.to_owned());
    }
    let tokens = lex(layout)?;
    let text = tokens.iter().map(|token| style.written(token.gap, line_end) + token.text);
    same_tokens(&lex(written)?, &tokens).then(|| text.collect())
}
