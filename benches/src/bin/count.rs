//! Runs every contender once for callgrind, which writes a count each time that `once` returns.

use fsm_benches::{Subject, Work};
use std::hint::black_box;

#[inline(never)]
fn once(subject: &mut dyn Subject) {
    black_box(subject.run());
}

fn main() {
    for work in Work::ALL {
        for (_, mut subject) in work.contenders() {
            once(subject.as_mut());
        }
    }
}
