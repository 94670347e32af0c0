//! The bounds that generic code uses. Only the derive implements them.

use crate::rt::errors::FirstError;
use crate::rt::event_names::NameVisitor;
use crate::rt::layout::Layout;
use crate::rt::outbox::{Discard, Outbox};
use crate::rt::packed::{Packed, PackedLayout, Unpack};
use crate::rt::status::Status;
use crate::rt::store::{Cells, Indexed, Mailbox, Memory, RegionVisitor, Store};
use crate::rt::timers::{Clocks, Mark};
use crate::table::{Group, Region};
use crate::{Rejected, Row, Step, Table};
use core::convert::Infallible;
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
    type __Words: Cells<u64> + Copy + Eq + Hash + Send + Sync;
    #[doc(hidden)]
    type __Marks: Cells<Mark> + Copy + Eq + Hash + Send + Sync;
    #[doc(hidden)]
    type __History: Cells<Option<Memory<Self>>>;
    #[doc(hidden)]
    type __Queue: Mailbox;
    #[doc(hidden)]
    type __Stack: Cells<Option<Memory<Self>>>;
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

    /// The events that the patterns of each owner name: the enum, the groups, and then the states.
    #[doc(hidden)]
    const __EVENT_NAMES: &'static [&'static str] = &[];

    /// One bit for each state, up to the last that is set: whether it has a row that every tick runs.
    #[doc(hidden)]
    const __POLLING_STATES: &'static [u8] = &[];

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
    fn __visit_regions(&mut self, _visitor: impl RegionVisitor) {}
    #[doc(hidden)]
    fn __visit_events_of_regions(&self, _visit: NameVisitor<'_>) {}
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

/// A machine that starts, ticks and stops with the context `C`, and may fail: see [`ErrorOf`](crate::ErrorOf).
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not run with the context `{C}`",
    label = "pass `&mut` of the type in `#[fsm(context = ..)]`, or `&mut ()` if there is none",
    note = "a machine with `#[fsm(async)]` has `try_start_async`, `try_tick_async` and so on instead, in `fsm_core::prelude`"
)]
pub trait TryRun<C: ?Sized>: StateMachine {
    #[doc(hidden)]
    type __Error;
    #[doc(hidden)]
    fn __enter(
        store: &mut Store<Self>,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    );
    #[doc(hidden)]
    fn __exit(store: &mut Store<Self>, errors: &mut FirstError<Self::__Error>, ctx: &mut C);
    #[doc(hidden)]
    fn __tick(
        store: &mut Store<Self>,
        dt: Duration,
        clocks: Clocks,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> Step<Self>;
    #[doc(hidden)]
    #[inline]
    fn __suspend(_: &mut Store<Self>, _: &mut FirstError<Self::__Error>, _: &mut C) {}
    #[doc(hidden)]
    #[inline]
    fn __wake(
        _: &mut Store<Self>,
        _: impl Outbox<Self::__Queue>,
        _: &mut FirstError<Self::__Error>,
        _: &mut C,
    ) {
    }
}

/// A machine that starts, ticks and stops with the context `C`, and cannot fail.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not run with the context `{C}`",
    label = "pass `&mut` of the type in `#[fsm(context = ..)]`, or `&mut ()` if there is none",
    note = "a machine with `#[fsm(async)]` has `start_async`, `tick_async` and so on instead, in `fsm_core::prelude`"
)]
pub trait Run<C: ?Sized>: StateMachine + TryRun<C, __Error = Infallible> {}

/// A machine that takes the event `E` with the context `C`, and may fail.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not take the event `{E}` with the context `{C}`",
    label = "`try_send` takes the types in `#[fsm(event = .., context = ..)]`",
    note = "a machine with no `event` only ticks, and one with `#[fsm(async)]` has `try_send_async` instead"
)]
pub trait TryHandle<E, C: ?Sized>: TryRun<C> {
    #[doc(hidden)]
    fn __send(
        store: &mut Store<Self>,
        event: E,
        outbox: impl Outbox<Self::__Queue>,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> Result<Step<Self>, Rejected<Self, E>>;
    /// The derive replaces this loop where it has a look-up table or runs.
    #[doc(hidden)]
    #[inline]
    fn __feed(
        store: &mut Store<Self>,
        events: &[E],
        clone: impl Fn(&E) -> E,
        errors: &mut FirstError<Self::__Error>,
        ctx: &mut C,
    ) -> usize {
        let stops = |event| {
            Self::__send(store, clone(event), Discard, errors, ctx).is_err() || errors.is_set()
        };
        events.iter().position(stops).unwrap_or(events.len())
    }
}

/// A machine that takes the event `E` with the context `C`, and cannot fail.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not take the event `{E}` with the context `{C}`",
    label = "`send` takes the types in `#[fsm(event = .., context = ..)]`",
    note = "a machine with no `event` only ticks, and one with `#[fsm(async)]` has `send_async` instead"
)]
pub trait Handle<E, C: ?Sized>: Run<C> + TryHandle<E, C> {}

/// A machine with `#[fsm(query)]`, which can say whether it would take the event `E`, and may fail.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be asked about the event `{E}` with the context `{C}`",
    label = "this needs `#[fsm(query)]` on `{Self}`, and the types in `#[fsm(event = .., context = ..)]`"
)]
pub trait TryQuery<E, C: ?Sized>: StateMachine {
    #[doc(hidden)]
    type __QueryError;
    #[doc(hidden)]
    fn __can(
        store: &Store<Self>,
        event: E,
        errors: &mut FirstError<Self::__QueryError>,
        ctx: &C,
    ) -> bool;
}

/// A machine with `#[fsm(query)]`, which can say whether it would take the event `E`, and cannot fail.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be asked about the event `{E}` with the context `{C}`",
    label = "this needs `#[fsm(query)]` on `{Self}`, and the types in `#[fsm(event = .., context = ..)]`"
)]
pub trait Query<E, C: ?Sized>: TryQuery<E, C, __QueryError = Infallible> {}
