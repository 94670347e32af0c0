//! Reads text files, and replaces them whole or not at all.

use crate::report::{LONGEST_SHOWN_LINE, Message, Report};
use similar::TextDiff;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{env, fs};

/// After this long, a diff settles for being right without being the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// What to do about a file whose text should be different.
#[derive(Clone, Copy)]
pub enum Mode {
    Write,
    Check,
}

#[derive(Clone)]
pub struct TextFile {
    /// Absolute, and with no symbolic link in it.
    pub path: PathBuf,
    pub text: String,
    /// Where each line begins. The first message about the file works them out.
    line_starts: OnceLock<Vec<usize>>,
}

impl TextFile {
    pub fn new(path: &Path, text: String) -> Self {
        Self { path: path.to_owned(), text, line_starts: OnceLock::new() }
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        Self::decode(path, read_bytes(path)?)
    }

    /// Standard input, as a file in the current folder.
    pub fn from_stdin() -> Result<Self, Message> {
        let (path, mut bytes) = (current_folder()?.join("<stdin>"), Vec::new());
        io::stdin().read_to_end(&mut bytes).map_err(|cause| cannot_read(&path, &cause))?;
        Self::decode(&path, bytes)
    }

    pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<Self, Message> {
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid =
                String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            let before = Self::new(path, valid.into_owned());
            let place = before.place(before.text.len());
            Message::error(format!("{place}: this is not UTF-8; save the file as UTF-8"))
        })?;
        let file = Self::new(path, text);
        let lines = file.text.trim_end();
        match lines.find('\r').filter(|_| !lines.contains('\n')) {
            Some(at) => {
                let place = file.place(at);
                Err(Message::error(format!(
                    "{place}: lines end in a lone CR; save the file with LF or CRLF"
                )))
            }
            None => Ok(file),
        }
    }

    /// The compiler reads every CRLF as LF, in strings too.
    pub fn with_unix_line_ends(self) -> Self {
        Self::new(&self.path, self.text.replace("\r\n", "\n"))
    }

    /// The number of the line that holds an offset, and its extent without any byte order mark.
    fn line_at(&self, offset: usize) -> (usize, Range<usize>) {
        let starts = self.line_starts.get_or_init(|| {
            let first = self.text.len() - self.text.trim_start_matches('\u{FEFF}').len();
            [first].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let number = starts.partition_point(|&start| start <= offset).max(1);
        (number, starts[number - 1]..starts.get(number).copied().unwrap_or(self.text.len()))
    }

    /// `src/door.rs:12:5`.
    pub fn place(&self, offset: usize) -> String {
        let (row, line) = self.line_at(offset);
        let column = self.text[line.start..offset.max(line.start)].chars().count() + 1;
        format!("{}:{row}:{column}", shown(&self.path))
    }

    /// An error that shows the lines that `span` is on, and underlines it.
    pub fn error(&self, span: Range<usize>, title: &str) -> Message {
        let ((row, first), (_, last)) = (self.line_at(span.start), self.line_at(span.end));
        if first.len().max(last.len()) > LONGEST_SHOWN_LINE {
            return Message::error(format!("{}: {title}", self.place(span.start)));
        }
        let span = span.start.saturating_sub(first.start)..span.end.saturating_sub(first.start);
        let lines = &self.text[first.start..last.end];
        Message::error_at_line(&shown(&self.path), row, lines, span, title)
    }

    /// Gives the file this text, or in `Mode::Check` prints a diff and fails with `complaint`.
    pub fn update(&self, text: &str, mode: Mode, complaint: &str, report: &mut Report) {
        if text == self.text {
            return;
        }
        let name = shown(&self.path);
        match mode {
            Mode::Write => {
                let failed = |cause| Message::error(format!("cannot write {name}: {cause}"));
                report.ok(self.replace(text).map_err(failed));
            }
            Mode::Check => {
                let diff =
                    TextDiff::configure().timeout(DIFF_TIME).diff_lines(self.text.as_str(), text);
                report.ok(print(&diff.unified_diff().header(&name, &name).to_string()));
                report.add(Message::error(format!("{name} {complaint}")));
            }
        }
    }

    /// Writes a new file beside it and renames that, so that a full disk cannot leave half a file.
    fn replace(&self, text: &str) -> io::Result<()> {
        let permissions = fs::metadata(&self.path)?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let mut new = tempfile::NamedTempFile::new_in(self.path.parent().expect("it is absolute"))?;
        new.write_all(text.as_bytes())?;
        new.as_file().set_permissions(permissions)?;
        new.as_file().sync_all()?;
        if fs::read(&self.path)? != self.text.as_bytes() {
            return Err(io::Error::other(
                "it has changed since it was read; run the command again",
            ));
        }
        new.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    fs::read(path).map_err(|cause| cannot_read(path, &cause))
}

/// Enough of a file to tell what it is about. Without its zero bytes, a file in UTF-16 shows its
/// words too, and so gets an error instead of being passed over.
pub fn legible(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "")
}

/// A path that exists, as an absolute one with no symbolic link in it.
pub fn resolve(path: &Path) -> Result<PathBuf, Message> {
    path.canonicalize().map_err(|cause| cannot_read(path, &cause))
}

pub fn current_folder() -> Result<PathBuf, Message> {
    resolve(Path::new("."))
}

fn cannot_read(path: &Path, cause: &io::Error) -> Message {
    Message::error(format!("cannot read {}: {cause}", shown(path)))
}

/// A path for a message: relative, if it is inside the current folder.
pub fn shown(path: &Path) -> String {
    static HERE: LazyLock<Option<PathBuf>> =
        LazyLock::new(|| env::current_dir().ok()?.canonicalize().ok());
    match HERE.as_ref().and_then(|here| path.strip_prefix(here).ok()) {
        Some(inside) if inside.as_os_str().is_empty() => ".".to_owned(),
        inside => inside.unwrap_or(path).display().to_string(),
    }
}

/// Writes to standard output. A reader that stops early, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Message> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Message::error(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}
