//! Finding a machine, a step, a state or a lane again.

use crate::machines::{Launch, work_door};
use crate::page::Page;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::json;

fn doors(name: &str) -> Page {
    let recorder = Recorder::new();
    work_door(&recorder, "front", "ococ");
    work_door(&recorder, "back #2 & é", "ocl");
    Page::open(name, &recorder.html())
}

#[test]
fn a_click_goes_to_the_machine_in_which_it_happened_or_says_that_none_did() {
    let mut page = doors("elsewhere");
    for (part, message) in [
        (".caption[data-row='1']", "This row did not fire in front, so this is back #2 & é."),
        (".figure[data-state='2']", "Locked was never active in front, so this is back #2 & é."),
    ] {
        page.click(part);
        assert_eq!(page.text("#message"), message);
        assert_eq!(page.text("#step"), "Shut → Locked on 'l'");
        page.press(&["["]);
    }
    page.click(".caption[data-row='4']");
    assert_eq!(page.text("#message"), "This row never fired in any machine.");
    assert_eq!(page.text("option:checked"), "front · 4 steps");
}

#[test]
fn the_url_keeps_the_machine_and_the_step() {
    let mut page = doors("address");
    page.press(&["]", "ArrowRight"]);
    page.call(json!(["waitFor", "location.hash.endsWith('step=2')"]));
    page.call(json!(["reload"]));
    assert_eq!(page.text("option:checked"), "back #2 & é · 3 steps");
    assert_eq!(page.text("#position"), "6 s · step 2 of 3");

    page.evaluate("location.hash = 'type=Door&machine=side&step=99'");
    page.call(json!(["waitFor", "document.querySelector('#message').textContent"]));
    assert_eq!(page.text("#message"), "The recording has no machine called side.");
    assert_eq!(page.text("#position"), "1 s · step 1 of 4");
}

#[test]
fn a_region_with_no_step_is_lit_and_counts_agree() {
    let mut recorder = Recorder::new();
    let mut launch = Machine::<Launch>::start(&mut recorder);
    for letter in "gf".chars() {
        launch.send(letter, &mut recorder).unwrap();
    }
    let mut page = Page::open("silent-region", &recorder.html());
    assert_eq!(page.active_states(), ["Countdown", "Filling", "Boarding"]);
    let amber = page.texts(".chart [data-type=Crew] .caption.never > title");
    assert_eq!(amber.len(), 2, "{amber:?}");
    assert_eq!(page.texts(".lane-heading"), ["Fuel", "Crew"]);
    assert_eq!(page.text("#summary"), "2 machines · 2 steps");
    assert_eq!(page.text("option:checked"), "rocket · 2 steps");
    assert_eq!(page.text("#position"), "step 1 of 2");
    page.screenshot("silent-region");
}

#[rustfmt::skip]
#[derive(StateMachine)]
#[fsm(event = u8, allow(unreachable))]
#[on(0 => WaitingForTheAcknowledgementOfTheFirstSegment)]
#[on(1 => WaitingForTheAcknowledgementOfTheFinalSegment)]
#[on(2 => Z)]
enum Transfer {
    #[initial]
    WaitingForTheAcknowledgementOfTheFirstSegment,
    WaitingForTheAcknowledgementOfTheFinalSegment,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
}

#[test]
fn no_name_is_cut_and_every_lane_has_one() {
    let recorder = Recorder::new();
    let mut transfer = Machine::<Transfer>::start(&mut ());
    for event in [1, 0, 2] {
        recorder.record("file", transfer.send(event, &mut ()).unwrap());
    }
    let mut page = Page::open("names", &recorder.html());
    let names: Vec<_> = Transfer::TABLE.states().iter().map(|state| state.name()).collect();
    let hidden = "[...document.querySelectorAll('.lane, .state-total code')]
        .filter(name => name.scrollWidth > name.clientWidth || name.clientHeight < 11)
        .map(name => name.textContent)";
    let lit_lane_shows = "{ const [lane, panel] = ['.lane.active', '#timeline']
            .map(selector => document.querySelector(selector).getBoundingClientRect());
        lane.top >= panel.top && lane.bottom <= panel.bottom }";
    for width in [1440, 390] {
        page.call(json!(["resize", width, 900]));
        assert_eq!(page.texts(".lane"), names);
        assert_eq!(page.evaluate(hidden), json!([]));
        for key in ["End", "Home"] {
            page.press(&[key]);
            assert_eq!(page.evaluate(lit_lane_shows), true, "{key} at {width}");
        }
        page.screenshot(&format!("names-{width}"));
    }
}
