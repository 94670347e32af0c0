//! Times several contenders on the same work.
//!
//! On a shared host, a busy neighbour slows everything for seconds on end. So the contenders take
//! short turns, and only times from the same round are ever divided.

use crate::contender::{Contender, Subject};
use crate::protocol::{Count, Timing};
use anyhow::{Result, ensure};
use std::hint::black_box;

/// Named contenders on one piece of work.
pub struct Comparison {
    pub(crate) name: String,
    steps: usize,
    contenders: Box<dyn Fn() -> Vec<Contender>>,
    pub(crate) rounds: usize,
    pub(crate) is_slow: bool,
    pub(crate) is_counted: bool,
}

impl Comparison {
    /// `steps` is the number of events, bytes or ticks in one run, by which times are divided.
    /// `contenders` is called only when this comparison's turn comes, and is not timed.
    pub fn new(
        name: impl Into<String>,
        steps: usize,
        contenders: impl Fn() -> Vec<Contender> + 'static,
    ) -> Self {
        let (name, contenders) = (name.into(), Box::new(contenders));
        Self { name, steps, contenders, rounds: 5, is_slow: false, is_counted: false }
    }

    /// Sets the number of rounds in each layout, in place of five.
    pub fn rounds(self, rounds: usize) -> Self {
        assert!(rounds > 0, "{} needs a round", self.name);
        Self { rounds, ..self }
    }

    /// For work that takes a tenth of a second or more. Each contender then runs only once in each
    /// set of layouts, with no run to warm it.
    pub fn slow(self) -> Self {
        Self { is_slow: true, rounds: 1, ..self }
    }

    /// Also counts instructions and allocations, in one run under callgrind.
    pub fn counted(self) -> Self {
        Self { is_counted: true, ..self }
    }

    /// Fails if the contenders did not compute the same.
    pub(crate) fn time(&self, rounds: usize, dice: &mut fastrand::Rng) -> Result<Timing> {
        let mut contenders = (self.contenders)();
        let mut order: Vec<usize> = (0..contenders.len()).collect();
        let round = |_| {
            dice.shuffle(&mut order);
            let mut nanos = vec![0.0; order.len()];
            for &index in &order {
                nanos[index] = self.turn(contenders[index].subject.as_mut());
            }
            nanos
        };
        let rounds = (0..rounds).map(round).collect();
        self.check(&contenders)?;
        let contenders = contenders.iter().map(|contender| contender.name.to_owned()).collect();
        Ok(Timing { comparison: self.name.clone(), contenders, rounds })
    }

    /// The quicker of two runs counts, since the first finds another contender's data in the caches.
    fn turn(&self, subject: &mut dyn Subject) -> f64 {
        let first = subject.run();
        let time = if self.is_slow { first } else { first.min(subject.run()) };
        time.as_secs_f64() * 1e9 / self.steps as f64
    }

    fn check(&self, contenders: &[Contender]) -> Result<()> {
        let sums: Vec<_> = contenders.iter().map(|c| (c.name, c.subject.checksum())).collect();
        let line = |(name, sum): &(&str, u64)| format!("\n  {name:20}{sum:016x}");
        ensure!(
            sums.iter().all(|other| other.1 == sums[0].1),
            "the contenders of \"{}\" computed different results:{}",
            self.name,
            sums.iter().map(line).collect::<String>()
        );
        Ok(())
    }

    /// Runs each contender once, and gives records for the report to fill from callgrind's files.
    pub(crate) fn run_for_callgrind(&self) -> Vec<Count> {
        let run = |mut contender: Contender| {
            once(contender.subject.as_mut());
            let (comparison, contender) = (self.name.clone(), contender.name.to_owned());
            Count { comparison, contender, steps: self.steps, instructions: 0, allocations: 0 }
        };
        (self.contenders)().into_iter().map(run).collect()
    }
}

/// Callgrind writes a file each time that this function returns.
#[inline(never)]
fn once(subject: &mut dyn Subject) {
    black_box(subject.run());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(contenders: fn() -> Vec<Contender>) -> Result<Timing> {
        Comparison::new("sums", 1, contenders).time(3, &mut fastrand::Rng::with_seed(1))
    }

    #[test]
    fn contenders_that_disagree_are_named_and_not_timed() {
        let error = time(|| {
            vec![
                Contender::replay("right", [1, 2], |input| input[0] + input[1]),
                Contender::replay("wrong", [1, 2], |input| input[0] * input[1]),
            ]
        });
        let error = error.unwrap_err().to_string();
        assert!(["\"sums\"", "right", "wrong"].iter().all(|word| error.contains(word)), "{error}");
    }

    #[test]
    fn every_contender_takes_the_same_number_of_steps() {
        let timing = time(|| {
            vec![
                Contender::stateful("counts", 0, |steps| *steps += 1, |&steps| steps),
                Contender::stateful("knows", (), |()| {}, |()| 6),
            ]
        });
        assert_eq!(timing.unwrap().rounds.len(), 3);
    }
}
