//! A save that cannot be loaded gives an error that says why, and never a panic.

use crate::chart::{Input, Order, Soldier, World, inputs, ms, play, seeded};
use crate::fixture::{JSON, POSTCARD};
use crate::formats::{assert_refused, reload, to_postcard};
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::sample::Index;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

fn fixture() -> Value {
    serde_json::from_str(JSON).unwrap()
}

/// The fixture with one of its parts replaced.
fn with(pointer: &str, part: Value) -> Value {
    let mut save = fixture();
    *save["version_1"].pointer_mut(pointer).unwrap() = part;
    save
}

#[test]
fn an_unknown_state() {
    let message =
        "unknown variant `Flying`, expected one of `Idle`, `Chase`, `Attack`, `Frozen`, `Asleep`";
    assert_refused::<Soldier>(&with("/active/0", json!("Flying")), message);
    assert_refused::<Soldier>(&with("/history/Free/0", json!("Flying")), message);
    assert!(postcard::from_bytes::<Machine<Soldier>>(&[1, 0, 0, 0, 0]).is_ok());
    assert!(postcard::from_bytes::<Machine<Soldier>>(&[1, 5, 0, 0, 0]).is_err());
}

#[test]
fn a_newer_version_whatever_it_holds() {
    let message = "cannot load `Soldier`: the save has version 3 of the format, which is newer than the version 2 that this program reads";
    for inside in [fixture()["version_1"].take(), json!({ "active": 7, "added": [] }), json!(null)]
    {
        assert_refused::<Soldier>(&json!({ "version_3": inside }), message);
    }
    assert!(postcard::from_bytes::<Machine<Soldier>>(&[3, 0, 0, 0, 0]).is_err());
}

#[test]
fn no_version() {
    let message = "invalid value: string \"Idle\", expected a saved `Soldier` machine, which begins with `version_1`";
    assert_refused::<Soldier>(&json!("Idle"), message);
    for blank_flash in [[0; 64], [0xff; 64]] {
        assert!(postcard::from_bytes::<Machine<Soldier>>(&blank_flash).is_err());
    }
}

#[test]
fn history_outside_its_group() {
    assert_refused::<Soldier>(
        &with("/history/Combat/0", json!("Idle")),
        "cannot load `Soldier`: the history of `Combat` holds `Idle`, which is not in that group",
    );
}

#[test]
fn history_of_a_terminal_state() {
    #[derive(Serialize, Deserialize, StateMachine)]
    #[group(Job = [Working, Finished], after(1s => Paused))]
    enum Task {
        #[initial]
        #[after(5ms => Finished)]
        Working,
        #[terminal]
        Finished,
        #[after(1s => history(Job))]
        Paused,
    }

    let history = json!({ "Job": ["Finished", {}] });
    assert_refused::<Task>(
        &json!({ "version_1": { "active": ["Paused", {}], "history": history, "queue": [] } }),
        "cannot load `Task`: the history of `Job` holds `Finished`, which is terminal, and so is never left",
    );
}

#[test]
fn an_over_full_queue() {
    let events = |count| json!(vec![json!({ "status": "deferred", "event": "Calm" }); count]);
    reload::<Soldier>(&with("/queue", events(4)));
    assert_refused::<Soldier>(
        &with("/queue", events(5)),
        "cannot load `Soldier`: the save has more queued events than fit in `queue = 4`",
    );
}

#[test]
fn a_missing_unknown_or_repeated_key() {
    let clock = |clock| with("/active/1/self", clock);
    assert_refused::<Soldier>(&clock(json!({ "timers": [] })), "missing field `elapsed_ns`");
    assert_refused::<Soldier>(&clock(json!({ "elapsed_ns": 0 })), "missing field `timers`");
    assert_refused::<Soldier>(
        &clock(json!({ "elapsed": 0 })),
        "unknown field `elapsed`, expected `elapsed_ns` or `timers`",
    );
    assert_refused::<Soldier>(
        &with("/active", json!(["Idle"])),
        "invalid length 1, expected a pair of a `Soldier` state and its clocks",
    );
    let no_queue = json!({ "version_1": { "active": ["Idle", {}], "history": {} } });
    assert_refused::<Soldier>(&no_queue, "missing field `queue`");

    let twice = JSON.replace("\"timers\"", "\"timers\": [], \"timers\"");
    let error = serde_json::from_str::<Machine<Soldier>>(&twice).unwrap_err();
    assert!(error.to_string().starts_with("duplicate field `timers`"), "{error}");
}

