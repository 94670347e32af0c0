//! This module writes a drawing as the JSON that `page/chart.js` paints.

use super::course;
use super::drawing::Drawing;
use super::geometry::Area;
use super::text::Caption;
use serde_json::{Value, json};

pub(super) fn write(drawing: &Drawing) -> Value {
    let figures = drawing.graph.figures.iter().zip(&drawing.figures).map(|(figure, placed)| {
        let regions = figure.regions.iter().zip(&placed.regions);
        let regions = regions.map(|((title, _), at)| json!({"title": title, "area": area(at)}));
        let mut json = json!({
            "shape": figure.shape.name(),
            "state": figure.state,
            "title": figure.title,
            "area": area(&placed.area),
            "captions": captions(&figure.captions, &placed.captions),
            "regions": regions.collect::<Value>(),
        });
        if !figure.lines.is_empty() {
            json["lines"] = json!(figure.lines);
        }
        json
    });
    let arrows = drawing.graph.arrows.iter().zip(&drawing.arrows).map(|(arrow, placed)| {
        // Version 1 of the format has `points`, which is empty unless the arrow was routed.
        let routed = placed.points.iter().filter(|_| !placed.is_direct && arrow.from != arrow.to);
        json!({
            "from": arrow.from,
            "to": arrow.to,
            "rows": arrow.rows,
            "points": routed.map(|point| json!([point.x, point.y].map(whole))).collect::<Value>(),
            "wire": course::wire(&placed.points, placed.stack_effect),
            "heads": course::heads(&placed.points, placed.stack_effect),
            "direct": placed.is_direct,
            "captions": captions(&arrow.captions, &placed.captions),
        })
    });
    json!({
        "size": ([drawing.size.width, drawing.size.height].map(whole)),
        "frames": drawing.frames.iter().map(area).collect::<Value>(),
        "figures": figures.collect::<Value>(),
        "arrows": arrows.collect::<Value>(),
    })
}

fn captions(captions: &[Caption], areas: &[Area]) -> Value {
    let placed = captions.iter().zip(areas);
    placed.map(|(it, at)| json!({"row": it.row, "lines": it.lines, "area": area(at)})).collect()
}

fn area(area: &Area) -> Value {
    json!([area.x, area.y, area.size.width, area.size.height].map(whole))
}

fn whole(pixels: f64) -> i64 {
    pixels.round() as i64
}
