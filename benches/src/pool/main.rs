//! A server's sessions, which mostly wait.
//!
//! Each sends a keepalive every 5 seconds, and probes its peer after 30 seconds with no packet. Their
//! ages are random, so about as many timers fire in every step.

mod by_hand;
mod session;

use by_hand::Heaped;
use harness::{Comparison, Contender, Findings, Results, Verdict, digest, figure, markdown};
use session::{Age, IDLE, Outbox, Pooled, Server, Ticked};
use std::time::Duration;

const STEP: Duration = Duration::from_millis(16);
const STEPS_PER_RUN: usize = 40;
const RESTARTS_PER_RUN: usize = 100_000;

const SILENT: &str = "1,000,000 silent sessions";
const BUSY: &str = "1,000,000 sessions, 1,000 packets a step";
const RESTART_AMONG_FEW: &str = "A restart among 1,000 sessions";
const RESTART_AMONG_MANY: &str = "A restart among 100,000 sessions";

fn ages(count: u32) -> Vec<Age> {
    let mut dice = fastrand::Rng::with_seed(13);
    let mut roll = || Duration::from_nanos(dice.u64(..IDLE.as_nanos() as u64));
    let age = |_| {
        let silent = roll();
        Age { open: silent + roll(), silent }
    };
    (0..count).map(age).collect()
}

/// In each run, `steps` steps pass, and each is followed by `packets` packets for random sessions.
fn contender<S: Server>(
    name: &'static str,
    ages: &[Age],
    [steps, packets]: [usize; 2],
) -> Contender {
    let (mut dice, count) = (fastrand::Rng::with_seed(5), ages.len() as u32);
    let server = S::new(ages);
    let mut arrivals = || (0..packets).map(|_| server.address(dice.u32(..count))).collect();
    let arrivals: Vec<Vec<_>> = (0..steps).map(|_| arrivals()).collect();
    let run = move |(server, outbox): &mut (S, Outbox)| {
        for packets in &arrivals {
            server.step(STEP, outbox);
            packets.iter().for_each(|&to| server.packet(to, outbox));
        }
    };
    Contender::stateful(name, (server, Outbox::default()), run, |(_, sent)| digest([sent]))
}

fn stepping(name: &str, packets: usize) -> Comparison {
    let contenders = move || {
        let (ages, work) = (ages(1_000_000), [STEPS_PER_RUN, packets]);
        vec![
            contender::<Pooled>("Pool", &ages, work),
            contender::<Ticked>("tick each", &ages, work),
            contender::<Heaped>("BinaryHeap", &ages, work),
        ]
    };
    Comparison::new(name, STEPS_PER_RUN, contenders).slow().rounds(5)
}

fn restarting(name: &str, count: u32) -> Comparison {
    let contenders = move || {
        let (ages, work) = (ages(count), [1, RESTARTS_PER_RUN]);
        vec![
            contender::<Pooled>("Pool", &ages, work),
            contender::<Heaped>("BinaryHeap", &ages, work),
        ]
    };
    Comparison::new(name, RESTARTS_PER_RUN, contenders).counted()
}

fn report(results: &Results, findings: &mut Findings) {
    let steps = [SILENT, BUSY].map(|name| results.get(name));
    findings.speed_goal(results.get(SILENT), "Pool", 10.0, "tick each");
    findings.speed_goal(results.get(SILENT), "Pool", 3.0, "BinaryHeap");
    let names = ["Pool", "tick each", "BinaryHeap"];
    let rows = steps.map(|outcome| {
        let micros = names.map(|name| figure(outcome.nanos(name) / 1e3));
        [outcome.name().to_owned()].into_iter().chain(micros).collect()
    });
    findings.block("pool", markdown(&["Work", names[0], names[1], names[2]], rows));

    let restarts = [RESTART_AMONG_FEW, RESTART_AMONG_MANY].map(|name| results.get(name));
    let (work, goal) =
        ("A restart in a `Pool`", "at most 10% more instructions among 100× as many");
    match restarts.map(|outcome| outcome.instructions("Pool")) {
        [Some(few), Some(many)] => {
            let measured = format!("{} and {}", figure(few), figure(many));
            findings.goal(work, goal, measured, Verdict::exact(many <= 1.1 * few));
        }
        _ => findings.goal(work, goal, "not counted", Verdict::Inconclusive),
    }
    let rows = restarts.map(|outcome| {
        let nanos = ["Pool", "BinaryHeap"].map(|name| figure(outcome.nanos(name)));
        [outcome.name().to_owned()].into_iter().chain(nanos).collect()
    });
    findings.block("pool-restarts", markdown(&["Work", "Pool", "BinaryHeap"], rows));
}

fn main() -> harness::Result<()> {
    let comparisons = vec![
        stepping(SILENT, 0),
        stepping(BUSY, 1_000),
        restarting(RESTART_AMONG_FEW, 1_000),
        restarting(RESTART_AMONG_MANY, 100_000),
    ];
    harness::run(comparisons, report)
}
