//! The settings that decide where lines break, and the measuring of text against them.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub struct Style {
    pub max_width: usize,
    pub tab_spaces: usize,
    pub hard_tabs: bool,
    /// The most that the items of an attribute may take on one line.
    pub list_width: usize,
}

impl Style {
    /// Whether text that begins at `column` fits, with `tail` columns to spare after its end.
    /// The lines in between are not judged, since whatever wrote them has done that.
    pub fn fits(&self, column: usize, text: &str, tail: usize) -> bool {
        let first = text.split('\n').next().unwrap_or_default();
        column + first.width() <= self.max_width
            && end_column(column, text) + tail <= self.max_width
    }

    pub fn fits_on_one_line(&self, column: usize, text: &str, tail: usize) -> bool {
        !text.contains('\n') && self.fits(column, text, tail)
    }

    /// The width of an indentation.
    pub fn columns(&self, indentation: &str) -> usize {
        indentation.chars().map(|space| if space == '\t' { self.tab_spaces } else { 1 }).sum()
    }

    /// White space with `by` columns added to its indentation, if it has a line break.
    pub fn shifted(&self, gap: &str, by: isize) -> String {
        let Some((_, indentation)) = gap.rsplit_once('\n') else { return gap.to_owned() };
        let columns = self.columns(indentation).saturating_add_signed(by);
        "\n".repeat(gap.matches('\n').count()) + &" ".repeat(columns)
    }

    /// White space as the file should have it, with its line end and perhaps tabs.
    pub fn written(&self, gap: &str, line_end: &str) -> String {
        let Some((_, indentation)) = gap.rsplit_once('\n') else { return gap.to_owned() };
        let columns = self.columns(indentation);
        let tabs = if self.hard_tabs { columns / self.tab_spaces } else { 0 };
        let spaces = " ".repeat(columns - tabs * self.tab_spaces);
        line_end.repeat(gap.matches('\n').count()) + &"\t".repeat(tabs) + &spaces
    }
}

/// The column after text that begins at `column`.
pub fn end_column(column: usize, text: &str) -> usize {
    match text.rsplit_once('\n') {
        Some((_, last)) => last.width(),
        None => column + text.width(),
    }
}

/// A line break and an indentation.
pub fn new_line(indent: usize) -> String {
    format!("\n{:indent$}", "")
}
