//! The keyboard, the mouse and the themes.

use crate::machines::{sentry_recording, work_door};
use crate::page::Page;
use fsm_core::inspect::Recorder;
use serde_json::json;

pub fn two_doors_in(browser: &str, name: &str) -> Page {
    let recorder = Recorder::new();
    work_door(&recorder, "front", "okkcokc");
    work_door(&recorder, "back", "l");
    Page::open_in(browser, name, &recorder.html())
}

fn two_doors(name: &str) -> Page {
    two_doors_in("chromium", name)
}

/// Presses each of the manual's keys with the focus on a control of the page of two doors.
pub fn assert_keys_work_on(page: &mut Page, control: &str) {
    page.call(json!(["focus", control]));
    let settings = "[document.querySelector('#machine').selectedIndex,
        document.querySelector('#scope :checked').value, document.documentElement.dataset.theme,
        document.querySelector('.chart').getAttribute('width'), !!document.querySelector(':popover-open')]";
    page.press(&["0"]);
    let before = page.evaluate(settings);
    for (key, step) in [
        ("End", "7"),
        ("ArrowLeft", "6"),
        ("PageDown", "5"),
        ("Home", "1"),
        ("Shift ArrowRight", "4"),
        ("ArrowRight", "5"),
        ("PageUp", "6"),
    ] {
        page.press(&[key]);
        let shown = page.evaluate("document.querySelector('#scrubber').ariaValueNow");
        assert_eq!(shown, step, "{key} on {control}");
        assert_eq!(page.evaluate(settings), before, "{key} on {control}");
    }

    // Counting clicks shows that Space does not also press the control. The timer is held, so that
    // playing cannot end before it is seen.
    page.evaluate("window.clicks = 0; onclick = () => clicks++; window.setInterval = () => 1; 0");
    for is_playing in ["true", "false"] {
        page.press(&["Space"]);
        let seen = page.evaluate("[document.querySelector('#play').ariaPressed, clicks]");
        assert_eq!(seen, json!([is_playing, 0]), "Space on {control}");
    }

    for (key, undo, setting) in [("t", "t", 2), ("-", "0", 3), ("+", "0", 3), ("]", "[", 0)] {
        page.press(&[key]);
        assert_ne!(page.evaluate(settings)[setting], before[setting], "{key} on {control}");
        page.press(&[undo]);
        assert_eq!(page.evaluate(settings), before, "{undo} on {control}");
    }
}

#[test]
fn the_keys_work_wherever_the_focus_is() {
    let mut page = two_doors("focus");
    for control in [
        "#machine",
        "#theme",
        "[popovertarget]",
        "#viewport",
        "#zoom-in",
        "[name=scope]",
        ".row-total",
        "#forward",
        "#play",
        "#scrubber",
    ] {
        assert_keys_work_on(&mut page, control);
    }
}

#[test]
fn the_keys_work_after_choosing_from_the_open_list() {
    let mut page = two_doors("list");
    page.press(&["]"]);
    page.click("#machine");
    page.press(&["ArrowUp", "Enter", "End"]);
    assert_eq!(page.evaluate("document.querySelector('#machine').selectedIndex"), 0);
    assert_eq!(page.evaluate("document.querySelector('#scrubber').ariaValueNow"), "7");
}

#[test]
fn the_keyboard_moves_through_steps_and_machines() {
    let mut page = two_doors("keyboard");
    assert_eq!(page.text("#step"), "Shut → Open on 'o'");
    for (key, step, state) in [
        ("ArrowLeft", 1, "Open"),
        ("ArrowRight", 2, "Open"),
        ("Shift ArrowRight", 4, "Shut"),
        ("PageUp", 5, "Open"),
        ("End", 7, "Shut"),
        ("ArrowRight", 7, "Shut"),
        ("Shift ArrowRight", 7, "Shut"),
        ("Shift ArrowLeft", 5, "Open"),
        ("PageDown", 4, "Shut"),
        ("Home", 1, "Open"),
    ] {
        page.press(&[key]);
        assert_eq!(page.text("#position"), format!("{step} s · step {step} of 7"), "{key}");
        assert_eq!(page.active_states(), [state], "{key}");
    }

    page.press(&["Space"]);
    page.call(json!(["waitFor", "document.querySelector('#play').ariaPressed === 'false'"]));
    assert_eq!(page.text("#position"), "7 s · step 7 of 7");

    page.press(&["]", "]"]);
    assert_eq!(page.text("option:checked"), "back · 1 step");
    assert_eq!(page.active_states(), ["Locked"]);
    page.press(&["Tab", "ArrowUp"]);
    assert_eq!(page.text("option:checked"), "front · 7 steps");
}

