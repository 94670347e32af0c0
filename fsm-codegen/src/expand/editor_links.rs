//! Code that only an editor sees, which ties each name in an attribute to what it names.
//!
//! An editor follows and renames a token by what it means in the expansion. Group members and rules
//! leave no trace in the ordinary one, and there each row has its own variable for a field.

use crate::model::outline::{self, Kind, Outline, Row, Value};
use crate::model::{Field, Keyword, Machine, Owner};
use crate::tokens::{regroup, trees, unraw, variables};
use fsm_graph::Chart;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::Member;

/// Statements that use each of the user's tokens as the thing that it names.
pub fn links(machine: &Machine, outline: &Outline) -> TokenStream {
    let mut links = TokenStream::new();
    let mut link_places = |names: &[Ident]| {
        for name in names {
            links.extend(link_place(machine, name));
        }
    };
    for names in &outline.name_lists {
        link_places(names);
    }
    for row in &outline.rows {
        link_places(row.body.names.as_deref().unwrap_or_default());
        if let Some(target) = &row.body.target {
            link_places(target.name.as_slice());
        }
    }
    for (index, state) in machine.states.iter().enumerate() {
        for field in &state.variant.fields {
            if matches!(field.member, Member::Named(_)) {
                links.extend(link_field(machine, outline, index, field));
            }
        }
    }
    for row in &outline.rows {
        links.extend(link_timer(machine, outline, row));
    }
    links
}

