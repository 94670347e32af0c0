//! This module lays out each panel, from the innermost, and then sets each inside the next.

use super::diagram_graph::{DiagramGraph, Shape};
use super::geometry::{ARROW_SPACING, Area, Point, Size};
use super::nesting::{Direction, Item, Nesting, Panel};
use super::panel::{self, Block, Contents, Ports};
use super::text::{heading_width, stacked};
use std::vec;
use std::vec::Vec;

/// Room beside a state for an arrow back to itself, between the state and the arrow's captions.
const LOOP_REACH: f64 = 26.0;
const PADDING: f64 = 14.0;
const HEADING_HEIGHT: f64 = 12.0;

pub(super) struct Layout {
    pub(super) size: Size,
    pub(super) figures: Vec<Area>,
    pub(super) frames: Vec<Area>,
    pub(super) routes: Vec<Route>,
}

#[derive(Clone, Default)]
pub(super) struct Route {
    /// The ends and bends, from the tail. A loop has none, nor has an arrow that is left out.
    pub(super) points: Vec<Point>,
    pub(super) captions: Area,
}

/// A panel's contents inside its border.
struct Framed {
    size: Size,
    inset: Point,
    contents: Contents,
}

pub(super) fn arrange(graph: &DiagramGraph, nesting: &Nesting) -> Layout {
    let mut annexes = vec![Size::default(); graph.figures.len()];
    let loops = graph.arrows.iter().enumerate().filter(|(_, arrow)| arrow.from == arrow.to);
    for (_, arrow) in loops.clone() {
        annexes[arrow.from] = Size::square(LOOP_REACH).beside(stacked(&arrow.captions));
    }
    let mut framed: Vec<Framed> = Vec::new();
    for panel in &nesting.panels {
        let blocks = panel.items.iter().enumerate().map(|(position, &item)| match item {
            Item::Figure(figure) => figure_block(graph, figure, annexes[figure], panel, position),
            Item::Panel(inner) => framed[inner].block(&nesting.panels[inner]),
        });
        framed.push(Framed::of(graph, panel, &blocks.collect::<Vec<_>>()));
    }

    let mut layout = assemble(graph, nesting, &framed);
    for (position, arrow) in loops {
        let (state, size) = (layout.figures[arrow.from], stacked(&arrow.captions));
        let (x, y) = (state.end().x + LOOP_REACH, state.centre().y - size.height / 2.0);
        layout.routes[position].captions = Area { x, y, size };
    }
    for (position, arrow) in graph.arrows.iter().enumerate() {
        let points = &mut layout.routes[position].points;
        // The legs came panel by panel. Each runs downwards, so sorting by height joins them.
        points.sort_by(|a, b| a.y.total_cmp(&b.y));
        if nesting.directions[position] == Direction::Up {
            points.reverse();
        }
        *points = corners(points);
        for (figure, end) in [(arrow.from, 0), (arrow.to, points.len().saturating_sub(1))] {
            if let (Shape::Choice, Some(point)) = (graph.figures[figure].shape, points.get_mut(end))
            {
                *point = onto_diamond(*point, layout.figures[figure]);
            }
        }
    }
    layout
}

/// Widens a figure until the arrows on its busier side are apart.
fn figure_block(
    graph: &DiagramGraph,
    figure: usize,
    annex: Size,
    panel: &Panel,
    position: usize,
) -> Block {
    let above = panel.legs.iter().filter(|leg| leg.lower == Some(position)).count();
    let below = panel.legs.iter().filter(|leg| leg.upper == Some(position)).count();
    let (mut size, corner) =
        (graph.figures[figure].least_size(), graph.figures[figure].shape.corner());
    let gaps = above.max(below).saturating_sub(1);
    size.width = size.width.max(2.0 * corner + gaps as f64 * ARROW_SPACING);
    Block { size, annex, ports: Ports::Free(corner) }
}

impl Framed {
    fn of(graph: &DiagramGraph, panel: &Panel, blocks: &[Block]) -> Self {
        let captions = panel.legs.iter().map(|leg| match leg.upper.and(leg.lower) {
            Some(_) => stacked(&graph.arrows[leg.arrow].captions),
            None => Size::default(),
        });
        let contents = panel::arrange(blocks, &panel.legs, &captions.collect::<Vec<_>>());

        let (mut inset, mut heading) = (Point { x: PADDING, y: PADDING }, 0.0);
        if let Some(group) = panel.group {
            // Arrows come in to the right of the group's name.
            heading = PADDING + heading_width(&graph.groups[group].name);
            let paths = panel.legs.iter().zip(&contents.paths);
            let entries = paths.filter(|(leg, _)| leg.upper.is_none());
            let shifts = entries.map(|(_, path)| heading + PADDING / 2.0 - path.points[0].x);
            inset = Point { x: shifts.fold(PADDING, f64::max), y: PADDING + HEADING_HEIGHT };
        }
        let width = (inset.x + contents.size.width).max(heading) + PADDING;
        let size = Size { width, height: inset.y + contents.size.height + PADDING };
        Self { size, inset, contents }
    }

    fn block(&self, panel: &Panel) -> Block {
        let ports = panel.legs.iter().zip(&self.contents.paths).filter_map(|(leg, path)| {
            let end = match (leg.upper, leg.lower) {
                (None, _) => path.points.first(),
                (_, None) => path.points.last(),
                _ => None,
            };
            end.map(|end| (leg.arrow, self.inset.x + end.x))
        });
        Block { size: self.size, annex: Size::default(), ports: Ports::Fixed(ports.collect()) }
    }
}

fn assemble(graph: &DiagramGraph, nesting: &Nesting, framed: &[Framed]) -> Layout {
    let mut layout = Layout {
        size: framed.last().map(|whole| whole.size).unwrap_or_default(),
        figures: vec![Area::default(); graph.figures.len()],
        frames: vec![Area::default(); graph.groups.len()],
        routes: vec![Route::default(); graph.arrows.len()],
    };
    let mut areas = vec![Area::default(); framed.len()];
    for (position, (panel, framed)) in nesting.panels.iter().zip(framed).enumerate().rev() {
        if let Some(group) = panel.group {
            layout.frames[group] = areas[position];
        }
        let origin = areas[position].start().moved(framed.inset);
        for (&item, area) in panel.items.iter().zip(&framed.contents.blocks) {
            match item {
                Item::Figure(figure) => layout.figures[figure] = area.moved(origin),
                Item::Panel(inner) => areas[inner] = area.moved(origin),
            }
        }
        for (leg, path) in panel.legs.iter().zip(&framed.contents.paths) {
            let route = &mut layout.routes[leg.arrow];
            route.points.extend(path.points.iter().map(|point| point.moved(origin)));
            route.captions = path.captions.map_or(route.captions, |area| area.moved(origin));
        }
    }
    layout
}

/// Leaves out the points at which a path goes straight on.
fn corners(points: &[Point]) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for &point in points {
        while matches!(kept[..], [.., a, b] if [a, b].iter().all(|at| (at.x - point.x).abs() < 0.5))
        {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}

/// Moves a point from the top or bottom of an area to the diamond that fills it.
fn onto_diamond(point: Point, area: Area) -> Point {
    let centre = area.centre();
    let share = 1.0 - (point.x - centre.x).abs() / (area.size.width / 2.0);
    Point { y: centre.y + (point.y - centre.y) * share, ..point }
}
