//! Every compile error, as the user sees it. `TRYBUILD=overwrite` accepts new messages, and
//! rewrites `fsm-core/guide/errors.md` to match.

use std::fs;
use std::path::{Path, PathBuf};

/// Ends the faulty line of each case in `ui/mistakes`, before the culprit that the error must name.
const MARKER: &str = " // at fault: ";

/// One test, because the later steps read the files that the first may be rewriting.
#[test]
fn errors_are_as_recorded_and_as_documented() {
    // The cases run when this is dropped. With no `pass` among them, they are checked in one batch.
    trybuild::TestCases::new().compile_fail("ui/*/*.rs");

    for case in cases_in(&root().join("ui")) {
        case.assert_needs_no_rust_src();
    }
    let mistakes = cases_in(&root().join("ui/mistakes"));
    for case in &mistakes {
        case.assert_blames_the_marked_line();
    }
    assert_page_shows(&mistakes);
}

struct Case {
    name: String,
    source: String,
    stderr: String,
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: &Path) -> String {
    let text = fs::read_to_string(path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

fn cases_in(folder: &Path) -> Vec<Case> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        if path.is_dir() {
            cases.extend(cases_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "stderr") {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            cases.push(Case {
                name,
                source: read(&path.with_extension("rs")),
                stderr: read(&path),
            });
        }
    }
    cases
}

impl Case {
    /// The compiler quotes the standard library only where its source is installed.
    fn assert_needs_no_rust_src(&self) {
        assert!(!self.stderr.contains("$RUST"), "{} points into the standard library", self.name);
    }

    fn assert_blames_the_marked_line(&self) {
        let Self { name, source, stderr } = self;
        let marked = |(index, line)| Some((index + 1, str::split_once(line, MARKER)?.1));
        let (line, culprit) =
            source.lines().enumerate().find_map(marked).expect("a line is marked as at fault");
        let errors: Vec<&str> = stderr.split("\n\n").collect();
        assert!(errors.len() <= 2, "{name} gives {} errors", errors.len());
        for error in errors {
            assert!(error.starts_with("error"), "{name} gives more than errors:\n{error}");
            let (headline, rest) = error.split_once(" --> ").unwrap();
            let place = format!("ui/mistakes/{name}.rs:{line}:");
            assert!(rest.starts_with(&place), "{name} is not reported on line {line}:\n{error}");
            // The quoted source names the culprit anyway, so only the compiler's own words count.
            let label = rest.lines().find_map(|line| line.split_once('^')).unwrap().1;
            assert!(
                headline.contains(culprit) || label.contains(culprit),
                "{name} does not name `{culprit}`:\n{error}"
            );
        }
    }

    /// The code and its message, without the markers or the lines that every case has.
    fn as_markdown(&self) -> String {
        let is_boilerplate =
            |line: &str| line.starts_with("use fsm_core") || line == "fn main() {}";
        let unmarked = |text: &str| {
            let lines = text.lines().filter(|line| !is_boilerplate(line));
            let lines: Vec<&str> = lines.map(|line| line.split(MARKER).next().unwrap()).collect();
            lines.join("\n").trim().to_owned()
        };
        let (code, message) = (unmarked(&self.source), unmarked(&self.stderr));
        format!("```rust\n{code}\n```\n\n```text\n{message}\n```\n")
    }
}

/// The page holds each case between `<!-- case: name -->` and `<!-- end -->`.
fn assert_page_shows(cases: &[Case]) {
    let path = root().join("../fsm-core/guide/errors.md");
    let page = read(&path);
    assert_eq!(page.matches("<!-- case: ").count(), cases.len(), "the page shows each case once");
    let mut expected = page.clone();
    for case in cases {
        let opening = format!("<!-- case: {} -->\n", case.name);
        let start = expected.find(&opening).unwrap_or_else(|| panic!("the page lacks {opening}"));
        let start = start + opening.len();
        let length = expected[start..].find("<!-- end -->").unwrap();
        expected.replace_range(start..start + length, &case.as_markdown());
    }
    if std::env::var_os("TRYBUILD").is_some_and(|mode| mode == "overwrite") {
        fs::write(path, expected).unwrap();
    } else {
        assert!(
            page == expected,
            "fsm-core/guide/errors.md is stale; run this test with TRYBUILD=overwrite"
        );
    }
}
