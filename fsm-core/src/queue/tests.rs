//! Holds the ring to three plain lists, over seeded random calls.

extern crate std;

use super::{Mailbox, Origin, Queue};
use std::collections::VecDeque;
use std::format;

#[derive(Default)]
struct Model {
    held: VecDeque<u32>,
    released: VecDeque<u32>,
    raised: VecDeque<u32>,
}

impl Model {
    fn len(&self) -> usize {
        self.held.len() + self.released.len() + self.raised.len()
    }

    fn pop(&mut self) -> Option<(u32, Origin)> {
        let released = self.released.pop_front().map(|event| (event, Origin::Released));
        released.or_else(|| Some((self.raised.pop_front()?, Origin::Fresh)))
    }

    fn defer(&mut self, event: u32, origin: Origin) {
        match origin {
            Origin::Fresh if !self.released.is_empty() => self.released.push_back(event),
            Origin::Fresh | Origin::Released => self.held.push_back(event),
        }
    }

    /// The same events, in a ring with no past.
    fn to_queue<const N: usize>(&self) -> Queue<u32, N> {
        let mut queue = Queue::EMPTY;
        self.raised.iter().for_each(|&event| queue.raise(event).unwrap());
        self.held.iter().for_each(|&event| queue.add_held(event).unwrap());
        self.released.iter().for_each(|&event| queue.add_released(event).unwrap());
        queue
    }
}

fn agrees_with_the_model<const N: usize>() {
    let mut random = fastrand::Rng::with_seed(N as u64);
    let (mut queue, mut model) = (Queue::<u32, N>::EMPTY, Model::default());
    for event in 0..6_000 {
        let before = (queue.clone(), format!("{queue:?}"));
        let room = if model.len() < N { Ok(()) } else { Err(event) };
        // Spells of filling and of draining take turns, so that the queue is often full and empty.
        match random.u8(0..if event / 150 % 2 == 0 { 10 } else { 25 }) {
            0..3 => {
                assert_eq!(queue.raise(event), room);
                model.raised.extend(room.map(|()| event));
            }
            3..5 => {
                assert_eq!(queue.defer(event, Origin::Fresh), room);
                room.into_iter().for_each(|()| model.defer(event, Origin::Fresh));
            }
            5 | 10 => {
                queue.release();
                model.held.drain(..).rev().for_each(|event| model.released.push_front(event));
            }
            6 => queue.pop().into_iter().for_each(|(event, origin)| queue.put_back(event, origin)),
            choice => {
                let next = model.pop();
                assert_eq!(queue.pop(), next);
                if let (Some((event, origin)), 7 | 8) = (next, choice) {
                    queue.defer(event, origin).unwrap();
                    model.defer(event, origin);
                }
            }
        }
        let Model { held, released, raised } = &model;
        let text =
            format!("Queue {{ deferred: {held:?}, released: {released:?}, raised: {raised:?} }}");
        assert_eq!(format!("{queue:?}"), text);
        assert_eq!(queue.is_full(), model.len() == N);
        assert_eq!(queue.has_ready(), model.len() > held.len());
        assert_eq!(queue, model.to_queue());
        assert_eq!(queue == before.0, text == before.1);
    }
}

#[test]
fn every_call_does_what_it_would_do_to_plain_lists() {
    agrees_with_the_model::<1>();
    agrees_with_the_model::<2>();
    agrees_with_the_model::<3>();
    agrees_with_the_model::<8>();
    agrees_with_the_model::<29>();
}

#[test]
fn the_largest_queue_keeps_its_order_when_every_event_is_deferred_again() {
    const N: usize = u16::MAX as usize;
    let mut queue = Queue::<u16, N>::EMPTY;
    (0..u16::MAX).for_each(|event| queue.defer(event, Origin::Fresh).unwrap());
    assert_eq!(queue.raise(0), Err(0));
    queue.release();
    while let Some((event, origin)) = queue.pop() {
        queue.defer(event, origin).unwrap();
    }
    queue.release();
    assert!(core::iter::from_fn(|| queue.pop()).map(|(event, _)| event).eq(0..u16::MAX));
}
