//! Seeded state charts.

/// An event type of `src/family/events.rs`, and patterns of it that do not overlap.
pub struct Alphabet {
    pub event: &'static str,
    pub description: &'static str,
    pub is_enum: bool,
    pub patterns: &'static [&'static str],
}

pub const KNOB: Alphabet = Alphabet {
    event: "Knob",
    description: "enum",
    is_enum: true,
    patterns: &["Left", "Right", "Press", "Hold"],
};

pub const KEY: Alphabet = Alphabet {
    event: "Key",
    description: "enum",
    is_enum: true,
    patterns: &["Up", "Down", "Left", "Right", "Enter", "Escape", "Tab", "Home", "End", "Delete"],
};

pub const BYTE: Alphabet = Alphabet {
    event: "u8",
    description: "u8",
    is_enum: false,
    patterns: &[
        "b'a'..=b'z' | b'A'..=b'Z'",
        "b'0'..=b'9'",
        r"b' ' | b'\t'",
        r"b'\n'",
        "b'\"'",
        "b'+' | b'-'",
        "b'.'",
        "0x80..=0xFF",
    ],
};

pub const CHAR: Alphabet = Alphabet {
    event: "char",
    description: "char",
    is_enum: false,
    patterns: &["'a'..='z'", "'0'..='9'", r"' ' | '\n'", "'<'", "'>'", "'α'..='ω'", "'一'..='龥'"],
};

pub const MESSAGE: Alphabet = Alphabet {
    event: "Message",
    description: "data",
    is_enum: true,
    patterns: &["Key(_)", "Move { .. }", "Scroll(_)", "Text(_)", "Focus(_)", "Close"],
};

pub struct Chart {
    pub name: String,
    pub alphabet: &'static Alphabet,
    /// The rows of each state.
    pub states: Vec<Vec<Row>>,
}

pub struct Row {
    pub pattern: &'static str,
    /// `None` for a row that stays.
    pub target: Option<usize>,
}

impl Chart {
    /// Each state takes at least two patterns, and rejects at least one. One of its rows leads to the
    /// next state, so that all are reached. The others lead anywhere, or stay.
    pub fn seeded(alphabet: &'static Alphabet, count: usize, percent: usize) -> Self {
        let mut dice = fastrand::Rng::with_seed(count as u64);
        let mut below = |limit: usize| dice.u32(..limit as u32) as usize;
        let rows = |state: usize| {
            let mut unused = alphabet.patterns.to_vec();
            let taken = unused.iter().filter(|_| below(100) < percent).count();
            let row = |index| {
                let target = if index == 0 { (state + 1) % count } else { below(count) };
                let stays = target == state || (index > 0 && below(8) == 0);
                Row {
                    pattern: unused.remove(below(unused.len())),
                    target: (!stays).then_some(target),
                }
            };
            (0..taken.clamp(2, alphabet.patterns.len() - 1)).map(row).collect()
        };
        let name = format!("{count} states, {}", alphabet.description);
        Self { name, alphabet, states: (0..count).map(rows).collect() }
    }

    /// A television's menu. Its shape has led the compiler to put a branch back into the look-up.
    pub fn menu() -> Self {
        let [picture, sound, clock, volume, alarm, off] = [0, 1, 2, 3, 4, 5];
        let states: [&[_]; 6] = [
            &[("Right", sound), ("Hold", off)],
            &[("Left", picture), ("Right", clock), ("Press", volume)],
            &[("Left", sound), ("Press", alarm)],
            &[("Press", sound), ("Hold", picture)],
            &[("Press", clock), ("Hold", picture), ("Left", volume)],
            &[("Hold", picture), ("Press", clock)],
        ];
        let row = |&(pattern, target)| Row { pattern, target: Some(target) };
        let states = states.map(|rows| rows.iter().map(row).collect()).into();
        Self { name: "6 states, enum (a menu)".to_owned(), alphabet: &KNOB, states }
    }
}
