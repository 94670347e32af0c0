//! CBOR, MessagePack, RON and YAML.

use crate::chart::busy_soldier;
use crate::suspended::busy_screen;
use crate::version_2::{Greeting, busy_peer};
use fsm_core::{Machine, StateMachine};
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

fn by_ron<T: DeserializeOwned>(saved: &impl Serialize, struct_names: bool) -> T {
    let config = PrettyConfig::new().struct_names(struct_names);
    ron::from_str(&ron::ser::to_string_pretty(saved, config).unwrap()).unwrap()
}

fn assert_loads_as<T: DeserializeOwned + PartialEq + Debug>(saved: &impl Serialize, expected: &T) {
    let mut cbor = Vec::new();
    ciborium::into_writer(saved, &mut cbor).unwrap();
    let loaded: [T; 6] = [
        ciborium::from_reader(&cbor[..]).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(saved).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(saved).unwrap()).unwrap(),
        by_ron(saved, false),
        by_ron(saved, true),
        serde_yaml::from_str(&serde_yaml::to_string(saved).unwrap()).unwrap(),
    ];
    loaded.iter().for_each(|loaded| assert_eq!(loaded, expected));
}

#[test]
fn both_versions_load_whole() {
    assert_loads_as(&busy_soldier().0, &busy_soldier().0);
    assert_loads_as(&busy_peer(), &busy_peer());
    assert_loads_as(&busy_screen(), &busy_screen());
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, queue = 2)]
#[group(Work = [Dig], on('r' => Rest), after(1s => Rest))]
enum Miner {
    #[initial]
    Dig,
    #[defer('d')]
    #[on('w' => history(Work))]
    Rest,
}

fn miner(events: &str) -> Machine<Miner> {
    let mut miner = Machine::start(&mut ());
    events.chars().for_each(|event| assert!(miner.send(event, &mut ()).is_ok()));
    miner
}

#[test]
fn the_history_of_a_removed_group_is_dropped_with_its_states() {
    #[derive(Debug, PartialEq, Deserialize, StateMachine)]
    #[fsm(event = char)]
    enum Retired {
        #[initial]
        #[on('r' => Rest)]
        Idle,
        #[on('w' => Idle)]
        Rest,
    }

    assert_loads_as(&miner("r"), &Machine::resume(Retired::Rest));
}

#[test]
fn ron_with_struct_names_loads_under_flatten_or_a_tag() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Inner {
        miner: Machine<Miner>,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flat {
        #[serde(flatten)]
        inner: Inner,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Unit { miner: Machine<Miner> },
    }

    let flat = Flat { inner: Inner { miner: miner("rd") } };
    assert_eq!(by_ron::<Flat>(&flat, true), flat);
    let tagged = Tagged::Unit { miner: miner("rd") };
    assert_eq!(by_ron::<Tagged>(&tagged, true), tagged);
}

#[test]
fn yaml_needs_a_singleton_map_for_a_region_that_is_a_lone_tuple_field() {
    #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
    #[fsm(event = char, context = u32, allow(dead_end))]
    enum Host {
        #[initial]
        Mapped(
            #[region]
            #[serde(with = "serde_yaml::with::singleton_map")]
            Machine<Greeting>,
        ),
    }

    let host = Machine::<Host>::start(&mut 0);
    let text = serde_yaml::to_string(&host).unwrap();
    assert_eq!(serde_yaml::from_str::<Machine<Host>>(&text).unwrap(), host);
}
