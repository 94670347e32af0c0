//! The table as aligned text.

use super::NodeKind;
use super::chart::{Chart, Place};
use super::row::RowKind;
use core::fmt::{self, Display, Formatter, Write};

/// One long name or guard overflows its cell instead of widening every line.
const WIDEST_COLUMN: usize = 60;
const HEADINGS: [&str; 3] = ["State", "Row", "Target"];

pub(crate) fn write_text(chart: &impl Chart, f: &mut Formatter<'_>) -> fmt::Result {
    let mut widths = HEADINGS.map(str::len);
    lines(chart, 0, &mut |cells| {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = Some(columns(cell)).filter(|&w| w <= WIDEST_COLUMN).unwrap_or(0).max(*width);
        }
        Ok(())
    })?;
    write!(OneLine(f), "{}", chart.title())?;
    f.write_char('\n')?;
    write_line(f, widths, [&HEADINGS[0], &HEADINGS[1], &HEADINGS[2]])?;
    let [state, row, target] = widths;
    write!(f, "\n{:-<state$}  {:-<row$}  {:-<target$}", "", "", "")?;
    lines(chart, 0, &mut |cells| write_line(f, widths, cells))
}

type Cells<'a> = [&'a dyn Display; 3];
type Sink<'a> = dyn FnMut(Cells<'_>) -> fmt::Result + 'a;

fn write_line(f: &mut impl Write, widths: [usize; 3], cells: Cells<'_>) -> fmt::Result {
    f.write_char('\n')?;
    let mut padding = 0;
    for (width, cell) in widths.into_iter().zip(cells) {
        let used = columns(cell);
        if used > 0 {
            write!(OneLine(f), "{:padding$}{cell}", "")?;
            padding = 0;
        }
        padding += width.saturating_sub(used) + 2;
    }
    Ok(())
}

fn lines<C: Chart>(chart: &C, depth: usize, sink: &mut Sink<'_>) -> fmt::Result {
    if !chart.rows_of(Place::MACHINE).is_empty() {
        place_lines(chart, Place::MACHINE, depth, sink)?;
    }
    chart.outermost().try_for_each(|place| place_lines(chart, place, depth, sink))
}

fn place_lines<C: Chart>(chart: &C, place: Place, depth: usize, sink: &mut Sink) -> fmt::Result {
    let heading = Heading { chart, place, depth };
    let rows = chart.rows_of(place);
    if rows.is_empty() {
        sink([&heading, &"", &""])?;
    }
    for row in rows.clone() {
        let first: &dyn Display = if row == rows.start { &heading } else { &"" };
        sink([first, &chart.label(row), &Outcome { chart, row }])?;
    }
    for region in chart.regions_of(place) {
        let (indent, name, child) = (2 * depth + 2, region.name(), region.table());
        sink([&format_args!("{:indent$}{name}: {} (region)", "", child.name()), &"", &""])?;
        lines(child, depth + 2, sink)?;
    }
    chart.members(place).try_for_each(|member| place_lines(chart, member, depth + 1, sink))
}

struct Heading<'a, C> {
    chart: &'a C,
    place: Place,
    depth: usize,
}

impl<C: Chart> Display for Heading<'_, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { chart, place, depth } = *self;
        write!(f, "{:1$}", "", 2 * depth)?;
        let mark = match place.kind {
            NodeKind::Machine => return f.write_str("(any state)"),
            NodeKind::State => {
                match (place.index == chart.initial_state(), chart.state(place.index).terminal) {
                    (true, true) => " (initial, terminal)",
                    (true, false) => " (initial)",
                    (false, true) => " (terminal)",
                    (false, false) => "",
                }
            }
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => " (group)",
        };
        write!(f, "{}{mark}", chart.name_of(place))
    }
}

struct Outcome<'a, C> {
    chart: &'a C,
    row: usize,
}

impl<C: Chart> Display for Outcome<'_, C> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let targets = self.chart.targets(self.row);
        if targets.len() == 0 {
            let defers = self.chart.label(self.row).kind == RowKind::Defer;
            return f.write_str(if defers { "(held)" } else { "(stay)" });
        }
        for (position, target) in targets.enumerate() {
            f.write_str(if position == 0 { "" } else { " | " })?;
            let name = self.chart.name_of(target);
            match target.kind {
                NodeKind::History => write!(f, "history({name})")?,
                NodeKind::DeepHistory => write!(f, "deep_history({name})")?,
                NodeKind::Machine | NodeKind::State | NodeKind::Group => f.write_str(name)?,
            }
        }
        Ok(())
    }
}

/// Spells out control characters, which would break the line or command a terminal.
pub(crate) struct OneLine<'a, W>(pub(crate) &'a mut W);

impl<W: Write> Write for OneLine<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| {
            if c.is_control() {
                write!(self.0, "{}", c.escape_debug())
            } else {
                self.0.write_char(c)
            }
        })
    }
}

/// How many columns of a terminal a cell fills.
fn columns(cell: &dyn Display) -> usize {
    struct Ruler(usize);
    impl Write for Ruler {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().map(char_columns).sum::<usize>();
            Ok(())
        }
    }
    let mut ruler = Ruler(0);
    write!(OneLine(&mut ruler), "{cell}").map_or(0, |()| ruler.0)
}

/// The main blocks only: Unicode's whole table would cost a dependency, to align rare text.
fn char_columns(c: char) -> usize {
    match u32::from(c) {
        0x300..=0x36F | 0x200B..=0x200F | 0xFE00..=0xFE0F => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFF01..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    }
}
