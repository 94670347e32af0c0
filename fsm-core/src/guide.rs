// Each page of `guide/` is an empty module. `rustdoc-links.txt` comes first, so that its definitions
// of the page's links win over those at the page's foot, which lead to files.
#![doc = include_str!("../guide/rustdoc-links.txt")]
#![doc = include_str!("../guide/README.md")]

macro_rules! pages {
    ($($module:ident: $file:literal,)*) => {
        $(
            #[doc = include_str!("../guide/rustdoc-links.txt")]
            #[doc = include_str!(concat!("../guide/", $file))]
            pub mod $module {}
        )*
    };
}

pages! {
    asking: "asking.md",
    asynchronous: "asynchronous.md",
    attributes: "attributes.md",
    calls: "calls.md",
    checks: "checks.md",
    choices: "choices.md",
    editors: "editors.md",
    errors: "errors.md",
    failing: "failing.md",
    generic_code: "generic-code.md",
    glossary: "glossary.md",
    groups: "groups.md",
    hooks: "hooks.md",
    inspector: "inspector.md",
    machine_files: "machine-files.md",
    migrating: "migrating.md",
    order: "order.md",
    polling: "polling.md",
    pool: "pool.md",
    queue: "queue.md",
    regions: "regions.md",
    rows: "rows.md",
    saving: "saving.md",
    slices: "slices.md",
    stack: "stack.md",
    table: "table.md",
    time: "time.md",
    tutorial: "tutorial.md",
    typestates: "typestates.md",
}
