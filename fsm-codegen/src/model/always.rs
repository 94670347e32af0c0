//! Where a machine can go, and where it can come to rest, by `always` rows alone.

use super::{Call, Effect, Machine, Row, Target};
use crate::errors::Errors;
use crate::tokens::{may_declare_variables, variables};

/// Rejects `dt` in an `always`, and says why it is missing, which the compiler cannot.
pub fn check(machine: &mut Machine, errors: &mut Errors) {
    let mut is_valid = true;
    for row in machine.rows.iter().filter(|row| row.call() == Call::Always && row.mentions("dt")) {
        let mut states = machine.node(row.owner).states.iter();
        let is_field = states.any(|&state| machine.states[state].variant.field("dt").is_some());
        let source = &row.head.source.tokens;
        let uses = variables(source, "dt").filter(|_| !is_field && !may_declare_variables(source));
        if let Some(first) = uses.unwrap_or_default().first() {
            errors.add(
                first,
                "an `always` also runs outside ticks, so it has no `dt`; make this row a `when`",
            );
            is_valid = false;
        }
    }
    machine.runs_user_code &= is_valid;
}

impl Machine {
    pub fn has_always(&self) -> bool {
        self.rows.iter().any(|row| row.call() == Call::Always)
    }

    /// The first `always` that leaves a state whatever happens, if the call gets as far as that row.
    pub fn certain_always(&self, state: usize) -> Option<&Row> {
        let leaves = |owner| {
            let rows = self.own_rows(Call::Always, owner).map(|row| &self.rows[row]);
            // A row whose target is active may end its owner's priority list.
            let mut rows = rows.take_while(|row| !self.is_satisfied(row, state));
            rows.find(|row| row.holds_always() && row.always_moves())
        };
        self.owners_for(Call::Always, state).into_iter().find_map(leaves)
    }

    /// That row and the state that it enters, if the row leads to only one.
    pub fn next_by_always(&self, state: usize) -> Option<(&Row, usize)> {
        let row = self.certain_always(state)?;
        let Effect::Go { target: Target::Direct(entry) | Target::PopAll(entry), .. } = &row.effect
        else {
            return None;
        };
        Some((row, entry.state))
    }

    /// The states that one `always` can enter from this one.
    fn always_destinations(&self, state: usize) -> Vec<usize> {
        let rows = self.rows_for(Call::Always, state).into_iter().map(|row| &self.rows[row]);
        let (last, mut destinations) = (self.certain_always(state), Vec::new());
        for row in rows {
            destinations.extend(self.destinations(row, state).into_iter().map(|to| to.0));
            if last.is_some_and(|last| std::ptr::eq(last, row)) {
                break;
            }
        }
        destinations
    }

    /// These states, and then all that chains of `always` rows lead to from them.
    fn reached_by_always(&self, mut states: Vec<usize>) -> Vec<usize> {
        let mut seen = vec![false; self.states.len()];
        let mut is_new = |state: &usize| !std::mem::replace(&mut seen[*state], true);
        states.retain(&mut is_new);
        let mut visited = 0;
        while let Some(&state) = states.get(visited) {
            visited += 1;
            let mut next = self.always_destinations(state);
            next.retain(&mut is_new);
            states.append(&mut next);
        }
        states
    }

    /// The states in which a call can end, once a row has left the machine in one of these.
    pub fn resting_states(&self, states: Vec<usize>) -> Vec<usize> {
        let mut reached = self.reached_by_always(states);
        // A loop can use up the call's limit, and so end the call in any state in it or after it.
        let is_in_loop = |&state: &usize| {
            self.reached_by_always(self.always_destinations(state)).contains(&state)
        };
        let after_loops =
            self.reached_by_always(reached.iter().copied().filter(is_in_loop).collect());
        reached
            .retain(|state| self.certain_always(*state).is_none() || after_loops.contains(state));
        reached
    }
}
