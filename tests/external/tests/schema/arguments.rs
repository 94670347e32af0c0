//! What the schema knows about the types of arguments.

#![expect(dead_code, reason = "only the shapes of the types matter")]

use crate::Verdict::{self, Bad, Good, LeftToLoading};
use crate::{ACTION, Action, Registry, assert_verdicts};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::num::NonZeroU8;
use std::time::Duration;

/// Each case is the arguments of an action, or `null` for its bare name.
#[track_caller]
fn assert_arguments<T: DeserializeOwned>(cases: &[(Verdict, Value)]) {
    let whole = |arguments: &Value| {
        let mut action = arguments.clone();
        action["use"] = "act".into();
        let action = if arguments.is_null() { "act".into() } else { action };
        let states = json!({ "A": { "enter": [action], "terminal": true } });
        json!({ "version": 2, "initial": "A", "states": states })
    };
    assert_verdicts(&Registry::new().action_with("act", |_: T| ACTION), whole, cases);
}

#[test]
fn fields_are_required_unless_they_have_a_default() {
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    struct Play {
        #[serde(default)]
        is_loud: bool,
        #[serde(alias = "sound")]
        clip: String,
        volume: Option<f32>,
        times: NonZeroU8,
        key: char,
    }
    assert_arguments::<Play>(&[
        (Good, json!({ "clip": "a", "times": 1, "key": "k" })),
        (Good, json!({ "sound": "a", "times": 2.0, "key": "é", "is-loud": true, "volume": 1 })),
        (Good, json!({ "clip": "a", "times": 255, "key": "k", "is-loud": null, "volume": null })),
        (Bad, json!(null)),
        (Bad, json!({ "times": 1, "key": "k" })),
        (Bad, json!({ "clip": "a", "key": "k" })),
        (Bad, json!({ "clip": "a", "times": 1 })),
        (Bad, json!({ "clip": 1, "times": 1, "key": "k" })),
        (Bad, json!({ "clip": "a", "times": 256, "key": "k" })),
        (Bad, json!({ "clip": "a", "times": 1.5, "key": "k" })),
        (Bad, json!({ "clip": "a", "times": 1, "key": "kk" })),
        (Bad, json!({ "clip": "a", "times": 1, "key": "k", "is_loud": true })),
        (Bad, json!({ "clip": "a", "times": 1, "key": "k", "volume": "full" })),
        (LeftToLoading, json!({ "clip": "a", "times": 0, "key": "k" })),
    ]);
}

#[test]
fn enums_lists_tuples_maps_and_inner_structs_are_described() {
    #[derive(Deserialize)]
    struct Metres(f32);
    #[derive(Deserialize)]
    enum Aim {
        Ahead,
        Behind,
        Within(Metres),
        Point(i8, i8),
        Bone { name: String },
    }
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Fire {
        aims: Vec<Aim>,
        spread: (u64, bool),
        odds: BTreeMap<u8, f32>,
        delay: Duration,
    }
    assert_arguments::<Fire>(&[
        (Good, json!(null)),
        (Good, json!({ "aims": ["Behind", { "Within": 2 }, { "Point": [-1, 1] }] })),
        (Good, json!({ "aims": [{ "Bone": { "name": "head" } }], "spread": [1, true] })),
        (Good, json!({ "odds": { "3": 0.5 }, "delay": { "secs": 1, "nanos": 0 } })),
        (Bad, json!({ "aims": ["Above"] })),
        (Bad, json!({ "aims": ["Within"] })),
        (Bad, json!({ "aims": [{ "Within": "far" }] })),
        (Bad, json!({ "aims": [{ "Point": [1] }] })),
        (Bad, json!({ "aims": [{ "Bone": {} }] })),
        (Bad, json!({ "spread": [-1, true] })),
        (Bad, json!({ "spread": [1, 1] })),
        (Bad, json!({ "odds": { "3": "half" } })),
        (Bad, json!({ "delay": { "secs": 1 } })),
    ]);
}

#[test]
fn a_type_that_hides_its_shape_is_left_to_loading() {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Amount {
        Exactly(u32),
        Between(u32, u32),
    }
    #[derive(Deserialize)]
    struct Ping {
        amount: Amount,
        /// It refuses the sample, so nothing after it is known to be required.
        address: Ipv4Addr,
        port: u16,
    }
    assert_arguments::<Ping>(&[
        (Good, json!({ "amount": [1, 2], "address": "192.0.2.1", "port": 1 })),
        (Bad, json!({ "amount": 1, "port": 1 })),
        (Bad, json!({ "amount": 1, "address": "192.0.2.1", "port": "1" })),
        (LeftToLoading, json!({ "amount": "x", "address": "192.0.2.1", "port": 1 })),
        (LeftToLoading, json!({ "amount": 1, "address": "192.0.2.1" })),
    ]);

    #[derive(Deserialize)]
    struct Flat {
        #[serde(flatten)]
        time: Duration,
    }
    assert_arguments::<Flat>(&[
        (Good, json!({ "secs": 1, "nanos": 0 })),
        (LeftToLoading, json!({ "secs": "one" })),
    ]);
}

#[test]
fn a_type_may_contain_itself() {
    #[derive(Deserialize)]
    struct Nest(Vec<Nest>);
    #[derive(Deserialize)]
    struct Chain(Option<Box<Chain>>);
    #[derive(Deserialize)]
    enum Sum {
        Both(Box<Sum>, Box<Sum>),
        One,
    }
    #[derive(Deserialize)]
    struct Tree {
        children: Vec<Tree>,
        nest: Option<Nest>,
        chain: Option<Chain>,
        sum: Option<Sum>,
    }
    assert_arguments::<Tree>(&[
        (Good, json!({ "children": [{ "children": [] }], "nest": [[[]]] })),
        (Good, json!({ "children": [], "sum": { "Both": ["One", "One"] } })),
        (Bad, json!({ "children": [], "nest": [[1]] })),
        (Bad, json!({ "children": [], "sum": "Two" })),
        (LeftToLoading, json!({ "children": [1] })),
    ]);
}

#[test]
fn the_arguments_need_not_be_a_struct() {
    assert_arguments::<()>(&[(Good, json!(null)), (Good, json!({})), (Bad, json!({ "a": 1 }))]);
    assert_arguments::<BTreeMap<String, u8>>(&[
        (Good, json!(null)),
        (Good, json!({ "a": 1 })),
        (Bad, json!({ "a": "one" })),
    ]);
    assert_arguments::<Option<Duration>>(&[
        (Good, json!(null)),
        (Good, json!({ "secs": 1, "nanos": 0 })),
        (Bad, json!({ "seconds": 1 })),
    ]);
    assert_arguments::<Value>(&[(Good, json!(null)), (Good, json!({ "a": [1, "b"] }))]);
}

#[test]
fn writing_a_schema_builds_no_action() {
    let registry = Registry::new().action_with("act", |_: Duration| -> Action { panic!("built") });
    assert!(registry.json_schema().contains("nanos"));
}
