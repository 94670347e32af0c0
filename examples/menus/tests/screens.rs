use fsm_core::table::StackEffect::{Pop, PopAll, Push};
use fsm_core::{Machine, StateMachine, Tag};
use fsm_example_menus::Key::{self, Enter, Escape, Left, Options, Quit, Right};
use fsm_example_menus::{Audio, Music, Screen, ScreenTag, draw};
use std::collections::HashSet;
use std::time::Duration;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Game {
    screens: Machine<Screen>,
    audio: Audio,
}

impl Game {
    fn after(keys: &[Key]) -> Self {
        let mut audio = Audio::default();
        let mut game = Self { screens: Machine::start(&mut audio), audio };
        game.press(keys);
        game
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.screens.send(key, &mut self.audio).unwrap();
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.screens.advance(Duration::from_secs(seconds), &mut self.audio);
    }
}

#[test]
fn the_screens_beneath_are_drawn_as_they_were_left() {
    let game = Game::after(&[Enter, Right, Right, Enter, Enter, Escape, Options, Left]);
    let picture = "\
+------ Level -------+
|       ..@...       |
|  +----- Dialogue -----+
+--|   Oh, it is you.   |
   |  +------ Pause -------+
   +--|  Options or Quit?  |
      |  +----- Options ------+
      +--|   Volume 2 of 3    |
         |                    |
         +--------------------+";
    assert_eq!(draw(&game.screens, &game.audio), picture);
}

#[test]
fn the_options_return_to_whichever_screen_opened_them() {
    assert_eq!(Game::after(&[Options, Escape]).screens.tag(), ScreenTag::Title);
    assert_eq!(Game::after(&[Enter, Escape, Options, Escape]).screens.tag(), ScreenTag::Pause);
}

#[test]
fn a_paused_dialogue_goes_on_from_its_line() {
    let mut game = Game::after(&[Enter, Right, Enter, Enter, Escape, Escape]);
    assert_eq!(game.screens.state(), &Screen::Dialogue { line: 1 });
    assert_eq!(game.audio.music, Music::Muffled);
    game.press(&[Enter]);
    assert_eq!(game.screens.state(), &Screen::Level { tile: 1 });
    assert_eq!(game.audio.music, Music::Level);
}

#[test]
fn the_level_loses_no_time_under_a_menu() {
    let mut game = Game::after(&[Enter]);
    game.wait(40);
    game.press(&[Escape]);
    game.wait(600);
    game.press(&[Escape]);
    game.wait(19);
    assert_eq!(game.screens.tag(), ScreenTag::Level);
    game.wait(1);
    assert_eq!(game.screens.tag(), ScreenTag::Title);
}

#[test]
fn quitting_leaves_nothing_behind() {
    let (quit, new) = (Game::after(&[Enter, Right, Enter, Escape, Quit]), Game::after(&[]));
    assert_eq!((quit.screens, quit.audio), (new.screens, new.audio));
}

/// Tries every key, and waiting, in every situation that a player can reach.
fn changes_in_play() -> HashSet<(&'static str, &'static str)> {
    let mut changes = HashSet::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![Game::after(&[])];
    while let Some(game) = waiting.pop() {
        if !seen.insert(game.clone()) {
            continue;
        }
        for key in Key::ALL.map(Some).into_iter().chain([None]) {
            let mut next = game.clone();
            match key {
                Some(key) => drop(next.screens.send(key, &mut next.audio)),
                None => next.wait(60),
            }
            if next.screens.tag() != game.screens.tag() {
                changes.insert((game.screens.tag().name(), next.screens.tag().name()));
            }
            waiting.push(next);
        }
    }
    changes
}

#[test]
fn the_table_shows_every_change_of_screen_and_no_other() {
    let mut table = Vec::new();
    for row in Screen::TABLE.rows() {
        let targets = row.targets().iter();
        table.extend(targets.map(|to| (row.owner().name(), to.name(), row.stack_effect())));
    }
    let expected = [
        ("Title", "Level", None),
        ("Title", "Options", Some(Push)),
        ("Level", "Dialogue", Some(Push)),
        ("Level", "Pause", Some(Push)),
        ("Level", "Title", None),
        ("Dialogue", "Level", Some(Pop)),
        ("Dialogue", "Pause", Some(Push)),
        ("Pause", "Level", Some(Pop)),
        ("Pause", "Dialogue", Some(Pop)),
        ("Pause", "Options", Some(Push)),
        ("Pause", "Title", Some(PopAll)),
        ("Options", "Title", Some(Pop)),
        ("Options", "Pause", Some(Pop)),
    ];
    assert_eq!(table, expected);
    assert_eq!(changes_in_play(), expected.map(|(from, to, _)| (from, to)).into());
}
