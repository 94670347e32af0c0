//! `feed` does what a loop of `send` does, and `on_run` takes events in runs.

mod runs;
mod tables;

use fastrand::Rng;
use fsm_core::{Handle, Machine};
use std::fmt::Debug;

/// Feeds the events in random pieces, going on after each rejection, beside a loop of `send`.
fn assert_like_send<S, E, C>(start: impl Fn() -> S, events: &[E], random: &mut Rng)
where
    S: Handle<E, C> + Debug,
    E: Clone + Debug,
    C: Default + PartialEq + Debug,
{
    let (mut fed, mut sent) = (Machine::resume(start()), Machine::resume(start()));
    let (mut fed_context, mut sent_context, mut rest) = (C::default(), C::default(), events);
    while !rest.is_empty() {
        let longest = [3, 40, rest.len()][random.usize(..3)].min(rest.len());
        let piece = &rest[..random.usize(..=longest)];
        let is_taken = |event: &&E| sent.send(E::clone(event), &mut sent_context).is_ok();
        let taken = piece.iter().take_while(is_taken).count();

        assert_eq!(fed.feed(piece, &mut fed_context), taken, "{piece:?}");
        assert_eq!(format!("{fed:?}"), format!("{sent:?}"), "{piece:?}");
        assert_eq!(fed_context, sent_context, "{piece:?}");
        rest = &rest[(taken + 1).min(piece.len())..];
    }
}

/// Mostly events that the machine takes, with long stretches of the same one, and a few of any kind.
fn assert_like_send_on_walks<S, E, C>(start: impl Fn() -> S, event: impl Fn(&mut Rng) -> E)
where
    S: Handle<E, C> + Debug,
    E: Clone + Debug,
    C: Default + PartialEq + Debug,
{
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let (mut machine, mut context) = (Machine::resume(start()), C::default());
        let (mut events, mut next) = (Vec::new(), event(random));
        let (one_change_in, one_mistake_in) = (random.u32(1..60), random.u32(1..400));
        for _ in 0..1_500 {
            let is_taken = machine.send(next.clone(), &mut context).is_ok();
            if is_taken || random.u32(..one_mistake_in) == 0 {
                events.push(next.clone());
            }
            if !is_taken || random.u32(..one_change_in) == 0 {
                next = event(random);
            }
        }
        assert_like_send::<S, E, C>(&start, &events, random);
    }
}
