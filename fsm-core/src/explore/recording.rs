//! Passes a path to the inspector.

use super::coverage::RowNumbers;
use super::model::{Outcome, SituationOf};
use super::moves::Move;
use super::path::{MadeMove, Path};
use super::watch::Firing;
use crate::inspect::Recorder;
use crate::rt::store::RegionVisitor;
use crate::table::RowKind;
use crate::{Machine, StateMachine};
use std::fmt::{Debug, Display};
use std::string::ToString;
use std::time::Duration;

impl<S: StateMachine + Debug, E: Debug, C: Debug> Path<S, E, C>
where
    Machine<S>: Clone,
{
    /// Records the path as a run of a machine called `name`, to open in the inspector. It needs the
    /// feature `inspect`.
    ///
    /// The page shows every row, in regions too, each event that is sent, and the state's fields and
    /// the context after each move. A change, an error, a panic and a move that fires no row are
    /// steps of their own. The recorder's clock moves on with each wait.
    pub fn record(&self, name: impl Display, recorder: &Recorder) {
        let out = Output { name: &name.to_string(), recorder };
        let mut own_rows = RowNumbers::new(S::TABLE);
        out.visit(&mut self.situations[0].machine.clone());
        out.values(&self.situations[0]);
        for ((made, described), after) in
            self.made.iter().zip(self.moves()).zip(&self.situations[1..])
        {
            out.steps(made, described, &after.machine, &mut own_rows);
            // After a panic the situation is as it was before the move, whose rows are recorded.
            if !matches!(made.outcome, Outcome::Panicked) {
                out.visit(&mut after.machine.clone());
                out.values(after);
            }
        }
        if let Some(panic) = &self.panic {
            recorder.record_note::<S>(out.name, format_args!("{panic}"));
        }
    }
}

#[derive(Clone, Copy)]
struct Output<'a> {
    name: &'a str,
    recorder: &'a Recorder,
}

impl Output<'_> {
    fn steps<S: StateMachine, E: Debug>(
        self,
        made: &MadeMove,
        described: Move<'_, E>,
        after: &Machine<S>,
        own_rows: &mut RowNumbers,
    ) {
        let Self { name, recorder } = self;
        // The other rows are those of machines that the context holds.
        let mut is_own = |firing: &Firing| own_rows.of(firing).is_some();
        let is_quiet = matches!(made.outcome, Outcome::Made | Outcome::Panicked)
            && !made.firings.iter().any(&mut is_own);
        let is_change = matches!(described, Move::Change(_));
        if is_change {
            recorder.record_note::<S>(name, format_args!("{described}"));
        }
        let sent = if let Move::Send(event) = described { Some(event as &dyn Debug) } else { None };
        let (mut event, mut recorded) = (sent, Duration::ZERO);
        for firing in &made.firings {
            recorder.advance(firing.time - recorded);
            recorded = firing.time;
            let kind = firing.machine.rows[firing.row as usize].kind();
            let takes_event = matches!(kind, RowKind::On | RowKind::Defer) && is_own(firing);
            (firing.machine.record)(firing, event.take_if(|_| takes_event), name, recorder);
        }
        recorder.advance(made.time - recorded);
        match (&made.outcome, sent) {
            (&Outcome::Rejected(reason), Some(event)) => {
                recorder.record_rejection::<S>(name, after.tag(), event, reason);
            }
            (Outcome::Failed(error), _) => {
                recorder.record_note::<S>(name, format_args!("{described} failed: {error}"));
            }
            _ if is_quiet && !is_change => {
                recorder.record_note::<S>(name, format_args!("{described}"));
            }
            _ => {}
        }
    }

    fn values<S: StateMachine + Debug, C: Debug>(self, situation: &SituationOf<S, C>) {
        let (state, context) = (situation.machine.state(), &situation.context);
        if size_of::<C>() == 0 {
            self.recorder.record_fields(self.name, state);
        } else {
            self.recorder.record_text(self.name, state, format_args!("{state:?}\n{context:?}"));
        }
    }
}

/// Records where a machine is, and where its regions are at any depth.
impl RegionVisitor for Output<'_> {
    fn visit<S: StateMachine>(self, machine: &mut Machine<S>) {
        if machine.store.state.is_some() {
            self.recorder.record_state(self.name, machine);
        }
        if let Some(state) = &mut machine.store.state {
            state.__visit_regions(self);
        }
    }
}
