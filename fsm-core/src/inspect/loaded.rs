//! This module takes the steps of machines that were loaded from files.
//!
//! Each chart that a reload brings is a type of its own, so every step is shown on the chart that
//! made it. The types of one file share the counts of the rows that they have in common.

use super::coverage::{Coverage, SharedCounts};
use super::debug_text::bounded;
use super::description::{self, Description, Effect, Source, TypeIndex};
use super::journal::Journal;
use super::untyped_step::{Outcome, UntypedStep};
use super::{Contents, Recorder};
use crate::Reason;
use crate::dynamic::{Edition, Model};
use crate::table::RowKind;
use crate::table::view::TableView;
use fsm_graph::Target;
use std::boxed::Box;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::string::{String, ToString};

pub(super) struct LoadedTypes {
    by_edition: BTreeMap<u64, TypeIndex>,
    /// For the first edition of each file, the first of that file's types to be recorded.
    families: BTreeMap<u64, TypeIndex>,
}

impl LoadedTypes {
    pub(super) const fn new() -> Self {
        Self { by_edition: BTreeMap::new(), families: BTreeMap::new() }
    }

    fn find_or_add(&mut self, model: &Model, edition: Edition, journal: &mut Journal) -> TypeIndex {
        *self.by_edition.entry(edition.id).or_insert_with(|| {
            let index = journal.types.len();
            journal.add_type(describe(model));
            journal.types[index].family = *self.families.entry(edition.first()).or_insert(index);
            index
        })
    }
}

/// One agent's way into a recorder. States and rows are positions in the model.
pub(crate) struct LoadedMachine<'a, 'r> {
    recorder: &'r Recorder,
    model: &'a Model,
    edition: Edition,
    name: String,
}

impl<'a, 'r> LoadedMachine<'a, 'r> {
    pub(crate) fn new(
        recorder: &'r Recorder,
        model: &'a Model,
        edition: Edition,
        name: String,
    ) -> Self {
        Self { recorder, model, edition, name }
    }

    pub(crate) fn rest(&self, state: usize) {
        self.note(UntypedStep::at_rest(state), "");
    }

    /// Gives the state that the row leads to.
    pub(crate) fn fire(&self, source: usize, row: usize) -> usize {
        let (target, outcome) = match self.model.destination(row) {
            Some(target) => (target, Outcome::Transitioned),
            None => (source, Outcome::Stayed),
        };
        self.note(UntypedStep { source, target, row: Some(row), outcome }, "");
        target
    }

    pub(crate) fn reject(&self, state: usize, event: &str, reason: Reason) {
        let step =
            UntypedStep { outcome: Outcome::Rejected(reason), ..UntypedStep::at_rest(state) };
        self.note(step, &bounded(format_args!("{event}")));
    }

    pub(crate) fn fields(&self, state: usize, fields: &dyn Debug) {
        let text = bounded(format_args!("{fields:?}"));
        self.write(|journal, index| journal.note_fields(index, &self.name, state, &text));
    }

    fn note(&self, step: UntypedStep, event: &str) {
        self.write(|journal, index| journal.note(index, &self.name, step, event));
    }

    fn write(&self, write: impl FnOnce(&mut Journal, TypeIndex)) {
        let Contents { journal, loaded, .. } = &mut *self.recorder.contents();
        let index = loaded.find_or_add(self.model, self.edition, journal);
        leave_earlier_chart(journal, index, &self.name);
        write(journal, index);
    }
}

/// If an agent is new to a chart, gives the time since its last record to the chart that it was in.
fn leave_earlier_chart(journal: &mut Journal, index: TypeIndex, name: &str) {
    let (now, family) = (journal.now, journal.types[index].family);
    if journal.types[index].tracks.contains_key(name) {
        return;
    }
    let earlier = journal.types[family..index].iter_mut().rev().filter(|it| it.family == family);
    let mut tracks = earlier.filter_map(|it| Some((it.tracks.get_mut(name)?, &mut it.totals)));
    if let Some((track, totals)) = tracks.next() {
        track.stop(now, totals);
    }
}

impl Recorder {
    pub(crate) fn coverage_of_file(&self, model: &Model, edition: Edition) -> Coverage {
        let description = describe(model);
        let Contents { journal, loaded, .. } = &*self.contents();
        let family = loaded.families.get(&edition.first());
        let counts = family.map(|&family| SharedCounts::of(journal, family).of_rows(&description));
        Coverage { description, counts }
    }
}

fn describe(model: &Model) -> Description {
    let states = (0..model.state_count()).map(|state| model.state(state));
    let states = states.map(|state| description::State {
        name: state.name.into(),
        group: state.group,
        is_terminal: state.terminal,
        regions: Box::default(),
    });
    let groups = model.groups.iter().enumerate().map(|(position, group)| description::Group {
        name: group.name.as_str().into(),
        group: model.group_parent(position),
        first_member: group.members.first().copied(),
    });
    let rows = model.rows.iter().enumerate().map(|(position, row)| {
        let label = model.label(position);
        description::Row {
            owner: model.transitions[row.transition].owner,
            kind: label.kind,
            label: label.to_string().into(),
            has_guard: label.guard.is_some(),
            events: (label.kind == RowKind::On).then(|| label.trigger.into()).into_iter().collect(),
            effect: row.target.map_or(Effect::Stay, |target| Effect::Go(Target::Enter(target))),
        }
    });
    Description {
        name: model.title().into(),
        initial: model.initial,
        states: states.collect(),
        groups: groups.collect(),
        rows: rows.collect(),
        most_regions: 0,
        source: Source::Loaded(Box::new(model.clone())),
    }
}
