//! Validates UTF-8, with eight states and no actions.

use crate::{FEED, LENGTH, random_input, words};
use fsm_core::{Machine, StateMachine};
use harness::{Comparison, Contender};

pub const MIXED: &str = "UTF-8, a random script for each character";
pub const WORDS: &str = "UTF-8, a random script for each word";
pub const ASCII: &str = "UTF-8, ASCII";
pub const MATCH: &str = "match";
pub const PEER: &str = "from_utf8";

#[derive(Clone, Copy, StateMachine)]
#[fsm(event = u8)]
enum Utf8 {
    #[initial]
    #[on(..0x80 => {})]
    #[on(0xc2..=0xdf => One)]
    #[on(0xe0 => AfterE0)]
    #[on(0xed => AfterEd)]
    #[on(0xe1..=0xef => Two)]
    #[on(0xf0 => AfterF0)]
    #[on(0xf1..=0xf3 => Three)]
    #[on(0xf4 => AfterF4)]
    Whole,
    #[on(0x80..=0xbf => Whole)]
    One,
    #[on(0x80..=0xbf => One)]
    Two,
    #[on(0x80..=0xbf => Two)]
    Three,
    #[on(0xa0..=0xbf => One)]
    AfterE0,
    #[on(0x80..=0x9f => One)]
    AfterEd,
    #[on(0x90..=0xbf => Two)]
    AfterF0,
    #[on(0x80..=0x8f => Two)]
    AfterF4,
}

// Each gives the place of the first wrong byte, which is the last of the input.

fn fed(bytes: &[u8]) -> usize {
    Machine::resume(Utf8::Whole).feed(bytes, &mut ())
}

fn by_hand(bytes: &[u8]) -> usize {
    use Utf8::*;
    let mut state = Whole;
    for (place, byte) in bytes.iter().enumerate() {
        state = match (state, byte) {
            (Whole, ..0x80) | (One, 0x80..=0xbf) => Whole,
            (Whole, 0xc2..=0xdf) | (Two, 0x80..=0xbf) => One,
            (AfterE0, 0xa0..=0xbf) | (AfterEd, 0x80..=0x9f) => One,
            (Whole, 0xe0) => AfterE0,
            (Whole, 0xed) => AfterEd,
            (Whole, 0xe1..=0xef) | (Three, 0x80..=0xbf) => Two,
            (AfterF0, 0x90..=0xbf) | (AfterF4, 0x80..=0x8f) => Two,
            (Whole, 0xf0) => AfterF0,
            (Whole, 0xf1..=0xf3) => Three,
            (Whole, 0xf4) => AfterF4,
            _ => return place,
        };
    }
    bytes.len()
}

fn standard(bytes: &[u8]) -> usize {
    str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len)
}

/// Stretches of up to `longest` characters, each in a random script.
fn mixed_scripts(longest: u8) -> Vec<u8> {
    const SCRIPTS: [(char, char); 6] =
        [('a', 'z'), ('α', 'ω'), ('а', 'я'), ('अ', 'ह'), ('一', '龥'), ('😀', '🙏')];
    random_input(|random, text| {
        let (first, last) = SCRIPTS[random.usize(..SCRIPTS.len())];
        text.extend((0..random.u8(1..=longest)).map(|_| random.char(first..=last)));
    })
}

pub fn comparisons() -> Vec<Comparison> {
    let ascii = || random_input(|random, text| text.extend(words(random, 64)));
    let comparison = |name, input: fn() -> Vec<u8>| {
        Comparison::new(name, LENGTH, move || {
            let bytes = [input(), vec![0xff]].concat();
            vec![
                Contender::replay(FEED, bytes.clone(), fed),
                Contender::replay(MATCH, bytes.clone(), by_hand),
                Contender::replay(PEER, bytes, standard),
            ]
        })
    };
    vec![
        comparison(MIXED, || mixed_scripts(1)),
        comparison(WORDS, || mixed_scripts(8)),
        comparison(ASCII, ascii),
    ]
}
