//! Holds every check and rule to a search that tries each path of small random graphs.

use fsm_graph::{
    Breach, Check, CheckSet, Edge, EdgeKind, Finding, Graph, GroupHistory, Path, Rule, State,
};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed};

const MOST_STATES: usize = 6;

fn state(count: usize) -> impl Strategy<Value = State> {
    let edges = prop::collection::vec((0..count, prop::bool::weighted(0.15)), 0..3);
    let allowed = prop::option::weighted(0.2, prop::sample::select(&Check::ALL[..3]));
    (prop::bool::weighted(0.15), allowed, edges).prop_map(|(terminal, check, edges)| {
        let mut allowed = CheckSet::default();
        check.into_iter().for_each(|check| allowed.insert(check));
        let edges =
            edges.into_iter().enumerate().filter(|_| !terminal).map(|(row, (target, restores))| {
                Edge {
                    target,
                    row,
                    kind: if restores { EdgeKind::Restores } else { EdgeKind::Enters },
                }
            });
        State { terminal, allowed, edges: edges.collect() }
    })
}

/// A graph, and two sets of its states.
fn case() -> impl Strategy<Value = (Graph, Vec<usize>, Vec<usize>)> {
    (2..=MOST_STATES).prop_flat_map(|count| {
        let graph = (prop::collection::vec(state(count), count), 0..count);
        let some_states = || subsequence((0..count).collect::<Vec<_>>(), 1..=2);
        (
            graph.prop_map(|(states, initial)| Graph { states, initial }),
            some_states(),
            some_states(),
        )
    })
}

/// Every path of one step or more that is no longer than a shortest path can be.
fn paths(graph: &Graph, start: usize) -> Vec<Path> {
    let mut found = vec![Path { start, hops: Vec::new() }];
    let mut next = 0;
    while let Some(path) =
        found.get(next).filter(|path| path.hops.len() < graph.states.len()).cloned()
    {
        for &edge in &graph.states[end(&path)].edges {
            found.push(Path { start, hops: [&path.hops[..], &[edge]].concat() });
        }
        next += 1;
    }
    found.split_off(1)
}

fn end(path: &Path) -> usize {
    path.hops.last().map_or(path.start, |hop| hop.target)
}

fn only_enters(path: &Path) -> bool {
    path.hops.iter().all(|hop| hop.kind == EdgeKind::Enters)
}

fn leads(graph: &Graph, from: usize, to: usize) -> bool {
    paths(graph, from).iter().any(|path| end(path) == to)
}

fn expected_findings(graph: &Graph) -> Vec<Finding> {
    let all = || 0..graph.states.len();
    let allows = |state: usize, check| graph.states[state].allowed.contains(check);
    let is_root = |state: usize| state == graph.initial || allows(state, Check::Unreachable);
    let is_entered = |state: usize| {
        let mut from_roots =
            all().filter(|&root| is_root(root)).flat_map(|root| paths(graph, root));
        is_root(state) || from_roots.any(|path| only_enters(&path) && end(&path) == state)
    };
    let is_dead_end = |state: usize| {
        !graph.states[state].terminal
            && paths(graph, state).is_empty()
            && !allows(state, Check::DeadEnd)
    };
    let trap_led_by = |first: usize| {
        let members: Vec<usize> = all().filter(|&other| leads(graph, first, other)).collect();
        let is_trap = members.first() == Some(&first)
            && members
                .iter()
                .all(|&member| leads(graph, member, first) && !allows(member, Check::Trap))
            && graph.states.iter().any(|state| state.terminal);
        is_trap.then_some(Finding::Trap(members))
    };
    let unreachable = all().filter(|&state| !is_entered(state)).map(Finding::Unreachable);
    let dead_ends = all().filter(|&state| is_dead_end(state)).map(Finding::DeadEnd);
    unreachable.chain(dead_ends).chain(all().filter_map(trap_led_by)).collect()
}

/// The path must be one of the candidates, and as short as any.
fn assert_shortest(path: Option<Path>, candidates: &[Path]) {
    let shortest = candidates.iter().map(|candidate| candidate.hops.len()).min();
    assert_eq!(path.as_ref().map(|path| path.hops.len()), shortest);
    assert!(path.is_none_or(|path| candidates.contains(&path)));
}

fn breaking_path(breach: Option<Breach>) -> Option<Path> {
    breach.map(|breach| match breach {
        Breach::Path(path) => path,
        Breach::Stranded { .. } => panic!("only `reaches` strands a state"),
    })
}

/// A graph with one group's history: the row of each edge says whether it records the group.
fn case_with_history() -> impl Strategy<Value = (Graph, Vec<usize>)> {
    (2..=5usize).prop_flat_map(|count| {
        let edge = (0..count, 0..2usize, any::<bool>()).prop_map(|(target, row, restores)| Edge {
            target,
            row,
            kind: if restores { EdgeKind::Restores } else { EdgeKind::Enters },
        });
        let state =
            prop::collection::vec(edge, 1..4).prop_map(|edges| State { edges, ..State::default() });
        let graph =
            prop::collection::vec(state, count).prop_map(|states| Graph { states, initial: 0 });
        (graph, subsequence((0..count).collect::<Vec<_>>(), 0..=1))
    })
}

