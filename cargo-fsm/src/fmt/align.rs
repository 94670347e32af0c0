//! Takes rustfmt's white space and leaves its other changes.
//!
//! rustfmt adds and removes commas, semicolons, and the braces around the body of a closure or a
//! match arm. This module walks the code as written beside the code as formatted, and finds the white
//! space for each written token.

use super::lex::Token;

pub struct Alignment<'a> {
    /// The white space to put before each written token.
    pub gaps: Vec<&'a str>,
    /// The positions of the last commas of lists that rustfmt put on one line without them.
    pub dropped_commas: Vec<usize>,
    /// The positions of the pairs of braces that rustfmt removed.
    pub dropped_braces: Vec<(usize, usize)>,
}

/// Gives `None` if rustfmt made some other change.
pub fn align<'a>(written: &[Token<'a>], formatted: &[Token<'a>]) -> Option<Alignment<'a>> {
    let mut found =
        Alignment { gaps: Vec::new(), dropped_commas: Vec::new(), dropped_braces: Vec::new() };
    let (written_ends, formatted_ends) = (closers(written), closers(formatted));
    // The closing braces, still to come, that only one side has.
    let (mut dropped_ends, mut added_ends) = (Vec::new(), Vec::new());
    // The white space before a closing brace that rustfmt added, which a bracket after it inherits.
    let mut inherited = None;
    let mut follows_dropped_brace = false;
    let mut next = 0;
    while let Some(token) = written.get(found.gaps.len()) {
        let (at, other) = (found.gaps.len(), formatted.get(next)?);
        let gap = if added_ends.pop_if(|end| *end == next).is_some() {
            inherited = Some(other.gap);
            next += 1;
            continue;
        } else if dropped_ends.pop_if(|end| *end == at).is_some() {
            " "
        } else if correspond(token, other) {
            next += 1;
            inherited.filter(|_| token.closes() && !other.begins_a_line()).unwrap_or(other.gap)
        } else if matches!(other.text, "," | ";" | "{") {
            added_ends.extend((other.text == "{").then(|| formatted_ends[next]));
            next += 1;
            continue;
        } else if token.text == "{" {
            dropped_ends.push(written_ends[at]);
            found.dropped_braces.push((at, written_ends[at]));
            found.gaps.push(if follows_dropped_brace { " " } else { other.gap });
            follows_dropped_brace = true;
            continue;
        } else if matches!(token.text, "," | ";") {
            if token.text == "," && other.closes() && !other.begins_a_line() {
                found.dropped_commas.push(at);
            }
            ""
        } else {
            return None;
        };
        let gap = if follows_dropped_brace { " " } else { gap };
        found.gaps.push(keeping_tokens_apart(written, at, gap));
        (inherited, follows_dropped_brace) = (None, false);
    }
    Some(found)
}

/// Splits `0.1` at its dot, since in `pair.0.1` rustfmt may put a space there, or remove one.
pub fn split_numbers<'a>(tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let mut split = Vec::with_capacity(tokens.len());
    for token in tokens {
        match token.text.split_once('.').filter(|(whole, rest)| is_index(whole) && is_index(rest)) {
            Some((whole, rest)) => split.extend([
                Token { text: whole, ..token },
                Token { gap: "", text: ".", start: token.start + whole.len() },
                Token { gap: "", text: rest, start: token.start + whole.len() + 1 },
            ]),
            None => split.push(token),
        }
    }
    split
}

fn is_index(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// rustfmt trims comments and changes the line ends in strings. The written text is the one kept.
fn correspond(written: &Token, formatted: &Token) -> bool {
    written.text == formatted.text
        || (written.is_comment() && formatted.is_comment())
        || (written.text.contains('\n') && formatted.text.contains('\n'))
}

/// The written white space, wherever `gap` would join two tokens or divide one.
fn keeping_tokens_apart<'a>(written: &[Token<'a>], at: usize, gap: &'a str) -> &'a str {
    let (Some(previous), token) = (written[..at].last(), &written[at]) else { return gap };
    let is_between_indices = is_index(previous.text)
        && token.text == "."
        && written.get(at + 1).is_some_and(|next| is_index(next.text));
    if is_between_indices && gap.is_empty() != token.gap.is_empty() {
        return if token.gap.is_empty() { "" } else { " " };
    }
    if previous.is_line_comment() && !gap.contains('\n') { token.gap } else { gap }
}

/// For each opening bracket, the position of its partner.
fn closers(tokens: &[Token]) -> Vec<usize> {
    let (mut closers, mut open) = (vec![0; tokens.len()], Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        if token.opens() {
            open.push(at);
        } else if let Some(opener) = open.pop_if(|_| token.closes()) {
            closers[opener] = at;
        }
    }
    closers
}
