//! The machines with a stack that the diagrams and the inspector both draw.

use fsm_core::{Machine, StateMachine};

#[derive(Clone)]
pub enum Key {
    Start,
    Menu,
    Back,
    Quit,
}

#[derive(StateMachine)]
#[fsm(event = Key, stack = 2)]
#[group(Overlay = [Paused, Options], on(Back => pop), on(Quit => pop_all(Title)))]
pub enum Screen {
    #[initial]
    #[on(Start => Level)]
    #[on(Menu => push(Options))]
    Title,
    #[on(Menu => push(Paused))]
    #[after(10s => Title)]
    Level,
    #[on(Menu => push(Options))]
    Paused,
    #[on(Menu => push(Options))]
    Options,
}

#[derive(StateMachine)]
#[fsm(event = Key, allow(unused_event))]
pub enum Speech {
    #[initial]
    #[on(Start => Said)]
    Saying,
    #[terminal]
    Said,
}

/// It has a `pop` on the enum, one on a state with a region, and a loop that two kinds of row share.
#[derive(StateMachine)]
#[fsm(event = Key, stack = 2)]
#[on(Quit => pop)]
pub enum Quest {
    #[initial]
    #[on(Menu => push(Talk))]
    #[on(Start => Walk)]
    #[after(2s => push(Walk))]
    Walk,
    #[on(Back => pop)]
    #[done(pop)]
    Talk(#[region] Machine<Speech>),
}
