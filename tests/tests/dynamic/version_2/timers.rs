//! Timers that stay, and `advance`.

use super::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// A tick jumps over frames that have fired or are not due. This tries each in turn instead.
    #[test]
    fn a_tick_fires_the_first_timer_that_is_due_and_has_not_fired(
        mut timers in prop::collection::vec((0..6u64, prop::bool::weighted(0.2)), 1..7),
        is_sorted: bool,
        ticks in prop::collection::vec((0..3u64, any::<bool>()), 12),
    ) {
        if is_sorted {
            timers.sort();
        }
        let row = |(n, &(ms, is_guarded)): (usize, &(u64, bool))| {
            let guard = if is_guarded { "if = { not = 'sees' }," } else { "" };
            format!("{{ after = '{ms}ms', {guard} do = [say({n})] }},")
        };
        let mut run = Run::new("m.toml", &looping(&timers.iter().enumerate().map(row).collect::<String>()));
        let (mut clock, mut waiting) = (0, Vec::from_iter(timers.into_iter().enumerate()));
        for (millis, sees) in ticks {
            (clock, run.world.sees) = (clock + millis, sees);
            let due = waiting.iter().position(|&(_, (ms, is_guarded))| ms <= clock && !(is_guarded && sees));
            let expected = due.map(|place| waiting.remove(place).0.to_string());
            let story = run.tick(millis);
            prop_assert_eq!(story.split_once(',').map(|(said, _)| said), expected.as_deref());
        }
    }
}
