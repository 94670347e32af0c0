//! Each arrow can be followed from one end to the other.

use crate::crowded::crowded_recording;
use crate::page::Page;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::json;

/// A state with arrows to and from several others, whose captions are wider than it is.
#[derive(StateMachine)]
#[fsm(event = char, context = String)]
enum Soldier {
    #[initial]
    #[on('m' if ctx.starts_with("forward march") => Move)]
    #[on('g' if ctx.starts_with("hold this place") => Guard)]
    #[on('c' if ctx.starts_with("after that one") => Chase)]
    Idle,
    #[on('i' if ctx.starts_with("company, halt") => Idle)]
    Move,
    #[on('i' if ctx.starts_with("stand at ease") => Idle)]
    Guard,
    #[on('i' if ctx.starts_with("let that one go") => Idle)]
    Chase,
}

/// No arrow stays within three pixels of another for longer than it takes to cross it.
fn assert_painted_apart(page: &mut Page, arrows: usize) {
    // Points are taken every three pixels, and filed in a grid so that neighbours are quick to find.
    let longest_shared = "{ const wires = [...document.querySelectorAll('.wire')].map(wire =>
            Array.from({ length: wire.getTotalLength() / 3 }, (_, at) => wire.getPointAtLength(3 * at)));
        const cell = (x, y) => Math.floor(x / 3) * 1e5 + Math.floor(y / 3);
        const points = wires.flatMap(wire => wire.map(({ x, y }) => ({ x, y, wire })));
        const grid = Map.groupBy(points, ({ x, y }) => cell(x, y));
        const around = (x, y) => [-3, 0, 3].flatMap(dx => [-3, 0, 3].flatMap(dy => grid.get(cell(x + dx, y + dy)) ?? []));
        let longest = 0;
        for (const wire of wires) {
            let runs = new Map();
            for (const { x, y } of wire) {
                const near = around(x, y).filter(it => it.wire !== wire && Math.hypot(it.x - x, it.y - y) < 3);
                runs = new Map(near.map(it => [it.wire, (runs.get(it.wire) ?? 0) + 3]));
                longest = Math.max(longest, ...runs.values());
            }
        }
        longest }";
    assert_eq!(page.texts(".arrow:not(.direct) > .wire").len(), arrows);
    let pixels = page.evaluate(longest_shared).as_u64().unwrap();
    assert!(pixels <= 9, "two arrows share {pixels} px");
}

#[test]
fn opposite_arrows_are_painted_apart_and_a_row_or_state_points_out_its_own() {
    let recorder = Recorder::new();
    recorder.record_state("private", &Machine::resume(Soldier::Idle));
    let mut page = Page::open("opposite", &recorder.html());
    assert_painted_apart(&mut page, 7);

    for (part, arrows) in
        [(".caption[data-row='0']", 1), (".figure[data-state='1']", 2), ("#title", 0)]
    {
        page.call(json!(["hover", part]));
        assert_eq!(page.texts(".arrow.pointed").len(), arrows, "{part}");
    }
    page.screenshot("opposite");
}

#[test]
fn each_of_120_rows_among_24_states_is_painted_apart() {
    let mut page = Page::open("crowded", &crowded_recording("abcde").html());
    assert_painted_apart(&mut page, 121);
    page.screenshot("crowded");
}
