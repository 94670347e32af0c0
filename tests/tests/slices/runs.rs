//! `on_run`, and `feed` on machines that run code.

use crate::assert_like_send_on_walks;
use fsm_core::prelude::*;
use std::time::Duration;

/// Which row took each byte. Runs of any length give the same list.
type Taken = Vec<(&'static str, u8)>;

fn note(taken: &mut Taken, row: &'static str, run: &[u8]) {
    taken.extend(run.iter().map(|&byte| (row, byte)));
}

const QUOTE: u8 = b'"';

#[derive(Debug, StateMachine)]
#[fsm(event = u8, context = Taken)]
#[on_run(run @ 0x7f..=0x81 | 0xf0.. => {
    note(ctx, "enum", run);
})]
#[group(
    Inside = [Quoted, Sparse],
    on_run(run @ 0x20..0xa0 => {
        note(ctx, "group", run);
    })
)]
enum Lexer {
    #[initial]
    #[on(QUOTE => Quoted { length: 0 })]
    #[on(byte @ b'0'..=b'9' if ctx.len().is_multiple_of(2) => {
        note(ctx, "guarded", &[byte]);
    })]
    #[on_run(word @ (b'0'..=b'9' | b'a'..=b'z' | 0) => {
        note(ctx, "word", word);
    })]
    #[on_run(b' ' | b'\t' => {})]
    #[on(0xf8 => Sparse)]
    Plain,
    #[on(QUOTE | 0x80 => Plain)]
    #[on_run(run @ (..0x10 | 0xc0..) => {
        *length += run.len();
    })]
    Quoted { length: usize },
    // Too many ranges to test in a word.
    #[on_run(run @ (1 | 3 | 5 | 7 | 9 | 11 | 13 | 0x90..0xc0) => {
        note(ctx, "sparse", run);
    })]
    #[on(0x10..0x30 => Plain)]
    Sparse,
}

#[test]
fn runs_of_bytes_hold_what_send_gives_to_the_row() {
    assert_like_send_on_walks::<_, _, Taken>(|| Lexer::Plain, |random| random.u8(..));
}

type Runs = Vec<Vec<u8>>;

/// A machine that records its runs, with more attributes on the enum and on its state.
macro_rules! recorder {
    ($name:ident $(#[$option:meta])* $({ $($state:tt)* })?) => {
        #[derive(StateMachine)]
        #[fsm(event = u8, context = Runs, allow(dead_end))]
        $(#[$option])*
        enum $name {
            #[initial]
            #[on(b',' if ctx.is_empty() => {})]
            #[on_run(run @ ..0x90 => { ctx.push(run.to_vec()); })]
            $($($state)*)?
            Only,
        }
    };
}

fn runs<S: fsm_core::Start + fsm_core::Handle<u8, Runs>>(bytes: &[u8]) -> Runs {
    let mut runs = Runs::new();
    Machine::<S>::start(&mut runs).feed(bytes, &mut runs);
    runs
}

recorder!(Plain);

#[test]
fn a_run_ends_at_an_earlier_pattern_whatever_its_guard() {
    assert_eq!(runs::<Plain>(b",ab,cd,"), [&b"ab"[..], b",cd", b","]);
}

#[test]
fn a_run_ends_at_the_right_byte_at_every_length() {
    for length in 1..40 {
        for last in 0..=255 {
            let bytes = [vec![b'a'; length], vec![last, 0xff], vec![b'a'; 8]].concat();
            let belongs = last < 0x90 && last != b',';
            assert_eq!(runs::<Plain>(&bytes)[0].len(), length + usize::from(belongs));
        }
    }
}

recorder!(Before #[before(|_| ctx.reserve(1))]);
recorder!(Observed #[observe(let _ = step)]);
recorder!(Queued #[fsm(queue = 1)]);
recorder!(Eventless { #[always(ctx.len() > 9 => Only)] });

#[derive(StateMachine)]
#[fsm(event = u8, context = Runs, allow(dead_end))]
enum Parent {
    #[initial]
    #[on_run(run @ 0x90.. => {
        ctx.push(run.to_vec());
    })]
    Only {
        #[region]
        child: Machine<Plain>,
    },
}

#[test]
fn what_watches_each_event_gets_runs_of_one() {
    for runs in [runs::<Before>, runs::<Observed>, runs::<Queued>, runs::<Eventless>] {
        assert_eq!(runs(b"abc"), [b"a", b"b", b"c"]);
    }
    assert_eq!(runs::<Parent>(b"ab\xf0\xf1"), [b"a", b"b", b"\xf0", b"\xf1"]);
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Space,
    Stop,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Token, context = Vec<usize>, query, typestate(Word(text: String)))]
enum Sentence {
    #[initial]
    #[on(Stop => Ended)]
    #[on_run(words @ (Word(_) | Space) => {
        ctx.push(words.len());
    })]
    Open,
    #[terminal]
    Ended,
}

