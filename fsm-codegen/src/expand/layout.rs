//! Tells the run time where the groups, clocks and timers are.

use super::context::{Expansion, number};
use super::history::depth_path;
use super::packed::{Records, enclosing_group};
use crate::model::clocks::{Block, Offset, Period, Progress, Timer};
use crate::model::{Node, Row};
use crate::tokens::{Code, print, split_at, unraw};
use proc_macro2::{Literal, TokenStream};

impl Expansion<'_> {
    /// The records of the blocks, and the item that holds them.
    ///
    /// A machine with no groups and no clocks gets no records and no item.
    pub(super) fn layout(&self) -> (Records, Option<TokenStream>) {
        let machine = self.machine;
        let (mut blocks, mut timers) = (Records::default(), Vec::new());
        if machine.groups.is_empty() && machine.clock_size() == Offset::default() {
            return (blocks, None);
        }
        let mut add = |node: &Node| {
            let Block { start, end, .. } = node.clock;
            let group = enclosing_group(node);
            blocks.push(&[group, start.word, start.mark, end.word, end.mark]);
            timers.push(self.timers_of(&node.clock));
        };
        for state in &machine.states {
            add(&state.node);
        }
        for group in &machine.groups {
            add(&group.node);
        }
        while timers.last().is_some_and(Vec::is_empty) {
            timers.pop();
        }
        let timers = timers.iter().map(|timers| code!(&[#(#timers),*]));
        let history = machine.history.iter().map(|&(group, depth)| {
            let (group, depth) = (number(group), depth_path(depth));
            code!((#group, #depth))
        });
        let own = self.machine_block();
        let item = code! {
            const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
                blocks: #blocks,
                timers: &[#(#timers),*],
                machine: #own,
                history: &[#(#history),*],
            };
        };
        (blocks, Some(item))
    }

    fn timers_of(&self, block: &Block) -> Vec<TokenStream> {
        let rows = &self.machine.rows;
        let done = block.done_marks.iter().map(|&(row, mark)| {
            let (row, mark) = (&rows[row], number(mark));
            let fires_once = row.head.guard.is_none() && !row.always_moves();
            let progress = code!(Done { mark: #mark, fires_once: #fires_once });
            timer(&code!(Fixed(0)), &progress, "done", fingerprint(row))
        });
        block.timers.iter().map(|timer| timer_layout(timer, &rows[timer.row])).chain(done).collect()
    }

    /// The enum's own block, if it holds anything.
    fn machine_block(&self) -> TokenStream {
        let block = &self.machine.root.clock;
        if block.end == Offset::default() {
            return code!(__fsm::None);
        }
        let backlog = self
            .machine
            .has_backlog_mark()
            .then(|| timer(&code!(Fixed(0)), &code!(Backlog(0)), "backlog", 0));
        let timers = backlog.into_iter().chain(self.timers_of(block));
        let (word, mark) = (number(block.end.word), number(block.end.mark));
        code!(__fsm::Some(&__fsm::Block::new(__fsm::None, [0, 0], [#word, #mark], &[#(#timers),*])))
    }
}

fn timer_layout(layout: &Timer, row: &Row) -> TokenStream {
    let (period, time) = match layout.period {
        Period::Fixed { nanos } => {
            let literal = Literal::u64_unsuffixed(nanos);
            (code!(Fixed(#literal)), standard_time(nanos))
        }
        Period::Computed { word } => {
            let word = number(word);
            (
                code!(Computed(#word)),
                without_spaces(&row.time().map(|time| time.code.text()).unwrap_or_default()),
            )
        }
    };
    let progress = match layout.progress {
        Progress::Leaves => code!(Leaves),
        Progress::Once { mark } => {
            let mark = number(mark);
            code!(Once(#mark))
        }
        Progress::Repeats { word } => {
            let word = number(word);
            code!(Repeats(#word))
        }
        Progress::Named { word, mark } => {
            let (name, word, mark) = (row.timer_name().map(unraw), number(word), number(mark));
            code!(Named { name: #name, word: #word, mark: #mark })
        }
    };
    timer(&period, &progress, &format!("{} {time}", row.head.keyword), fingerprint(row))
}

fn timer(
    period: &TokenStream,
    progress: &TokenStream,
    name: &str,
    fingerprint: u32,
) -> TokenStream {
    code! {
        __fsm::Timer {
            period: __fsm::Period::#period,
            progress: __fsm::Progress::#progress,
            name: #name,
            fingerprint: #fingerprint,
        }
    }
}

/// Writes a time in the largest unit that divides it, so that `1s` and `1000ms` get the same name.
fn standard_time(nanos: u64) -> String {
    let unit = fsm_graph::UNITS.iter().find(|(_, length)| nanos % length == 0);
    let (unit, length) = unit.unwrap_or(&("ns", 1));
    format!("{}{unit}", nanos / length)
}

/// The FNV-1a hash of a timer's guard and body, without white space.
///
/// Saved machines hold this hash, so the way it is computed must never change.
fn fingerprint(row: &Row) -> u32 {
    let source = &row.head.source.tokens;
    let body = split_at(source, "=>")
        .or_else(|| split_at(source, ","))
        .map_or(&source[..], |parts| parts.1);
    let text = row.head.guard.as_ref().map(Code::text).unwrap_or_default() + &print(body);
    let mut hash: u32 = 0x811c_9dc5;
    for byte in without_spaces(&text).as_bytes() {
        hash = (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

/// Removes white space, so that saved names and hashes do not depend on how tokens are printed.
fn without_spaces(code: &str) -> String {
    code.split_ascii_whitespace().collect()
}
