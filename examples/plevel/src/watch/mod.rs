//! The battle, live in a terminal: `plevel watch`.

mod battle;
mod field;
mod keys;
mod panels;
mod screen;
#[cfg(test)]
mod tests;
mod view;

pub use battle::Trainer;
pub use screen::{Error, Screen};

use battle::Battle;
use ratatui::crossterm::event::{self, Event};
use signal_hook::consts::{SIGINT, SIGTERM};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(33);

/// Shows a battle until the player quits, or the process is asked to end.
pub fn run(seed: u64, trainer: Trainer) -> Result<(), Error> {
    // Dying on a signal would leave the terminal raw.
    let asked_to_end = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&asked_to_end))?;
    }
    let mut screen = Screen::open()?;
    let mut battle = Battle::new(seed, trainer);
    let mut last_frame = Instant::now();

    while !asked_to_end.load(Ordering::Relaxed) {
        let previous_frame = std::mem::replace(&mut last_frame, Instant::now());
        battle.advance(last_frame - previous_frame);
        // Drawing measures the window afresh, so a resize needs nothing more.
        screen.terminal.draw(|frame| view::draw(&battle, frame))?;

        if event::poll(FRAME)?
            && let Event::Key(key) = event::read()?
            && keys::press(&mut battle, key).is_break()
        {
            break;
        }
    }
    Ok(())
}
