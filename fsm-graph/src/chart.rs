//! The tree of states and groups, and the order in which their rows are tried.

use alloc::vec::Vec;
use core::iter::successors;

/// Something that has rows and hooks: the machine itself, a group or a state.
///
/// Owners sort as their rows are numbered: the machine, then the groups, then the states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    /// The whole machine, which is around every other owner.
    #[default]
    Machine,
    /// A group, by its position.
    Group(usize),
    /// A state, by its position.
    State(usize),
}

/// The order in which a call tries the owners of the active state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrder {
    /// For events and `done`: a state may override its groups.
    InsideOut,
    /// For ticks: an outer row such as "dead" interrupts anything.
    OutsideIn,
}

/// A statechart's tree. The derive's model, a table and a loaded file each keep theirs in their own
/// way, and all get their rules from here and from [`Plan`](crate::Plan).
pub trait Chart {
    /// The owner directly around this one. The machine is its own parent.
    fn parent(&self, owner: Owner) -> Owner;

    /// The member that a group enters when it is a target. Only a group in error has none.
    fn first_member(&self, group: usize) -> Option<Owner>;

    /// Whether the machine ends in this state.
    fn is_terminal(&self, state: usize) -> bool;

    /// An owner and those around it, from the inside out, ending with the machine.
    fn outwards(&self, owner: Owner) -> impl Iterator<Item = Owner> {
        successors(Some(owner), |&inner| (inner != Owner::Machine).then(|| self.parent(inner)))
    }

    /// An owner and those around it that are inside `domain`, from the inside out.
    fn outwards_within(&self, owner: Owner, domain: Owner) -> impl Iterator<Item = Owner> {
        self.outwards(owner).take_while(move |&outer| outer != domain && outer != Owner::Machine)
    }

    /// How many owners are around this one.
    fn depth(&self, owner: Owner) -> usize {
        self.outwards(owner).count() - 1
    }

    /// Whether `inner` is `outer`, or is inside it.
    fn encloses(&self, outer: Owner, inner: Owner) -> bool {
        self.outwards(inner).any(|owner| owner == outer)
    }

    /// Whether an owner is active whenever this state is.
    fn contains(&self, owner: Owner, state: usize) -> bool {
        self.encloses(owner, Owner::State(state))
    }

    /// The state that is entered when this owner is the target.
    fn first_state(&self, mut owner: Owner) -> Option<usize> {
        loop {
            owner = match owner {
                Owner::Machine => return None,
                Owner::Group(group) => self.first_member(group)?,
                Owner::State(state) => return Some(state),
            };
        }
    }

    /// The owners whose rows apply in a state, in the order that they are tried. A terminal state
    /// has none, since shared rows skip it.
    fn row_owners(&self, state: usize, order: RowOrder) -> Vec<Owner> {
        let owners = self.outwards(Owner::State(state)).filter(|_| !self.is_terminal(state));
        let mut owners: Vec<_> = owners.collect();
        if order == RowOrder::OutsideIn {
            owners.reverse();
        }
        owners
    }
}
