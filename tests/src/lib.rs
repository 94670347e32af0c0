//! Runs the code in the README and the manual as doc tests. `fsm-core` itself includes
//! `attributes.md`, and the pages that show errors or excerpts have tests of their own.

macro_rules! pages {
    ($($module:ident: $path:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $path))]
            mod $module {}
        )*
    };
}

pages! {
    readme: "README.md",
    asking: "docs/asking.md",
    calls: "docs/calls.md",
    cargo_fsm: "docs/cargo-fsm.md",
    failing: "docs/failing.md",
    inspector: "docs/inspector.md",
    machine_file_schema: "docs/machine-file-schema.md",
    machine_files: "docs/machine-files.md",
    order: "docs/order.md",
    pool: "docs/pool.md",
    saving: "docs/saving.md",
    slices: "docs/slices.md",
    stack: "docs/stack.md",
    time: "docs/time.md",
    tutorial: "docs/tutorial.md",
}
