//! Finds the slots that are due, without looking at the others: a hierarchical timer wheel.
//!
//! Each level is a ring of 512 buckets. Those of the lowest are one nanosecond wide, and each level's
//! are 16 times as wide as those below. A slot sleeps in the lowest level that reaches its deadline.
//! When time enters a bucket, the slots in it that are due wake, and the rest go to a lower level.
//!
//! The levels overlap, so a bucket is at most a 32nd as wide as the wait. A timer is then seldom
//! moved more than once, and no step has to move a large share of all the timers.
//!
//! A turn only takes the lists of the buckets that it has entered. Each slot on them is looked at just
//! before its visit, so that it comes into the cache once. One that has less left to wait than this
//! turn took will probably be due in the next, so it goes on one plain list and not back in the wheel.
//!
//! Slots that poll, or that need a tick at once, are *awake*. They are on one of two lists, which
//! take turns: an `advance` empties one, while those that stay awake join the other.

use super::lists::{BLOCK_LEN, List, Lists, Place};
use super::slots::{NEVER, Slots};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::replace;

const BUCKET_BITS: u32 = 9;
const BUCKETS: usize = 1 << BUCKET_BITS;
const BITS_PER_LEVEL: u32 = 4;
const LEVELS: usize = level_for(u64::MAX) + 1;
/// The numbers of the lists outside the wheel. The buckets have those below them.
const SOON: usize = LEVELS * BUCKETS;
const FIRST_AWAKE: usize = SOON + 1;
/// The most slots that are brought into the cache together. Each has one bit of a `u64`.
const BATCH_LEN: usize = 2 * BLOCK_LEN;

/// The lowest level that reaches this many nanoseconds ahead.
#[inline]
const fn level_for(wait: u64) -> usize {
    (u64::BITS - (wait >> BUCKET_BITS).leading_zeros()).div_ceil(BITS_PER_LEVEL) as usize
}

/// How many whole buckets of a level have passed by this time.
#[inline]
fn buckets_before(time: u64, level: usize) -> u64 {
    time >> (level as u32 * BITS_PER_LEVEL)
}

/// When a slot must next be visited.
#[derive(Clone, Copy)]
pub struct Need {
    /// The nanoseconds until its deadline.
    pub wait: Option<u64>,
    /// Whether every turn must visit it all the same.
    pub polls: bool,
}

impl Need {
    pub const NOTHING: Self = Self { wait: None, polls: false };
}

#[derive(Clone, Copy)]
struct Bucket {
    list: List,
    /// No slot on the list is due before this.
    earliest: u64,
}

impl Bucket {
    const EMPTY: Self = Self { list: List::EMPTY, earliest: NEVER };

    #[inline]
    fn push(&mut self, lists: &mut Lists, number: usize, index: u32, due: u64) -> Place {
        self.earliest = self.earliest.min(due);
        lists.push(&mut self.list, number as u16, index)
    }

    /// Gives the slot that has moved to this place, if any.
    #[inline]
    fn remove(&mut self, lists: &mut Lists, place: Place) -> Option<u32> {
        let moved = lists.remove(&mut self.list, place);
        if self.list.is_empty() {
            *self = Self::EMPTY;
        }
        moved
    }
}

struct Level {
    /// One bit for each bucket that holds a slot.
    occupied: [u64; BUCKETS / 64],
    buckets: [Bucket; BUCKETS],
}

impl Level {
    #[cold]
    fn new() -> Box<Self> {
        Box::new(Self { occupied: [0; BUCKETS / 64], buckets: [Bucket::EMPTY; BUCKETS] })
    }

    /// Of the `count` buckets from `first` on round the ring, how many come before an occupied one.
    fn find_occupied(&self, first: usize, count: usize) -> Option<usize> {
        let mut passed = 0;
        while passed < count {
            let bucket = (first + passed) % BUCKETS;
            let bits = self.occupied[bucket / 64] >> (bucket % 64);
            if bits != 0 {
                return Some(passed + bits.trailing_zeros() as usize).filter(|&it| it < count);
            }
            passed += 64 - bucket % 64;
        }
        None
    }

    #[inline]
    fn take(&mut self, bucket: usize) -> List {
        self.occupied[bucket / 64] &= !(1 << (bucket % 64));
        replace(&mut self.buckets[bucket], Bucket::EMPTY).list
    }
}

