//! Tells the run time where the groups, clocks and timers are.

use super::history::depth_path;
use super::{Expansion, number};
use crate::model::clocks::{Period, Progress, Timer};
use crate::model::{Node, Owner, Row};
use crate::tokens::{print, split_at};
use proc_macro2::{Literal, TokenStream};

impl Expansion<'_> {
    pub(super) fn layout(&self) -> Option<TokenStream> {
        let machine = self.machine;
        if machine.groups.is_empty() && machine.clock_size().word == 0 {
            return None;
        }
        let states = machine.states.iter().map(|state| self.owner_layout(&state.node));
        let groups = machine.groups.iter().map(|group| self.owner_layout(&group.node));
        let history = machine.history.iter().map(|&(group, depth)| {
            let (group, depth) = (number(group), depth_path(depth));
            code!((#group, #depth))
        });
        Some(code! {
            const __LAYOUT: __fsm::Layout = __fsm::Layout {
                states: &[#(#states),*],
                groups: &[#(#groups),*],
                history: &[#(#history),*],
            };
        })
    }

    fn owner_layout(&self, node: &Node) -> TokenStream {
        let (group, block) = (enclosing_group(node), &node.clock);
        let [start, end] = [block.start, block.end].map(|at| [number(at.word), number(at.mark)]);
        let timers =
            block.timers.iter().map(|timer| timer_layout(timer, &self.machine.rows[timer.row]));
        code!(__fsm::Owner::new(#group, [#(#start),*], [#(#end),*], &[#(#timers),*]))
    }
}

pub fn enclosing_group(node: &Node) -> TokenStream {
    match node.parent {
        Owner::Group(group) => {
            let group = number(group);
            code!(__fsm::Some(#group))
        }
        _ => code!(__fsm::None),
    }
}

fn timer_layout(timer: &Timer, row: &Row) -> TokenStream {
    let (period, time) = match timer.period {
        Period::Fixed { nanos } => {
            let literal = Literal::u64_unsuffixed(nanos);
            (code!(Fixed(#literal)), standard_time(nanos))
        }
        Period::Computed { word } => {
            let word = number(word);
            (code!(Computed(#word)), row.trigger_text())
        }
    };
    let progress = match timer.progress {
        Progress::Leaves => code!(Leaves),
        Progress::Once { mark } => {
            let mark = number(mark);
            code!(Once(#mark))
        }
        Progress::Repeats { word } => {
            let word = number(word);
            code!(Repeats(#word))
        }
    };
    let (name, fingerprint) = (format!("{} {time}", row.head.keyword), fingerprint(row));
    code! {
        __fsm::Timer {
            period: __fsm::Period::#period,
            progress: __fsm::Progress::#progress,
            name: #name,
            fingerprint: #fingerprint,
        }
    }
}

/// In the largest unit that leaves a whole number, so that `1s` and `1000ms` name one timer.
fn standard_time(nanos: u64) -> String {
    let unit = fsm_graph::UNITS.into_iter().find(|(_, length)| nanos % length == 0);
    let (unit, length) = unit.unwrap_or(("ns", 1));
    format!("{}{unit}", nanos / length)
}

/// FNV-1a of a timer's guard and body, without white space. Saves hold it, so it must never change.
fn fingerprint(row: &Row) -> u32 {
    let source = &row.head.source.tokens;
    let body = split_at(source, "=>")
        .or_else(|| split_at(source, ","))
        .map_or(&source[..], |parts| parts.1);
    let text =
        row.head.guard.iter().map(|guard| guard.text()).chain([print(body)]).collect::<String>();
    let bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    bytes.fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
