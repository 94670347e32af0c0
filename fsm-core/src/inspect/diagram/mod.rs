//! This module lays a chart out as positioned shapes, which `page/chart.js` and `svg` paint.
//!
//! | Module | Job |
//! |---|---|
//! | `diagram_graph` | Copies a chart into figures and arrows. Nothing after it reads the chart. |
//! | `order` | Says which figures come first. |
//! | `nesting` | Gives each group a panel, and cuts each arrow into one leg for each panel. |
//! | `panel` | Lays out one panel, with `layers` and `straighten` for places, and `channel` for bends. |
//! | `layout` | Puts the panels inside each other, and joins the legs. |
//! | `drawing` | Holds the result, for `json` and `svg` to write. |

mod channel;
mod course;
mod diagram_graph;
mod drawing;
mod geometry;
mod json;
mod layers;
mod layout;
mod nesting;
mod order;
mod panel;
mod straighten;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use crate::Table;
use crate::table::view::TableView;
use diagram_graph::DiagramGraph;
use drawing::Drawing;
use serde_json::Value;

pub(super) use geometry::Size;
pub use svg::svg;

pub(super) struct Diagram {
    pub(super) size: Size,
    pub(super) json: Value,
}

/// `region_size` gives the size of the diagram of a machine that runs inside this one.
pub(super) fn draw(
    chart: &impl TableView,
    region_size: &mut dyn FnMut(&'static Table) -> Size,
) -> Diagram {
    let drawing = Drawing::of(DiagramGraph::of(chart, region_size));
    Diagram { size: drawing.size, json: json::write(&drawing) }
}
