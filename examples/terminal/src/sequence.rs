//! The middle of an escape sequence.

const MOST_NUMBERS: usize = 32;
const MOST_INTERMEDIATES: usize = 2;

/// The parameters and intermediate bytes of a sequence, such as `?1;38:5` in `ESC [ ?1;38:5 m`.
#[derive(Debug, Default)]
pub struct Sequence {
    numbers: [u16; MOST_NUMBERS],
    count: usize,
    /// The number whose digits are being read.
    current: u16,
    /// Bit `n` says that a colon joins number `n` to the next one.
    colons: u32,
    intermediates: [u8; MOST_INTERMEDIATES],
    intermediate_count: usize,
    overflowed: bool,
}

impl Sequence {
    /// Each parameter, with the numbers that colons join to it. A missing number is 0.
    pub fn parameters(&self) -> impl Iterator<Item = &[u16]> {
        let (mut rest, mut colons) = (&self.numbers[..self.count], u64::from(self.colons));
        core::iter::from_fn(move || {
            let length = (colons.trailing_ones() as usize + 1).min(rest.len());
            let parameter;
            (parameter, rest) = rest.split_at(length);
            colons >>= length;
            (length > 0).then_some(parameter)
        })
    }

    pub fn intermediates(&self) -> &[u8] {
        &self.intermediates[..self.intermediate_count]
    }

    /// Whether it had more than 32 numbers or two intermediate bytes. The rest were dropped.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.count, self.current, self.colons) = (0, 0, 0);
        (self.intermediate_count, self.overflowed) = (0, false);
    }

    #[inline]
    pub(crate) fn collect(&mut self, byte: u8) {
        match self.intermediates.get_mut(self.intermediate_count) {
            Some(place) => (*place, self.intermediate_count) = (byte, self.intermediate_count + 1),
            None => self.overflowed = true,
        }
    }

    /// Takes a digit, a colon or a semicolon.
    #[inline]
    pub(crate) fn parameter_byte(&mut self, byte: u8) {
        if byte <= b'9' {
            let number = u32::from(self.current) * 10 + u32::from(byte - b'0');
            self.current = number.try_into().unwrap_or(u16::MAX);
        } else {
            self.end_number(byte == b':');
        }
    }

    #[inline]
    pub(crate) fn finish(&mut self) -> &Self {
        self.end_number(false);
        self
    }

    #[inline]
    fn end_number(&mut self, joins_next: bool) {
        let Some(place) = self.numbers.get_mut(self.count) else {
            self.overflowed = true;
            return;
        };
        *place = core::mem::take(&mut self.current);
        self.colons |= u32::from(joins_next) << self.count;
        self.count += 1;
    }
}
