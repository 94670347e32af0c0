//! The ways that the tests write and read a save.

use fsm_core::{Machine, StateMachine};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn to_value(saved: &impl Serialize) -> Value {
    serde_json::to_value(saved).unwrap()
}

pub fn to_postcard(saved: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(saved, &mut [0; 1024]).unwrap().to_vec()
}

#[derive(Clone, Copy)]
enum KeyOrder {
    Ascending,
    Descending,
}

fn to_text(value: &Value, order: KeyOrder) -> String {
    match value {
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| to_text(item, order)).collect();
            format!("[{}]", items.join(","))
        }
        Value::Object(map) => {
            let mut entries: Vec<String> =
                map.iter().map(|(key, item)| format!("{key:?}:{}", to_text(item, order))).collect();
            entries.sort();
            if let KeyOrder::Descending = order {
                entries.reverse();
            }
            format!("{{{}}}", entries.join(","))
        }
        _ => value.to_string(),
    }
}

/// Loads JSON with its keys in both orders, from a tree, from text and from a stream.
fn loads<T: DeserializeOwned>(save: &Value) -> [serde_json::Result<T>; 3] {
    [
        serde_json::from_value(save.clone()),
        serde_json::from_str(&to_text(save, KeyOrder::Ascending)),
        serde_json::from_reader(to_text(save, KeyOrder::Descending).as_bytes()),
    ]
}

/// Saves as JSON, and loads as a machine that may have another table.
#[track_caller]
pub fn reload<S>(saved: &impl Serialize) -> Machine<S>
where
    S: StateMachine,
    Machine<S>: DeserializeOwned + PartialEq,
{
    let loaded = serde_json::from_str(&serde_json::to_string(saved).unwrap()).unwrap();
    for other in loads::<Machine<S>>(&to_value(saved)) {
        assert!(other.unwrap() == loaded, "the order of keys changed the machine");
    }
    loaded
}

/// Checks the error, whatever the order of the keys.
#[track_caller]
pub fn assert_refused<S>(save: &Value, message: &str)
where
    S: StateMachine,
    Machine<S>: DeserializeOwned,
{
    for result in loads::<Machine<S>>(save) {
        let error = result.err().expect("the save loaded").to_string();
        assert_eq!(error.split(" at line ").next(), Some(message));
    }
}
