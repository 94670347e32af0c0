//! Errors and notes, worded and printed as the compiler's are.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::io::Write;
use std::ops::Range;

/// An error in a longer line, as in minified JSON, has a place but no snippet. Each snippet costs as
/// much as its whole line.
pub const LONGEST_SHOWN_LINE: usize = 1000;

#[derive(Clone)]
pub struct Message {
    is_error: bool,
    /// With colours, which are removed if they would not reach a terminal.
    text: String,
}

impl Message {
    pub fn error(title: impl Into<String>) -> Self {
        Self::of(true, Group::with_title(Level::ERROR.primary_title(title.into())))
    }

    pub fn note(title: impl Into<String>) -> Self {
        Self::of(false, Group::with_title(Level::NOTE.primary_title(title.into())))
    }

    /// An error that shows some lines of a file, of which the first has the number `line`, and
    /// underlines `span` in them.
    pub fn error_at_line(
        name: &str,
        line: usize,
        lines: &str,
        span: Range<usize>,
        title: &str,
    ) -> Self {
        let underline = AnnotationKind::Primary.span(span);
        let snippet = Snippet::source(lines).line_start(line).path(name).annotation(underline);
        let mut message = Self::of(true, Level::ERROR.primary_title(title).element(snippet));
        message.text.push('\n');
        message
    }

    fn of(is_error: bool, group: Group) -> Self {
        Self { is_error, text: Renderer::styled().render(&[group]) }
    }
}

/// Prints each message as it comes, and remembers whether the command has failed.
pub struct Report {
    is_quiet: bool,
    errors: usize,
}

impl Report {
    pub fn new(is_quiet: bool) -> Self {
        Self { is_quiet, errors: 0 }
    }

    pub fn add(&mut self, message: Message) {
        self.errors += usize::from(message.is_error);
        if message.is_error || !self.is_quiet {
            // There is nowhere to say that this failed, and the exit status still tells of an error.
            let _ = writeln!(anstream::stderr(), "{}", message.text);
        }
    }

    pub fn extend(&mut self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.add(message));
    }

    /// Reports an error, so that the caller can go on to the next file.
    pub fn ok<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        result.map_err(|message| self.add(message)).ok()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }
}
