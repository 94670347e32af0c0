//! The explorer against Stateright, each on one thread, and how its cost grows.

#[path = "../../tests/explore/tests/explore/published/two_phase_commit.rs"]
#[expect(dead_code, reason = "only the tests use the rule with the bug")]
mod two_phase_commit;

use anyhow::Context;
use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};
use harness::{Comparison, Contender, Findings, Ratio, Results, Verdict, figure, markdown};
use stateright::{Checker, Model, Property};
use std::fmt::Debug;
use std::hash::Hash;
use std::process::Command;
use two_phase_commit::{Rule, TwoPhase};

const COMMIT: &str = "Two-phase commit, 296,448 situations";
const DIALS: &str = "Dials, a million situations";
const GROWTH: &str = "Dials, with a goal";
const OURS: &str = "Explorer";
const PEER: &str = "Stateright";
const SMALL: &str = "100,000 situations";
const LARGE: &str = "a million situations";
/// The argument that makes this program run one search, and print the most memory that it took.
const PEAK_MEMORY: &str = "--peak-memory";

/// Six dials that turn one way. Five have ten positions, and the last has this many.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Dials(u8);

impl Dials {
    fn turn(self, mut positions: [u8; 6], dial: usize) -> [u8; 6] {
        positions[dial] = (positions[dial] + 1) % if dial == 5 { self.0 } else { 10 };
        positions
    }

    fn explorer(self) -> Explorer<Lock, usize, Self> {
        Explorer::new(Machine::resume(Lock::At([0; 6])), self)
            .events(0..6)
            .invariant("in range", |lock, _| is_in_range(lock.state().positions()))
    }

    /// A goal makes the explorer keep every move too, and search them backwards.
    fn explore_with_goal(self) -> usize {
        let is_home = |lock: &Machine<Lock>, _: &Self| *lock.state().positions() == [0; 6];
        ours(self.explorer().can_always_reach("home", is_home))
    }
}

fn is_in_range(positions: &[u8; 6]) -> bool {
    positions.iter().all(|&position| position < 10)
}

#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = usize, context = Dials)]
enum Lock {
    #[initial]
    #[on(dial => At(ctx.turn(_0, dial)))]
    At([u8; 6]),
}

impl Lock {
    fn positions(&self) -> &[u8; 6] {
        let Self::At(positions) = self;
        positions
    }
}

impl Model for Dials {
    type State = [u8; 6];
    type Action = usize;

    fn init_states(&self) -> Vec<[u8; 6]> {
        vec![[0; 6]]
    }

    fn actions(&self, _: &[u8; 6], actions: &mut Vec<usize>) {
        actions.extend(0..6);
    }

    fn next_state(&self, positions: &[u8; 6], dial: usize) -> Option<[u8; 6]> {
        Some(self.turn(*positions, dial))
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("in range", |_, positions| is_in_range(positions))]
    }
}

fn ours<S, E: Debug, C>(explorer: Explorer<S, E, C>) -> usize
where
    S: fsm_core::Run<C>,
    Machine<S>: Clone + Eq + Hash,
    C: Clone + Eq + Hash,
{
    let report = explorer.run();
    report.assert_ok();
    report.situations()
}

/// Breadth first, since only that gives a shortest counterexample.
fn peer<M>(model: M) -> usize
where
    M: Model + Send + Sync + 'static,
    M::State: Clone + Debug + Hash + PartialEq + Send + Sync,
    M::Action: Clone + Debug + PartialEq,
{
    let checker = model.checker().threads(1).spawn_bfs().join();
    checker.assert_properties();
    checker.unique_state_count()
}

/// It gives its number of situations.
type Search = fn(Dials) -> usize;

/// The searches whose memory is measured.
const SEARCHES: [(&str, Search); 3] = [
    (OURS, |dials| ours(dials.explorer())),
    ("Explorer, with a goal", Dials::explore_with_goal),
    (PEER, peer),
];

/// The most memory that this process has held, in bytes. Only Linux says.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
}

/// Each search gets a process of its own, so that it finds no memory that another has freed.
fn bytes_a_situation(search: usize, dials: Dials) -> Option<f64> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.args([PEAK_MEMORY, &search.to_string(), &dials.0.to_string()]);
    String::from_utf8(command.output().ok()?.stdout).ok()?.trim().parse().ok()
}

fn report_memory(findings: &mut Findings) {
    let of_search = |search| [Dials(1), Dials(10)].map(|dials| bytes_a_situation(search, dials));
    let bytes: Vec<_> = (0..SEARCHES.len()).map(of_search).collect();
    let rows = SEARCHES.iter().zip(&bytes).map(|((name, _), bytes)| {
        let cells = bytes.map(|bytes| bytes.map(figure).unwrap_or_default());
        [(*name).to_owned()].into_iter().chain(cells).collect()
    });
    findings.block("explore-memory", markdown(&["Bytes a situation", SMALL, LARGE], rows));

    let (work, goal) = ("Exploring ten times as much", "at most 1.5× the memory a situation");
    let growth = bytes[..2].iter().map(|&[small, large]| Some(large? / small?));
    match growth.collect::<Option<Vec<_>>>() {
        Some(growth) => {
            let worst = Ratio::exact(growth.into_iter().fold(0.0, f64::max));
            findings.goal(work, goal, worst, worst.at_most(1.5));
        }
        None => findings.goal(work, goal, "not measured", Verdict::Inconclusive),
    }
}

fn report(results: &Results, findings: &mut Findings) {
    for name in [COMMIT, DIALS] {
        findings.speed_goal(results.get(name), OURS, 1.0, PEER);
    }
    // The larger search leaves the processor's caches, so its steps cost more though they are no more.
    let growth = results.get(GROWTH).speed(SMALL, LARGE);
    let goal = "at most 2× the time a situation";
    findings.goal("Exploring ten times as much", goal, growth, growth.at_most(2.0));
    findings.block("explore", results.time_table());
    report_memory(findings);
}

fn main() -> harness::Result<()> {
    if let [flag, search, positions] = &std::env::args().skip(1).collect::<Vec<_>>()[..]
        && flag == PEAK_MEMORY
    {
        let (_, search) = SEARCHES.get(search.parse::<usize>()?).context("no such search")?;
        let before = peak_memory().context("reading peak memory needs Linux")?;
        let situations = search(Dials(positions.parse()?));
        println!("{}", (peak_memory().unwrap_or(before) - before) / situations as f64);
        return Ok(());
    }
    let commit = Comparison::new(COMMIT, 296_448, || {
        let model = TwoPhase { managers: 7, rule: Rule::AllPrepared };
        vec![
            Contender::repeat(OURS, move || ours(model.explorer())),
            Contender::repeat(PEER, move || peer(model)),
        ]
    });
    let dials = Comparison::new(DIALS, 1_000_000, || {
        vec![
            Contender::repeat(OURS, || ours(Dials(10).explorer())),
            Contender::repeat(PEER, || peer(Dials(10))),
        ]
    });
    let growth = Comparison::new(GROWTH, 1_000_000, || {
        vec![
            Contender::repeat(SMALL, || {
                (0..10).map(|_| Dials(1).explore_with_goal()).sum::<usize>()
            }),
            Contender::repeat(LARGE, || Dials(10).explore_with_goal()),
        ]
    });
    harness::run([commit, dials, growth].map(Comparison::slow).into(), report)
}
