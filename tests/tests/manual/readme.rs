//! The README's turnstile is `turnstile.rs`, where `cargo fsm` can read it too. Its error is a case
//! of the test `compile_fail`.

use crate::page::read;

mod turnstile {
    include!("turnstile.rs");

    pub fn diagram() -> String {
        Turnstile::TABLE.mermaid().to_string()
    }

    #[test]
    fn runs() {
        main();
    }
}

const PROGRAM: &str = "tests/tests/manual/turnstile.rs";

/// The README's first block in this language.
fn block(language: &str) -> String {
    let readme = read("README.md");
    let (_, rest) = readme.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

#[test]
fn shows_the_program_and_its_diagram() {
    assert_eq!(block("rust"), read(PROGRAM));
    assert_eq!(block("mermaid").trim_end(), turnstile::diagram().trim_end());
}

#[test]
fn shows_what_the_compiler_says_about_one_typo_in_that_program() {
    assert_eq!(read("tests/ui/readme/turnstile.rs").replace("Lokced", "Locked"), read(PROGRAM));
    let message = read("tests/ui/readme/turnstile.stderr");
    assert_eq!(block("text"), message.replace("ui/readme/turnstile.rs", "src/main.rs"));
}
