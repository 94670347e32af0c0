//! The crowd as an expert would keep it: a `Vec` for each state, and a loop for each `Vec`.
//!
//! No loop asks which state an agent is in. The price is that agents move, so each carries its
//! number, and nothing here can find an agent by that number.

use super::agent::{Body, MOODS, Mood};
use super::frames::ticks_per_run;
use harness::{Contender, digest};

type Bucket<const ROUNDS: u32> = Vec<(u32, Body<ROUNDS>)>;

#[derive(Default)]
struct Buckets<const ROUNDS: u32> {
    by_mood: [Bucket<ROUNDS>; 5],
    /// Those that left each state in this frame, and must not be ticked again in it.
    leavers: [Bucket<ROUNDS>; 5],
}

impl<const ROUNDS: u32> Buckets<ROUNDS> {
    fn frame(&mut self) {
        self.tick(Mood::Rest, Body::rest);
        self.tick(Mood::Walk, Body::walk);
        self.tick(Mood::Hunt, Body::hunt);
        self.tick(Mood::Fight, Body::fight);
        self.tick(Mood::Flee, Body::flee);
        for (mood, leavers) in self.leavers.iter_mut().enumerate() {
            self.by_mood[(mood + 1) % MOODS.len()].append(leavers);
        }
    }

    #[inline(always)]
    fn tick(&mut self, mood: Mood, work: impl Fn(&mut Body<ROUNDS>)) {
        let (bucket, leavers) =
            (&mut self.by_mood[mood as usize], &mut self.leavers[mood as usize]);
        let mut index = 0;
        while let Some((_, body)) = bucket.get_mut(index) {
            if body.is_due() {
                let (number, body) = bucket.swap_remove(index);
                leavers.push((number, body.renewed()));
            } else {
                work(body);
                index += 1;
            }
        }
    }

    fn checksum(&self) -> u64 {
        let mut agents = vec![None; self.by_mood.iter().map(Vec::len).sum()];
        for (mood, bucket) in MOODS.into_iter().zip(&self.by_mood) {
            bucket.iter().for_each(|&(number, body)| agents[number as usize] = Some((mood, body)));
        }
        digest(agents.into_iter().flatten())
    }
}

pub fn contender<const ROUNDS: u32>(agents: &[(Mood, Body<ROUNDS>)]) -> Contender {
    let mut buckets = Buckets::default();
    for (number, &(mood, body)) in (0..).zip(agents) {
        buckets.by_mood[mood as usize].push((number, body));
    }
    let ticks = ticks_per_run(agents.len());
    let run = move |buckets: &mut Buckets<ROUNDS>| (0..ticks).for_each(|_| buckets.frame());
    Contender::stateful("bucketed", buckets, run, Buckets::checksum)
}
