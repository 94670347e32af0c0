//! Holds the rules of a chart to worked examples, and to a naive definition on random trees.

use Owner::{Group, Machine, State};
use fsm_graph::{Chart, Depth, Owner, Plan, Restored, RowOrder, Target, entries, exits};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// Each owner that has members, with its members in order.
#[derive(Debug)]
struct Tree {
    members: Vec<(Owner, Vec<Owner>)>,
    terminal: Vec<usize>,
}

impl Chart for Tree {
    fn parent(&self, owner: Owner) -> Owner {
        let lists_it = self.members.iter().find(|(_, members)| members.contains(&owner));
        lists_it.map_or(Machine, |&(parent, _)| parent)
    }

    fn first_member(&self, group: usize) -> Option<Owner> {
        self.members_of(Group(group)).first().copied()
    }

    fn is_terminal(&self, state: usize) -> bool {
        self.terminal.contains(&state)
    }
}

/// The naive definitions search down from the machine, where the library walks up from a state.
impl Tree {
    fn members_of(&self, owner: Owner) -> &[Owner] {
        self.members.iter().find(|(parent, _)| *parent == owner).map_or(&[], |(_, list)| list)
    }

    /// An owner and everything inside it, each before its members.
    fn subtree(&self, owner: Owner) -> Vec<Owner> {
        let inside = self.members_of(owner).iter().flat_map(|&member| self.subtree(member));
        [owner].into_iter().chain(inside).collect()
    }

    fn states_in(&self, owner: Owner) -> Vec<usize> {
        let position = |owner| if let State(state) = owner { Some(state) } else { None };
        self.subtree(owner).into_iter().filter_map(position).collect()
    }

    /// Every owner that is active when this one is, from the outside in.
    fn active(&self, owner: Owner) -> Vec<Owner> {
        let all = self.subtree(Machine).into_iter();
        all.filter(|&outer| self.subtree(outer).contains(&owner)).collect()
    }

    /// An owner stays active if the row is written on or inside it, and the target is strictly
    /// inside it. A history counts as strictly inside its group. A move on the stack keeps only the machine.
    fn stays_active(&self, candidate: Owner, owner: Owner, target: Target) -> bool {
        let inside = self.subtree(candidate);
        inside.contains(&owner)
            && match target {
                Target::Enter(named) => inside[1..].contains(&named),
                Target::History { group, .. } => inside.contains(&Group(group)),
                Target::Push(_) | Target::Pop | Target::PopAll(_) => candidate == Machine,
            }
    }

    fn targets(&self) -> Vec<Target> {
        let mut targets = vec![Target::Pop];
        for &owner in &self.subtree(Machine)[1..] {
            targets.extend([Target::Enter(owner), Target::Push(owner), Target::PopAll(owner)]);
            if let Group(group) = owner {
                let depths = [Depth::Shallow, Depth::Deep];
                targets.extend(depths.map(|depth| Target::History { group, depth }));
            }
        }
        targets
    }
}

const AWAKE: Owner = Group(0);
const COMBAT: Owner = Group(1);
const PATROL: Owner = State(0);
const CHASE: Owner = State(1);
const SWING: Owner = State(2);
const STUNNED: Owner = State(3);
const DEAD: Owner = State(4);

fn guard() -> Tree {
    let members = vec![
        (Machine, vec![AWAKE, STUNNED, DEAD]),
        (AWAKE, vec![PATROL, COMBAT]),
        (COMBAT, vec![CHASE, SWING]),
    ];
    Tree { members, terminal: vec![4] }
}

#[track_caller]
fn assert_plan(row: (Owner, usize, Target), domain: Owner, exits: &[Owner], entries: &[Owner]) {
    let expected = Plan { domain, exits: exits.to_vec(), entries: entries.to_vec() };
    assert_eq!(Plan::new(&guard(), row.0, row.1, row.2), expected);
}

#[test]
fn owners_sort_as_their_rows_are_numbered() {
    assert!([Machine, Group(0), Group(9), State(0), State(1)].is_sorted());
}

#[test]
fn events_try_the_state_first_and_ticks_try_it_last() {
    assert_eq!(guard().row_owners(2, RowOrder::InsideOut), [SWING, COMBAT, AWAKE, Machine]);
    assert_eq!(guard().row_owners(2, RowOrder::OutsideIn), [Machine, AWAKE, COMBAT, SWING]);
    assert_eq!(guard().row_owners(4, RowOrder::InsideOut), []);
}

#[test]
fn a_row_to_its_own_state_or_group_leaves_it_and_enters_it_again() {
    assert_plan((SWING, 2, Target::Enter(SWING)), COMBAT, &[SWING], &[SWING]);
    assert_plan((COMBAT, 2, Target::Enter(COMBAT)), AWAKE, &[SWING, COMBAT], &[COMBAT, CHASE]);
}

#[test]
fn a_row_leaves_every_group_inside_its_owner() {
    assert_plan((COMBAT, 2, Target::Enter(CHASE)), COMBAT, &[SWING], &[CHASE]);
    assert_plan((AWAKE, 2, Target::Enter(CHASE)), AWAKE, &[SWING, COMBAT], &[COMBAT, CHASE]);
    assert_plan((Machine, 2, Target::Enter(DEAD)), Machine, &[SWING, COMBAT, AWAKE], &[DEAD]);
}

#[test]
fn a_plan_to_history_enters_only_as_far_as_its_group() {
    let history = Target::History { group: 1, depth: Depth::Deep };
    assert_plan((STUNNED, 3, history), Machine, &[STUNNED], &[AWAKE, COMBAT]);
    assert_plan((SWING, 2, history), COMBAT, &[SWING], &[]);
}

