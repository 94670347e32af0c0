//! The parser of a DEC VT500 terminal, with UTF-8 text. It splits a program's output into text,
//! control characters and escape sequences.
//!
//! The states follow Paul Williams's diagram, at <https://vt100.net/emu/dec_ansi_parser>. Text and
//! strings are `on_run` rows, so [`Parser::feed`] hands them over in slices.

#![no_std]

mod sequence;
mod utf8;

pub use sequence::Sequence;

use fsm_core::{Machine, StateMachine};
use utf8::Partial;

/// What acts on the parts of the output.
pub trait Terminal {
    /// Text in which every byte is a character.
    fn print_ascii(&mut self, text: &[u8]);
    /// Any other character. Bytes that are not UTF-8 arrive as U+FFFD.
    fn print(&mut self, character: char);
    /// A control character, such as a line feed.
    fn execute(&mut self, control: u8);
    /// `ESC ..`
    fn escape(&mut self, intermediates: &Sequence, last: u8);
    /// `ESC [ ..`, which sets colours and moves the cursor.
    fn control_sequence(&mut self, sequence: &Sequence, last: u8);
    /// `ESC P ..` begins a string for a device, such as a picture.
    fn begin_device_string(&mut self, sequence: &Sequence, last: u8);
    fn device_data(&mut self, data: &[u8]);
    fn end_device_string(&mut self);
    /// A piece of the command after `ESC ]`, such as the window's title.
    fn command_text(&mut self, text: &[u8]);
    /// `terminator` is the byte that ended the command. A reply should end in the same way.
    fn end_command(&mut self, terminator: u8);
}

const BEL: u8 = 0x07;
const CAN: u8 = 0x18;
const SUB: u8 = 0x1a;
const ESC: u8 = 0x1b;
const DEL: u8 = 0x7f;
const ST: u8 = 0x9c;

