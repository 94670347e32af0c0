//! A suspended state's clocks stop, and the enum's named timers run on.

use crate::{Log, ms, note, press, wait};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, stack = 1)]
#[every(save: 10s, note(ctx, "save"))]
#[group(
    Round = [Playing],
    after(5s => {
        note(ctx, "round");
    }),
    every(beat: 3s, note(ctx, "beat"))
)]
enum Match {
    #[initial]
    #[after(4s => {
        note(ctx, "level");
    })]
    #[on('p' => push(Paused))]
    #[on('r' => {
        beat.restart();
        push(Paused)
    })]
    Playing,
    #[after(2s => {
        note(ctx, "dim");
    })]
    #[on('p' => pop)]
    Paused,
}

#[test]
fn the_clocks_of_a_state_and_its_groups_stop() {
    let mut game = Machine::resume(Match::Playing);
    wait(&mut game, 1_000);
    press(&mut game, "p");
    assert_eq!(game.next_deadline(), Some(ms(2_000)));
    assert_eq!(wait(&mut game, 9_000), "dim, save");
    press(&mut game, "p");
    assert_eq!(game.elapsed(), Some(ms(1_000)));
    assert_eq!(wait(&mut game, 4_000), "beat, level, round");
    press(&mut game, "p");
    assert_eq!(wait(&mut game, 2_000), "dim");
}

#[test]
fn the_body_of_a_push_can_restart_a_timer_that_it_suspends() {
    let mut game = Machine::resume(Match::Playing);
    wait(&mut game, 500);
    press(&mut game, "rp");
    assert_eq!(game.next_deadline(), Some(ms(3_000)));
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, stack = 1, clock, allow(unreachable))]
enum Hints {
    #[initial]
    #[after(1s => push(Hint))]
    #[after(9s => Over)]
    Stuck,
    #[after(nag: 1s => push(Hint))]
    #[wake(nag.restart())]
    Nagged,
    #[after(1s => pop)]
    #[after(2s => push(Hint))]
    #[after(3s => Over)]
    #[enter(note(ctx, "hint"))]
    Hint,
    #[terminal]
    Over,
}

#[test]
fn an_after_that_pushed_has_fired() {
    let mut hints = Machine::resume(Hints::Stuck);
    assert_eq!(wait(&mut hints, 9_000), "hint");
    assert_eq!((hints.tag(), hints.next_deadline()), (HintsTag::Stuck, Some(ms(1_000))));
    assert_eq!(wait(&mut Machine::resume(Hints::Nagged), 5_000), "hint, hint, hint");
}

#[test]
fn overshoot_goes_to_the_pushed_and_the_woken_clocks() {
    let mut hints = Machine::resume(Hints::Stuck);
    hints.tick(ms(1_200), &mut Log::new());
    assert_eq!((hints.tag(), hints.elapsed()), (HintsTag::Hint, Some(ms(200))));

    let mut hints = Machine::resume(Hints::Stuck);
    hints.tick(ms(1_000), &mut Log::new());
    hints.tick(ms(1_300), &mut Log::new());
    assert_eq!((hints.tag(), hints.elapsed()), (HintsTag::Stuck, Some(ms(1_300))));
}

#[test]
fn a_timer_that_the_stack_holds_back_declines() {
    let mut hints = Machine::resume(Hints::Hint);
    wait(&mut hints, 1_500);
    assert_eq!((hints.tag(), hints.next_deadline()), (HintsTag::Hint, Some(ms(500))));
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, stack = 2)]
#[after(1s => push(Saver))]
enum Desktop {
    #[initial]
    Working,
    #[on('w' => pop)]
    Saver,
}

#[test]
fn an_unnamed_timer_on_the_enum_is_suspended_with_each_state() {
    let mut desktop = Machine::resume(Desktop::Working);
    wait(&mut desktop, 9_000);
    assert_eq!((desktop.suspended().count(), desktop.next_deadline()), (2, None));
    press(&mut desktop, "ww");
    wait(&mut desktop, 9_000);
    assert_eq!(desktop.tag(), DesktopTag::Working);
}
