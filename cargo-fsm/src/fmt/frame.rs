//! Wraps a piece of a row in a small program, so that rustfmt sees it in the columns that it has in
//! the row, and reads the piece back from rustfmt's output.
//!
//! The body of `#[on(Coin => body)]`, for example, is sent as the match arm `xxxxxxxxxx => body,`.

use super::align::{Alignment, align, split_numbers};
use super::lex::{Token, lex};
use super::style::{Style, new_line};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// A match arm cannot stand at the left margin, so every frame is this many levels deeper than its
/// row, and rustfmt gets that much more width.
pub const EXTRA_LEVELS: usize = 2;

/// Where a piece stands. A number is the width of what precedes it on its line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Frame {
    /// The only argument of a call to a function with a name this wide.
    Argument(usize),
    /// The body of a match arm with a pattern this wide.
    Body(usize),
    /// `if guard`, after a pattern this wide.
    Guard(usize),
    Expression(usize),
    Type(usize),
    Pattern,
    Condition,
    Statements,
    /// A whole attribute. rustfmt formats those that hold only paths and literals.
    Attribute(Host),
}

/// What an attribute is written on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Host {
    Enum,
    Variant,
    Field,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Request {
    pub frame: Frame,
    /// The indentation of the line on which the piece begins.
    pub indent: usize,
    pub code: String,
}

/// A formatted piece, and the white space on each side of it.
#[derive(Clone)]
pub struct Piece {
    pub before: String,
    pub text: String,
    pub after: String,
}

impl Piece {
    /// Code that stays as it is, on the line of what precedes it.
    pub fn unchanged(frame: Frame, code: &str) -> Self {
        let before = if matches!(frame, Frame::Body(_) | Frame::Guard(_)) { " " } else { "" };
        Self { before: before.to_owned(), text: code.to_owned(), after: String::new() }
    }
}

/// A request as a program of one item.
pub struct Program {
    pub text: String,
    piece: Range<usize>,
    /// The positions of the comments that were added to keep a list or a block on several lines.
    pins: Vec<usize>,
    /// The columns by which the frame is deeper than the row.
    shift: isize,
}

pub enum Reading {
    Formatted(Piece),
    /// rustfmt removed tokens that need lines of their own. This program keeps them.
    Retry(Program),
    /// rustfmt could not format the piece.
    Failed,
}

/// Each frame has this white space in one place. If it is still there, rustfmt has given up.
const PROBE: &str = "   ";

impl Frame {
    /// The code before and after a piece, and the levels by which that indents it.
    fn around(self, code: &str) -> (String, String, usize) {
        let name = |width: usize| "x".repeat(width.max(1));
        let arm = |before: String, after: &str| {
            (format!("fn f() {{ match x {{\n{before}"), format!("{after}\n}} }}"), 2)
        };
        let attribute = |before: &str, after: &str, levels| {
            (format!("{before}\n"), format!("\n{after}"), levels)
        };
        match self {
            Self::Argument(width) => {
                (format!("fn f() {{\n{}{PROBE}(", name(width)), ");\n}".into(), 1)
            }
            Self::Body(width) => arm(format!("{}{PROBE}=> ", name(width)), ","),
            Self::Guard(width) => arm(format!("{} ", name(width)), &format!("{PROBE}=> {{}}")),
            Self::Pattern => arm(String::new(), &format!("{PROBE}=> {{}}")),
            // A comment makes rustfmt give the piece a line of its own.
            Self::Expression(width) => {
                (format!("fn f() {{ f{PROBE}(\n//\n{}", "!".repeat(width)), ",\n); }".into(), 2)
            }
            Self::Type(width) => (
                format!("fn f{PROBE}(\n//\n{}: ", name(width.saturating_sub(2))),
                ",\n) {}".into(),
                1,
            ),
            Self::Condition => ("fn f() {\nif ".into(), format!("{PROBE}{{}}\n}}"), 1),
            Self::Statements if code.ends_with(';') => ("fn f() {\n".into(), "\n}".into(), 1),
            Self::Statements => ("fn f() {\n".into(), ";\n}".into(), 1),
            Self::Attribute(Host::Enum) => attribute("", "enum E {}", 0),
            Self::Attribute(Host::Variant) => attribute("enum E {", "V }", 1),
            Self::Attribute(Host::Field) => attribute("enum E { V {", "f: T } }", 2),
        }
    }
}

