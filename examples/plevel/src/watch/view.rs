//! Where each part goes, and the look that they share.

use super::battle::Battle;
use super::{field, keys, panels};
use crate::world::HEARTS;
use crate::{Outcome, StateName, TICK};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Wrap};

const SMALLEST: Size = Size::new(40, 10);
/// The sidebar needs this width, and the chosen unit's panel this height.
const ROOMY: Size = Size::new(72, 20);
const SIDEBAR_WIDTH: u16 = 35;

pub fn draw(battle: &Battle, frame: &mut Frame) {
    let window = frame.area();
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        let Size { width, height } = SMALLEST;
        let plea = format!("Too small: needs {width}x{height}. q quits.");
        frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), window);
        return;
    }
    let chosen_height = if window.height < ROOMY.height { 0 } else { (window.height / 4).min(19) };
    let sidebar_width = if window.width < ROOMY.width { 0 } else { SIDEBAR_WIDTH };
    let [top, middle, chosen, bottom] =
        Layout::vertical([Length(1), Fill(1), Length(chosen_height), Length(1)]).areas(window);
    let [field, sidebar] = Layout::horizontal([Fill(1), Length(sidebar_width)]).areas(middle);
    let [units, training] = Layout::vertical([Fill(1), Length(6)]).areas(sidebar);

    let pace = pace(battle);
    let [score_area, pace_area] =
        Layout::horizontal([Fill(1), Length(pace.width() as u16)]).spacing(1).areas(top);
    frame.render_widget(score(battle, score_area.width), score_area);
    frame.render_widget(pace, pace_area);
    field::draw(battle, frame, field);
    panels::draw_units(battle, frame, units);
    panels::draw_training(battle, frame, training);
    panels::draw_chosen(battle, frame, chosen);
    let help =
        keys::HELP.map(|(key, effect)| vec![format!(" {key} ").bold(), effect.dim(), " ".into()]);
    frame.render_widget(as_many_as_fit(help, bottom.width), bottom);
}

fn score(battle: &Battle, width: u16) -> Line<'static> {
    let Outcome { ticks, hearts, stage, soldiers_killed, enemies_killed } = battle.world.outcome();
    let figure = |name: &str, value: String| vec![format!("  {name} ").dim(), value.bold()];
    let (left, lost) = ("♥ ".repeat(hearts as usize), "♡ ".repeat((HEARTS - hearts) as usize));
    let parts = [
        vec![" P-level  ".bold(), left.light_red(), lost.dim()],
        figure("stage", stage.to_string()),
        figure("time", clock(ticks)),
        figure("points", battle.world.points().to_string()),
        figure("kills", enemies_killed.to_string()),
        figure("losses", soldiers_killed.to_string()),
    ];
    as_many_as_fit(parts, width)
}

fn pace(battle: &Battle) -> Line<'static> {
    let speed = format!(" {}x ", battle.speed()).bold();
    if battle.paused { Line::from(vec![" paused ".reversed(), speed]) } else { speed.into() }
}

/// Leaves out whole parts, and never half of one.
fn as_many_as_fit<const N: usize>(parts: [Vec<Span<'static>>; N], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for part in parts {
        if line.width() + part.iter().map(Span::width).sum::<usize>() > width.into() {
            break;
        }
        line.extend(part);
    }
    line
}

pub fn clock(ticks: u64) -> String {
    format!("{:.2}s", ticks as f64 * TICK.as_secs_f64())
}

pub fn panel<'a>(title: impl Into<Line<'a>>) -> Block<'a> {
    let title = title.into().not_dim();
    Block::bordered().border_type(BorderType::Rounded).border_style(Style::new().dim()).title(title)
}

/// The terminal's own colours, so that they suit its theme.
pub fn colour(state: StateName) -> Color {
    match state {
        StateName::Idle => Color::Cyan,
        StateName::Chase => Color::Yellow,
        StateName::Attack => Color::Red,
        StateName::Move => Color::Magenta,
        StateName::Guard => Color::Green,
    }
}
