//! How large the chart opens, and how it is moved.

use crate::controls::two_doors_in;
use crate::crowded::crowded_recording;
use crate::machines::{launch_recording, sentry_recording};
use crate::page::Page;
use serde_json::json;

const STEP: &str = "document.querySelector('#scrubber').ariaValueNow";
const SCROLL: &str = "document.querySelector('#viewport').scrollLeft";

/// Drags the page of two doors by a state and by a row, and then clicks each.
pub fn assert_dragging_only_scrolls(page: &mut Page) {
    page.press(&["+"; 6]);
    for part in [".figure[data-state='0'] > .title", ".caption[data-row='2']"] {
        page.press(&["Home"]);
        page.evaluate(&format!(
            "document.querySelector({part:?}).scrollIntoView({{ block: 'center', inline: 'center' }})"
        ));
        let before = page.evaluate(SCROLL).as_f64().unwrap();
        let (from, to) = if before > 0.0 { (0.2, 0.8) } else { (0.8, 0.2) };
        page.call(json!(["drag", part, from, to]));
        assert_ne!(page.evaluate(SCROLL).as_f64().unwrap(), before, "{part}");
        assert_eq!(page.evaluate(STEP), "1", "{part}");
        page.click(part);
        assert_eq!(page.evaluate(STEP), "4", "{part}");
    }
}

#[test]
fn dragging_the_chart_leaves_the_timeline_alone() {
    let mut page = two_doors_in("chromium", "drag");
    assert_dragging_only_scrolls(&mut page);

    page.evaluate(&format!("{SCROLL} = 0"));
    page.press(&["Shift ArrowDown"]);
    assert_eq!(page.evaluate(SCROLL), 40);
}

/// What is wrong with the view of the chart, as a list of phrases.
const FAULTS: &str = "{ const all = selector => [...document.querySelectorAll(selector)].map(it => it.getBoundingClientRect());
    const [[view], [row], [state]] = ['#viewport', '.caption.fired', '.figure.active'].map(all);
    const covers = it => it.left < view.right && view.left < it.right && it.top < view.bottom && view.top < it.bottom;
    const shows = it => view.left - 1 <= it.left && it.right <= view.right + 1 && view.top - 1 <= it.top && it.bottom <= view.bottom + 1;
    const span = (from, to) => Math.max(row[to], state[to]) - Math.min(row[from], state[from]);
    const { clientWidth, clientHeight } = document.querySelector('#viewport');
    const bothFit = span('left', 'right') <= clientWidth && span('top', 'bottom') <= clientHeight;
    const [[list], [line]] = ['#totals', '.row-total.fired'].map(all);
    const label = document.querySelector('.caption > text');
    const size = parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    [
        size < 10.9 && `labels of ${size} px`,
        all('.zoom button').some(covers) && 'a button covers the chart',
        !shows(row) && 'the row is out of view',
        (line.top < list.top - 1 || line.bottom > list.bottom + 1) && 'the row is out of view in the totals',
        bothFit && !shows(state) && 'the state is out of view',
    ].filter(Boolean) }";

#[test]
fn at_any_width_labels_are_readable_and_the_lit_row_is_in_plain_view() {
    let charts = [
        ("sentry", sentry_recording().html(), 9),
        ("launch", launch_recording().html(), 6),
        ("crowded", crowded_recording("dcdbeda").html(), 6),
    ];
    let mut page = Page::open("widths", "");
    for (width, height) in [(390, 800), (600, 800), (900, 600), (1440, 900)] {
        page.call(json!(["resize", width, height]));
        for (chart, html, steps) in &charts {
            let name = format!("{chart}-{width}");
            page.load(&name, html);
            for step in 1..=*steps {
                assert_eq!(page.evaluate(FAULTS), json!([]), "step {step} of {name}");
                page.press(&["ArrowRight"]);
            }
            assert_eq!(page.evaluate("scrollY"), 0, "{name}: the page itself stays still");
        }
        page.screenshot(&format!("width-{width}"));
    }
}
