//! Reads times such as `5s`, `1.5s` and `250 ms` exactly, with no floating point.

use core::fmt;

/// The units up to a second, and their lengths in nanoseconds. Saves name timers in these alone.
pub const UNITS: [(&str, u64); 3] = [("s", 1_000_000_000), ("ms", 1_000_000), ("us", 1_000)];

const LONG_UNITS: [(&str, u64); 2] = [("min", 60_000_000_000), ("h", 3_600_000_000_000)];

/// Why a text is not a time. Its message says how to mend it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DurationError<'a> {
    /// It does not begin with a plain decimal number.
    NotANumber,
    /// It is this number alone.
    MissingUnit(&'a str),
    /// It ends in this, which is not a unit.
    UnknownUnit(&'a str),
    /// It is not a whole number of nanoseconds.
    TooFine,
    /// It does not fit a clock.
    TooLong,
}

/// The length of a time in nanoseconds.
pub fn parse_nanos(text: &str) -> Result<u64, DurationError<'_>> {
    let text = text.trim();
    let ends_number = |byte: &u8| !matches!(byte, b'0'..=b'9' | b'.' | b'_');
    let (number, unit) =
        text.split_at(text.as_bytes().iter().position(ends_number).unwrap_or(text.len()));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if fraction.contains('.') || digits(number).next().is_none() {
        return Err(DurationError::NotANumber);
    }
    let length = match unit.trim_start() {
        "" => return Err(DurationError::MissingUnit(number)),
        unit if digits(unit).next().is_some() => Err(DurationError::NotANumber)?,
        unit => {
            let mut units = UNITS.iter().chain(&LONG_UNITS);
            units.find(|known| known.0 == unit).ok_or(DurationError::UnknownUnit(unit))?.1
        }
    };
    let whole = digits(whole)
        .try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit))
        .and_then(|count| count.checked_mul(length))
        .ok_or(DurationError::TooLong)?;
    // From the last digit to the first. If the whole fraction is exact, so is each of these steps.
    let fraction = digits(fraction).rev().try_fold(0, |later, digit| {
        let tenfold = digit * length + later;
        (tenfold % 10 == 0).then_some(tenfold / 10)
    });
    whole.checked_add(fraction.ok_or(DurationError::TooFine)?).ok_or(DurationError::TooLong)
}

fn digits(text: &str) -> impl DoubleEndedIterator<Item = u64> {
    text.chars().filter_map(|c| c.to_digit(10)).map(u64::from)
}

/// People spell units out more often than they mistype them, so edit distance would not help.
fn intended_unit(unit: &str) -> Option<&'static str> {
    let unit = unit.to_lowercase();
    let begins = |prefixes: &[&str]| prefixes.iter().any(|&prefix| unit.starts_with(prefix));
    if begins(&["ms", "mil", "sm"]) {
        Some("ms")
    } else if begins(&["u", "mic", "µ", "μ"]) {
        Some("us")
    } else if begins(&["min", "mn"]) {
        Some("min")
    } else if begins(&["h"]) {
        Some("h")
    } else {
        begins(&["s"]).then_some("s")
    }
}

impl fmt::Display for DurationError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotANumber => {
                f.write_str("a time is a plain number and a unit, such as `5s`, `1.5s` or `250ms`")
            }
            Self::MissingUnit(number) => {
                write!(f, "the time `{number}` has no unit; write `{number}s` or `{number}ms`")
            }
            Self::UnknownUnit(unit) => match intended_unit(unit) {
                Some(known) => write!(f, "unknown time unit `{unit}`; did you mean `{known}`?"),
                None => write!(f, "unknown time unit `{unit}`; use `h`, `min`, `s`, `ms` or `us`"),
            },
            Self::TooFine => f.write_str("this time is finer than a nanosecond; round it"),
            Self::TooLong => {
                f.write_str("this time is over a clock's limit of 584 years; shorten it")
            }
        }
    }
}

impl core::error::Error for DurationError<'_> {}
