//! No call allocates, whatever the table uses.

use fsm_core::Machine;
use fsm_no_std::{Counters, Everything, Signal};
use std::time::Duration;

#[test]
fn a_million_sends_and_ticks_allocate_nothing() {
    const SIGNALS: [Signal; 7] = [
        Signal::Open,
        Signal::Data(3),
        Signal::Pause,
        Signal::Data(4),
        Signal::Resume,
        Signal::Close,
        Signal::Ack,
    ];
    let mut counters = Counters::default();
    let mut fired = vec![false; <Everything as fsm_core::StateMachine>::TABLE.rows().len()];
    let mut random = 1u32;
    let allocations = allocation_counter::measure(|| {
        let mut machine = Machine::<Everything>::start(&mut counters);
        for _ in 0..1_000_000 {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let sent =
                machine.send(SIGNALS[(random >> 16) as usize % SIGNALS.len()], &mut counters).ok();
            let ticked =
                machine.tick(Duration::from_millis(u64::from(random >> 29)), &mut counters);
            for row in sent.into_iter().chain([ticked]).filter_map(|step| step.row()) {
                fired[row.index()] = true;
            }
        }
        assert_eq!(fsm_no_std::run_typestate(3), 3);
        assert_eq!(fsm_no_std::run_async(4), 4);
    });
    assert_eq!(allocations.count_total, 0);
    assert!(fired.iter().all(|&fired| fired), "every row must take part: {fired:?}");
    assert!(counters.steps > 100_000 && counters.beats > 0);
}

#[test]
fn advance_named_timers_and_composed_regions_allocate_nothing() {
    let allocations = allocation_counter::measure(|| {
        let counters = fsm_no_std::run_timed(1_000);
        assert_eq!((counters.steps, counters.beats, counters.lost), (1_000, 2_000, 0));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn errors_questions_and_a_stack_allocate_nothing() {
    let allocations = allocation_counter::measure(|| {
        let counters = fsm_no_std::run_menus();
        assert_eq!((counters.steps, counters.beats, counters.lost), (255 + 127, 127, 128));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_counter_does_see_an_allocation() {
    assert_eq!(
        allocation_counter::measure(|| drop(std::hint::black_box(Box::new(1)))).count_total,
        1
    );
}