const HISTORY: GroupHistory =
    GroupHistory { records: &|_, edge| edge.row == 1, recalls: &|_| true };

/// The active state, and the one that the group remembers.
type Configuration = (usize, Option<usize>);

fn follow((state, remembered): Configuration, edge: &Edge) -> Option<Configuration> {
    let remembered = if (HISTORY.records)(state, edge) { Some(state) } else { remembered };
    let is_possible = edge.kind == EdgeKind::Enters || remembered == Some(edge.target);
    is_possible.then_some((edge.target, remembered))
}

/// Each configuration that a run reaches in one step or more without an avoided state, and in how many.
fn runs(graph: &Graph, avoided: &[usize]) -> Vec<(Configuration, usize)> {
    let mut found = vec![((graph.initial, None), 0)];
    found.retain(|_| !avoided.contains(&graph.initial));
    let mut next = 0;
    while let Some(&(from, steps)) = found.get(next) {
        for to in graph.states[from.0].edges.iter().filter_map(|edge| follow(from, edge)) {
            if !avoided.contains(&to.0) && !found[1..].iter().any(|it| it.0 == to) {
                found.push((to, steps + 1));
            }
        }
        next += 1;
    }
    found.into_iter().skip(1).collect()
}

proptest! {
    #![proptest_config(Config { cases: 1_500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn unreachable_dead_end_and_trap((graph, ..) in case()) {
        prop_assert_eq!(graph.findings(), expected_findings(&graph));
    }

    #[test]
    fn requires((graph, subjects, objects) in case()) {
        let mut candidates = paths(&graph, graph.initial);
        candidates.retain(|path| {
            let mut visited = path.hops.iter().map(|hop| hop.target).chain([path.start]);
            only_enters(path) && subjects.contains(&end(path)) && !visited.any(|state| objects.contains(&state))
        });
        assert_shortest(breaking_path(graph.breach(&subjects, Rule::Requires, &objects)), &candidates);
    }

    #[test]
    fn requires_agrees_with_every_run_that_uses_history((graph, objects) in case_with_history()) {
        let runs = runs(&graph, &objects);
        for subject in 0..graph.states.len() {
            let by_history = graph.return_by_history(&HISTORY, &objects).filter(|_| subject == graph.initial);
            if let Some(path) = &by_history {
                let last = path.hops.iter().try_fold((path.start, None), follow);
                prop_assert_eq!(last.map(|it| it.0), Some(subject));
            }
            let paths = breaking_path(graph.breach(&[subject], Rule::Requires, &objects)).into_iter().chain(by_history);
            let shortest_run = runs.iter().filter(|it| it.0.0 == subject).map(|it| it.1).min();
            prop_assert_eq!(paths.map(|path| path.hops.len()).min(), shortest_run);
        }
    }

    #[test]
    fn no_run_uses_a_restore_that_is_removed((graph, _) in case_with_history()) {
        let mut pruned = graph.clone();
        pruned.remove_impossible_restores(&HISTORY);
        prop_assert_eq!(runs(&pruned, &[]), runs(&graph, &[]));
        for edge in pruned.states.iter().flat_map(|state| &state.edges) {
            let is_recorded = graph.states[edge.target].edges.iter().any(|it| (HISTORY.records)(edge.target, it));
            prop_assert!(edge.kind == EdgeKind::Enters || is_recorded);
        }
    }

    #[test]
    fn forbids((graph, subjects, objects) in case()) {
        let from_subjects = subjects.iter().flat_map(|&subject| paths(&graph, subject));
        let candidates: Vec<Path> = from_subjects.filter(|path| objects.contains(&end(path))).collect();
        assert_shortest(breaking_path(graph.breach(&subjects, Rule::Forbids, &objects)), &candidates);
    }

    #[test]
    fn reaches((graph, subjects, objects) in case()) {
        let mut stranded = subjects.clone();
        stranded.retain(|&subject| !objects.iter().any(|&object| leads(&graph, subject, object)));
        match graph.breach(&subjects, Rule::Reaches, &objects) {
            None => prop_assert!(stranded.is_empty()),
            Some(Breach::Stranded { state, approach }) => {
                prop_assert!(stranded.contains(&state) && approach.as_ref().is_none_or(|path| end(path) == state));
                let mut candidates = paths(&graph, graph.initial);
                candidates.retain(|path| only_enters(path) && stranded.contains(&end(path)) && !stranded.contains(&graph.initial));
                assert_shortest(approach, &candidates);
            }
            Some(Breach::Path(_)) => prop_assert!(false, "`reaches` is broken by a state"),
        }
    }
}

#[test]
fn a_very_long_loop_needs_no_deep_stack() {
    const LENGTH: usize = 200_000;
    let link =
        |from: usize| Edge { target: (from + 1) % LENGTH, row: from, kind: EdgeKind::Enters };
    let mut states: Vec<State> =
        (0..LENGTH).map(|from| State { edges: vec![link(from)], ..State::default() }).collect();
    states.push(State { terminal: true, ..State::default() });
    let findings = Graph { states, initial: 0 }.findings();
    assert!(findings == [Finding::Unreachable(LENGTH), Finding::Trap((0..LENGTH).collect())]);
}
