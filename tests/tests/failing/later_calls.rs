//! What a `done` or a `pop_all` leaves behind for later calls.

use fsm_core::prelude::*;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
enum Key {
    Next,
    Menu,
    Quit,
}

#[derive(StateMachine)]
#[fsm(context = u8)]
enum Job {
    #[initial]
    #[always(Over)]
    Begun,
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(context = u8, error = u8, allow(dead_end, trap))]
enum Crew {
    #[initial]
    #[done({
        *ctx += 1;
    })]
    Working {
        #[region]
        job: Machine<Job>,
    },
}

#[derive(StateMachine)]
#[fsm(event = Key, context = u8, error = u8)]
enum Shift {
    #[initial]
    #[on(Next => On { crew })]
    On {
        #[region]
        crew: Machine<Crew>,
    },
}

#[test]
fn a_done_that_stayed_fires_again_when_its_region_is_entered_again() {
    let mut reports = 0;
    let mut shift = Machine::<Shift>::try_start(&mut reports).unwrap();
    shift.try_send(Key::Next, &mut reports).unwrap();
    assert_eq!(reports, 2);
}

#[derive(Clone, StateMachine)]
#[fsm(event = Key, stack = 1)]
#[group(
    Game = [Level, Shop],
    after(limit: 10s => Title),
    on(Quit => {
        limit.restart_with(Duration::from_secs(3));
        pop_all(Title)
    }),
)]
enum Screen {
    #[initial]
    #[on(Next => history(Game))]
    Title,
    #[on(Menu => push(Shop))]
    Level,
    Shop,
}

fn after(keys: &[Key]) -> (ScreenTag, Option<Duration>) {
    let mut screen = Machine::<Screen>::start(&mut ());
    for &key in keys {
        screen.send(key, &mut ()).unwrap();
    }
    (screen.tag(), screen.next_deadline())
}

#[test]
fn history_keeps_what_the_body_of_a_pop_all_does_to_a_timer() {
    let expected = (ScreenTag::Level, Some(Duration::from_secs(3)));
    assert_eq!(after(&[Key::Next, Key::Quit, Key::Next]), expected);
}

#[test]
fn a_group_that_is_on_the_stack_twice_remembers_the_one_left_last() {
    let expected = (ScreenTag::Level, Some(Duration::from_secs(10)));
    assert_eq!(after(&[Key::Next, Key::Menu, Key::Quit, Key::Next]), expected);
}