// A state's own rows come first, then its groups', and then the enum's.
#[derive(StateMachine)]
#[fsm(event = u8, context = for<T: Terminal> Output<T>)]
#[on(ESC => {
    ctx.sequence.clear();
    Escape
})]
#[on(control @ (CAN | SUB) => {
    ctx.terminal.execute(control);
    Ground
})]
#[on(_ => {})]
#[group(
    Text = [Ground, Character],
    on(control @ (..=0x1a | 0x1c..=0x1f | 0x80..=0x9f) => {
        ctx.terminal.execute(control);
        Ground
    }),
    on(lead @ 0xc2..=0xf4 => Character { partial: Partial::new(lead) }),
    on(0xa0.. => {
        ctx.terminal.print(char::REPLACEMENT_CHARACTER);
        Ground
    }),
)]
#[group(
    InSequence = [Escape, EscapeIntermediate, Csi],
    on(control @ (..=0x17 | 0x19 | 0x1c..=0x1f) => {
        ctx.terminal.execute(control);
    }),
)]
#[group(
    Csi = [CsiEntry, CsiParam, CsiIntermediate, CsiIgnore],
    on(byte @ 0x20..0x30 => {
        ctx.sequence.collect(byte);
        CsiIntermediate
    }),
    on(last @ 0x40..DEL => {
        ctx.terminal.control_sequence(ctx.sequence.finish(), last);
        Ground
    }),
)]
#[group(
    Dcs = [DcsEntry, DcsParam, DcsIntermediate],
    on(byte @ 0x20..0x30 => {
        ctx.sequence.collect(byte);
        DcsIntermediate
    }),
    on(last @ 0x40..DEL => {
        ctx.terminal.begin_device_string(ctx.sequence.finish(), last);
        DeviceString
    }),
)]
enum State {
    #[initial]
    #[on_run(text @ 0x20..0x80 => {
        ctx.terminal.print_ascii(text);
    })]
    Ground,

    /// Inside a character of several bytes. Any byte that does not continue it breaks it off.
    #[on(byte if partial.accepts(byte) => ctx.add_byte(partial, byte) -> enum Complete { Ground })]
    #[on(byte @ 0x20..0x80 => {
        ctx.terminal.print_ascii(&[byte]);
        Ground
    })]
    #[exit(if !partial.is_complete() {
        ctx.terminal.print(char::REPLACEMENT_CHARACTER)
    })]
    Character {
        partial: Partial,
    },

    #[on(b'[' => CsiEntry)]
    #[on(b']' => Command)]
    #[on(b'P' => DcsEntry)]
    #[on(b'X' | b'^' | b'_' => IgnoredString)]
    #[on(byte @ 0x20..0x30 => {
        ctx.sequence.collect(byte);
        EscapeIntermediate
    })]
    #[on(last @ 0x30..DEL => {
        ctx.terminal.escape(&ctx.sequence, last);
        Ground
    })]
    Escape,
    #[on(byte @ 0x20..0x30 => {
        ctx.sequence.collect(byte);
    })]
    #[on(last @ 0x30..DEL => {
        ctx.terminal.escape(&ctx.sequence, last);
        Ground
    })]
    EscapeIntermediate,

    #[on(byte @ b'0'..=b';' => {
        ctx.sequence.parameter_byte(byte);
        CsiParam
    })]
    #[on(marker @ b'<'..=b'?' => {
        ctx.sequence.collect(marker);
        CsiParam
    })]
    CsiEntry,
    #[on(byte @ b'0'..=b';' => {
        ctx.sequence.parameter_byte(byte);
    })]
    #[on(b'<'..=b'?' => CsiIgnore)]
    CsiParam,
    #[on(0x30..0x40 => CsiIgnore)]
    CsiIntermediate,
    #[on(0x20..0x40 => {})]
    #[on(0x40..DEL => Ground)]
    CsiIgnore,

    #[on(byte @ b'0'..=b';' => {
        ctx.sequence.parameter_byte(byte);
        DcsParam
    })]
    #[on(marker @ b'<'..=b'?' => {
        ctx.sequence.collect(marker);
        DcsParam
    })]
    DcsEntry,
    #[on(byte @ b'0'..=b';' => {
        ctx.sequence.parameter_byte(byte);
    })]
    #[on(b'<'..=b'?' => IgnoredString)]
    DcsParam,
    #[on(0x30..0x40 => IgnoredString)]
    DcsIntermediate,

    #[on_run(data @ (..=0x17 | 0x19 | 0x1c..DEL) => {
        ctx.terminal.device_data(data);
    })]
    #[on(ST => Ground)]
    #[exit(ctx.terminal.end_device_string())]
    DeviceString,

    #[on_run(text @ 0x20.. => {
        ctx.terminal.command_text(text);
    })]
    #[on(BEL => {
        ctx.terminal.end_command(BEL);
        Ground
    })]
    #[on(ESC => {
        ctx.terminal.end_command(ESC);
        ctx.sequence.clear();
        Escape
    })]
    #[on(byte @ (CAN | SUB) => {
        ctx.terminal.end_command(byte);
        ctx.terminal.execute(byte);
        Ground
    })]
    Command,

    IgnoredString,
}

struct Output<T> {
    terminal: T,
    sequence: Sequence,
}

impl<T: Terminal> Output<T> {
    fn add_byte(&mut self, partial: &mut Partial, byte: u8) -> Option<Complete> {
        match partial.add(byte)? {
            control @ ..'\u{a0}' => self.terminal.execute(control as u8),
            character => self.terminal.print(character),
        }
        Some(Complete::Ground)
    }
}

/// Reads a program's output, in pieces of any size.
pub struct Parser<T> {
    machine: Machine<State>,
    output: Output<T>,
}

impl<T: Terminal> Parser<T> {
    pub fn new(terminal: T) -> Self {
        let mut output = Output { terminal, sequence: Sequence::default() };
        Self { machine: Machine::start(&mut output), output }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        let taken = self.machine.feed(bytes, &mut self.output);
        debug_assert_eq!(taken, bytes.len(), "the enum's last row takes any byte");
    }

    pub fn terminal(&mut self) -> &mut T {
        &mut self.output.terminal
    }
}
