//! Regions are suspended, woken and unwound with their state.

use crate::{Log, ms, note, press, wait};
use fsm_core::{Handle, Machine, Start, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Music {
    #[initial]
    #[suspend(|to| note(ctx, format!("{name} sleeps {to:?}")))]
    #[wake(|from| note(ctx, format!("{name} wakes {from:?}")))]
    #[exit(note(ctx, format!("-{name}")))]
    #[after(2s => Silent)]
    Playing { name: &'static str },
    #[terminal]
    Silent,
}

/// It has no hooks of its own.
#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Band {
    #[initial]
    #[done(Home)]
    Touring(#[region] Machine<Music>, #[region] Machine<Music>),
    #[terminal]
    Home,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, stack = 1)]
enum Host<S: Handle<char, Log>> {
    #[initial]
    #[suspend(note(ctx, "sleeps"))]
    #[wake(note(ctx, "wakes"))]
    #[exit(note(ctx, "left"))]
    #[on('p' => push(Paused))]
    #[done(push(Paused))]
    Running(#[region] Machine<S>),
    #[on('p' => pop)]
    #[on('q' => pop_all(Over))]
    Paused,
    #[terminal]
    Over,
}

fn band() -> Machine<Host<Band>> {
    let [a, b] = ["a", "b"].map(|name| Machine::resume(Music::Playing { name }));
    Machine::resume(Host::Running(Machine::resume(Band::Touring(a, b))))
}

#[test]
fn regions_at_any_depth_are_suspended_first_and_woken_last() {
    let mut host = band();
    assert_eq!(press(&mut host, "p"), "b sleeps None, a sleeps None, sleeps");
    assert_eq!(press(&mut host, "p"), "wakes, a wakes None, b wakes None");
    press(&mut host, "p");
    assert_eq!(press(&mut host, "q"), "-b, -a, left");
}

#[test]
fn their_clocks_stop() {
    let mut host = band();
    wait(&mut host, 500);
    press(&mut host, "p");
    assert_eq!((wait(&mut host, 9_000).as_str(), host.next_deadline()), ("", None));
    press(&mut host, "p");
    assert_eq!(host.next_deadline(), Some(ms(1_500)));
}

#[test]
fn a_done_that_pushed_has_fired() {
    let mut host = band();
    assert_eq!(wait(&mut host, 2_000), "-a, -b, sleeps");
    press(&mut host, "p");
    wait(&mut host, 1_000);
    assert_eq!((host.tag(), host.next_deadline()), (HostTag::Running, None));
}

fn host<S: Start + Handle<char, Log>>() -> Machine<Host<S>> {
    Machine::start(&mut Log::new())
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Watcher {
    #[initial]
    #[always(ctx.last().is_some_and(|line| line == "wakes") => {
        note(ctx, "noticed");
        Alert
    })]
    Watching,
    #[on('w' => Watching)]
    Alert,
}

#[test]
fn waking_tries_the_always_rows_of_a_region_that_has_no_hooks() {
    assert_eq!(press(&mut host::<Watcher>(), "pp"), "sleeps, wakes, noticed");
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, stack = 1, queue = 1)]
enum Dialogue {
    #[initial]
    #[suspend(note(ctx, "greeting sleeps"))]
    #[exit(note(ctx, "-greeting"))]
    #[on('a' => push(Aside))]
    Greeting,
    #[suspend(note(ctx, "aside sleeps"))]
    #[wake(queue.raise('r').unwrap())]
    #[exit(note(ctx, "-aside"))]
    #[on('r' => {
        note(ctx, "raised");
    })]
    #[on('b' => pop)]
    Aside,
}

#[test]
fn a_region_may_have_a_stack_of_its_own() {
    let mut host = host::<Dialogue>();
    assert_eq!(press(&mut host, "ap"), "greeting sleeps, aside sleeps, sleeps");
    assert_eq!(press(&mut host, "p"), "wakes, raised");
    assert_eq!(press(&mut host, "pq"), "aside sleeps, sleeps, -aside, -greeting, left");
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, async)]
enum Stream {
    #[initial]
    #[suspend({
        tokio::task::yield_now().await;
        note(ctx, "stream sleeps");
    })]
    #[wake({
        tokio::task::yield_now().await;
        note(ctx, "stream wakes");
    })]
    #[after(1s => Open)]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, stack = 1, async)]
enum Server {
    #[initial]
    #[on('p' => push(Paused))]
    Serving(#[region] Machine<Stream>, #[region] Machine<Dialogue>),
    #[on('p' => pop)]
    Paused,
}

#[tokio::test]
async fn an_async_parent_suspends_async_and_sync_children() {
    use fsm_core::prelude::*;
    let task = tokio::spawn(async {
        let mut log = Log::new();
        let mut server = Machine::<Server>::start_async(&mut log).await;
        for key in "ppp".chars() {
            server.send_async(key, &mut log).await.unwrap();
        }
        server.stop_async(&mut log).await;
        log.join(", ")
    });
    let sleep = "greeting sleeps, stream sleeps";
    assert_eq!(task.await.unwrap(), format!("{sleep}, stream wakes, {sleep}, -greeting"));
}
