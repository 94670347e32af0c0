//! A machine whose rows run no code is driven by a table, and users see no difference.
//!
//! Each machine here is derived twice. A hook that does nothing keeps its twin on the general path.

use fsm_core::{Handle, Machine, StateMachine};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::Cell;
use std::fmt::Debug;

fn nothing() {}

/// Declares `$name::table::Twin` and `$name::general::Twin`, and a test that holds them equal.
macro_rules! twins {
    ($name:ident, $events:expr, $(#[$option:meta])* [$($state:ident)+] { $($variants:tt)* }) => {
        mod $name {
            use super::*;
            twins!(@one table __fsm_look_up, [$($state)+], $(#[$option])* { $($variants)* });
            twins!(@one general __fsm_match_event, [$($state)+], #[exit(nothing())] $(#[$option])* { $($variants)* });

            #[test]
            fn the_table_does_what_the_rows_do() {
                assert_alike($events, table::states, general::states);
            }
        }
    };
    (@one $path:ident $engine:ident, [$($state:ident)+], $(#[$option:meta])* { $($variants:tt)* }) => {
        mod $path {
            use super::*;

            #[derive(Debug, StateMachine)]
            #[fsm(context = Vec<String>)]
            #[observe(ctx.push(format!("{step:?}")))]
            $(#[$option])*
            pub enum Twin { $($variants)* }

            pub fn states() -> Vec<Twin> {
                // This compiles only if the derive has written that function.
                let _ = Twin::$engine;
                vec![$(Twin::$state),+]
            }
        }
    };
}

/// All that a user can see of a run.
fn run<S, E>(start: S, events: &[E]) -> Vec<String>
where
    S: Handle<E, Vec<String>> + Debug,
    E: Clone + Debug,
{
    let (mut machine, mut seen) = (Machine::resume(start), Vec::new());
    for event in events {
        let result = match machine.send(event.clone(), &mut seen) {
            Ok(step) => format!("{step} {step:?} {:?}", step.row()),
            Err(rejected) => format!("{rejected} {rejected:?}"),
        };
        seen.push(format!("{result} {machine:?}"));
    }
    seen
}

/// Plays random events to both twins, from each of their states.
fn assert_alike<T, G, E>(
    event: impl Strategy<Value = E>,
    table: fn() -> Vec<T>,
    general: fn() -> Vec<G>,
) where
    T: Handle<E, Vec<String>> + Debug,
    G: Handle<E, Vec<String>> + Debug,
    E: Clone + Debug,
{
    let config = ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&prop::collection::vec(event, 1..24), |events| {
        for (table, general) in table().into_iter().zip(general()) {
            prop_assert_eq!(run(table, &events), run(general, &events));
        }
        Ok(())
    });
    result.unwrap();
}

#[derive(Clone, Debug)]
pub enum Key {
    Up,
    Down,
    Text(String),
    Move { x: i8 },
    Reset,
    Unnamed,
}

fn keys() -> impl Strategy<Value = Key> {
    use Key::*;
    select(vec![Up, Down, Text("kept".to_owned()), Move { x: -3 }, Reset, Unnamed])
}

twins!(every_form_of_row, keys(),
    #[fsm(event = Key)]
    [Shut Ajar Open Jammed Gone] {
        #[initial]
        #[on(Up | Key::Text(_) => Ajar)]
        #[on(Down => {})]
        Shut,
        #[on(Up => { Open })]
        #[on(Move { .. } => Ajar)]
        #[on(_ => Shut)]
        Ajar,
        #[on(_whole @ Text(..) => Jammed)]
        #[on(Move { x: _x } => {})]
        #[on(Reset => Gone)]
        Open,
        #[on(Reset => Shut)]
        #[on(_other => {})]
        Jammed,
        #[terminal]
        Gone,
    }
);

twins!(groups_and_shadowed_rows, keys(),
    #[fsm(event = Key, allow(shadowed, unused_event))]
    #[on(Reset => Idle)]
    #[on(Text(_) => {})]
    #[group(Busy = [Deep, Reading], on(Down => Idle), on(Text(_) => Deep))]
    #[group(Deep = [Writing, Syncing], on(Down => Reading), on(Reset => {}))]
    [Idle Reading Writing Syncing Done] {
        #[initial]
        #[on(Up => Busy)]
        #[on(Up => Done)]
        Idle = 40,
        #[on(Reset | Move { .. } => Done)]
        Reading = 7,
        #[on(Up => Syncing)]
        Writing = -2,
        #[on(Down => Syncing)]
        Syncing = 1_000,
        #[terminal]
        Done = 0,
    }
);

twins!(bytes, prop_oneof![any::<u8>(), select(b"\0\"./09:@AZ[\\_`az{\x7f\x80\xff".to_vec())],
    #[fsm(event = u8)]
    [Space Word Number Quoted Escaped] {
        #[initial]
        #[on(b'a'..=b'z' | b'A'..=b'Z' | b'_' => Word)]
        #[on(b'0'..b':' => Number)]
        #[on(b'"' => Quoted)]
        #[on(..=b' ' => {})]
        Space,
        #[on(b'0'..=b'9' | b'a'..=b'z' | 128.. => {})]
        #[on(_ => Space)]
        Word,
        #[on(b'.' => Number)]
        #[on(0x30..=0x39 => {})]
        #[on(0 | 255 => Space)]
        Number,
        #[on(b'\\' => Escaped)]
        #[on(b'"' => Space)]
        #[on(_ => {})]
        Quoted,
        #[on(_ => Quoted)]
        Escaped,
    }
);

twins!(characters, prop_oneof![any::<char>(), select(Vec::from_iter("`az{ÿĀΰαωϊ蔡\u{10FFFF}".chars()))],
    #[fsm(event = char)]
    [Latin Greek Other] {
        #[initial]
        #[on('a'..='z' | 'ÿ' => {})]
        #[on('α'..='ω' => Greek)]
        Latin,
        #[on('Ā'..='α' => Latin)]
        #[on('蔡'.. => Other)]
        Greek,
        #[on('\u{10FFFF}' => {})]
        #[on(_ => Latin)]
        Other,
    }
);

twins!(signed_numbers, prop_oneof![any::<i32>(), -12..12, 250..260, Just(i32::MIN), Just(i32::MAX)],
    #[fsm(event = i32)]
    [Low High] {
        #[initial]
        #[on(..-10 => {})]
        #[on(-1 | 256.. => High)]
        Low,
        #[on(-5..=5 => Low)]
        #[on(255 => High)]
        High,
    }
);

// The most states that are packed into a word, and the fewest that are not.
twins!(sixteen_states, 0..5_u16,
    #[fsm(event = u16)]
    #[on(3 => P)]
    [A B C D E F G H I J K L M N O P] {
        #[initial]
        #[on(0 => B)] #[on(1 => {})] A,
        #[on(0 => C)] #[on(2 => I)] B,
        #[on(0 => D)] #[on(1 => N)] C,
        #[on(0 => E)] #[on(2 => {})] D,
        #[on(0 => F)] #[on(1 => H)] E,
        #[on(0 => G)] #[on(2 => M)] F,
        #[on(0 => H)] #[on(1 => {})] G,
        #[on(0 => I)] #[on(2 => G)] H,
        #[on(0 => J)] #[on(1 => L)] I,
        #[on(0 => K)] #[on(2 => {})] J,
        #[on(0 => L)] #[on(1 => F)] K,
        #[on(0 => M)] #[on(2 => K)] L,
        #[on(0 => N)] #[on(1 => {})] M,
        #[on(0 => O)] #[on(2 => E)] N,
        #[on(0 => P)] #[on(1 => J)] O,
        #[on(0 => A)] #[on(2 => {})] P,
    }
);

twins!(seventeen_states, 0..5_u16,
    #[fsm(event = u16)]
    #[on(3 => Q)]
    [A B C D E F G H I J K L M N O P Q] {
        #[initial]
        #[on(0 => B)] #[on(1 => {})] A,
        #[on(0 => C)] #[on(2 => I)] B,
        #[on(0 => D)] #[on(1 => N)] C,
        #[on(0 => E)] #[on(2 => {})] D,
        #[on(0 => F)] #[on(1 => G)] E,
        #[on(0 => G)] #[on(2 => L)] F,
        #[on(0 => H)] #[on(1 => {})] G,
        #[on(0 => I)] #[on(2 => E)] H,
        #[on(0 => J)] #[on(1 => J)] I,
        #[on(0 => K)] #[on(2 => {})] J,
        #[on(0 => L)] #[on(1 => C)] K,
        #[on(0 => M)] #[on(2 => H)] L,
        #[on(0 => N)] #[on(1 => {})] M,
        #[on(0 => O)] #[on(2 => A)] N,
        #[on(0 => P)] #[on(1 => F)] O,
        #[on(0 => Q)] #[on(2 => {})] P,
        #[on(0 => A)] #[on(1 => P)] Q,
    }
);

// The general path splits this one into several functions, with a group across the cut.
twins!(forty_states, 0..5_u8,
    #[fsm(event = u8, allow(unreachable))]
    #[on(0 => S30)]
    #[group(Across = [S39, S33, S32, S31, S30, S2], on(1 => S3), on(2 => Across), on(3 => {}))]
    [S0 S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12 S13 S14 S15 S16 S17 S18 S19 S20 S21 S22 S23 S24
     S25 S26 S27 S28 S29 S30 S31 S32 S33 S34 S35 S36 S37 S38 S39] {
        #[initial]
        S0, S1, S2, S3, S4, S5, S6, S7, S8, S9, S10, S11, S12, S13, S14, S15, S16, S17, S18,
        S19, S20, S21, S22, S23, S24, S25, S26, S27, S28, S29, S30,
        #[on(1 | 4 => S32)] S31,
        #[on(3 => S39)] S32,
        S33, S34, S35, S36, S37, S38,
        #[on(4 => S2)] S39,
    }
);

thread_local! {
    static DROPS: Cell<u32> = const { Cell::new(0) };
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Noisy {
    #[initial]
    #[on(0 => {})]
    #[on(1 => Only)]
    Only,
}

impl Drop for Noisy {
    fn drop(&mut self) {
        DROPS.set(DROPS.get() + 1);
    }
}

#[test]
fn only_a_transition_drops_the_state() {
    let mut machine = Machine::<Noisy>::start(&mut ());
    assert!(machine.send(0, &mut ()).is_ok() && machine.send(2, &mut ()).is_err());
    assert_eq!(DROPS.get(), 0);
    assert!(machine.send(1, &mut ()).is_ok());
    assert_eq!(DROPS.get(), 1);
}
