//! This module spells a diagram as a Mermaid `stateDiagram-v2`. Mermaid has no general way to
//! quote, so most of the work is keeping the user's text from being read as syntax.

use super::Table;
use super::diagram::{Frame, Id, Labels, Notation, Shape, draw};
use super::indented::Indented;
use super::view::TableView;
use core::fmt::{self, Display, Formatter, Write};

impl Table {
    /// The chart as a Mermaid state diagram, which GitHub draws in a `mermaid` code block.
    ///
    /// Groups and regions are frames, and a choice is a diamond. Rows that stay are listed inside
    /// their state, and the enum's shared rows start at a box called "any state". The label of a
    /// `push`, `pop` or `pop_all` begins with that word, and a `pop` ends at a box that lists the
    /// states that can be beneath.
    pub fn mermaid(&self) -> impl fmt::Display + '_ {
        Mermaid(self)
    }
}

pub(crate) struct Mermaid<'a, V>(pub(crate) &'a V);

impl<V: TableView> Display for Mermaid<'_, V> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("stateDiagram-v2")?;
        draw(self.0, &mut Writer(Indented::new(f)))
    }
}

struct Writer<W>(Indented<W>);

impl<W: Write> Notation for Writer<W> {
    fn open(&mut self, id: Id, _: Frame, title: &dyn Display) -> fmt::Result {
        self.0.open(format_args!("state \"{}\" as {}", Text(title), Name(id)))
    }

    fn close(&mut self) -> fmt::Result {
        self.0.close()
    }

    fn node(&mut self, id: Id, _: Shape, title: &dyn Display, stays: Labels) -> fmt::Result {
        self.0.line(format_args!("state \"{}\" as {}", Text(title), Name(id)))?;
        for label in stays {
            self.0.line(format_args!("{} : {}", Name(id), Text(&label)))?;
        }
        Ok(())
    }

    fn choice(&mut self, id: Id) -> fmt::Result {
        self.0.line(format_args!("state {id} <<choice>>"))
    }

    fn start(&mut self, _: Id, state: Id) -> fmt::Result {
        self.0.line(format_args!("[*] --> {}", Name(state)))
    }

    fn end(&mut self, state: Id) -> fmt::Result {
        self.0.line(format_args!("{} --> [*]", Name(state)))
    }

    fn edge(&mut self, from: Id, to: Id, labels: Labels) -> fmt::Result {
        self.0.line(format_args!("{} --> {}", Name(from), Name(to)))?;
        for (position, label) in labels.enumerate() {
            write!(self.0, "{}{}", if position == 0 { " : " } else { "<br>" }, Text(&label))?;
        }
        Ok(())
    }
}

/// These words cannot be ids. Mermaid reads them in any letter case.
const KEYWORDS: &str = "accDescr accTitle as class classDef click default end hide href note \
                        root scale state stateDiagram style";

/// A longer name is not used as an id, because an id is repeated for each arrow.
const MAX_ID_BYTES: usize = 64;

/// A state's own name where that is safe, so that the source reads well. Other ids are lower case.
struct Name<'a>(Id<'a>);

impl Display for Name<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_safe = |name: &&str| {
            name.len() <= MAX_ID_BYTES
                && name.starts_with(|c: char| c.is_ascii_uppercase())
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && !KEYWORDS.split(' ').any(|keyword| keyword.eq_ignore_ascii_case(name))
                && !name.as_bytes().windows(9).any(|word| word.eq_ignore_ascii_case(DIRECTION))
        };
        match self.0.alias.filter(is_safe) {
            Some(name) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}

/// Anywhere in a line, this word before a space and `LR` makes the whole line a command.
const DIRECTION: &[u8; 9] = b"direction";

/// User text, with an entity for whatever Mermaid, Markdown or HTML would act on.
struct Text<'a>(&'a dyn Display);

impl Display for Text<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut escaper = Escaper { f, held: None, recent: [b' '; 9], at_start: true };
        write!(escaper, "{}", self.0)?;
        escaper.release(None)
    }
}

/// Writes each character only once it has seen the next, because some are harmless only between
/// certain neighbours.
struct Escaper<W> {
    f: W,
    held: Option<char>,
    recent: [u8; 9],
    at_start: bool,
}

impl<W: Write> Escaper<W> {
    fn release(&mut self, next: Option<char>) -> fmt::Result {
        let Some(c) = core::mem::replace(&mut self.held, next) else { return Ok(()) };
        let spells_direction = self.recent[1..].eq_ignore_ascii_case(&DIRECTION[..8])
            && c.eq_ignore_ascii_case(&'n')
            && next.is_none_or(char::is_whitespace);
        let is_plain = match c {
            _ if spells_direction => false,
            _ if self.at_start => c.is_alphabetic() && c != 'ﬂ',
            '_' => {
                self.recent[8].is_ascii_alphanumeric() && next.is_some_and(char::is_alphanumeric)
            }
            ' ' => next.is_some(),
            '(' | ')' | '.' | ',' | '=' | '!' | '?' | '+' | '-' | '/' | '\'' | '|' | '^' => true,
            // Mermaid uses this ligature in its placeholder for an entity while it parses.
            _ => c.is_alphanumeric() && c != 'ﬂ',
        };
        self.recent.rotate_left(1);
        self.recent[8] = u8::try_from(c).unwrap_or(0);
        self.at_start = false;
        match c {
            _ if is_plain => self.f.write_char(c),
            '\n' => self.f.write_str("<br>"),
            '<' => self.f.write_str("#lt;"),
            '>' => self.f.write_str("#gt;"),
            '&' => self.f.write_str("#amp;"),
            '"' => self.f.write_str("#quot;"),
            _ if c.is_control() => {
                c.escape_debug().try_for_each(|part| write!(self.f, "#{};", u32::from(part)))
            }
            _ => write!(self.f, "#{};", u32::from(c)),
        }
    }
}

impl<W: Write> Write for Escaper<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| self.release(Some(c)))
    }
}
