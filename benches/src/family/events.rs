//! The event types of the family. `build/chart.rs` has the patterns that rows make of them.

use fastrand::Rng;

pub trait Event: Copy + 'static {
    /// An event for each column of a table by hand.
    const COLUMNS: &[Self];

    fn column(self) -> usize;

    /// Each pattern is as likely as any other.
    fn random(dice: &mut Rng) -> Self;
}

fn pick<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.u32(..choices.len() as u32) as usize]
}

macro_rules! plain_enum {
    ($name:ident: $($variant:ident)+) => {
        #[derive(Clone, Copy)]
        pub enum $name {
            $($variant),+
        }

        impl Event for $name {
            const COLUMNS: &[Self] = &[$(Self::$variant),+];

            #[inline(always)]
            fn column(self) -> usize {
                self as usize
            }

            fn random(dice: &mut Rng) -> Self {
                pick(dice, Self::COLUMNS)
            }
        }
    };
}

plain_enum!(Knob: Left Right Press Hold);
plain_enum!(Key: Up Down Left Right Enter Escape Tab Home End Delete);

impl Event for u8 {
    const COLUMNS: &[Self] = &{
        let (mut bytes, mut byte) = ([0; 256], 0);
        while byte < 256 {
            bytes[byte] = byte as u8;
            byte += 1;
        }
        bytes
    };

    #[inline(always)]
    fn column(self) -> usize {
        self.into()
    }

    fn random(dice: &mut Rng) -> Self {
        let (letter, digit, high) =
            (dice.alphabetic() as u8, dice.u8(b'0'..=b'9'), dice.u8(0x80..));
        let (space, sign) = (pick(dice, b" \t"), pick(dice, b"+-"));
        pick(dice, &[letter, digit, space, b'\n', b'"', sign, b'.', high, b'#'])
    }
}

/// Where each class beyond ASCII starts, after the first.
const CHAR_BOUNDS: [char; 4] = ['α', '\u{3CA}', '一', '\u{9FA6}'];

impl Event for char {
    const COLUMNS: &[Self] = &{
        let (mut chars, mut column) = (['\0'; 129 + CHAR_BOUNDS.len()], 0);
        while column < chars.len() {
            chars[column] =
                if column < 129 { column as u8 as char } else { CHAR_BOUNDS[column - 129] };
            column += 1;
        }
        chars
    };

    #[inline(always)]
    fn column(self) -> usize {
        let passed: usize = CHAR_BOUNDS.iter().map(|&bound| usize::from(self >= bound)).sum();
        (self as usize).min(128) + passed
    }

    fn random(dice: &mut Rng) -> Self {
        let [letter, digit, greek, han] =
            ['a'..='z', '0'..='9', 'α'..='ω', '一'..='龥'].map(|range| dice.char(range));
        let (space, other) = (pick(dice, &[' ', '\n']), pick(dice, &['#', 'é', '€', '🦀']));
        pick(dice, &[letter, digit, space, '<', '>', greek, han, other])
    }
}

#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the data is only carried, and handed back on rejection")]
pub enum Message {
    Key(u8),
    Move { x: i16, y: i16 },
    Scroll(i32),
    Text(char),
    Focus(bool),
    Close,
}

impl Event for Message {
    const COLUMNS: &[Self] = &Self::each(0);

    #[inline(always)]
    fn column(self) -> usize {
        match self {
            Self::Key(_) => 0,
            Self::Move { .. } => 1,
            Self::Scroll(_) => 2,
            Self::Text(_) => 3,
            Self::Focus(_) => 4,
            Self::Close => 5,
        }
    }

    fn random(dice: &mut Rng) -> Self {
        let messages = Self::each(dice.u8(..));
        pick(dice, &messages)
    }
}

impl Message {
    const fn each(data: u8) -> [Self; 6] {
        [
            Self::Key(data),
            Self::Move { x: data as i16, y: -(data as i16) },
            Self::Scroll(data as i32),
            Self::Text(data as char),
            Self::Focus(data > 127),
            Self::Close,
        ]
    }
}
