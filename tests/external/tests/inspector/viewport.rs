//! How large the chart opens, and how it is moved.

use crate::controls::two_doors_in;
use crate::machines::sentry_recording;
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

#[test]
fn at_any_width_labels_are_readable_and_nothing_covers_the_active_state() {
    let html = sentry_recording().html();
    let mut page = Page::open("widths", &html);
    let label_size = "{ const text = document.querySelector('.caption > text');
        parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a }";
    let faults = "{ const box = part => part.getBoundingClientRect();
        const [view, state] = ['#viewport', '.figure.active'].map(it => box(document.querySelector(it)));
        const covers = it => it.left < view.right && view.left < it.right && it.top < view.bottom && view.top < it.bottom;
        const isShown = view.left <= state.left && state.right <= view.right && view.top <= state.top && state.bottom <= view.bottom;
        [[...document.querySelectorAll('.zoom button')].map(box).filter(covers).length, isShown] }";
    for (width, height) in [(390, 800), (600, 800), (900, 600), (1440, 900)] {
        page.call(json!(["resize", width, height]));
        page.load(&format!("width-{width}"), &html);
        let size = page.evaluate(label_size).as_f64().unwrap();
        assert!(size > 10.9, "labels of {size} px at a width of {width}");
        for _ in 0..9 {
            assert_eq!(page.evaluate(faults), json!([0, true]), "at a width of {width}");
            page.press(&["ArrowRight"]);
        }
        page.screenshot(&format!("width-{width}"));
    }
}
