//! Named timers on groups and on the enum, and what history does with them.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
#[group(Awake = [Read, Write], after(idle: 100ms => Asleep), on('p' => Paused))]
#[on('?' => {
    ctx.note("outside");
})]
enum Editor {
    #[initial]
    #[on('w' => {
        idle.restart();
        Write { text: String::new() }
    })]
    #[on('c' => {
        idle.cancel();
    })]
    #[on('?' => {
        ctx.note_time(idle.remaining());
    })]
    #[enter(if ctx.open {
        idle.restart()
    })]
    Read,
    #[after(save: 30ms => {
        ctx.note("save");
    })]
    #[on('k' => {
        save.restart_with(ms(60));
    })]
    #[on('r' =>
        move {
            idle.restart_with(ms(5));
            ctx.note(text.len());
            Next::Read
        } -> enum Next { Read, Paused }
    )]
    Write { text: String },
    #[on('h' => deep_history(Awake))]
    #[on('n' => Awake)]
    Paused,
    #[on('h' => history(Awake))]
    Asleep,
}

#[test]
fn a_member_restarts_its_groups_timer_on_its_way_to_another() {
    let log = &mut Log::default();
    let mut editor = Machine::<Editor>::start(log);
    log.advance(&mut editor, 90);
    log.send(&mut editor, "w");
    assert_eq!((log.advance(&mut editor, 99).as_str(), editor.tag()), ("save", EditorTag::Write));
    assert_eq!(log.send(&mut editor, "r?"), "0 5ms");
}

#[test]
fn history_brings_back_restarts_and_cancels_and_a_fresh_entry_does_not() {
    let log = &mut Log::default();
    let mut editor = Machine::<Editor>::start(log);
    assert_eq!(log.send(&mut editor, "cph?pn?"), "none 100ms");
    log.send(&mut editor, "wk");
    log.advance(&mut editor, 20);
    log.send(&mut editor, "p");
    log.advance(&mut editor, 1_000);
    log.send(&mut editor, "h");
    assert_eq!(editor.next_deadline(), Some(ms(40)));
}

#[test]
fn one_that_left_its_group_is_still_due_on_return_unless_an_enter_hook_restarts_it() {
    let log = &mut Log::default();
    let mut editor = Machine::<Editor>::start(log);
    log.advance(&mut editor, 100);
    log.send(&mut editor, "h");
    assert_eq!(editor.next_deadline(), Some(ms(0)));
    assert_eq!(editor.advance(ms(0), log).target(), EditorTag::Asleep);
    log.open = true;
    assert_eq!(log.send(&mut editor, "h?"), "100ms");
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
#[group(
    Playing = [Level],
    after(save: 100ms => {
        save.restart();
        Menu
    })
)]
enum Game {
    #[initial]
    #[after(boss: 500ms => {})]
    #[on('c' => {
        save.cancel();
        boss.restart_with(ms(7));
        Menu
    })]
    #[on('m' =>
        move {
            save.restart_with(ms(8));
            Picked::Menu
        } -> enum Picked { Menu, Level }
    )]
    #[on('s' =>
        {
            save.restart_with(ms(9));
            Some(Shown::Menu)
        } -> enum Shown { Menu }
    )]
    #[on('x' => Menu)]
    #[exit(if ctx.open {
        save.restart_with(ms(10))
    })]
    Level,
    #[on('h' => history(Playing))]
    Menu,
}

#[test]
fn history_keeps_what_the_transition_that_left_did_to_a_timer() {
    for (events, open, deadline) in
        [("ch", false, 7), ("mh", false, 8), ("sh", false, 9), ("xh", true, 10)]
    {
        let (log, mut game) = (&mut Log { open, ..Log::default() }, Machine::resume(Game::Level));
        log.send(&mut game, events);
        assert_eq!(game.next_deadline(), Some(ms(deadline)), "{events}");
    }
    let (log, mut game) = (&mut Log::default(), Machine::resume(Game::Level));
    log.advance(&mut game, 150);
    log.send(&mut game, "h");
    assert_eq!(game.next_deadline(), Some(ms(100)));
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
#[every(beat: 40ms, ctx.note("beat"))]
#[after(watchdog: 100ms => {
    ctx.note("bite");
    Ping
})]
#[observe(if ctx.open {
    watchdog.restart()
})]
#[on('x' => Off)]
enum Rally {
    #[initial]
    #[after(30ms => Pong)]
    Ping,
    #[after(30ms => Ping)]
    #[on('c' => {
        beat.cancel();
    })]
    Pong,
    #[terminal]
    Off,
}

#[test]
fn one_on_the_enum_runs_across_transitions_and_fires_once() {
    let log = &mut Log::default();
    let mut rally = Machine::<Rally>::start(log);
    assert_eq!(log.advance(&mut rally, 130), "beat beat bite beat");
    log.send(&mut rally, "c");
    assert_eq!(log.advance(&mut rally, 1_000), "");
}

#[test]
fn observe_restarts_it_and_force_starts_it_afresh() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut rally = Machine::<Rally>::start(log);
    assert!(!log.advance(&mut rally, 1_010).contains("bite"));
    log.open = false;
    rally.force(Rally::Pong, log);
    assert_eq!(log.advance(&mut rally, 100), "beat beat bite");
}

#[test]
fn it_ends_with_the_machine() {
    let log = &mut Log::default();
    let mut rally = Machine::<Rally>::start(log);
    log.send(&mut rally, "x");
    assert_eq!((rally.next_deadline(), log.advance(&mut rally, 500).as_str()), (None, ""));
}

#[test]
fn resume_after_sets_its_clock() {
    let log = &mut Log::default();
    let mut rally = Machine::resume_after(Rally::Pong, ms(100));
    assert_eq!(log.advance(&mut rally, 20), "beat bite beat");
}
