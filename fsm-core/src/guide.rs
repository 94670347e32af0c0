// Each page of `guide/` is an empty module. `rustdoc-links.txt` comes first, so that its definitions
// of the page's links win over those at the page's foot, which lead to files.
#![doc = include_str!("../guide/rustdoc-links.txt")]
#![doc = include_str!("../guide/README.md")]

macro_rules! pages {
    ($($(#[$search_terms:meta])? $module:ident: $file:literal,)*) => {
        $(
            #[doc = include_str!("../guide/rustdoc-links.txt")]
            #[doc = include_str!(concat!("../guide/", $file))]
            $(#[$search_terms])?
            pub mod $module {}
        )*
    };
}

pages! {
    asking: "asking.md",
    asynchronous: "asynchronous.md",
    attributes: "attributes.md",
    calls: "calls.md",
    cargo_fsm: "cargo-fsm.md",
    checks: "checks.md",
    choices: "choices.md",
    editors: "editors.md",
    errors: "errors.md",
    #[doc(alias("model checker"))]
    exploring: "exploring.md",
    failing: "failing.md",
    generic_code: "generic-code.md",
    glossary: "glossary.md",
    #[doc(alias("hierarchical", "superstate", "history"))]
    groups: "groups.md",
    #[doc(alias("entry action", "exit action"))]
    hooks: "hooks.md",
    inspector: "inspector.md",
    machine_file_limits: "machine-file-limits.md",
    machine_file_schema: "machine-file-schema.md",
    #[doc(alias("hot reload"))]
    machine_files: "machine-files.md",
    migrating: "migrating.md",
    order: "order.md",
    #[doc(alias("eventless transition"))]
    polling: "polling.md",
    pool: "pool.md",
    queue: "queue.md",
    #[doc(alias("parallel", "orthogonal"))]
    regions: "regions.md",
    #[doc(alias("internal transition", "self-transition"))]
    rows: "rows.md",
    saving: "saving.md",
    slices: "slices.md",
    #[doc(alias("pushdown"))]
    stack: "stack.md",
    table: "table.md",
    #[doc(alias("timeout"))]
    time: "time.md",
    tutorial: "tutorial.md",
    typestates: "typestates.md",
}
