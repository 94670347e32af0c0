//! A character whose bytes arrive one at a time.

pub struct Partial {
    code: u32,
    missing: u8,
    /// The least and the most that the next byte may be.
    next: (u8, u8),
}

const CONTINUATION: (u8, u8) = (0x80, 0xbf);

impl Partial {
    /// `lead` is from 0xc2 to 0xf4.
    #[inline]
    pub fn new(lead: u8) -> Self {
        // These limits rule out overlong forms, surrogates, and all that is above U+10FFFF.
        let next = match lead {
            0xe0 => (0xa0, 0xbf),
            0xed => (0x80, 0x9f),
            0xf0 => (0x90, 0xbf),
            0xf4 => (0x80, 0x8f),
            _ => CONTINUATION,
        };
        let length = lead.leading_ones();
        Self { code: u32::from(lead & (0x7f >> length)), missing: length as u8 - 1, next }
    }

    #[inline]
    pub fn accepts(&self, byte: u8) -> bool {
        (self.next.0..=self.next.1).contains(&byte)
    }

    #[inline]
    pub fn is_complete(&self) -> bool {
        self.missing == 0
    }

    /// Adds a byte that it accepts, and gives the character if that was its last.
    #[inline]
    pub fn add(&mut self, byte: u8) -> Option<char> {
        self.code = self.code << 6 | u32::from(byte & 0x3f);
        (self.missing, self.next) = (self.missing - 1, CONTINUATION);
        self.is_complete().then(|| char::from_u32(self.code))?
    }
}
