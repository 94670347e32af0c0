//! A panic in user code loses no machine, and no other machine's timer.

use crate::{secs, visits};
use fsm_core::fleet::Pool;
use fsm_core::{Machine, StateMachine};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Unwinds without the panic hook, which would print.
fn fail_if(condition: bool) {
    if condition {
        resume_unwind(Box::new(()));
    }
}

fn panics<T>(call: impl FnOnce() -> T) -> bool {
    catch_unwind(AssertUnwindSafe(call)).is_err()
}

#[derive(StateMachine)]
#[fsm(event = (), context = Vec<u32>)]
enum Fuse {
    #[initial]
    #[after(10s => {
        fail_if(id == 13);
        ctx.push(id);
        Spent
    })]
    #[on(() => Short)]
    Lit { id: u32 },
    #[enter(fail_if(true))]
    #[after(1s => Spent)]
    Short,
    #[terminal]
    Spent,
}

#[test]
fn machines_that_a_panic_cut_off_get_their_time_in_the_next_advance() {
    let (mut pool, mut spent) = (Pool::new(), Vec::new());
    let keys: Vec<_> = (0..40).map(|id| pool.insert(Machine::resume(Fuse::Lit { id }))).collect();
    assert!(panics(|| pool.advance(secs(10), &mut spent)));
    assert!(spent.len() < 39 && pool.get(keys[13]).unwrap().is_poisoned());
    assert_eq!(pool.next_deadline(), Some(secs(0)));

    let waiting =
        keys.iter().find(|&&key| key != keys[13] && !spent.contains(&(key.index() as u32)));
    assert_eq!(pool.remove(*waiting.unwrap()).unwrap().elapsed(), Some(secs(10)));
    let rest = visits(&mut pool, secs(1), &mut spent);
    assert!(rest.iter().all(|&(_, dt)| dt == secs(11)));
    assert_eq!((spent.len(), pool.next_deadline()), (38, None));

    pool.catch_up();
    pool.with(keys[13], |fuse, _| fuse.force(Fuse::Lit { id: 99 }, &mut spent));
    pool.advance(secs(10), &mut spent);
    assert_eq!(spent.last(), Some(&99));
}

#[test]
fn a_send_that_panics_after_its_transition_still_sets_the_new_timer() {
    let (mut pool, spent) = (Pool::new(), &mut Vec::new());
    let key = pool.insert(Machine::resume(Fuse::Lit { id: 1 }));
    assert!(panics(|| pool.send(key, (), spent)));
    assert_eq!(pool.next_deadline(), Some(secs(1)));
    pool.advance(secs(1), spent);
    assert!(pool.get(key).unwrap().is_terminal());
}

#[test]
fn a_poisoned_machine_can_be_inserted_and_removed() {
    let (mut pool, spent) = (Pool::new(), &mut Vec::new());
    let mut fuse = Machine::resume(Fuse::Lit { id: 13 });
    assert!(panics(|| fuse.advance(secs(10), spent)));
    let key = pool.insert(fuse);
    assert_eq!(visits(&mut pool, secs(60), spent), []);
    assert!(pool.remove(key).unwrap().is_poisoned());
}