#[test]
fn a_move_on_the_stack_keeps_no_group_active() {
    let (all, entries) = ([SWING, COMBAT, AWAKE], [AWAKE, COMBAT, CHASE]);
    assert_plan((SWING, 2, Target::Push(COMBAT)), Machine, &[], &entries);
    assert_plan((SWING, 2, Target::Pop), Machine, &all, &[]);
    assert_plan((COMBAT, 2, Target::PopAll(CHASE)), Machine, &all, &entries);
}

#[test]
fn shallow_history_starts_an_inner_group_afresh() {
    let restored = |depth| Restored::new(&guard(), 0, depth, 2);
    assert_eq!(restored(Depth::Shallow), Some(Restored { state: 1, innermost: COMBAT }));
    assert_eq!(restored(Depth::Deep), Some(Restored { state: 2, innermost: SWING }));
}

#[test]
fn a_group_without_members_enters_no_state() {
    let tree = Tree { members: vec![(Machine, vec![State(0), Group(0)])], terminal: Vec::new() };
    assert_eq!((tree.first_state(Group(0)), tree.first_state(Machine)), (None, None));
    assert_eq!(Plan::new(&tree, State(0), 0, Target::Enter(Group(0))).entries, [Group(0)]);
}

/// Grows a tree by adding states, and by wrapping a member in a new group, so no group is empty.
fn trees() -> impl Strategy<Value = Tree> {
    let steps = prop::collection::vec((any::<bool>(), any::<Index>(), any::<Index>()), 0..10);
    (steps, prop::collection::vec(0..6usize, 0..2)).prop_map(|(steps, terminal)| {
        let (mut members, mut states) = (vec![(Machine, vec![State(0)])], 1);
        for (wraps, parent, place) in steps {
            let group = Group(members.len() - 1);
            let (_, list) = parent.get_mut(&mut members);
            if wraps {
                let wrapped = std::mem::replace(place.get_mut(list), group);
                members.push((group, vec![wrapped]));
            } else {
                list.insert(place.index(list.len() + 1), State(states));
                states += 1;
            }
        }
        Tree { members, terminal }
    })
}

fn check_plan(tree: &Tree, owner: Owner, source: usize, target: Target) {
    let stays = |&candidate: &Owner| tree.stays_active(candidate, owner, target);
    let (kept, mut left): (Vec<_>, Vec<_>) =
        tree.active(State(source)).into_iter().partition(stays);
    left.reverse();
    let suspends = matches!(target, Target::Push(_));
    left.retain(|_| !suspends);
    let (named, innermost) = match target {
        Target::Enter(named) | Target::Push(named) | Target::PopAll(named) => {
            (Some(named), State(tree.states_in(named)[0]))
        }
        Target::Pop => (None, Machine),
        Target::History { group, .. } => (Some(Group(group)), Group(group)),
    };
    let entered = tree.active(innermost).into_iter().filter(|owner| !stays(owner)).collect();
    let expected = Plan { domain: *kept.last().unwrap(), exits: left, entries: entered };

    let case = format!("{owner:?} in state {source} to {target:?}");
    assert_eq!(Plan::new(tree, owner, source, target), expected, "{case}");
    assert_eq!(Vec::from_iter(target.exits(tree, owner, source)), expected.exits, "{case}");
    assert_eq!(target.named(), named, "{case}");
    let restarts = (owner == Machine && !suspends) || expected.exits.contains(&owner);
    assert_eq!(target.restarts_clock(tree, owner), restarts, "{case}");
    let is_there =
        owner != State(source) && named.is_some_and(|it| tree.states_in(it).contains(&source));
    assert_eq!(target.is_satisfied(tree, owner, source), is_there, "{case}");
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_tree_is_the_same_from_below_as_from_above(tree in trees()) {
        for owner in tree.subtree(Machine) {
            prop_assert_eq!(tree.depth(owner), tree.active(owner).len() - 1);
            let first = (owner != Machine).then(|| tree.states_in(owner)[0]);
            prop_assert_eq!(tree.first_state(owner), first);
            for inner in tree.subtree(Machine) {
                prop_assert_eq!(tree.encloses(owner, inner), tree.subtree(owner).contains(&inner));
            }
        }
        for state in tree.states_in(Machine) {
            let active = tree.active(State(state));
            let reversed = |owners: Vec<Owner>| Vec::from_iter(owners.into_iter().rev());
            prop_assert_eq!(entries(&tree, State(state), Machine), &active[1..]);
            prop_assert_eq!(reversed(exits(&tree, state, Machine)), &active[1..]);
            let with_rows = if tree.terminal.contains(&state) { &[] } else { &active[..] };
            prop_assert_eq!(tree.row_owners(state, RowOrder::OutsideIn), with_rows);
            prop_assert_eq!(reversed(tree.row_owners(state, RowOrder::InsideOut)), with_rows);
        }
    }

    #[test]
    fn a_plan_leaves_and_enters_exactly_what_does_not_stay_active(tree in trees()) {
        for target in tree.targets() {
            for owner in tree.subtree(Machine) {
                for source in tree.states_in(owner) {
                    check_plan(&tree, owner, source, target);
                }
            }
        }
    }

    #[test]
    fn history_restores_the_state_or_the_member_that_held_it(tree in trees()) {
        for target in tree.targets() {
            let Target::History { group, depth } = target else { continue };
            for &member in tree.members_of(Group(group)) {
                for left_in in tree.states_in(member) {
                    let innermost = if depth == Depth::Deep { State(left_in) } else { member };
                    let expected = Restored { state: tree.states_in(innermost)[0], innermost };
                    prop_assert_eq!(Restored::new(&tree, group, depth, left_in), Some(expected));
                    prop_assert_eq!(expected.keeps_state(), innermost == State(left_in));
                }
            }
        }
    }
}
