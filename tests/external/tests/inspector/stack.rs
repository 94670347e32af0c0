//! The page draws a stack's rows, and shows what is suspended.

use crate::charts::assert_text_fits;
use crate::page::Page;
use crate::screens::Key::{self, Back, Menu, Quit, Start};
use crate::screens::{Quest, Screen};
use fsm_core::inspect::Recorder;
use fsm_core::{Handle, Machine};

fn open<S: Handle<Key, ()>>(name: &str, mut machine: Machine<S>, keys: &[Key]) -> Page {
    let recorder = Recorder::new();
    for key in keys {
        recorder.record("player", machine.send(key.clone(), &mut ()).ok().unwrap());
    }
    let mut page = Page::open(name, &recorder.html());
    let mut drawn = page.texts(".caption > title");
    drawn.retain(|row| !row.starts_with("Saying"));
    let mut rows: Vec<_> = S::TABLE.rows().iter().map(ToString::to_string).collect();
    drawn.sort();
    rows.sort();
    assert_eq!(drawn, rows);
    assert_text_fits(&mut page);
    page
}

#[test]
fn every_change_of_screen_is_drawn_and_the_suspended_ones_are_marked() {
    let keys = [Start, Menu, Menu, Back, Back, Menu, Quit];
    let mut page = open("stack", Machine::resume(Screen::Title), &keys);
    let arrows = [".arrow.push", ".arrow.pop", ".arrow.pop_all"].map(|it| page.texts(it).len());
    assert_eq!(arrows, [4, 1, 1]);
    assert_eq!(page.texts(".figure.beneath > .line"), ["Title, Level, Paused", "or Options"]);

    for (step, suspended) in [
        ("Title → Level on Start", &[][..]),
        ("Level → Paused push on Menu · suspended: Level", &["Level"]),
        ("Paused → Options push on Menu · suspended: Level, Paused", &["Level", "Paused"]),
        ("Options → Paused pop on Back · suspended: Level", &["Level"]),
        ("Paused → Level pop on Back", &[]),
        ("Level → Paused push on Menu · suspended: Level", &["Level"]),
        ("Paused → Title pop_all on Quit", &[]),
    ] {
        assert_eq!(page.text("#step"), step);
        assert_eq!(page.texts(".figure.suspended > .title"), suspended);
        assert_eq!(page.texts(".arrow.fired").len(), 1, "{step}");
        page.press(&["ArrowRight"]);
    }
    page.press(&["Home", "ArrowRight", "ArrowRight"]);
    page.screenshot("stack");
}

#[test]
fn the_pops_of_one_owner_share_an_arrow() {
    let mut page = open("pops", Machine::resume(Quest::Walk), &[Menu, Back]);
    assert_eq!(page.texts(".figure.beneath > .line"), ["Walk"; 2]);
    assert_eq!([".arrow.push", ".arrow.pop"].map(|it| page.texts(it).len()), [1, 2]);
    page.screenshot("pops");
}
