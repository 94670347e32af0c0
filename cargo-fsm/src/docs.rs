//! `cargo fsm docs`, which keeps the diagrams between marker comments in Markdown up to date.
//!
//! The first marker is the `cargo fsm diagram` command that draws the diagram.

use crate::cli::{DiagramRequest, Format};
use crate::diagram::{self, Sources};
use crate::file::{Mode, TextFile};
use crate::report::{Message, Report};
use crate::walk;
use clap::Parser as _;
use pulldown_cmark::{Event, Parser, Tag};
use std::ops::Range;
use std::path::PathBuf;

const TOOL: &str = "cargo fsm";
const END: &str = "<!-- cargo fsm end -->";

/// A pair of markers.
struct Block {
    opening: Range<usize>,
    /// The words of the opening marker, from `diagram` on.
    words: Vec<String>,
    /// The whole lines between the two.
    contents: Range<usize>,
}

pub fn run(paths: &[PathBuf], mode: Mode, report: &mut Report) -> Result<(), Message> {
    let mut sources = Sources::default();
    for found in walk::find(paths, &["md", "markdown"], report)? {
        let Some(file) = report.ok(found.read_if(|text| text.contains(TOOL))).flatten() else {
            continue;
        };
        let Some(blocks) = report.ok(blocks(&file)) else { continue };
        // Every block is drawn, so that one run reports every mistake.
        let drawn: Vec<_> =
            blocks.iter().map(|it| contents(&file, it, &mut sources, report)).collect();
        let Some(drawn) = drawn.into_iter().collect::<Option<Vec<_>>>() else { continue };
        let mut text = file.text.clone();
        for (block, contents) in blocks.iter().zip(drawn).rev() {
            text.replace_range(block.contents.clone(), &contents);
        }
        file.update(&text, mode, "is out of date; run `cargo fsm docs`", report);
    }
    Ok(())
}

/// The page is parsed as Markdown, so that a marker that is only shown, in code, is not obeyed.
fn blocks(file: &TextFile) -> Result<Vec<Block>, Message> {
    let page = file.text.trim_start_matches('\u{FEFF}');
    let start = file.text.len() - page.len();
    let unclosed = |block: Block| {
        file.error(block.opening, &format!("this marker has no `{END}` after its diagram"))
    };
    let (mut blocks, mut open, mut code) = (Vec::new(), None::<Block>, None);
    let mut end_of_html = 0;
    for (event, span) in Parser::new(page).into_offset_iter() {
        let span = start + span.start..start + span.end;
        let html = match event {
            Event::Html(html) | Event::InlineHtml(html) => html,
            Event::Start(Tag::CodeBlock(_)) => {
                code.get_or_insert(span);
                continue;
            }
            Event::Start(Tag::HtmlBlock) => {
                end_of_html = span.end;
                continue;
            }
            _ => continue,
        };
        let Some(command) =
            html.trim().strip_prefix("<!--").and_then(|it| it.trim_start().strip_prefix(TOOL))
        else {
            continue;
        };
        // Any other comment that begins with the tool's name is only a comment.
        if !matches!(command.replace("-->", " ").split_whitespace().next(), Some("diagram" | "end"))
        {
            continue;
        }
        let span =
            span.start + html.len() - html.trim_start().len()..span.start + html.trim_end().len();
        let (line, words) = marker(file, &span, command)?;
        match (open.take(), words[0] == "end") {
            // Until an empty line, what follows a tag such as `<details>` is not Markdown.
            (None, false) if end_of_html > line.end => {
                let problem = "this marker is inside HTML, where a code block would not show; \
                               put an empty line above it";
                return Err(file.error(span, problem));
            }
            (None, false) => {
                (open, code) =
                    (Some(Block { opening: span, words, contents: line.end..line.end }), None);
            }
            (None, true) => return Err(file.error(span, "this marker ends no diagram; remove it")),
            (Some(block), false) => return Err(unclosed(block)),
            (Some(mut block), true) => {
                block.contents.end = line.start;
                only_code(file, &block.contents, code.take())?;
                blocks.push(block);
            }
        }
    }
    open.map_or(Ok(blocks), |block| Err(unclosed(block)))
}

/// A marker's whole line, and its words after the tool's name.
fn marker(
    file: &TextFile,
    span: &Range<usize>,
    command: &str,
) -> Result<(Range<usize>, Vec<String>), Message> {
    let text = &file.text;
    let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1);
    let has_words = |part: &str| part.contains(char::is_alphabetic);
    let is_alone = !has_words(&text[start..span.start]) && text[span.end..end].trim().is_empty();
    let command = command.strip_suffix("-->").filter(|it| is_alone && !it.contains("-->"));
    let command =
        command.ok_or_else(|| file.error(span.clone(), "a marker must be alone on one line"))?;
    if command.contains('\\') {
        return Err(file.error(span.clone(), "a marker cannot hold `\\`; write a path with `/`"));
    }
    let words = shlex::split(command)
        .ok_or_else(|| file.error(span.clone(), "a quote in this marker is never closed"))?;
    Ok((start..end, words))
}

/// Refuses to replace anything but one code block, which is all that the tool writes.
fn only_code(
    file: &TextFile,
    contents: &Range<usize>,
    code: Option<Range<usize>>,
) -> Result<(), Message> {
    let is_text = |&(at, symbol): &(usize, char)| {
        !symbol.is_whitespace()
            && symbol != '>'
            && !code.as_ref().is_some_and(|it| it.contains(&(contents.start + at)))
    };
    let Some((at, symbol)) = file.text[contents.clone()].char_indices().find(is_text) else {
        return Ok(());
    };
    let start = contents.start + at;
    let problem =
        "this text is between the markers of a diagram, and would be lost; move it outside them";
    Err(file.error(start..start + symbol.len_utf8(), problem))
}

/// What belongs between a block's markers.
fn contents(
    file: &TextFile,
    block: &Block,
    sources: &mut Sources,
    report: &mut Report,
) -> Option<String> {
    let mistake = |problem: &str| file.error(block.opening.clone(), problem);
    let request = DiagramRequest::try_parse_from(&block.words).map_err(|error| {
        mistake(error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: "))
    });
    let mut request = report.ok(request)?;
    let folder = file.path.parent().expect("a file is in a folder");
    request.path = Some(folder.join(request.path.unwrap_or_default()));
    let format = request.format.unwrap_or(Format::Mermaid);
    let language = match format {
        Format::Mermaid => "mermaid",
        Format::Text => "text",
        Format::Dot => "dot",
        Format::Svg => {
            return report
                .ok(Err(mistake("a page can hold `mermaid`, `text` or `dot`, but not `svg`")));
        }
    };
    let Some(diagram) = diagram::draw(&request, format, sources, report) else {
        return report
            .ok(Err(mistake("this diagram could not be drawn, so the page is left alone")));
    };

    // In a list or a quotation, each line needs the margin that the marker has.
    let before = file.text[..block.opening.start].rsplit('\n').next().unwrap_or_default();
    let keep = |symbol| if matches!(symbol, '>' | '\t') { symbol } else { ' ' };
    let margin: String = before.trim_start_matches('\u{FEFF}').chars().map(keep).collect();
    let line_end = if file.text[..block.contents.start].ends_with("\r\n") { "\r\n" } else { "\n" };
    let longest_run = diagram.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let lines = format!("{fence}{language}\n{diagram}\n{fence}");
    // An editor that trims the ends of lines must not put the page out of date.
    let written = |line| format!("{margin}{line}").trim_end().to_owned() + line_end;
    Some(lines.lines().map(written).collect())
}