/// Makes the name of this row's timer, if it has one, rename together with all its uses.
fn link_timer(machine: &Machine, outline: &Outline, row: &Row) -> Option<TokenStream> {
    let name = row.timer_name.as_ref()?;
    let mut found = Vec::new();
    for other in &outline.rows {
        if is_inside(machine, other, row) && !other.bindings.contains(name) {
            found.append(&mut uses(other, &unraw(name)));
        }
    }
    Some(visible_code!({ let #name: &__fsm::NamedTimer<'_> = __fsm::unknown(); #(&#found;)* }))
}

/// Where a row's code uses a variable. It gives none if the code may bind that name itself.
fn uses(row: &Row, name: &str) -> Vec<Ident> {
    let mut pieces = Vec::new();
    pieces.extend(row.duration.as_ref());
    pieces.extend(row.condition.as_ref());
    pieces.push(&row.body.code);
    for value in target_values(row) {
        pieces.push(&value.code);
    }
    let mut uses = Vec::new();
    for code in pieces {
        let Some(mut found) = variables(&code.tokens, name) else { return Vec::new() };
        uses.append(&mut found);
    }
    uses
}

fn target_values(row: &Row) -> &[Value] {
    row.body.target.as_ref().map_or(&[], |target| &target.values)
}

fn link_place(machine: &Machine, name: &Ident) -> Option<TokenStream> {
    let [states, tags, groups] =
        [&machine.ident, &machine.tag, &machine.group_enum].map(at_call_site);
    match place_named(machine, name)? {
        Owner::State(_) => Some(
            visible_code!(if let #states::#name { .. } = __fsm::unknown::<Self>() {} #tags::#name;),
        ),
        Owner::Group(_) => Some(visible_code!(#groups::#name;)),
        Owner::Machine => None,
    }
}

/// Makes a field, its labels in targets and its uses in rows all rename together.
fn link_field(machine: &Machine, outline: &Outline, state: usize, field: &Field) -> TokenStream {
    let mut tokens = Vec::new();
    for row in &outline.rows {
        let target = row.body.target.as_ref().and_then(|target| target.name.as_ref());
        if target.and_then(|name| state_entered(machine, name)) == Some(state) {
            for value in target_values(row) {
                tokens.extend(value.label.clone().filter(|label| unraw(label) == field.name));
            }
        }
        let is_hidden = row.bindings.iter().any(|binding| unraw(binding) == field.name);
        if owner(machine, row) == Some(Owner::State(state)) && !is_hidden {
            tokens.extend(uses(row, &field.name));
        }
    }
    let (variable, ty) = (local(field), &field.ty);
    let variant = at_call_site(&machine.states[state].variant.ident);
    let links = tokens.iter().map(|token| {
        let pattern = visible_code!(Self::#variant { #token: _, .. });
        visible_code!(&#token; if let #pattern = __fsm::unknown::<Self>() {})
    });
    visible_code!({ let #variable: #ty = __fsm::unknown(); #(#links)* })
}

fn place_named(machine: &Machine, name: &Ident) -> Option<Owner> {
    let name = unraw(name);
    let state = machine.states.iter().position(|state| state.variant.name == name);
    let group = || machine.groups.iter().position(|group| group.name == name);
    state.map(Owner::State).or_else(|| group().map(Owner::Group))
}

/// The state whose fields a target with this name fills.
pub fn state_entered(machine: &Machine, name: &Ident) -> Option<usize> {
    machine.first_state(place_named(machine, name)?)
}

fn owner(machine: &Machine, row: &Row) -> Option<Owner> {
    match &row.owner {
        outline::Owner::Machine => Some(Owner::Machine),
        outline::Owner::Group(name) => place_named(machine, name),
        outline::Owner::State(state) => Some(Owner::State(*state)),
    }
}

/// Whether `inner` is written on the owner of `outer`, or on something inside that.
fn is_inside(machine: &Machine, inner: &Row, outer: &Row) -> bool {
    let owners = owner(machine, inner).zip(owner(machine, outer));
    owners.is_some_and(|(inner, outer)| machine.outwards(inner).any(|it| it == outer))
}

/// The timers that a row sees. They come from the outline, since the model drops an unfinished row.
pub fn timers_in_scope<'a>(machine: &Machine, outline: &'a Outline, row: &Row) -> Vec<&'a Ident> {
    let name =
        |timer: &'a Row| timer.timer_name.as_ref().filter(|_| is_inside(machine, row, timer));
    outline.rows.iter().filter_map(name).collect()
}

/// The fields that a row sees, as the first state that runs it declares them.
pub fn fields_in_scope<'a>(machine: &'a Machine, row: &Row) -> Vec<&'a Field> {
    let (Some(owner), Kind::RowOrHook(keyword)) = (owner(machine, row), row.kind) else {
        return Vec::new();
    };
    let node = machine.node(owner);
    let (names, state) =
        if matches!(keyword, Keyword::Enter | Keyword::Exit | Keyword::Suspend | Keyword::Wake) {
            (&node.hook_fields, node.states.first().copied())
        } else {
            (&node.row_fields, machine.live_states(owner).first().copied())
        };
    let Some(state) = state else { return Vec::new() };
    let fields = machine.states[state].variant.fields.iter();
    fields.filter(|field| names.contains(&field.name)).collect()
}

/// The variable for a field. It points at the field, for go-to-definition.
pub fn local(field: &Field) -> Ident {
    match &field.member {
        Member::Named(ident) => ident.clone(),
        Member::Unnamed(_) => Ident::new(&field.name, field.span),
    }
}

fn at_call_site(ident: &Ident) -> Ident {
    let mut ident = ident.clone();
    ident.set_span(Span::call_site());
    ident
}

/// Marks each name of a state, group, field or timer in `output` as the user's own. The ordinary expansion
/// marks its copies as generated to quiet lints, and an editor will not rename a generated name.
pub fn with_renamable_names(
    machine: &Machine,
    outline: &Outline,
    output: TokenStream,
) -> TokenStream {
    let mut names = BTreeSet::new();
    for state in &machine.states {
        names.insert(state.variant.name.clone());
        names.extend(state.variant.fields.iter().map(|field| field.name.clone()));
    }
    names.extend(machine.groups.iter().map(|group| group.name.clone()));
    names.extend(outline.rows.iter().filter_map(|row| row.timer_name.as_ref()).map(unraw));
    resolve_at(machine.ident.span(), &names, output)
}

fn resolve_at(site: Span, names: &BTreeSet<String>, tokens: TokenStream) -> TokenStream {
    let resolved = trees(tokens).into_iter().map(|token| match token {
        TokenTree::Group(group) => regroup(&group, &trees(resolve_at(site, names, group.stream()))),
        TokenTree::Ident(mut ident) if names.contains(&unraw(&ident)) => {
            ident.set_span(ident.span().resolved_at(site));
            ident.into()
        }
        other => other,
    });
    visible_code!(#(#resolved)*)
}
