//! Each `push`, `pop` and `pop_all` is one arrow, and says which it is.

use crate::picture::Picture;
use crate::screens::{Quest, Screen};
use fsm_core::StateMachine;

#[test]
fn every_change_of_screen_is_drawn() {
    for picture in Picture::both(Screen::TABLE) {
        let beneath = "back to Title, Level, Paused or Options";
        picture.assert_boxes(&["Title", "Level", "Paused", "Options", beneath]);
        picture.assert_frames(&["Overlay"]);
        let others = ["pop on Back", "pop_all on Quit", "on Start", "after 10s"];
        picture.assert_labels(&[["push on Menu"; 4], others].concat());
        picture.assert_nesting("Options", &["Overlay"]);
        picture.assert_nesting(beneath, &[]);
    }
}

#[test]
fn the_pops_of_one_owner_end_at_one_box() {
    for picture in Picture::both(Quest::TABLE) {
        let beneath = "back to Walk";
        picture.assert_boxes(&["any state", "Walk", "Saying", "Said", beneath, beneath]);
        picture.assert_labels(&[
            "pop on Quit",
            "push on Menu",
            "on Start push after 2s",
            "pop on Back",
            "pop done",
            "on Start",
        ]);
    }
}
