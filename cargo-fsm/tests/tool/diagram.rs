//! `diagram` against what the compiled table and the loaded file print.

use crate::machines::Panel;
use crate::project::{Project, UNTIDY, repository, run};
use fsm_core::StateMachine;
use fsm_core::dynamic::{Registry, Source};
use std::fs;
use std::time::Duration;

fn drawn(arguments: &str) -> String {
    run(repository(), &format!("diagram {arguments}"), "").succeeds().stdout
}

#[test]
fn each_format_is_what_the_table_prints() {
    let table = Panel::TABLE;
    let panel =
        |format: &str| drawn(&format!("cargo-fsm/tests/tool/machines.rs --name Panel{format}"));
    assert_eq!(panel(""), format!("{table}\n"));
    assert_eq!(panel(" --format text"), format!("{table}\n"));
    assert_eq!(panel(" --format mermaid"), format!("{}\n", table.mermaid()));
    assert_eq!(panel(" --format dot"), format!("{}\n", table.dot()));
    let svg = panel(" --format svg");
    assert_eq!(svg.trim_end(), fsm_core::inspect::svg(table).trim_end());
    assert!(svg.contains("Lit") && svg.matches("</svg>").count() == svg.matches("<svg").count());
}

#[test]
fn it_gives_the_recorded_diagrams_of_the_librarys_tests() {
    for name in ["Booth", "Guard", "Screen", "Turnstile"] {
        for (format, extension) in [("text", "txt"), ("mermaid", "mmd"), ("dot", "dot")] {
            let fixture = format!("tests/tests/diagrams/{}.{extension}", name.to_lowercase());
            assert_eq!(
                drawn(&format!("tests/tests/diagrams.rs --name {name} --format {format}")),
                fs::read_to_string(repository().join(fixture)).unwrap()
            );
        }
    }
}

#[test]
fn a_machine_file_is_drawn_as_its_blueprint_is() {
    let text = r#"
        version = 2
        initial = "Calm"
        [groups.Awake]
        members = ["Calm", "Angry"]
        transitions = [{ on = "hit", then = "Angry" }]
        [states.Calm]
        transitions = [{ if = { not = "fed" }, then = "Angry" }]
        [states.Angry]
        transitions = [{ after = "5s", then = "Calm" }]
    "#;
    let registry = Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new();
    let registry = registry.event("hit").decision("fed", |_| true);
    let blueprint = registry.load(&Source::new("dog.toml", text)).unwrap();
    let project = Project::with(&[("dog.toml", text)]);
    let dog =
        |format| project.run(&format!("diagram dog.toml --format {format}")).succeeds().stdout;
    assert_eq!(dog("text"), format!("{blueprint}\n"));
    assert_eq!(dog("mermaid"), format!("{}\n", blueprint.mermaid()));
    assert_eq!(dog("dot"), format!("{}\n", blueprint.dot()));
    assert!(dog("svg").contains("Awake"));
}

fn house(child: &str) -> String {
    format!(
        "#[derive(StateMachine)]\n#[fsm(event = Key)]\nenum House {{\n    #[initial]\n    #[done(Left)]\n    \
         Home {{ #[region] door: Machine<{child}> }},\n    #[terminal]\n    Left,\n}}\n"
    )
}

#[test]
fn a_regions_child_is_found_in_another_file_or_another_member() {
    let package = |name: &str| format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n");
    let project = Project::with(&[
        ("Cargo.toml", "[workspace]\nmembers = [\"app\", \"door-parts\"]\n"),
        ("app/Cargo.toml", &package("app")),
        ("app/src/lib.rs", "mod house;\nmod rooms;\ntype Front = rooms::Door;\n"),
        ("app/src/rooms/mod.rs", "mod hall;\npub use hall::*;\n"),
        ("app/src/rooms/hall.rs", &UNTIDY.replace("Shut", "InTheHall")),
        ("door-parts/Cargo.toml", &package("door-parts")),
        ("door-parts/src/lib.rs", &UNTIDY.replace("Shut", "InTheLibrary")),
    ]);
    let children = [
        ("crate::Front", "InTheHall"),
        ("super::rooms::Door", "InTheHall"),
        ("door_parts::Door", "InTheLibrary"),
    ];
    for (child, state) in children {
        project.write("app/src/house.rs", house(child));
        let output = project.run("diagram --name House --format mermaid").succeeds();
        assert!(output.stdout.contains(state), "{child}:\n{}{}", output.stdout, output.stderr);
    }
}

#[test]
fn a_child_that_cannot_be_found_is_left_out_with_a_note() {
    let project = Project::with(&[("house.rs", &house("vendor::Door"))]);
    let output = project.run("diagram house.rs").succeeds();
    assert!(output.says("cannot find the machine `vendor::Door`").stdout.contains("Home"));
}

#[test]
fn a_machine_that_holds_itself_is_an_error() {
    let project = Project::with(&[("house.rs", &house("House"))]);
    project.run("diagram house.rs").fails().says("house.rs:6:");
}

#[test]
fn the_choices_are_listed_when_the_name_does_not_settle_it() {
    let project =
        Project::with(&[("front.rs", UNTIDY), ("back.rs", &UNTIDY.replace("Shut", "Barred"))]);
    project.run("diagram .").fails().says("`Door` (back.rs:3:6), `Door` (front.rs:3:6)");
    project.run("diagram front.rs --name Dor").fails().says("is named `Dor`; it has `Door`");
    assert!(project.run("diagram . --name back::Door").succeeds().stdout.contains("Barred"));
}

#[test]
fn a_table_with_a_mistake_gives_the_error_and_no_diagram() {
    let project = Project::with(&[("door.rs", &UNTIDY.replace("=>Open", "=>Opne"))]);
    assert_eq!(project.run("diagram door.rs").fails().says("door.rs:5:16").stdout, "");
}

#[test]
fn a_name_may_have_the_whole_path_of_its_module() {
    let files = [("src/lib.rs", "Root"), ("src/hall/mod.rs", "Hall"), ("src/hall/back.rs", "Back")];
    let project = Project::with(&[]);
    files.iter().for_each(|(file, state)| project.write(file, UNTIDY.replace("Shut", state)));
    for (name, state) in [
        ("crate::Door", "Root"),
        ("hall::Door", "Hall"),
        ("back::Door", "Back"),
        ("crate::hall::back::Door", "Back"),
    ] {
        let drawn = project.run(&format!("diagram . --name {name}")).succeeds().stdout;
        assert!(drawn.contains(state), "{name} gives:\n{drawn}");
    }
    project.run("diagram . --name attic::Door").fails().says("; it has `Door`\n");
}
