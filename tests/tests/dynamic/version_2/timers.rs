//! Timers that stay, and `advance`.

use super::support::*;
use std::time::Duration;

/// The state `A`, which never ends, with these transitions.
pub fn looping(transitions: &str) -> String {
    machine(&format!("states.A = {{ allow = ['dead_end'], transitions = [{transitions}] }}"))
}

#[test]
fn a_timer_that_stays_fires_once_for_each_entry() {
    let rows = "{ after = '1s', do = [say(late)] }, { after = '0s', do = [say(soon)] }, { on = 'hit', then = 'A' }";
    let mut run = Run::new("m.toml", &looping(rows));
    for _ in 0..2 {
        let ticks = [1000, 0, 5000].map(|millis| run.tick(millis));
        assert_eq!(ticks, ["late, A stays (after 1s)", "soon, A stays (after 0s)", ""]);
        assert_eq!(run.brain.elapsed(&run.agent), Duration::from_secs(6));
        run.send("hit");
    }
}

#[test]
fn a_timer_whose_decision_declines_stays_open_and_holds_up_no_advance() {
    let mut run = Run::new("m.toml", &looping("{ after = '1s', if = 'sees', do = [say(seen)] }"));
    assert_eq!(run.advance(5000), "");
    run.world.sees = true;
    assert_eq!([run.advance(1), run.advance(1)], ["seen, A stays (after 1s if sees)", ""]);
}

#[test]
fn a_long_animation_plays_each_frame_once_at_any_frame_rate() {
    let rows: String =
        (1..=300).map(|n| format!("{{ after = '{n}0ms', do = [say({n})] }},")).collect();
    let expected: Vec<_> = (1..=300).map(|n| n.to_string()).collect();
    for millis in [3, 16, 4000] {
        let Run { brain, mut agent, mut world } = Run::new("m.toml", &looping(&rows));
        for _ in 0..4000 / millis {
            brain.advance(&mut agent, Duration::from_millis(millis), &mut world);
        }
        assert_eq!(world.log, expected);
    }
}

#[test]
fn advance_does_not_spin_on_a_loop_of_no_time() {
    let Run { brain, mut agent, mut world } =
        Run::new("m.toml", &looping("{ after = '0s', then = 'A' }"));
    assert!(brain.advance(&mut agent, Duration::from_secs(1), &mut world).unwrap().overran());
}

#[test]
fn the_clock_of_a_state_with_such_timers_stops_and_they_do_not_fire_again() {
    let Run { brain, mut agent, mut world } =
        Run::new("m.toml", &looping("{ after = '1s', do = [say(once)] }"));
    for _ in 0..3 {
        brain.advance(&mut agent, Duration::MAX, &mut world);
    }
    assert_eq!(world.log, ["once"]);
    assert_eq!(brain.elapsed(&agent).as_secs() / 86_400, 52);
}

#[test]
fn timers_that_an_agent_has_no_room_for_are_refused() {
    let guarded = "{ after = '1s', if = 'sees', do = ['face'] },";
    Run::new("m.toml", &looping(&guarded.repeat(6)));
    assert_problem(
        &registry(),
        "m.toml",
        &looping(&format!("{}§{guarded}", guarded.repeat(6))),
        "`A` has more timers that stay than an agent can keep track of; \
         list those with no `if` from soonest to latest, or split the state",
    );
    assert_problem(
        &registry(),
        "m.toml",
        &looping("{ after = '1s', do = ['face'] }, §{ after = '2000h', then = 'A' }"),
        "`A` has a timer that stays, so its clock stops at 52 days; shorten this time, or split the state",
    );
}
