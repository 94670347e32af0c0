//! `assert_covered` and `unfired`.

use crate::{Door, work_door};
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use std::panic::catch_unwind;

fn failure<S: StateMachine>(recorder: &Recorder) -> String {
    *catch_unwind(|| recorder.assert_covered::<S>()).unwrap_err().downcast().unwrap()
}

#[test]
fn a_failure_lists_the_rows_that_no_machine_fired() {
    let recorder = Recorder::new();
    work_door(&recorder, "front", "oc");
    work_door(&recorder, "back", "l");
    assert_eq!(
        failure::<Door>(&recorder),
        "2 of the 5 rows of `Door` never fired:\n  Open: on 'k'\n  Locked: on key if key == 'u' => Shut"
    );

    work_door(&recorder, "side", "luok");
    recorder.assert_covered::<Door>();
}

#[test]
fn a_type_that_was_never_recorded_fails_with_a_hint() {
    let message = failure::<Door>(&Recorder::new());
    assert!(message.starts_with("5 of the 5 rows"), "{message}");
    assert!(message.ends_with("no step of `Door` was passed to this recorder's `record`"));
}

#[test]
fn types_with_the_same_name_and_table_are_kept_apart() {
    macro_rules! lamp {
        ($module:ident) => {
            mod $module {
                #[derive(fsm_core::StateMachine)]
                #[fsm(event = char)]
                pub enum Lamp {
                    #[initial]
                    #[on(_ => Lit)]
                    Lit,
                }
            }
        };
    }
    lamp!(hall);
    lamp!(porch);

    let recorder = Recorder::new();
    recorder.record(0, Machine::<hall::Lamp>::start(&mut ()).send('x', &mut ()).unwrap());
    recorder.record_state(0, &Machine::<porch::Lamp>::start(&mut ()));
    recorder.assert_covered::<hall::Lamp>();
    assert_eq!(recorder.unfired::<porch::Lamp>().len(), 1);
}

#[test]
fn observe_covers_queued_rows_of_a_machine_that_borrows() {
    #[derive(StateMachine)]
    #[fsm(event = char, context = Recorder, queue = 1)]
    #[observe(ctx.record("relay", step))]
    enum Relay<'a> {
        #[initial]
        #[on('a' => {
            queue.raise('b').unwrap();
            Second(_0)
        })]
        First(&'a str),
        #[on('b' => First(_0))]
        Second(&'a str),
    }

    let (mut recorder, baton) = (Recorder::new(), String::from("baton"));
    Machine::resume(Relay::First(&baton)).send('a', &mut recorder).unwrap();
    recorder.assert_covered::<Relay>();
}
