//! The layout that `fmt` gives. `scrambled.rs` tests what it must keep.

use crate::project::{MANIFEST, Project, UNTIDY, repository, tidy};

/// A machine with these lines above its one variant.
fn machine(rows: &str) -> String {
    let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    let rows: String = rows.lines().map(indented).collect();
    format!("#[derive(fsm_core::StateMachine)]\nenum Door {{\n{rows}    Shut,\n}}\n")
}

#[track_caller]
fn assert_formats(settings: &str, written: &str, expected: &str) {
    let project = Project::with(&[("rustfmt.toml", settings)]);
    let formatted = project.pipe("fmt --stdin", &machine(written)).succeeds().stdout;
    assert!(formatted == machine(expected), "it gives:\n{formatted}");
}

#[test]
fn each_kind_of_row_and_hook() {
    let written = "\
#[on( Coin( n )|Token(n)if n>=50=>Open{paid:n} )]
#[on_run(text@0x20.. =>{})]
#[when(let Some(x)=ctx.next( )=>push( Menu ))]
#[after(hold:5s if!ctx.busy=>history( Live ))]
#[every(1s,ctx.count+=1)]
#[update(plan(ctx)->enum Plan{Chase,Flee})]
#[always(ctx.a&&ctx.b=>Open)]
#[done(if*tries<3=>Shut)]
#[defer(A|B)]
#[enter(|from|ctx.log(from))]
#[exit( ctx.lamp=false )]
#[fsm( allow( trap,dead_end ) )]
#[cfg_attr(feature=\"x\",on(A=>B))]";
    let expected = "\
#[on(Coin(n) | Token(n) if n >= 50 => Open { paid: n })]
#[on_run(text @ 0x20.. => {})]
#[when(let Some(x) = ctx.next() => push(Menu))]
#[after(hold: 5s if !ctx.busy => history(Live))]
#[every(1s, ctx.count += 1)]
#[update(plan(ctx) -> enum Plan { Chase, Flee })]
#[always(ctx.a && ctx.b => Open)]
#[done(if *tries < 3 => Shut)]
#[defer(A | B)]
#[enter(|from| ctx.log(from))]
#[exit(ctx.lamp = false)]
#[fsm(allow(trap, dead_end))]
#[cfg_attr(feature = \"x\", on(A => B))]";
    assert_formats("", written, expected);
}

#[test]
fn a_block_is_laid_out_as_in_a_match_arm_with_its_comments_and_strings() {
    assert_formats(
        "",
        "#[on(Push=>{ctx.say(\"a  b\"); // why  so\nif ctx.cold{ctx.heat();}Open})]",
        "\
#[on(Push => {
    ctx.say(\"a  b\"); // why  so
    if ctx.cold {
        ctx.heat();
    }
    Open
})]",
    );
}

#[test]
fn the_example_in_the_manual() {
    let page = std::fs::read_to_string(repository().join("fsm-core/guide/cargo-fsm.md")).unwrap();
    let block = |name: &str| {
        let (_, rest) = page.split_once(&format!("<!-- {name} -->\n```rust\n")).unwrap();
        rest.split_once("```").unwrap().0
    };
    let formatted = Project::with(&[]).pipe("fmt --stdin", block("before")).succeeds().stdout;
    assert_eq!(formatted, block("after"));
}

#[test]
fn a_dropped_hook_is_formatted_like_any_other() {
    let tidy = "#[derive(StateMachine)]
#[fsm(event = char, context = Log, queue = 2)]
#[dropped(|rejected| ctx.note(rejected.event(), 1))]
enum Door {
    #[initial]
    #[on('o' => Shut)]
    Shut,
}
";
    let untidy = tidy.replace("| ctx.note(rejected.event(), 1)", "|ctx.note( rejected.event(),1 )");
    assert_eq!(Project::with(&[]).pipe("fmt --stdin", &untidy).succeeds().stdout, tidy);
}

#[test]
fn a_try_block_begins_on_the_line_of_its_row() {
    assert_formats(
        "",
        "#[on(Push=>try{ctx.go()?;Open})]\n#[always(try{ctx.go()?;Open})]",
        "#[on(Push => try {\n    ctx.go()?;\n    Open\n})]\n#[always(try {\n    ctx.go()?;\n    Open\n})]",
    );
}

#[test]
fn lines_break_at_the_projects_width_and_gain_no_comma() {
    let row = "#[after(5s => Retry { attempt: attempt + 1, reason })]";
    assert_formats("use_small_heuristics = \"Max\"", row, row);
    assert_formats(
        "use_small_heuristics = \"Max\"\nmax_width = 50",
        row,
        "#[after(5s =>\n    Retry { attempt: attempt + 1, reason }\n)]",
    );
    assert_formats(
        "use_small_heuristics = \"Max\"\nmax_width = 40",
        row,
        "#[after(5s => Retry {\n    attempt: attempt + 1,\n    reason\n})]",
    );
}

#[test]
fn a_long_group_has_an_item_on_each_line() {
    let group = "#[group(Live=[Idle,Busy],on(Stop=>Off),enter(ctx.power_up()),after(5s=>Off))]";
    let project = Project::with(&[("rustfmt.toml", "max_width = 60")]);
    let source = |group: &str| format!("#[derive(StateMachine)]\n{group}\nenum Pump {{}}\n");
    let expected = "\
#[group(
    Live = [Idle, Busy],
    on(Stop => Off),
    enter(ctx.power_up()),
    after(5s => Off)
)]";
    assert_eq!(project.pipe("fmt --stdin", &source(group)).succeeds().stdout, source(expected));
}

