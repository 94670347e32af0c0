//! Errors, questions and a stack in one machine with regions and a queue, sync and async.

use fsm_core::prelude::*;
use fsm_core::{Failure, Reason};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
enum Key {
    Work(u8),
    Menu,
    Back,
    Quit,
}

#[derive(Default)]
struct Log {
    lines: Vec<String>,
    fails_on: &'static str,
}

impl Log {
    fn note(&mut self, line: impl Into<String>) -> Result<(), u8> {
        let line = line.into();
        let result = if line == self.fails_on { Err(7) } else { Ok(()) };
        self.lines.push(line);
        result
    }
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = Key, context = Log, error = u8, query, allow(unused_event))]
enum Worker {
    #[initial]
    #[on(Work(load) if load > 0 && ctx.lines.len() < 99 => try {
        ctx.note("work")?;
        Finished
    })]
    #[suspend(ctx.note("worker sleeps")?)]
    #[wake(ctx.note("worker wakes")?)]
    #[every(1s, ctx.note("beat")?)]
    Waiting,
    #[terminal]
    Finished,
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(context = Log)]
enum Quiet {
    #[initial]
    #[always(Over)]
    Begun,
    #[terminal]
    Over,
}

macro_rules! game {
    ($name:ident $(, $option:tt)?) => {
        #[derive(Clone, Debug, PartialEq, StateMachine)]
        #[fsm(event = Key, context = Log, error = u32, query, stack = 1, queue = 2 $(, $option)?)]
        #[before(|event| ctx.note(format!("{event:?}"))?)]
        enum $name {
            #[initial]
            #[on(Menu => try { let page = *score + 1; ctx.note("open")?; push(Paused { page }) })]
            #[exit(|to| ctx.note(format!("to {}", to.map_or("none".into(), |it| it.to_string())))?)]
            #[exit(ctx.note("left")?)]
            #[done(try { ctx.note("done")?; Won { ..self } })]
            Playing {
                score: u32,
                #[region]
                worker: Machine<Worker>,
                #[region]
                quiet: Machine<Quiet>,
            },
            #[on(Back => { assert!(page > 0); pop })]
            #[on(Quit => pop_all(Won { score: page }))]
            #[defer(Work(_))]
            Paused { page: u32 },
            #[terminal]
            Won { score: u32 },
        }

        impl $name {
            fn playing() -> Self {
                let (worker, quiet) = (Machine::resume(Worker::Waiting), Machine::resume(Quiet::Over));
                Self::Playing { score: 4, worker, quiet }
            }
        }
    };
}

game!(Game);
game!(AsyncGame, async);

#[test]
fn a_deferred_event_reaches_a_region_that_wakes() {
    let (mut game, mut log) = (Machine::resume(Game::playing()), Log::default());
    assert_eq!(game.events().collect::<Vec<_>>(), ["Work", "Menu"]);
    assert_eq!([0, 1].map(|load| game.try_can(Key::Work(load), &log)), [Ok(false), Ok(true)]);
    let Err(Failure::Rejected(rejected)) = game.try_send(Key::Work(0), &mut log) else { panic!() };
    assert_eq!(rejected.reason(), Reason::Guard);

    log.lines.clear();
    for key in [Key::Menu, Key::Work(1), Key::Back] {
        game.try_send(key, &mut log).unwrap();
    }
    assert_eq!(game.state(), &Game::Won { score: 4 });
    let expected =
        "Menu, open, worker sleeps, Work(1), Back, worker wakes, Work(1), work, done, to Won, left";
    assert_eq!(log.lines.join(", "), expected);
}

#[test]
fn a_done_that_fails_is_tried_again() {
    let (mut game, mut log) =
        (Machine::resume(Game::playing()), Log { fails_on: "done", ..Log::default() });
    assert_eq!(game.try_send(Key::Work(1), &mut log), Err(Failure::Failed(7)));
    assert_eq!(game.next_deadline(), Some(Duration::ZERO));
    log.fails_on = "to Won";
    assert_eq!(game.try_tick(Duration::ZERO, &mut log), Err(7));
    assert_eq!((game.tag(), log.lines.last().unwrap().as_str()), (GameTag::Won, "left"));
}

#[tokio::test]
async fn an_async_parent_passes_on_errors_and_loses_no_time() {
    let task = tokio::spawn(async {
        let mut log = Log { fails_on: "beat", ..Log::default() };
        let mut game = Machine::try_start_in_async(AsyncGame::playing(), &mut log).await.unwrap();
        assert_eq!(game.try_advance_async(Duration::from_millis(2_500), &mut log).await, Err(7));
        log.fails_on = "";
        game.try_tick_async(Duration::ZERO, &mut log).await.unwrap();
        assert_eq!(game.next_deadline(), Some(Duration::from_millis(500)));

        for key in [Key::Menu, Key::Quit] {
            game.try_send_async(key, &mut log).await.unwrap();
        }
        assert_eq!(game.try_stop_async(&mut log).await.unwrap(), AsyncGame::Won { score: 5 });
        log.lines.join(", ")
    });
    assert_eq!(task.await.unwrap(), "beat, beat, Menu, open, worker sleeps, Quit, to Won, left");
}
