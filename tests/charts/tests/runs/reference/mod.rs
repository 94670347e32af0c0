//! An interpreter for charts, written from the manual. It shares nothing with the derive.
//!
//! It keeps SCXML's configuration and history values, and works everything out at run time. Each
//! region is an interpreter of its own, in the activation of its state.
//!
//! | File | Job |
//! |---|---|
//! | `calls` | The public calls, and the loop of `advance`. |
//! | `dispatch` | Which row fires, and what follows it within the same call. |
//! | `transition` | What a row does once it fires: exits and entries. |
//! | `history` | What groups remember. |
//! | `stack` | Suspending, waking and unwinding. |
//! | `user_code` | Every guard, hook and action, so that all that could fail is in one place. |
//! | `timers`, `mailbox` | Time and the queue. |

mod calls;
mod dispatch;
mod history;
mod mailbox;
mod stack;
mod timers;
mod transition;
mod user_code;

use crate::tally::Tally;
use fsm_core::Reason;
use fsm_random_charts::chart::{Chart, Depth, Id, Row, RowNumber};
use fsm_random_charts::probe::{Fault, Probe};
use mailbox::Mailbox;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;
use timers::Countdown;

#[derive(Clone)]
pub struct Interpreter<'a> {
    chart: &'a Chart,
    configuration: Configuration<'a>,
    /// The active state. During a transition it is the source, until the target is entered.
    state: Id,
    history: BTreeMap<(Id, Depth), Configuration<'a>>,
    /// The suspended states with their groups, from the bottom up.
    stack: Vec<Configuration<'a>>,
    /// The first error of this call. A region has its own, which it passes on when it returns.
    error: Option<Fault>,
    /// Why the event that was last dispatched found no row.
    reason: Reason,
    /// Whether an error has put off the `always` rows.
    always_waits: bool,
    /// What the current transition has left so far. Its body may still use these.
    leaving: Configuration<'a>,
    /// The timer whose row is running, and how long ago its deadline was.
    firing: Option<(RowNumber, Duration)>,
    mailbox: Mailbox,
    /// Whether a region was left with events that found no room here, in this call and in the last.
    overflows: bool,
    overflowed: bool,
    /// Whether a region has stopped short during this call, even if it has since been left.
    region_overran: bool,
    tally: &'a Tally,
}

/// Nodes in document order, so from the outside in.
type Configuration<'a> = BTreeMap<Id, Activation<'a>>;

/// What a node has gathered since it was entered.
#[derive(Clone, Default)]
struct Activation<'a> {
    stamp: u32,
    elapsed: Duration,
    /// A timer that is missing here is as it was on entry.
    timers: BTreeMap<RowNumber, Countdown>,
    regions: Vec<Interpreter<'a>>,
    /// The `done` row that has fired and stayed. Only those above it are still tried.
    done: Option<RowNumber>,
    /// The `done` rows that have declined, and so no longer count as waiting.
    declined: BTreeSet<RowNumber>,
}

/// What lies outside a machine during a call.
struct Outside<'a> {
    probe: &'a mut Probe,
    /// The parent's queue, for a region with `bubble`.
    parent: Option<&'a mut Mailbox>,
}

/// What a row, or a whole call, came to. Each case includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Nothing,
    /// A row failed, and left everything as it was.
    Failed,
    /// A row fired, here or in a region.
    Fired,
    RegionMoved,
    Moved,
}

impl Outcome {
    /// For the rows in which a choice that declines counts as a stay.
    fn or_stay(self) -> Self {
        if self == Self::Nothing { Self::Fired } else { self }
    }
}

impl<'a> Interpreter<'a> {
    fn active(&self) -> Vec<Id> {
        self.configuration.keys().copied().collect()
    }

    /// Of an active node, or of one that the current transition has left.
    fn activation(&mut self, node: Id) -> &mut Activation<'a> {
        let found = self.configuration.get_mut(&node).or(self.leaving.get_mut(&node));
        found.expect("the node is active, or has just been left")
    }

    fn regions(&self) -> &[Self] {
        &self.configuration[&self.state].regions
    }

    fn is_terminal(&self) -> bool {
        self.chart.nodes[self.state].terminal
    }

    /// The rows of an active node. A terminal state has none, and nor do its ancestors.
    fn rows(&self, node: Id) -> &'a [Row] {
        if self.is_terminal() { &[] } else { &self.chart.nodes[node].rows }
    }

    /// Every active row with its owner, from the outside in.
    fn active_rows(&self) -> Vec<(Id, &'a Row)> {
        let of = |node| self.rows(node).iter().map(move |row| (node, row));
        self.active().into_iter().flat_map(of).collect()
    }

    /// Gives whether the call that has just ended overran.
    fn finish_call(&mut self) -> bool {
        std::mem::take(&mut self.region_overran) || self.has_backlog()
    }

    /// Makes a call on the region at `index`, and gives what that comes to in this machine.
    fn in_region(
        &mut self,
        index: usize,
        probe: &mut Probe,
        call: impl FnOnce(&mut Self, &mut Outside) -> Outcome,
    ) -> Outcome {
        let bubbles = self.chart.nodes[self.state].regions[index].bubbles;
        let activation = self.configuration.get_mut(&self.state).expect("the state is active");
        let mut outside = Outside { probe, parent: bubbles.then_some(&mut self.mailbox) };
        let region = &mut activation.regions[index];
        let outcome = call(region, &mut outside).min(Outcome::RegionMoved);
        let error = region.error.take();
        self.tally.count_if(error.is_some(), crate::tally::Case::RegionFails);
        self.error = self.error.or(error);
        self.region_overran |= region.finish_call() && outcome != Outcome::Nothing;
        if outcome == Outcome::RegionMoved {
            self.tally
                .count_if(self.mailbox.holds_deferred(), crate::tally::Case::ReleasedByRegion);
            self.mailbox.release();
        }
        outcome
    }
}