/// The position in its ring of the first bucket that begins after this time.
fn bucket_after(time: u64, level: usize) -> usize {
    (buckets_before(time, level).wrapping_add(1) % BUCKETS as u64) as usize
}

pub struct Wheel {
    /// In nanoseconds.
    now: u64,
    /// Each is allocated when it is first needed.
    levels: [Option<Box<Level>>; LEVELS],
    /// The nanoseconds that the last turn took.
    last_turn: u64,
    /// Slots that the next turn looks at, however short it is.
    soon: Bucket,
    /// The lists that this turn has taken and not yet emptied, last first. None is empty.
    taken: Vec<List>,
    /// The slots that came off those lists last, and a bit for each that is still to be visited.
    batch: [u32; BATCH_LEN],
    unvisited: u64,
    awake: [Bucket; 2],
    /// Which of `awake` is for the next turn. The other holds what this turn has still to visit.
    next: usize,
    lists: Lists,
    /// How many slots have a deadline.
    deadlines: usize,
}

impl Wheel {
    pub const fn new() -> Self {
        Self {
            now: 0,
            levels: [const { None }; LEVELS],
            last_turn: 0,
            soon: Bucket::EMPTY,
            taken: Vec::new(),
            batch: [0; BATCH_LEN],
            unvisited: 0,
            awake: [Bucket::EMPTY; 2],
            next: 0,
            lists: Lists::new(),
            deadlines: 0,
        }
    }

    #[inline]
    pub fn now(&self) -> u64 {
        self.now
    }

    /// No slot is due sooner than this many nanoseconds from now.
    pub fn shortest_wait(&self) -> Option<u64> {
        if self.holds_taken_slots() {
            return Some(0);
        }
        let firsts = self.levels.iter().enumerate().filter_map(|(number, level)| {
            let (level, first) = (level.as_ref()?, bucket_after(self.now, number));
            Some(&level.buckets[(first + level.find_occupied(first, BUCKETS)?) % BUCKETS])
        });
        let buckets = firsts.chain(&self.awake).chain([&self.soon]);
        let earliest = buckets.map(|bucket| bucket.earliest).min()?;
        (self.deadlines > 0).then(|| earliest.saturating_sub(self.now))
    }

    /// Puts a slot on the list that its need calls for, if any.
    #[inline(always)]
    pub fn schedule<T>(&mut self, slots: &mut Slots<T>, index: u32, Need { wait, polls }: Need) {
        // A deadline past the end of the count is set again when the pool starts a new count.
        let due = wait.map_or(NEVER, |wait| self.now.saturating_add(wait).min(NEVER - 1));
        let slot = &mut slots[index];
        let (was_due, place) = (replace(&mut slot.due, due), slot.place);
        self.deadlines = self.deadlines + usize::from(due != NEVER) - usize::from(was_due != NEVER);

        // A deadline that is put off stays in its bucket, and moves on when time gets there.
        // So the usual restart of a timer touches no memory but the slot.
        if place.is_asleep() && !polls && (was_due..NEVER).contains(&due) {
            return;
        }
        if place == Place::NOWHERE {
            slot.place = self.list(index, due, polls);
        } else {
            self.move_list(slots, index, polls);
        }
    }

    #[inline(never)]
    fn move_list<T>(&mut self, slots: &mut Slots<T>, index: u32, polls: bool) {
        self.unlist(slots, index);
        let slot = &mut slots[index];
        slot.place = self.list(index, slot.due, polls);
    }

    #[inline]
    fn list(&mut self, index: u32, due: u64, polls: bool) -> Place {
        if polls || (due <= self.now && due != NEVER) {
            self.wake(self.next, index, due)
        } else if due == NEVER {
            Place::NOWHERE
        } else {
            self.put_to_sleep(index, due)
        }
    }

    #[inline]
    fn wake(&mut self, list: usize, index: u32, due: u64) -> Place {
        self.awake[list % 2].push(&mut self.lists, FIRST_AWAKE + list, index, due).awake()
    }

    #[inline]
    fn put_to_sleep(&mut self, index: u32, due: u64) -> Place {
        let number = level_for(due - self.now);
        let bucket = (buckets_before(due, number) % BUCKETS as u64) as usize;
        let level = self.levels[number].get_or_insert_with(Level::new);
        level.occupied[bucket / 64] |= 1 << (bucket % 64);
        level.buckets[bucket].push(&mut self.lists, number * BUCKETS + bucket, index, due)
    }

