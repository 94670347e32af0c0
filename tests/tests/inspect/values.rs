//! `Debug` text and refused events, within the limit on memory.

use crate::memory::assert_within;
use crate::{Door, embedded};
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, Reason, StateMachine};
use serde_json::json;
use std::cell::Cell;
use std::fmt;

#[derive(Debug, StateMachine)]
#[fsm(event = usize, allow(dead_end))]
enum Counter {
    #[initial]
    #[on(add => {
        *total += add;
    })]
    Counting { total: usize },
}

#[test]
fn texts_share_the_limit_with_steps_and_the_latest_are_whole() {
    let padding = "é".repeat(40);
    for limit in [4 << 10, 100_000] {
        let recorder = assert_within(limit, |recorder| {
            let mut counter = Machine::resume(Counter::Counting { total: 0 });
            for _ in 0..2000 {
                recorder.record_event::<Counter>("sum", &1);
                recorder.record_value::<Counter>("sum", "padding", &padding);
                recorder.record("sum", counter.send(1, &mut ()).unwrap());
                recorder.record_fields("sum", counter.state());
            }
        });
        let recording = embedded(&recorder);
        let last = recording["steps"].as_array().unwrap().len() / 6 - 1;
        let latest = |list: &str| recording[list].as_array().unwrap().last().unwrap();
        let values = [format!("padding = {padding:?}")];
        assert_eq!(*latest("details"), json!({"step": last, "event": "1", "values": values}));
        assert_eq!(*latest("fields"), json!([last, 0, "Counting { total: 2000 }"]));
        assert_eq!(recording["types"][0]["totals"]["rows"], json!([2000]));
        assert!(recording["droppedSteps"].as_u64().unwrap() > 1000);
    }
}

#[test]
fn fields_that_have_not_changed_take_no_room() {
    let recorder = Recorder::new();
    for total in [1, 1, 1, 2, 2] {
        recorder.record_fields("sum", &Counter::Counting { total });
    }
    let fields = json!([[0, 0, "Counting { total: 1 }"], [1, 0, "Counting { total: 2 }"]]);
    assert_eq!(embedded(&recorder)["fields"], fields);
}

#[test]
fn a_value_goes_with_a_step_in_which_only_the_fields_change() {
    let recorder = Recorder::new();
    recorder.record_fields("sum", &Counter::Counting { total: 1 });
    recorder.record_value::<Counter>("sum", "gain", &2);
    recorder.record_fields("sum", &Counter::Counting { total: 3 });
    let details = json!([{"step": 1, "changed": true, "values": ["gain = 2"]}]);
    assert_eq!(embedded(&recorder)["details"], details);
}

#[test]
fn an_endless_text_is_cut_and_its_formatting_stops() {
    struct Endless(Cell<usize>);
    impl fmt::Debug for Endless {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            loop {
                self.0.set(self.0.get() + 1);
                f.write_str("€")?;
            }
        }
    }
    let (recorder, event) = (Recorder::new(), Endless(Cell::new(0)));
    recorder.record_event::<Door>("door", &event);
    recorder.record("door", Machine::resume(Door::Shut).send('o', &mut ()).unwrap());
    assert_eq!(embedded(&recorder)["details"][0]["event"], "€".repeat(666) + "…");
    assert_eq!(event.0.get(), 667);
}

type Drops = Vec<(&'static str, char, Reason)>;

#[derive(StateMachine)]
#[fsm(event = char, context = Drops, queue = 2, allow(dead_end))]
#[dropped(|rejected| ctx.push(("child", *rejected.event(), rejected.reason())))]
enum Child {
    #[initial]
    #[on('r' => {
        queue.raise('x').unwrap();
        queue.raise('g').unwrap();
    })]
    #[on('g' if ctx.len() > 9 => {})]
    Raising,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Drops, queue = 2, allow(dead_end))]
#[dropped(|rejected| ctx.push(("parent", *rejected.event(), rejected.reason())))]
enum Parent {
    #[initial]
    #[on('g' => {})]
    Holding {
        #[region(bubble)]
        child: Machine<Child>,
    },
}

#[test]
fn dropped_sees_the_queued_events_that_are_lost_and_no_others() {
    let mut drops = Drops::new();
    let mut child = Machine::<Child>::start(&mut drops);
    child.send('x', &mut drops).unwrap_err();
    child.send('r', &mut drops).unwrap();
    assert_eq!(drops, [("child", 'x', Reason::NoRow), ("child", 'g', Reason::Guard)]);

    drops.clear();
    Machine::<Parent>::start(&mut drops).send('r', &mut drops).unwrap();
    assert_eq!(drops, [("parent", 'x', Reason::NoRow)]);
}

#[derive(StateMachine)]
#[fsm(event = char, context = Vec<char>, queue = 2, error = char, async, allow(dead_end))]
#[dropped(|rejected| {
    std::future::ready(()).await;
    ctx.push(*rejected.event())
})]
#[dropped(|rejected| Err::<(), char>(*rejected.event())?)]
enum Strict {
    #[initial]
    #[on('r' => {
        queue.raise('x').unwrap();
    })]
    Raising,
}

#[tokio::test]
async fn dropped_may_await_and_fail() {
    use fsm_core::prelude::*;
    let (mut strict, mut seen) = (Machine::resume(Strict::Raising), Vec::new());
    let failure = strict.try_send_async('r', &mut seen).await.err().unwrap();
    assert!(matches!(failure, fsm_core::Failure::Failed('x')), "{failure:?}");
    assert_eq!(seen, ['x']);
}
