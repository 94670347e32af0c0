//! Recordings that are long, cut short, empty, hostile or old.

use crate::charts::assert_text_fits;
use crate::machines::{Door, Fuel, work_door};
use crate::page::Page;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::json;

#[test]
fn a_hundred_thousand_steps_add_nothing_to_the_work_of_a_move() {
    let recorder = Recorder::new();
    work_door(&recorder, "short", "okclu");
    work_door(&recorder, "long", &"okclu".repeat(20_000));
    let mut page = Page::open("long", &recorder.html());
    assert_eq!(page.texts("#notice[hidden]").len(), 1);

    // The elements on the page, and the changes to them and strokes of paint that one move makes.
    let work = |page: &mut Page| {
        page.evaluate(
            "window.work = 0;
             window.watcher ??= new MutationObserver(changes => work += changes.length);
             watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
             document.querySelector('#strip').getContext('2d').fillRect = () => work++; 0",
        );
        page.press(&["ArrowRight"]);
        page.evaluate(
            "delete document.querySelector('#strip').getContext('2d').fillRect;
             [document.querySelectorAll('*').length, work]",
        )
    };
    let in_long_run = work(&mut page);
    page.press(&["["]);
    assert_eq!(page.text("option:checked"), "short · 5 steps");
    assert_eq!(work(&mut page), in_long_run);

    page.press(&["]", "End", "ArrowLeft"]);
    assert!(page.text("#position").ends_with("step 99,999 of 100,000"));
    assert_eq!(page.active_states(), ["Locked"]);
    page.call(json!(["drag", "#scrubber", 0.9, 0.5]));
    let middle = page.evaluate("+document.querySelector('#scrubber').ariaValueNow");
    assert!((49_800..50_200).contains(&middle.as_i64().unwrap()), "{middle}");
    assert_eq!(page.texts(".row-total .amount"), ["20,001"; 5]);
    assert_eq!(page.text(".coverage"), "Every row fired.");
    page.screenshot("long");
}

#[test]
fn the_page_says_what_was_dropped_and_still_counts_it() {
    let recorder = Recorder::with_memory_limit(8 << 10);
    work_door(&recorder, "first", "lu");
    for door in 0..500 {
        work_door(&recorder, &format!("door {door}"), "oc");
    }
    let mut page = Page::open("dropped", &recorder.html());
    let kept = page.texts("option").len();
    let notice = page.text("#notice:not([hidden])");
    let recording = page.evaluate("JSON.parse(document.querySelector('#recording').textContent)");
    let steps = 1002 - recording["steps"].as_array().unwrap().len() / 6;
    let totals = &recording["types"][0]["totals"];
    let (machines, records) = (&totals["droppedMachines"], &totals["recordsTurnedAway"]);
    assert_eq!(kept, recording["machines"].as_array().unwrap().len());
    assert_eq!(
        notice,
        format!(
            "The recorder reached its memory limit, and dropped {steps} steps and {machines} quiet \
             machines. It turned away {records} records of machines that did not fit. The row \
             counts for each type are complete. Times cover only the machines that it held, while \
             it held them."
        )
    );
    assert_eq!(page.texts(".row-total .amount"), ["500", "1", "500", "never", "1"]);

    let recorder = Recorder::with_memory_limit(0);
    work_door(&recorder, "only", "oc");
    page.load("all-dropped", &recorder.html());
    page.press(&["ArrowRight", "End", "Shift ArrowLeft"]);
    page.click("#scrubber");
    page.click(".row-total");
    assert_eq!(page.text("#step"), "Its steps were dropped.");
    assert_eq!(page.texts(".row-total .amount"), ["1", "never", "1", "never", "never"]);
}

#[test]
fn with_no_steps_it_says_so_and_with_no_clock_it_counts_steps() {
    let recorder = Recorder::new();
    let mut page = Page::open("empty", &recorder.html());
    assert!(page.text("#notice:not([hidden])").starts_with("Nothing was recorded."));

    let mut door = Machine::<Door>::start(&mut ());
    recorder.record_state("door", &door);
    for letter in "okkc".chars() {
        recorder.record("door", door.send(letter, &mut ()).unwrap());
    }
    page.load("untimed", &recorder.html());
    assert_eq!(page.text("#step"), "Found in Shut");
    assert_eq!(page.texts("#totals h2")[0], "Steps in each state");
    assert_eq!(page.texts(".state-total .amount"), ["1", "3", "0"]);
}

