//! Changing groups, events, arguments and timers under running agents.

use super::support::*;
use super::timers::looping;
use fsm_core::dynamic::Source;
use std::time::Duration;

#[test]
fn an_agent_keeps_its_state_and_clock_and_follows_its_new_groups() {
    let mut run = Run::shooting();
    run.tick(150);
    let regrouped = GUARD.replace(r#"["Chase", "Shoot"]"#, r#"["Chase"]"#).replace("Fight", "Hunt");
    assert_eq!(run.reload(&regrouped), "every agent keeps its state");
    assert_eq!(run.brain.elapsed(&run.agent), Duration::from_millis(150));
    assert_eq!(run.send("noise"), "");
    assert_eq!(run.advance(150), "bang, reload, growl, Shoot -> Chase (after 300ms)");
}

#[test]
fn new_arguments_apply_at_once_and_no_frame_plays_twice() {
    let mut run = Run::shooting();
    run.tick(150);
    run.reload(&GUARD.replace("bang", "boom").replace("points = 1 ", "points = 11 "));
    assert_eq!(run.advance(100), "face 50, boom, face 50, Shoot stays (after 200ms)");
    assert_eq!(run.send("hit"), "sigh, Shoot -> Dead (on hit if health_below(points = 11))");
}

#[test]
fn a_handle_outlives_files_that_drop_and_move_its_event() {
    let mut run = Run::new("m.toml", &looping(""));
    let noise = run.brain.event("noise").unwrap();
    for (rows, expected) in [
        ("{ on = 'noise', do = [say(1)] }, { on = 'hit', do = [say(2)] }", &["1"][..]),
        ("{ on = 'hit', do = [say(3)] }", &[]),
        ("{ on = 'hit', do = [say(4)] }, { on = 'noise', do = [say(5)] }", &["5"]),
    ] {
        run.reload(&looping(rows));
        run.brain.send(&mut run.agent, noise, &mut run.world);
        assert_eq!(std::mem::take(&mut run.world.log), expected);
    }
}

#[test]
fn an_agent_whose_state_is_gone_restarts_and_then_takes_the_event() {
    let mut run = Run::shooting();
    run.reload(&GUARD.replace("Shoot", "Fire"));
    assert_eq!(run.send("noise"), "growl, Shoot -> Chase (restart, on noise)");
}

#[test]
fn a_state_that_becomes_a_group_is_gone() {
    let mut run = Run::new("m.toml", &looping(""));
    let grouped =
        machine("groups.A = { members = ['B'], enter = [say(+A)] }\nstates.B.terminal = true");
    assert_eq!(run.reload(&grouped), "`A` is gone, so its agents restart at `B`");
    assert_eq!(run.advance(1), "+A, A -> B (restart)");
}

/// A frame at each of these times, which says its time.
fn animation(times: &[u32]) -> String {
    looping(
        &times
            .iter()
            .map(|ms| format!("{{ after = '{ms}ms', do = [say({ms})] }},"))
            .collect::<String>(),
    )
}

#[test]
fn an_animation_that_is_retimed_goes_on_from_the_present() {
    let edits: [&[u32]; 5] = [&[5, 10, 20, 30], &[30, 40], &[40, 30, 20, 10], &[10, 20], &[26]];
    for (times, is_saved) in edits.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut run = Run::new("m.toml", &animation(&[10, 20, 30]));
        run.advance(25);
        run.reload(&animation(times));
        if is_saved {
            run.agent = run.brain.restore(&run.brain.save(&run.agent)).unwrap();
        }
        run.brain.advance(&mut run.agent, Duration::from_secs(1), &mut run.world);
        let mut later: Vec<_> = times.iter().filter(|&&ms| ms > 25).map(u32::to_string).collect();
        later.sort();
        assert_eq!(run.world.log, later, "after the edit to {times:?}");
    }
}

#[test]
fn a_state_may_gain_and_lose_its_animation() {
    let mut run = Run::new("m.toml", &animation(&[]));
    run.tick(25);
    run.reload(&animation(&[10]));
    assert_eq!([run.tick(1), run.tick(1)], ["10, A stays (after 10ms)", ""]);
    run.reload(&looping("{ after = '30ms', then = 'A' }"));
    assert_eq!([run.tick(2), run.tick(1)], ["", "A -> A (after 30ms)"]);
}

#[test]
fn memory_is_flat_over_10_000_reloads_that_each_change_everything() {
    let file = |n: usize| {
        let event = ["hit", "noise"][n % 2];
        let text = format!(
            r#"{{"version": 2, "initial": "A", "groups": {{"G{n:05}": {{"members": ["A", "S{n:05}"]}}}},
            "transitions": [{{"on": "{event}", "do": [{{"use": "say", "text": "{n:05}"}}], "then": "S{n:05}"}}],
            "states": {{"A": {{}}, "S{n:05}": {{}}}}}}"#
        );
        Source::new("m.json", text)
    };
    let mut run = Run::new("m.toml", &looping(""));
    let mut kept_by = |reloads: std::ops::Range<usize>| {
        let reload = |n| drop(run.brain.reload(&file(n)).unwrap());
        allocation_counter::measure(|| reloads.for_each(reload)).bytes_current
    };
    kept_by(0..100);
    assert_eq!(kept_by(100..10_100), 0);
    assert_eq!(run.send("noise"), "10099, A -> S10099 (on noise)");
}
