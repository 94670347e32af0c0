use Wake::{Edge, Timer};
use embedded_hal_mock::eh1::MockError;
use embedded_hal_mock::eh1::digital::{Mock, State, Transaction};
use fsm_example_firmware::{Lamp, Sleep};
use std::time::Duration;

const PRESSED: State = State::Low;
const RELEASED: State = State::High;
const LIT: Option<State> = Some(State::Low);
const DARK: Option<State> = Some(State::High);

/// How a sleep ends, in milliseconds.
#[derive(Clone, Copy)]
enum Wake {
    /// The lamp must ask for this limit, and gets all of it.
    Timer(u64),
    /// The lamp must ask for the limit, and the button moves sooner.
    Edge { limit: Option<u64>, after: u64 },
}

impl Sleep for Wake {
    fn sleep(&mut self, asked: Option<Duration>) -> Duration {
        let (limit, after) = match *self {
            Timer(limit) => (Some(limit), limit),
            Edge { limit, after } => (limit, after),
        };
        assert_eq!(asked, limit.map(Duration::from_millis));
        Duration::from_millis(after)
    }
}

/// What the button reads, how the sleep ends, and what is then written to the LED.
type Step = (State, Wake, Option<State>);

const IDLE: Step = (RELEASED, Edge { limit: None, after: 60_000 }, None);
const SETTLES: Step = (PRESSED, Timer(20), None);

fn check(steps: &[Step]) {
    let mut button = Mock::new(&[]);
    let mut led = Mock::new(&[Transaction::set(State::High)]);
    let mut lamp = Lamp::new(button.clone(), led.clone()).unwrap();
    for &(contact, mut wake, written) in steps {
        // This also fails if the step before left an expectation unmet.
        button.update_expectations(&[Transaction::get(contact)]);
        led.update_expectations(written.map(Transaction::set).as_slice());
        lamp.step(&mut wake).unwrap();
    }
    button.done();
    led.done();
}

#[test]
fn short_presses_switch_the_led_on_and_off() {
    let held = (PRESSED, Edge { limit: Some(1000), after: 999 }, None);
    let (on, off) = ((RELEASED, Timer(20), LIT), (RELEASED, Timer(20), DARK));
    check(&[IDLE, SETTLES, held, on, IDLE, SETTLES, held, off, IDLE]);
}

#[test]
fn a_glitch_is_not_a_press() {
    check(&[IDLE, (PRESSED, Edge { limit: Some(20), after: 19 }, None), IDLE]);
}

#[test]
fn a_press_that_bounces_at_both_ends_counts_once() {
    check(&[
        (PRESSED, Edge { limit: Some(20), after: 2 }, None),
        (RELEASED, Edge { limit: None, after: 1 }, None),
        SETTLES,
        (PRESSED, Edge { limit: Some(1000), after: 200 }, None),
        (RELEASED, Edge { limit: Some(20), after: 3 }, None),
        (PRESSED, Edge { limit: Some(800), after: 1 }, None),
        (RELEASED, Timer(20), LIT),
        IDLE,
    ]);
}

#[test]
fn a_long_press_blinks_until_the_next_press() {
    check(&[
        SETTLES,
        (PRESSED, Timer(1000), LIT),
        (PRESSED, Timer(100), DARK),
        (PRESSED, Edge { limit: Some(400), after: 50 }, None),
        // Letting go of a long press is not a short one.
        (RELEASED, Timer(20), None),
        (RELEASED, Timer(330), LIT),
        (RELEASED, Edge { limit: Some(100), after: 10 }, None),
        SETTLES,
        (PRESSED, Edge { limit: Some(70), after: 30 }, None),
        (RELEASED, Timer(20), DARK),
        IDLE,
    ]);
}

#[test]
fn waking_late_does_not_shift_the_blink() {
    check(&[
        SETTLES,
        (PRESSED, Timer(1000), LIT),
        (PRESSED, Edge { limit: Some(100), after: 107 }, DARK),
        (PRESSED, Timer(393), LIT),
    ]);
}

const BROKEN: MockError = MockError::Io(std::io::ErrorKind::NotConnected);

fn failing_write(level: State) -> Transaction {
    Transaction::set(level).with_error(BROKEN)
}

#[test]
fn an_error_in_the_first_write_reaches_the_caller() {
    let (mut button, mut led) = (Mock::new(&[]), Mock::new(&[failing_write(State::High)]));
    assert_eq!(Lamp::new(&mut button, &mut led).err(), Some(BROKEN));
    button.done();
    led.done();
}

#[test]
fn an_error_from_either_pin_reaches_the_caller_and_no_press_is_lost() {
    let read = Transaction::get;
    let steps = [
        (read(PRESSED).with_error(BROKEN), Timer(0), Err(BROKEN)),
        (read(PRESSED), Timer(20), Ok(())),
        // The long press starts the blinking, although its first write fails.
        (read(PRESSED), Timer(1000), Err(BROKEN)),
        (read(RELEASED), Timer(20), Ok(())),
        (read(PRESSED), Timer(20), Ok(())),
        (read(PRESSED), Edge { limit: Some(60), after: 40 }, Ok(())),
        // The blink's write fails just as a short press ends. The press still stops the blinking.
        (read(RELEASED), Timer(20), Err(BROKEN)),
        (read(RELEASED), IDLE.1, Ok(())),
    ];
    let dark = || Transaction::set(State::High);
    let mut button = Mock::new(steps.iter().map(|step| &step.0));
    let mut led =
        Mock::new(&[dark(), failing_write(State::Low), failing_write(State::High), dark()]);
    let mut lamp = Lamp::new(&mut button, &mut led).unwrap();
    for (_, mut wake, result) in steps {
        assert_eq!(lamp.step(&mut wake), result);
    }
    button.done();
    led.done();
}
