//! Many five-state agents, each ticked once a frame.
//!
//! An agent rests, walks, hunts, fights and flees in turn, for 1 to 39 ticks each. So one in twenty
//! changes state in a tick, and neighbours have nothing in common.

mod agent;
mod bucketed;
mod frames;
mod peers;

use agent::{Agent, Body, MOODS, Mood};
use frames::{in_order, ticks_per_run, with_frame};
use fsm_core::{Machine, StateMachine, fleet};
use harness::{Comparison, Contender, Findings, Results, with_commas};
use std::time::Duration;

/// What the agents of a fleet are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Crowd {
    /// All five states, with bodies of a few instructions.
    Mixed,
    /// Every agent walks, and none changes state.
    OneState,
    /// Like `Mixed`, with a long calculation in every body.
    Heavy,
}

const HEAVY_ROUNDS: u32 = 32;
const FRAME: Duration = Duration::from_millis(16);

#[derive(StateMachine)]
enum Derived<const ROUNDS: u32> {
    #[initial]
    #[when(_0.is_due() => Walk(_0.renewed()))]
    #[update(_0.rest())]
    Rest(Body<ROUNDS>),
    #[when(_0.is_due() => Hunt(_0.renewed()))]
    #[update(_0.walk())]
    Walk(Body<ROUNDS>),
    #[when(_0.is_due() => Fight(_0.renewed()))]
    #[update(_0.hunt())]
    Hunt(Body<ROUNDS>),
    #[when(_0.is_due() => Flee(_0.renewed()))]
    #[update(_0.fight())]
    Fight(Body<ROUNDS>),
    #[when(_0.is_due() => Rest(_0.renewed()))]
    #[update(_0.flee())]
    Flee(Body<ROUNDS>),
}

impl<const ROUNDS: u32> Agent<ROUNDS> for Machine<Derived<ROUNDS>> {
    fn new(mood: Mood, body: Body<ROUNDS>) -> Self {
        use Derived::*;
        Self::resume([Rest, Walk, Hunt, Fight, Flee][mood as usize](body))
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.tick(FRAME, &mut ());
    }

    fn view(&self) -> (Mood, Body<ROUNDS>) {
        use Derived::*;
        let (Rest(body) | Walk(body) | Hunt(body) | Fight(body) | Flee(body)) = self.state();
        (MOODS[self.tag() as usize], *body)
    }
}

#[derive(Clone, Copy)]
enum ByHand<const ROUNDS: u32> {
    Rest(Body<ROUNDS>),
    Walk(Body<ROUNDS>),
    Hunt(Body<ROUNDS>),
    Fight(Body<ROUNDS>),
    Flee(Body<ROUNDS>),
}

impl<const ROUNDS: u32> Agent<ROUNDS> for ByHand<ROUNDS> {
    fn new(mood: Mood, body: Body<ROUNDS>) -> Self {
        [Self::Rest, Self::Walk, Self::Hunt, Self::Fight, Self::Flee][mood as usize](body)
    }

    #[inline(always)]
    fn advance(&mut self) {
        match self {
            Self::Rest(body) if body.is_due() => *self = Self::Walk(body.renewed()),
            Self::Rest(body) => body.rest(),
            Self::Walk(body) if body.is_due() => *self = Self::Hunt(body.renewed()),
            Self::Walk(body) => body.walk(),
            Self::Hunt(body) if body.is_due() => *self = Self::Fight(body.renewed()),
            Self::Hunt(body) => body.hunt(),
            Self::Fight(body) if body.is_due() => *self = Self::Flee(body.renewed()),
            Self::Fight(body) => body.fight(),
            Self::Flee(body) if body.is_due() => *self = Self::Rest(body.renewed()),
            Self::Flee(body) => body.flee(),
        }
    }

    fn view(&self) -> (Mood, Body<ROUNDS>) {
        match *self {
            Self::Rest(body) => (Mood::Rest, body),
            Self::Walk(body) => (Mood::Walk, body),
            Self::Hunt(body) => (Mood::Hunt, body),
            Self::Fight(body) => (Mood::Fight, body),
            Self::Flee(body) => (Mood::Flee, body),
        }
    }
}

