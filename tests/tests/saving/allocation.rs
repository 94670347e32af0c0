//! Saving and loading need no heap.

use crate::chart::{Soldier, busy_soldier};
use fsm_core::Machine;

#[test]
fn postcard_saves_into_a_fixed_buffer_and_loads_without_allocating() {
    let (soldier, _) = busy_soldier();
    let counted = allocation_counter::measure(|| {
        let mut buffer = [0; 1024];
        let bytes = postcard::to_slice(&soldier, &mut buffer).unwrap();
        assert_eq!(postcard::from_bytes::<Machine<Soldier>>(bytes).unwrap(), soldier);
        assert!(postcard::from_bytes::<Machine<Soldier>>(&[2]).is_err());
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_buffer_that_is_too_small_is_an_error() {
    let error = postcard::to_slice(&busy_soldier().0, &mut [0; 64]).unwrap_err();
    assert_eq!(error, postcard::Error::SerializeBufferFull);
}
