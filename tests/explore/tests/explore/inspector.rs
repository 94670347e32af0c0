//! A path goes to the recorder just as the real run would.

use crate::charts::{Job, Printer, PrinterTag, Tray, printer};
use fsm_core::explore::Explorer;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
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
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(context = u8)]
    enum Light {
        #[initial]
        #[after(3s => Green)]
        Red,
        #[after(2s => {
            *ctx = 1;
            Red
        })]
        Green,
    }
    let explorer = Explorer::new(Machine::resume(Light::Red), 0).wait(Duration::from_secs(6));
    let report = explorer.invariant("first round", |_, &rounds| rounds == 0).run();
    let (path, explored) = (report.counterexample("first round").unwrap(), Recorder::new());
    assert_eq!(path.len(), 1);
    path.record("light", &explored);

    let (mut light, real) = (Machine::resume(Light::Red), Recorder::new());
    real.record_state("light", &light);
    for dt in [3, 2, 1].map(Duration::from_secs) {
        real.advance(dt);
        real.record("light", light.tick(dt, &mut 0));
    }
    assert!(explored.html() == real.html());
}
