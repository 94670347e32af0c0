//! This module indents the lines of a diagram's source by the depth of their block.

use core::fmt::{self, Write};

pub(super) struct Indented<W> {
    out: W,
    depth: usize,
}

impl<W: Write> Indented<W> {
    /// Begins inside the diagram's outermost block.
    pub(super) fn new(out: W) -> Self {
        Self { out, depth: 1 }
    }

    pub(super) fn line(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        write!(self.out, "\n{:1$}{text}", "", 4 * self.depth)
    }

    /// Writes a line that ends in `{`.
    pub(super) fn open(&mut self, text: fmt::Arguments<'_>) -> fmt::Result {
        self.line(format_args!("{text} {{"))?;
        self.depth += 1;
        Ok(())
    }

    pub(super) fn close(&mut self) -> fmt::Result {
        self.depth -= 1;
        self.line(format_args!("}}"))
    }
}

/// Goes on with the current line.
impl<W: Write> Write for Indented<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.write_str(text)
    }
}
