//! Gives the nodes of a random chart their rows and hooks.

use super::{Family, Style};
use crate::chart::{
    Action, Chart, Depth, Effect, Hook, Id, KINDS, Period, Phase, ROOT, Risk, Row, RowNumber,
    Target, Timer, Touch, Trigger,
};

/// Where a row or hook is being written.
struct Place<'a> {
    chart: &'a Chart,
    owner: Id,
    /// The named timers in scope.
    timers: Vec<RowNumber>,
}

impl<'a> Place<'a> {
    fn new(chart: &'a Chart, owner: Id) -> Self {
        let rows = chart.ancestors(owner).chain([owner]).flat_map(|node| &chart.nodes[node].rows);
        let timers = rows.filter(|row| row.trigger.is_named_timer()).map(|row| row.number);
        Self { chart, owner, timers: timers.collect() }
    }
}

impl Family {
    pub(super) fn add_behaviour(&mut self, chart: &mut Chart) {
        for owner in 0..chart.nodes.len() {
            let triggers = self.triggers(chart, owner);
            let mut place = Place::new(chart, owner);
            let numbered: Vec<_> = triggers.into_iter().map(|it| (self.number(), it)).collect();
            let named = numbered.iter().filter(|(_, trigger)| trigger.is_named_timer());
            place.timers.extend(named.map(|&(number, _)| number));

            let rows = numbered.iter().map(|&(number, it)| self.row(&place, number, it)).collect();
            let hooks = self.hooks(&place);
            let node = &mut chart.nodes[owner];
            (node.rows, node.hooks) = (rows, hooks);
        }
    }

    /// Twelve rows for events and twelve for ticks, which would each be over 128 copies.
    pub(super) fn add_many_shared_rows(&mut self, chart: &mut Chart) {
        for _ in 0..12 {
            for trigger in [Trigger::On(self.rng.u8(..KINDS)), self.tick_trigger()] {
                let number = self.number();
                let mut row = self.row(&Place::new(chart, ROOT), number, trigger);
                if !matches!(row.effect, Effect::Defer) && trigger != Trigger::Update {
                    row.odds = Some(if trigger.timer().is_some() { 4 } else { 12 });
                }
                chart.nodes[ROOT].rows.push(row);
            }
        }
    }

    /// Adds a row with this target, anywhere among its owner's rows, and gives its trigger.
    pub(super) fn insert_row(&mut self, chart: &mut Chart, owner: Id, target: Target) -> Trigger {
        let trigger = match self.trigger() {
            // A timer that the stack can hold back is not plain.
            _ if self.style == Style::PlainTimers => Trigger::On(self.rng.u8(..KINDS)),
            _ if !chart.nodes[owner].regions.is_empty() && self.rng.bool() => Trigger::Done,
            Trigger::Every(timer) => Trigger::After(timer),
            Trigger::Update => Trigger::When,
            other => other,
        };
        let (number, mut place) = (self.number(), Place::new(chart, owner));
        place.timers.extend(trigger.is_named_timer().then_some(number));
        let effect = Effect::Go(self.action(&place, Some(trigger)), target);
        let row = self.guarded(&place, number, trigger, effect);
        let rows = &mut chart.nodes[owner].rows;
        rows.insert(self.rng.usize(..=rows.len()), row);
        trigger
    }

    fn hooks(&mut self, place: &Place) -> Vec<Hook> {
        let Place { chart, owner, .. } = *place;
        let is_group = owner != ROOT && !chart.is_state(owner);
        let phases: &[Phase] = match owner {
            // A `push` may stay within a group only if that has no `enter` or `exit`.
            _ if is_group && chart.stack.is_some() && self.rng.bool() => &[],
            _ if owner == ROOT || !chart.can_be_suspended => &[Phase::Enter, Phase::Exit],
            _ => &[Phase::Enter, Phase::Exit, Phase::Suspend, Phase::Wake],
        };
        let hook = |&phase| Hook {
            phase,
            sees_other_end: self.one_in(3),
            action: self.action(place, None),
        };
        phases.iter().map(hook).collect()
    }

    fn number(&mut self) -> RowNumber {
        self.rows += 1;
        self.rows
    }

    fn triggers(&mut self, chart: &Chart, owner: Id) -> Vec<Trigger> {
        let node = &chart.nodes[owner];
        let count = match (chart.is_state(owner), self.style) {
            _ if node.terminal => 0,
            (true, Style::Sparse | Style::Large) => self.rng.usize(1..=2),
            (true, _) => self.rng.usize(2..=4),
            (false, Style::Sparse) => self.rng.usize(0..=usize::from(owner != ROOT)),
            (false, _) => self.rng.usize(0..=2),
        };
        let mut triggers: Vec<_> = (0..count).map(|_| self.trigger()).collect();
        if !node.regions.is_empty() {
            triggers.extend(vec![Trigger::Done; self.any(&[0, 1, 2, 2, 3])]);
        }
        triggers
    }

    fn trigger(&mut self) -> Trigger {
        if self.rng.bool() { Trigger::On(self.rng.u8(..KINDS)) } else { self.tick_trigger() }
    }

    fn tick_trigger(&mut self) -> Trigger {
        match self.rng.u8(..if self.style == Style::PlainTimers { 6 } else { 11 }) {
            0..4 => Trigger::After(self.timer()),
            4 | 5 => Trigger::Every(self.timer()),
            6 | 7 => Trigger::When,
            8 | 9 => Trigger::Always,
            _ => Trigger::Update,
        }
    }

