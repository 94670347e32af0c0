//! The formatter's promises, over every machine in the repository with its white space scrambled.

use crate::project::{Project, repository};
use fastrand::Rng;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use pulldown_cmark::{Event, Parser};
use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::process::Command;
use syn::spanned::Spanned;
use syn::visit::Visit;

const SEED: u64 = 7;
const FILE: &str = "machines.rs";

#[test]
fn only_white_space_changes_and_the_result_is_stable() {
    let machines = machines();
    assert!(machines.len() > 500, "only {} machines were found", machines.len());
    let mut dice = Rng::with_seed(SEED);
    let scrambled: Vec<_> = machines.iter().map(|it| scramble(it, &mut dice)).collect();

    let project = Project::with(&[]);
    let formatted = assert_promises(&project, &scrambled);
    let narrow = Project::with(&[("rustfmt.toml", "max_width = 60\nhard_tabs = true\n")]);
    assert_promises(&narrow, &dice.choose_multiple(scrambled.iter().cloned(), scrambled.len() / 4));

    // A row that rustfmt cannot format, such as one with a mistake or an odd macro, stays scrambled.
    let (plain, scrambled) = (Run(&project, machines).then(fmt).1, formatted);
    let differing: Vec<_> = plain.iter().zip(&scrambled).filter(|(a, b)| a != b).collect();
    assert!(
        differing.len() * 20 < plain.len(),
        "{} differ, as {:?}",
        differing.len(),
        differing[0]
    );
}

/// Gives the machines as formatted.
fn assert_promises(project: &Project, machines: &[String]) -> Vec<String> {
    let formatted = Run(project, machines.to_vec()).then(fmt);
    for (before, after) in machines.iter().zip(&formatted.1) {
        assert_eq!(words(before), words(after), "{before}\nbecame\n{after}");
    }
    formatted.assert_unchanged_by(fmt, "a second run");

    // rustfmt places the attributes and the fields around them, and this tool fills the attributes.
    // It runs twice, since with tabs it changes its own output.
    let placed = formatted.then(rustfmt).then(rustfmt);
    let filled = placed.then(fmt);
    // When a `#[region(..)]` changes size, rustfmt may move its field once more, as the manual says.
    let (resized, others): (Vec<_>, Vec<_>) = (placed.1.iter().zip(filled.1))
        .partition(|(before, after)| *before != after && after.contains("#[region("));
    let [resized, others] =
        [resized, others].map(|it| Run(project, it.into_iter().map(|(_, after)| after).collect()));
    others.assert_unchanged_by(rustfmt, "rustfmt");
    if !resized.1.is_empty() {
        let moved = resized.then(rustfmt);
        moved.assert_unchanged_by(fmt, "a run after rustfmt");
        moved.assert_unchanged_by(rustfmt, "rustfmt");
    }
    formatted.1
}

/// Machines, which are together in one file of the project while a formatter runs.
struct Run<'a>(&'a Project, Vec<String>);

type Formatter = fn(&Project);

impl Run<'_> {
    fn then(&self, format: Formatter) -> Self {
        const BETWEEN: &str = "// The next machine.\n";
        self.0.write(FILE, self.1.join(BETWEEN));
        format(self.0);
        let machines: Vec<_> = self.0.read(FILE).split(BETWEEN).map(str::to_owned).collect();
        assert_eq!(machines.len(), self.1.len());
        Self(self.0, machines)
    }

    fn assert_unchanged_by(&self, format: Formatter, name: &str) {
        let changed =
            self.1.iter().zip(self.then(format).1).filter(|(before, after)| *before != after);
        let changes: Vec<_> =
            changed.map(|(before, after)| format!("{before}into\n{after}")).collect();
        assert!(changes.is_empty(), "{name} changed\n{}", changes.join("and\n"));
    }
}

fn fmt(project: &Project) {
    project.run("fmt .").succeeds();
}

fn rustfmt(project: &Project) {
    let mut command = Command::new("rustfmt");
    let output =
        command.current_dir(project.path("")).args(["--edition=2021", FILE]).output().unwrap();
    // It also fails after formatting a file in which a line that it left alone ends in a space.
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(!complaints.contains("error:"), "{complaints}");
}

