use std::process::Command;

#[test]
fn the_readme_shows_what_the_program_logs() {
    let output = Command::new(env!("CARGO_BIN_EXE_fsm-example-logging")).output().unwrap();
    assert!(output.status.success());
    let block = format!("```text\n{}```", String::from_utf8(output.stdout).unwrap());
    assert!(include_str!("../README.md").contains(&block), "{block}");
}
