//! The loops that call `send`. What a caller does with the result changes how `send` compiles.

use crate::events::Event;
use crate::stepper::Stepper;
use harness::{Comparison, Contender, Outcome, Results, figure, markdown};
use std::cell::LazyCell;
use std::hint::black_box;
use std::rc::Rc;

/// Too many for a branch predictor to learn by heart.
const EVENTS: usize = 1 << 18;

/// The length of the repeating input's pattern, which a branch predictor does learn.
const PERIOD: usize = 32;
const REPEATING: &str = "repeating";

const CALLERS: [&str; 4] = [Ignored::NAME, Counted::NAME, Matched::NAME, PassedUp::NAME];
const PLACES: [&str; 2] = ["local", "&mut"];

trait Caller: 'static {
    const NAME: &str;

    /// Gives a tally that all contenders must agree on.
    fn play<M: Stepper>(machine: &mut M, events: &[M::Event]) -> Result<[usize; 2], M::Rejected>;
}

struct Ignored;

impl Caller for Ignored {
    const NAME: &str = "ignored";

    #[inline(always)]
    fn play<M: Stepper>(machine: &mut M, events: &[M::Event]) -> Result<[usize; 2], M::Rejected> {
        for &event in events {
            let _ = machine.send(event);
        }
        Ok([0, 0])
    }
}

struct Counted;

impl Caller for Counted {
    const NAME: &str = "counted";

    #[inline(always)]
    fn play<M: Stepper>(machine: &mut M, events: &[M::Event]) -> Result<[usize; 2], M::Rejected> {
        Ok([events.iter().filter(|&&event| machine.send(event).is_ok()).count(), 0])
    }
}

struct Matched;

impl Caller for Matched {
    const NAME: &str = "matched";

    #[inline(always)]
    fn play<M: Stepper>(machine: &mut M, events: &[M::Event]) -> Result<[usize; 2], M::Rejected> {
        let (mut targets, mut refusers) = (0, 0);
        for &event in events {
            match machine.send(event) {
                Ok(step) => targets += usize::from(M::target(step)),
                Err(rejected) => refusers += usize::from(M::parts(rejected).0),
            }
        }
        Ok([targets, refusers])
    }
}

struct PassedUp;

impl Caller for PassedUp {
    const NAME: &str = "passed up";

    #[inline(always)]
    fn play<M: Stepper>(machine: &mut M, events: &[M::Event]) -> Result<[usize; 2], M::Rejected> {
        for &event in events {
            machine.send(event)?;
        }
        Ok([0, 0])
    }
}

/// The last state and context, and what the caller gave.
type Ending<M> = ((u8, u32), Result<[usize; 2], <M as Stepper>::Rejected>);

#[inline(never)]
fn in_local<C: Caller, M: Stepper>(events: &[M::Event]) -> Ending<M> {
    let mut machine = M::start();
    let result = C::play(&mut machine, events);
    (machine.view(), result)
}

fn behind_reference<C: Caller, M: Stepper>(events: &[M::Event]) -> Ending<M> {
    let mut machine = M::start();
    let result = borrowing::<C, M>(black_box(&mut machine), events);
    (machine.view(), result)
}

#[inline(never)]
fn borrowing<C: Caller, M: Stepper>(
    machine: &mut M,
    events: &[M::Event],
) -> Result<[usize; 2], M::Rejected> {
    C::play(machine, events)
}

/// An [`Ending`] in terms common to all contenders.
type Tally = ((u8, u32), Result<[usize; 2], (u8, usize)>);
type Play<E> = fn(&[E]) -> Tally;

fn tally<M: Stepper>((state, result): Ending<M>) -> Tally {
    (state, result.map_err(M::parts).map_err(|(state, event)| (state, event.column())))
}

/// The loop of each caller in each place, in the order of [`CALLERS`] and [`PLACES`].
type Loops<E> = [[Play<E>; 2]; 4];

