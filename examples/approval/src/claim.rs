//! The workflow of an expense claim.

use crate::{Denied, Error, User};
use fsm_core::StateMachine;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Submit { cents: u32 },
    Withdraw,
    Approve,
    Decline { reason: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = Action, context = Visit<'_>, error = Error, query, clock)]
#[before(|action| ctx.audit(ctx.now, &format!("{}: {action:?}", ctx.user.name))?)]
#[group(
    Waiting = [Pending, Overdue],
    on(Withdraw if ctx.is_author() => Draft),
    on(Approve if ctx.may_approve(*cents)? => Approved { cents }),
    on(Decline { .. } if !ctx.is_author() => Draft),
)]
pub enum Claim {
    #[initial]
    #[on(Submit { cents } if ctx.is_author() => Pending { cents })]
    Draft,

    #[after(48h => try {
        ctx.time_out(elapsed, "overdue")?;
        Overdue { cents }
    })]
    Pending { cents: u32 },

    #[after(24h => try {
        ctx.time_out(elapsed, "expired")?;
        Expired
    })]
    Overdue { cents: u32 },

    #[terminal]
    Approved { cents: u32 },

    #[terminal]
    Expired,
}

/// One user's look at one claim, within a transaction.
pub struct Visit<'a> {
    pub db: &'a Connection,
    pub id: i64,
    pub author: String,
    pub user: &'a User,
    /// When the claim entered the state whose timer is running.
    pub since: i64,
    pub now: i64,
}

impl Visit<'_> {
    fn is_author(&self) -> bool {
        self.user.name == self.author
    }

    fn may_approve(&self, cents: u32) -> Result<bool, Denied> {
        match self.user.limit {
            _ if self.is_author() => Err(Denied::OwnClaim),
            limit if cents > limit => Err(Denied::OverLimit { cents, limit }),
            _ => Ok(true),
        }
    }

    /// Dates the line by the timer's deadline, which may be long before anybody looks.
    fn time_out(&mut self, elapsed: Duration, line: &str) -> rusqlite::Result<usize> {
        self.since = self.since.saturating_add_unsigned(elapsed.as_secs());
        self.audit(self.since, line)
    }

    fn audit(&self, time: i64, line: &str) -> rusqlite::Result<usize> {
        self.db.execute("INSERT INTO audit VALUES (?, ?, ?)", (self.id, time, line))
    }
}
