//! Keys name one machine each, and machines come out with their clocks up to date.

use crate::{Lease, lease, secs};
use fsm_core::fleet::Pool;

#[test]
fn a_stale_key_never_names_the_machine_that_takes_its_place() {
    let mut pool = Pool::new();
    let stale = pool.insert(lease(1));
    assert!(pool.remove(stale).is_some() && pool.is_empty());
    let fresh = pool.insert(lease(2));
    assert_eq!(fresh.index(), stale.index());

    assert!(pool.get(stale).is_none() && pool.remove(stale).is_none());
    assert!(pool.send(stale, (), &mut Vec::new()).is_none());
    assert!(pool.with(stale, |_, _| ()).is_none());
    assert!(matches!(pool.get(fresh).unwrap().state(), Lease::Held { id: 2 }));
    assert_eq!(pool.len(), 1);
}

#[test]
fn a_key_from_a_larger_pool_gives_none() {
    let (mut large, mut small) = (Pool::new(), Pool::default());
    small.insert(lease(0));
    for key in Vec::from_iter((0..3_000).map(|id| large.insert(lease(id)))).into_iter().skip(1) {
        assert!(small.get(key).is_none() && small.remove(key).is_none());
    }
}

#[test]
fn iter_gives_each_machine_with_its_key() {
    let mut pool = Pool::new();
    let mut keys: Vec<_> = (0..3_000).map(|id| pool.insert(lease(id))).collect();
    keys.retain(|&key| key.index() % 3 != 0 || pool.remove(key).is_none());
    assert!(pool.iter().map(|(key, _)| key).eq(keys));
    for (key, machine) in pool.iter() {
        assert!(matches!(machine.state(), &Lease::Held { id } if id as usize == key.index()));
    }
    assert_eq!(pool.len(), 2_000);
}

#[test]
fn clocks_lag_until_they_are_needed() {
    let (mut pool, lapsed) = (Pool::new(), &mut Vec::new());
    let keys = [1, 2, 3].map(|id| pool.insert(lease(id)));
    pool.advance(secs(7), lapsed);
    let late = pool.insert(lease(4));
    pool.advance(secs(2), lapsed);

    assert_eq!(pool.remove(keys[0]).unwrap().elapsed(), Some(secs(9)));
    let seen = pool.with(keys[1], |machine, dt| {
        machine.advance(dt, lapsed);
        dt
    });
    assert_eq!(seen, Some(secs(9)));
    pool.catch_up();
    let elapsed = [keys[1], keys[2], late].map(|key| pool.get(key).unwrap().elapsed().unwrap());
    assert_eq!(elapsed, [9, 9, 2].map(secs));

    pool.advance(secs(21), lapsed);
    lapsed.sort_unstable();
    assert_eq!(*lapsed, [2, 3]);
}

#[test]
fn debug_lists_the_machines() {
    let mut pool = Pool::new();
    pool.insert(lease(7));
    let text = format!("{pool:?}");
    assert!(text.starts_with("{Key { index: 0") && text.contains("Held { id: 7 }"), "{text}");
}
