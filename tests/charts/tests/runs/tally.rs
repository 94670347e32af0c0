//! Counts what the interpreter comes across, so that a test can show that its runs meet each feature.

use fsm_random_charts::chart::RowNumber;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

macro_rules! cases {
    ($($case:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Case { $($case,)* }

        impl Case {
            pub const ALL: &[Self] = &[$(Self::$case,)*];
        }
    };
}

cases! {
    GuardFails, Stay, Internal, GroupTarget, Choice, ExitAfterChoosing,
    ShallowHistory, DeepHistory, HistoryDefault,
    Raised, Released, NoRoomToDefer,
    When, TargetAlreadyActive, Update, Always, OvershootThroughAlways,
    AfterOnState, AfterOnGroup, AfterOnEnum, NamedAfterOnEnum, AfterOpensLate,
    Every, PeriodSkipped, PeriodDropped, ComputedPeriod, ComputedAsOff,
    TimerRead, Restart, RestartWith, LateRestart, Cancel, AdvanceGivesUp,
    NestedRegion, RegionCarried, RegionRestored, MappedEvent, ReleasedByRegion,
    Done, GuardedDone, DoneAboveOneThatStayed,
    Bubbled, NoRoomToBubble, HandedOver, NoRoomToHandOver,
    OtherEndSeen, TryBody, RegionFails, SecondError,
    ErrorInGuard, ErrorInStay, ErrorInWork, ErrorInChoice, ErrorInTry,
    ErrorInEnter, ErrorInExit, ErrorInSuspend, ErrorInWake, ErrorInBefore, ErrorInObserve,
    AfterStillDue, EveryStillDue, AdvanceCutShort, AlwaysPutOff, DonePutOff, QueuePutOff,
    Push, PushByAfter, PushByDone, PushInRegion, GroupSuspended, RegionSuspended,
    Pop, OvershootThroughPop, UnwoundByPopAll, UnwoundByStop, StackFull, StackEmpty,
}

#[derive(Default)]
pub struct Tally {
    cases: RefCell<BTreeMap<Case, usize>>,
    rows: RefCell<BTreeSet<RowNumber>>,
}

impl Tally {
    pub fn count(&self, case: Case) {
        *self.cases.borrow_mut().entry(case).or_default() += 1;
    }

    pub fn count_if(&self, happened: bool, case: Case) {
        if happened {
            self.count(case);
        }
    }

    pub fn fired(&self, row: RowNumber) {
        self.rows.borrow_mut().insert(row);
    }

    pub fn has_fired(&self, row: RowNumber) -> bool {
        self.rows.borrow().contains(&row)
    }

    #[track_caller]
    pub fn assert_met(&self, cases: &[Case], times: usize) {
        let counts = self.cases.borrow();
        println!("{counts:?}");
        let is_rare = |case: &&Case| counts.get(case).is_none_or(|&count| count < times);
        let rare: Vec<_> = cases.iter().filter(is_rare).collect();
        assert!(rare.is_empty(), "the runs met {rare:?} fewer than {times} times");
    }
}
