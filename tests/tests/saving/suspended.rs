//! A stack is saved with the fields, regions and stopped clocks of its states.

use crate::chart::{ms, seeded};
use crate::formats::{assert_refused, reload, to_postcard, to_value};
use crate::version_2::Greeting;
use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Once released, these files must load for ever.
const JSON: &str = include_str!("fixtures/stack.json");
const POSTCARD: &[u8] = include_bytes!("fixtures/stack.postcard");

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, context = u32, stack = 3, queue = 2)]
#[every(autosave: 300ms, *ctx += 1)]
#[group(Game = [Level, Shop], after(2s => Title), on('m' => push(Paused { row: 0 })))]
#[group(Overlay = [Paused, Hint], on('b' => pop), on('q' => pop_all(Title)), on('x' => Over))]
pub enum Screen {
    #[initial]
    #[on('s' => Level { coins: 3 })]
    #[on('c' => deep_history(Game, Shop))]
    Title,
    #[on('o' => {
        *coins += 1;
    })]
    #[on('p' => Shop)]
    #[after(400ms => push(Hint))]
    #[done({
        *ctx += 100;
    })]
    Level {
        coins: u32,
        #[region]
        greeting: Machine<Greeting>,
    },
    #[after(offer: 100ms => push(Hint))]
    #[on('o' => {
        offer.restart();
    })]
    Shop,
    #[every(50ms, *row = row.wrapping_add(1))]
    #[on('m' => push(Paused { row: 9 }))]
    #[defer('o')]
    Paused { row: u8 },
    #[after(150ms => pop)]
    Hint,
    #[terminal]
    Over,
}

/// A digit ticks for that many times 70 ms, and a letter is an event.
fn apply(inputs: &str, screen: &mut Machine<Screen>, count: &mut u32) {
    for input in inputs.chars() {
        match input.to_digit(10) {
            Some(digit) => drop(screen.tick(ms(70 * u64::from(digit)), count)),
            None => drop(screen.send(input, count)),
        }
    }
}

fn play(inputs: &str) -> Machine<Screen> {
    let mut screen = Machine::start(&mut 0);
    apply(inputs, &mut screen, &mut 0);
    screen
}

/// A level with a finished region, under two menus.
pub fn busy_screen() -> Machine<Screen> {
    play("1so2gm1m3")
}

