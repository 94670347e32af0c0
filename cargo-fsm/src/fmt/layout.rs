//! Lays out one attribute. rustfmt formats the Rust in it, and this module places what is not Rust,
//! by the rules that rustfmt has for a match arm and for a list.
//!
//! Each function gives text whose later lines hold their whole indentation, or `None` if rustfmt
//! cannot format some piece of it. Such a row is left as written, as rustfmt leaves a statement.

use super::frame::{Frame, Host, Piece, Request};
use super::lex::{Token, lex, same_tokens};
use super::list::Items;
use super::pieces::Pieces;
use super::style::{Style, end_column, new_line};
use fsm_codegen::tools::parts::{Head, Kind, Part};
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// The columns kept free after a part, for the `]` of its attribute or the `,` of its list.
const TAIL: usize = 1;

pub struct Layout<'a> {
    /// The attribute, from its `#` to its `]`.
    pub source: &'a str,
    pub style: &'a Style,
    pub pieces: &'a Pieces,
    /// The pieces that were guessed. The layout is final only if there are none.
    pub missing: Vec<Request>,
}

impl<'a> Layout<'a> {
    pub fn attribute(&mut self, part: &Part, host: Host, indent: usize) -> Option<String> {
        // Where rustfmt has an opinion, any other layout would be undone by the next `cargo fmt`.
        if !matches!(part.kind, Kind::Words)
            && holds_only_paths_and_literals(self.source)
            && let Some(piece) = self.rust(Frame::Attribute(host), indent, self.source)
        {
            return Some(piece.text);
        }
        let text = format!("#[{}]", self.part(part, indent, indent + "#[".len())?);
        self.with_every_comment(text, &(0..self.source.len()))
    }

