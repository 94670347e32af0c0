//! This module formats the user's values, and cuts the text short so that none can fill the recorder.

use std::fmt::{self, Write};
use std::string::String;

const MOST_BYTES: usize = 2_000;

/// Formatting stops at the limit, so a huge value takes no longer than one that just fits.
pub(super) fn bounded(value: fmt::Arguments<'_>) -> String {
    let mut text = Bounded { text: String::new(), is_cut: false };
    if text.write_fmt(value).is_err() || text.is_cut {
        text.text.push('…');
    }
    text.text
}

struct Bounded {
    text: String,
    is_cut: bool,
}

impl Write for Bounded {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        for character in part.chars() {
            self.is_cut |= self.text.len() + character.len_utf8() > MOST_BYTES;
            if self.is_cut {
                return Err(fmt::Error);
            }
            self.text.push(character);
        }
        Ok(())
    }
}
