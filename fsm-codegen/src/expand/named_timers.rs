//! Gives user code the handles of named timers.

use super::context::{Expansion, number};
use crate::model::NamedTimer;
use crate::model::clocks::Period;
use proc_macro2::{Ident, Literal, TokenStream};

impl Expansion<'_> {
    /// What user code calls a timer. It points at the timer's row, for go-to-definition.
    pub(super) fn timer_binding(&self, timer: &NamedTimer) -> Ident {
        let mut ident = timer.ident.clone();
        ident.set_span(self.machine.anchors.binding(&crate::tokens::unraw(&ident), ident.span()));
        ident
    }
}

/// Binds `name` to a `&mut NamedTimer`. Array patterns let several borrow their own words at once.
pub fn borrow_timer(name: &Ident, timer: &NamedTimer, overshoot: &TokenStream) -> TokenStream {
    let skip = |count: usize| {
        let holes = vec![code!(_,); count];
        code!(#(#holes)*)
    };
    let (before, between, marks) =
        (skip(timer.clock), skip(timer.word - timer.clock - 1), skip(timer.mark));
    let handle = handle(timer, &code!([__clock, #overshoot]));
    code! {
        let [#before __clock, #between ref mut __start, ref mut __length, ..] = __m.words;
        let [#marks ref mut __mark, ..] = __m.marks;
        let #name = &mut #handle;
        let _ = &#name;
    }
}

/// Binds `name` to a `&NamedTimer` over a copy, for a guard, which may only read it.
pub fn read_timer(name: &Ident, timer: &NamedTimer) -> TokenStream {
    let (clock, start, period, mark) =
        (number(timer.clock), number(timer.word), number(timer.word + 1), number(timer.mark));
    let handle = handle(timer, &code!([__m.words[#clock], 0]));
    code! {
        let (__start, __length, __mark) = &mut (__m.words[#start], __m.words[#period], __m.marks[#mark]);
        let #name = &#handle;
        let _ = &#name;
    }
}

fn handle(timer: &NamedTimer, now: &TokenStream) -> TokenStream {
    let literal = match timer.period {
        Period::Fixed { nanos } => {
            let nanos = Literal::u64_unsuffixed(nanos);
            code!(__fsm::Some(#nanos))
        }
        Period::Computed { .. } => code!(__fsm::None),
    };
    code!(__fsm::NamedTimer::__new(#now, #literal, __start, __length, __mark))
}
