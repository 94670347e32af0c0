//! Runs the code in the README and the guide as doc tests. The pages that show errors or excerpts,
//! or that need the feature `explore`, have tests of their own.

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
    asking: "fsm-core/guide/asking.md",
    asynchronous: "fsm-core/guide/asynchronous.md",
    cargo_fsm: "fsm-core/guide/cargo-fsm.md",
    choices: "fsm-core/guide/choices.md",
    failing: "fsm-core/guide/failing.md",
    generic_code: "fsm-core/guide/generic-code.md",
    groups: "fsm-core/guide/groups.md",
    hooks: "fsm-core/guide/hooks.md",
    inspector: "fsm-core/guide/inspector.md",
    machine_file_schema: "fsm-core/guide/machine-file-schema.md",
    machine_files: "fsm-core/guide/machine-files.md",
    polling: "fsm-core/guide/polling.md",
    pool: "fsm-core/guide/pool.md",
    queue: "fsm-core/guide/queue.md",
    regions: "fsm-core/guide/regions.md",
    rows: "fsm-core/guide/rows.md",
    saving: "fsm-core/guide/saving.md",
    slices: "fsm-core/guide/slices.md",
    stack: "fsm-core/guide/stack.md",
    table: "fsm-core/guide/table.md",
    time: "fsm-core/guide/time.md",
    tutorial: "fsm-core/guide/tutorial.md",
    typestates: "fsm-core/guide/typestates.md",
}
