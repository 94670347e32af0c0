//! This module wraps and measures captions. The font is monospaced, so that needs no browser.

use super::geometry::Size;
use std::string::String;
use std::vec::Vec;

/// These match the sizes in `svg.css`, `page/chart.css` and `page/chart.js`.
const CAPTION_CELL: f64 = 7.25;
const TITLE_CELL: f64 = 9.05;
pub(super) const LINE_HEIGHT: f64 = 15.0;
const CAPTION_PADDING: Size = Size { width: 16.0, height: 9.0 };

const LINE_CELLS: usize = 26;
/// A longer caption is cut short, since the page lists every row in full beside the diagram.
const MAX_LINES: usize = 4;

/// A row's text in the diagram.
pub(super) struct Caption {
    pub(super) row: usize,
    pub(super) lines: Vec<String>,
}

impl Caption {
    pub(super) fn new(row: usize, text: &str) -> Self {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() && lines.len() < MAX_LINES {
            let (line, after) = rest.split_at(line_end(rest));
            lines.push(String::from(line.trim_end()));
            rest = after.trim_start();
        }
        if let Some(last) = lines.last_mut().filter(|_| !rest.is_empty()) {
            last.push('…');
        }
        Self { row, lines }
    }

    pub(super) fn size(&self) -> Size {
        size_of_lines(&self.lines)
    }
}

pub(super) fn size_of_lines(lines: &[String]) -> Size {
    let widest = lines.iter().map(|line| cells(line)).max().unwrap_or(0);
    Size {
        width: widest as f64 * CAPTION_CELL + CAPTION_PADDING.width,
        height: lines.len() as f64 * LINE_HEIGHT + CAPTION_PADDING.height,
    }
}

/// The size of captions one above another.
pub(super) fn stacked(captions: &[Caption]) -> Size {
    captions.iter().map(Caption::size).fold(Size::default(), Size::above)
}

pub(super) fn title_width(title: &str) -> f64 {
    cells(title) as f64 * TITLE_CELL
}

pub(super) fn heading_width(heading: &str) -> f64 {
    cells(heading) as f64 * CAPTION_CELL
}

/// Where the first line ends: at the best break that fits, and the last of equally good ones.
fn line_end(text: &str) -> usize {
    let (mut used, mut best) = (0, None);
    for (at, character) in text.char_indices() {
        if let Some(line_break) = LineBreak::between(&text[..at], &text[at..]) {
            best = best.max(Some((used > LINE_CELLS / 3, line_break, at)));
        }
        used += cell_count(character);
        if used > LINE_CELLS {
            return best.map_or(at, |(.., line_break)| line_break);
        }
    }
    text.len()
}

/// A place to break a line, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineBreak {
    Dot,
    Bracket,
    Space,
    Clause,
}

impl LineBreak {
    fn between(before: &str, after: &str) -> Option<Self> {
        if [" if ", " && ", " || ", " → "].iter().any(|word| after.starts_with(word)) {
            Some(Self::Clause)
        } else if after.starts_with(' ') {
            Some(Self::Space)
        } else if before.ends_with('(') && !after.starts_with(')') {
            Some(Self::Bracket)
        } else {
            (!before.is_empty() && after.starts_with('.')).then_some(Self::Dot)
        }
    }
}

fn cells(text: &str) -> usize {
    text.chars().map(cell_count).sum()
}

/// East Asian scripts and emoji are wide. Taking a narrow sign for a wide one only adds a margin.
fn cell_count(character: char) -> usize {
    if matches!(character, '\u{1100}'..='\u{11ff}' | '\u{2600}'..) { 2 } else { 1 }
}
