//! This module starts and stops the regions that are recorded under their parent's name, so that
//! they gain time only while their state is active, and come back where history left them.

use super::description::{Description, Effect, TypeIndex};
use super::history::{History, Paused};
use super::journal::{Before, Journal};
use super::stack::Room;
use super::timeline::Kind;
use super::track::{EarlySteps, Presence};
use super::untyped_step::{Outcome, UntypedStep};
use fsm_graph::Target;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::vec::{self, Vec};

/// One walk through the regions of a state that is left.
struct Stopping<'a> {
    name: &'a str,
    restart: Option<Restart<'a>>,
    /// The regions as they stopped, depth first.
    stopped: Vec<Paused>,
    /// The types whose every state has been stopped. Many states may share one child, and sweeping
    /// it for each of them would take time exponential in the depth.
    swept: BTreeSet<TypeIndex>,
}

/// What a transition tells about the regions that it starts, some of which may also be stopping.
#[derive(Clone, Copy)]
struct Restart<'a> {
    regions: &'a [TypeIndex],
    may_restore: bool,
    /// The parent's last call before this transition.
    after_call: u64,
}

impl<'a> Stopping<'a> {
    fn new(name: &'a str, restart: Option<Restart<'a>>) -> Self {
        Self { name, restart, stopped: Vec::new(), swept: BTreeSet::new() }
    }
}

impl Restart<'_> {
    /// Whether these can be the steps with which the transition started a region again.
    fn explains(self, early: EarlySteps, child: &Description) -> bool {
        early.first_call > self.after_call
            && (self.may_restore || early.began_in as usize == child.initial)
    }
}

impl Journal {
    pub(super) fn follow_regions(
        &mut self,
        machine_type: TypeIndex,
        name: &str,
        step: UntypedStep,
        before: Option<Before>,
    ) {
        if self.types[machine_type].description.most_regions == 0 {
            return;
        }
        let parent = self.description(machine_type);
        if step.outcome == Outcome::Transitioned {
            let effect = step.row.map(|row| &parent.rows[row].effect);
            let restart = before.map(|before| Restart {
                regions: &parent.states[step.target].regions,
                may_restore: matches!(
                    effect,
                    Some(Effect::Pop(_) | Effect::Go(Target::History { .. }))
                ),
                after_call: before.last_call,
            });
            let mut walk = Stopping::new(name, restart);
            self.stop_regions(&parent, step.source, false, &mut walk);
            let places = self.types[machine_type].stack_places;
            let restored = self.edit_history(machine_type, name, |history, spare_bytes| {
                history.follow(&parent, step, &walk.stopped, Room { places, spare_bytes })
            });
            let restored = &mut restored.unwrap_or_default().into_iter();
            self.start_regions(&parent, step.target, name, restored, false);
        } else if step.row.is_none() {
            match before.map(|before| before.presence) {
                Some(Presence::New | Presence::Started(_)) => {
                    self.watch_regions(&parent, step.target, name);
                }
                // It was forced, or moved in a call that gave an error in place of its step.
                Some(Presence::In(left)) if left != step.target => {
                    self.stop_regions(&parent, left, false, &mut Stopping::new(name, None));
                    let restored = &mut Vec::new().into_iter();
                    self.start_regions(&parent, step.target, name, restored, false);
                }
                Some(Presence::In(_) | Presence::Stopped) | None => {}
            }
        }
    }

    fn description(&self, machine_type: TypeIndex) -> Arc<Description> {
        Arc::clone(&self.types[machine_type].description)
    }

