//! Binds the names that user code may use, and only those that it mentions.
//!
//! Each binding is followed by a use, so that a mention that turns out to be something else, such as
//! a shadowing local, causes no warning.

use super::context::{Expansion, number};
use super::fields::{field_local, member};
use super::named_timers::{borrow_timer, read_timer};
use super::site::Site;
use crate::model::{Call, Field, Owner, Row};
use crate::tokens::{Code, unraw};
use proc_macro2::{Ident, Span, TokenStream};
use syn::Member;

impl Expansion<'_> {
    pub(super) fn bind_built_in(&self, name: &str, value: &TokenStream) -> TokenStream {
        let ident = Ident::new(name, self.machine.anchors.binding(name, Span::call_site()));
        code!(let #ident = #value; let _ = &#ident;)
    }

    /// What user code calls a field. It points at the field, for go-to-definition.
    fn field_binding(&self, field: &Field) -> Ident {
        let span = self.machine.anchors.binding(&field.name, field.span);
        let mut ident = match &field.member {
            Member::Named(ident) => ident.clone(),
            Member::Unnamed(_) => Ident::new(&field.name, span),
        };
        ident.set_span(span);
        ident
    }

    /// Binds each field, given with its position, to a `&mut` of it.
    pub(super) fn borrow_each(&self, fields: &[(usize, &Field)]) -> TokenStream {
        let borrows =
            fields.iter().map(|&(index, field)| self.borrow_field(index, field, &code!(mut)));
        code!(#(#borrows)*)
    }

    /// `access` is `mut`, or nothing.
    fn borrow_field(&self, index: usize, field: &Field, access: &TokenStream) -> TokenStream {
        let (ident, local) = (self.field_binding(field), field_local(index));
        // Our `mut` marks the binding as generated, or clippy would object to each use of `_0`.
        let mode = matches!(field.member, Member::Unnamed(_)).then(|| code!(mut));
        // A borrow of a `&` would hold it across each later `.await`, and so need the field to be `Sync`.
        let borrow = (!access.is_empty()).then(|| code!(&#mode));
        let mode = mode.filter(|_| borrow.is_some());
        code!(let #mode #ident = &#access *#local; let _ = #borrow #ident;)
    }

    /// Whether a row's guard sees fields and `ctx` by `&`.
    pub(super) fn only_reads(&self, row: &Row) -> bool {
        self.machine.options.query && row.call() == Call::Send
    }

    /// Binds what a body that runs before any hook may change.
    pub(super) fn bind_before_exits(&self, site: Site) -> TokenStream {
        let row = site.row;
        let is_used = |name: &str| self.only_reads(row) && row.borrows(name) && !row.binds(name);
        let fields = self.borrow_each(&self.machine.fields_for(site.state(), row, &is_used));
        let rest = self.bind_for_body(site, &|name| row.borrows(name) && !row.binds(name));
        code!(#fields #rest)
    }

    /// Binds what the code after the exit hooks may use.
    pub(super) fn bind_after_exits(&self, site: Site) -> TokenStream {
        let (row, state) = (site.row, site.state());
        let is_used = |name: &str| row.mentions_after_exits(name) && !row.hides_after_exits(name);
        let borrowed = self.machine.fields_for(state, row, &|name| row.is_push() && is_used(name));
        let mut bindings = self.take_fields(state, row);
        if !borrowed.is_empty() {
            // The suspend hooks have had the whole machine since the fields were last bound.
            let (pattern, fields) = (self.state_pattern(state), self.borrow_each(&borrowed));
            bindings = code!(let __fsm::Some(#pattern) = &mut __m.state else { __fsm::impossible() }; #fields);
        }
        bindings.extend(self.bind_for_body(site, &is_used));
        bindings
    }

    /// Binds what some rows of one owner use before any exit: fields by `&mut`, times, and timers to read.
    pub(super) fn bind_for_guards(&self, state: usize, rows: &[&Row]) -> TokenStream {
        let (machine, Some(first)) = (self.machine, rows.first()) else {
            return TokenStream::new();
        };
        let mentions = |name: &str| rows.iter().any(|row| row.mentions(name));
        let is_asked = |name: &str| {
            let asks = |code: Option<&Code>| code.is_some_and(|code| code.mentions(name));
            rows.iter().any(|row| asks(row.trigger_code()) || asks(row.head.guard.as_ref()))
        };
        let mut bindings = if self.only_reads(first) {
            let fields = machine.fields_for(state, first, &is_asked).into_iter();
            let borrows = fields.map(|(index, field)| self.borrow_field(index, field, &code!()));
            code!(#(#borrows)*)
        } else {
            self.borrow_each(
                &machine.fields_for(state, first, &|name| rows.iter().any(|row| row.borrows(name))),
            )
        };
        if first.call() == Call::Tick && mentions("dt") {
            bindings.extend(self.bind_built_in("dt", &code!(__dt)));
        }
        if (first.is_for_tick() || machine.options.clock) && mentions("elapsed") {
            let elapsed = self.elapsed(first.owner, state);
            bindings.extend(elapsed.map(|elapsed| self.bind_built_in("elapsed", &elapsed)));
        }
        for timer in machine.timers_in_scope(first.owner) {
            if is_asked(&unraw(timer.ident)) {
                bindings.extend(read_timer(&self.timer_binding(&timer), &timer));
            }
        }
        bindings
    }

    /// An expression for the time on the clock that an owner reads, if it has one.
    pub(super) fn elapsed(&self, owner: Owner, state: usize) -> Option<TokenStream> {
        let word = number(self.machine.block_for(owner, state).clock()?);
        let owner = match owner {
            Owner::Machine => code!(AnyState),
            Owner::Group(group) => code!(Group(#group)),
            Owner::State(state) => code!(State(#state)),
        };
        Some(code!(__fsm::read_clock::<Self>(__m.words[#word], __fsm::ClockOf::#owner)))
    }

    /// Takes the state if a transition's body names a field, and binds those fields by value. The
    /// others stay in `__old`, and drop at the end of the body.
    fn take_fields(&self, state: usize, row: &Row) -> TokenStream {
        let fields = self.machine.taken_fields(state, row);
        if fields.is_empty() {
            return TokenStream::new();
        }
        let path = self.state_path(state);
        let moves = fields.iter().map(|&(index, field)| {
            let (member, local) = (member(field), field_local(index));
            code!(#member: #local)
        });
        let bindings = fields.iter().map(|&(index, field)| {
            let (ident, local) = (self.field_binding(field), field_local(index));
            code!(let mut #ident = #local; let _ = &mut #ident;)
        });
        // A binding that still borrows a field conflicts with this, and the row is to blame.
        let take = code_at!(row.head.keyword.span() => __m.state.take());
        code! {
            let __old = #take;
            let __fsm::Some(#path { #(#moves,)* .. }) = __old else { __fsm::impossible() };
            #(#bindings)*
        }
    }

    /// Binds what only a body may change: `queue` and the named timers. Guards do not get the queue,
    /// so that an event that is tried again always finds its place there still free.
    fn bind_for_body(&self, site: Site, is_used: &dyn Fn(&str) -> bool) -> TokenStream {
        let (machine, row) = (self.machine, site.row);
        let queue = (machine.options.queue.is_some() && is_used("queue"))
            .then(|| self.bind_built_in("queue", &code!(&mut __m.queue)));
        let timers = machine
            .timers_in_scope(row.owner)
            .into_iter()
            .filter(|it| is_used(&unraw(it.ident)))
            .map(|timer| {
                let is_own_row = std::ptr::eq(&machine.rows[timer.row], row);
                let overshoot = if is_own_row { code!(__carry) } else { code!(0) };
                borrow_timer(&self.timer_binding(&timer), &timer, &overshoot)
            });
        code!(#queue #(#timers)*)
    }
}
