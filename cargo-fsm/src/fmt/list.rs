//! Writes the items of a list on one line, or one to a line, with the commas and comments between them.

use super::lex::{Token, lex};
use super::style::new_line;
use std::ops::Range;

pub struct Items<'a> {
    open: &'a str,
    close: &'a str,
    /// Each item, after what stands before it.
    items: Vec<(Between<'a>, String)>,
    last: Between<'a>,
}

/// The comma and comments between two items, or between an item and a bracket.
struct Between<'a> {
    tokens: Vec<Token<'a>>,
    /// The white space after them.
    gap: &'a str,
}

impl<'a> Between<'a> {
    fn new(text: &'a str) -> Option<Self> {
        let tokens = match text.trim() {
            "" => Vec::new(),
            "," => vec![Token { gap: "", text: ",", start: text.find(',')? }],
            _ => lex(text)?,
        };
        Some(Self { gap: &text[tokens.last().map_or(0, Token::end)..], tokens })
    }
}

impl<'a> Items<'a> {
    /// `items` has the place of each item in `source`, and its new text.
    pub fn new(
        source: &'a str,
        brackets: &Range<usize>,
        items: Vec<(Range<usize>, String)>,
    ) -> Option<Self> {
        let mut at = brackets.start + 1;
        let with_what_precedes = |(span, text): (Range<usize>, String)| {
            let start = std::mem::replace(&mut at, span.end);
            Some((Between::new(&source[start..span.start])?, text))
        };
        Some(Self {
            items: items.into_iter().map(with_what_precedes).collect::<Option<_>>()?,
            last: Between::new(&source[at..brackets.end - 1])?,
            open: &source[brackets.start..][..1],
            close: &source[brackets.end - 1..][..1],
        })
    }

    /// Gives `None` if an item or a comment needs its own line, or if a comma follows the last item.
    pub fn horizontal(&self) -> Option<String> {
        let mut words = Vec::new();
        for (before, item) in &self.items {
            words.extend(before.tokens.iter().map(|token| token.text).chain([item.as_str()]));
        }
        if self.last.tokens.iter().any(|token| token.text == ",") {
            return None;
        }
        words.extend(self.last.tokens.iter().map(|token| token.text));
        let mut line = String::new();
        for word in words {
            if word.starts_with("//") || word.contains('\n') {
                return None;
            }
            line += if line.is_empty() || word == "," { "" } else { " " };
            line += word;
        }
        Some(match self.open {
            "{" if line.is_empty() => " {}".to_owned(),
            "{" => format!(" {{ {line} }}"),
            open => format!("{open}{line}{}", self.close),
        })
    }

    /// A comment stays on the line of what it follows, if it was written there.
    pub fn vertical(&self, indent: usize, inner: usize) -> String {
        let mut text = if self.open == "{" { " {" } else { self.open }.to_owned();
        for (position, (before, item)) in self.items.iter().enumerate() {
            let shares_line = write(before, inner, position > 0, &mut text);
            text += &if shares_line {
                " ".to_owned()
            } else {
                line_break(before.gap, inner, position > 0)
            };
            text += item;
        }
        write(&self.last, inner, !self.items.is_empty(), &mut text);
        text + &new_line(indent) + self.close
    }
}

/// Says whether the last thing written is a block comment that belongs on the next item's line.
fn write(between: &Between, indent: usize, follows_an_item: bool, text: &mut String) -> bool {
    let leads_into_item = !between.gap.contains('\n');
    let (mut follows_line_comment, mut is_on_new_line) = (false, false);
    for (position, token) in between.tokens.iter().enumerate() {
        let rest = &between.tokens[position..];
        let describes_item = leads_into_item
            && !is_on_new_line
            && rest.iter().all(Token::is_comment)
            && !rest[1..].iter().any(Token::begins_a_line);
        if follows_line_comment || (token.is_comment() && token.begins_a_line()) || describes_item {
            *text += &line_break(token.gap, indent, follows_an_item);
            is_on_new_line = true;
        } else if token.is_comment() {
            text.push(' ');
        }
        *text += token.text;
        follows_line_comment = token.is_line_comment();
    }
    leads_into_item && between.tokens.last().is_some_and(Token::is_comment)
}

/// One blank line is kept between items, as it is between match arms.
fn line_break(gap: &str, indent: usize, follows_an_item: bool) -> String {
    let has_blank_line = follows_an_item && gap.matches('\n').count() > 1;
    (if has_blank_line { "\n" } else { "" }).to_owned() + &new_line(indent)
}