    fn text(&self, span: &Range<usize>) -> &'a str {
        &self.source[span.clone()]
    }

    fn rust(&mut self, frame: Frame, indent: usize, code: &str) -> Option<Piece> {
        // rustfmt would move a `try` block to the next line, though it keeps any other on this one.
        if let (Frame::Argument(width) | Frame::Body(width), Some(block)) = (frame, after_try(code))
        {
            let width = width + "try ".len();
            let frame = if matches!(frame, Frame::Body(_)) {
                Frame::Body(width)
            } else {
                Frame::Argument(width)
            };
            let piece = self.rust(frame, indent, block)?;
            return Some(Piece { text: format!("try {}", piece.text), ..piece });
        }
        let taken = match frame {
            Frame::Argument(width) => width + "();".len(),
            Frame::Body(width) => width + " => ,".len(),
            Frame::Expression(width) | Frame::Type(width) => width + TAIL,
            Frame::Guard(width) => width + " ".len() + " => {},".len(),
            _ => " => {".len(),
        };
        let is_plain = is_path(code) || code == "{}" || is_plain_guard(code);
        if is_plain && self.style.fits(indent, code, taken) {
            return Some(Piece::unchanged(frame, code));
        }
        self.pieces.get(Request { frame, indent, code: code.to_owned() }, &mut self.missing)
    }

    /// A comment between the pieces of a row, as after its `=>`, has no place in a layout.
    fn with_every_comment(&self, text: String, span: &Range<usize>) -> Option<String> {
        let source = self.text(span);
        let may_have_comments = source.contains("//") || source.contains("/*");
        (!may_have_comments || same_tokens(&lex(source)?, &lex(&text)?)).then_some(text)
    }

    /// A part that begins at `column`, on a line that is indented by `indent`.
    fn part(&mut self, part: &Part, indent: usize, column: usize) -> Option<String> {
        let (code, offset) = (self.text(&part.span), column - indent);
        let text = match &part.kind {
            Kind::Words => words(code),
            Kind::List { brackets, items } => self.list(part, brackets, items, indent, column)?,
            Kind::Row { brackets, contents } => {
                self.row(part, brackets, contents, indent, column)?
            }
            Kind::Arm { head, body } => self.arm(head, body, indent)?,
            Kind::Choice { moves, expression, declaration } => {
                self.choice(*moves, expression, declaration, indent)?
            }
            Kind::Typed { name, sign, ty } => {
                let name =
                    format!("{}{}{sign} ", self.text(name), if *sign == '=' { " " } else { "" });
                let ty = self.rust(Frame::Type(name.width()), indent, self.text(ty))?;
                name + &ty.text
            }
            Kind::Pattern => self.rust(Frame::Pattern, indent, code)?.text,
            Kind::Condition => self.rust(Frame::Condition, indent, code)?.text,
            Kind::Statements => self.rust(Frame::Statements, indent, code)?.text,
            // `if a { .. } b()` is two statements, though it has no `;`.
            Kind::Expression if !is_expression(code) => {
                self.rust(Frame::Statements, indent, code)?.text
            }
            Kind::Expression => self.rust(Frame::Expression(offset), indent, code)?.text,
            Kind::Unknown => return None,
        };
        self.with_every_comment(text, &part.span)
    }

    fn list(
        &mut self,
        list: &Part,
        brackets: &Range<usize>,
        parts: &[Part],
        indent: usize,
        column: usize,
    ) -> Option<String> {
        let name = words(self.text(&(list.span.start..brackets.start)));
        let inner = indent + self.style.tab_spaces;
        let mut item = |part: &Part| {
            let text =
                self.part(part, inner, inner).unwrap_or_else(|| self.text(&part.span).to_owned());
            (part.span.clone(), text)
        };
        let texts = parts.iter().map(&mut item).collect();
        let items = Items::new(self.source, brackets, texts)?;
        let is_short = |line: &String| {
            (parts.len() < 2 || line.width() <= self.style.list_width + "()".len())
                && self.style.fits_on_one_line(column + name.width(), line, TAIL)
        };
        let text =
            items.horizontal().filter(is_short).unwrap_or_else(|| items.vertical(indent, inner));
        Some(name + &text)
    }

    /// A row begins on the line of its keyword if it can. If not, it is a list of one item.
    fn row(
        &mut self,
        row: &Part,
        brackets: &Range<usize>,
        contents: &Part,
        indent: usize,
        column: usize,
    ) -> Option<String> {
        let name = words(self.text(&(row.span.start..brackets.start)));
        let margins =
            [brackets.start + 1..contents.span.start, contents.span.end..brackets.end - 1];
        if margins.iter().all(|margin| self.text(margin).trim().is_empty())
            && let Some(text) = self.hugged(contents, indent, column + name.width() + 1)
        {
            return Some(format!("{name}({text})"));
        }
        let inner = indent + self.style.tab_spaces;
        let item = (contents.span.clone(), self.part(contents, inner, inner)?);
        let items = Items::new(self.source, brackets, vec![item])?;
        let fits = |line: &String| self.style.fits_on_one_line(column + name.width(), line, TAIL);
        let text = items.horizontal().filter(fits).unwrap_or_else(|| items.vertical(indent, inner));
        Some(name + &text)
    }

    /// What stands between a row's parentheses, if it can begin at `column`.
    fn hugged(&mut self, contents: &Part, indent: usize, column: usize) -> Option<String> {
        let code = self.text(&contents.span);
        match &contents.kind {
            Kind::Expression if is_expression(code) => {
                let piece = self.rust(Frame::Argument(column - indent - 1), indent, code)?;
                Some(piece.before + &piece.text + &piece.after)
            }
            Kind::Arm { head, body } => {
                let text = self.one_line_head(head, indent)?;
                if !self.style.fits(column, &text, " {".len()) {
                    return None;
                }
                let end = column + text.width();
                let (before, body) = self.body(body, indent, end, ")".len() + TAIL)?;
                match before.contains('\n') {
                    false => Some(text + &before + &body),
                    true if head.ends_in_comma => None,
                    // The parenthesis stands where rustfmt would close the block that it adds.
                    true => Some(text + &before + &body + &new_line(indent)),
                }
            }
            _ => None,
        }
    }

    /// A head with its `=>` or `,`, if rustfmt would not break it.
    fn one_line_head(&mut self, head: &Head, indent: usize) -> Option<String> {
        let mut text = self.subject(head, indent)?;
        if let Some(guard) = &head.guard {
            let guard = self.rust(Frame::Guard(1), indent, &format!("if {}", self.text(guard)))?;
            text = format!("{text} {}", guard.text).trim_start().to_owned();
        }
        (!text.contains('\n')).then(|| text + separator(head))
    }

    fn subject(&mut self, head: &Head, indent: usize) -> Option<String> {
        let Some(subject) = &head.subject else { return Some(String::new()) };
        let name = head.timer_name.as_ref().map(|name| format!("{}: ", self.text(name)));
        let name = name.unwrap_or_default();
        Some(format!("{name}{}", self.part(subject, indent, indent + name.width())?))
    }

    /// An arm that begins its line.
    fn arm(&mut self, head: &Head, body: &Part, indent: usize) -> Option<String> {
        let mut text = self.subject(head, indent)?;
        match head.guard.as_ref().map(|guard| self.text(guard)) {
            None => {}
            Some(guard) if text.is_empty() => {
                text = format!("if {}", self.rust(Frame::Condition, indent, guard)?.text);
            }
            Some(guard) => {
                // A guard never shares the last line of a broken pattern, so that counts as full.
                let full = self.style.max_width.saturating_sub(indent + " => {".len());
                let width = if text.contains('\n') { full } else { text.width().min(full) };
                let piece = self.rust(Frame::Guard(width), indent, &format!("if {guard}"))?;
                text = text + &piece.before + &piece.text;
            }
        }
        if head.ends_in_comma {
            return Some(text + "," + &new_line(indent) + &self.part(body, indent, indent)?);
        }
        let is_indented = text
            .rsplit_once('\n')
            .is_some_and(|(_, last)| last.len() - last.trim_start().len() > indent);
        if self.style.fits(indent, &text, " =>".len()) {
            text += " =>";
        } else {
            text = text + &new_line(indent) + "=>";
        }
        let end = end_column(indent, &text);
        let same_line =
            self.body(body, indent, end, TAIL).filter(|(before, _)| !before.contains('\n'));
        match same_line {
            Some((before, body)) if !(is_indented && body.contains('\n')) => {
                Some(text + &before + &body)
            }
            // After an indented head, only a brace on a line of its own shows where the body begins.
            _ => {
                let code = self.text(&body.span);
                let is_block = code.starts_with('{') || after_try(code).is_some();
                let indent = if is_block { indent } else { indent + self.style.tab_spaces };
                Some(text + &new_line(indent) + &self.part(body, indent, indent)?)
            }
        }
    }

    /// The white space and the body after a head that ends at `end`. The body is on the same line,
    /// with `tail` columns to spare, or one level deeper on the next.
    fn body(
        &mut self,
        body: &Part,
        indent: usize,
        end: usize,
        tail: usize,
    ) -> Option<(String, String)> {
        let code = self.text(&body.span);
        if matches!(body.kind, Kind::Expression) && is_expression(code) {
            // The frame has ` =>` after its pattern, and a `,` after the body.
            let pattern = (end + tail).saturating_sub(indent + " =>,".len());
            let piece = self.rust(Frame::Body(pattern), indent, code)?;
            return Some((piece.before, piece.text));
        }
        let inner = indent + self.style.tab_spaces;
        let text = self.part(body, inner, inner)?;
        let is_short = self.style.fits_on_one_line(end + 1, &text, tail);
        Some((if is_short { " ".to_owned() } else { new_line(inner) }, text))
    }

    fn choice(
        &mut self,
        moves: bool,
        expression: &Range<usize>,
        declaration: &Part,
        indent: usize,
    ) -> Option<String> {
        let prefix = if moves { "move " } else { "" };
        let expression =
            self.rust(Frame::Expression(prefix.len()), indent, self.text(expression))?;
        let text = prefix.to_owned() + &expression.text;
        let inner = indent + self.style.tab_spaces;
        let declaration = format!("-> {}", self.part(declaration, inner, inner + "-> ".len())?);
        let is_short =
            self.style.fits_on_one_line(end_column(indent, &text) + 1, &declaration, TAIL);
        Some(text + &if is_short { " ".to_owned() } else { new_line(inner) } + &declaration)
    }
}