#[test]
fn tab_reaches_the_totals_and_the_timeline() {
    let mut page = two_doors("tab");
    let tab_to = |page: &mut Page, selector: &str| {
        let arrived = format!("document.activeElement.matches({selector:?})");
        let found = (0..30).any(|_| {
            page.press(&["Tab"]);
            page.evaluate(&arrived) == true
        });
        assert!(found, "{selector}");
    };
    assert_eq!(page.texts(".row-total .amount"), ["2", "1", "2", "3", "never"]);
    assert_eq!(page.texts(".state-total .amount"), ["1 s", "5 s", "0 s"]);
    assert_eq!(page.texts(".unfired li"), ["Locked: on 'u' => Shut"]);
    assert_eq!(page.texts(".caption.never > title"), ["Locked: on 'u' => Shut"]);

    tab_to(&mut page, "[name=scope]");
    page.press(&["ArrowDown"]);
    assert_eq!(page.texts(".row-total .amount"), ["2", "never", "2", "3", "never"]);
    assert_eq!(page.texts(".caption.never").len(), 2);

    tab_to(&mut page, ".row-total");
    page.press(&["Enter"]);
    assert_eq!(page.text("#position"), "5 s · step 5 of 7", "the row's next firing");

    tab_to(&mut page, "[role=slider]");
    page.press(&["ArrowUp"]);
    let spoken = page.evaluate("document.activeElement.ariaValueText");
    assert_eq!(spoken, "Open stays on 'k', 6 s · step 6 of 7");

    page.press(&["?"]);
    assert_eq!(page.texts("#keys:popover-open h2"), ["Keys"]);
}

#[test]
fn the_mouse_scrubs_seeks_and_zooms() {
    let mut page = two_doors("mouse");
    page.call(json!(["drag", "#scrubber", 0.1, 0.6]));
    assert_eq!(page.text("#position"), "4 s · step 4 of 7");
    assert_eq!(page.fired_rows(), ["Open: on 'c' => Shut"]);

    page.click(".caption[data-row='3']");
    assert_eq!(page.text("#position"), "6 s · step 6 of 7");
    page.press(&["ArrowLeft"]);
    page.click("#back");
    assert_eq!(page.text("#position"), "4 s · step 4 of 7");

    let width = |page: &mut Page| page.evaluate("document.querySelector('.chart').clientWidth");
    let fitted = width(&mut page);
    page.click("#zoom-in");
    assert!(width(&mut page).as_f64() > fitted.as_f64());
    page.press(&["0"]);
    assert_eq!(width(&mut page), fitted);

    page.call(json!(["resize", 400, 800]));
    assert_eq!(page.evaluate("document.documentElement.scrollWidth"), 400);
    page.screenshot("narrow");
}

/// The relative luminance of the colour that an element has for a property.
fn luminance(page: &mut Page, selector: &str, property: &str) -> f64 {
    let script = format!(
        "{{ const canvas = new OffscreenCanvas(1, 1).getContext('2d');
            canvas.fillStyle = getComputedStyle(document.querySelector({selector:?})).{property};
            canvas.fillRect(0, 0, 1, 1);
            [...canvas.getImageData(0, 0, 1, 1).data] }}"
    );
    let channels: Vec<f64> = serde_json::from_value(page.evaluate(&script)).unwrap();
    let linear = channels.iter().map(|channel| (channel / 255.0).powf(2.2));
    linear.zip([0.2126, 0.7152, 0.0722]).map(|(channel, weight)| channel * weight).sum()
}

#[test]
fn both_themes_follow_the_system_and_are_readable() {
    let mut page = Page::open("themes", &sentry_recording().html());
    let is_dark = |page: &mut Page| luminance(page, "body", "backgroundColor") < 0.5;
    for theme in ["dark", "light"] {
        page.call(json!(["prefer", theme]));
        page.call(json!([
            "waitFor",
            format!("document.documentElement.dataset.theme == '{theme}'")
        ]));
        assert_eq!(is_dark(&mut page), theme == "dark");

        let shapes = [".figure.active", ".caption.fired", ".caption.never", ".figure.hub"];
        let shapes = shapes.map(|g| (format!("{g} > text"), "fill", format!("{g} > rect"), "fill"));
        let words = ["#summary", "#step code", ".coverage"]
            .map(|words| (words.to_owned(), "color", "body".to_owned(), "backgroundColor"));
        for (text, ink, ground, paper) in shapes.into_iter().chain(words) {
            let (a, b) = (luminance(&mut page, &text, ink), luminance(&mut page, &ground, paper));
            let contrast = (a.max(b) + 0.05) / (a.min(b) + 0.05);
            assert!(contrast >= 4.5, "{text} has a contrast of {contrast:.1} in the {theme} theme");
        }
        page.screenshot(theme);
    }
    page.press(&["t"]);
    assert!(is_dark(&mut page));
}