impl Request {
    /// Gives `None` if the piece has an unclosed bracket, string or comment.
    pub fn program(&self, style: &Style) -> Option<Program> {
        let level = self.indent.div_ceil(style.tab_spaces) + EXTRA_LEVELS;
        let shift = (level * style.tab_spaces - self.indent).cast_signed();
        let (before, after, levels) = self.frame.around(&self.code);
        let modules = level - levels;

        let mut text = "mod m {".repeat(modules) + &before;
        // Where rustfmt gives up on a macro or a statement, it goes by the indentation as written.
        if text.ends_with('\n') {
            text += &new_line(level * style.tab_spaces)[1..];
        }
        let start = text.len();
        for (at, token) in lex(&self.code)?.iter().enumerate() {
            let is_probed = at == 2 && matches!(self.frame, Frame::Attribute(_));
            text += &if is_probed { PROBE.to_owned() } else { style.shifted(token.gap, shift) };
            text += token.text;
        }
        let piece = start..text.len();
        text = text + &after + &"}".repeat(modules) + "\n";
        Some(Program { text, piece, pins: Vec::new(), shift })
    }
}

impl Program {
    /// Whether the piece is what its frame expects. One that is not fails a whole batch.
    pub fn parses(&self) -> bool {
        syn::parse_str::<syn::Item>(&self.text).is_ok()
    }

    /// Finds the piece in what rustfmt made of this program.
    pub fn read(&self, frame: Frame, output: &[Token], style: &Style) -> Reading {
        let Some(written) = lex(&self.text).map(split_numbers) else { return Reading::Failed };
        let Some(alignment) = align(&written, output) else { return Reading::Failed };
        let position = |offset: usize| written.partition_point(|token| token.start < offset);
        let piece = position(self.piece.start)..position(self.piece.end);

        let is_attribute = matches!(frame, Frame::Attribute(_));
        let is_probe = |at: &usize| {
            if is_attribute {
                *at == piece.start + 2
            } else {
                !piece.contains(at) && written[*at].gap == PROBE
            }
        };
        if (0..written.len()).filter(is_probe).any(|at| alignment.gaps[at] == PROBE) {
            return Reading::Failed;
        }
        let mut pins = self.pins_needed(&written, &alignment, style);
        pins.retain(|at| piece.contains(at) && !self.pins.contains(&written[at + 1].start));
        if !pins.is_empty() && !is_attribute {
            return Reading::Retry(self.pinned(&written, &pins));
        }

        let gap = |at: usize| style.shifted(alignment.gaps[at], -self.shift);
        let mut text = written[piece.start].text.to_owned();
        for at in piece.clone().skip(1).filter(|at| !self.pins.contains(&written[*at].start)) {
            text = text + &gap(at) + written[at].text;
        }
        Reading::Formatted(Piece { before: gap(piece.start), text, after: gap(piece.end) })
    }

    /// The tokens that rustfmt removed and that cannot simply go back: a last comma belongs in a
    /// vertical list, and braces stay on one line only if that line has room for them.
    fn pins_needed(&self, written: &[Token], alignment: &Alignment, style: &Style) -> Vec<usize> {
        let Alignment { gaps, dropped_commas, dropped_braces } = alignment;
        let breaks = |at: &usize| gaps[*at].contains('\n');
        let needs_lines = |&&(open, close): &&(usize, usize)| {
            let start = (0..=open).rfind(breaks).unwrap_or(0);
            let end = (open + 1..gaps.len()).find(breaks).unwrap_or(gaps.len());
            let width =
                |at: usize| gaps[at].trim_start_matches('\n').len() + written[at].text.width();
            let line: usize = (start..end).map(width).sum();
            end <= close || line > style.max_width.saturating_add_signed(self.shift)
        };
        let braces = dropped_braces.iter().filter(needs_lines).map(|(open, _)| *open);
        dropped_commas.iter().copied().chain(braces).collect()
    }

    /// The same program with an empty comment after each of these tokens.
    fn pinned(&self, written: &[Token], after: &[usize]) -> Self {
        let (mut text, mut pins, mut piece) = (String::new(), Vec::new(), self.piece.clone());
        for (at, token) in written.iter().enumerate() {
            text += token.gap;
            if self.pins.contains(&token.start) {
                pins.push(text.len());
            }
            text += token.text;
            if token.end() == self.piece.end {
                piece.end = text.len();
            }
            if after.contains(&at) {
                pins.push(text.len() + 1);
                text += if written[at + 1].gap.starts_with('\n') { " //" } else { " //\n" };
            }
        }
        Self { text: text + "\n", piece, pins, shift: self.shift }
    }
}
