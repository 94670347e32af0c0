//! Every order of keys, and a replay of the paths that cover the table.

use fsm_core::explore::{Explorer, Move, Report};
use fsm_core::{Machine, StateMachine, Tag};
use fsm_example_menus::{Audio, Key, Music, Screen, ScreenTag, draw};
use std::collections::BTreeSet;
use std::time::Duration;

fn explore() -> Report<Screen, Key, Audio> {
    let mut audio = Audio::default();
    Explorer::new(Machine::<Screen>::start(&mut audio), audio)
        .events(Key::ALL)
        .wait(Duration::from_secs(20))
        .invariant("the music is muffled just while the level is covered", |screens, audio| {
            let is_covered = screens.suspended().any(|it| ScreenTag::of(it) == ScreenTag::Level);
            is_covered == (audio.music == Music::Muffled)
        })
        .invariant("the active screen is drawn", |screens, audio| {
            draw(screens, audio).contains(screens.tag().name())
        })
        .can_always_reach("the title", |screens, _| screens.tag() == ScreenTag::Title)
        .run()
}

#[test]
fn no_order_of_keys_goes_wrong_and_every_row_can_fire() {
    let report = explore();
    report.assert_ok();
    assert!(report.unfired().is_empty(), "{:?}", report.unfired());
}

#[test]
fn replaying_the_paths_fires_every_row() {
    let (report, mut fired) = (explore(), BTreeSet::new());
    for path in report.paths() {
        let mut audio = Audio::default();
        let mut screens = Machine::<Screen>::start(&mut audio);
        for next in path.moves() {
            let step = match next {
                Move::Send(&key) => screens.send(key, &mut audio).unwrap(),
                Move::Wait(time) => screens.advance(time, &mut audio),
                other => unreachable!("only keys and time change a screen, not `{other}`"),
            };
            fired.extend(step.row().map(|row| row.index()));
        }
        assert_eq!(draw(&screens, &audio), draw(path.machine(), path.context()), "{path}");
    }
    assert_eq!(fired.len(), Screen::TABLE.rows().len());
    assert!(report.paths().len() <= 3 && report.paths().iter().all(|path| path.len() <= 20));
}
