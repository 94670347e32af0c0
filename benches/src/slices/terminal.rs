//! The example `terminal` against vte. Both write each character into a line of coloured cells.

use crate::{FEED, LENGTH, random_input, words};
use fsm_example_terminal::{Parser, Sequence, Terminal};
use harness::{Comparison, Contender};
use std::fmt::Write;

pub const COLOURED: &str = "Terminal, coloured text";
pub const DENSE: &str = "Terminal, dense escapes";
pub const PEER: &str = "vte";

#[derive(Default)]
struct Screen {
    line: Vec<(char, u32)>,
    style: u32,
    sum: u64,
}

impl Screen {
    #[inline]
    fn end_line(&mut self) {
        let (character, style) = self.line.last().copied().unwrap_or_default();
        let cell = u64::from(style) << 32 | u64::from(character);
        self.sum = self.sum.rotate_left(5) ^ cell ^ self.line.len() as u64;
        self.line.clear();
    }

    #[inline]
    fn set_style<'a>(&mut self, parameters: impl Iterator<Item = &'a [u16]>, last: u8) {
        let add = |style: u32, parameter: &[u16]| style.rotate_left(5) ^ u32::from(parameter[0]);
        self.style = parameters.fold(self.style ^ u32::from(last), add);
    }
}

impl Terminal for Screen {
    fn print_ascii(&mut self, text: &[u8]) {
        self.line.extend(text.iter().map(|&byte| (char::from(byte), self.style)));
    }
    fn print(&mut self, character: char) {
        self.line.push((character, self.style));
    }
    fn execute(&mut self, _: u8) {
        self.end_line();
    }
    fn control_sequence(&mut self, sequence: &Sequence, last: u8) {
        self.set_style(sequence.parameters(), last);
    }
    // The inputs have none of these.
    fn escape(&mut self, _: &Sequence, _: u8) {}
    fn begin_device_string(&mut self, _: &Sequence, _: u8) {}
    fn device_data(&mut self, _: &[u8]) {}
    fn end_device_string(&mut self) {}
    fn command_text(&mut self, _: &[u8]) {}
    fn end_command(&mut self, _: u8) {}
}

impl vte::Perform for Screen {
    fn print(&mut self, character: char) {
        self.line.push((character, self.style));
    }
    fn execute(&mut self, _: u8) {
        self.end_line();
    }
    fn csi_dispatch(&mut self, parameters: &vte::Params, _: &[u8], _: bool, last: char) {
        self.set_style(parameters.iter(), last as u8);
    }
}

fn fed(input: &[u8]) -> u64 {
    let mut parser = Parser::new(Screen::default());
    parser.feed(input);
    parser.terminal().sum
}

fn with_vte(input: &[u8]) -> u64 {
    let mut screen = Screen::default();
    vte::Parser::new().advance(&mut screen, input);
    screen.sum
}

/// Like a diff: lines of up to 100 characters, two in three coloured, and one in ten with an arrow.
fn coloured_text() -> Vec<u8> {
    random_input(|random, text| {
        let (length, colour) =
            (random.usize(..=100), ["", "\x1b[31m-", "\x1b[32m+"][random.usize(..3)]);
        text.push_str(colour);
        text.extend(words(random, length));
        text.push_str(if random.u8(..10) == 0 { " → " } else { "" });
        text.push_str(if colour.is_empty() { "\n" } else { "\x1b[m\n" });
    })
}

/// Like a full-screen program: a move or a colour before every one to three characters.
fn dense_escapes() -> Vec<u8> {
    random_input(|random, text| {
        let [a, b, c] = [(); 3].map(|()| random.u8(..));
        let written = match random.u8(..3) {
            0 => write!(text, "\x1b[{};{b}H", a % 60),
            1 => write!(text, "\x1b[38;5;{a}m"),
            _ => write!(text, "\x1b[48;2;{a};{b};{c}m"),
        };
        written.expect("a string takes any text");
        let length = random.usize(1..=3);
        text.extend(words(random, length));
        text.push_str(if random.u8(..40) == 0 { "\n" } else { "" });
    })
}

pub fn comparisons() -> Vec<Comparison> {
    let comparison = |name, input: fn() -> Vec<u8>| {
        Comparison::new(name, LENGTH, move || {
            vec![Contender::replay(FEED, input(), fed), Contender::replay(PEER, input(), with_vte)]
        })
    };
    vec![comparison(COLOURED, coloured_text), comparison(DENSE, dense_escapes)]
}
