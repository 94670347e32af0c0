//! Expense claims in SQLite. A claim is stored as its state and the time at which it entered that.
//!
//! Nothing stays in memory and no timer runs. Each call loads the claim and lets it catch up with
//! the time, so a restart changes nothing. Times are in seconds since 1970.

mod claim;

use claim::Visit;
pub use claim::{Action, Claim};
use fsm_core::{Failure, Machine, Rejected};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use std::path::Path;
use std::time::Duration;

pub struct User {
    pub name: String,
    /// The most cents that this user may approve.
    pub limit: u32,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Denied {
    #[error("nobody may approve their own claim")]
    OwnClaim,
    #[error("{cents} cents is over your limit of {limit}")]
    OverLimit { cents: u32, limit: u32 },
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error("{0:#}")]
    Rejected(Rejected<Claim, Action>),
    #[error("there is no claim {0}")]
    NoSuchClaim(i64),
    #[error("the stored state is not a claim's: {0}")]
    State(#[from] serde_json::Error),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

impl From<Failure<Rejected<Claim, Action>, Self>> for Error {
    fn from(failure: Failure<Rejected<Claim, Action>, Self>) -> Self {
        match failure {
            Failure::Rejected(rejected) => Self::Rejected(rejected),
            Failure::Failed(error) => error,
        }
    }
}

pub struct Claims(Connection);

impl Claims {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let db = Connection::open(path)?;
        db.execute_batch(
            "CREATE TABLE IF NOT EXISTS claims (id INTEGER PRIMARY KEY, author, state, since);
             CREATE TABLE IF NOT EXISTS audit (claim, time, line);",
        )?;
        Ok(Self(db))
    }

    /// Adds a draft, and gives its id.
    pub fn create(&mut self, author: &User, now: i64) -> Result<i64, Error> {
        let row = (&author.name, serde_json::to_string(&Claim::Draft)?, now);
        self.0.execute("INSERT INTO claims VALUES (NULL, ?, ?, ?)", row)?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn state(&mut self, id: i64, user: &User, now: i64) -> Result<Claim, Error> {
        self.visit(id, user, now, |claim, _| Ok(claim.state().clone()))
    }

    /// What this user may do now, as forms with their values left blank.
    pub fn actions(&mut self, id: i64, user: &User, now: i64) -> Result<Vec<Action>, Error> {
        use Action::{Approve, Decline, Submit, Withdraw};
        let forms = [Submit { cents: 0 }, Withdraw, Approve, Decline { reason: String::new() }];
        self.visit(id, user, now, |claim, visit| {
            // The only error that a guard gives is `Denied`, which means no.
            let allowed = |form: &Action| claim.try_can(form.clone(), visit).unwrap_or(false);
            Ok(forms.into_iter().filter(allowed).collect())
        })
    }

    pub fn act(&mut self, id: i64, user: &User, now: i64, action: Action) -> Result<Claim, Error> {
        self.visit(id, user, now, |claim, visit| {
            claim.try_send(action, visit)?;
            Ok(claim.state().clone())
        })
    }

    /// What had happened to the claim by its last visit, with the times.
    pub fn audit(&self, id: i64) -> Result<Vec<(i64, String)>, Error> {
        let mut lines =
            self.0.prepare("SELECT time, line FROM audit WHERE claim = ? ORDER BY rowid")?;
        Ok(lines.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// Loads, works and saves in one transaction, so that an error leaves no change and no audit line.
    fn visit<T>(
        &mut self,
        id: i64,
        user: &User,
        now: i64,
        work: impl FnOnce(&mut Machine<Claim>, &mut Visit<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let db = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let select = "SELECT author, state, since FROM claims WHERE id = ?";
        let row = db.query_row(select, [id], |row| row.try_into()).optional()?;
        let (author, state, since): (String, String, i64) = row.ok_or(Error::NoSuchClaim(id))?;

        // A clock that was set back must not move the stamp, or the claim would expire early.
        let now = now.max(since);
        let mut visit = Visit { db: &db, id, author, user, since, now };
        let mut claim = Machine::<Claim>::resume(serde_json::from_str(&state)?);
        // This fires each timer at its own deadline, so the next one counts from there.
        claim.try_advance(Duration::from_secs(now.abs_diff(since)), &mut visit)?;
        let answer = work(&mut claim, &mut visit)?;

        let since = now.saturating_sub_unsigned(claim.elapsed().unwrap_or_default().as_secs());
        let row = (serde_json::to_string(claim.state())?, since, id);
        db.execute("UPDATE claims SET state = ?, since = ? WHERE id = ?", row)?;
        db.commit()?;
        Ok(answer)
    }
}
