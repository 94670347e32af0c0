//! The bounds that generic code uses. Only the derive implements them.

use crate::rt::layout::Layout;
use crate::rt::outbox::Outbox;
use crate::rt::packed::{Packed, PackedLayout, Unpack};
use crate::rt::status::Status;
use crate::rt::store::{Cells, Indexed, Mailbox, Memory, Store};
use crate::rt::timers::{Clocks, Mark};
use crate::table::{Group, Region};
use crate::{Rejected, Row, Step, Table};
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::time::Duration;

/// An enum whose attributes are a transition table. Derive it; never implement it by hand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state machine",
    label = "add `#[derive(StateMachine)]` to `{Self}`"
)]
pub trait StateMachine: Sized {
    /// The states without their fields: the generated `<Enum>Tag`.
    type Tag: Indexed + Debug + Display + Ord + Hash;

    /// The generated `<Enum>Group`, or a type with no values if the table has no groups.
    type Group: Indexed + Debug + Display + Ord + Hash;

    /// The table as data, which prints as text, Mermaid or DOT. It costs nothing if unused.
    const TABLE: &'static Table = Self::__Lengths::TABLE;

    #[doc(hidden)]
    type __Words: Cells<u64> + Copy + Eq + Send + Sync;
    #[doc(hidden)]
    type __Marks: Cells<Mark> + Copy + Eq + Send + Sync;
    #[doc(hidden)]
    type __History: Cells<Option<Memory<Self>>>;
    #[doc(hidden)]
    type __Queue: Mailbox;
    #[doc(hidden)]
    const __STATE_COUNT: usize;
    #[doc(hidden)]
    type __Lengths: Unpack<Self>;
    #[doc(hidden)]
    const __PACKED: &'static Packed;
    /// The regions of each state. The list is empty if no state has any.
    #[doc(hidden)]
    const __REGION_TABLES: &'static [&'static [Region]] = &[];
    #[doc(hidden)]
    const __PACKED_LAYOUT: &'static PackedLayout =
        &PackedLayout { blocks: &[], timers: &[], machine: None, history: &[] };
    #[doc(hidden)]
    const __LAYOUT: Layout = Self::__Lengths::LAYOUT;

    // Steps and saving use these three parts of `TABLE`. Naming `TABLE` itself would compile the
    // tables of all the regions into the program too.
    #[doc(hidden)]
    const __NAME: &'static str = Self::__PACKED.name;
    #[doc(hidden)]
    const __GROUPS: &'static [Group] = Self::__Lengths::GROUPS;
    #[doc(hidden)]
    const __ROWS: &'static [Row] = Self::__Lengths::ROWS;

    #[doc(hidden)]
    fn __tag(&self) -> Self::Tag;
    #[doc(hidden)]
    fn __is_terminal(tag: Self::Tag) -> bool;
    #[doc(hidden)]
    #[inline]
    fn __regions(&self) -> Status {
        Status::NO_REGIONS
    }
    #[doc(hidden)]
    #[inline]
    fn __pass_time_in_regions(&mut self, _nanos: u64) {}
    /// Whether an `always` with no condition is sure to leave this state.
    #[doc(hidden)]
    #[inline]
    fn __is_transient(_tag: Self::Tag) -> bool {
        false
    }
}

/// A machine that [`start`](crate::Machine::start) can build: its initial state has no fields
/// but regions.
#[diagnostic::on_unimplemented(
    message = "the initial state of `{Self}` has fields, so it cannot start by itself",
    label = "nothing here gives those fields a value",
    note = "build the state, and pass it to `Machine::start_in` (for a region, to `Machine::resume`)"
)]
pub trait Start: StateMachine {
    #[doc(hidden)]
    fn __initial() -> Self;
}

/// A machine that starts, ticks and stops with the context `C`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not run with the context `{C}`",
    label = "pass `&mut` of the type in `#[fsm(context = ..)]`, or `&mut ()` if there is none",
    note = "a machine with `#[fsm(async)]` has `start_async`, `tick_async` and so on instead, in `fsm_core::prelude`"
)]
pub trait Run<C: ?Sized>: StateMachine {
    #[doc(hidden)]
    fn __enter(store: &mut Store<Self>, outbox: impl Outbox<Self::__Queue>, ctx: &mut C);
    #[doc(hidden)]
    fn __exit(store: &mut Store<Self>, ctx: &mut C);
    #[doc(hidden)]
    fn __tick(
        store: &mut Store<Self>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<Self::__Queue>,
        ctx: &mut C,
    ) -> Step<Self>;
}

/// A machine that takes the event `E` with the context `C`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not take the event `{E}` with the context `{C}`",
    label = "`send` takes the types in `#[fsm(event = .., context = ..)]`",
    note = "a machine with no `event` only ticks, and one with `#[fsm(async)]` has `send_async` instead"
)]
pub trait Handle<E, C: ?Sized>: Run<C> {
    #[doc(hidden)]
    fn __send(
        store: &mut Store<Self>,
        event: E,
        outbox: impl Outbox<Self::__Queue>,
        ctx: &mut C,
    ) -> Result<Step<Self>, Rejected<Self, E>>;
}
