//! Writes a machine's look-up table, which the run time reads for `send` and `feed`.

use super::context::{Expansion, number};
use crate::model::lookup::{Cell, Classes, Lookup};
use crate::model::{Form, NamedVariant};
use crate::tokens::add_parameters;
use proc_macro2::{Literal, TokenStream};
use syn::Generics;

impl Expansion<'_> {
    pub(super) fn lookup_impl(&self) -> Option<TokenStream> {
        let Lookup { classes, columns } = self.lookup.as_ref()?;
        let (states, count) = (number(self.machine.states.len()), number(columns.len()));
        let layer = |value: fn(usize, Option<Cell>) -> usize| {
            let mut layer = TokenStream::new();
            for cells in columns {
                let bytes = cells.iter().enumerate().map(|(state, &cell)| value(state, cell) as u8);
                let bytes = Literal::byte_string(&bytes.collect::<Vec<_>>());
                layer.extend(code!(*#bytes,));
            }
            code!(&'static [[__fsm::u8; #states]; #count] = &[#layer])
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
        let bounds = match classes {
            Classes::Variants(..) => &[][..],
            Classes::Ranges(bounds) => bounds,
        };
        let bounds = bounds.iter().map(|&bound| Literal::i128_unsuffixed(bound));
        let by_number = self.running_states().map(|state| {
            let (position, value) = (number(state), self.state_pattern(state));
            code!(#position => #value,)
        });
        let (this, (generics, _, where_clause)) =
            (&self.enum_type, self.machine.generics.split_for_impl());
        Some(code! {
            #[automatically_derived]
            #[doc(hidden)]
            impl #generics __fsm::Lookup<#states, #count> for #this #where_clause {
                const __NEXT: #next;
                const __OUTCOMES: #outcomes;
                const __ROW_NUMBERS: &'static [[__fsm::u16; #states]; #count] = &[#(#rows),*];
                const __BOUNDS: &'static [__fsm::i64] = &[#(#bounds),*];

                #[inline]
                fn __state_at(__index: __fsm::usize) -> Self {
                    match __index { #(#by_number)* _ => __fsm::impossible() }
                }
            }
        })
    }

    /// `__fsm_look_up`, which does what `__fsm_match_event` does, and what it calls.
    pub(super) fn look_up(&self, table: &Lookup, event: &TokenStream) -> TokenStream {
        let function = self.event_function("look_up", event);
        let body = code!(__fsm::send_by_table(__m, Self::__fsm_class(&__event), __event));
        let (look_up, class) = (self.define(&function, &body), self.class_function(table, event));
        code!(#look_up #class)
    }

    /// `__fsm_class`, which gives an event's column.
    fn class_function(&self, table: &Lookup, event: &TokenStream) -> TokenStream {
        let body = match &table.classes {
            Classes::Variants(_, variants) => {
                let (patterns, other) = (variants.iter().map(|it| any_of(it)), variants.len());
                let (classes, other) = ((0..other).map(number), number(other));
                code!(match *__event { #(#patterns => #classes,)* _ => #other })
            }
            Classes::Ranges(_) => {
                let (states, count) = (self.machine.states.len(), table.columns.len());
                let (states, count) = (number(states), number(count));
                code!(__fsm::class_of::<Self, #states, #count>(*__event as __fsm::i64))
            }
        };
        let mut generics = Generics::default();
        if let Some(event) = &self.machine.signature.event {
            add_parameters(&mut generics, &event.parameters);
        }
        let generics = generics.split_for_impl().0;
        code!(#[inline] fn __fsm_class #generics(__event: &#event) -> __fsm::usize { #body })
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
