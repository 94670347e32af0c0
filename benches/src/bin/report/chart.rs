//! The times as an SVG chart: a panel of bars for each work.

use crate::tables::figure;
use crate::timing::{BUILDS, Spread, Times};
use fsm_benches::{Contender, Crowd, Input, Work};
use std::fmt::Write;

/// Two to a row, with related works side by side.
const PANELS: [Work; 10] = [
    Work::TcpBare(Input::Random),
    Work::TcpBare(Input::Cycle),
    Work::TcpWithActions(Input::Random),
    Work::TcpWithActions(Input::Cycle),
    Work::Fleet(Crowd::Mixed, 1_000_000),
    Work::Fleet(Crowd::OneState, 1_000_000),
    Work::Nested(Input::Random),
    Work::Game,
    Work::Fleet(Crowd::Heavy, 100_000),
    Work::Fleet(Crowd::Mixed, 1_000),
];
const PANEL_WIDTH: usize = 420;
const LINE: usize = 18;
const BAR_START: f64 = 110.0;
const BAR_LENGTH: f64 = 250.0;

pub fn draw(times: &Times) -> String {
    let (mut panels, mut top) = (String::new(), 3 * LINE);
    for row in PANELS.chunks(2) {
        let mut most_bars = 0;
        for (column, &work) in row.iter().enumerate() {
            let bars = Contender::ALL.into_iter().filter_map(|c| Some((c, times.get(work, c)?)));
            let bars: Vec<_> = bars.collect();
            let (left, panel) = (16 + column * PANEL_WIDTH, panel(work, &bars));
            let _ = writeln!(panels, "<g transform=\"translate({left} {top})\">\n{panel}</g>");
            most_bars = most_bars.max(bars.len());
        }
        top += (most_bars + 2) * LINE;
    }
    let width = 2 * PANEL_WIDTH + 16;
    let caption = format!(
        "Nanoseconds a step; shorter is faster. Bars are the median of {BUILDS} builds, and lines their range. Each panel has its own scale."
    );
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {top}" width="{width}" font-family="sans-serif" font-size="12" fill="#1f2328">
<title>{caption}</title>
<rect width="{width}" height="{top}" fill="#fff"/>
<text x="16" y="22">{caption}</text>
{panels}</svg>
"##
    )
}

fn panel(work: Work, bars: &[(Contender, Spread)]) -> String {
    let longest = bars.iter().map(|bar| bar.1.slowest).fold(0.0, f64::max);
    let mut svg = format!("<text font-size=\"13\" font-weight=\"bold\">{work}</text>\n");
    for (index, (contender, time)) in bars.iter().enumerate() {
        let [fastest, median, slowest] =
            [time.fastest, time.median, time.slowest].map(|nanos| nanos / longest * BAR_LENGTH);
        let colour = if contender.is_ours() { "#2f7ed8" } else { "#b6bec7" };
        let (y, value) = ((index + 1) * LINE, figure(time.median));
        let _ = writeln!(
            svg,
            r##"<g transform="translate({BAR_START} {y})"><text x="-8" text-anchor="end">{contender}</text><rect y="-11" width="{median:.1}" height="14" fill="{colour}"/><path d="M{fastest:.1} -4H{slowest:.1}" stroke="#1f2328"/><text x="{slowest:.1}" dx="6">{value}</text></g>"##
        );
    }
    svg
}
