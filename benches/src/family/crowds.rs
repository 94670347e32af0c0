//! `sweep` on a seeded family of machines. Each state is as common as any other in a crowd.
//!
//! The build script writes the machines, into `crowds.rs` under `target/release/build`.

#[path = "../sweep/agent.rs"]
#[expect(dead_code, reason = "only `Body` is shared")]
mod agent;
mod summary;

use harness::{Contender, Findings, Results, digest, figure, markdown};
use summary::Summary;

type Body = agent::Body<0>;

const AGENTS: usize = 100_000;

/// Makes the comparison of one generated module, from its `Derived`, `ByHand` and `tick`.
macro_rules! crowd {
    ($($state:ident)+) => {
        use crate::{AGENTS, Body, contender};
        use fsm_core::{Machine, fleet};
        use std::time::Duration;

        fn swept(machines: &mut [Machine<Derived>]) {
            fleet::sweep(
                machines,
                #[inline(always)]
                |_, machine| {
                    machine.tick(Duration::from_millis(16), &mut ());
                },
            );
        }

        fn in_order(agents: &mut [ByHand]) {
            for agent in agents {
                tick(agent);
            }
        }

        pub fn comparisons(name: &str) -> Vec<harness::Comparison> {
            let derived: &[fn(Body) -> Machine<Derived>] = &[$(|body| Machine::resume(Derived::$state(body))),+];
            let view_derived = |machine: &Machine<Derived>| {
                let ($(Derived::$state(body))|+) = machine.state();
                (machine.tag() as u8, *body)
            };
            let view_by_hand = |agent: &ByHand| match *agent {
                $(ByHand::$state(body) => (DerivedTag::$state as u8, body)),+
            };
            let contenders = move || vec![
                contender("sweep", derived, swept, view_derived),
                contender("match", &[$(ByHand::$state),+], in_order, view_by_hand),
            ];
            vec![harness::Comparison::new(name, AGENTS, contenders)]
        }
    };
}

mod machines {
    include!(concat!(env!("OUT_DIR"), "/crowds.rs"));
}

fn contender<A: 'static>(
    name: &'static str,
    states: &[fn(Body) -> A],
    frame: fn(&mut [A]),
    view: fn(&A) -> (u8, Body),
) -> Contender {
    let mut dice = fastrand::Rng::with_seed(5);
    let agent = |_| states[dice.u32(..states.len() as u32) as usize](Body::settled(&mut dice));
    let agents: Vec<A> = (0..AGENTS).map(agent).collect();
    Contender::stateful(
        name,
        agents,
        move |all| frame(all),
        move |all| digest(all.iter().map(view)),
    )
}

fn report(results: &Results, findings: &mut Findings) {
    let rows = results.iter().map(|outcome| {
        let [swept, by_hand] = ["sweep", "match"].map(|name| figure(outcome.nanos(name)));
        vec![outcome.name().to_owned(), swept, by_hand, outcome.speed("sweep", "match").to_string()]
    });
    let table = markdown(&["Machine", "sweep, ns", "match, ns", "Speed of `sweep`"], rows);
    let summary = Summary::new(results.iter(), "sweep", "match");
    findings.block("family-sweep", format!("{table}\n{summary}\n"));
}

fn main() -> harness::Result<()> {
    harness::run(machines::all(), report)
}
