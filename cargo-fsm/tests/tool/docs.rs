//! The diagrams between markers in Markdown.

use crate::project::{Project, UNTIDY};

const BEGIN: &str = "<!-- cargo fsm diagram ../door.rs -->\n";
const END: &str = "<!-- cargo fsm end -->\n";

fn project(page: &str) -> Project {
    Project::with(&[("door.rs", UNTIDY), ("docs/page.md", page)])
}

fn block(project: &Project) -> String {
    let diagram = project.run("diagram door.rs --format mermaid").succeeds().stdout;
    format!("{BEGIN}```mermaid\n{diagram}```\n{END}")
}

#[test]
fn a_block_is_filled_and_then_kept_up_to_date() {
    let empty = format!("# Door\n\n{BEGIN}{END}\nThe end.");
    let project = project(&empty);
    project.run("docs --check .").fails().says("docs/page.md is out of date");
    assert_eq!(project.read("docs/page.md"), empty);

    for source in [UNTIDY.to_owned(), UNTIDY.replace("Shut", "Barred")] {
        project.write("door.rs", source);
        project.run("docs --check .").fails();
        project.run("docs .").succeeds();
        assert_eq!(
            project.read("docs/page.md"),
            format!("# Door\n\n{}\nThe end.", block(&project))
        );
        project.run("docs --check .").succeeds();
    }
}

#[test]
fn line_ends_marks_and_margins_are_kept() {
    let forms: [fn(&str) -> String; 4] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{FEFF}{text}"),
        |text| text.lines().map(|line| format!("> {line}\n")).collect(),
        |text| format!("- The door:\n\n  {}", text.trim_end().replace('\n', "\n  ")),
    ];
    for form in forms {
        let project = project(&form(&format!("{BEGIN}{END}")));
        project.run("docs .").succeeds();
        assert_eq!(project.read("docs/page.md"), form(&block(&project)));
        project.run("docs --check .").succeeds();
    }
}

#[test]
fn a_marker_that_is_only_shown_is_not_obeyed() {
    let page = format!("```markdown\n{BEGIN}{END}```\n\nWrite `{}`.\n", END.trim());
    project(&page).run("docs --check .").succeeds();
}

#[test]
fn a_page_with_a_mistake_is_left_alone() {
    let mistakes = [
        (format!("{BEGIN}\nMy words.\n"), "page.md:1:1", "has no `<!-- cargo fsm end -->`"),
        (format!("{BEGIN}\nMy words.\n\n{END}"), "page.md:3:1", "would be lost"),
        (format!("Text.\n\n{END}"), "page.md:3:1", "ends no diagram"),
        (BEGIN.replace("door", "gate") + END, "page.md:1:1", "gate.rs"),
        (BEGIN.replace(".rs", ".rs --nmae Door") + END, "page.md:1:1", "--nmae"),
        (BEGIN.replace(".rs", ".rs --format svg") + END, "page.md:1:1", "but not `svg`"),
    ];
    for (page, place, cause) in mistakes {
        let project = project(&page);
        project.run("docs .").fails().says(place).says(cause);
        assert_eq!(project.read("docs/page.md"), page);
    }
}

#[test]
fn a_marker_that_could_not_work_is_refused_with_the_cause() {
    let markers = |path| format!("<!-- cargo fsm diagram {path} -->\n<!-- cargo fsm end -->\n");
    for (page, cause) in [
        (format!("<details>\n{}</details>\n", markers("src/door.rs")), "an empty line above it"),
        (markers("src\\door.rs"), "write a path with `/`"),
    ] {
        let project = Project::with(&[("src/door.rs", UNTIDY), ("page.md", &page)]);
        project.run("docs .").fails().says(cause);
        assert_eq!(project.read("page.md"), page);
    }
}

#[test]
fn no_line_of_a_quoted_diagram_ends_in_a_space() {
    let page = "> <!-- cargo fsm diagram door.rs --format text -->\n> <!-- cargo fsm end -->\n";
    let project = Project::with(&[("door.rs", UNTIDY), ("page.md", page)]);
    project.run("docs .").succeeds();
    let page = project.read("page.md");
    assert!(page.contains("> Door\n>\n") && !page.contains(" \n"), "{page}");
    project.run("docs --check .").succeeds();
}
