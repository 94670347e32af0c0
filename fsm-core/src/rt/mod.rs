//! The run-time half of the derive: whatever need not be generated is ordinary code here.

pub(crate) mod advance;
pub(crate) mod byte_set;
pub(crate) mod cause;
pub(crate) mod dense;
pub(crate) mod dense_feed;
pub(crate) mod errors;
pub(crate) mod event_names;
pub(crate) mod formatting;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod outbox;
pub(crate) mod packed;
pub(crate) mod probe;
pub(crate) mod regions;
pub(crate) mod run_to_completion;
pub(crate) mod seal;
pub(crate) mod stack;
pub(crate) mod status;
pub(crate) mod steps;
pub(crate) mod store;
pub(crate) mod timers;
pub(crate) mod unused_state;

/// One flat namespace, with the prelude's names too, since a user's crate may shadow them.
pub(crate) mod exports {
    pub use super::probe::*;
    pub use super::unused_state::*;
    pub use super::{
        advance::*, byte_set::*, cause::*, dense::*, dense_feed::*, errors::*, event_names::*,
        formatting::*, input::*, layout::*, outbox::*, packed::*, regions::*, run_to_completion::*,
        seal::*, stack::*, status::*, steps::*, store::*, timers::*,
    };
    pub use crate::asynchronous::{
        AsyncChild, AsyncListener, HandleAsync, RunAsync, TryHandleAsync, TryRunAsync,
    };
    pub use crate::queue::Origin;
    pub use crate::refused::Refusal;
    pub use crate::table::{NodeKind, Region, RowKind, StackEffect};
    pub use crate::{Failure, Query, Tag, TryHandle, TryQuery, TryRun, Unfinished};
    pub use crate::{
        Handle, Machine, NamedTimer, Queue, Rejected, Row, Run, Start, StateMachine, Step, Table,
    };
    pub use core::convert::Infallible;
    pub use core::convert::identity;
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{bool, i64, str, u8, u16, u64, usize};
    pub use core::result::Result::{self, Err, Ok};
    pub use core::time::Duration;
}
