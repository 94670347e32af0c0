//! A hook that fails stops only itself.

use crate::{Fault, Log, failed};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, error = Fault)]
#[before(|_| ctx.step("before")?)]
#[observe(ctx.step("observe")?)]
#[enter(ctx.step("start")?)]
#[exit(ctx.step("stop")?)]
#[group(Inside = [Hall], enter(ctx.step("in")?), exit(ctx.step("out")?))]
enum House {
    #[initial]
    #[enter(ctx.step("hall")?)]
    #[exit({
        ctx.step("first")?;
        ctx.step("rest of first")?;
    })]
    #[exit(ctx.step("second")?)]
    #[on('o' => Garden { key })]
    #[on('m' => move Way::Garden { key } -> enum Way { Garden })]
    Hall { key: String },
    #[enter(ctx.step("garden")?)]
    #[on('i' => Hall { key })]
    Garden { key: String },
}

fn hall() -> House {
    House::Hall { key: "brass".into() }
}

#[test]
fn the_other_hooks_run_and_the_transition_completes() {
    const HOOKS: &[&str] = &["before", "first", "second", "out", "garden", "observe"];
    for (first, event) in (0..HOOKS.len()).flat_map(|first| [(first, 'o'), (first, 'm')]) {
        let (mut house, mut log) = (Machine::resume(hall()), Log::failing(&HOOKS[first..]));
        assert_eq!(house.try_send(event, &mut log), failed(HOOKS[first]));
        assert_eq!(house.state(), &House::Garden { key: "brass".into() });
        assert_eq!(log.steps.contains(&"rest of first"), first > 1);
        log.steps.retain(|&step| step != "rest of first");
        assert_eq!(log.steps, HOOKS);
    }
}

#[test]
fn an_error_in_before_outranks_a_rejection() {
    assert_eq!(
        Machine::resume(hall()).try_send('?', &mut Log::failing(&["before"])),
        failed("before")
    );
}

#[test]
fn starting_and_stopping_give_back_the_machine_and_the_state() {
    let mut log = Log::failing(&["in", "hall", "first", "stop"]);
    let unfinished = Machine::try_start_in(hall(), &mut log).unwrap_err();
    assert_eq!(format!("{unfinished:?}"), r#"Unfinished { error: Fault("in"), .. }"#);
    let (house, error) = unfinished.into_parts();
    assert_eq!(error, Fault("in"));
    assert_eq!(house.try_stop(&mut log).unwrap_err().into_parts(), (hall(), Fault("first")));
    assert_eq!(log.mend(), "start, in, hall, first, second, out, stop");
}

#[test]
fn force_enters_the_state_all_the_same() {
    let (mut house, mut log) = (Machine::resume(hall()), Log::failing(&["start"]));
    assert_eq!(
        house.try_force(House::Garden { key: String::new() }, &mut log),
        Err(Fault("start"))
    );
    assert_eq!((house.tag(), log.mend().as_str()), (HouseTag::Garden, "start, garden"));
}
