//! Each screen is a window of text, painted over the screens beneath it.

use crate::{Audio, LAST_TILE, MAX_VOLUME, SPEECH, Screen, ScreenTag};
use fsm_core::{Machine, Tag};

const WIDTH: usize = 20;

/// Paints the suspended screens from the bottom up, and then the active one.
pub fn draw(screens: &Machine<Screen>, audio: &Audio) -> String {
    let mut rows: Vec<String> = Vec::new();
    for (depth, screen) in screens.suspended().chain([screens.state()]).enumerate() {
        let (top, left) = (2 * depth, 3 * depth);
        let window = [
            format!("+{:-^WIDTH$}+", format!(" {} ", ScreenTag::of(screen))),
            format!("|{:^WIDTH$}|", contents(screen, audio)),
            format!("|{:WIDTH$}|", ""),
            format!("+{:-^WIDTH$}+", ""),
        ];
        rows.resize(top + window.len(), String::new());
        for (row, line) in rows[top..].iter_mut().zip(window) {
            *row = format!("{row:left$.left$}{line}");
        }
    }
    rows.join("\n")
}

fn contents(screen: &Screen, audio: &Audio) -> String {
    match *screen {
        Screen::Title => "Press Enter".to_owned(),
        Screen::Level { tile } => format!("{}@{}", ".".repeat(tile), ".".repeat(LAST_TILE - tile)),
        Screen::Dialogue { line } => SPEECH[line].to_owned(),
        Screen::Pause => "Options or Quit?".to_owned(),
        Screen::Options => format!("Volume {} of {MAX_VOLUME}", audio.volume),
    }
}
