//! A machine loaded from a file against the same machine derived, and how loading scales.

use fsm_core::dynamic::{Registry, Source};
use fsm_core::{Machine, StateMachine};
use harness::{Comparison, Contender, Findings, Results, digest, figure, markdown, with_commas};
use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

const FILE: &str = include_str!("../../examples/scenarios/examples/scanner.toml");
const FRAME: Duration = Duration::from_millis(16);
const FRAMES: usize = 1024;
const CROWDS: [usize; 3] = [1, 10, 1_000];
const RINGS: [usize; 2] = [1_000, 10_000];

/// Actions are an addition or two and decisions a comparison, so the machines are what is timed.
#[derive(Clone, Hash)]
struct Guard {
    /// The target is in sight while the top two bits are clear. It wraps every few seconds.
    sweep: u32,
    sweep_speed: u32,
    walked: u32,
    target_health: u32,
}

impl Guard {
    fn numbered(number: u32) -> Self {
        let scrambled = (number + 1).wrapping_mul(0x9E37_79B9);
        let sweep_speed = u32::MAX / (120 + scrambled % 400);
        Self { sweep: scrambled, sweep_speed, walked: 0, target_health: 100 }
    }

    fn patrol(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(dt.subsec_nanos());
        self.target_health = 100;
    }

    fn chase(&mut self, dt: Duration) {
        self.walked = self.walked.wrapping_add(2 * dt.subsec_nanos());
    }

    fn attack(&mut self) {
        self.target_health -= 1;
    }

    fn sees_target(&self) -> bool {
        self.sweep >> 30 == 0
    }

    fn target_destroyed(&self) -> bool {
        self.target_health == 0
    }
}

#[derive(StateMachine)]
#[fsm(context = Guard)]
enum Scanner {
    #[initial]
    #[update(ctx.patrol(dt))]
    #[when(ctx.sees_target() => Chase)]
    Patrol,

    #[update(ctx.chase(dt))]
    #[update(ctx.attack())]
    #[when(ctx.target_destroyed() => Patrol)]
    #[when(!ctx.sees_target() => Alert)]
    Chase,

    #[when(ctx.sees_target() => Chase)]
    #[after(4s => Patrol)]
    Alert,
}

type Action = fn(&mut Guard, Duration);
type Decision = fn(&mut Guard) -> bool;

fn registry() -> Registry<Action, Decision> {
    Registry::<Action, Decision>::new()
        .action("patrol", Guard::patrol)
        .action("chase", Guard::chase)
        .action("attack", |guard, _| guard.attack())
        .decision("sees_target", |guard| guard.sees_target())
        .decision("target_destroyed", |guard| guard.target_destroyed())
}

/// Plays a crowd of `size` guards for [`frames`] in each run.
fn crowd<M: 'static>(
    name: &'static str,
    size: usize,
    start: impl Fn(&mut Guard) -> M,
    tick: impl Fn(&mut M, Duration, &mut Guard) -> bool + 'static,
    state: impl Fn(&M) -> String + 'static,
) -> Contender {
    let guards = (0..).take(size).map(Guard::numbered);
    let crowd: Vec<_> = guards.map(|mut guard| (start(&mut guard), guard)).collect();
    Contender::stateful(
        name,
        (crowd, 0),
        move |(crowd, transitions)| *transitions += play(crowd, &tick),
        move |(crowd, transitions)| {
            assert!(*transitions > 0, "nothing happened");
            digest(crowd.iter().map(|(machine, guard)| (state(machine), guard, transitions)))
        },
    )
}

/// A small crowd plays more frames, to last long enough for the clock.
fn frames(size: usize) -> usize {
    FRAMES.max(100_000 / size)
}

