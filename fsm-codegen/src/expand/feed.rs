//! `feed`, where the run time's plain loop of `send` will not do, and the runs that it finds.

use super::context::Expansion;
use super::functions::Function;
use super::site::Site;
use crate::model::{Call, is_mutable};
use proc_macro2::{Ident, Span, TokenStream};

/// The caller passes `Clone::clone`, since only a machine that is fed needs its events to be `Clone`.
pub fn feed_parameters(event: &TokenStream) -> Vec<(&'static str, TokenStream)> {
    vec![("events", code!(&[#event])), ("clone", code!(impl ::core::ops::Fn(&#event) -> #event))]
}

impl Expansion<'_> {
    pub(super) fn has_own_feed(&self) -> bool {
        self.has_long_runs || self.feeds_by_table() || self.machine.options.asynchronous
    }

    fn feeds_by_table(&self) -> bool {
        self.lookup.is_some() && !self.machine.watches_each_event()
    }

    fn takes_bytes(&self) -> bool {
        self.machine.signature.event.as_ref().is_some_and(|event| event.ty.to_string() == "u8")
    }

    /// `__fsm_feed`.
    pub(super) fn feed_call(&self, event: &TokenStream) -> Option<TokenStream> {
        if !self.has_own_feed() {
            return None;
        }
        let mut function = Function::on_store("feed", code!(__fsm::usize));
        function.takes_event = true;
        for (name, ty) in feed_parameters(event) {
            function = function.with(name, ty);
        }
        let body = match self.feeds_by_table() {
            true if self.takes_bytes() => code!(__fsm::feed_bytes_by_table(__m, __events)),
            true => code!(__fsm::feed_by_table(__m, __events, Self::__fsm_class)),
            false => self.feed_loop(),
        };
        Some(self.define(&function, &body))
    }

    fn feed_loop(&self) -> TokenStream {
        let send = if self.has_long_runs {
            let (check, rows) =
                (self.check_poison(), self.dispatch(&code!(), &code!(&mut __input)));
            code!({ #check #rows })
        } else {
            let outbox = self.outbox(&code!(__fsm::Discard));
            self.call_named("send", &code!(__m, __event, #outbox))
        };
        let or_failed = self.if_fallible(code!(|| __errors.is_set()));
        code! {
            let mut __input = __fsm::Input::new(__events);
            while let __fsm::Some(__event) = __input.peek().map(&__clone) {
                let __is_rejected = #send.is_err();
                if __is_rejected #or_failed {
                    break;
                }
                __input.advance();
            }
            __input.taken()
        }
    }

    /// Lets a function that holds `on_run` rows see the events after its own.
    pub(super) fn with_lookahead(&self, function: Function, event: &TokenStream) -> Function {
        let ahead = code!(impl __fsm::Lookahead<#event>);
        if self.has_long_runs { function.with("ahead", ahead) } else { function }
    }

    /// Finds the run that `__event` begins, and gives it the row's name for it.
    pub(super) fn bind_run(&self, site: Site) -> TokenStream {
        let is_mut =
            |name| site.row.pattern().is_some_and(|it| is_mutable(&it.source.tokens, name));
        // A body that keeps the slice for too long gets its error on the name.
        let (name, place) = match site.row.head.bindings.first() {
            Some(name) if is_mut(name) => (code!(mut #name), name.span()),
            Some(name) => (code!(#name), name.span()),
            None => (code!(_), Span::call_site()),
        };
        if !self.has_long_runs {
            return code_at!(place => let #name = __fsm::run_of_one(&__event););
        }
        // The first pattern that matches says whether an event goes on with the run.
        let mut arms = TokenStream::new();
        for row in self.machine.rows_for(Call::Send, site.state()) {
            let row = &self.machine.rows[row];
            let (pattern, is_own) =
                (row.pattern().map(|it| it.without_bindings()), std::ptr::eq(row, site.row));
            arms.extend(code!(#pattern if true => #is_own,));
            if is_own {
                break;
            }
        }
        let length = if self.takes_bytes() {
            // The compiler tries each byte, so a pattern may name constants that we cannot see.
            code!(const {
                let (mut __members, mut __byte) = ([false; 256], 0);
                while __byte < 256 {
                    __members[__byte] = match __byte as __fsm::u8 { #arms _ => false };
                    __byte += 1;
                }
                &__fsm::ByteSet::new(__members)
            })
        } else {
            code!(|__event| match *__event { #arms _ => false })
        };
        let find = Ident::new(if self.takes_bytes() { "run_in_set" } else { "run_while" }, place);
        code_at!(place => let #name = __fsm::#find(&mut __ahead, &__event, #length);)
    }
}
