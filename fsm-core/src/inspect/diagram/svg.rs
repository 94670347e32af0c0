//! This module writes a drawing as an SVG file, which looks like the inspector's chart at rest.

use super::course;
use super::diagram_graph::{DiagramGraph, Figure, REGION_TITLE_HEIGHT, Shape};
use super::drawing::{Drawing, PlacedArrow, PlacedFigure};
use super::geometry::{Area, Point, Size};
use super::text::{Caption, LINE_HEIGHT};
use crate::Table;
use std::fmt::{self, Display, Formatter, Write};
use std::string::{String, ToString};
use std::vec::Vec;

const STYLE: &str = include_str!("svg.css");
/// The tints of frames add up, so frames deeper than this have none.
const TINTED_DEPTH: usize = 4;

/// A table and its regions as a stand-alone SVG image.
pub fn svg(table: &'static Table) -> String {
    Picture::of(table).to_string()
}

struct Picture {
    table: &'static Table,
    drawing: Drawing,
    /// For each state, the pictures of its regions.
    regions: Vec<Vec<Picture>>,
}

impl Display for Picture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.drawing.size;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        writeln!(
            f,
            r#"width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}">"#
        )?;
        writeln!(f, "<title>{}</title>\n<style>\n{STYLE}</style>", Escaped(self.table.name()))?;
        writeln!(f, r#"<rect class="ground" width="100%" height="100%"/>"#)?;
        self.paint(f)?;
        writeln!(f, "</svg>")
    }
}

impl Picture {
    fn of(table: &'static Table) -> Self {
        let mut inner = Vec::new();
        let graph = DiagramGraph::of(table, &mut |region| {
            let picture = Self::of(region);
            let size = picture.drawing.size;
            inner.push(picture);
            size
        });
        let mut inner = inner.into_iter();
        let counts = table.states().iter().map(|state| state.regions().len());
        let regions = counts.map(|count| inner.by_ref().take(count).collect()).collect();
        Self { table, drawing: Drawing::of(graph), regions }
    }

    fn paint(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Drawing { graph, frames, figures, arrows, .. } = &self.drawing;
        for (group, &area) in graph.groups.iter().zip(frames) {
            let is_deep = graph.groups_outwards(group.parent).count() >= TINTED_DEPTH;
            rectangle(f, if is_deep { "frame deep" } else { "frame" }, area, 12.0)?;
            text(f, "heading", area.start().moved(Point { x: 10.0, y: 15.0 }), &group.name)?;
        }
        arrows.iter().try_for_each(|arrow| paint_arrow(f, arrow))?;
        for (figure, placed) in graph.figures.iter().zip(figures) {
            paint_figure(f, figure, placed.area)?;
            self.paint_captions(f, &figure.captions, &placed.captions)?;
            self.paint_regions(f, figure, placed)?;
        }
        let mut arrows = graph.arrows.iter().zip(arrows);
        arrows.try_for_each(|(arrow, at)| self.paint_captions(f, &arrow.captions, &at.captions))
    }

    fn paint_captions(&self, f: &mut Formatter<'_>, all: &[Caption], at: &[Area]) -> fmt::Result {
        for (caption, &area) in all.iter().zip(at) {
            // A long caption is cut short, so the whole row is its tooltip.
            let row = self.table.rows()[caption.row].to_string();
            writeln!(f, "<g><title>{}</title>", Escaped(&row))?;
            rectangle(f, "caption", shrunk(area, 0.0, 1.0), 6.0)?;
            for (index, line) in caption.lines.iter().enumerate() {
                let offset = Point { x: 8.0, y: 16.0 + index as f64 * LINE_HEIGHT };
                text(f, "row", area.start().moved(offset), line)?;
            }
            writeln!(f, "</g>")?;
        }
        Ok(())
    }

    fn paint_regions(
        &self,
        f: &mut Formatter<'_>,
        figure: &Figure,
        at: &PlacedFigure,
    ) -> fmt::Result {
        let pictures = figure.state.map_or(&[][..], |state| &self.regions[state]);
        for (((title, _), &area), picture) in figure.regions.iter().zip(&at.regions).zip(pictures) {
            rectangle(f, "inset", shrunk(area, 2.0, 2.0), 7.0)?;
            text(f, "heading", area.start().moved(Point { x: 10.0, y: 18.0 }), title)?;
            let x = area.centre().x - picture.drawing.size.width / 2.0;
            writeln!(
                f,
                r#"<g transform="translate({x:.1} {:.1})">"#,
                area.y + REGION_TITLE_HEIGHT
            )?;
            picture.paint(f)?;
            writeln!(f, "</g>")?;
        }
        Ok(())
    }
}

fn paint_arrow(f: &mut Formatter<'_>, arrow: &PlacedArrow) -> fmt::Result {
    let PlacedArrow { points, stack_effect, is_direct, .. } = arrow;
    let effect = stack_effect.map_or("plain", |effect| effect.keyword());
    writeln!(f, r#"<g class="arrow {effect}{}">"#, if *is_direct { " direct" } else { "" })?;
    writeln!(f, r#"<path class="wire" d="{}"/>"#, course::wire(points, *stack_effect))?;
    writeln!(f, r#"<path class="head" d="{}"/></g>"#, course::heads(points, *stack_effect))
}

fn paint_figure(f: &mut Formatter<'_>, figure: &Figure, area: Area) -> fmt::Result {
    let (Point { x, y }, end, class) = (area.centre(), area.end(), figure.shape.name());
    match figure.shape {
        Shape::Choice => {
            let (left, top, right, bottom) = (area.x, area.y, end.x, end.y);
            write!(f, r#"<path class="{class}" d="M{x:.1} {top:.1}L{right:.1} {y:.1}"#)?;
            writeln!(f, r#"L{x:.1} {bottom:.1}L{left:.1} {y:.1}z"/>"#)?;
        }
        Shape::Start | Shape::History => rectangle(f, class, area, area.size.height / 2.0)?,
        Shape::State | Shape::Hub | Shape::Beneath => rectangle(f, class, area, 11.0)?,
        Shape::Terminal => {
            rectangle(f, class, area, 11.0)?;
            rectangle(f, "ring", shrunk(area, 4.0, 4.0), 7.0)?;
        }
    }
    if !figure.title.is_empty() {
        let class = if figure.state.is_some() { "title" } else { "title minor" };
        text(f, class, Point { x, y: y.min(area.y + 19.0) + 5.0 }, &figure.title)?;
    }
    figure.lines.iter().enumerate().try_for_each(|(index, line)| {
        text(f, "line", Point { x, y: area.y + 44.0 + index as f64 * LINE_HEIGHT }, line)
    })
}

fn shrunk(area: Area, across: f64, down: f64) -> Area {
    let (width, height) = (area.size.width - 2.0 * across, area.size.height - 2.0 * down);
    Area::around(area.centre(), Size { width, height })
}

fn rectangle(f: &mut Formatter<'_>, class: &str, area: Area, radius: f64) -> fmt::Result {
    let Area { x, y, size: Size { width, height } } = area;
    write!(f, r#"<rect class="{class}" x="{x:.1}" y="{y:.1}" "#)?;
    writeln!(f, r#"width="{width:.1}" height="{height:.1}" rx="{radius}"/>"#)
}

fn text(f: &mut Formatter<'_>, class: &str, Point { x, y }: Point, words: &str) -> fmt::Result {
    writeln!(f, r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#, Escaped(words))
}

/// Text for the inside of an element.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML cannot hold these, even as references.
            ..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}