#[derive(StateMachine)]
#[fsm(event = char, context = String)]
enum Markup {
    #[initial]
    #[on('<' if ctx.len() < 3 && ctx != "</script><script>window.hit = 1</script>" => 脚本)]
    #[on('"' if ctx == "<!--<script>" => {})]
    #[on('&' if ctx == "&amp; /*SCRIPT*/ /*RECORDING*/ $& `${1}`" => Body)]
    Body,
    #[on('\'' if ctx != "<img src=x onerror='window.hit = 1'>" => Body)]
    脚本,
}

#[test]
fn hostile_text_stays_text() {
    let name = "</script><b id=\"x\">'\\\u{2028}\u{2029}&lt;\0]]>";
    let (recorder, mut text) = (Recorder::new(), String::new());
    let mut markup = Machine::<Markup>::start(&mut text);
    recorder.record(name, markup.send('<', &mut text).unwrap());
    recorder.record("__proto__", markup.send('\'', &mut text).unwrap());

    let mut page = Page::open("hostile", &recorder.html());
    let rows: Vec<_> = Markup::TABLE.rows().iter().map(ToString::to_string).collect();
    assert_eq!(page.texts("option"), [format!("{name} · 1 step"), "__proto__ · 1 step".into()]);
    assert_eq!(page.fired_rows(), rows[..1]);
    assert_eq!(page.texts(".unfired li"), rows[1..3]);
    assert!(page.texts(".caption.fired > text").concat().contains("</script>"));
    assert!(page.text("#step").ends_with("\"</script><script>window.hit = 1</script>\""));
    let planted = "[window.hit, document.scripts.length, document.querySelector('b, img')]";
    assert_eq!(page.evaluate(planted), json!([null, 2, null]));
    assert_text_fits(&mut page);
    page.screenshot("hostile");
}

pub fn page_around(recording: &str) -> String {
    let html = Recorder::new().html();
    let (before, rest) = html.split_once("id=\"recording\">").unwrap();
    let (_, after) = rest.split_once("</script>").unwrap();
    format!("{before}id=\"recording\">{recording}</script>{after}")
}

#[test]
fn version_1_opens_and_an_unknown_version_is_refused() {
    let recording = include_str!("recording-v1.json");
    let mut page = Page::open("version-1", &page_around(recording));
    assert_eq!(page.text("#summary"), "4 machines · 23 steps · 19 s");
    assert_eq!(page.texts(".frame.active"), ["Awake", "Combat"]);
    page.press(&["End"]);
    assert_eq!(page.fired_rows(), ["Sentry: on Slay => Dead"]);
    page.press(&["]", "ArrowRight"]);
    assert_eq!(page.active_states(), ["Countdown", "Full", "Boarding"]);

    page.load("version-3", &page_around(&recording.replace("\"version\":1", "\"version\":3")));
    assert_eq!(
        page.text("#notice:not([hidden])"),
        "The recording cannot be read: it has format version 3, and this page reads versions 1 and 2."
    );
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("rocket", step))]
#[group(Busy = [Loading], on('p' => Paused))]
enum Pad {
    #[initial]
    Loading {
        #[region]
        fuel: Machine<Fuel>,
    },
    #[on('r' => deep_history(Busy))]
    #[on('n' => Loading)]
    Paused,
}

#[test]
fn a_restored_region_is_lit_where_it_stopped() {
    let mut recorder = Recorder::new();
    let mut pad = Machine::<Pad>::start(&mut recorder);
    for letter in "fprpn".chars() {
        pad.send(letter, &mut recorder).unwrap();
    }
    let mut page = Page::open("restored", &recorder.html());
    page.press(&["ArrowRight", "ArrowRight"]);
    assert_eq!(page.fired_rows(), ["Paused: on 'r' => deep_history(Busy)"]);
    assert_eq!(page.active_states(), ["Loading", "Full"]);
    page.press(&["End"]);
    assert_eq!(page.active_states(), ["Loading", "Filling"]);
}
