//! A loaded machine is the machine that was saved.

use crate::chart::{Soldier, busy_soldier, inputs, ms, play, seeded};
use crate::formats::{reload, to_postcard, to_value};
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn saving_and_loading_at_every_step_changes_nothing(inputs in inputs()) {
        let (mut kept, mut world) = play(&[]);
        let mut by_json = play(&[]);
        let mut by_postcard = play(&[]);
        for input in inputs {
            input.apply(&mut kept, &mut world);
            by_json.0 = reload(&by_json.0);
            by_postcard.0 = postcard::from_bytes(&to_postcard(&by_postcard.0)).unwrap();
            for (loaded, its_world) in [&mut by_json, &mut by_postcard] {
                input.apply(loaded, its_world);
                prop_assert_eq!((&*loaded, &*its_world), (&kept, &world));
            }
            prop_assert_eq!(&reload::<Soldier>(&kept), &kept);
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(context = u32)]
enum Fuse {
    #[initial]
    #[enter(*ctx += 1)]
    #[after(1s => Blown)]
    Burning,
    #[terminal]
    Blown,
}

#[test]
fn saved_400_ms_into_a_second_it_fires_600_ms_after_loading() {
    let mut entries = 0;
    let mut fuse = Machine::<Fuse>::start(&mut entries);
    fuse.tick(ms(400), &mut entries);
    for mut loaded in [reload::<Fuse>(&fuse), postcard::from_bytes(&to_postcard(&fuse)).unwrap()] {
        assert_eq!(loaded.next_deadline(), Some(ms(600)));
        assert!(!loaded.tick(ms(599), &mut entries).transitioned());
        assert_eq!(loaded.tick(ms(1), &mut entries).target(), FuseTag::Blown);
    }
    assert_eq!(entries, 1, "loading runs no hooks");
}

#[test]
fn an_event_needs_no_serde_without_a_queue() {
    struct Unsaved;

    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = Unsaved)]
    enum Latch {
        #[initial]
        #[on(_ => Set)]
        Clear,
        #[terminal]
        Set,
    }

    let mut latch = Machine::<Latch>::start(&mut ());
    assert!(latch.send(Unsaved, &mut ()).is_ok());
    let expected = json!({ "version_1": { "active": ["Set", {}], "history": {}, "queue": [] } });
    assert_eq!(to_value(&latch), expected);
    assert_eq!(to_postcard(&latch), [1, 1, 0, 0, 0]);
    assert_eq!(reload::<Latch>(&latch), latch);
}

#[test]
fn a_generic_state_may_borrow_from_the_save() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[serde(tag = "kind", rename_all = "lowercase")]
    enum Label<'a, T> {
        #[initial]
        #[after(1s => Hidden)]
        Shown { text: &'a str, extra: T },
        #[terminal]
        Hidden,
    }

    let mut label = Machine::resume(Label::Shown { text: "hello", extra: 7_u8 });
    label.tick(ms(5), &mut ());
    let text = serde_json::to_string(&label).unwrap();
    assert_eq!(serde_json::from_str::<Machine<Label<u8>>>(&text).unwrap(), label);
}

#[test]
fn a_machine_loads_from_inside_types_that_serde_buffers() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Entity {
        Unit { brain: Machine<Soldier> },
    }

    let unit = Entity::Unit { brain: busy_soldier().0 };
    assert_eq!(serde_json::from_value::<Entity>(to_value(&unit)).unwrap(), unit);
}

#[test]
fn events_that_a_transition_has_released_keep_their_turn() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = u16, context = Vec<u16>, queue = 2000)]
    enum Gate {
        #[initial]
        #[on(0 => {
            queue.raise(9999).unwrap();
            Open
        })]
        #[defer(_)]
        Shut,
        #[defer(1)]
        #[on(0 => Shut)]
        #[on(number => {
            ctx.push(number);
        })]
        Open,
    }

    let mut seen = Vec::new();
    let mut gate = Machine::<Gate>::start(&mut seen);
    for number in (1..=1002).chain([0]) {
        gate.send(number, &mut seen).unwrap();
    }
    let queued = |status, event| json!({ "status": status, "event": event });
    let mut save = to_value(&gate);
    let released = [1000, 1001, 1002].map(|number| queued("released", number));
    let expected = [&[queued("deferred", 1)], &released[..], &[queued("raised", 9999)]].concat();
    assert_eq!(save["version_1"]["queue"], json!(expected));

    // The status decides an event's turn, before its place in the list does.
    save["version_1"]["queue"].as_array_mut().unwrap().swap(0, 4);
    let mut loaded = reload::<Gate>(&save);
    assert_eq!(loaded, gate);
    seen.clear();
    loaded.tick(ms(0), &mut seen);
    assert_eq!(seen, [1000, 1001, 1002, 9999]);
}
