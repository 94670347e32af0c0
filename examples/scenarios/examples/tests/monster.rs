use super::*;
use std::collections::BTreeSet;
use std::fs;

fn game_in(state: &str) -> Game {
    let mut game = Game::new(&Source::new("monster.toml", BUILT_IN), 0).unwrap();
    game.monster = game.blueprint.start_in(state, &mut game.arena).unwrap();
    game
}

impl Game {
    fn send(&mut self, event: EventId) -> &str {
        self.blueprint.send(&mut self.monster, event, &mut self.arena);
        self.blueprint.state(&self.monster)
    }

    /// The sprite after this much time in which the player does nothing.
    fn wait(&mut self, millis: u64) -> String {
        self.blueprint.advance(&mut self.monster, Duration::from_millis(millis), &mut self.arena);
        self.arena.sprite.clone()
    }
}

#[test]
fn the_demonstration_shows_every_state() {
    let mut out = Vec::new();
    run(&Options::parse_from(["monster"]), &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    for state in ["Look", "Chase", "Aim", "Fire", "Pain", "Die", "Corpse", "Revive"] {
        assert!(out.contains(&format!(" {state} -> ")), "{state} is not in\n{out}");
    }
}

#[test]
fn the_file_repeats_no_row() {
    let rows = BUILT_IN.lines().map(|line| line.trim().trim_start_matches("transitions = ["));
    let rows: Vec<_> = rows
        .filter(|row| row.starts_with('{'))
        .map(|row| row.trim_end_matches([']', ',']))
        .collect();
    assert!(rows.len() > 20);
    assert_eq!(BTreeSet::from_iter(&rows).len(), rows.len());
}

#[test]
fn a_last_hit_kills_it_in_every_living_state_and_in_no_other() {
    let living = ["Look", "Chase", "Aim", "Fire", "Pain"].map(|state| (state, "Die"));
    for (state, expected) in living.into_iter().chain([("Corpse", "Corpse"), ("Revive", "Revive")])
    {
        let mut game = game_in(state);
        game.arena.health = 0;
        assert_eq!(game.send(game.events.hit), expected);
    }
}

#[test]
fn it_dies_and_is_raised_frame_by_frame() {
    let mut game = game_in("Die");
    game.arena.health = 0;
    assert_eq!(game.send(game.events.raise), "Die");
    assert_eq!([149, 1, 150, 150].map(|ms| game.wait(ms)), ["(X_X)", "(x_x)", "_x_x_", "_____"]);
    assert_eq!(game.send(game.events.raise), "Revive");
    assert_eq!([200; 3].map(|ms| game.wait(ms)), ["(-_-)", "(O_O)", "(o_o )"]);
    assert_eq!(game.arena.sounds, ["scream", "thud", "rattle"]);
    assert_eq!(game.arena.health, 40);
}

#[test]
fn it_growls_once_then_closes_in_and_fires() {
    let mut game = game_in("Look");
    game.arena.player_hides = false;
    game.wait(0);
    // Four strides bring it within eight metres, and then it aims.
    assert_eq!(game.wait(4 * 400 + 349), "(o_-)=");
    assert_eq!(game.wait(1), "(>_<)=*");
    assert_eq!(game.arena.sounds, ["growl", "bang"]);
    assert_eq!(game.arena.player_health, 90);
}

#[test]
fn a_save_changes_the_animation_that_is_playing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("live.toml");
    let (mut game, mut watch, mut log) = (game_in("Die"), Watch::new(&file), Vec::new());
    game.wait(200);
    for text in [BUILT_IN.replace("_x_x_", "splat"), BUILT_IN.replace("speed = 3.0", "sped = 3")] {
        fs::write(&file, text).unwrap();
        assert_eq!([(); 2].map(|()| watch.was_saved()), [false, true]);
        game.reload(&file, &mut log).unwrap();
    }
    assert_eq!(game.wait(100), "splat");
    let log = String::from_utf8(log).unwrap().replace(file.to_str().unwrap(), "live.toml");
    let expected = [
        "reloaded: every agent keeps its state",
        "live.toml:36:28: unknown argument `sped` of `walk`; did you mean `speed`?",
        "the old machine runs on",
    ];
    assert_eq!(Vec::from_iter(log.lines()), expected);
}

#[test]
fn a_long_fight_fires_every_row_though_the_file_is_reloaded() {
    let mut game = Game::new(&Source::new("monster.toml", BUILT_IN), 1).unwrap();
    let fight = |game: &mut Game| (0..6000).try_for_each(|_| game.frame(&mut io::sink())).unwrap();
    fight(&mut game);
    game.blueprint.assert_covered(&game.recorder);

    game.blueprint.reload(&Source::new("monster.toml", BUILT_IN.replace("350ms", "2s"))).unwrap();
    assert_eq!(game.blueprint.unfired(&game.recorder), ["Aim: after 2s => Fire"]);
    fight(&mut game);
    game.blueprint.assert_covered(&game.recorder);
}

#[test]
fn record_writes_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("fight.html");
    let options = Options::parse_from(["monster", "--record", page.to_str().unwrap()]);
    run(&options, &mut io::sink()).unwrap();
    assert!(std::fs::read_to_string(page).unwrap().contains("(X_X), health 0"));
}