    fn unlist<T>(&mut self, slots: &mut Slots<T>, index: u32) {
        // A panic or a dropped future may have left the slot on a list that no bucket holds.
        if self.holds_taken_slots() {
            self.put_off_visits(slots);
        }
        let place = slots[index].place;
        let list = usize::from(self.lists.list_at(place));
        let moved = if let Some(Some(level)) = self.levels.get_mut(list / BUCKETS) {
            let bucket = list % BUCKETS;
            let moved = level.buckets[bucket].remove(&mut self.lists, place);
            if level.buckets[bucket].list.is_empty() {
                level.take(bucket);
            }
            moved
        } else if list == SOON {
            self.soon.remove(&mut self.lists, place)
        } else {
            self.awake[list - FIRST_AWAKE].remove(&mut self.lists, place)
        };
        if let Some(moved) = moved {
            slots[moved].place = place;
        }
    }

    /// Moves on to a later time. [`pop_awake`](Self::pop_awake) then gives each slot that needs a visit.
    pub fn turn<T>(&mut self, slots: &mut Slots<T>, now: u64) {
        self.put_off_visits(slots);
        self.next ^= 1;

        let before = replace(&mut self.now, now);
        self.last_turn = now - before;
        for (number, level) in self.levels.iter_mut().enumerate() {
            let Some(level) = level else { continue };
            let entered = buckets_before(now, number) - buckets_before(before, number);
            let mut left = entered.min(BUCKETS as u64) as usize;
            let mut bucket = bucket_after(before, number);
            while let Some(passed) = level.find_occupied(bucket, left) {
                self.taken.push(level.take((bucket + passed) % BUCKETS));
                (bucket, left) = (bucket + passed + 1, left - passed - 1);
            }
        }
        // These are visited first, while the last turn's look at them is still in the cache.
        if !self.soon.list.is_empty() {
            self.taken.push(replace(&mut self.soon, Bucket::EMPTY).list);
        }
    }

    /// Leaves to the next turn what this one has not visited, if it was cut short.
    fn put_off_visits<T>(&mut self, slots: &mut Slots<T>) {
        while let Some(index) = self.pop_awake(slots) {
            slots[index].place = self.wake(self.next, index, slots[index].due);
        }
    }

    /// Takes a slot that this turn has still to visit. It is on no list until it is scheduled again.
    #[inline]
    pub fn pop_awake<T>(&mut self, slots: &mut Slots<T>) -> Option<u32> {
        while self.unvisited == 0 && !self.taken.is_empty() {
            self.next_batch(slots);
        }
        let index = if self.unvisited != 0 {
            self.batch[pop_bit(&mut self.unvisited)]
        } else {
            let current = &mut self.awake[(self.next ^ 1) % 2];
            let Some(index) = self.lists.pop(&mut current.list) else {
                *current = Bucket::EMPTY;
                return None;
            };
            index
        };
        slots[index].place = Place::NOWHERE;
        Some(index)
    }

    #[inline]
    fn holds_taken_slots(&self) -> bool {
        self.unvisited != 0 || !self.taken.is_empty()
    }

    /// Fills the batch from the taken lists, and lists again those of its slots that are not due.
    #[inline(never)]
    fn next_batch<T>(&mut self, slots: &mut Slots<T>) {
        let (mut count, mut due) = (0, 0);
        while let (Some(list), Some(room)) =
            (self.taken.last_mut(), self.batch[count..].first_chunk_mut())
        {
            let added = self.lists.pop_block(list, room);
            if list.is_empty() {
                self.taken.pop();
            }
            due |= slots.which_are_due(&room[..added], self.now) << count;
            count += added;
        }
        self.unvisited = due;
        let mut later = !due & ((1 << count) - 1);
        while later != 0 {
            let index = self.batch[pop_bit(&mut later)];
            let slot = &mut slots[index];
            slot.place = if slot.due - self.now <= self.last_turn {
                self.soon.push(&mut self.lists, SOON, index, slot.due)
            } else {
                self.put_to_sleep(index, slot.due)
            };
        }
    }
}

/// Clears the lowest bit that is set, and gives its position.
#[inline]
fn pop_bit(bits: &mut u64) -> usize {
    replace(bits, *bits & (*bits - 1)).trailing_zeros() as usize
}
