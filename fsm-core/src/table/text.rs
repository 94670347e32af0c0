//! This module prints a table as aligned text. It goes through the lines twice, first to measure
//! the columns and then to write them, so it needs no buffer.

use super::Table;
use super::row::{NodeKind, RowKind, write_outcome};
use super::view::{NodeId, TableView};
use core::fmt::{self, Display, Formatter, Write};

/// One long name or guard overflows its cell instead of widening every line.
const MAX_COLUMN_WIDTH: usize = 60;
const HEADINGS: [&str; 3] = ["State", "Row", "Target"];

/// Aligned text with a line for each row. Members and regions are indented under their owner.
impl fmt::Display for Table {
    // With `inline`, only the programs that print a table compile this.
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_text(self, f)
    }
}

pub(crate) fn write_text(view: &impl TableView, f: &mut Formatter<'_>) -> fmt::Result {
    let mut widths = HEADINGS.map(str::len);
    lines(view, 0, &mut |cells| {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width =
                Some(columns(cell)).filter(|&w| w <= MAX_COLUMN_WIDTH).unwrap_or(0).max(*width);
        }
        Ok(())
    })?;
    write!(OneLine(f), "{}", view.title())?;
    f.write_char('\n')?;
    write_line(f, widths, [&HEADINGS[0], &HEADINGS[1], &HEADINGS[2]])?;
    let [state, row, target] = widths;
    write!(f, "\n{:-<state$}  {:-<row$}  {:-<target$}", "", "", "")?;
    lines(view, 0, &mut |cells| write_line(f, widths, cells))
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

fn lines<V: TableView>(view: &V, depth: usize, sink: &mut Sink<'_>) -> fmt::Result {
    if !view.rows_of(NodeId::MACHINE).is_empty() {
        node_lines(view, NodeId::MACHINE, depth, sink)?;
    }
    view.outermost().try_for_each(|node| node_lines(view, node, depth, sink))
}

fn node_lines<V: TableView>(view: &V, node: NodeId, depth: usize, sink: &mut Sink) -> fmt::Result {
    let heading = Heading { view, node, depth };
    let rows = view.rows_of(node);
    if rows.is_empty() {
        sink([&heading, &"", &""])?;
    }
    for row in rows.clone() {
        let first: &dyn Display = if row == rows.start { &heading } else { &"" };
        sink([first, &view.label(row), &Outcome { view, row }])?;
    }
    for region in view.regions_of(node) {
        let (indent, name, child) = (2 * depth + 2, region.name(), region.table());
        sink([&format_args!("{:indent$}{name}: {} (region)", "", child.name()), &"", &""])?;
        lines(child, depth + 2, sink)?;
    }
    view.members(node).try_for_each(|member| node_lines(view, member, depth + 1, sink))
}

struct Heading<'a, V> {
    view: &'a V,
    node: NodeId,
    depth: usize,
}

impl<V: TableView> Display for Heading<'_, V> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { view, node, depth } = *self;
        write!(f, "{:1$}", "", 2 * depth)?;
        let mark = match node.kind {
            NodeKind::Machine => return f.write_str("(any state)"),
            NodeKind::State => {
                match (node.index == view.initial_state(), view.state(node.index).terminal) {
                    (true, true) => " (initial, terminal)",
                    (true, false) => " (initial)",
                    (false, true) => " (terminal)",
                    (false, false) => "",
                }
            }
            NodeKind::Group | NodeKind::History | NodeKind::DeepHistory => " (group)",
        };
        write!(f, "{}{mark}", view.name_of(node))
    }
}

struct Outcome<'a, V> {
    view: &'a V,
    row: usize,
}

impl<V: TableView> Display for Outcome<'_, V> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let targets = self.view.targets(self.row);
        if targets.len() == 0 {
            let defers = self.view.label(self.row).kind == RowKind::Defer;
            return f.write_str(if defers { "(held)" } else { "(stay)" });
        }
        let targets = targets.map(|node| Target { kind: node.kind, name: self.view.name_of(node) });
        write_outcome(f, self.view.stack_effect(self.row), targets)
    }
}

struct Target<'a> {
    kind: NodeKind,
    name: &'a str,
}

impl Display for Target<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { kind, name } = *self;
        match kind {
            NodeKind::History => write!(f, "history({name})"),
            NodeKind::DeepHistory => write!(f, "deep_history({name})"),
            NodeKind::Machine | NodeKind::State | NodeKind::Group => f.write_str(name),
        }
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
    struct ColumnCounter(usize);
    impl Write for ColumnCounter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().map(char_columns).sum::<usize>();
            Ok(())
        }
    }
    let mut ruler = ColumnCounter(0);
    write!(OneLine(&mut ruler), "{cell}").map_or(0, |()| ruler.0)
}

/// Knows only the main blocks of Unicode, because the whole table would need a dependency.
fn char_columns(c: char) -> usize {
    match u32::from(c) {
        0x300..=0x36F | 0x200B..=0x200F | 0xFE00..=0xFE0F => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFF01..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    }
}
