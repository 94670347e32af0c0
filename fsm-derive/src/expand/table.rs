//! `TABLE`, and the same table as Markdown for the tag enum's documentation.

use super::layout::enclosing_group;
use super::{Expansion, number};
use crate::model::{Depth, Effect, Owner, Row, Target, Trigger};
use crate::tokens::Code;
use proc_macro2::TokenStream;
use std::fmt::Write;

impl Expansion<'_> {
    pub(super) fn table(&self) -> TokenStream {
        let machine = self.machine;
        let states = machine.states.iter().map(|state| {
            let (name, terminal, group) =
                (&state.variant.name, state.variant.terminal, enclosing_group(&state.node));
            let regions = state.variant.fields.iter().filter_map(|field| {
                let (name, child) = (&field.name, field.region.as_ref()?);
                Some(code!(__fsm::Region::__new(#name, <#child as __fsm::StateMachine>::TABLE)))
            });
            code!(__fsm::State::__new(#name, #group, #terminal, &[#(#regions),*]))
        });
        let groups = machine.groups.iter().map(|group| {
            let (name, outer) = (&group.name, enclosing_group(&group.node));
            let members = group.members.iter().map(|&member| self.table_node(member, None));
            code!(__fsm::Group::__new(#name, #outer, &[#(#members),*]))
        });
        let rows =
            machine.rows.iter().filter(|row| row.is_in_table()).map(|row| self.table_row(row));
        let (name, initial) = (machine.name(Owner::Machine), number(machine.initial.unwrap_or(0)));
        code!(&__fsm::Table::__new(#name, #initial, &[#(#states),*], &[#(#groups),*], &[#(#rows),*]))
    }

    fn table_row(&self, row: &Row) -> TokenStream {
        let kind = match row.head.trigger {
            Trigger::On(_) => code!(On),
            Trigger::Defer(_) => code!(Defer),
            Trigger::When(_) => code!(When),
            Trigger::After(_) => code!(After),
            Trigger::Update => code!(Update),
            Trigger::Every(_) => code!(Every),
            Trigger::Done => code!(Done),
        };
        let targets = match &row.effect {
            Effect::Go { target: Target::Direct(entry), .. } => {
                vec![self.table_node(entry.named, None)]
            }
            Effect::Go { target: Target::History { group, depth, .. }, .. } => {
                vec![self.table_node(Owner::Group(*group), Some(*depth))]
            }
            Effect::Choose { choice, .. } => {
                let members = self.machine.choices[*choice].members.iter();
                members.map(|member| self.table_node(Owner::State(member.0), None)).collect()
            }
            _ => Vec::new(),
        };
        let (index, owner) = (number(row.number as usize), self.table_node(row.owner, None));
        let (trigger, guard) =
            (row.trigger_text(), row.head.guard.as_ref().map(Code::text).unwrap_or_default());
        code!(__fsm::Row::__new(#index, #owner, __fsm::RowKind::#kind, #trigger, #guard, &[#(#targets),*]))
    }

    fn table_node(&self, owner: Owner, history: Option<Depth>) -> TokenStream {
        let (kind, index) = match (owner, history) {
            (Owner::Machine, _) => (code!(Machine), 0),
            (Owner::State(state), _) => (code!(State), state),
            (Owner::Group(group), None) => (code!(Group), group),
            (Owner::Group(group), Some(Depth::Shallow)) => (code!(History), group),
            (Owner::Group(group), Some(Depth::Deep)) => (code!(DeepHistory), group),
        };
        let (index, name) = (number(index), self.machine.name(owner));
        code!(__fsm::Node::__new(__fsm::NodeKind::#kind, #index, #name))
    }

    pub(super) fn markdown_table(&self) -> String {
        let machine = self.machine;
        let mut page = String::from("| In | Row | Leads to |\n|---|---|---|\n");
        for owner in machine.owners() {
            let name = as_code(&machine.name(owner));
            let place = match owner {
                Owner::Machine => "every state".to_owned(),
                Owner::Group(group) => {
                    let members: Vec<String> =
                        machine.groups[group].members.iter().map(|&m| machine.name(m)).collect();
                    format!("{name} = {}", as_code(&format!("[{}]", members.join(", "))))
                }
                Owner::State(state) if machine.initial == Some(state) => {
                    format!("{name} (initial)")
                }
                Owner::State(state) if machine.states[state].variant.terminal => {
                    format!("{name} (terminal)")
                }
                Owner::State(_) => name,
            };
            let mut place = Some(place);
            for row in machine.rows[machine.node(owner).rows.clone()]
                .iter()
                .filter(|row| row.is_in_table())
            {
                let targets: Vec<String> =
                    machine.target_names(row).iter().map(|name| as_code(name)).collect();
                let leads_to =
                    if targets.is_empty() { "stays".to_owned() } else { targets.join(" or ") };
                let _ = writeln!(
                    page,
                    "| {} | {} | {leads_to} |",
                    place.take().unwrap_or_default(),
                    as_code(&row.label())
                );
            }
            if let Some(place) = place.filter(|_| owner != Owner::Machine) {
                let _ = writeln!(page, "| {place} | | |");
            }
        }
        page
    }
}

/// User text in a table cell. Entities keep it from being read as Markdown or HTML.
fn as_code(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || " _.,:()=".contains(c)) {
        return format!("`{text}`");
    }
    let mut cell = String::from("<code>");
    for character in text.chars() {
        if character.is_alphanumeric() || character == ' ' {
            cell.push(character);
        } else {
            let _ = write!(cell, "&#{};", u32::from(character));
        }
    }
    cell + "</code>"
}
