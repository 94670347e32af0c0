//! Version 2 of the format holds named timers, guarded `done` rows and work that was put off.

use crate::chart::{ms, seeded};
use crate::formats::{reload, to_postcard, to_value};
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Once released, these files must load for ever.
const JSON: &str = include_str!("fixtures/version_2.json");
const POSTCARD: &[u8] = include_bytes!("fixtures/version_2.postcard");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, context = u32)]
pub enum Greeting {
    #[initial]
    #[on('g' => Greeted)]
    Silent,
    #[terminal]
    Greeted,
}

fn patience(count: u32) -> Option<Duration> {
    (count & 1 == 0).then_some(ms(700))
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, context = u32, queue = 4)]
#[every(report: 250ms, *ctx += 2)]
#[after(lease: patience(*ctx) => {
    *ctx += 2;
})]
#[on('l' => {
    lease.restart();
})]
#[group(
    Up = [Opening, Open],
    after(hold: 900ms => Down),
    on('d' => Down),
    on('h' => {
        hold.restart_with(ms(1500));
    })
)]
pub enum Peer {
    #[initial]
    #[done(if *ctx > 20 => Open)]
    #[done({
        *ctx += 2;
    })]
    Opening {
        #[region]
        greeting: Machine<Greeting>,
    },
    #[every(keepalive: 100ms, *ctx += 1)]
    #[after(200ms if *ctx > 40 => {
        *ctx = 0;
    })]
    #[on('c' => {
        keepalive.cancel();
    })]
    #[on('k' => {
        keepalive.restart();
    })]
    Open,
    #[defer('c')]
    #[every(80ms, ())]
    #[after(retry: 50ms => {
        *ctx += 1;
    })]
    #[on('u' => deep_history(Up))]
    #[on('s' => Spinning { left: 1500 })]
    Down,
    #[always(*left > 0 => Spinning { left: left - 1 })]
    #[on('d' => Down)]
    Spinning { left: u16 },
}

/// A digit ticks for that many times 70 ms, and a letter is an event.
fn apply(input: char, peer: &mut Machine<Peer>, count: &mut u32) {
    match input.to_digit(10) {
        Some(digit) => drop(peer.tick(ms(70 * u64::from(digit)), count)),
        None => drop(peer.send(input, count)),
    }
}

fn play(inputs: &str) -> Machine<Peer> {
    let mut count = 0;
    let mut peer = Machine::start(&mut count);
    inputs.chars().for_each(|input| apply(input, &mut peer, &mut count));
    peer
}

pub fn busy_peer() -> Machine<Peer> {
    play("2gh3d2lc0")
}

#[test]
fn the_fixtures_load_and_are_what_is_written() {
    let peer = busy_peer();
    assert_eq!(serde_json::from_str::<Machine<Peer>>(JSON).unwrap(), peer);
    assert_eq!(serde_json::to_string_pretty(&peer).unwrap(), JSON.trim_end());
    let counted = allocation_counter::measure(|| {
        assert_eq!(postcard::from_bytes::<Machine<Peer>>(POSTCARD).unwrap(), peer);
        assert_eq!(postcard::to_slice(&peer, &mut [0; 1024]).unwrap(), POSTCARD);
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn an_always_that_the_limit_cut_off_is_still_due() {
    let peer = play("ds");
    assert!(peer.overran());
    assert!(reload::<Peer>(&peer).overran());
}

#[test]
fn a_region_has_a_version_of_its_own() {
    let save = to_value(&play(""));
    assert!(save["version_2"]["active"][0]["Opening"]["greeting"]["version_1"].is_object());
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_loaded_machine_equals_the_saved_one_at_every_step(inputs in "[0-9gldhckus]{0,40}", mut count in 0..44_u32) {
        let mut peer = Machine::<Peer>::start(&mut count);
        for input in inputs.chars() {
            apply(input, &mut peer, &mut count);
            prop_assert_eq!(&reload::<Peer>(&peer), &peer);
            prop_assert_eq!(&postcard::from_bytes::<Machine<Peer>>(&to_postcard(&peer)).unwrap(), &peer);
        }
    }
}

#[test]
fn a_damaged_save_that_loads_gives_a_machine_that_runs() {
    let mut loaded = 0;
    for place in 0..POSTCARD.len() {
        for byte in [0, 1, 2, 3, 4, 0x7f] {
            let mut bytes = POSTCARD.to_vec();
            bytes[place] = byte;
            if let Ok(mut peer) = postcard::from_bytes::<Machine<Peer>>(&bytes) {
                "1u9".chars().for_each(|input| apply(input, &mut peer, &mut 0));
                assert_eq!(postcard::from_bytes(&to_postcard(&peer)), Ok(peer));
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100, "only {loaded} got past the parser");
}
