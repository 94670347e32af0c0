//! Random calls, and the record of what a machine does with them.

use fastrand::Rng;
use fsm_random_charts::chart::{Chart, KINDS};
use fsm_random_charts::probe::{Note, Probe};
use fsm_random_charts::running::{Call, Reply, Running, View};
use std::time::Duration;

/// Above the serial numbers that the probe gives to raised events.
const FIRST_SERIAL: u32 = 1_000_000;

/// A run ends after a call with more notes than this, since each later `advance` would spin too.
const LONGEST_TRACE: usize = 2_000;

pub fn random_calls(chart: &Chart, seed: u64, count: u32) -> Vec<Call> {
    let (mut rng, states) = (Rng::with_seed(!seed), chart.states());
    let call = |index| match rng.u8(..40) {
        0 => Call::Force(states[rng.usize(..states.len())]),
        1..5 => Call::Reload,
        5..14 => Call::Tick(Duration::from_millis(rng.u64(..8))),
        14..19 => Call::Advance(Duration::from_millis(rng.u64(..14))),
        _ => Call::Send((rng.u8(..KINDS), FIRST_SERIAL + index)),
    };
    (0..count).map(call).collect()
}

/// All that can be seen of one call. Starting and stopping have no `call`.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub call: Option<(Call, Reply)>,
    pub trace: Vec<Note>,
    pub view: Option<View>,
}

pub fn record<'a>(
    mut probe: Probe,
    start: impl FnOnce(&mut Probe) -> Box<dyn Running + 'a>,
    calls: &[Call],
) -> Vec<Entry> {
    let mut machine = start(&mut probe);
    let mut log =
        vec![Entry { call: None, trace: probe.finish_call(), view: Some(machine.view()) }];
    for &call in calls {
        let had_backlog = machine.view().overran;
        let mut reply = machine.call(call, &mut probe);
        // The manual leaves open whether a step reports a backlog that its event did not reach.
        if let (true, Call::Send(_), Reply::Step { overran, .. }) = (had_backlog, call, &mut reply)
        {
            *overran |= machine.view().overran;
        }
        let trace = probe.finish_call();
        let spins = trace.len() > LONGEST_TRACE;
        log.push(Entry { call: Some((call, reply)), trace, view: Some(machine.view()) });
        if spins {
            break;
        }
    }
    machine.stop(&mut probe);
    log.push(Entry { call: None, trace: probe.finish_call(), view: None });
    log
}

/// If two logs differ, gives the entries that they share and then the first two that do not.
pub fn difference([left, right]: [(&str, &[Entry]); 2]) -> Option<String> {
    let index = left.1.iter().zip(right.1).position(|(left, right)| left != right)?;
    let shared: String = left.1[..index].iter().map(|entry| format!("{entry:?}\n")).collect();
    Some(format!("{shared}{}: {:?}\n{}: {:?}", left.0, left.1[index], right.0, right.1[index]))
}
