//! Pads a line that is written in pieces. `Formatter::pad` needs one `str`, and so would need a heap.

use core::fmt::{self, Alignment, Formatter, Write};

/// Writes `line` with the width, fill and alignment that `f` asks for, as a `str` would be.
#[inline]
pub(crate) fn pad(f: &mut Formatter<'_>, line: fmt::Arguments<'_>) -> fmt::Result {
    pad_with(f, &|out| out.write_fmt(line))
}

/// Like [`pad`], for a line that a function writes. With a width, it is called twice.
#[inline]
pub(crate) fn pad_with(
    f: &mut Formatter<'_>,
    line: &dyn Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else { return line(f) };
    let mut length = CharCount(0);
    line(&mut length)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(Alignment::Left) | None => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    line(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

struct CharCount(usize);

impl Write for CharCount {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
