//! Which rows a state has, and where they lead. The rules themselves are in `fsm-graph`.

use super::{
    Alternative, Call, Chart, Depth, Effect, Machine, Owner, Row, Target, history_keyword,
};
use fsm_graph::{EdgeKind, Restored, RowOrder};

impl Machine {
    /// The top-level alternatives of every row's pattern.
    pub fn alternatives(&self) -> Vec<&Alternative> {
        let mut alternatives = Vec::new();
        for pattern in self.rows.iter().filter_map(Row::pattern) {
            alternatives.extend(&pattern.alternatives);
        }
        alternatives
    }

    /// The owners whose rows a call tries in a state, in order.
    pub fn owners_for(&self, call: Call, state: usize) -> Vec<Owner> {
        match call {
            Call::Done if !self.has_regions(state) => Vec::new(),
            Call::Send | Call::Done => self.row_owners(state, RowOrder::InsideOut),
            Call::Tick | Call::Always => self.row_owners(state, RowOrder::OutsideIn),
        }
    }

    /// The rows of one owner that a call tries, in order.
    pub fn own_rows(&self, call: Call, owner: Owner) -> impl Iterator<Item = usize> {
        self.node(owner).rows.clone().filter(move |&row| self.rows[row].runs_in(call))
    }

    /// The rows that a call tries in a state, in order.
    pub fn rows_for(&self, call: Call, state: usize) -> Vec<usize> {
        let mut rows = Vec::new();
        for owner in self.owners_for(call, state) {
            rows.extend(self.own_rows(call, owner));
        }
        rows
    }

    /// The rows that any call tries in a state. Those of a tick include those of `always`.
    pub fn all_rows_for(&self, state: usize) -> Vec<usize> {
        let mut rows = self.rows_for(Call::Send, state);
        rows.append(&mut self.rows_for(Call::Tick, state));
        rows.append(&mut self.rows_for(Call::Done, state));
        rows
    }

    /// The domain of each of a row's targets. All are around its owner, so they form a chain.
    fn domains(&self, row: &Row) -> impl Iterator<Item = Owner> {
        row.targets.iter().map(|target| target.domain(self, row.owner))
    }

    /// Whichever target a row picks, it leaves all that is inside this owner.
    pub fn innermost_domain(&self, row: &Row) -> Owner {
        self.domains(row).max_by_key(|&domain| self.depth(domain)).unwrap_or_default()
    }

    /// A row leaves nothing but what is inside this owner.
    pub fn outermost_domain(&self, row: &Row) -> Owner {
        self.domains(row).min_by_key(|&domain| self.depth(domain)).unwrap_or_default()
    }

    /// Whether a row, once its body runs, is sure to restart its own clock.
    pub fn always_leaves(&self, row: &Row) -> bool {
        row.always_moves()
            && !row.depends_on_stack()
            && row.targets.iter().all(|it| it.restarts_clock(self, row.owner))
    }

    /// Whether this is a shared `when` or `always` whose target is already active.
    pub fn is_satisfied(&self, row: &Row, state: usize) -> bool {
        row.is_conditional()
            && matches!(row.effect, Effect::Go { .. })
            && row.targets.iter().any(|target| target.is_satisfied(self, row.owner, state))
    }

    /// The states that a row can enter from `source`.
    pub fn destinations(&self, row: &Row, source: usize) -> Vec<(usize, EdgeKind)> {
        let mut found = Vec::new();
        if self.is_satisfied(row, source) {
            return found;
        }
        let mut add = |state, kind| found.push((state, kind));
        let restores_if = |is_kept| if is_kept { EdgeKind::Restores } else { EdgeKind::Enters };
        match &row.effect {
            Effect::Go {
                target: Target::Direct(entry) | Target::Push(entry) | Target::PopAll(entry),
                ..
            } => add(entry.state, EdgeKind::Enters),
            Effect::Go { target: Target::Pop, .. } => {
                // No path need lead to the initial state before it is woken, so that counts as a way in.
                for &state in self.beneath.get(source).map_or(&[][..], Vec::as_slice) {
                    add(state, restores_if(self.initial != Some(state)));
                }
            }
            Effect::Go { target: Target::Unknown { likely }, .. } => {
                if let Some(state) = *likely {
                    add(state, EdgeKind::Enters);
                }
            }
            Effect::Go { target: Target::History { group, depth, default }, .. } => {
                add(default.state, EdgeKind::Enters);
                for (_, restored) in self.restorations(*group, *depth) {
                    add(restored.state, restores_if(restored.keeps_state()));
                }
            }
            Effect::Choose { choice, .. } => {
                for &(state, _) in &self.choices[*choice].members {
                    if state != source || !row.ignores_active_choice() {
                        add(state, EdgeKind::Enters);
                    }
                }
            }
            Effect::Work(_) | Effect::Stay(_) | Effect::Defer => {}
        }
        found
    }

    /// Each state that a group can be left in, and what history then brings back.
    pub fn restorations(
        &self,
        group: usize,
        depth: Depth,
    ) -> impl Iterator<Item = (usize, Restored)> {
        let states = self.live_states(Owner::Group(group)).into_iter();
        states.filter_map(move |state| Some((state, Restored::new(self, group, depth, state)?)))
    }

    /// A row's targets as the user named them.
    pub fn target_names(&self, row: &Row) -> Vec<String> {
        let name = |target: &fsm_graph::Target| match *target {
            fsm_graph::Target::Enter(named) => self.name(named),
            fsm_graph::Target::Push(named) => format!("push({})", self.name(named)),
            fsm_graph::Target::Pop => "pop".to_owned(),
            fsm_graph::Target::PopAll(named) => format!("pop_all({})", self.name(named)),
            fsm_graph::Target::History { group, depth } => {
                format!("{}({})", history_keyword(depth), self.groups[group].name)
            }
        };
        row.targets.iter().map(name).collect()
    }
}
