//! The code that the derive writes grows no faster than the table.

fn code_size(states: usize, shared_rows: fn(&[String]) -> String) -> usize {
    let names: Vec<_> = (0..states).map(|state| format!("S{state}")).collect();
    let variants: Vec<_> = names.iter().map(|name| format!("#[exit(leave())] {name}")).collect();
    let (rows, variants) = (shared_rows(&names), variants.join(", "));
    let source = format!("#[fsm(event = u8)] {rows} enum M {{ #[initial] {variants} }}");
    let code = fsm_codegen::derive(source.parse().unwrap()).to_string();
    assert!(!code.contains("compile_error"));
    code.len()
}

#[test]
fn ten_times_the_states_and_shared_rows_give_about_ten_times_the_code() {
    let tables: [fn(&[String]) -> String; 4] = [
        |names| names.iter().map(|it| format!("#[when(ctx.{it} => {it})]")).collect(),
        |names| (0..).zip(names).map(|(event, it)| format!("#[on({event} => {it})]")).collect(),
        |names| format!("#[update(pick() -> enum Pick {{ {} }})]", names.join(", ")),
        |names| format!("#[on(_ => pick() -> enum Pick {{ {} }})]", names.join(", ")),
    ];
    for (index, table) in tables.into_iter().enumerate() {
        let (small, large) = (code_size(20, table), code_size(200, table));
        assert!(large < 12 * small, "table {index}: {small} bytes, then {large}");
    }
}