pub fn loops<M: Stepper>() -> Loops<M::Event> {
    fn places<C: Caller, M: Stepper>() -> [Play<M::Event>; 2] {
        [
            |events| tally::<M>(in_local::<C, M>(events)),
            |events| tally::<M>(behind_reference::<C, M>(events)),
        ]
    }
    [places::<Ignored, M>, places::<Counted, M>, places::<Matched, M>, places::<PassedUp, M>]
        .map(|places| places())
}

fn any_events<E: Event>() -> Rc<[E]> {
    let mut dice = fastrand::Rng::with_seed(1);
    (0..EVENTS).map(|_| E::random(&mut dice)).collect()
}

fn repeating_events<E: Event>() -> Rc<[E]> {
    let mut dice = fastrand::Rng::with_seed(3);
    let pattern: Vec<_> = (0..PERIOD).map(|_| E::random(&mut dice)).collect();
    pattern.repeat(EVENTS / PERIOD).into()
}

/// `?` ends the loop at the first rejection. So each of these is a random one of the events that the
/// machine then takes, and only the last is rejected.
pub fn legal_events<M: Stepper>() -> Rc<[M::Event]> {
    let (mut dice, mut machine) = (fastrand::Rng::with_seed(2), M::start());
    let mut events = Vec::with_capacity(EVENTS);
    loop {
        let event = M::Event::random(&mut dice);
        if machine.send(event).is_ok() {
            events.push(event);
        } else if events.len() >= EVENTS {
            return events.into_iter().chain([event]).collect();
        }
    }
}

fn name(machine: &str, caller: &str, place: &str) -> String {
    format!("{machine}; {caller}; {place}")
}

/// A comparison on random events for each caller and place, and one on repeating events.
pub fn comparisons<E: Event, const CONTENDERS: usize>(
    machine: &str,
    loops: [(&'static str, Loops<E>); CONTENDERS],
    legal_events: fn() -> Rc<[E]>,
) -> Vec<Comparison> {
    let [any, legal, repeating] =
        [any_events, legal_events, repeating_events].map(|make| Rc::new(LazyCell::new(make)));
    let comparison = |name: String, events: &Rc<LazyCell<Rc<[E]>>>, row: usize, column: usize| {
        let events = Rc::clone(events);
        let contenders = move || {
            let events: &Rc<[E]> = &events;
            loops.map(|(name, of)| Contender::replay(name, events.clone(), of[row][column])).into()
        };
        Comparison::new(name, EVENTS, contenders).rounds(3)
    };
    let mut comparisons = Vec::new();
    for (row, caller) in CALLERS.into_iter().enumerate() {
        for (column, place) in PLACES.into_iter().enumerate() {
            let events = if caller == PassedUp::NAME { &legal } else { &any };
            comparisons.push(comparison(name(machine, caller, place), events, row, column));
        }
    }
    let (counted, behind_reference) = (1, 1);
    let name = format!("{machine}; {REPEATING}");
    comparisons.push(comparison(name, &repeating, counted, behind_reference));
    comparisons
}

/// The goals are for random events, so they leave out the repeating ones.
pub fn on_random_events<'r, 'a>(results: &'r Results<'a>) -> impl Iterator<Item = &'r Outcome<'a>> {
    results.iter().filter(|outcome| !outcome.name().ends_with(REPEATING))
}

/// A row for each machine, with the derive's speed in both places for each caller.
pub fn table(results: &Results, machines: &[&str], peer: &str) -> String {
    let speed = |name: String| figure(results.get(&name).speed("derive", peer).estimate);
    let rows = machines.iter().map(|&machine| {
        let cell = |caller| PLACES.map(|place| speed(name(machine, caller, place))).join(" / ");
        let repeating = speed(format!("{machine}; {REPEATING}"));
        [machine.to_owned()].into_iter().chain(CALLERS.map(cell)).chain([repeating]).collect()
    });
    markdown(&[&["Machine"], &CALLERS[..], &[REPEATING]].concat(), rows)
}
