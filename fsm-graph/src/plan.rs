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
    /// Like `Enter`, after suspending the active state and all its groups.
    Push(Owner),
    /// The state that was suspended last.
    Pop,
    /// Like `Enter`, after leaving the active state and every suspended one.
    PopAll(Owner),
}

impl Target {
    /// The state or group that the row names.
    pub fn named(self) -> Option<Owner> {
        match self {
            Self::Enter(owner) | Self::Push(owner) | Self::PopAll(owner) => Some(owner),
            Self::History { group, .. } => Some(Owner::Group(group)),
            Self::Pop => None,
        }
    }

    /// The innermost owner that stays active when a row of `owner` goes here.
    ///
    /// This is SCXML's transition domain, with a group's rows to its own members taken as internal.
    pub fn domain(self, chart: &impl Chart, owner: Owner) -> Owner {
        let container = match self {
            Self::Enter(named) => chart.parent(named),
            Self::History { group, .. } => Owner::Group(group),
            Self::Push(_) | Self::Pop | Self::PopAll(_) => Owner::Machine,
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
        let left = chart.outwards_within(Owner::State(source), self.domain(chart, owner));
        left.filter(move |_| !matches!(self, Self::Push(_)))
    }

    /// Whether a `when` of `owner` makes no transition in this state, because it is already here.
    /// Only shared rows do so, which makes them a priority list.
    pub fn is_satisfied(self, chart: &impl Chart, owner: Owner, state: usize) -> bool {
        !matches!(owner, Owner::State(_))
            && self.named().is_some_and(|it| chart.contains(it, state))
    }

    /// Whether going here restarts the clock that the timers of `owner` read. The machine's timers
    /// read the active state's clock, which every transition restarts. A `push` only stops them.
    pub fn restarts_clock(self, chart: &impl Chart, owner: Owner) -> bool {
        !matches!(self, Self::Push(_))
            && (owner == Owner::Machine || self.domain(chart, owner) != owner)
    }
}

/// One row's transition from one state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The innermost owner that stays active. Every clock inside it restarts, and no other.
    pub domain: Owner,
    /// The owners that are left, from the inside out. Each group among them records its history.
    /// A `push` leaves none.
    pub exits: Vec<Owner>,
    /// The owners that are sure to be entered, from the outside in. For a history target these end
    /// with its group, or are none if that group stays active. A `pop` enters none.
    pub entries: Vec<Owner>,
}

impl Plan {
    /// The plan for a row of `owner` that goes to `target` while `source` is active.
    pub fn new(chart: &impl Chart, owner: Owner, source: usize, target: Target) -> Self {
        let domain = target.domain(chart, owner);
        let innermost = match target {
            Target::Enter(named) | Target::Push(named) | Target::PopAll(named) => {
                chart.first_state(named).map_or(named, Owner::State)
            }
            Target::Pop => Owner::Machine,
            Target::History { group, .. } => Owner::Group(group),
        };
        Self {
            domain,
            exits: target.exits(chart, owner, source).collect(),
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
