//! `cargo fsm diagram`. It builds the `Table` that the derive would, and lets `fsm-core` print that.

mod assemble;
mod choose;
mod resolve;
mod sources;

pub use sources::Sources;

use crate::cli::{DiagramRequest, Format};
use crate::report::{Message, Report};
use crate::{file, machine_file};
use assemble::Assembler;
use choose::{Chosen, choose};

pub fn print(request: &DiagramRequest, report: &mut Report) -> Result<(), Message> {
    let format = request.format.unwrap_or(Format::Text);
    let diagram = draw(request, format, &mut Sources::default(), report);
    diagram.map_or(Ok(()), |diagram| file::print(&format!("{diagram}\n")))
}

/// Gives `None` once it has reported why there is no diagram.
pub fn draw(
    request: &DiagramRequest,
    format: Format,
    sources: &mut Sources,
    report: &mut Report,
) -> Option<String> {
    let chosen = choose(request, sources, report);
    let table = match report.ok(chosen)? {
        Chosen::File(path) => machine_file::table(&path),
        Chosen::Enum(id) => Assembler::new(sources, &request.configuration, report).table(id),
    };
    let table = table.map_err(|errors| report.extend(errors)).ok()?;
    Some(match format {
        Format::Text => table.to_string(),
        Format::Mermaid => table.mermaid().to_string(),
        Format::Dot => table.dot().to_string(),
        Format::Svg => fsm_core::inspect::svg(table).trim_end().to_owned(),
    })
}
