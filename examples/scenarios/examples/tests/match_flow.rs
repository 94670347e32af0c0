use super::*;

const ALIVE: [fn() -> Fighter; 3] = [|| Fighter::Idle, || Fighter::Move, || Fighter::Attack];

fn scene(state: Fighter) -> (Machine<Fighter>, Blackboard) {
    let mut board = Blackboard { phase: Phase::Playing, health: 3, ..Blackboard::default() };
    (Machine::start_in(state, &mut board), board)
}

#[test]
fn it_joins_at_the_countdown_and_waits_until_the_game_is_playing() {
    let board = &mut Blackboard { match_time: FRAME, ..Blackboard::default() };
    let mut fighter = Machine::<Fighter>::start(board);
    for (phase, state, visible) in [
        (Phase::Lobby, FighterTag::Inactive, false),
        (Phase::Countdown, FighterTag::WaitingStart, true),
        (Phase::Countdown, FighterTag::WaitingStart, true),
        (Phase::Playing, FighterTag::Idle, true),
    ] {
        board.phase = phase;
        assert_eq!((fighter.tick(FRAME * 100, board).target(), board.visible), (state, visible));
    }
    assert_eq!((board.health, board.match_time, board.blocking), (3, Duration::ZERO, true));
}

#[test]
fn it_runs_to_an_enemy_by_the_time_step_then_swings_and_idles() {
    let (mut fighter, mut board) = scene(Fighter::Idle);
    board.enemy_distance = Some(3.0);
    let turns = [50, 500, 250, 550, 50].map(|millis| {
        let state = fighter.tick(Duration::from_millis(millis), &mut board).target();
        (state, board.enemy_distance, board.speed, board.blocking, board.kills)
    });
    let expected = [
        (FighterTag::Move, Some(3.0), SPEED, false, 0),
        (FighterTag::Move, Some(1.0), SPEED, false, 0),
        (FighterTag::Attack, Some(0.0), 0.0, false, 0),
        (FighterTag::Attack, Some(0.0), 0.0, false, 0),
        (FighterTag::Idle, None, 0.0, true, 1),
    ];
    assert_eq!((turns, board.match_time), (expected, Duration::from_millis(1400)));
}

#[test]
fn it_attacks_an_enemy_at_hand_and_stops_for_one_that_is_gone() {
    for (state, enemy, next) in
        [(Fighter::Idle, Some(0.0), FighterTag::Attack), (Fighter::Move, None, FighterTag::Idle)]
    {
        let (mut fighter, mut board) = scene(state);
        board.enemy_distance = enemy;
        assert_eq!(fighter.tick(FRAME, &mut board).target(), next);
    }
}

#[test]
fn each_state_selects_its_animation_and_updates_it_by_the_time_step() {
    for (state, clip) in [
        (Fighter::Inactive, Clip::Idle),
        (Fighter::WaitingStart, Clip::Idle),
        (Fighter::Idle, Clip::Idle),
        (Fighter::Move, Clip::Run),
        (Fighter::Attack, Clip::Swing),
        (Fighter::Die, Clip::Die),
        (Fighter::End, Clip::Cheer),
    ] {
        let phase =
            if matches!(state, Fighter::Inactive) { Phase::Lobby } else { Phase::Countdown };
        let enemy_distance = matches!(state, Fighter::Move).then_some(9.0);
        let board = &mut Blackboard { phase, health: 3, enemy_distance, ..Blackboard::default() };
        (board.clip, board.clip_time) = (Clip::Ghost, FRAME * 7);
        let step = Machine::start_in(state, board).tick(FRAME * 4, board);
        assert_eq!((board.clip, board.picture()), (clip, Some(2)), "{step}");
    }
}

#[test]
fn idle_and_run_loop() {
    for (state, enemy) in [(Fighter::Idle, None), (Fighter::Move, Some(99.0))] {
        let (mut fighter, mut board) = scene(state);
        board.enemy_distance = enemy;
        let pictures = [(); 8].map(|()| {
            fighter.tick(Clip::PICTURE_TIME, &mut board);
            board.picture()
        });
        assert_eq!(pictures, [1, 2, 3, 4, 5, 0, 1, 2].map(Some));
    }
}

#[test]
fn death_interrupts_anything_plays_once_and_ends_the_match() {
    for state in ALIVE {
        let (mut fighter, mut board) = scene(state());
        board.health = 0;
        let shown = [(); 7].map(|()| {
            fighter.tick(Clip::PICTURE_TIME, &mut board);
            (board.clip, board.picture())
        });
        assert_eq!(shown[..6], [0, 1, 2, 3, 4, 5].map(|picture| (Clip::Die, Some(picture))));
        assert_eq!((fighter.tag(), board.clip, board.deaths), (FighterTag::End, Clip::Ghost, 1));
    }
}

#[test]
fn a_survivor_cheers_when_the_game_is_over_and_leaves_with_the_lobby() {
    for state in ALIVE {
        let (mut fighter, mut board) = scene(state());
        (board.phase, board.kills) = (Phase::Over, 2);
        assert_eq!(fighter.tick(FRAME, &mut board).target(), FighterTag::End);
        assert_eq!((board.clip, board.kills), (Clip::Cheer, 2));
        board.phase = Phase::Lobby;
        assert_eq!(fighter.tick(FRAME, &mut board).target(), FighterTag::Inactive);
        assert_eq!((board.visible, board.kills), (false, 0));
    }
}

#[test]
fn the_story_is_seeded_and_enters_every_state() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for state in Fighter::TABLE.states() {
        assert!(story.contains(&format!("-> {}", state.name())), "no {state:?} in\n{story}");
    }
}
