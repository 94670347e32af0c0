//! Prints a machine that only ticks, as a derive and as the `match` that a person would write.

use crate::module::{Module, state_names};
use std::fmt::Write;

/// The methods of `Body`, in `src/sweep/agent.rs`.
const WORKS: [&str; 5] = ["rest", "walk", "hunt", "fight", "flee"];

/// The states make a ring, so that a crowd stays spread over them all. Each has work of its own, so
/// that the compiler cannot merge their code.
pub fn module(count: usize) -> Module {
    let mut dice = fastrand::Rng::with_seed(count as u64);
    let (mut rows, mut variants, mut arms) = (String::new(), String::new(), String::new());
    for state in 0..count {
        let (next, method) = ((state + 1) % count, WORKS[state % WORKS.len()]);
        let salt = dice.u16(1..);
        let work = |body: &str| format!("{{ {body}.{method}(); {body}.place ^= {salt}; }}");
        let _ = writeln!(
            rows,
            "#[when(_0.is_due() => S{next}(_0.renewed()))]\n#[update({})]\nS{state}(Body),",
            work("_0")
        );
        let _ = write!(variants, "S{state}(Body), ");
        let _ = writeln!(
            arms,
            "ByHand::S{state}(body) if body.is_due() => *agent = ByHand::S{next}(body.renewed()),\n\
             ByHand::S{state}(body) => {}",
            work("body")
        );
    }
    let items = format!(
        "#[derive(fsm_core::StateMachine)]\nenum Derived {{\n#[initial]\n{rows}}}\n\
         enum ByHand {{ {variants}}}\n\
         #[inline(always)]\nfn tick(agent: &mut ByHand) {{\nmatch agent {{\n{arms}}}\n}}\n\
         crowd!({});\n",
        state_names(count)
    );
    Module { name: format!("{count} states"), items }
}