    fn timer(&mut self) -> Timer {
        let named = self.one_in(3);
        let period = match self.rng.u8(..6) {
            0 => Period::Computed,
            1 if named => Period::Optional,
            _ => Period::Millis(self.rng.u64(1..=9)),
        };
        Timer { period, named }
    }

    fn action(&mut self, place: &Place, trigger: Option<Trigger>) -> Action {
        let raises = place.chart.queue.is_some() && self.one_in(4);
        let touches = !place.timers.is_empty() && self.rng.bool();
        let in_tick_row = !matches!(trigger, None | Some(Trigger::On(_) | Trigger::Done));
        let is_risky = place.chart.can_fail && self.rng.bool();
        Action {
            risk: is_risky.then(|| self.any(&[Risk::Early, Risk::Late])),
            raises: raises.then(|| self.rng.u8(..KINDS)),
            touches: touches.then(|| (self.any(&place.timers), self.touch())),
            reads_elapsed: (place.chart.clock || in_tick_row) && self.one_in(3),
        }
    }

    fn touch(&mut self) -> Touch {
        match self.rng.u8(..8) {
            0..3 => Touch::Read,
            3..6 => Touch::Restart,
            6 => Touch::RestartWith(self.rng.u64(1..=6)),
            _ => Touch::Cancel,
        }
    }

    fn is_plain(&self, trigger: Trigger) -> bool {
        self.style == Style::PlainTimers && !matches!(trigger, Trigger::On(_))
    }

    fn row(&mut self, place: &Place, number: RowNumber, trigger: Trigger) -> Row {
        let is_plain = self.is_plain(trigger);
        let mut effect = self.effect(place, trigger, is_plain);
        // A guarded `done` is tried in every tick, so it is not plain.
        while is_plain && trigger == Trigger::Done && !leads_down(place, &effect) {
            effect = self.effect(place, trigger, is_plain);
        }
        self.guarded(place, number, trigger, effect)
    }

    fn guarded(
        &mut self,
        place: &Place,
        number: RowNumber,
        trigger: Trigger,
        effect: Effect,
    ) -> Row {
        let odds = match (trigger, &effect) {
            (Trigger::Update, _) | (_, Effect::Defer) => None,
            (Trigger::When, _) => (!self.one_in(10)).then_some(4),
            // With no guard these only lead further down the enum, so that no call is endless.
            (Trigger::Always | Trigger::Done, _) if !leads_down(place, &effect) => Some(3),
            (Trigger::Always, _) => (!self.one_in(3)).then_some(3),
            _ => (!self.is_plain(trigger) && self.one_in(3)).then_some(2),
        };
        let is_risky = place.chart.can_fail && !self.one_in(3);
        Row { number, trigger, odds, is_risky, effect }
    }

    fn effect(&mut self, place: &Place, trigger: Trigger, is_plain: bool) -> Effect {
        let Place { chart, owner, .. } = *place;
        let action = self.action(place, Some(trigger));
        let is_work = matches!(trigger, Trigger::Every(_) | Trigger::Update);
        let may_defer = chart.queue.is_some() && matches!(trigger, Trigger::On(_));
        let may_stay = match trigger {
            Trigger::Always => false,
            Trigger::When => chart.is_state(owner),
            _ => true,
        };
        let mut heirs = chart.states();
        heirs.retain(|&state| {
            chart.nodes[owner].regions.iter().any(|it| chart.nodes[state].has_region(&it.chart))
        });
        match self.rng.u8(..14) {
            0 if !is_plain => Effect::Choose(self.options(chart)),
            _ if is_work => Effect::Stay(action),
            1 if !is_plain => Effect::MoveAndChoose(self.options(chart)),
            2 | 3 if may_stay => Effect::Stay(action),
            4..7 if trigger == Trigger::Done => Effect::Stay(action),
            4..7 if may_defer => Effect::Defer,
            7..10 if !heirs.is_empty() => Effect::Carry(action, self.any(&heirs)),
            _ => Effect::Go(action, self.target(chart)),
        }
    }

    fn options(&mut self, chart: &Chart) -> Vec<Id> {
        let mut states = chart.states();
        self.rng.shuffle(&mut states);
        states.truncate(2);
        states
    }

    fn target(&mut self, chart: &Chart) -> Target {
        let (groups, last) = (chart.groups(), chart.nodes.len() - 1);
        // Regions must often finish, for `done` to be tried.
        if chart.number > 0 && chart.nodes[last].terminal && self.one_in(5) {
            return Target::Node(last);
        }
        if groups.is_empty() || !self.one_in(3) {
            return Target::Node(self.rng.usize(1..chart.nodes.len()));
        }
        let group = self.any(&groups);
        let inside: Vec<Id> =
            (0..chart.nodes.len()).filter(|&node| chart.is_descendant(node, group)).collect();
        let depth = if self.rng.bool() { Depth::Deep } else { Depth::Shallow };
        Target::History { group, depth, default: self.rng.bool().then(|| self.any(&inside)) }
    }
}

/// Whether a state's row stays, or leads to a node that is declared after that state.
fn leads_down(place: &Place, effect: &Effect) -> bool {
    match *effect {
        Effect::Stay(_) => true,
        Effect::Go(_, Target::Node(target)) | Effect::Carry(_, target) => {
            place.chart.is_state(place.owner) && target > place.owner
        }
        _ => false,
    }
}
