//! Decides whether two rows are sure to get the same answer from their conditions.

use crate::model::{Machine, Owner, Row, Trigger};
use crate::tokens::{contents, ends_with, is_capitalised, is_word, print};
use proc_macro2::{Delimiter, TokenTree};

/// Whether a row asks the same question as an earlier one. A call may give another answer the
/// second time, as a dice roll does, so with one in it only a copy of the whole row counts.
pub fn repeats(earlier: &Row, later: &Row) -> bool {
    let comparable = earlier.head.guard.is_some() == later.head.guard.is_some();
    if !comparable || earlier.label() != later.label() {
        return false;
    }
    // A `push` or `pop` that the stack keeps from firing leaves the turn to the next row.
    !(may_have_effects(later) || earlier.depends_on_stack())
        || print(&earlier.head.source.tokens) == print(&later.head.source.tokens)
}

/// Whether asking if the row fires may call something, and so change what a later row sees.
pub fn may_have_effects(row: &Row) -> bool {
    row.trigger_code().into_iter().chain(&row.head.guard).any(|code| may_call(&code.tokens))
}

/// Whether the same words mean the same in the tick rows of two owners of this state.
pub fn see_the_same(machine: &Machine, state: usize, outer: &Row, inner: &Row) -> bool {
    let share_a_clock = outer.owner == Owner::Machine && inner.owner == Owner::State(state);
    let reads_a_clock = matches!(inner.head.trigger, Trigger::After(_)) || inner.borrows("elapsed");
    let is_inner_only =
        |name: &String| !machine.node(outer.owner).row_fields.contains(name) && inner.borrows(name);
    (share_a_clock || !reads_a_clock)
        && !machine.node(inner.owner).row_fields.iter().any(is_inner_only)
}

fn may_call(tokens: &[TokenTree]) -> bool {
    tokens.iter().enumerate().any(|(at, token)| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => {
            names_a_function(&tokens[..at]) || may_call(&contents(group))
        }
        TokenTree::Group(_) => true,
        _ => is_word(token, "await"),
    })
}

/// Whether parentheses after these tokens may do more than group operands or build a value.
fn names_a_function(before: &[TokenTree]) -> bool {
    match before {
        [] => false,
        [.., owner, _, _, TokenTree::Ident(_)]
            if is_word(owner, "Duration") && ends_with(&before[..before.len() - 1], "::") =>
        {
            false
        }
        [.., TokenTree::Ident(name)] => !is_capitalised(name),
        [.., TokenTree::Punct(_)] => ends_with(before, "!") || ends_with(before, ">"),
        _ => true,
    }
}
