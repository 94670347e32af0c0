//! This module lays a table out as positioned shapes, in JSON that `page/chart.js` paints.
//!
//! `diagram_graph` collects the figures and arrows, `layout_hints` orders them, `layout` places
//! them with dagre, and `route` joins the arrows to the figures.

mod diagram_graph;
mod geometry;
mod layout;
mod layout_hints;
mod route;
#[cfg(test)]
mod tests;
mod text;

use crate::Table;
use crate::table::diagram_model::{Vertex, Woken};
use diagram_graph::{DiagramGraph, Figure};
use geometry::Area;
use layout_hints::{Direction, LayoutHints};
use serde_json::{Value, json};
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;
use text::{Caption, size_of_lines, stacked, title_width};

pub(super) use geometry::Size;

const TITLE_HEIGHT: f64 = 38.0;
const REGION_TITLE_HEIGHT: f64 = 20.0;
/// The space between a state's border and what it holds.
const INSET: f64 = 7.0;
const ROOM_FOR_AN_ARROW: f64 = 22.0;

pub(super) struct Diagram {
    pub(super) size: Size,
    pub(super) json: Value,
}

/// `region_size` gives the size of the diagram of a machine that runs inside this one.
pub(super) fn draw(
    table: &'static Table,
    region_size: &mut dyn FnMut(&'static Table) -> Size,
) -> Diagram {
    let mut graph = DiagramGraph::of(table);
    let hints = LayoutHints::of(&graph);
    for arrow in
        (0..hints.directions.len()).filter(|&arrow| hints.directions[arrow] == Direction::Direct)
    {
        graph.list_at_source(arrow);
    }
    let mut contents: Vec<_> =
        graph.figures.iter().map(|figure| Contents::of(table, figure, region_size)).collect();
    for (figure, contents) in contents.iter_mut().enumerate() {
        if let Vertex::State(_) = graph.figures[figure].vertex {
            let ends =
                graph.arrows_at(figure).filter(|&a| hints.directions[a] != Direction::Direct);
            contents.size.width = contents.size.width.max(ends.count() as f64 * ROOM_FOR_AN_ARROW);
        }
    }
    let sizes: Vec<_> = contents.iter().map(|contents| contents.size).collect();
    let layout = layout::arrange(&graph, &hints, &sizes);

    let figures = graph.figures.iter().zip(&contents).zip(&layout.figures);
    let figures = figures.map(|((figure, contents), &area)| contents.json(table, figure, area));
    let arrows = graph.arrows.iter().zip(&layout.routes).map(|(arrow, route)| {
        json!({
            "from": arrow.from,
            "to": arrow.to,
            "rows": arrow.rows,
            "points": route.points.iter().map(|point| point.json()).collect::<Value>(),
            "captions": captions_json(&arrow.captions, route.captions),
        })
    });
    let json = json!({
        "size": layout.size.json(),
        "frames": layout.frames.iter().map(|frame| frame.json()).collect::<Value>(),
        "figures": figures.collect::<Value>(),
        "arrows": arrows.collect::<Value>(),
    });
    Diagram { size: layout.size, json }
}

/// What a figure holds, from the top: a title, captions, and regions side by side.
struct Contents {
    title: String,
    /// The states that a `pop` can wake. A figure with these has no captions and no regions.
    lines: Vec<String>,
    regions: Vec<(String, Size)>,
    size: Size,
}

impl Contents {
    fn of(
        table: &Table,
        figure: &Figure,
        region_size: &mut dyn FnMut(&'static Table) -> Size,
    ) -> Self {
        let name = figure.vertex.title(table);
        let bare = |lines, size| Self { title: name.into(), lines, regions: Vec::new(), size };
        let symbol = |side| bare(Vec::new(), Size::square(side));
        let (title, regions) = match figure.vertex {
            Vertex::Start(_) => return symbol(14.0),
            Vertex::Choice(_) => return symbol(26.0),
            Vertex::History(_) | Vertex::DeepHistory(_) => return symbol(32.0),
            Vertex::Beneath(row) => {
                let lines: Vec<_> = Woken(table, row).to_string().lines().map(Into::into).collect();
                let heading =
                    Size { width: title_width(name) + 24.0, height: TITLE_HEIGHT - INSET };
                let size = heading.above(size_of_lines(&lines));
                return bare(lines, size);
            }
            Vertex::Hub(None) => (name.into(), &[][..]),
            Vertex::Hub(Some(_)) => (format!("any in {name}"), &[][..]),
            Vertex::State(state) => (name.into(), table.states()[state].regions()),
        };
        let regions = regions.iter().map(|region| {
            let title = format!("{}: {}", region.name(), region.table().name());
            let heading = Size { width: title_width(&title), height: REGION_TITLE_HEIGHT };
            (title, heading.above(region_size(region.table())))
        });
        let regions: Vec<_> = regions.collect();

        let row_of_regions =
            regions.iter().map(|region| region.1).fold(Size::default(), Size::beside);
        let body = stacked(&figure.captions).above(row_of_regions);
        let margin = if body.height > 0.0 { INSET } else { 0.0 };
        let heading = Size { width: title_width(&title) + 48.0, height: TITLE_HEIGHT };
        let body = Size { width: body.width + 2.0 * INSET, height: body.height + margin };
        Self { title, lines: Vec::new(), regions, size: heading.above(body) }
    }

    fn json(&self, table: &Table, figure: &Figure, area: Area) -> Value {
        let (shape, state) = match figure.vertex {
            Vertex::State(state) if table.states()[state].is_terminal() => {
                ("terminal", Some(state))
            }
            Vertex::State(state) => ("state", Some(state)),
            Vertex::Start(_) => ("start", None),
            Vertex::Hub(_) => ("hub", None),
            Vertex::History(_) | Vertex::DeepHistory(_) => ("history", None),
            Vertex::Choice(_) => ("choice", None),
            Vertex::Beneath(_) => ("beneath", None),
        };
        let size = Size { width: area.size.width - 2.0 * INSET, ..stacked(&figure.captions) };
        let captions = Area { x: area.x + INSET, y: area.y + TITLE_HEIGHT, size };

        let (mut x, y) = (captions.x, captions.y + size.height);
        let height = area.y + area.size.height - INSET - y;
        let spare = size.width - self.regions.iter().map(|region| region.1.width).sum::<f64>();
        let regions = self.regions.iter().map(|(title, size)| {
            let width = size.width + spare / self.regions.len() as f64;
            let area = Area { x, y, size: Size { width, height } };
            x += width;
            json!({"title": title, "area": area.json()})
        });
        let mut json = json!({
            "shape": shape,
            "state": state,
            "title": self.title,
            "area": area.json(),
            "captions": captions_json(&figure.captions, captions),
            "regions": regions.collect::<Value>(),
        });
        if !self.lines.is_empty() {
            json["lines"] = json!(self.lines);
        }
        json
    }
}

fn captions_json(captions: &[Caption], stack: Area) -> Value {
    let mut y = stack.y;
    let placed = captions.iter().map(|caption| {
        let area = Area { y, size: Size { width: stack.size.width, ..caption.size() }, ..stack };
        y += area.size.height;
        json!({"row": caption.row, "lines": caption.lines, "area": area.json()})
    });
    placed.collect()
}
