//! This module spells a diagram in Graphviz's DOT language, and escapes the user's text for it.

use super::Table;
use super::diagram::{Frame, Id, Labels, Notation, Shape, draw};
use super::indented::Indented;
use super::row::StackEffect;
use super::view::TableView;
use core::fmt::{self, Display, Formatter, Write};

const DEFAULTS: &str = r#"
    graph [compound=true, fontname="Helvetica", fontsize=12, labeljust=l, nodesep=0.4];
    node [shape=box, style=rounded, fontname="Helvetica", fontsize=12];
    edge [fontname="Helvetica", fontsize=10];"#;

impl Table {
    /// The chart that [`mermaid`](Self::mermaid) draws, in Graphviz's DOT language.
    pub fn dot(&self) -> impl fmt::Display + '_ {
        Dot(self)
    }
}

pub(crate) struct Dot<'a, V>(pub(crate) &'a V);

impl<V: TableView> Display for Dot<'_, V> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "digraph \"{}\" {{{DEFAULTS}", Text(&self.0.title()))?;
        let mut writer = Writer(Indented::new(f));
        draw(self.0, &mut writer)?;
        writer.close()
    }
}

struct Writer<W>(Indented<W>);

impl<W: Write> Notation for Writer<W> {
    fn open(&mut self, id: Id, frame: Frame, title: &dyn Display) -> fmt::Result {
        let style = match frame {
            Frame::Group => "style=rounded; color=gray50",
            Frame::State => "style=rounded; color=black",
            Frame::Region => "style=dashed; color=gray50",
        };
        self.0.open(format_args!("subgraph cluster_{id}"))?;
        self.0.line(format_args!("label=\"{}\"; {style};", Text(title)))?;
        if frame != Frame::Region {
            // An arrow cannot end on a cluster, so it aims at this hidden node and is cut off at
            // the cluster's border.
            self.0.line(format_args!("{id} [shape=point, style=invis];"))?;
        }
        Ok(())
    }

    fn close(&mut self) -> fmt::Result {
        self.0.close()
    }

    fn node(&mut self, id: Id, shape: Shape, title: &dyn Display, stays: Labels) -> fmt::Result {
        self.0.line(format_args!("{id} [label=\"{}", Text(title)))?;
        for (position, label) in stays.enumerate() {
            write!(self.0, "{}{}\\l", if position == 0 { "\\n\\n" } else { "" }, Text(&label))?;
        }
        self.0.write_str(match shape {
            Shape::State => "\"];",
            Shape::Terminal => "\", peripheries=2];",
            Shape::Hub => "\", style=\"rounded,dashed\"];",
            Shape::Beneath => "\", style=\"rounded,filled\", color=none, fillcolor=gray90];",
            Shape::History => "\", shape=circle, width=0.35, fixedsize=true];",
        })
    }

    fn choice(&mut self, id: Id) -> fmt::Result {
        self.0.line(format_args!(
            "{id} [label=\"\", shape=diamond, style=solid, width=0.25, height=0.25];"
        ))
    }

    fn start(&mut self, mark: Id, state: Id) -> fmt::Result {
        self.0.line(format_args!("{mark} [shape=point, width=0.15];"))?;
        self.edge(mark, state, &mut core::iter::empty())
    }

    /// A double border marks a terminal state, unless it is a frame.
    fn end(&mut self, state: Id) -> fmt::Result {
        if state.is_frame {
            self.0.line(format_args!("{state}_end [shape=point, width=0.1, peripheries=2];"))?;
            self.0.line(format_args!("{state} -> {state}_end [ltail=cluster_{state}];"))?;
        }
        Ok(())
    }

    fn edge(&mut self, from: Id, to: Id, labels: Labels) -> fmt::Result {
        self.0.line(format_args!("{from} -> {to}"))?;
        let mut labels = labels.peekable();
        // An arrow that rows of several kinds share is plain, and only its labels tell them apart.
        let mut stack_effect = labels.peek().and_then(|label| label.stack_effect);
        if labels.peek().is_some() {
            for (position, label) in labels.enumerate() {
                stack_effect.take_if(|&mut shared| Some(shared) != label.stack_effect);
                let before = if position == 0 { " [label=\" " } else { " \\n " };
                write!(self.0, "{before}{}", Text(&label))?;
            }
            self.0.write_str(" \"]")?;
        }
        self.0.write_str(match stack_effect {
            None => "",
            Some(StackEffect::Push) => " [penwidth=2]",
            Some(StackEffect::Pop) => " [penwidth=2, arrowhead=empty]",
            Some(StackEffect::PopAll) => " [penwidth=2, arrowhead=emptyempty]",
        })?;
        if from.is_frame {
            write!(self.0, " [ltail=cluster_{from}]")?;
        }
        if to.is_frame {
            write!(self.0, " [lhead=cluster_{to}]")?;
        }
        self.0.write_char(';')
    }
}

/// User text, to stand between double quotes.
struct Text<'a>(&'a dyn Display);

impl Display for Text<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(Escaper { f, column: 0 }, "{}", self.0)
    }
}

/// Graphviz refuses a longer run of text than 16 KiB, or a box wider than 65,535 points.
const MAX_LINE_CHARS: usize = 1000;

struct Escaper<W> {
    f: W,
    column: usize,
}

impl<W: Write> Write for Escaper<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if self.column == MAX_LINE_CHARS {
                self.f.write_str("\\n")?;
                self.column = 0;
            }
            self.column = if c == '\n' { 0 } else { self.column + 1 };
            match c {
                '\n' => self.f.write_str("\\n")?,
                '"' | '\\' => write!(self.f, "\\{c}")?,
                '&' => self.f.write_str("&amp;")?,
                _ if c.is_control() => write!(self.f, "\\{}", c.escape_debug())?,
                _ => self.f.write_char(c)?,
            }
        }
        Ok(())
    }
}