#[test]
fn a_timer_with_a_missing_unknown_or_repeated_key() {
    let timer = |timer| with("/active/1/self/timers/0", timer);
    let without = |key| {
        let mut saved = fixture().pointer("/version_1/active/1/self/timers/0").unwrap().clone();
        saved.as_object_mut().unwrap().remove(key).unwrap();
        timer(saved)
    };
    for key in ["name", "fingerprint", "progress"] {
        assert_refused::<Soldier>(&without(key), &format!("missing field `{key}`"));
    }
    let loaded: Machine<Soldier> = serde_json::from_value(without("period_ns")).unwrap();
    assert_eq!(serde_json::to_value(&loaded).unwrap(), fixture());

    assert_refused::<Soldier>(
        &timer(json!({ "period": 1 })),
        "unknown field `period`, expected one of `name`, `fingerprint`, `progress`, `period_ns`",
    );
    assert_refused::<Soldier>(&timer(json!(["after 1s", 7])), "invalid length 2, expected a timer");

    let twice = JSON.replace("\"period_ns\"", "\"period_ns\": null, \"period_ns\"");
    let error = serde_json::from_str::<Machine<Soldier>>(&twice).unwrap_err();
    assert!(error.to_string().starts_with("duplicate field `period_ns`"), "{error}");
}

#[test]
fn a_file_cut_off_anywhere() {
    for length in 0..JSON.trim_end().len() {
        let error = serde_json::from_str::<Machine<Soldier>>(&JSON[..length]).unwrap_err();
        assert!(error.is_eof(), "at {length}: {error}");
    }
    for length in 0..POSTCARD.len() {
        let error = postcard::from_bytes::<Machine<Soldier>>(&POSTCARD[..length]).unwrap_err();
        assert_eq!(error, postcard::Error::DeserializeUnexpectedEnd, "at {length}");
    }
}

#[test]
fn a_flood_of_timers_does_not_overflow_the_stack() {
    let timer = r#"{"name":"after 900ms","fingerprint":0,"progress":"fired"}"#;
    let clock = format!(r#"{{"elapsed_ns":0,"timers":[{}]}}"#, vec![timer; 50_000].join(","));
    let save = format!(
        r#"{{"version_1":{{"active":["Idle",{{"self":{clock}}}],"history":{{}},"queue":[]}}}}"#
    );
    let soldier: Machine<Soldier> = serde_json::from_str(&save).unwrap();
    assert_eq!(soldier.elapsed(), Some(ms(0)));
}

#[test]
fn a_poisoned_machine_refuses_to_save() {
    #[derive(Serialize, StateMachine)]
    enum Divider {
        #[initial]
        #[when(true => Holding { divisor: 1 / divisor })]
        Holding { divisor: u8 },
    }

    let mut divider = Machine::resume(Divider::Holding { divisor: 0 });
    catch_unwind(AssertUnwindSafe(|| divider.tick(ms(1), &mut ()))).unwrap_err();
    assert_eq!(
        serde_json::to_string(&divider).unwrap_err().to_string(),
        "cannot save `Divider`: it is poisoned, since a body panicked after taking the state"
    );
    assert!(postcard::to_slice(&divider, &mut [0; 64]).is_err());

    #[derive(Serialize, StateMachine)]
    #[fsm(allow(dead_end))]
    enum Calculator {
        #[initial]
        On {
            #[region]
            divider: Machine<Divider>,
        },
    }

    let error = serde_json::to_string(&Machine::resume(Calculator::On { divider })).unwrap_err();
    assert!(error.to_string().starts_with("cannot save `Divider`: it is poisoned"), "{error}");
}

/// A damaged save that still loads must give a machine that runs, and saves again.
fn assert_sound(mut soldier: Machine<Soldier>) {
    use Order::{Freeze, Reach, Rest, Thaw, Wake};
    let mut world = World::default();
    for order in [Thaw, Wake, Reach, Rest, Wake, Freeze, Thaw] {
        assert_eq!(postcard::from_bytes(&to_postcard(&soldier)).as_ref(), Ok(&soldier));
        Input::Send(order).apply(&mut soldier, &mut world);
        Input::Tick(ms(130)).apply(&mut soldier, &mut world);
    }
}

/// Every value in a tree, as a JSON pointer.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{path}/{index}"), found);
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        pointers(item, format!("{path}/{key}"), found);
    }
    found.push(path);
}

#[test]
fn any_json_value_replaced() {
    let (mut save, mut places) = (fixture(), Vec::new());
    save["version_1"]["queue"].as_array_mut().unwrap().pop();
    pointers(&save, String::new(), &mut places);
    let strangers = json!([null, 0, u64::MAX, -1, "", "Chase", "fired", "after 200ms", [], {}, { "since_ns": u64::MAX }]);
    let mut loaded = 0;
    for place in &places {
        for stranger in strangers.as_array().unwrap() {
            let mut damaged = save.clone();
            *damaged.pointer_mut(place).unwrap() = stranger.clone();
            if let Ok(soldier) = serde_json::from_value(damaged) {
                assert_sound(soldier);
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100, "only {loaded} got past the parser");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_postcard_bytes_replaced(
        inputs in inputs(),
        changes in proptest::collection::vec((any::<Index>(), prop_oneof![0..6_u8, any::<u8>()]), 1..4),
    ) {
        let mut bytes = to_postcard(&play(&inputs).0);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(soldier) = postcard::from_bytes(&bytes) {
            assert_sound(soldier);
        }
    }
}
