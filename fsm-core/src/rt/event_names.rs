//! Lists the events that the active state's patterns name.

use super::store::Store;
use crate::{Machine, StateMachine, Tag};

/// Is shown each name in the order that `send` tries them, with repeats.
pub type NameVisitor<'a> = &'a mut dyn FnMut(&'static str);

/// Shows the names in a list that has spaces between them.
pub fn visit_names(list: &'static str, visit: NameVisitor<'_>) {
    list.split_ascii_whitespace().for_each(visit);
}

pub fn visit_events<S: StateMachine>(machine: &Machine<S>, visit: NameVisitor<'_>) {
    let Store { state: Some(state), .. } = &machine.store else { return };
    if S::__is_terminal(state.__tag()) {
        return;
    }
    state.__visit_events_of_regions(visit);
    let index = state.__tag().index();
    let groups = S::__LAYOUT.groups_of(index).map(|group| 1 + group);
    let states_start = 1 + S::__LAYOUT.groups.len();
    for owner in [states_start + index].into_iter().chain(groups).chain([0]) {
        visit_names(S::__EVENT_NAMES.get(owner).unwrap_or(&""), visit);
    }
}

/// Each name once. With no heap to remember them in, it walks the lists again for each.
pub(crate) fn distinct_events<S: StateMachine>(
    machine: &Machine<S>,
) -> impl Iterator<Item = &'static str> {
    let name_at = |position: usize| {
        let (mut found, mut count) = (None, 0);
        visit_events(machine, &mut |name| {
            found = found.or((count == position).then_some(name));
            count += 1;
        });
        Some((position, found?))
    };
    let is_first = |&(position, wanted): &(usize, &str)| {
        let (mut is_repeat, mut count) = (false, 0);
        visit_events(machine, &mut |name| {
            is_repeat |= count < position && name == wanted;
            count += 1;
        });
        !is_repeat
    };
    (0..).map_while(name_at).filter(is_first).map(|(_, name)| name)
}
