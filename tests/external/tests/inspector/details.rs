//! Values, refused events, and what became of each row.

use crate::machines::launch_recording;
use crate::page::Page;
use crate::recordings::page_around;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(Debug)]
enum Input {
    Coin(u32),
    Pick { slot: char },
    Receipt,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input, context = Recorder, queue = 2)]
#[before(|event| ctx.record_event::<Vending>("lobby", event))]
#[observe(ctx.record("lobby", step))]
#[dropped(|rejected| ctx.record_dropped("lobby", rejected))]
#[on(Coin(cents) if cents < 5 => {})]
enum Vending {
    #[initial]
    #[on(Coin(cents) if cents >= 100 => Paid { cents })]
    #[on(Coin(cents) if cents >= 50 => Paid { cents })]
    Idle,
    #[update(*cents -= 1)]
    #[exit(ctx.record_value::<Vending>("lobby", "kept", cents))]
    #[on(Pick { slot } if slot != '<' => {
        queue.raise(Input::Receipt).unwrap();
        Idle
    })]
    #[on(Receipt => {})]
    Paid { cents: u32 },
}

fn vending_recording() -> Recorder {
    let (mut recorder, second) = (Recorder::new(), Duration::from_secs(1));
    let mut vending = Machine::<Vending>::start(&mut recorder);
    let pick = |slot| Some(Input::Pick { slot });
    for input in [Some(Input::Coin(20)), Some(Input::Coin(60)), None, pick('<'), pick('b')] {
        recorder.advance(second);
        match input.map(|input| vending.send(input, &mut recorder)) {
            Some(Ok(_)) => {}
            Some(Err(rejected)) => recorder.record_rejected("lobby", &rejected),
            None => _ = vending.tick(second, &mut recorder),
        }
        recorder.record_fields("lobby", vending.state());
    }
    recorder
}

/// Each line of the panel, with `|` between its parts.
pub fn panel(page: &mut Page) -> Vec<String> {
    let script = "[...document.querySelectorAll('#details :is(dt, li, p)')].map(line =>
        (line.matches('dt') ? [line, line.nextSibling] : [...line.childNodes])
            .map(part => part.textContent).filter(Boolean).join(' | '))";
    serde_json::from_value(page.evaluate(script)).unwrap()
}

fn assert_explains_each_step(page: &mut Page) {
    let mut next = |caption: &str, lines: &[&str]| {
        assert_eq!(page.text("#step"), caption);
        assert_eq!(panel(page), lines);
        page.press(&["ArrowRight"]);
    };
    next(
        "Idle rejects Coin(20): a guard is false",
        &[
            "Event | Coin(20)",
            "Rejected | a guard is false",
            "After | Idle",
            "declined | Idle: on Coin(cents) if cents >= 100 => Paid | Its guard was false.",
            "declined | Idle: on Coin(cents) if cents >= 50 => Paid | Its guard was false.",
            "declined | Vending: on Coin(cents) if cents < 5 | Its guard was false.",
        ],
    );
    next(
        "Idle → Paid on Coin(cents) if cents >= 50",
        &[
            "Event | Coin(60)",
            "Before | Idle",
            "After | Paid { cents: 60 }",
            "declined | Idle: on Coin(cents) if cents >= 100 => Paid | Its guard was false.",
            "fired | Idle: on Coin(cents) if cents >= 50 => Paid",
            "not reached | Vending: on Coin(cents) if cents < 5 | An earlier row fired.",
        ],
    );
    next(
        "Paid changes its fields",
        &[
            "Before | Paid { cents: 60 }",
            "After | Paid { cents: 59 }",
            "No row fired in this step.",
        ],
    );
    next(
        "Paid rejects Pick { slot: '<' }: a guard is false",
        &[
            "Event | Pick { slot: '<' }",
            "Rejected | a guard is false",
            "After | Paid { cents: 59 }",
            "declined | Paid: on Pick { slot } if slot != '<' => Idle | Its guard was false.",
        ],
    );
    next(
        "Paid → Idle on Pick { slot } if slot != '<'",
        &[
            "Event | Pick { slot: 'b' }",
            "Value | kept = 59",
            "Before | Paid { cents: 59 }",
            "fired | Paid: on Pick { slot } if slot != '<' => Idle",
        ],
    );
    next(
        "Idle drops Receipt: no row matches it",
        &[
            "Event | Receipt",
            "Dropped | no row matches it",
            "After | Idle",
            "No row here is for this event.",
        ],
    );
    assert_eq!(page.texts(".lane.refusal"), ["rejected", "dropped"]);
}

#[test]
fn each_step_has_its_values_and_verdicts() {
    let mut page = Page::open("details", &vending_recording().html());
    assert_explains_each_step(&mut page);
    page.press(&["Home", "ArrowRight"]);
    page.screenshot("details");

    page.load("version-2", &page_around(include_str!("recording-v2.json")));
    assert_explains_each_step(&mut page);
}

#[test]
fn a_region_that_takes_an_event_keeps_it_from_its_parent() {
    let mut page = Page::open("taken", &launch_recording().html());
    page.click(".chart [data-type=Crew] .caption[data-row='0']");
    let lines = [
        "fired | Boarding: on 'b' => Seated",
        "not reached | Countdown: on 's' => Hold | A region took the event.",
    ];
    assert_eq!(panel(&mut page), lines);
}
