//! Turns a table into shapes with places, which `page/chart.js` paints.

mod geometry;
mod layout;
mod plan;
mod route;
mod sketch;
#[cfg(test)]
mod tests;
mod text;

use crate::Table;
use geometry::{Area, Point};
use plan::{Course, Plan};
use serde_json::{Value, json};
use sketch::{Figure, Shape, Sketch};
use std::format;
use std::string::String;
use std::vec::Vec;
use text::{Caption, stacked, title_width};

pub(super) use geometry::Size;

const TITLE_HEIGHT: f64 = 38.0;
const REGION_TITLE_HEIGHT: f64 = 20.0;
/// The space between a state's border and what it holds.
const INSET: f64 = 7.0;
const ROOM_FOR_AN_ARROW: f64 = 22.0;

pub(super) struct Chart {
    pub(super) size: Size,
    pub(super) json: Value,
}

/// `region_size` gives the size of the chart of a machine that runs inside this one.
pub(super) fn draw(
    table: &'static Table,
    region_size: &mut dyn FnMut(&'static Table) -> Size,
) -> Chart {
    let mut sketch = Sketch::of(table);
    let plan = Plan::of(&sketch);
    for arrow in (0..plan.courses.len()).filter(|&arrow| plan.courses[arrow] == Course::Direct) {
        sketch.list_at_source(arrow);
    }
    let mut contents: Vec<_> =
        sketch.figures.iter().map(|figure| Contents::of(table, figure, region_size)).collect();
    for (figure, contents) in contents.iter_mut().enumerate() {
        if let Shape::State(_) = sketch.figures[figure].shape {
            let ends = sketch.arrows_at(figure).filter(|&a| plan.courses[a] != Course::Direct);
            contents.size.width = contents.size.width.max(ends.count() as f64 * ROOM_FOR_AN_ARROW);
        }
    }
    let sizes: Vec<_> = contents.iter().map(|contents| contents.size).collect();
    let layout = layout::arrange(&sketch, &plan, &sizes);

    let figures = sketch.figures.iter().zip(&contents).zip(&layout.figures);
    let figures = figures.map(|((figure, contents), &area)| contents.json(table, figure, area));
    let arrows = sketch.arrows.iter().zip(&layout.routes).map(|(arrow, route)| {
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
    Chart { size: layout.size, json }
}

/// What a figure holds, from the top: a title, captions, and regions side by side.
struct Contents {
    title: String,
    regions: Vec<(String, Size)>,
    size: Size,
}

impl Contents {
    fn of(
        table: &Table,
        figure: &Figure,
        region_size: &mut dyn FnMut(&'static Table) -> Size,
    ) -> Self {
        let mark = |title: &str, side| Self {
            title: title.into(),
            regions: Vec::new(),
            size: Size::square(side),
        };
        let (title, regions) = match figure.shape {
            Shape::Start(_) => return mark("", 14.0),
            Shape::Choice(_) => return mark("", 26.0),
            Shape::History(_) => return mark("H", 32.0),
            Shape::DeepHistory(_) => return mark("H*", 32.0),
            Shape::Hub(None) => ("any state".into(), &[][..]),
            Shape::Hub(Some(group)) => {
                (format!("any in {}", table.groups()[group].name()), &[][..])
            }
            Shape::State(state) => {
                let state = &table.states()[state];
                (state.name().into(), state.regions())
            }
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
        Self { title, regions, size: heading.above(body) }
    }

    fn json(&self, table: &Table, figure: &Figure, area: Area) -> Value {
        let (shape, state) = match figure.shape {
            Shape::State(state) if table.states()[state].is_terminal() => ("terminal", Some(state)),
            Shape::State(state) => ("state", Some(state)),
            Shape::Start(_) => ("start", None),
            Shape::Hub(_) => ("hub", None),
            Shape::History(_) | Shape::DeepHistory(_) => ("history", None),
            Shape::Choice(_) => ("choice", None),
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
        json!({
            "shape": shape,
            "state": state,
            "title": self.title,
            "area": area.json(),
            "captions": captions_json(&figure.captions, captions),
            "regions": regions.collect::<Value>(),
        })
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
