//! Binds the names that user code may use, and only those that it mentions.
//!
//! Each binding is followed by a use, so that a mention that turns out to be something else, such as
//! a shadowing local, causes no warning.

use super::context::{Expansion, number};
use super::fields::{field_local, member};
use crate::model::{Field, Row};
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
        fields.iter().map(|&(index, field)| self.borrow_field(index, field)).collect()
    }

    fn borrow_field(&self, index: usize, field: &Field) -> TokenStream {
        let (ident, local) = (self.field_binding(field), field_local(index));
        // Our `mut` marks the binding as generated, or clippy would object to each use of `_0`.
        let mode = matches!(field.member, Member::Unnamed(_)).then(|| code!(mut));
        code!(let #mode #ident = &mut *#local; let _ = &#mode #ident;)
    }

    /// Binds, by `&mut`, the fields that some rows of one owner use before any exit.
    pub(super) fn borrow_fields(&self, state: usize, rows: &[&Row]) -> TokenStream {
        let Some(first) = rows.first() else { return TokenStream::new() };
        self.borrow_each(
            &self.machine.fields_for(state, first, |name| rows.iter().any(|row| row.borrows(name))),
        )
    }

    /// Takes the state if a transition's body names a field, and binds those fields by value. The
    /// others stay in `__old`, and drop at the end of the body.
    pub(super) fn take_fields(&self, state: usize, row: &Row) -> TokenStream {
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

    pub(super) fn bind_time(&self, state: usize, row: &Row) -> TokenStream {
        let dt = row.mentions("dt").then(|| self.bind_built_in("dt", &code!(__dt)));
        let clock =
            self.machine.block_for(row.owner, state).clock().filter(|_| row.mentions("elapsed"));
        let elapsed = clock
            .map(number)
            .map(|word| self.bind_built_in("elapsed", &code!(__fsm::duration(__m.words[#word]))));
        code!(#dt #elapsed)
    }

    /// Binds `queue` for a body. Guards do not get it, so that an event that is tried again always
    /// finds its place in the queue still free.
    pub(super) fn bind_queue(&self, row: &Row) -> Option<TokenStream> {
        let is_used =
            self.machine.options.queue.is_some() && row.mentions("queue") && !row.binds("queue");
        is_used.then(|| self.bind_built_in("queue", &code!(&mut __m.queue)))
    }
}
