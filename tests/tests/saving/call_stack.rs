//! Saving and loading take stack in proportion to the machine, even in a debug build.

use fsm_core::{Machine, StateMachine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = u64, queue = 4096)]
enum Link {
    #[initial]
    #[on(0 => Open)]
    #[defer(_)]
    Waiting,
    #[on(0 => Waiting)]
    Open,
}

#[derive(PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = u64)]
#[group(Up = [Linked], after(1s => Down))]
#[allow(clippy::large_enum_variant, reason = "the size of the region is what is tested")]
enum Port {
    #[initial]
    Linked {
        #[region]
        link: Machine<Link>,
    },
    #[after(1s => history(Up))]
    Down,
}

#[derive(PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = u64, stack = 1024)]
enum Nest {
    #[initial]
    #[on(0 => pop)]
    #[on(_ => push(Level { cells: [7; 8] }))]
    #[every(1s, ())]
    Level { cells: [u64; 8] },
}

/// Saves and loads on a thread whose stack is this many times as large as the machine.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Sync>(machine: &T, times: usize) {
    let json = || {
        let text = serde_json::to_string(machine).unwrap();
        assert!(serde_json::from_str::<T>(&text).as_ref().is_ok_and(|loaded| loaded == machine));
    };
    let postcard = || {
        let mut buffer = vec![0; 1 << 17];
        let bytes = postcard::to_slice(machine, &mut buffer).unwrap();
        assert!(postcard::from_bytes::<T>(bytes).as_ref().is_ok_and(|loaded| loaded == machine));
    };
    std::thread::scope(|scope| {
        let thread = || std::thread::Builder::new().stack_size(times * size_of::<T>());
        thread().spawn_scoped(scope, json).unwrap();
        thread().spawn_scoped(scope, postcard).unwrap();
    });
}

#[test]
fn a_long_queue() {
    let mut link = Machine::<Link>::start(&mut ());
    (1..=4096).for_each(|event| assert!(link.send(event, &mut ()).is_ok()));
    round_trip(&link, 10);
}

#[test]
fn a_deep_stack() {
    let mut nest = Machine::start_in(Nest::Level { cells: [0; 8] }, &mut ());
    (0..1024).for_each(|_| assert!(nest.send(1, &mut ()).is_ok()));
    round_trip(&nest, 10);
}

/// Most of this is the enum's own derived `Deserialize`, which copies a region like any other field.
#[test]
fn a_long_queue_in_a_region_that_is_active_or_remembered() {
    let mut port = Machine::<Port>::start(&mut ());
    round_trip(&port, 24);
    assert!(port.tick(std::time::Duration::from_secs(1), &mut ()).transitioned());
    round_trip(&port, 24);
}
