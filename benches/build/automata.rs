//! The machines of `src/slices/automata.rs`, which have too many states to write out.

/// For each state, its patterns with their targets.
type Rows = Vec<Vec<(&'static str, usize)>>;

pub fn source() -> String {
    let mut source = machine("Log", &log(), |state| state == 0);
    for letters in [4, 6, 8] {
        // A state has a bit for each of the last letters, which says whether it was from `a` to `m`.
        let states = 1 << letters;
        let rows = |state| {
            let shifted = state * 2 % states;
            vec![("b'a'..=b'm'", shifted + 1), ("b'n'..=b'z'", shifted)]
        };
        let rows = (0..states).map(rows).collect();
        source += &machine(&format!("Last{letters}"), &rows, |state| state >= states / 2);
    }
    source
}

/// A time stamp, a level in capitals, and a message.
fn log() -> Rows {
    let pattern = |character| match character {
        '-' => "b'-'",
        ':' => "b':'",
        ' ' => "b' '",
        'A' => "b'A'..=b'Z'",
        _ => "b'0'..=b'9'",
    };
    let chain = "9999-99-99 99:99:99 A".chars().zip(1..);
    let mut rows: Rows = chain.map(|(character, next)| vec![(pattern(character), next)]).collect();
    let (level, message) = (rows.len(), rows.len() + 1);
    rows.push(vec![(pattern('A'), level), (pattern(' '), message)]);
    rows.push(vec![("b' '..=b'~'", message), ("b'\\n'", 0)]);
    rows
}

fn machine(name: &str, rows: &Rows, accepts: impl Fn(usize) -> bool) -> String {
    let mut source =
        format!("#[derive(fsm_core::StateMachine)] #[fsm(event = u8)] enum {name} {{ #[initial]\n");
    for (state, rows) in rows.iter().enumerate() {
        source.extend(rows.iter().map(|(pattern, next)| format!("#[on({pattern} => S{next})] ")));
        source += &format!("S{state},\n");
    }
    let accepting = (0..rows.len()).filter(|&state| accepts(state));
    let accepting =
        accepting.map(|state| format!("Self::S{state}")).collect::<Vec<_>>().join(" | ");
    source
        + &format!(
            "}}\nimpl {name} {{ fn accepts(&self) -> bool {{ matches!(self, {accepting}) }} }}\n"
        )
}
