//! What the chart draws and lights.

use crate::machines::{launch_recording, sentry_recording};
use crate::page::Page;
use fsm_core::StateMachine;
use serde_json::json;

/// The titles of the figures that are drawn inside the frame or region with this heading.
fn inside(page: &mut Page, heading: &str) -> Vec<String> {
    let script = format!(
        "{{ const all = selector => [...document.querySelectorAll(selector)];
            const edges = text => text.parentNode.firstChild.getBoundingClientRect();
            const frame = edges(all('.heading').find(text => text.textContent === {heading:?}));
            const holds = box => box.left >= frame.left && box.right <= frame.right
                && box.top >= frame.top && box.bottom <= frame.bottom;
            all('.title').filter(text => holds(edges(text))).map(text => text.textContent).sort() }}"
    );
    serde_json::from_value(page.evaluate(&script)).unwrap()
}

pub fn assert_text_fits(page: &mut Page) {
    let spilling = "[...document.querySelectorAll('.chart text')].filter(text => {
        const [inner, outer] = [text, text.parentNode.querySelector('rect')].map(e => e.getBBox());
        return inner.x < outer.x || inner.x + inner.width > outer.x + outer.width;
    }).map(text => text.textContent)";
    assert_eq!(page.evaluate(spilling), json!([]));
}

#[test]
fn a_nested_chart_shows_every_row_and_lights_the_way_taken() {
    let mut page = Page::open("nested", &sentry_recording().html());
    assert_eq!(inside(&mut page, "Combat"), ["Block", "Chase", "H", "Swing", "any in Combat"]);
    assert_eq!(
        inside(&mut page, "Awake"),
        ["Block", "Chase", "H", "H*", "Patrol", "Swing", "any in Awake", "any in Combat"]
    );
    let mut drawn = page.texts(".caption > title");
    let mut rows: Vec<_> =
        crate::machines::Sentry::TABLE.rows().iter().map(ToString::to_string).collect();
    drawn.sort();
    rows.sort();
    assert_eq!(drawn, rows);
    assert_eq!(page.texts(".figure.terminal > .title"), ["Dead"]);
    assert_eq!(page.texts(".figure.choice").len(), 1);
    assert_text_fits(&mut page);

    let mut next = |state: &str, frames: &[&str], row: &str, arrows: usize| {
        assert_eq!(page.active_states(), [state]);
        assert_eq!(page.texts(".frame.active"), frames);
        assert_eq!(page.fired_rows(), [row]);
        assert_eq!(page.texts(".arrow.fired").len(), arrows, "{row}");
        page.press(&["ArrowRight"]);
    };
    let (both, choice) = (["Awake", "Combat"], "Chase: on Reach(odds) => Swing | Block");
    next("Chase", &both, "Patrol: on Spot => Combat", 1);
    next("Chase", &both, choice, 1);
    next("Block", &both, choice, 2);
    next("Block", &both, "Block: on Parry", 0);
    next("Swing", &both, "Block: after 2s => Swing", 1);
    next("Swing", &both, "Sentry: on Ping", 0);
    next("Block", &both, "Swing: after 1s => Block", 1);
    next("Stunned", &[], "Awake: on Stun => Stunned", 1);
    next("Block", &both, "Stunned: on Wake => deep_history(Awake)", 1);

    page.click(".figure[data-state='3'] > .title");
    page.screenshot("nested");
}

#[test]
fn regions_are_drawn_and_lit_inside_their_state() {
    let mut page = Page::open("regions", &launch_recording().html());
    assert_eq!(page.text("#title"), "Launch");
    assert_eq!(inside(&mut page, "fuel: Fuel"), ["Filling", "Full"]);
    assert_eq!(inside(&mut page, "crew: Crew"), ["Boarding", "Seated"]);
    assert_text_fits(&mut page);
    assert_eq!(page.texts("#totals [data-type=Crew] .unfired li"), ["Boarding: on 'w'"]);
    assert_eq!(page.texts("#totals [data-type=Crew] .state-total .amount"), ["3 s", "1 s"]);
    assert_eq!(page.texts("#totals [data-type=Fuel] .state-total .amount"), ["3 s", "1 s"]);

    for (states, row) in [
        (&["Countdown", "Filling", "Boarding"][..], "Hold: on 'g' => Countdown"),
        (&["Countdown", "Full", "Boarding"], "Filling: on 'f' => Full"),
        (&["Hold"], "Countdown: on 's' => Hold"),
        (&["Countdown", "Filling", "Boarding"], "Hold: on 'g' => Countdown"),
        (&["Countdown", "Filling", "Seated"], "Boarding: on 'b' => Seated"),
        (&["Countdown", "Full", "Seated"], "Filling: on 'f' => Full"),
        (&["Liftoff"], "Countdown: done => Liftoff"),
    ] {
        assert_eq!(page.active_states(), states);
        assert_eq!(page.fired_rows(), [row]);
        page.press(&["ArrowRight"]);
    }
    page.press(&["ArrowLeft", "ArrowLeft"]);
    page.screenshot("regions");
}
