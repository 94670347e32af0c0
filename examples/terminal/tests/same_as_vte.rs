//! The parser does what the vte crate does, however its input is cut into pieces.

use fsm_example_terminal::{Parser, Sequence, Terminal};

#[derive(Debug, PartialEq)]
enum Act {
    Print(char),
    Execute(u8),
    Escape(Header),
    Control(Header),
    BeginDevice(Header),
    DeviceData(u8),
    EndDevice,
    Command { parts: Vec<Vec<u8>>, ends_in_bell: bool },
}

#[derive(Debug, PartialEq)]
struct Header {
    parameters: Vec<Vec<u16>>,
    intermediates: Vec<u8>,
    overflowed: bool,
    last: u8,
}

impl Header {
    fn new<'a>(
        parameters: impl Iterator<Item = &'a [u16]>,
        intermediates: &[u8],
        overflowed: bool,
        last: u8,
    ) -> Self {
        let parameters = parameters.map(Vec::from).collect();
        Self { parameters, intermediates: intermediates.to_vec(), overflowed, last }
    }

    fn of(sequence: &Sequence, last: u8) -> Self {
        Self::new(sequence.parameters(), sequence.intermediates(), sequence.overflowed(), last)
    }
}

#[derive(Default)]
struct Log {
    acts: Vec<Act>,
    command: Vec<u8>,
}

impl Terminal for Log {
    fn print_ascii(&mut self, text: &[u8]) {
        self.acts.extend(text.iter().map(|&byte| Act::Print(byte.into())));
    }
    fn print(&mut self, character: char) {
        self.acts.push(Act::Print(character));
    }
    fn execute(&mut self, control: u8) {
        self.acts.push(Act::Execute(control));
    }
    fn escape(&mut self, sequence: &Sequence, last: u8) {
        self.acts.push(Act::Escape(Header::of(sequence, last)));
    }
    fn control_sequence(&mut self, sequence: &Sequence, last: u8) {
        self.acts.push(Act::Control(Header::of(sequence, last)));
    }
    fn begin_device_string(&mut self, sequence: &Sequence, last: u8) {
        self.acts.push(Act::BeginDevice(Header::of(sequence, last)));
    }
    fn device_data(&mut self, data: &[u8]) {
        self.acts.extend(data.iter().copied().map(Act::DeviceData));
    }
    fn end_device_string(&mut self) {
        self.acts.push(Act::EndDevice);
    }
    fn command_text(&mut self, text: &[u8]) {
        self.command.extend(text);
    }
    fn end_command(&mut self, terminator: u8) {
        // vte splits a command, and keeps 16 parts.
        let parts = self.command.split(|&byte| byte == b';').take(16).map(Vec::from).collect();
        self.acts.push(Act::Command { parts, ends_in_bell: terminator == 0x07 });
        self.command.clear();
    }
}

impl vte::Perform for Log {
    fn print(&mut self, character: char) {
        self.acts.push(Act::Print(character));
    }
    fn execute(&mut self, control: u8) {
        self.acts.push(Act::Execute(control));
    }
    fn esc_dispatch(&mut self, between: &[u8], overflowed: bool, last: u8) {
        self.acts.push(Act::Escape(Header::new([].into_iter(), between, overflowed, last)));
    }
    fn csi_dispatch(&mut self, all: &vte::Params, between: &[u8], overflowed: bool, last: char) {
        self.acts.push(Act::Control(Header::new(all.iter(), between, overflowed, last as u8)));
    }
    fn hook(&mut self, all: &vte::Params, between: &[u8], overflowed: bool, last: char) {
        self.acts.push(Act::BeginDevice(Header::new(all.iter(), between, overflowed, last as u8)));
    }
    fn put(&mut self, byte: u8) {
        self.acts.push(Act::DeviceData(byte));
    }
    fn unhook(&mut self) {
        self.acts.push(Act::EndDevice);
    }
    fn osc_dispatch(&mut self, parts: &[&[u8]], ends_in_bell: bool) {
        let parts = parts.iter().map(|part| part.to_vec()).collect();
        self.acts.push(Act::Command { parts, ends_in_bell });
    }
}

/// Pieces of sequences and of characters, so that random input gets deep into both.
const PIECES: &[&[u8]] = &[
    b"\x1b",
    b"\x1b[",
    b"\x1b[",
    b"\x1b]",
    b"\x1bP",
    b"\x1bX",
    b"\x1b\\",
    b"\x07",
    b"\x18",
    b"\x9c",
    b"\r\n",
    b"1",
    b"38",
    b"99999",
    b";",
    b":",
    b";;;;;;;;;;;;;;;;",
    b":2::::::::::::::",
    b"?",
    b" ",
    b"$(",
    b"m",
    b"q",
    b"some plain text",
    b"\x7f",
    b"\xc2",
    b"\xe0",
    b"\xed",
    b"\xf0",
    b"\xf4",
    b"\x80",
    b"\x90",
    b"\xa0",
    b"\xbf",
    b"\xc3\xa9",
    b"\xe4\xb8\xad",
    b"\xf0\x9f\xa6\x80",
];

#[test]
fn random_input_in_random_pieces() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..3_000 {
        let (mut random, mut input) = (fastrand::Rng::with_seed(seed), Vec::new());
        for _ in 0..80 {
            match random.u8(..5) {
                0 => input.push(random.u8(..)),
                _ => input.extend(PIECES[random.usize(..PIECES.len())]),
            }
        }
        let mut expected = Log::default();
        vte::Parser::new().advance(&mut expected, &input);

        let (mut parser, mut rest) = (Parser::new(Log::default()), &input[..]);
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(random.usize(..=rest.len().min(40)));
            parser.feed(piece);
        }
        assert_eq!(parser.terminal().acts, expected.acts, "{}", input.escape_ascii());
        kinds.extend(expected.acts.iter().map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 8, "the input must reach every kind of act");
}
