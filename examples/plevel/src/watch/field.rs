//! The field, seen from above.

use super::battle::Battle;
use super::view::{colour, panel};
use crate::world::SPAWN_POINTS;
use crate::{BASE, Point, Side, Soldier, StateName, Unit};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Canvas, Circle, Context};

/// The part of the field that is always in view: every camp and gate, with a margin.
const CENTRE: Point = Point::new(-3.0, -3.0);
const WIDTH: f64 = 52.0;
const HEIGHT: f64 = 32.0;

/// Some themes give their own dark grey the colour of the background.
const GREY: Color = Color::Indexed(243);

const STATES: [StateName; 5] =
    [StateName::Idle, StateName::Chase, StateName::Attack, StateName::Move, StateName::Guard];

pub fn draw(battle: &Battle, frame: &mut Frame, area: Rect) {
    let legend = STATES.map(|state| format!(" {state} ").fg(colour(state)).not_dim());
    let block = panel(vec![" Field ".bold(), " ♥ base  △ camp  ◇ enemy gate ".dim()])
        .title_bottom(Line::from_iter(legend).centered());
    let viewport = Viewport::new(block.inner(area));
    let canvas = Canvas::default().block(block).x_bounds(viewport.x).y_bounds(viewport.y);
    frame.render_widget(canvas.paint(|canvas| paint_lines(battle, &viewport, canvas)), area);
    print_pieces(battle, &viewport, frame.buffer_mut());

    if battle.world.is_over() {
        let banner = " The base has fallen. r plays again. ".white().on_red().bold();
        let place = area.centered(Length(banner.width() as u16), Length(1));
        frame.render_widget(banner, place);
    }
}

/// The metres that an area shows, at one scale on both axes.
struct Viewport {
    area: Rect,
    x: [f64; 2],
    y: [f64; 2],
    cell_width: f64,
}

impl Viewport {
    fn new(area: Rect) -> Self {
        // A cell is about twice as tall as it is wide.
        let (across, down) = (f64::from(area.width.max(1)), f64::from(area.height.max(1)) * 2.0);
        let cell_width = (WIDTH / across).max(HEIGHT / down);
        let around = |centre: f32, cells: f64| {
            [-0.5, 0.5].map(|side| f64::from(centre) + side * cells * cell_width)
        };
        Self { area, x: around(CENTRE.x, across), y: around(CENTRE.y, down), cell_width }
    }

    /// A unit that strays out of view is shown at the edge.
    fn place(&self, at: Point) -> (f64, f64) {
        (f64::from(at.x).clamp(self.x[0], self.x[1]), f64::from(at.y).clamp(self.y[0], self.y[1]))
    }

    /// The canvas's own `print` can land a cell away from the dots at the same point.
    fn print(&self, buffer: &mut Buffer, at: Point, text: Span) {
        let ((x, y), area) = (self.place(at), self.area);
        let (across, down) = ((x - self.x[0]) / self.cell_width, (self.y[1] - y) / self.cell_width);
        let column = (across as u16).min(area.width.saturating_sub(1));
        let row = (down as u16 / 2).min(area.height.saturating_sub(1));
        buffer.set_span(area.x + column, area.y + row, &text, area.width - column);
    }
}

fn paint_lines(battle: &Battle, viewport: &Viewport, canvas: &mut Context) {
    let chosen = battle.chosen().map(|(unit, _)| unit);
    if let Some(unit) = chosen.filter(|unit| unit.is_alive()) {
        let (x, y) = viewport.place(unit.position);
        canvas.draw(&Circle { x, y, radius: unit.weapon.range().into(), color: GREY });
    }
    canvas.layer();
    for (unit, state) in battle.world.units().filter(|(unit, _)| unit.is_alive()) {
        // Every line of fire is shown, and the chosen unit's way.
        let end = match state {
            StateName::Attack => battle.target_of(unit.id).map(|target| target.position),
            _ => unit.destination.filter(|_| chosen == Some(unit)),
        };
        if let Some(end) = end {
            let ((x1, y1), (x2, y2)) = (viewport.place(unit.position), viewport.place(end));
            canvas.draw(&canvas::Line { x1, y1, x2, y2, color: colour(state) });
        }
    }
}

fn print_pieces(battle: &Battle, viewport: &Viewport, buffer: &mut Buffer) {
    let has_room_for_names = viewport.cell_width < 1.0;
    let landmark = |sign: &str, name: &str| {
        let label = if has_room_for_names { format!("{sign} {name}") } else { sign.to_owned() };
        label.fg(Color::Reset)
    };
    for rank in Soldier::ALL {
        viewport.print(buffer, rank.camp(), landmark("△", &format!("{rank:?}s")).dim());
    }
    for gate in SPAWN_POINTS {
        viewport.print(buffer, gate, "◇".fg(Color::Reset).dim());
    }
    viewport.print(buffer, BASE, landmark("♥", "base").light_red().bold());

    // What is printed later covers what is printed earlier.
    let chosen = battle.chosen().map(|(unit, _)| unit);
    let mut units: Vec<_> = battle.world.units().collect();
    units.sort_by_key(|&(unit, _)| (chosen == Some(unit), unit.is_alive()));
    for (unit, state) in units {
        let piece = piece(unit, state);
        viewport.print(
            buffer,
            unit.position,
            if chosen == Some(unit) { piece.underlined() } else { piece },
        );
    }
}

/// A unit's initial in its state's colour: a block for a soldier, and a small letter for an enemy.
pub fn piece(unit: &Unit, state: StateName) -> Span<'static> {
    let initial: String = unit.kind.to_string().chars().take(1).collect();
    match unit.kind.side() {
        _ if !unit.is_alive() => "†".fg(Color::Reset).dim(),
        Side::Soldiers => initial.black().bg(colour(state)).not_bold().not_dim(),
        Side::Enemies => initial.to_lowercase().fg(colour(state)).bg(Color::Reset).bold().not_dim(),
    }
}
