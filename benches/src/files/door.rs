//! A file whose rows run no code, and whose events come in a cycle. The derive makes a look-up of
//! such a machine and nothing is mispredicted, so this is the worst case for a loaded `send`.

use crate::crowd::{Body, contender, steps};
use fsm_core::dynamic::{Registry, Source};
use fsm_core::{Machine, StateMachine};
use harness::Comparison;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

const FILE: &str = r#"
    version = 2
    initial = "Shut"
    states.Shut.transitions = [{ on = "push", then = "Open" }, { on = "turn", then = "Locked" }]
    states.Open.transitions = [{ on = "pull", then = "Shut" }]
    states.Locked.transitions = [{ on = "turn", then = "Shut" }]"#;

#[derive(Clone, Copy)]
enum Event {
    Push,
    Pull,
    Turn,
}

const CYCLE: [Event; 4] = [Event::Push, Event::Pull, Event::Turn, Event::Turn];
const CYCLE_NAMES: [&str; 4] = ["push", "pull", "turn", "turn"];

#[derive(StateMachine)]
#[fsm(event = Event)]
enum Door {
    #[initial]
    #[on(Event::Push => Open)]
    #[on(Event::Turn => Locked)]
    Shut,
    #[on(Event::Pull => Shut)]
    Open,
    #[on(Event::Turn => Shut)]
    Locked,
}

/// A place in the cycle.
#[derive(Hash)]
struct Visitor(usize);

impl Body for Visitor {
    fn numbered(number: u32) -> Self {
        Self(number as usize)
    }

    fn sense(&mut self) {
        self.0 += 1;
    }
}

pub fn send(name: String, size: usize) -> Comparison {
    Comparison::new(name, steps(size), move || {
        let registry = Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new();
        let registry = registry.event("push").event("pull").event("turn");
        let blueprint = Rc::new(registry.load(&Source::new("door.toml", FILE)).unwrap());
        let (sends, names) = (blueprint.clone(), blueprint.clone());
        let (cycle, ids) = (black_box(CYCLE), CYCLE_NAMES.map(|it| blueprint.event(it).unwrap()));
        vec![
            contender(
                "derived",
                size,
                |_| Machine::<Door>::start(&mut ()),
                move |door, _, Visitor(place)| door.send(cycle[*place % 4], &mut ()).is_ok(),
                |door| door.tag().to_string(),
            ),
            contender(
                "loaded",
                size,
                |_| blueprint.start(&mut ()),
                move |door, _, Visitor(place)| sends.send(door, ids[*place % 4], &mut ()).is_some(),
                move |door| names.state(door).to_owned(),
            ),
        ]
    })
}
