//! The measurements as Markdown.

use crate::builds::{Checks, CleanBuilds, LARGE, SMALL};
use crate::footprint::Footprint;
use crate::growth::{FEW, Growth, MANY};
use crate::growth_machines::{Sharing, Usage};
use crate::instructions::Counts;
use crate::large_machine::Shape;
use crate::memory::Allocations;
use crate::timing::{Spread, Times};
use crate::tools::Library;
use fsm_benches::{Contender, Work, sizes, with_commas};

pub fn markdown(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let head = format!("| {} |\n|{}\n", header.join(" | "), "---|".repeat(header.len()));
    rows.into_iter().fold(head, |table, row| format!("{table}| {} |\n", row.join(" | ")))
}

/// Three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

fn with_range(time: Spread) -> String {
    let [median, fastest, slowest] = [time.median, time.fastest, time.slowest].map(figure);
    format!("{median}<br><sub>{fastest}–{slowest}</sub>")
}

fn by_contender(cell: impl Fn(Work, Contender) -> Option<String>) -> String {
    let names = Contender::ALL.map(|contender| contender.to_string());
    let header: Vec<&str> = ["Work"].into_iter().chain(names.iter().map(String::as_str)).collect();
    let row = |work: Work| {
        let cells = Contender::ALL.map(|contender| cell(work, contender).unwrap_or_default());
        [work.to_string()].into_iter().chain(cells).collect()
    };
    markdown(&header, Work::ALL.map(row))
}

pub fn times(times: &Times) -> String {
    by_contender(|work, contender| times.get(work, contender).map(with_range))
}

pub fn instructions(counts: &Counts) -> String {
    by_contender(|work, contender| counts.get(&(work, contender)).copied().map(figure))
}

pub fn machine_files(times: &Times) -> String {
    let ticks = [1, 10, 1_000].into_iter().filter_map(|agents| {
        let time = |kind: &str| times.named(&format!("dynamic_tick/{kind}/{agents}"));
        let (derived, loaded) = (time("derived")?, time("loaded")?);
        let ratio = format!("{:.1}×", loaded.median / derived.median);
        Some(vec![with_commas(agents), with_range(derived), with_range(loaded), ratio])
    });
    let loads = [1_000, 10_000].map(|states| {
        let cells = ["toml", "json", "ron"].map(|format| {
            let time = times.named(&format!("dynamic_load/{format}/{states}"));
            time.map(|time| figure(time.median * states as f64 / 1e6)).unwrap_or_default()
        });
        [with_commas(states)].into_iter().chain(cells).collect()
    });
    markdown(&["Agents", "Derived, ns a tick", "Loaded, ns a tick", "Loaded takes"], ticks)
        + "\n"
        + &markdown(&["States to load", "TOML, ms", "JSON, ms", "RON, ms"], loads)
}

pub fn queue(times: &Times) -> String {
    let rows = [6_500, 65_535].into_iter().filter_map(|events| {
        Some(vec![with_commas(events), with_range(times.named(&format!("queue/drain/{events}"))?)])
    });
    markdown(&["Events", "ns an event"], rows)
}

fn seconds(time: Option<&f64>) -> String {
    time.map(|time| format!("{time:.2} s")).unwrap_or_default()
}

pub fn checks(times: &Checks) -> String {
    let checks = Shape::ALL.map(|shape| {
        let cells = [Library::Ours, Library::Statig].into_iter().flat_map(|library| {
            [SMALL, LARGE].map(|states| seconds(times.get(&(library, shape, states))))
        });
        [shape.describe().to_owned()].into_iter().chain(cells).collect()
    });
    let header = [
        "`cargo check` with",
        "derive, 100 states",
        "derive, 1,000",
        "statig, 100",
        "statig, 1,000",
    ];
    markdown(&header, checks)
}

pub fn clean_builds(times: &CleanBuilds) -> String {
    let [ours, statig] = [Library::Ours, Library::Statig].map(|l| seconds(times.get(&l)));
    format!(
        "A clean debug build with dependencies takes {ours} for `fsm-core`, and {statig} for statig.\n"
    )
}

pub fn growth(growth: &Growth) -> String {
    let nested = Usage::ALL
        .map(|usage| vec![usage.describe().to_owned(), seconds(growth.nested.get(&usage))]);
    let shared = Sharing::ALL.map(|sharing| {
        let checks = [FEW, MANY].map(|states| seconds(growth.check.get(&(sharing, states))));
        let code = [FEW, MANY].map(|states| with_commas(growth.code[&(sharing, states)]));
        [sharing.describe().to_owned()].into_iter().chain(checks).chain(code).collect()
    });
    let header = [
        "A machine with",
        "`cargo check`, 20 states",
        "`cargo check`, 200",
        "Bytes of code, 20",
        "Bytes of code, 200",
    ];
    markdown(&["Four nested machines, in a program that", "Debug build"], nested)
        + "\n"
        + &markdown(&header, shared)
}

pub fn code(footprints: &[Footprint]) -> String {
    let row = |size: &Footprint| {
        let Footprint { machine, opt_level, derived, by_hand } = size;
        vec![machine.to_string(), opt_level.to_string(), derived.to_string(), by_hand.to_string()]
    };
    markdown(
        &["Machine", "`opt-level`", "Derived, bytes", "By hand, bytes"],
        footprints.iter().map(row),
    )
}

pub fn memory(allocations: &Allocations) -> String {
    let rows = sizes::all().map(|size| {
        let numbers = [size.state, size.clocks, size.machine].map(|number| number.to_string());
        [size.name.to_owned()].into_iter().chain(numbers).collect()
    });
    markdown(
        &["Machine", "`Option<S>`, bytes", "Clocks that run together", "`Machine<S>`, bytes"],
        rows,
    ) + &format!(
        "\n`derive` and `sweep` made {} allocations in {} steps.\n",
        allocations.count,
        with_commas(allocations.steps)
    )
}
