//! This module gives everything in a diagram its place, down to each caption and region.

use super::course;
use super::diagram_graph::{Arrow, DiagramGraph, Figure, INSET, TITLE_HEIGHT};
use super::geometry::{Area, Point, Size};
use super::layout;
use super::nesting::{Direction, Nesting};
use super::text::{Caption, stacked};
use crate::table::StackEffect;
use std::vec::Vec;

/// A graph, with places in the order of its groups, figures and arrows.
pub(super) struct Drawing {
    pub(super) graph: DiagramGraph,
    pub(super) size: Size,
    pub(super) frames: Vec<Area>,
    pub(super) figures: Vec<PlacedFigure>,
    pub(super) arrows: Vec<PlacedArrow>,
}

pub(super) struct PlacedFigure {
    pub(super) area: Area,
    pub(super) captions: Vec<Area>,
    pub(super) regions: Vec<Area>,
}

pub(super) struct PlacedArrow {
    /// The ends and bends, from the tail.
    pub(super) points: Vec<Point>,
    pub(super) captions: Vec<Area>,
    pub(super) is_direct: bool,
    /// An arrow that rows of several kinds share has none, and only its captions tell them apart.
    pub(super) stack_effect: Option<StackEffect>,
}

impl Drawing {
    pub(super) fn of(mut graph: DiagramGraph) -> Self {
        let nesting = Nesting::of(&graph);
        for (arrow, &direction) in nesting.directions.iter().enumerate() {
            if direction == Direction::Direct {
                graph.list_at_source(arrow);
            }
        }
        let layout::Layout { size, figures, frames, routes } = layout::arrange(&graph, &nesting);

        let arrows = graph.arrows.iter().zip(routes).zip(nesting.directions);
        let arrows = arrows.map(|((arrow, route), direction)| PlacedArrow {
            points: match direction {
                Direction::Down | Direction::Up => route.points,
                Direction::Loop => course::looped(figures[arrow.from]),
                Direction::Direct => course::direct(figures[arrow.from], figures[arrow.to]),
            },
            captions: place_captions(&arrow.captions, route.captions),
            is_direct: direction == Direction::Direct,
            stack_effect: shared_effect(&graph, arrow),
        });
        let arrows = arrows.collect();
        let figures = graph.figures.iter().zip(figures).map(place_contents).collect();
        Self { graph, size, frames, figures, arrows }
    }
}

fn shared_effect(graph: &DiagramGraph, arrow: &Arrow) -> Option<StackEffect> {
    let mut effects = arrow.rows.iter().map(|&row| graph.rows[row].stack_effect);
    let first = effects.next()?;
    first.filter(|_| effects.all(|other| other == first))
}

fn place_contents((figure, area): (&Figure, Area)) -> PlacedFigure {
    let size = Size { width: area.size.width - 2.0 * INSET, ..stacked(&figure.captions) };
    let captions = Area { x: area.x + INSET, y: area.y + TITLE_HEIGHT, size };

    let (mut x, y) = (captions.x, captions.end().y);
    let height = area.end().y - INSET - y;
    let spare = size.width - figure.regions.iter().map(|region| region.1.width).sum::<f64>();
    let regions = figure.regions.iter().map(|(_, size)| {
        let width = size.width + spare / figure.regions.len() as f64;
        x += width;
        Area { x: x - width, y, size: Size { width, height } }
    });
    let regions = regions.collect();
    PlacedFigure { area, captions: place_captions(&figure.captions, captions), regions }
}

fn place_captions(captions: &[Caption], stack: Area) -> Vec<Area> {
    let mut y = stack.y;
    let placed = captions.iter().map(|caption| {
        let area = Area { y, size: Size { width: stack.size.width, ..caption.size() }, ..stack };
        y += area.size.height;
        area
    });
    placed.collect()
}