#[test]
fn a_run_may_be_of_variants_that_own_data() {
    let (word, mut lengths) = (Token::Word("a".into()), Vec::new());
    let mut sentence = Machine::resume(Sentence::Open);
    assert!(sentence.can(word.clone(), &lengths));
    sentence.send(word.clone(), &mut lengths).unwrap();
    let tokens = [word.clone(), Token::Space, word.clone(), Token::Stop, word];
    assert_eq!(sentence.feed(&tokens, &mut lengths), 4);
    assert_eq!(lengths, [1, 3]);
    assert!(Sentence::TABLE.to_string().contains("on words @ (Word(_) | Space)"));
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Runs, allow(dead_end))]
enum Spelled {
    #[initial]
    #[on_run(mut digits @ b'0'..=b'9' => {
        while let [b'0', rest @ ..] = digits {
            digits = rest;
        }
        ctx.push(digits.to_vec());
    })]
    #[on_run(word @ b'a'..=b'z' | word @ b'A'..=b'Z' => {
        ctx.push(word.to_vec());
    })]
    #[on_run(0x80.. => {})]
    Only,
}

#[test]
fn the_name_of_a_run_may_be_mutable_or_repeated() {
    assert_eq!(runs::<Spelled>(b"0070aB\xffc"), [&b"70"[..], b"aB", b"c"]);
}

recorder!(Touching { #[on(0xf0..=> {})] });

#[test]
fn an_open_range_may_touch_its_arrow() {
    assert_eq!(runs::<Touching>(b"a\xf0b"), [b"a", b"b"]);
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Runs, error = usize)]
enum Limited {
    #[initial]
    #[on(b'.' => {})]
    #[on_run(run => {
        if run.len() > 3 {
            Err(run.len())?
        }
        ctx.push(run.to_vec());
        idle.restart();
    })]
    #[after(idle: 1s => Only)]
    Only,
}

#[test]
fn try_feed_gives_the_place_of_the_run_that_failed() {
    let (mut machine, mut runs) = (Machine::resume(Limited::Only), Runs::new());
    machine.try_tick(Duration::from_millis(600), &mut runs).unwrap();
    assert_eq!(machine.try_feed(b"ab.c", &mut runs), Ok(4));
    assert_eq!(machine.next_deadline(), Some(Duration::from_secs(1)));
    assert_eq!(machine.try_feed(b"d.efghi.j", &mut runs), Err((2, 5)));
    assert_eq!(runs, [&b"ab"[..], b"c", b"d"]);
}

#[derive(StateMachine)]
#[fsm(event = u8, error = u8, allow(dead_end))]
enum Picky {
    #[initial]
    #[on(byte @ ..10 => {
        if byte == 5 {
            Err(byte)?
        }
    })]
    Only,
}

#[test]
fn try_feed_stops_at_an_error_or_a_rejection() {
    let mut machine = Machine::resume(Picky::Only);
    assert_eq!(machine.try_feed(&[1, 2, 10, 5], &mut ()), Ok(2));
    assert_eq!(machine.try_feed(&[1, 5, 10], &mut ()), Err((1, 5)));
}

#[derive(StateMachine)]
#[fsm(event = u8, context = Runs, async, allow(dead_end))]
enum Awaiting {
    #[initial]
    #[on(b'.' => {})]
    #[on_run(run @ b'a'..=b'z' => {
        tokio::task::yield_now().await;
        ctx.push(run.to_vec());
    })]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = &'static str, async, queue = 1, error = usize, allow(dead_end))]
enum AwaitingWords {
    #[initial]
    #[on(word => {
        if word.len() > 2 {
            Err(word.len())?
        }
    })]
    Only,
}

#[tokio::test]
async fn an_async_machine_is_fed_in_a_spawned_task() {
    let task = tokio::spawn(async {
        let (mut machine, mut runs) = (Machine::resume(Awaiting::Only), Runs::new());
        assert_eq!(machine.feed_async(b"ab.cde!f", &mut runs).await, 6);
        assert_eq!(runs, [&b"ab"[..], b"cde"]);

        let mut machine = Machine::resume(AwaitingWords::Only);
        assert_eq!(machine.try_feed_async(&["a", "bcd", "e"], &mut ()).await, Err((1, 3)));
    });
    task.await.unwrap();
}