    /// `parent_restarts` says that the parent is itself a region which the transition starts again.
    fn stop_regions(
        &mut self,
        parent: &Description,
        state: usize,
        parent_restarts: bool,
        walk: &mut Stopping,
    ) {
        for &region in &parent.states[state].regions {
            let (now, child) = (self.now, self.description(region));
            let restart = walk.restart.filter(|it| parent_restarts || it.regions.contains(&region));
            let (mut inner, mut has_stopped) = (child.initial, false);
            if let Some((track, totals)) = self.track(region, walk.name) {
                inner = track.presence.state().unwrap_or(inner);
                track.spend_until(now, inner, totals);
                let is_new_run = |early: &EarlySteps| {
                    early.replaced.is_some()
                        && restart.is_some_and(|it| it.explains(*early, &child))
                };
                track.early = track.early.filter(is_new_run);
                match track.early.and_then(|early| early.replaced) {
                    Some(replaced) => inner = replaced as usize,
                    None => (track.presence, has_stopped) = (Presence::Stopped, true),
                }
            } else if walk.swept.insert(region) {
                // Without a track its state is unknown, so the regions of every state are stopped.
                let listed = walk.stopped.len();
                for other in (0..child.states.len()).filter(|&other| other != inner) {
                    self.stop_regions(&child, other, false, walk);
                }
                walk.stopped.truncate(listed);
            }
            let take = |history: &mut History, _| history.take();
            let history = has_stopped.then(|| self.edit_history(region, walk.name, take)?);
            walk.stopped.push(Paused { state: inner, history: history.flatten() });
            self.stop_regions(&child, inner, restart.is_some(), walk);
        }
    }

    /// Starts regions as history or a `pop` restored them, depth first, or else afresh.
    ///
    /// `parent_moved` says that the parent is a region which made a transition as it was entered.
    /// That has already started these.
    fn start_regions(
        &mut self,
        parent: &Description,
        state: usize,
        name: &str,
        restored: &mut vec::IntoIter<Paused>,
        parent_moved: bool,
    ) {
        for &region in &parent.states[state].regions {
            let (now, child) = (self.now, self.description(region));
            let Paused { state: began_in, history } =
                restored.next().unwrap_or(Paused { state: child.initial, history: None });
            let (mut inner, mut moved) = (began_in, parent_moved);
            if let Some((track, totals)) = self.track(region, name) {
                track.spend_until(now, inner, totals);
                let early = track.early.take();
                let is_running = early.is_some() || parent_moved;
                inner = track.presence.state().filter(|_| is_running).unwrap_or(inner);
                moved |= early.is_some_and(|early| early.transitioned);
                (track.presence, track.fields) = (Presence::Started(inner), 0);
                // The page presumes the initial state unless it is told otherwise.
                let (machine, early_steps) = (track.id, early.map_or(0, |early| early.count));
                if inner != child.initial || early_steps > 0 {
                    let kind = Kind::Started { early_steps };
                    self.push(machine, UntypedStep::at_rest(inner), kind, "");
                }
                self.edit_history(region, name, |own, _| match history {
                    Some(history) if own.is_empty() || !moved => *own = *history,
                    None if !moved => own.clear(),
                    Some(_) | None => {}
                });
            }
            if moved {
                self.skip_regions(&child, began_in, restored);
                self.start_regions(&child, inner, name, &mut Vec::new().into_iter(), true);
            } else {
                self.start_regions(&child, inner, name, restored, false);
            }
        }
    }

    /// Passes over what was restored of the regions of a state.
    fn skip_regions(
        &self,
        parent: &Description,
        state: usize,
        restored: &mut vec::IntoIter<Paused>,
    ) {
        for &region in &parent.states[state].regions {
            let Some(inner) = restored.next() else { return };
            self.skip_regions(&self.types[region].description, inner.state, restored);
        }
    }

    /// Starts the time of the regions of a machine that was first seen with them running.
    fn watch_regions(&mut self, parent: &Description, state: usize, name: &str) {
        for &region in &parent.states[state].regions {
            let child = self.description(region);
            let inner = self.track(region, name).and_then(|(track, _)| {
                track.early = None;
                track.presence.state()
            });
            self.watch_regions(&child, inner.unwrap_or(child.initial), name);
        }
    }
}
