//! Finds the rows that an earlier row keeps from ever firing.

use super::coverage::covers;
use super::repeats::{may_have_effects, repeats, see_the_same};
use crate::errors::Errors;
use crate::model::Shape;
use crate::model::{Call, Chart, Effect, Machine, Owner, Row, Trigger};
use fsm_graph::{Check, Deadline, TickOrder};
use std::collections::BTreeMap;

pub struct Shadows {
    /// For each state, the rows that cannot fire in it.
    blocked: Vec<Vec<usize>>,
    /// For each row, an earlier one that keeps it from firing, in the first state where one does.
    blockers: Vec<Option<usize>>,
    /// For each row, whether it can fire in some state, or some state allows it to be shadowed.
    excused: Vec<bool>,
}

impl Shadows {
    pub fn find(machine: &Machine) -> Self {
        let rows = machine.rows.len();
        let mut shadows =
            Self { blocked: Vec::new(), blockers: vec![None; rows], excused: vec![false; rows] };
        for state in 0..machine.states.len() {
            let allowed = machine.options.allowed.union(machine.states[state].variant.allowed);
            let mut verdicts = send_blockers(machine, state);
            verdicts.append(&mut tick_and_always_blockers(machine, state));
            verdicts.append(&mut done_blockers(machine, state));
            let mut blocked = Vec::new();
            for (row, blocker) in verdicts {
                shadows.excused[row] |= blocker.is_none() || allowed.contains(Check::Shadowed);
                if let Some(blocker) = blocker {
                    shadows.blockers[row].get_or_insert(blocker);
                    blocked.push(row);
                }
            }
            shadows.blocked.push(blocked);
        }
        shadows
    }

    pub fn is_blocked(&self, state: usize, row: usize) -> bool {
        self.blocked[state].contains(&row)
    }

    /// A row in error still counts as a way out, so that its target is not reported too.
    pub fn is_a_way_out(&self, state: usize, row: usize) -> bool {
        !self.is_blocked(state, row) || !self.excused[row]
    }

    pub fn report(&self, machine: &Machine, errors: &mut Errors) {
        for (index, row) in machine.rows.iter().enumerate() {
            if let Some(blocker) = self.blockers[index].filter(|_| !self.excused[index]) {
                errors.add(&row.head.source, message(machine, row, &machine.rows[blocker]));
            }
        }
    }
}

fn message(machine: &Machine, row: &Row, blocker: &Row) -> String {
    let same_owner = row.owner == blocker.owner;
    let place = if same_owner {
        "above it".to_owned()
    } else {
        format!("on `{}`", machine.name(blocker.owner))
    };
    let earlier = format!("`{}` {place}", blocker.label());
    let covers_alone = row
        .pattern()
        .zip(blocker.pattern())
        .is_none_or(|(later, earlier)| covers(&[&earlier.shape], &later.shape));
    let reorder = "move this row above that one, or remove it";
    let (cause, advice) = match &blocker.head.trigger {
        Trigger::Done if same_owner && !blocker.is_guarded() => {
            ("a `done` above it has no guard".to_owned(), "remove one, or give that one a guard")
        }
        Trigger::When(_) | Trigger::Always(Some(_))
            if same_owner && row.label() == blocker.label() =>
        {
            (
                "a row above it has the same condition".to_owned(),
                "remove one, or change its condition",
            )
        }
        _ if same_owner && row.label() == blocker.label() => {
            let advice = if row.is_guarded() {
                "remove one, or change its guard"
            } else {
                "remove one, or give the first a guard"
            };
            ("it repeats a row above it".to_owned(), advice)
        }
        Trigger::After(_) => (
            format!("{earlier} always leaves first"),
            "shorten this time, give that row a guard, or remove this one",
        ),
        Trigger::On(_) | Trigger::Run(_) | Trigger::Defer(_) if !same_owner => (
            format!("every state that shares it takes the event first, as with {earlier}"),
            "remove it",
        ),
        Trigger::On(_) | Trigger::Run(_) | Trigger::Defer(_) if covers_alone => {
            (format!("{earlier} takes the event first"), reorder)
        }
        Trigger::On(_) | Trigger::Run(_) | Trigger::Defer(_) => (
            format!(
                "between them, `{}` and the rows before it take all that it matches",
                blocker.label()
            ),
            "move this row above them, or remove it",
        ),
        Trigger::Done => (format!("{earlier} always fires first"), "remove one"),
        Trigger::When(_) | Trigger::Always(_) | Trigger::Update | Trigger::Every(_) => {
            if same_owner {
                (format!("{earlier} always fires first"), reorder)
            } else if row.label() == blocker.label() {
                (
                    format!(
                        "{earlier} fires first, since a tick runs outer rows before inner ones"
                    ),
                    "change this row, or put that one on a group without this state",
                )
            } else {
                (
                    format!("{earlier} always fires first"),
                    "give that row a condition, or remove this one",
                )
            }
        }
    };
    format!("`{}` can never fire: {cause}; {advice}", row.label())
}