fn separator(head: &Head) -> &'static str {
    if head.ends_in_comma { "," } else { " =>" }
}

fn words(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_path(code: &str) -> bool {
    code.chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | ':'))
}

/// Whether it is a guard such as `if !ctx.paid && cents >= 50`, which no setting of rustfmt changes
/// while it fits on its line.
fn is_plain_guard(code: &str) -> bool {
    let is_in_place = |(at, word): (usize, &str)| match at % 2 {
        0 => word.trim_start_matches('!').splitn(2, '.').all(|it| !it.is_empty() && is_path(it)),
        _ => ["==", "!=", "<", "<=", ">", ">=", "&&", "||"].contains(&word),
    };
    code.strip_prefix("if ").is_some_and(|it| it.split(' ').enumerate().all(is_in_place))
}

/// The block, if the code is `try { .. }`.
fn after_try(code: &str) -> Option<&str> {
    let block = code.strip_prefix("try")?.trim_start();
    syn::parse_str::<syn::Block>(block).is_ok().then_some(block)
}

/// Only statements that end in a brace need no `;`, so most code need not be parsed to tell.
fn is_expression(code: &str) -> bool {
    !code.trim_end_matches('}').contains('}') || syn::parse_str::<syn::Expr>(code).is_ok()
}

/// Whether rustfmt may take an attribute for one of the standard kind, such as `#[allow(a, b = "c")]`.
fn holds_only_paths_and_literals(attribute: &str) -> bool {
    let is_allowed = |token: &Token| {
        let is_symbol =
            token.text.len() == 1 && token.text.starts_with(|it: char| it.is_ascii_punctuation());
        !token.is_comment() && (!is_symbol || "#[](),:=-_".contains(token.text))
    };
    // Most attributes are rows, which the first test settles without reading their tokens.
    (!attribute.contains("=>") || attribute.contains('"'))
        && lex(attribute).is_some_and(|tokens| tokens.iter().all(is_allowed))
}