/// Gives the number of transitions.
fn play<M>(crowd: &mut [(M, Guard)], tick: impl Fn(&mut M, Duration, &mut Guard) -> bool) -> u32 {
    let mut transitions = 0;
    for _ in 0..frames(crowd.len()) {
        let dt = black_box(FRAME);
        for (machine, guard) in &mut *crowd {
            guard.sweep = guard.sweep.wrapping_add(guard.sweep_speed);
            transitions += u32::from(tick(machine, dt, guard));
        }
    }
    transitions
}

/// The processor predicts nearly every branch for a few agents, and far fewer for a crowd.
fn tick(size: usize) -> Comparison {
    Comparison::new(format!("tick {size}"), size * frames(size), move || {
        let blueprint = Rc::new(registry().load(&Source::new("scanner.toml", FILE)).unwrap());
        let (ticks, names) = (blueprint.clone(), blueprint.clone());
        vec![
            crowd(
                "derived",
                size,
                Machine::<Scanner>::start,
                |machine, dt, guard| machine.tick(dt, guard).transitioned(),
                |machine| machine.tag().to_string(),
            ),
            crowd(
                "loaded",
                size,
                |guard| blueprint.start(guard),
                move |agent, dt, guard| ticks.tick(agent, dt, guard).is_some(),
                move |agent| names.state(agent).to_owned(),
            ),
        ]
    })
}

/// A ring of states, each with two actions and two transitions, in each format.
fn files(states: usize) -> [(&'static str, String); 3] {
    let each = |template: &str, separator: &str| {
        let state = |n: usize| {
            template
                .replace("THIS", &format!("S{n}"))
                .replace("NEXT", &format!("S{}", (n + 1) % states))
        };
        (0..states).map(state).collect::<Vec<_>>().join(separator)
    };
    let toml = r#"[states.THIS]
        actions = ["chase", "attack"]
        transitions = [{ if = "sees_target", then = "NEXT" }, { after = "4s", then = "S0" }]"#;
    let json = r#""THIS": { "actions": ["chase", "attack"], "transitions":
        [{ "if": "sees_target", "then": "NEXT" }, { "after": "4s", "then": "S0" }] }"#;
    let ron = r#""THIS": (actions: ["chase", "attack"], transitions:
        [(if: "sees_target", then: "NEXT"), (after: "4s", then: "S0")])"#;
    [
        ("toml", format!("version = 1\ninitial = \"S0\"\n{}", each(toml, "\n"))),
        (
            "json",
            format!(r#"{{"version": 1, "initial": "S0", "states": {{{}}}}}"#, each(json, ",\n")),
        ),
        ("ron", format!(r#"(version: 1, initial: "S0", states: {{{}}})"#, each(ron, ",\n"))),
    ]
}

fn load(states: usize) -> Comparison {
    let contender = |(format, text)| {
        let (registry, source) = (registry(), Source::new(format!("ring.{format}"), text));
        Contender::repeat(format, move || drop(black_box(registry.load(&source).unwrap())))
    };
    Comparison::new(format!("load {states}"), 1, move || files(states).map(contender).into()).slow()
}

fn report(results: &Results, findings: &mut Findings) {
    let ticks = CROWDS.map(|size| {
        let outcome = results.get(&format!("tick {size}"));
        let [derived, loaded] = ["derived", "loaded"].map(|name| figure(outcome.nanos(name)));
        vec![with_commas(size), derived, loaded, outcome.speed("derived", "loaded").to_string()]
    });
    let loads = RINGS.map(|states| {
        let outcome = results.get(&format!("load {states}"));
        let cells = outcome.contenders().map(|format| figure(outcome.nanos(format) / 1e6));
        [with_commas(states)].into_iter().chain(cells).collect()
    });
    let tables = [
        markdown(&["Agents", "Derived, ns a tick", "Loaded, ns a tick", "Loaded takes"], ticks),
        markdown(&["States to load", "TOML, ms", "JSON, ms", "RON, ms"], loads),
    ];
    findings.block("files", tables.join("\n"));
}

fn main() -> harness::Result<()> {
    harness::run(CROWDS.map(tick).into_iter().chain(RINGS.map(load)).collect(), report)
}