fn send_blockers(machine: &Machine, state: usize) -> Vec<(usize, Option<usize>)> {
    let (mut unguarded, mut shapes): (Vec<usize>, Vec<&Shape>) = (Vec::new(), Vec::new());
    // By label, the guarded rows since a guard last may have changed the world.
    let mut guarded: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut blockers = Vec::new();
    for index in machine.rows_for(Call::Send, state) {
        let row = &machine.rows[index];
        let Some(pattern) = row.pattern() else { continue };
        // Of several rows that cover it only together, the last completes the cover.
        let completes_cover = || {
            let counts = (1..shapes.len() + 1).collect::<Vec<_>>();
            unguarded
                .get(counts.partition_point(|&count| !covers(&shapes[..count], &pattern.shape)))
                .copied()
        };
        let blocker = covers(&shapes, &pattern.shape).then(completes_cover).flatten();
        let repeated = || {
            guarded
                .get(row.label())?
                .iter()
                .find(|&&earlier| repeats(&machine.rows[earlier], row))
                .copied()
        };
        blockers.push((index, blocker.or_else(repeated)));
        if row.is_guarded() {
            if may_have_effects(row) {
                guarded.clear();
            }
            guarded.entry(row.label()).or_default().push(index);
        } else {
            unguarded.push(index);
            shapes.push(&pattern.shape);
        }
    }
    blockers
}

fn done_blockers(machine: &Machine, state: usize) -> Vec<(usize, Option<usize>)> {
    let rows = machine.rows_for(Call::Done, state);
    let blocker = |at: usize| {
        let (row, earlier) = (&machine.rows[rows[at]], rows[..at].iter().rev());
        let mut unchanged = earlier.take_while(|&&it| !may_have_effects(&machine.rows[it]));
        let repeated = unchanged
            .find(|&&it| machine.rows[it].owner == row.owner && repeats(&machine.rows[it], row));
        rows[..at].iter().find(|&&it| !machine.rows[it].is_guarded()).or(repeated).copied()
    };
    (0..rows.len()).map(|at| (rows[at], blocker(at))).collect()
}

/// An `always` has two chances, so it is blocked only if it is so in a tick and after a row too.
fn tick_and_always_blockers(machine: &Machine, state: usize) -> Vec<(usize, Option<usize>)> {
    let mut blockers = tick_blockers(machine, Call::Tick, state);
    // A tick tries the same `always` rows in the same order, with others between them.
    let after_rows = tick_blockers(machine, Call::Always, state);
    let mut next = 0;
    for (row, blocker) in &mut blockers {
        if next < after_rows.len() && after_rows[next].0 == *row {
            *blocker = blocker.and(after_rows[next].1);
            next += 1;
        }
    }
    blockers
}

