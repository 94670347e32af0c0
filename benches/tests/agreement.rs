//! Every contender computes the same. The largest fleets are left to `report --smoke`.

use fsm_benches::{Work, sizes};

#[test]
fn checksums_agree() {
    let is_quick = |work: &Work| !matches!(work, Work::Fleet(_, 1_000_000) | Work::Game);
    for work in Work::ALL.into_iter().filter(is_quick) {
        work.check().unwrap_or_else(|disagreement| panic!("{disagreement}"));
    }
}

#[test]
fn a_checksum_depends_on_the_work_done() {
    for (contender, mut subject) in Work::ALL[0].contenders() {
        let before = subject.checksum();
        subject.run();
        assert_ne!(before, subject.checksum(), "{contender}");
    }
}

#[test]
fn a_machine_is_its_state_and_the_clocks_that_run_together() {
    for size in sizes::all() {
        assert_eq!(size.machine, size.by_hand, "{}", size.name);
    }
}
