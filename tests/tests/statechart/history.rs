//! Coming back to where a group was left.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Clone, Copy, Debug)]
enum Key {
    Next,
    Pause,
    Shallow,
    Deep,
    OrTrack,
    OrAlbum,
}
use Key::{Deep, OrAlbum, OrTrack, Pause, Shallow};

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = Key, context = Log)]
#[group(
    On = [Menu, Radio, Album],
    enter(ctx.note("+on")),
    exit(ctx.note("-on")),
    on(Pause => Off),
    on(Deep => deep_history(On)),
    after(1s => Off),
)]
#[group(Album = [Intro, Track], enter(ctx.note("+album")), after(500ms => Menu))]
enum Player {
    #[initial]
    #[on(Shallow => history(On))]
    #[on(Deep => {
        ctx.note("action");
        deep_history(On)
    })]
    #[on(OrTrack => history(On, Track { title: "default".into() }))]
    #[on(OrAlbum => deep_history(On, Album))]
    Off,

    #[on(Next => Radio { plays: 0 })]
    Menu,

    #[exit(*plays += 1)]
    #[on(Next => Album)]
    #[after(10ms => {
        ctx.note("jingle");
    })]
    #[after(100ms => Menu)]
    Radio { plays: u32 },

    #[enter(ctx.note("+intro"))]
    #[on(Next => Track { title: "one".into() })]
    Intro,

    #[enter(ctx.note(format_args!("+{title}")))]
    #[on(Pause if ctx.open => {
        drop(title);
        Off
    })]
    #[after(200ms => Intro)]
    Track { title: String },
}

fn track() -> Player {
    Player::Track { title: "one".into() }
}

fn after(state: Player, keys: &[Key]) -> (Player, String) {
    let mut player = Machine::resume(state);
    let notes = Log::default().send(&mut player, keys.iter().copied());
    (player.into_state(), notes)
}

#[test]
fn with_nothing_to_restore_it_enters_the_first_member_or_the_default() {
    assert_eq!(after(Player::Off, &[Shallow]), (Player::Menu, "+on".into()));
    assert_eq!(after(Player::Off, &[Deep]), (Player::Menu, "action +on".into()));
    assert_eq!(after(Player::Off, &[OrTrack]).1, "+on +album +default");
    assert_eq!(after(Player::Off, &[OrAlbum]).1, "+on +album +intro");
}

#[test]
fn a_memory_beats_the_default() {
    assert_eq!(after(Player::Menu, &[Key::Next, Pause, OrTrack]).0, Player::Radio { plays: 1 });
}

#[test]
fn deep_history_restores_the_state_and_runs_its_enter_hooks_again() {
    assert_eq!(after(track(), &[Pause, Deep]), (track(), "action +on +album +one".into()));
}

#[test]
fn shallow_history_restarts_a_member_group() {
    assert_eq!(after(track(), &[Pause, Shallow]), (Player::Intro, "+on +album +intro".into()));
}

#[test]
fn fields_are_cloned_after_the_exit_hooks_each_time_the_group_is_left() {
    let keys = [Pause, Shallow, Pause, Deep];
    assert_eq!(after(Player::Radio { plays: 0 }, &keys).0, Player::Radio { plays: 2 });
}

#[test]
fn a_body_that_consumes_a_field_does_not_take_it_from_history() {
    let (mut log, mut player) = (Log { open: true, ..Log::default() }, Machine::resume(track()));
    log.send(&mut player, [Pause, Deep]);
    assert_eq!(player.state(), &track());
}

#[test]
fn from_inside_it_keeps_the_group_and_goes_to_where_that_was_last_left() {
    let keys = [Pause, Shallow, Deep];
    assert_eq!(after(track(), &keys), (track(), "+album +one".into()));
}

#[test]
fn clocks_stand_still_while_away_and_a_fired_timer_stays_fired() {
    let (mut log, mut player) = (Log::default(), Machine::resume(Player::Radio { plays: 0 }));
    player.tick(ms(40), &mut log);
    assert_eq!(log.take(), "jingle");
    log.send(&mut player, [Pause]);
    assert_eq!(player.next_deadline(), None);
    player.tick(ms(5_000), &mut log);

    log.send(&mut player, [Shallow]);
    assert_eq!((player.elapsed(), player.next_deadline()), (Some(ms(40)), Some(ms(60))));
    assert!(player.tick(ms(59), &mut log).row().is_none());
    assert_eq!(player.tick(ms(1), &mut log).target(), PlayerTag::Menu);
    assert_eq!(player.next_deadline(), Some(ms(900)), "the group's own clock came back too");
}