fn tick_blockers(machine: &Machine, call: Call, state: usize) -> Vec<(usize, Option<usize>)> {
    let mut order = TickOrder::default();
    // For each depth, the timers that bound no clock but their own.
    let mut by_clock = vec![TickOrder::default(); machine.depth(Owner::State(state)) + 1];
    // A `when(true)` whose target is active: it ends its owner's priority list.
    let mut ends_list: Option<usize> = None;
    // By label, the rows that end the tick if their condition holds, since anything last changed the world.
    let mut decisive: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    // Whether a satisfied row has come earlier in the current owner's priority list.
    let mut satisfied_in: Option<Owner> = None;
    // The last row, if it is a decisive timer whose duration is an expression.
    let mut computed: Option<&str> = None;
    let mut blockers = Vec::new();
    for index in machine.rows_for(call, state) {
        let row = &machine.rows[index];
        // User code can restart or cancel a named timer, so nothing is certain about when it fires.
        if row.timer_name().is_some() {
            blockers.push((index, None));
            decisive.clear();
            continue;
        }
        let clock_owner = if row.owner == Owner::Machine { Owner::State(state) } else { row.owner };
        let depth = machine.depth(clock_owner);
        let deadline =
            row.time().and_then(|time| time.nanos).map(|nanos| Deadline { depth, nanos });
        let same_owner = |earlier: &usize| machine.rows[*earlier].owner == row.owner;
        let outranked = ends_list.filter(|_| row.is_conditional()).filter(same_owner);
        let decides_for_this = |earlier: &&usize| {
            (same_owner(earlier) || interrupts(machine, state, **earlier, row))
                && repeats(&machine.rows[**earlier], row)
        };
        let repeated = || decisive.get(row.label())?.iter().find(decides_for_this).copied();
        // `u64::MAX` stands in for a time that is in error.
        let deadline = deadline.filter(|deadline| deadline.nanos != u64::MAX);
        let too_late = order.blocker(deadline).or_else(|| by_clock[depth].blocker(deadline));
        blockers.push((index, too_late.or(outranked).or_else(repeated)));

        // This row may end a tick between two durations, which are then evaluated at different times.
        if let Some(label) = computed.take() {
            decisive.insert(label, Vec::new());
        }
        let is_work = matches!(row.effect, Effect::Work(_) | Effect::Choose { moves: false, .. });
        if is_work || may_have_effects(row) {
            decisive.clear();
        }
        let is_satisfied = machine.is_satisfied(row, state);
        let may_be_skipped = satisfied_in == Some(row.owner);
        if is_satisfied {
            satisfied_in = Some(row.owner);
        }
        if is_work {
            continue;
        }
        match &row.head.trigger {
            Trigger::When(_) | Trigger::Always(_) if !row.holds_always() => {
                decisive.entry(row.label()).or_default().push(index);
            }
            Trigger::When(_) | Trigger::Always(_) if outranked.is_some() => {}
            // An earlier satisfied row can end the list before this one, and the tick then goes on.
            Trigger::When(_) | Trigger::Always(_) if is_satisfied || may_be_skipped => {
                ends_list = Some(index)
            }
            Trigger::When(_) | Trigger::Always(_) | Trigger::Update => order.always_fires(index),
            Trigger::After(time) if machine.always_leaves(row) => match deadline {
                Some(deadline) if !row.is_guarded() => {
                    let is_local =
                        deadline.nanos > 0 && has_history_inside(machine, clock_owner, state);
                    let order = if is_local { &mut by_clock[depth] } else { &mut order };
                    order.leaves_at(deadline, index);
                }
                Some(_) | None => {
                    decisive.entry(row.label()).or_default().push(index);
                    computed = time.nanos.is_none().then(|| row.label());
                }
            },
            Trigger::After(_)
            | Trigger::Every(_)
            | Trigger::On(_)
            | Trigger::Run(_)
            | Trigger::Defer(_)
            | Trigger::Done => {}
        }
    }
    blockers
}

/// History brings back inner clocks, which may then read more than this owner's. The owner's own
/// history does so only for a row that does not leave it.
fn has_history_inside(machine: &Machine, owner: Owner, state: usize) -> bool {
    let inside = fsm_graph::exits(machine, state, owner);
    let returns_from_inside = |row: &Row| {
        row.history_target().is_some_and(|(group, _)| Owner::Group(group) == owner)
            && machine.encloses(owner, row.owner)
    };
    machine.history.iter().any(|&(group, _)| {
        inside.contains(&Owner::Group(group))
            || (Owner::Group(group) == owner && machine.rows.iter().any(returns_from_inside))
    })
}

/// Whether an outer row ends the tick whenever an inner one with the same words would fire.
fn interrupts(machine: &Machine, state: usize, outer: usize, inner: &Row) -> bool {
    let row = &machine.rows[outer];
    !machine.is_satisfied(row, state)
        && !may_be_skipped(machine, state, outer)
        && !may_have_effects(row)
        && see_the_same(machine, state, row, inner)
}

fn may_be_skipped(machine: &Machine, state: usize, row: usize) -> bool {
    let first = machine.node(machine.rows[row].owner).rows.start;
    machine.rows[first..row].iter().any(|earlier| machine.is_satisfied(earlier, state))
}