#[test]
fn a_row_that_is_not_rust_stays_and_the_next_is_formatted() {
    assert_formats("", "#[on(A=>  1 +)]\n#[on(B=>Shut)]", "#[on(A=>  1 +)]\n#[on(B => Shut)]");
}

#[test]
fn what_rustfmt_is_told_to_skip_stays() {
    let skipped = format!("#[rustfmt::skip]\n{UNTIDY}");
    let by_name = format!("#![rustfmt::skip::attributes(on)]\n{UNTIDY}");
    let files = [
        ("lib.rs", "#[rustfmt::skip]\nmod frozen;\n"),
        ("frozen.rs", UNTIDY),
        ("item.rs", &skipped),
        ("by_name.rs", &by_name),
        ("off/rustfmt.toml", "disable_all_formatting = true"),
        ("off/door.rs", UNTIDY),
        ("other_crate.rs", "#[derive(Other)]\nenum E {\n    #[on(A=>B)]\n    A,\n}\n"),
    ];
    let project = Project::with(&files);
    project.run("fmt .").succeeds();
    files.iter().for_each(|(name, text)| assert_eq!(project.read(name), *text));
}

#[test]
fn check_prints_a_diff_and_changes_nothing() {
    let project = Project::with(&[("Cargo.toml", MANIFEST), ("src/lib.rs", UNTIDY)]);
    let diff = project.run("fmt --check").fails().says("src/lib.rs is not formatted").stdout;
    assert!(diff.contains("-    #[on(Push=>Open)]\n+    #[on(Push => Open)]\n"), "{diff}");
    assert_eq!(project.read("src/lib.rs"), UNTIDY);
    project.pipe("fmt --check --stdin", UNTIDY).fails();

    project.run("fmt").succeeds();
    assert_eq!(project.read("src/lib.rs"), tidy());
    assert_eq!(project.run("fmt --check").succeeds().stdout, "");
}

#[test]
fn an_editor_gets_both_formatters_in_one_command() {
    let (project, source) = (Project::with(&[]), format!("{UNTIDY}fn  main( ){{}}"));
    let formatted = project.pipe("fmt --stdin --rustfmt", &source).succeeds().stdout;
    assert_eq!(formatted, tidy() + "fn main() {}\n");
}

#[test]
fn an_editor_gets_back_its_line_ends_and_byte_order_mark() {
    let on_windows = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let output = Project::with(&[]).pipe("fmt --stdin --rustfmt", &on_windows(UNTIDY));
    assert_eq!(output.succeeds().stdout, on_windows(&tidy()));
}

/// A plain guard that fits does not go through rustfmt. With one more `.` in it, it does.
#[test]
fn a_plain_guard_breaks_where_rustfmt_breaks_any_other() {
    let row = |width| format!("#[on({} if a.b_c && n >= 50 => Shut)]\n", "E".repeat(width));
    let plain = machine((1..40).map(row).collect::<String>().trim_end());
    let project = Project::with(&[("rustfmt.toml", "max_width = 50\nchain_width = 50")]);
    let formatted = |text: &str| project.pipe("fmt --stdin", text).succeeds().stdout;
    let expected = formatted(&plain.replace("a.b_c", "a.b.c")).replace("a.b.c", "a.b_c");
    assert_eq!(formatted(&plain), expected);
}

#[test]
fn doc_comments_and_unusual_tokens_in_a_row_are_kept() {
    let written = "#[on(A=>{\n/// é\nlet r#in=(b'#',r#\"/*\"#,1./2.);/** b */ let x=&'é';Shut})]";
    let project = Project::with(&[]);
    let formatted = project.pipe("fmt --stdin", &machine(written)).succeeds().stdout;
    assert!(formatted.contains("let r#in = (b'#', r#\"/*\"#, 1. / 2.);"), "{formatted}");
    assert_eq!(formatted.replace([' ', '\n'], ""), machine(written).replace([' ', '\n'], ""));
}

#[test]
fn an_editor_needs_only_one_save_when_a_fields_attribute_shrinks() {
    let with_field =
        |attribute: &str| tidy().replace("Shut,", &format!("Shut({attribute} Machine<Bolt>),"));
    let output =
        Project::with(&[]).pipe("fmt --stdin --rustfmt", &with_field("#[region(on(0\n=> 1))]"));
    assert_eq!(output.succeeds().stdout, with_field("#[region(on(0 => 1))]"));
}

#[test]
fn an_editor_gets_back_a_buffer_that_does_not_parse() {
    let source = format!("{UNTIDY}fn main() {{\n");
    let output = Project::with(&[]).pipe("fmt --stdin --rustfmt", &source);
    assert_eq!(output.fails().says("<stdin>:10:11").stdout, source);
}

#[test]
fn broken_settings_are_an_error() {
    let project = Project::with(&[("rustfmt.toml", "max_width = wide"), ("door.rs", UNTIDY)]);
    project.run("fmt .").fails().says("rustfmt cannot read its settings");
    assert_eq!(project.read("door.rs"), UNTIDY);
}
