//! What each key does.

use super::battle::Battle;
use crate::Soldier;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::ops::ControlFlow;

/// Most needed first, since a narrow window shows only the start.
pub const HELP: [(&str, &str); 9] = [
    ("q", "quit"),
    ("space", "pause"),
    ("s", "step"),
    ("+-", "speed"),
    ("↑↓", "unit"),
    ("123", "train"),
    ("w", "weapon"),
    ("n", "next transition"),
    ("r", "restart"),
];

/// Breaks to quit.
pub fn press(battle: &mut Battle, key: KeyEvent) -> ControlFlow<()> {
    let code = match key.code {
        // Windows reports releases too.
        _ if key.kind == KeyEventKind::Release => KeyCode::Null,
        KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => KeyCode::Esc,
        KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => KeyCode::Null,
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    match code {
        KeyCode::Char('q') | KeyCode::Esc => return ControlFlow::Break(()),
        KeyCode::Char(' ') => battle.paused = !battle.paused,
        KeyCode::Char('s') => battle.step(),
        KeyCode::Char('n') => battle.skip(),
        KeyCode::Char('+' | '=') => battle.change_speed(1),
        KeyCode::Char('-' | '_') => battle.change_speed(-1),
        KeyCode::Down | KeyCode::Tab => battle.choose(1),
        KeyCode::Up | KeyCode::BackTab => battle.choose(-1),
        KeyCode::Char('1') => battle.train(Soldier::Rookie),
        KeyCode::Char('2') => battle.train(Soldier::Sergeant),
        KeyCode::Char('3') => battle.train(Soldier::Captain),
        KeyCode::Char('w') => battle.next_weapon(),
        KeyCode::Char('r') => battle.restart(),
        _ => {}
    }
    ControlFlow::Continue(())
}
