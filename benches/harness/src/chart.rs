//! The times as an SVG chart: a panel of bars for each comparison.

use crate::results::{Outcome, Results};
use crate::text::figure;
use std::fmt::Write;

const CAPTION: &str = "Nanoseconds a step; shorter is faster. Each panel has its own scale.";
const PANEL_WIDTH: usize = 420;
const LINE: usize = 18;
const BAR_START: f64 = 110.0;
const BAR_LENGTH: f64 = 250.0;

pub(crate) fn draw(results: &Results, ours: &[&str]) -> String {
    let (mut panels, mut top) = (String::new(), 3 * LINE);
    for row in results.iter().collect::<Vec<_>>().chunks(2) {
        let mut most_bars = 0;
        for (column, outcome) in row.iter().enumerate() {
            let (left, panel) = (16 + column * PANEL_WIDTH, panel(outcome, ours));
            let _ = writeln!(panels, "<g transform=\"translate({left} {top})\">\n{panel}</g>");
            most_bars = most_bars.max(outcome.contenders().count());
        }
        top += (most_bars + 2) * LINE;
    }
    let width = 2 * PANEL_WIDTH + 16;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {top}" width="{width}" font-family="sans-serif" font-size="12" fill="#1f2328">
<title>{CAPTION}</title>
<rect width="{width}" height="{top}" fill="#fff"/>
<text x="16" y="22">{CAPTION}</text>
{panels}</svg>
"##
    )
}

fn panel(outcome: &Outcome, ours: &[&str]) -> String {
    let longest = outcome.contenders().map(|name| outcome.nanos(name)).fold(0.0, f64::max);
    let title = escape(outcome.name());
    let mut svg = format!("<text font-size=\"13\" font-weight=\"bold\">{title}</text>\n");
    for (index, name) in outcome.contenders().enumerate() {
        let nanos = outcome.nanos(name);
        let colour = if ours.contains(&name) { "#2f7ed8" } else { "#b6bec7" };
        let (y, length) = ((index + 1) * LINE, nanos / longest * BAR_LENGTH);
        let (name, value) = (escape(name), figure(nanos));
        let _ = writeln!(
            svg,
            r#"<g transform="translate({BAR_START} {y})"><text x="-8" text-anchor="end">{name}</text><rect y="-11" width="{length:.1}" height="14" fill="{colour}"/><text x="{length:.1}" dx="6">{value}</text></g>"#
        );
    }
    svg
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
