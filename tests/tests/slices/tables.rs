//! Machines whose rows run no code, which `feed` runs from tables.

use crate::{assert_like_send, assert_like_send_on_walks};
use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::cell::Cell;

#[derive(Debug, StateMachine)]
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

#[test]
fn bytes() {
    assert_like_send_on_walks::<_, _, ()>(|| Utf8::Whole, |random| random.u8(..));
}

#[test]
fn a_rejection_is_found_at_every_place_in_a_block() {
    for text in ["a".repeat(130), "é中🦀a".repeat(13)] {
        for place in 0..text.len() {
            let mut bytes = text.clone().into_bytes();
            bytes[place] = 0xff;
            assert_eq!(Machine::resume(Utf8::Whole).feed(&bytes, &mut ()), place);
        }
    }
}

/// A ring of states. The shared rows jump and stay, and what is left is rejected.
macro_rules! ring {
    ($test:ident, $ty:tt, $event:expr, $next:pat, $jump:pat, $stay:pat, $($state:ident $to:ident,)+) => {
        #[test]
        fn $test() {
            #[derive(Debug, StateMachine)]
            #[fsm(event = $ty)]
            #[on($jump => C)]
            #[on($stay => {})]
            enum Ring {
                #[initial]
                $(#[on($next => $to)] $state,)+
            }
            // This compiles only if the derive has written a table.
            let _ = Ring::__fsm_look_up;
            assert_like_send_on_walks::<_, $ty, ()>(|| Ring::A, $event);
        }
    };
}

#[derive(Clone, Debug)]
enum Key {
    Up,
    Down,
    Text(()),
    Move { _x: i8 },
    Other,
}

fn key(random: &mut Rng) -> Key {
    let keys = [Key::Up, Key::Down, Key::Text(()), Key::Move { _x: 1 }, Key::Other];
    random.choice(keys).unwrap()
}

fn character(random: &mut Rng) -> char {
    random.choice("\0`az{þÿĀΰαωϊ中\u{10ffff}".chars().collect::<Vec<_>>()).unwrap()
}

// Nine states are the most for a shift, and sixteen the most for a word.
ring!(nine_states, u8, |random| random.u8(..), ..40 | 255, 40..50, 60..200,
    A B, B C, C D, D E, E F, F G, G H, H I, I A,);
ring!(ten_states, u8, |random| random.u8(..), ..40 | 255, 40..50, 60..200,
    A B, B C, C D, D E, E F, F G, G H, H I, I J, J A,);
ring!(seventeen_states, u8, |random| random.u8(..), ..40 | 255, 40..50, 60..200,
    A B, B C, C D, D E, E F, F G, G H, H I, I J, J K, K L, L M, M N, N O, O P, P Q, Q A,);
ring!(variants, Key, key, Up | Text(_), Down | Move { _x: _ }, Other,
    A B, B C, C A,);
ring!(characters, char, character, 'a'..='z' | 'ÿ', 'α'..='ω' | 'Ā', '中'.. | '\0',
    A B, B C, C D, D A,);
ring!(signed_numbers, i32, |random| random.i32(-30..300),
    -28 | -25 | -22 | -19 | -16 | -1..=1, 255..=256 | 260 | 270 | 280 | 290, ..-28 | 100..200,
    A B, B C, C D, D E, E F, F G, G H, H I, I J, J K, K A,);

#[derive(Debug, StateMachine)]
#[fsm(event = u8, context = Vec<String>)]
#[observe(ctx.push(step.to_string()))]
enum Observed {
    #[initial]
    #[on(..200 => Only)]
    Only,
}

#[test]
fn an_observer_sees_every_event() {
    let bytes: Vec<u8> = (0..=255).collect();
    assert_like_send::<_, _, Vec<String>>(|| Observed::Only, &bytes, &mut Rng::with_seed(1));
}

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
fn each_transition_drops_the_state() {
    let mut machine = Machine::resume(Noisy::Only);
    assert_eq!(machine.feed(&[[0, 1].repeat(40), vec![2, 1]].concat(), &mut ()), 80);
    assert_eq!(DROPS.get(), 40);
}
