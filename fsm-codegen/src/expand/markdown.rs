//! The table as Markdown, for the documentation of the tag enum.

use super::context::Expansion;
use crate::model::Owner;
use std::fmt::Write;

impl Expansion<'_> {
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
                    as_code(row.label())
                );
            }
            if let Some(place) = place.filter(|_| owner != Owner::Machine) {
                let _ = writeln!(page, "| {place} | | |");
            }
        }
        page
    }
}

/// Formats the user's code for a table cell. Punctuation that could be read as Markdown or HTML is
/// written as HTML entities.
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
