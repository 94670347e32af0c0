//! `send` as a table, for a machine with no fields, guards, actions or hooks.
//!
//! A derive cannot see the event type. So a `match` sorts the event into a class, whose members all
//! rows treat alike, and the table has a column for each class.

use super::context::{Expansion, number};
use crate::model::{Alternative, Call, Effect, Form, NamedVariant, Row, Shape, Target};
use crate::tokens::{contents, unraw};
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};

/// The run time packs this many states into a `u64`.
const PACKED_STATES: usize = 16;
/// A larger table must be at least one eighth full, or a `match` is smaller.
const SMALL_TABLE: usize = 2_048;

/// The classes of events. The last column, after these, is for every other event.
enum Classes<'a> {
    /// A column for each variant that some row names.
    Variants(BTreeMap<String, usize>, Vec<&'a NamedVariant>),
    /// Column `n` is for the integers or characters from bound `n` up to the next bound.
    Ranges(Vec<i128>),
}

/// What one class of events does in one state.
#[derive(Clone, Copy)]
struct Cell {
    row: u16,
    target: Option<usize>,
}

impl Expansion<'_> {
    /// The body of a function that does what `__fsm_match_event` does, if a table can.
    pub(super) fn send_by_table(&self) -> Option<TokenStream> {
        if !self.runs_no_code() {
            return None;
        }
        let classes = self.classes()?;
        let columns = self.columns(&classes)?;
        let (states, count) = (number(self.machine.states.len()), number(columns.len()));
        let is_packed = self.machine.states.len() <= PACKED_STATES;
        let per_state = if is_packed { code!(__fsm::u64) } else { code!([__fsm::u8; #states]) };
        let layer = |value: fn(usize, Option<Cell>) -> usize| {
            let columns = columns.iter().map(|cells| {
                let values =
                    cells.iter().enumerate().map(|(state, &cell)| value(state, cell) as u8);
                let values = values.collect::<Vec<_>>();
                if is_packed { packed(&values) } else { bytes(&values) }
            });
            code!(&[#(#columns),*])
        };
        let next = layer(|state, cell| cell.and_then(|cell| cell.target).unwrap_or(state));
        let outcomes = layer(|_, cell| match cell {
            None => 0,
            Some(Cell { target: None, .. }) => 1,
            Some(Cell { target: Some(_), .. }) => 3,
        });
        let rows = columns.iter().map(|cells| {
            let rows = cells.iter().map(|cell| Literal::u16_unsuffixed(cell.map_or(0, |c| c.row)));
            code!([#(#rows),*])
        });
        let states_by_number = self.running_states().map(|state| {
            let (position, value) = (number(state), self.state_pattern(state));
            code!(#position => #value,)
        });

        let (class, source) = (self.classify(&classes), self.active_tag());
        Some(code! {
            const __NEXT: &[#per_state; #count] = #next;
            const __OUTCOMES: &[#per_state; #count] = #outcomes;
            const __ROWS: &[[__fsm::u16; #states]; #count] = &[#(#rows),*];
            let (__source, __class): (_, __fsm::usize) = (#source, #class);
            let __column = __fsm::Column {
                next: &__NEXT[__class],
                outcome: &__OUTCOMES[__class],
                row: &__ROWS[__class],
            };
            __fsm::send_by_table(__m, __source, __event, __column, |__next| {
                match __next { #(#states_by_number)* _ => __fsm::impossible() }
            })
        })
    }

    /// Whether taking an event can do nothing but change the state, and that depends on the event alone.
    fn runs_no_code(&self) -> bool {
        let machine = self.machine;
        let is_plain = |row: &Row| {
            let is_empty = match &row.effect {
                Effect::Go { attempt, action, target: Target::Direct(_) } => {
                    attempt.is_none() && action.tokens.is_empty()
                }
                Effect::Stay(block) => {
                    matches!(&block.tokens[..], [TokenTree::Group(block)] if contents(block).is_empty())
                }
                Effect::Go {
                    target:
                        Target::History { .. }
                        | Target::Push(_)
                        | Target::Pop
                        | Target::PopAll(_)
                        | Target::Unknown { .. },
                    ..
                }
                | Effect::Choose { .. }
                | Effect::Work(_)
                | Effect::Defer => false,
            };
            is_empty && row.head.guard.is_none()
        };

        (1..=256).contains(&machine.states.len())
            && machine.rows.iter().any(|row| row.pattern().is_some())
            && machine.rows.iter().all(|row| row.pattern().is_none() || is_plain(row))
            && machine.states.iter().all(|state| state.variant.fields.is_empty())
            && !machine.owners().iter().any(|&owner| machine.node(owner).has_hooks())
            && machine.clock_size().word == 0
            && machine.history.is_empty()
            && machine.options.queue.is_none()
            && machine.is_complete()
    }

    /// `None` if a pattern looks inside a variant, or is a tuple, a constant or the like.
    fn classes(&self) -> Option<Classes<'_>> {
        if self.machine.signature.event_enum.is_some() {
            let (mut names, mut variants) = (BTreeMap::new(), Vec::new());
            for alternative in self.machine.alternatives() {
                match alternative {
                    Alternative::Any => {}
                    Alternative::Variant(variant) if variant.total && !variant.may_be_constant => {
                        names.entry(unraw(&variant.ident)).or_insert_with(|| {
                            variants.push(variant);
                            variants.len() - 1
                        });
                    }
                    _ => return None,
                }
            }
            return Some(Classes::Variants(names, variants));
        }
        if !self.event_is_integer() {
            return None;
        }
        let mut bounds = BTreeSet::new();
        for pattern in self.machine.rows.iter().filter_map(Row::pattern) {
            bounds.extend(ranges(&pattern.shape)?.into_iter().flat_map(<[i128; 2]>::from));
        }
        (!bounds.is_empty()).then(|| Classes::Ranges(bounds.into_iter().collect()))
    }

    /// Whether every event fits an `i64`.
    fn event_is_integer(&self) -> bool {
        let name = self.machine.signature.event.as_ref().map(|event| event.ty.to_string());
        matches!(name.as_deref(), Some("u8" | "u16" | "u32" | "i8" | "i16" | "i32" | "char"))
    }

    /// For each class, a cell for each state. `None` if that would be too large.
    fn columns(&self, classes: &Classes) -> Option<Vec<Vec<Option<Cell>>>> {
        let machine = self.machine;
        let mut columns = vec![vec![None; machine.states.len()]; classes.count() + 1];
        let mut filled = 0;
        for state in self.running_states() {
            for row in machine.rows_for(Call::Send, state) {
                let row = &machine.rows[row];
                let target = machine.destinations(row, state).first().map(|to| to.0);
                let cell = Cell { row: row.number.try_into().ok()?, target };
                for column in classes.matched_by(row)? {
                    filled += usize::from(columns[column][state].is_none());
                    columns[column][state].get_or_insert(cell);
                }
            }
        }
        (columns.len() * machine.states.len() <= SMALL_TABLE.max(8 * filled)).then_some(columns)
    }

    /// An expression for the column of `__event`.
    fn classify(&self, classes: &Classes) -> TokenStream {
        let other = number(classes.count());
        match classes {
            Classes::Variants(_, variants) => {
                let arms = variants.iter().enumerate().map(|(column, variant)| {
                    let (pattern, column) = (any_of(variant), number(column));
                    code!(#pattern => #column,)
                });
                code!(match __event { #(#arms)* _ => #other })
            }
            Classes::Ranges(bounds) => {
                let column = |value: i128| {
                    let above = bounds_below(bounds, value + 1);
                    above.checked_sub(1).unwrap_or(classes.count())
                };
                let arms = (0..classes.count()).map(|column| {
                    let low = Literal::i128_unsuffixed(bounds[column]);
                    let high = Literal::i128_unsuffixed(bounds[column + 1] - 1);
                    let column = number(column);
                    code!(#low..=#high => #column,)
                });
                let by_range = code!(match __value { #(#arms)* _ => #other });
                // Comparisons would be branches again, so the values of one byte get a table too.
                let low = (0..256)
                    .map(|byte: usize| u8::try_from(column(byte as i128)).ok())
                    .collect::<Option<Vec<_>>>();
                let class = low.map_or(by_range.clone(), |low| {
                    let low = Literal::byte_string(&low);
                    code!(__fsm::class_of_byte(#low, __value).unwrap_or_else(|| #by_range))
                });
                code!({ let __value = __event as __fsm::i64; #class })
            }
        }
    }
}

impl Classes<'_> {
    fn count(&self) -> usize {
        match self {
            Self::Variants(_, variants) => variants.len(),
            Self::Ranges(bounds) => bounds.len() - 1,
        }
    }

    fn matched_by(&self, row: &Row) -> Option<Vec<usize>> {
        let pattern = row.pattern()?;
        if pattern.shape.is_irrefutable() {
            return Some((0..self.count() + 1).collect::<Vec<_>>());
        }
        match self {
            Self::Variants(names, _) => {
                let column = |alternative: &Alternative| match alternative {
                    Alternative::Variant(variant) => names.get(&unraw(&variant.ident)).copied(),
                    _ => None,
                };
                pattern.alternatives.iter().map(column).collect::<Option<Vec<_>>>()
            }
            Self::Ranges(bounds) => {
                let columns = |(low, end)| bounds_below(bounds, low)..bounds_below(bounds, end);
                Some(ranges(&pattern.shape)?.into_iter().flat_map(columns).collect())
            }
        }
    }
}

fn bounds_below(bounds: &[i128], value: i128) -> usize {
    bounds.partition_point(|&bound| bound < value)
}

/// The half-open ranges that a pattern names, cut to what an event of 32 bits can be.
fn ranges(shape: &Shape) -> Option<Vec<(i128, i128)>> {
    let cut = |bound: i128| bound.clamp(-1 << 32, 1 << 32);
    match shape {
        Shape::Any => Some(Vec::new()),
        Shape::Range(low, high) => Some(vec![(cut(*low), cut(*high) + 1)]),
        Shape::Or(shapes) => Some(shapes.iter().map(ranges).collect::<Option<Vec<_>>>()?.concat()),
        Shape::Constructor { .. } => None,
    }
}

/// A pattern for a variant, whatever it holds. It has the row's own form, so that a mistake there is
/// the same error here, and is shown once.
pub fn any_of(variant: &NamedVariant) -> TokenStream {
    let path = &variant.path;
    match variant.form {
        Form::Unit => code!(#path),
        Form::Tuple => code!(#path(..)),
        Form::Struct => code!(#path { .. }),
    }
}

fn packed(values: &[u8]) -> TokenStream {
    let word = values.iter().rev().fold(0, |word, &value| (word << 4) | u64::from(value));
    let word = Literal::u64_unsuffixed(word);
    code!(#word)
}

fn bytes(values: &[u8]) -> TokenStream {
    let bytes = Literal::byte_string(values);
    code!(*#bytes)
}

#[cfg(test)]
mod tests {
    fn uses_a_table(options: &str, first_state: &str) -> bool {
        let source = format!("{options} enum M {{ #[initial] {first_state}, #[on(_ => A)] B }}");
        let output = crate::derive(source.parse().unwrap()).to_string();
        assert!(!output.contains("compile_error"), "{source}");
        output.contains("send_by_table")
    }

    #[test]
    fn a_table_is_for_rows_that_run_no_code() {
        let event = "#[fsm(event = E)]";
        assert!(uses_a_table(event, "#[on(X => B)] #[on(Y(_) => {})] A"));
        assert!(uses_a_table(event, "#[on(X => B)] #[when(ready() => B)] A"));
        for state in [
            "#[on(X if ready() => B)] A",
            "#[on(X => { act(); B })] A",
            "#[on(X => B)] #[on(Y => { act(); })] A",
            "#[on(X => pick() -> enum Pick { B })] A",
            "#[on(X(5) => B)] A",
            "#[on(X => B)] #[enter(act())] A",
            "#[on(X => B)] #[exit(act())] A",
            "#[on(X => B)] #[after(1s => B)] A",
        ] {
            assert!(!uses_a_table(event, state), "{state}");
        }
    }

    #[test]
    fn a_table_needs_patterns_that_the_derive_can_tell_apart() {
        assert!(uses_a_table("#[fsm(event = u8)]", "#[on(1..=4 | b'x' => B)] A"));
        assert!(!uses_a_table("#[fsm(event = u8)]", "#[on(u8::MAX => B)] A"));
        assert!(!uses_a_table("#[fsm(event = (u8, u8))]", "#[on((1, _) => B)] A"));
    }
}
