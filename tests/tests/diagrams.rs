//! The text, Mermaid and DOT of derived tables. tests/external draws such output for real.

use fsm_core::{Machine, StateMachine};

#[derive(Clone, Debug)]
pub enum Input {
    Coin(u32),
    Push,
    Say(&'static str),
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input)]
#[on(Say("halt") => End)]
pub enum Turnstile {
    #[initial]
    #[on(Coin(cents) if cents >= 50 => 开放)]
    #[on(Say(word) if word == "</script>; #1 \\ %%" => {})]
    Locked,
    #[on(Push => Locked)]
    #[after(5s => Locked)]
    开放,
    #[terminal]
    End,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input, allow(unused_event))]
pub enum Lamp {
    #[initial]
    #[on(Push => Lit)]
    Dark,
    #[terminal]
    Lit,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input, context = bool, allow(unused_event))]
#[group(Combat = [Chase, Melee], on(Coin(_) => Idle))]
#[group(Melee = [Swing, Block], after(9s => Melee))]
pub enum Guard {
    #[initial]
    #[on(Push => deep_history(Combat))]
    #[update(plan(ctx) -> enum Plan { Chase, Block })]
    Idle,
    #[when(*ctx => Melee)]
    Chase,
    Swing,
    Block,
}

fn plan(angry: &bool) -> Option<Plan> {
    Some(if *angry { Plan::Chase } else { Plan::Block })
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input, allow(unused_event))]
pub enum Booth {
    #[initial]
    #[done(Closed)]
    Open {
        #[region]
        left: Machine<Lamp>,
        #[region]
        right: Machine<Lamp>,
    },
    #[terminal]
    Closed,
}

macro_rules! assert_prints {
    ($output:expr, $fixture:literal) => {
        let output = format!("{}\n", $output);
        assert!(output == include_str!(concat!("diagrams/", $fixture)), "it is now:\n{output}");
    };
}

#[test]
fn shared_rows_rows_that_stay_and_awkward_text() {
    assert_prints!(Turnstile::TABLE, "turnstile.txt");
    assert_prints!(Turnstile::TABLE.mermaid(), "turnstile.mmd");
    assert_prints!(Turnstile::TABLE.dot(), "turnstile.dot");
}

#[test]
fn nested_groups_history_and_a_choice() {
    assert_prints!(Guard::TABLE, "guard.txt");
    assert_prints!(Guard::TABLE.mermaid(), "guard.mmd");
    assert_prints!(Guard::TABLE.dot(), "guard.dot");
}

#[test]
fn regions() {
    assert_prints!(Booth::TABLE, "booth.txt");
    assert_prints!(Booth::TABLE.mermaid(), "booth.mmd");
    assert_prints!(Booth::TABLE.dot(), "booth.dot");
}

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

#[test]
fn a_stack() {
    assert_prints!(Screen::TABLE, "screen.txt");
    assert_prints!(Screen::TABLE.mermaid(), "screen.mmd");
    assert_prints!(Screen::TABLE.dot(), "screen.dot");
}
