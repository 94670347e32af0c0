//! This module finds where each value of a JSON or RON text begins, which serde does not tell a
//! visitor.
//!
//! The cursor steps over one token for each value or key that the real parser hands over. It
//! validates nothing, so a fault here can only misplace a message.

use crate::dynamic::report::Offset;

pub(super) struct Cursor<'a> {
    /// None when the deserializer is the user's, and its text is out of sight.
    text: Option<&'a [u8]>,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: Option<&'a str>) -> Self {
        Self { text: text.map(str::as_bytes), offset: 0 }
    }

    /// Where the next value or key begins.
    pub(super) fn peek(&mut self) -> Offset {
        self.text?;
        loop {
            match self.rest() {
                [b'/', b'/', ..] => self.pass_while(|byte| byte != b'\n'),
                [b'/', b'*', ..] => self.pass_block_comment(),
                [b'#', ..] => self.pass_while(|byte| byte != b']'),
                [b',' | b':' | b')' | b']' | b'}' | ..=b' ', ..] => self.offset += 1,
                _ => return Some(self.offset),
            }
        }
    }

    /// Passes the next token, and gives it. That of a list or table is its opening bracket.
    pub(super) fn step(&mut self) -> &'a [u8] {
        let Some(start) = self.peek() else { return &[] };
        let token = self.rest();
        match token {
            [b'[' | b'{' | b'(', ..] => self.offset += 1,
            [quote @ (b'"' | b'\''), ..] => self.pass_quoted(*quote),
            [b'r', after @ ..] if after.iter().find(|&&b| b != b'#') == Some(&b'"') => {
                self.pass_raw_string();
            }
            _ => self.pass_word(),
        }
        &token[..token.len().min(self.offset - start)]
    }

    fn rest(&self) -> &'a [u8] {
        self.text.and_then(|text| text.get(self.offset..)).unwrap_or_default()
    }

    fn pass_while(&mut self, keep_going: impl Fn(u8) -> bool) {
        self.offset += self.rest().iter().take_while(|&&byte| keep_going(byte)).count();
    }

    /// A name takes its bracket with it, as in `Some(` or `State (`.
    fn pass_word(&mut self) {
        self.pass_while(|byte| byte > b' ' && !b",:()[]{}/".contains(&byte));
        let after_space = self.rest().trim_ascii_start();
        if after_space.starts_with(b"(") {
            self.offset += self.rest().len() - after_space.len() + 1;
        }
    }

    fn pass_quoted(&mut self, quote: u8) {
        self.offset += 1;
        while let [byte, ..] = *self.rest() {
            self.offset += if byte == b'\\' { 2 } else { 1 };
            if byte == quote {
                return;
            }
        }
    }

    fn pass_raw_string(&mut self) {
        let count_hashes = |text: &[u8]| text.iter().take_while(|&&byte| byte == b'#').count();
        let hashes = count_hashes(&self.rest()[1..]);
        self.offset += hashes + 2;
        while let [byte, after @ ..] = self.rest() {
            self.offset += 1;
            if *byte == b'"' && count_hashes(after) >= hashes {
                self.offset += hashes;
                return;
            }
        }
    }

    fn pass_block_comment(&mut self) {
        let mut depth = 0;
        loop {
            match self.rest() {
                [b'/', b'*', ..] => (depth, self.offset) = (depth + 1, self.offset + 2),
                [b'*', b'/', ..] => (depth, self.offset) = (depth - 1, self.offset + 2),
                [_, ..] => self.offset += 1,
                [] => return,
            }
            if depth == 0 {
                return;
            }
        }
    }
}
