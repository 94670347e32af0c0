//! Holds docs/comparison.md equal to the sources and to what can be measured.

use fsm_core::StateMachine;
// The copies in `before_guard` import these from `crate`, as their originals do.
use plevel::compare::{DEFAULT_SEED, DEFAULT_TICKS, Style, play};
use plevel::styles::{self, derived::Ai};
use plevel::{BASE, BASE_REACH, Brain, GOAL_REACH, Point, StateName, Turn, UnitId};
use similar::{Algorithm, DiffOp, capture_diff_slices};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each style as it was before Guard, to measure the change against.
mod before_guard {
    pub mod boxed;
    pub mod derived;
    pub mod dispatched;
    pub mod switch_case;
}

fn from_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(from_root(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn page() -> String {
    read("docs/comparison.md")
}

/// A fenced block, and the source that a `<!-- from SOURCE -->` line just above it names.
struct Block {
    source: String,
    text: String,
}

fn blocks() -> Vec<Block> {
    let page = page();
    let parts: Vec<_> = page.split("```").collect();
    let block = |pair: &[&str]| {
        let (_language, text) = pair[1].split_once('\n').unwrap();
        let comment = pair[0].lines().last().unwrap();
        let source = comment.strip_prefix("<!-- from ").and_then(|rest| rest.strip_suffix(" -->"));
        let source = source.unwrap_or_else(|| panic!("this block names no source:\n{text}"));
        Block { source: source.to_owned(), text: text.to_owned() }
    };
    parts.chunks_exact(2).map(block).collect()
}

/// Whether `excerpt` is a run of whole lines of `source`, all unindented by the same amount.
fn is_excerpt(excerpt: &str, source: &str) -> bool {
    (0..=16).any(|depth| {
        let indent = |line: &str| " ".repeat(if line.is_empty() { 0 } else { depth }) + line + "\n";
        format!("\n{source}")
            .contains(&format!("\n{}", excerpt.lines().map(indent).collect::<String>()))
    })
}

#[test]
fn every_block_is_the_diagram_or_an_excerpt_of_its_source() {
    let (diagrams, excerpts): (Vec<_>, Vec<_>) =
        blocks().into_iter().partition(|block| block.source == "plevel mermaid");
    assert_eq!(diagrams.len(), 1);
    assert_eq!(diagrams[0].text.trim_end(), Ai::TABLE.mermaid().to_string().trim_end());
    assert!(!excerpts.is_empty());
    for Block { source, text } in excerpts {
        assert!(
            !text.trim().is_empty() && is_excerpt(&text, &read(&source)),
            "not in {source}:\n{text}"
        );
    }
}

/// The lines of a file that are not blank, comments or imports.
fn code(source: &str) -> Vec<&str> {
    let is_code = |line: &&str| {
        !(line.is_empty() || line.trim_start().starts_with("//") || line.starts_with("use "))
    };
    source.lines().filter(is_code).collect()
}

#[test]
fn the_cost_of_guard_is_as_measured() {
    let mut rows = String::new();
    for (style, file) in [
        (styles::SwitchCase::STYLE, "switch_case"),
        (styles::Boxed::STYLE, "boxed"),
        (styles::Dispatched::STYLE, "dispatched"),
        (styles::Derived::STYLE, "derived"),
    ] {
        let before = read(&format!("examples/plevel/tests/before_guard/{file}.rs"));
        let after = read(&format!("examples/plevel/src/styles/{file}.rs"));
        let (before, after) = (code(&before), code(&after));
        let mut places = 0;
        for change in capture_diff_slices(Algorithm::Myers, &before, &after) {
            match change {
                DiffOp::Equal { .. } => {}
                DiffOp::Insert { new_index, new_len, .. } => {
                    let added = after[new_index..][..new_len].join("\n");
                    assert!(
                        added.to_lowercase().contains("guard"),
                        "{file}.rs, not Guard:\n{added}"
                    );
                    places += 1;
                }
                _ => panic!("before_guard/{file}.rs has lines that its original lacks: {change:?}"),
            }
        }
        let added = after.len() - before.len();
        rows += &format!("| `{style}` | {} | {added} | {places} |\n", before.len());
    }
    assert!(page().contains(&rows), "the page should have:\n{rows}");
}

#[test]
fn the_styles_before_guard_work_and_lack_only_guard() {
    let styles = [
        Style::of::<before_guard::switch_case::SwitchCase>(),
        Style::of::<before_guard::boxed::Boxed>(),
        Style::of::<before_guard::dispatched::Dispatched>(),
        Style::of::<before_guard::derived::Derived>(),
    ];
    let visited = &play(&styles, DEFAULT_SEED, DEFAULT_TICKS).unwrap()[0].visited;
    assert!(visited.iter().eq(&[
        StateName::Idle,
        StateName::Chase,
        StateName::Attack,
        StateName::Move
    ]));
}

/// The page gives the sizes of a 64-bit target.
#[cfg(target_pointer_width = "64")]
#[test]
fn the_run_time_costs_are_those_that_the_command_prints() {
    let output = Command::new(env!("CARGO_BIN_EXE_plevel")).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let lines = report.lines().skip_while(|line| !line.starts_with("style")).skip(1).take(4);
    let row = |line: &str| {
        let cells: Vec<_> =
            line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
        format!("| `{}` | {} |\n", cells[0], cells[2..5].join(" | "))
    };
    let rows: String = lines.map(row).collect();
    assert!(!rows.is_empty() && page().contains(&rows), "the page should have:\n{rows}");
}