/// The text of each distinct machine in the repository's Rust files and in its pages.
fn machines() -> Vec<String> {
    let mut machines = BTreeSet::new();
    for entry in ignore::WalkBuilder::new(repository()).require_git(false).build() {
        let path = entry.unwrap().into_path();
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let sources = match path.extension().and_then(|it| it.to_str()) {
            Some("rs") => vec![text],
            Some("md") => code_blocks(&text),
            _ => continue,
        };
        for source in sources.iter().filter(|it| it.contains("StateMachine)")) {
            let Ok(file) = syn::parse_file(source) else { continue };
            Enums { source, machines: &mut machines }.visit_file(&file);
        }
    }
    machines.into_iter().collect()
}

/// Each stretch of text in a page, as the body of a function, without rustdoc's marks for hidden lines.
fn code_blocks(page: &str) -> Vec<String> {
    let program = |event| match event {
        Event::Text(code) => Some(format!("fn main() {{\n{code}}}").replace("\n# ", "\n")),
        _ => None,
    };
    Parser::new(page).filter_map(program).collect()
}

struct Enums<'a> {
    source: &'a str,
    machines: &'a mut BTreeSet<String>,
}

impl Visit<'_> for Enums<'_> {
    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        let Range { start, end } = item.span().byte_range();
        let text = &self.source[start..end];
        if text.contains("StateMachine") {
            let margin = " ".repeat(item.span().start().column);
            let text = text.replace(&format!("\n{margin}"), "\n").replace("#[rustfmt::skip]", "");
            self.machines.insert(text + "\n");
        }
    }
}

/// The place of each token and bracket, and whether it is joined to the next, as the `=` of `=>` is.
fn tokens(stream: TokenStream, found: &mut Vec<(Range<usize>, bool)>) {
    for tree in stream {
        let span = tree.span().byte_range();
        match tree {
            // Every token of a doc comment has the span of the whole comment.
            _ if found.last().is_some_and(|(last, _)| span.start < last.end) => {}
            TokenTree::Group(group) => {
                found.push((group.span_open().byte_range(), false));
                tokens(group.stream(), found);
                found.push((group.span_close().byte_range(), false));
            }
            TokenTree::Punct(punct) => found.push((span, punct.spacing() == Spacing::Joint)),
            _ => found.push((span, false)),
        }
    }
}

/// Each token, after any comments before it. The white space around a comment's lines is left out.
fn words(code: &str) -> Vec<&str> {
    let (mut found, mut words, mut at) = (Vec::new(), Vec::new(), 0);
    tokens(code.parse().unwrap(), &mut found);
    for (span, _) in found {
        words.extend(code[at..span.start].lines().map(str::trim).filter(|it| !it.is_empty()));
        at = span.end;
        words.push(&code[span]);
    }
    words
}

/// Gives random white space to every gap inside our attributes, except one that holds a comment.
fn scramble(machine: &str, dice: &mut Rng) -> String {
    let item: syn::ItemEnum = syn::parse_str(machine).unwrap();
    let inner = item
        .variants
        .iter()
        .flat_map(|it| it.attrs.iter().chain(it.fields.iter().flat_map(|it| &it.attrs)));
    let (mut text, mut at) = (String::new(), 0);
    for attr in item.attrs.iter().chain(inner).filter(|it| fsm_codegen::tools::is_ours(it)) {
        let mut found = Vec::new();
        tokens(quote::quote!(#attr), &mut found);
        for pair in found[1..].windows(2) {
            let [(left, is_joined), (right, _)] = pair else { unreachable!() };
            let gap = &machine[left.end..right.start];
            let is_doc_comment =
                |span: &Range<usize>| span.len() > 1 && machine[span.clone()].starts_with('/');
            // A space after the dot of `pair.1.len()` would make the number `1.`.
            let follows_index = machine[..left.end]
                .strip_suffix('.')
                .is_some_and(|it| it.ends_with(char::is_numeric));
            if *is_joined
                || follows_index
                || !gap.trim().is_empty()
                || is_doc_comment(left)
                || is_doc_comment(right)
            {
                continue;
            }
            let is_bracket = |span: &Range<usize>| "()[]{}".contains(&machine[span.clone()]);
            let may_be_empty = gap.is_empty() || is_bracket(left) || is_bracket(right);
            let gaps =
                [if may_be_empty { "" } else { " " }, " ", "   ", "\t", "\n", "\n          "];
            text = text + &machine[at..left.end] + dice.choice(gaps).unwrap();
            at = right.start;
        }
    }
    text + &machine[at..]
}
