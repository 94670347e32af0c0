//! A path goes to the recorder just as the real run would.

use crate::charts::{Job, Printer, PrinterTag, Tray, printer};
use fsm_core::explore::Explorer;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::{Value, json};
use std::time::Duration;

#[test]
fn a_counterexample_is_recorded_with_the_rows_of_its_regions() {
    let waits = |printer: &Machine<Printer>, _: &bool| printer.tag() != PrinterTag::Printing;
    let report = printer().events([Job::Loaded]).invariant("waits", waits).run();
    let recorder = Recorder::new();
    report.counterexample("waits").unwrap().record("the race", &recorder);
    assert_eq!(
        crate::texts(&[recorder.unfired::<Printer>(), recorder.unfired::<Tray>()].concat()),
        [
            "Loading: defer Print",
            "Printing: on Loaded",
            "Printing: after 2s => Off",
            "Empty: when *ctx => Full"
        ]
    );
    assert!(recorder.html().contains("the race"));
}

#[test]
fn the_page_is_that_of_the_real_run_with_each_step_at_its_time() {
    #[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
    enum Light {
        #[initial]
        #[after(3s => Green)]
        Red,
        #[after(2s => Amber)]
        Green,
        #[after(9s => Red)]
        Amber,
    }
    let explorer = Explorer::new(Machine::resume(Light::Red), ()).wait(Duration::from_secs(6));
    let report = explorer.invariant("first round", |light, _| light.tag() != LightTag::Amber).run();
    let (path, explored) = (report.counterexample("first round").unwrap(), Recorder::new());
    assert_eq!(path.len(), 1);
    path.record("light", &explored);

    let (mut light, real) = (Machine::resume(Light::Red), Recorder::new());
    real.record_fields("light", light.state());
    for dt in [3, 2, 1].map(Duration::from_secs) {
        real.advance(dt);
        real.record("light", light.tick(dt, &mut ()));
    }
    real.record_fields("light", light.state());
    assert!(explored.html() == real.html());
}

fn embedded(recorder: &Recorder) -> Value {
    let html = recorder.html();
    let (_, rest) = html.split_once("id=\"recording\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Shop {
    is_stocked: bool,
    knocks: u8,
    jams: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = u8, context = Shop, error = &'static str)]
enum Till {
    #[initial]
    #[on(
        0 if {
            ctx.knocks = 1;
            false
        } => {}
    )]
    #[on(cents @ 50.. if ctx.is_stocked && ctx.knocks > 0 => Paid { cents })]
    Idle,
    #[on(1 => {
        ctx.jams += 1;
        assert!(ctx.jams < 2, "jammed twice");
        Err("jammed")?;
    })]
    #[on(2 => Idle)]
    Paid { cents: u8 },
}

#[test]
fn the_page_has_each_move_with_its_event_the_fields_and_the_context() {
    let report = Explorer::new(Machine::resume(Till::Idle), Shop::default())
        .events([0, 1, 60])
        .change("a delivery", |shop| shop.is_stocked = true)
        .run();
    let recorder = Recorder::new();
    report.counterexample("panic").unwrap().record("till", &recorder);
    let recording = embedded(&recorder);

    let (panic, details) = recording["details"].as_array().unwrap().split_last().unwrap();
    assert_eq!(
        details,
        [
            json!({"step": 1, "event": "0", "refusal": "rejected", "reason": "Guard"}),
            json!({"step": 2, "caption": "a delivery"}),
            json!({"step": 3, "event": "60"}),
            json!({"step": 4, "caption": "send 1 failed: \"jammed\""}),
            json!({"step": 5, "caption": "send 1"}),
        ]
    );
    assert!(panic["caption"].as_str().unwrap().ends_with("jammed twice"), "{panic}");
    assert_eq!(
        recording["fields"],
        json!([
            [0, 0, "Idle\nShop { is_stocked: false, knocks: 0, jams: 0 }"],
            [1, 0, "Idle\nShop { is_stocked: false, knocks: 1, jams: 0 }"],
            [2, 0, "Idle\nShop { is_stocked: true, knocks: 1, jams: 0 }"],
            [3, 0, "Paid { cents: 60 }\nShop { is_stocked: true, knocks: 1, jams: 0 }"],
            [4, 0, "Paid { cents: 60 }\nShop { is_stocked: true, knocks: 1, jams: 1 }"],
        ])
    );
}