fn contenders(crowd: Crowd, size: usize) -> Vec<Contender> {
    if crowd == Crowd::Heavy {
        return ours_and_match(&population::<HEAVY_ROUNDS>(crowd, size));
    }
    let agents = population::<0>(crowd, size);
    let mut entries = ours_and_match(&agents);
    entries.extend(peers::contenders(&agents));
    entries
}

fn population<const ROUNDS: u32>(crowd: Crowd, size: usize) -> Vec<(Mood, Body<ROUNDS>)> {
    let mut dice = fastrand::Rng::with_seed(5);
    let agent = |_| match crowd {
        Crowd::OneState => (Mood::Walk, Body { ticks_left: u32::MAX, ..Body::settled(&mut dice) }),
        Crowd::Mixed | Crowd::Heavy => (MOODS[dice.u32(..5) as usize], Body::settled(&mut dice)),
    };
    (0..size).map(agent).collect()
}

fn ours_and_match<const ROUNDS: u32>(agents: &[(Mood, Body<ROUNDS>)]) -> Vec<Contender> {
    let swept = |machines: &mut [Machine<Derived<ROUNDS>>]| {
        fleet::sweep(
            machines,
            #[inline(always)]
            |_, machine| {
                machine.tick(FRAME, &mut ());
            },
        );
    };
    let swept_bare = |machines: &mut [Machine<Derived<ROUNDS>>]| {
        fleet::sweep(machines, |_, machine| {
            machine.tick(FRAME, &mut ());
        });
    };
    vec![
        with_frame("sweep", agents, swept),
        with_frame("sweep, no hint", agents, swept_bare),
        in_order::<Machine<Derived<ROUNDS>>, ROUNDS>("derive", agents),
        in_order::<ByHand<ROUNDS>, ROUNDS>("match", agents),
        bucketed::contender(agents),
    ]
}

fn name(crowd: Crowd, size: usize) -> String {
    let crowd = match crowd {
        Crowd::Mixed => "in five states",
        Crowd::OneState => "in one state",
        Crowd::Heavy => "with heavy bodies",
    };
    format!("{} agents {crowd}", with_commas(size))
}

fn report(results: &Results, findings: &mut Findings) {
    for (crowd, factor) in [(Crowd::Mixed, 3.0), (Crowd::OneState, 0.8)] {
        for size in [100_000, 1_000_000] {
            findings.speed_goal(results.get(&name(crowd, size)), "sweep", factor, "match");
        }
    }
    let ours = ["sweep", "sweep, no hint", "derive"];
    findings.no_allocation_goal("`tick` and `sweep`", results, &ours);
    findings.block("sweep", results.time_table());
    findings.block("sweep-instructions", results.instruction_table());
}

fn main() -> harness::Result<()> {
    let comparison = |crowd, size: usize| {
        let steps = size * ticks_per_run(size);
        Comparison::new(name(crowd, size), steps, move || contenders(crowd, size))
    };
    let comparisons = vec![
        comparison(Crowd::Mixed, 1_000),
        comparison(Crowd::Mixed, 100_000).counted(),
        comparison(Crowd::Mixed, 1_000_000).rounds(3),
        comparison(Crowd::OneState, 100_000).counted(),
        comparison(Crowd::OneState, 1_000_000).rounds(3),
        comparison(Crowd::Heavy, 100_000).rounds(3).counted(),
    ];
    harness::run(comparisons, report)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_agent_in_twenty_changes_state_in_every_tick() {
        let agents = population::<0>(Crowd::Mixed, 20_000);
        let mut agents: Vec<_> = agents.into_iter().map(|(m, body)| ByHand::new(m, body)).collect();
        for tick in 0..500 {
            let changes = agents.iter().filter(|agent| agent.view().1.is_due()).count();
            assert!((850..1_150).contains(&changes), "{changes} changes in tick {tick}");
            agents.iter_mut().for_each(Agent::advance);
        }
    }
}
