//! The order of hooks and bodies around the stack, and the history that it records.

use crate::{Log, note, press};
use fsm_core::Failure;
use fsm_core::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, stack = 2)]
#[exit(note(ctx, "stop"))]
#[group(
    World = [Town, Cave],
    enter(note(ctx, "+world")),
    exit(note(ctx, "-world")),
    suspend(note(ctx, "world sleeps")),
    wake(note(ctx, "world wakes"))
)]
#[group(
    Menus = [Bag, Map],
    enter(note(ctx, "+menus")),
    exit(note(ctx, "-menus")),
    on('b' => {
        note(ctx, "body");
        pop
    }),
    on('a' => push(Alert))
)]
enum Game {
    #[initial]
    #[on('w' => history(World))]
    #[on('m' => history(Menus))]
    #[enter(|from| note(ctx, format!("+title {from:?}")))]
    Title,
    #[on('c' => Cave { gold: 5 })]
    Town,
    #[suspend(|to| note(ctx, format!("cave sleeps {to:?}")))]
    #[wake(|from| note(ctx, format!("cave wakes {from:?} {gold}")))]
    #[exit(|to| note(ctx, format!("-cave {to:?} {gold}")))]
    #[on('m' => {
        *gold += 1;
        note(ctx, "body");
        push(Menus)
    })]
    Cave { gold: u8 },
    #[enter(|from| note(ctx, format!("+bag {from:?}")))]
    #[on('n' => Map)]
    Bag,
    #[exit(|to| note(ctx, format!("-map {to:?}")))]
    Map,
    #[exit(note(ctx, "-alert"))]
    #[on('q' => {
        note(ctx, "body");
        pop_all(Title)
    })]
    Alert,
}

fn after(keys: &str) -> Machine<Game> {
    let mut game = Machine::resume(Game::Town);
    press(&mut game, keys);
    game
}

#[test]
fn push_suspends_from_the_inside_out_and_runs_no_exit_hook() {
    let expected = "cave sleeps Some(Bag), world sleeps, body, +menus, +bag Some(Cave)";
    let mut game = after("c");
    assert_eq!(press(&mut game, "m"), expected);
    assert!(game.suspended().eq([&Game::Cave { gold: 6 }]));
    assert!(game.is_in(GameGroup::Menus) && !game.is_in(GameGroup::World));
}

#[test]
fn pop_exits_every_group_and_wakes_from_the_outside_in() {
    let expected = "-map Some(Cave), -menus, body, world wakes, cave wakes Some(Map) 6";
    assert_eq!(press(&mut after("cmn"), "b"), expected);
}

#[test]
fn pop_all_exits_from_the_top_down_and_wakes_nothing() {
    let expected =
        "-alert, -map Some(Title), -menus, -cave Some(Title) 6, -world, body, +title Some(Alert)";
    let mut game = after("cmna");
    assert_eq!(press(&mut game, "q"), expected);
    assert_eq!(game.suspended().count(), 0);
}

#[test]
fn stop_unwinds_before_the_enum_exits_and_gives_the_top_state() {
    let mut log = Log::new();
    assert_eq!(after("cmna").stop(&mut log), Game::Alert);
    assert_eq!(log.join(", "), "-alert, -map None, -menus, -cave None 6, -world, stop");
}

#[test]
fn force_empties_the_stack_with_no_exit_hook() {
    let (mut game, mut log) = (after("cmna"), Log::new());
    game.force(Game::Town, &mut log);
    assert_eq!((game, log.join(", ")), (after(""), "+world".into()));
}

#[test]
fn unwinding_and_pop_record_history() {
    assert_eq!(after("cmnaqw").state(), &Game::Cave { gold: 6 });
    assert_eq!(after("cmnaqm").state(), &Game::Map);
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, stack = 1)]
#[group(Pages = [One, Two], on('b' => pop), on('p' => push(Home)))]
enum Book {
    #[initial]
    #[on('p' => push(Two))]
    #[on('h' => history(Pages))]
    Home,
    #[on('n' => Two)]
    One,
    Two,
}

#[test]
fn pop_records_history_and_push_does_not() {
    for (state, keys, restored) in [(Book::Home, "pbh", Book::Two), (Book::Two, "ph", Book::One)] {
        let mut book = Machine::resume(state);
        press(&mut book, keys);
        assert_eq!(book.state(), &restored);
    }
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, stack = 1)]
enum Brittle {
    #[initial]
    #[suspend(assert!(ctx.is_empty()))]
    #[exit(assert!(ctx.is_empty()))]
    #[on('u' => push(High))]
    Low,
    #[on('q' => pop_all(Low))]
    High,
}

#[test]
fn a_hook_that_panics_loses_no_state() {
    for (keys, key, suspended) in [("", 'u', None), ("u", 'q', Some(&Brittle::High))] {
        let mut brittle = Machine::resume(Brittle::Low);
        press(&mut brittle, keys);
        let send = AssertUnwindSafe(|| brittle.send(key, &mut vec![String::new()]));
        assert!(catch_unwind(send).is_err());
        assert_eq!((brittle.state(), brittle.suspended().next()), (&Brittle::Low, suspended));
    }
}

async fn fallibly(log: &mut Log, line: &'static str) -> Result<(), &'static str> {
    tokio::task::yield_now().await;
    note(log, line);
    Err(line)
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, stack = 1, error = &'static str, async)]
enum Shaky {
    #[initial]
    #[suspend(fallibly(ctx, "suspend").await?)]
    #[wake(fallibly(ctx, "wake").await?)]
    #[exit(fallibly(ctx, "-low").await?)]
    #[on('t' => try {
        fallibly(ctx, "try").await?;
        push(High)
    })]
    #[on('u' => {
        tokio::task::yield_now().await;
        visits.set(1);
        push(High)
    })]
    Low { visits: std::cell::Cell<u8> },
    #[exit(fallibly(ctx, "-high").await?)]
    #[on('t' => try {
        fallibly(ctx, "try").await?;
        pop
    })]
    #[on('d' => pop)]
    #[on('q' => pop_all(Low { .. }))]
    High,
}

#[tokio::test]
async fn errors_leave_the_stack_whole() {
    let task = tokio::spawn(async {
        let (mut shaky, mut log) = (Machine::resume(Shaky::Low { visits: 0.into() }), Log::new());
        let expected =
            [("try", 0), ("suspend", 1), ("try", 1), ("-high", 0), ("suspend", 1), ("-high", 0)];
        for (key, (error, depth)) in "tutduq".chars().zip(expected) {
            assert_eq!(shaky.try_send_async(key, &mut log).await, Err(Failure::Failed(error)));
            assert_eq!(shaky.suspended().count(), depth);
        }
        log.join(", ")
    });
    assert_eq!(task.await.unwrap(), "try, suspend, try, -high, wake, suspend, -high, -low");
}