#[test]
fn the_fixtures_load_and_are_what_is_written() {
    let screen = busy_screen();
    assert_eq!(serde_json::from_str::<Machine<Screen>>(JSON).unwrap(), screen);
    assert_eq!(serde_json::to_string_pretty(&screen).unwrap(), JSON.trim_end());
    let counted = allocation_counter::measure(|| {
        assert_eq!(postcard::from_bytes::<Machine<Screen>>(POSTCARD).unwrap(), screen);
        assert_eq!(postcard::to_slice(&screen, &mut [0; 1024]).unwrap(), POSTCARD);
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_loaded_state_wakes_with_its_fields_its_region_and_its_stopped_clock() {
    let (mut screen, mut count) = (reload::<Screen>(&busy_screen()), 0);
    apply("b", &mut screen, &mut count);
    assert_eq!(screen.state(), &Screen::Paused { row: 1 });
    apply("b", &mut screen, &mut count);
    let Screen::Level { coins: 4, greeting } = screen.state() else { panic!("{screen:?}") };
    assert!(greeting.is_terminal());
    assert_eq!((screen.elapsed(), count), (Some(ms(140)), 0));
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char)]
enum Flat {
    #[initial]
    #[on('m' => Menu)]
    Title,
    #[on('b' => Title)]
    Menu,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = char, stack = 2)]
#[on('m' => push(Menu))]
enum Stacked {
    #[initial]
    Title,
    #[on('b' => pop)]
    Menu,
}

fn stacked_save(suspended: &[&str]) -> serde_json::Value {
    let stack: Vec<_> = suspended.iter().map(|state| json!([state, {}])).collect();
    json!({ "version_2": { "active": ["Menu", {}], "history": {}, "queue": [], "stack": stack } })
}

#[test]
fn a_machine_with_a_stack_saves_as_version_2_even_while_that_is_empty() {
    let mut machine = Machine::resume(Stacked::Menu);
    assert_eq!(to_value(&machine), stacked_save(&[]));
    assert_eq!(reload::<Flat>(&machine), Machine::resume(Flat::Menu));
    machine.send('m', &mut ()).unwrap();
    assert_eq!(to_value(&machine), stacked_save(&["Menu"]));
}

#[test]
fn a_save_with_no_stack_loads_with_an_empty_one() {
    let (old, new) = (Machine::resume(Flat::Menu), Machine::resume(Stacked::Menu));
    assert!(to_value(&old)["version_1"].is_object());
    assert_eq!(reload::<Stacked>(&old), new);
    assert_eq!(postcard::from_bytes::<Machine<Stacked>>(&to_postcard(&old)).unwrap(), new);
    let save = json!({ "version_2": { "active": ["Menu", {}], "history": {}, "queue": [] } });
    assert_eq!(reload::<Stacked>(&save), new);
}

#[test]
fn states_that_do_not_fit_are_an_error() {
    let full = reload::<Stacked>(&stacked_save(&["Title", "Menu"]));
    assert!(full.suspended().eq([&Stacked::Title, &Stacked::Menu]));
    assert_refused::<Stacked>(
        &stacked_save(&["Title", "Menu", "Menu"]),
        "cannot load `Stacked`: the save has more suspended states than fit in `stack = 2`",
    );
    assert_refused::<Flat>(
        &stacked_save(&["Title"]),
        "cannot load `Flat`: the save has suspended states, but the machine has no stack",
    );
    assert!(postcard::from_bytes::<Machine<Flat>>(&to_postcard(&full)).is_err());
}

#[test]
fn a_terminal_state_on_the_stack_is_an_error() {
    let mut save = to_value(&busy_screen());
    save["version_2"]["stack"][1] = json!(["Over", {}]);
    assert_refused::<Screen>(
        &save,
        "cannot load `Screen`: the stack holds `Over`, which is terminal, and so is never suspended",
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_loaded_machine_equals_the_saved_one_at_every_step(inputs in "s[0-9scopgmmbbq]{0,40}x") {
        let mut screen = play("");
        for input in inputs.split_inclusive(|_| true) {
            apply(input, &mut screen, &mut 0);
            prop_assert_eq!(&reload::<Screen>(&screen), &screen);
            prop_assert_eq!(&postcard::from_bytes::<Machine<Screen>>(&to_postcard(&screen)).unwrap(), &screen);
        }
    }
}

#[test]
fn a_damaged_save_that_loads_gives_a_machine_that_runs() {
    let mut loaded = 0;
    for place in 0..POSTCARD.len() {
        for byte in [0, 1, 2, 3, 4, 5, 0x7f] {
            let mut bytes = POSTCARD.to_vec();
            bytes[place] = byte;
            for inputs in ["b1b9", "q1c"] {
                let Ok(mut screen) = postcard::from_bytes(&bytes) else { break };
                apply(inputs, &mut screen, &mut 0);
                assert_eq!(postcard::from_bytes(&to_postcard(&screen)), Ok(screen));
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100, "only {loaded} got past the parser");
}

/// A lobby whose `done` stays, and a room whose `done` leaves.
macro_rules! meeting {
    ($name:ident, $($options:tt)*) => {
        #[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
        #[fsm(event = char, context = u32, $($options)*)]
        enum $name {
            #[initial]
            #[done({ *ctx += 1; })]
            #[on('r' => Room)]
            Lobby(#[region] Machine<Greeting>),
            #[done(Lobby)]
            Room(#[region] Machine<Greeting>),
        }
    };
}

meeting!(Meeting,);
meeting!(FallibleMeeting, error = ());

#[test]
fn a_done_that_fired_in_a_table_with_no_marks_does_not_fire_again() {
    let (mut old, mut count) = (Machine::<Meeting>::start(&mut 0), 0);
    let mut unfinished = reload::<FallibleMeeting>(&old);
    unfinished.try_send('g', &mut count).unwrap();
    assert_eq!(count, 1);

    old.send('g', &mut 0).unwrap();
    assert!(to_value(&old)["version_1"].is_object());
    let mut finished = reload::<FallibleMeeting>(&old);
    assert_eq!((&finished, finished.next_deadline()), (&unfinished, None));
    finished.try_tick(ms(1), &mut count).unwrap();
    assert_eq!(count, 1);
}

#[test]
fn a_done_that_had_yet_to_leave_in_a_table_with_no_marks_still_does() {
    let old = Machine::resume(Meeting::Room(Machine::resume(Greeting::Greeted)));
    let mut new = reload::<FallibleMeeting>(&old);
    assert_eq!(new.try_tick(ms(0), &mut 0).unwrap().target(), FallibleMeetingTag::Lobby);
}
