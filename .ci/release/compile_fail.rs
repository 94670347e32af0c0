//! Stands in for the released compile-fail tests, which also judge the wording of each message.

#[test]
fn released_mistakes_still_fail_to_compile() {
    trybuild::TestCases::new().compile_fail("ui/*/*.rs");
}
