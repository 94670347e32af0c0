//! `TABLE`, and the same table as Markdown for the tag enum's documentation.

use super::context::{Expansion, number};
use super::packed::{Interner, Records, enclosing_group};
use crate::model::{Depth, Effect, Owner, State, Target, Trigger};
use crate::tokens::Code;
use proc_macro2::TokenStream;
use std::fmt::Write;

impl Expansion<'_> {
    /// The items of `StateMachine` from which the run time makes `TABLE` and the layout.
    pub(super) fn table(&self) -> TokenStream {
        let mut texts = Interner::default();
        let (states, regions) = self.table_states(&mut texts);
        let ((groups, members), (rows, choices)) =
            (self.table_groups(&mut texts), self.table_rows(&mut texts));
        let (owners, layout) = self.layout();
        let lists = [&states, &groups, &members, &rows, &choices, &owners];
        let lengths = lists.iter().map(|list| number(list.count)).collect::<Vec<_>>();
        let (name, initial, texts) = (
            self.machine.name(Owner::Machine),
            number(self.machine.initial.unwrap_or(0)),
            texts.values(),
        );
        code! {
            type __Lengths = __fsm::Lengths<#(#lengths),*>;
            const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
                name: #name,
                initial: #initial,
                texts: &[#(#texts),*],
                states: #states,
                regions: &[#(#regions),*],
                groups: #groups,
                members: #members,
                rows: #rows,
                choices: #choices,
            };
            #layout
        }
    }

    fn table_states(&self, texts: &mut Interner<String>) -> (Records, Vec<TokenStream>) {
        let (mut states, mut regions) = (Records::default(), Vec::new());
        for State { variant, node } in &self.machine.states {
            let first = regions.len();
            for field in &variant.fields {
                let (name, Some(child)) = (&field.name, &field.region) else { continue };
                regions.push(
                    code!(__fsm::Region::__new(#name, <#child as __fsm::StateMachine>::TABLE)),
                );
            }
            let (name, group) = (texts.add(variant.name.clone()), enclosing_group(node));
            states.push(&[name, group, variant.terminal.into(), first, regions.len() - first]);
        }
        (states, regions)
    }

    fn table_groups(&self, texts: &mut Interner<String>) -> (Records, Records) {
        let (mut groups, mut members) = (Records::default(), Records::default());
        for group in &self.machine.groups {
            let (name, outer) = (texts.add(group.name.clone()), enclosing_group(&group.node));
            groups.push(&[name, outer, members.count, group.members.len()]);
            for &member in &group.members {
                members.push(&self.table_node(member, None, texts));
            }
        }
        (groups, members)
    }

    fn table_rows(&self, texts: &mut Interner<String>) -> (Records, Records) {
        let (mut rows, mut choices) = (Records::default(), Records::default());
        for row in &self.machine.rows {
            if !row.is_in_table() {
                continue;
            }
            let kind = match row.head.trigger {
                Trigger::On(_) => 0,
                Trigger::Defer(_) => 1,
                Trigger::When(_) => 2,
                Trigger::After(_) => 3,
                Trigger::Update => 4,
                Trigger::Every(_) => 5,
                Trigger::Done => 6,
            };
            let mut targets = Vec::new();
            let mut add = |place, history| targets.push(self.table_node(place, history, texts));
            match &row.effect {
                Effect::Go { target: Target::Direct(entry), .. } => add(entry.named, None),
                Effect::Go { target: Target::History { group, depth, .. }, .. } => {
                    add(Owner::Group(*group), Some(*depth));
                }
                Effect::Choose { choice, .. } => {
                    for member in &self.machine.choices[*choice].members {
                        add(Owner::State(member.0), None);
                    }
                }
                _ => {}
            }
            let to = if let [only] = targets[..] { only } else { [0, choices.count, 0] };
            if targets.len() > 1 {
                for target in &targets {
                    choices.push(target);
                }
            }
            let at = self.table_node(row.owner, None, texts);
            let trigger = texts.add(row.trigger_text());
            let guard = texts.add(row.head.guard.as_ref().map(Code::text).unwrap_or_default());
            rows.push(&[
                kind,
                trigger,
                guard,
                at[0],
                at[1],
                at[2],
                targets.len(),
                to[0],
                to[1],
                to[2],
            ]);
        }
        (rows, choices)
    }

    /// Its kind, index and name.
    fn table_node(
        &self,
        owner: Owner,
        history: Option<Depth>,
        texts: &mut Interner<String>,
    ) -> [usize; 3] {
        let (kind, index) = match (owner, history) {
            (Owner::Machine, _) => (0, 0),
            (Owner::State(state), _) => (1, state),
            (Owner::Group(group), None) => (2, group),
            (Owner::Group(group), Some(Depth::Shallow)) => (3, group),
            (Owner::Group(group), Some(Depth::Deep)) => (4, group),
        };
        [kind, index, texts.add(self.machine.name(owner))]
    }

    pub(super) fn markdown_table(&self) -> String {
        let machine = self.machine;
        let mut page = String::from("| In | Row | Leads to |\n|---|---|---|\n");
        for owner in machine.owners() {
            let name = as_code(&machine.name(owner));
            let place = match owner {
                Owner::Machine => "every state".to_owned(),
                Owner::Group(group) => {
                    let members = machine.member_names(group);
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
            for row in &machine.rows[machine.node(owner).rows.clone()] {
                if !row.is_in_table() {
                    continue;
                }
                let targets =
                    machine.target_names(row).iter().map(|name| as_code(name)).collect::<Vec<_>>();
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
