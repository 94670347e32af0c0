mod drawing;
mod playing;

use super::battle::{Battle, Trainer};
use super::{keys, view};
use crate::{Enemy, Point, Soldier, Weapon, World};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

/// A Captain and a Troll in range of each other, and an Elf far off, before any has thought.
fn skirmish() -> Battle {
    let mut battle = Battle::new(1, Trainer::Player);
    battle.world = World::sandbox(1);
    battle.world.spawn(Soldier::Captain, Weapon::Rocket, Point::new(-4.0, -8.0));
    battle.world.spawn(Enemy::Troll, Weapon::Rifle, Point::new(2.0, -8.0));
    battle.world.spawn(Enemy::Elf, Weapon::Gun, Point::new(14.0, 4.0));
    battle
}

fn press(battle: &mut Battle, key: KeyCode) {
    assert!(keys::press(battle, key.into()).is_continue());
}

fn type_in(battle: &mut Battle, text: &str) {
    text.chars().for_each(|key| press(battle, KeyCode::Char(key)));
}

fn render(battle: &Battle, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view::draw(battle, frame)).unwrap().buffer.clone()
}

fn text(buffer: &Buffer) -> String {
    let line = |row: ratatui::layout::Rect| {
        row.positions().map(|at| buffer[at].symbol()).chain(["\n"]).collect::<String>()
    };
    buffer.area.rows().map(line).collect()
}

#[track_caller]
fn assert_shows(battle: &Battle, phrases: &[&str]) {
    let screen = text(&render(battle, 100, 32));
    for phrase in phrases {
        assert!(screen.contains(phrase), "no `{phrase}` in\n{screen}");
    }
}
