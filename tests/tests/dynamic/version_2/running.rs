//! The order of rows and hooks, and what a call costs.

use super::support::*;
use fsm_core::dynamic::{Agent, Registry, Source};
use std::time::Duration;

const NESTED: &str = "
    transitions = [{ on = 'hit', do = [say(shared)] }, { on = 'noise', then = 'C' }]
    [groups.Outer]
    members = ['Inner', 'C']
    enter = [say(+Outer)]
    exit = [say(-Outer)]
    actions = [say(Outer)]
    transitions = [{ on = 'hit', if = { use = 'health_below', points = 5 }, then = 'Outer' }]
    [groups.Inner]
    members = ['A', 'B']
    enter = [say(+Inner)]
    exit = [say(-Inner)]
    transitions = [{ if = 'near', then = 'C' }]
    [states.A]
    enter = [say(+A)]
    exit = [say(-A)]
    actions = [say(A)]
    transitions = [{ on = 'hit', if = 'sees', do = [say(do)], then = 'B' }]
    [states.B]
    enter = [say(+B)]
    [states.C]";

fn nested() -> Run {
    let mut run = Run::of(NESTED);
    assert_eq!(std::mem::take(&mut run.world.log), ["+Outer", "+Inner", "+A"]);
    run
}

#[test]
fn an_event_goes_from_the_state_outwards() {
    let mut run = nested();
    assert_eq!(run.send("hit"), "shared, A stays (on hit)");
    run.world.health = 0;
    assert_eq!(
        run.send("hit"),
        "-A, -Inner, -Outer, +Outer, +Inner, +A, A -> A (on hit if health_below(points = 5))"
    );
    run.world.sees = true;
    assert_eq!(run.send("hit"), "-A, do, +B, A -> B (on hit if sees)");
    assert_eq!(run.send("noise"), "-Inner, -Outer, +Outer, B -> C (on noise)");
}

#[test]
fn a_tick_goes_from_the_outside_in_and_tries_no_event() {
    let mut run = nested();
    run.world.sees = true;
    assert_eq!(run.tick(1), "Outer, A");
    run.world.near = true;
    assert_eq!(run.tick(1), "Outer, -A, -Inner, A -> C (when near)");
}

#[test]
fn stopping_leaves_every_group() {
    let Run { brain, agent, mut world } = nested();
    brain.stop(agent, &mut world);
    assert_eq!(world.log, ["-A", "-Inner", "-Outer"]);
}

#[test]
fn shared_transitions_are_a_priority_list() {
    let mut run = Run::of(
        "transitions = [{ if = 'near', then = 'B' }, { if = 'sees', then = 'C' }, { then = 'A' }]
        states = { A = {}, B = {}, C = {} }",
    );
    assert_eq!(run.tick(1), "");
    (run.world.near, run.world.sees) = (true, true);
    assert_eq!([run.tick(1), run.tick(1)], ["A -> B (when near)", ""]);
    run.world.near = false;
    assert_eq!([run.tick(1), run.tick(1)], ["B -> C (when sees)", ""]);
}

#[test]
fn do_runs_with_then_and_with_else() {
    let mut run = Run::of(
        "states.A.transitions = [{ on = 'hit', if = 'sees', do = [say(do)], then = 'B', else = 'A' }]
        states.B.terminal = true",
    );
    assert_eq!(run.send("hit"), "do, A -> A (on hit if !sees)");
    run.world.sees = true;
    assert_eq!(run.send("hit"), "do, A -> B (on hit if sees)");
}

#[test]
fn conditions_nest_and_stop_as_in_rust() {
    type Asked = (u8, String);
    fn ask((facts, asked): &mut Asked, bit: u8) -> bool {
        asked.push(char::from(b'a' + bit));
        *facts >> bit & 1 == 1
    }
    let file = machine(
        "states.B.terminal = true
        states.A.transitions = [{ if = { any = [['a', { not = 'b' }], { not = ['c', 'd'] }] }, then = 'B' }]",
    );
    let brain = Registry::<fn(&mut Asked, Duration), fn(&mut Asked) -> bool>::new()
        .decision("a", |it| ask(it, 0))
        .decision("b", |it| ask(it, 1))
        .decision("c", |it| ask(it, 2))
        .decision("d", |it| ask(it, 3))
        .load(&Source::new("m.toml", file))
        .unwrap();
    for facts in 0..16 {
        let (loaded, rust) = (&mut (facts, String::new()), &mut (facts, String::new()));
        let fired = brain.tick(&mut brain.start(loaded), Duration::ZERO, loaded).is_some();
        assert_eq!(fired, (ask(rust, 0) && !ask(rust, 1)) || !(ask(rust, 2) && ask(rust, 3)));
        assert_eq!(loaded, rust);
    }
}

#[test]
fn an_agent_that_is_off_takes_no_event_and_no_time() {
    let mut run = Run::shooting();
    run.agent.set_enabled(false);
    assert_eq!([run.send("noise"), run.tick(500), run.advance(500)], ["", "", ""]);
    run.agent.set_enabled(true);
    assert_eq!(run.tick(100), "face 100, click, Shoot stays (after 100ms)");
}

#[test]
fn a_name_that_is_not_an_event_or_a_state_gets_advice() {
    let Run { brain, mut world, .. } = Run::shooting();
    assert_eq!(
        brain.event("hti").unwrap_err().to_string(),
        "unknown event `hti`; did you mean `hit`?"
    );
    assert_eq!(
        brain.start_in("Fight", &mut world).unwrap_err().to_string(),
        "unknown state `Fight`; that is a group, which begins at `Chase`"
    );
}

#[test]
fn an_agent_is_12_bytes_and_its_calls_allocate_nothing() {
    assert_eq!(size_of::<Agent>(), 12);
    #[derive(serde::Deserialize)]
    struct Say {
        text: String,
    }
    let brain = Registry::<fn(&mut usize, Duration), fn(&mut usize) -> bool>::new()
        .event("hit")
        .event("noise")
        .action("face", |calls, _| *calls += 1)
        .action_with(
            "say",
            |Say { text }| if text == "bang" { |it, _| *it += 2 } else { |_, _| {} },
        )
        .decision("sees", |calls| *calls % 50 < 45)
        .decision("near", |calls| *calls % 3 == 0)
        .decision_with("health_below", |_: serde::de::IgnoredAny| |calls| *calls > 2000)
        .load(&Source::new("guard.toml", GUARD))
        .unwrap();
    let events = ["hit", "noise"].map(|name| brain.event(name).unwrap());
    let calls = &mut 0;
    let counted = allocation_counter::measure(|| {
        let mut agent = brain.start(calls);
        for &event in events.iter().cycle().take(2000) {
            brain.tick(&mut agent, Duration::from_millis(16), calls);
            brain.advance(&mut agent, Duration::from_millis(250), calls);
            brain.send(&mut agent, event, calls);
        }
        assert!(brain.is_terminal(&agent));
    });
    assert_eq!(counted.count_total, 0);
}