#[test]
fn only_deep_history_restores_the_clock_of_a_nested_state() {
    for (key, elapsed, deadline) in [(Deep, Some(ms(150)), ms(50)), (Shallow, None, ms(350))] {
        let (mut log, mut player) = (Log::default(), Machine::resume(track()));
        player.tick(ms(150), &mut log);
        log.send(&mut player, [Pause, key]);
        assert_eq!((player.elapsed(), player.next_deadline()), (elapsed, Some(deadline)));
    }
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
#[group(Awake = [Reading], after(10ms if ctx.open => Asleep), after(20ms => Asleep))]
enum Dozer {
    #[initial]
    Reading,
    #[on(_ => history(Awake))]
    Asleep,
}

#[test]
fn the_timer_that_left_the_group_is_due_on_return() {
    for (open, dt) in [(true, ms(10)), (false, ms(20))] {
        let (mut log, mut dozer) =
            (Log { open, ..Log::default() }, Machine::resume(Dozer::Reading));
        dozer.tick(dt, &mut log);
        log.send(&mut dozer, ['w']);
        assert_eq!(dozer.next_deadline(), Some(ms(0)));
        assert_eq!(dozer.tick(ms(0), &mut log).target(), DozerTag::Asleep);
    }
}

#[test]
fn a_clone_keeps_history_and_force_forgets_it() {
    let (mut log, mut player) = (Log::default(), Machine::resume(track()));
    log.send(&mut player, [Pause]);
    let mut copy = player.clone();
    assert_eq!(copy, player);

    player.force(Player::Off, &mut log);
    assert_ne!(copy, player);
    log.send(&mut player, [Deep]);
    log.send(&mut copy, [Deep]);
    assert_eq!((player.into_state(), copy.into_state()), (Player::Menu, track()));
}

#[derive(Debug)]
struct Socket;

/// Neither the enum nor `Socket` is `Clone`.
#[derive(Debug, StateMachine)]
#[fsm(event = char)]
#[group(Up = [Link], on('p' => Paused(Socket)))]
#[group(Link = [Dialling, Talking])]
enum Phone {
    #[initial]
    #[on('t' => Talking(Socket))]
    Dialling,
    Talking(Socket),
    #[on('h' => history(Up))]
    Paused(Socket),
}

#[test]
fn fields_that_history_cannot_bring_back_need_not_be_clone() {
    let mut phone = Machine::<Phone>::start(&mut ());
    let visited = ['t', 'p', 'h'].map(|key| phone.send(key, &mut ()).unwrap().target());
    assert_eq!(visited, [PhoneTag::Talking, PhoneTag::Paused, PhoneTag::Dialling]);
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
#[group(Work = [Shift], on('p' => Break))]
enum Booth {
    #[initial]
    Shift {
        #[region]
        player: Machine<Jukebox>,
    },
    #[after(10ms => history(Work))]
    Break,
}

#[derive(Clone, Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Jukebox {
    #[initial]
    #[on('n' => Playing)]
    Silent,
    #[enter(ctx.note("+playing"))]
    #[exit(ctx.note("-playing"))]
    #[after(100ms => Silent)]
    Playing,
}

#[test]
fn a_region_comes_back_in_its_state_with_its_clock() {
    let mut log = Log::default();
    let mut booth = Machine::<Booth>::start(&mut log);
    log.send(&mut booth, ['n']);
    booth.tick(ms(30), &mut log);
    assert_eq!(log.send(&mut booth, ['p']), "-playing");
    booth.tick(ms(10), &mut log);
    assert_eq!((log.take(), booth.next_deadline()), ("+playing".into(), Some(ms(70))));
}

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Exam = [Reading, Sitting], on('p' => Outside))]
#[group(Sitting = [Failed, Writing])]
enum Candidate {
    #[initial]
    #[on('w' => Writing)]
    Reading,
    Writing,
    #[terminal]
    Failed,
    #[on('h' => history(Exam))]
    Outside,
}

#[test]
fn shallow_history_restarts_a_member_group_that_begins_in_a_terminal_state() {
    let mut candidate = Machine::<Candidate>::start(&mut ());
    let ends = ['w', 'p', 'h'].map(|key| candidate.send(key, &mut ()).unwrap().target());
    assert_eq!(ends[2], CandidateTag::Failed);
}
