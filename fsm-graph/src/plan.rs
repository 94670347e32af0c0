//! What a transition leaves and enters, which clocks it restarts, and what history restores.

use crate::{Chart, Owner};
use alloc::vec::Vec;

/// How much of a group its history brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// The member that was last active. If that is a group, it starts at its first member.
    Shallow,
    /// The state that was last active.
    Deep,
}

/// Where a row leads. A choice has one target for each of its states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A state, or a group and so its first member.
    Enter(Owner),
    /// Whatever a group remembers. It counts as a member of that group.
    History {
        /// The group's position.
        group: usize,
        /// How much comes back.
        depth: Depth,
    },
}

impl Target {
    /// The state or group that the row names.
    pub fn named(self) -> Owner {
        match self {
            Self::Enter(owner) => owner,
            Self::History { group, .. } => Owner::Group(group),
        }
    }

    /// The innermost owner that stays active when a row of `owner` goes here.
    ///
    /// This is SCXML's transition domain, with a group's rows to its own members taken as internal.
    pub fn domain(self, chart: &impl Chart, owner: Owner) -> Owner {
        let container = match self {
            Self::Enter(named) => chart.parent(named),
            Self::History { group, .. } => Owner::Group(group),
        };
        chart.outwards(owner).find(|&outer| chart.encloses(outer, container)).unwrap_or_default()
    }

    /// The same owners as [`Plan::exits`], for a caller that must not allocate.
    pub fn exits(
        self,
        chart: &impl Chart,
        owner: Owner,
        source: usize,
    ) -> impl Iterator<Item = Owner> {
        chart.outwards_within(Owner::State(source), self.domain(chart, owner))
    }

    /// Whether a `when` of `owner` makes no transition in this state, because it is already here.
    /// Only shared rows do so, which makes them a priority list.
    pub fn is_satisfied(self, chart: &impl Chart, owner: Owner, state: usize) -> bool {
        !matches!(owner, Owner::State(_)) && chart.contains(self.named(), state)
    }

    /// Whether going here restarts the clock that the timers of `owner` read. The machine's timers
    /// read the active state's clock, which every transition restarts.
    pub fn restarts_clock(self, chart: &impl Chart, owner: Owner) -> bool {
        owner == Owner::Machine || self.domain(chart, owner) != owner
    }
}

/// One row's transition from one state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The innermost owner that stays active. Every clock inside it restarts, and no other.
    pub domain: Owner,
    /// The owners that are left, from the inside out. Each group among them records its history.
    pub exits: Vec<Owner>,
    /// The owners that are sure to be entered, from the outside in. For a history target these end
    /// with its group, or are none if that group stays active.
    pub entries: Vec<Owner>,
}

impl Plan {
    /// The plan for a row of `owner` that goes to `target` while `source` is active.
    pub fn new(chart: &impl Chart, owner: Owner, source: usize, target: Target) -> Self {
        let domain = target.domain(chart, owner);
        let innermost = match target {
            Target::Enter(named) => chart.first_state(named).map_or(named, Owner::State),
            Target::History { group, .. } => Owner::Group(group),
        };
        Self {
            domain,
            exits: exits(chart, source, domain),
            entries: entries(chart, innermost, domain),
        }
    }
}

/// The owners that are left when everything inside `domain` is, from the inside out.
pub fn exits(chart: &impl Chart, source: usize, domain: Owner) -> Vec<Owner> {
    chart.outwards_within(Owner::State(source), domain).collect()
}

/// The owners that are entered on the way from `domain` down to `innermost`, from the outside in.
pub fn entries(chart: &impl Chart, innermost: Owner, domain: Owner) -> Vec<Owner> {
    let mut entries: Vec<_> = chart.outwards_within(innermost, domain).collect();
    entries.reverse();
    entries
}

/// What a group's history brings back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restored {
    /// The state that is entered.
    pub state: usize,
    /// The innermost owner whose clock comes back. Those inside it start afresh.
    pub innermost: Owner,
}

impl Restored {
    /// What comes back of a group that was left in the state `left_in`.
    pub fn new(chart: &impl Chart, group: usize, depth: Depth, left_in: usize) -> Option<Self> {
        let innermost = match depth {
            Depth::Deep => Owner::State(left_in),
            Depth::Shallow => {
                chart.outwards_within(Owner::State(left_in), Owner::Group(group)).last()?
            }
        };
        Some(Self { state: chart.first_state(innermost)?, innermost })
    }

    /// Whether the state itself comes back, with its fields and regions.
    pub fn keeps_state(self) -> bool {
        self.innermost == Owner::State(self.state)
    }
}
