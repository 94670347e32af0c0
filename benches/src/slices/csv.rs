//! Splits CSV into records of unquoted fields, which both contenders copy into a buffer.

use crate::{FEED, LENGTH, random_input, words};
use csv_core::ReadRecordResult;
use fsm_core::{Machine, StateMachine};
use harness::{Comparison, Contender};
use std::ops::RangeInclusive;

pub const LONG: &str = "CSV, fields of 20 to 100 bytes";
pub const SHORT: &str = "CSV, fields of 1 to 8 bytes";
pub const PEER: &str = "csv-core";

const FIELDS: usize = 8;

/// What a program would do with a record, cut down to reading the end of each field.
#[inline]
fn consume(sum: &mut u64, bytes: &[u8], ends: &[usize]) {
    for &end in ends {
        *sum = sum.rotate_left(5) ^ (end as u64) << 8 ^ u64::from(bytes[end - 1]);
    }
}

#[derive(Default)]
struct Record {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    sum: u64,
}

impl Record {
    #[inline]
    fn end_field(&mut self) {
        self.ends.push(self.bytes.len());
    }

    #[inline]
    fn is_at_start_of_field(&self) -> bool {
        self.bytes.len() == self.ends.last().copied().unwrap_or(0)
    }

    #[inline]
    fn end_line(&mut self) {
        if !(self.bytes.is_empty() && self.ends.is_empty()) {
            self.end();
        }
    }

    #[inline]
    fn end(&mut self) {
        self.end_field();
        consume(&mut self.sum, &self.bytes, &self.ends);
        self.bytes.clear();
        self.ends.clear();
    }
}

/// As in csv-core, blank lines are skipped, and a quote counts only at the start of a field.
#[derive(StateMachine)]
#[fsm(event = u8, context = Record)]
enum Csv {
    #[initial]
    #[on(b',' => {
        ctx.end_field();
    })]
    #[on(b'\r' | b'\n' => {
        ctx.end_line();
    })]
    #[on(b'"' if ctx.is_at_start_of_field() => Quoted)]
    #[on_run(text => {
        ctx.bytes.extend_from_slice(text);
    })]
    Bare,
    #[on(b'"' => AfterQuote)]
    #[on_run(text => {
        ctx.bytes.extend_from_slice(text);
    })]
    Quoted,
    #[on(b'"' => {
        ctx.bytes.push(b'"');
        Quoted
    })]
    #[on(b',' => {
        ctx.end_field();
        Bare
    })]
    #[on(b'\r' | b'\n' => {
        ctx.end();
        Bare
    })]
    #[on(byte => {
        ctx.bytes.push(byte);
        Bare
    })]
    AfterQuote,
}

fn fed(input: &[u8]) -> u64 {
    let mut record = Record::default();
    Machine::resume(Csv::Bare).feed(input, &mut record);
    record.sum
}

fn with_csv_core(mut input: &[u8]) -> u64 {
    let (mut reader, mut sum) = (csv_core::Reader::new(), 0);
    let (mut bytes, mut ends) = ([0; 1_024], [0; FIELDS]);
    loop {
        let (result, read, _, fields) = reader.read_record(input, &mut bytes, &mut ends);
        if result != ReadRecordResult::Record {
            return sum;
        }
        consume(&mut sum, &bytes, &ends[..fields]);
        input = &input[read..];
    }
}

/// One field in ten is quoted, and holds a comma and a quote.
fn table(lengths: &RangeInclusive<usize>) -> Vec<u8> {
    random_input(|random, text| {
        for field in 1..=FIELDS {
            let (length, is_quoted) = (random.usize(lengths.clone()), random.u8(..10) == 0);
            text.push_str(if is_quoted { "\"\"\"," } else { "" });
            text.extend(words(random, length));
            text.push_str(if is_quoted { "\"" } else { "" });
            text.push(if field == FIELDS { '\n' } else { ',' });
        }
    })
}

pub fn comparisons() -> Vec<Comparison> {
    let comparison = |(name, lengths)| {
        Comparison::new(name, LENGTH, move || {
            let input = table(&lengths);
            vec![
                Contender::replay(FEED, input.clone(), fed),
                Contender::replay(PEER, input, with_csv_core),
            ]
        })
    };
    [(LONG, 20..=100), (SHORT, 1..=8)].map(comparison).into()
}
