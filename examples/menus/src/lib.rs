//! A game's screens on a stack. The stack is the machine's own, so its table has every change of screen.

mod draw;

pub use draw::draw;
use fsm_core::StateMachine;

pub const LAST_TILE: usize = 5;
pub const MAX_VOLUME: usize = 3;
pub const SPEECH: [&str; 2] = ["Halt!", "Oh, it is you."];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Left,
    Right,
    Enter,
    Escape,
    Options,
    Quit,
}

impl Key {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Enter, Self::Escape, Self::Options, Self::Quit];
}

// The deepest stack is the options, over a pause, over a dialogue, over the level.
#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Key, context = Audio, stack = 3, assert(_ reaches Title))]
pub enum Screen {
    #[initial]
    #[enter(ctx.music = Music::Theme)]
    #[on(Enter => Level { tile: 0 })]
    #[on(Options => push(Options))]
    Title,

    // A suspended state keeps its fields and its clock stops, so a menu costs none of the minute.
    #[enter(ctx.music = Music::Level)]
    #[suspend(ctx.music = Music::Muffled)]
    #[wake(ctx.music = Music::Level)]
    #[on(Left if *tile > 0 => {
        *tile -= 1;
    })]
    #[on(Right if *tile < LAST_TILE => {
        *tile += 1;
    })]
    #[on(Enter => push(Dialogue { line: 0 }))]
    #[on(Escape => push(Pause))]
    #[after(1min => Title)]
    Level { tile: usize },

    #[on(Enter if *line + 1 < SPEECH.len() => {
        *line += 1;
    })]
    #[on(Enter => pop)]
    #[on(Escape => push(Pause))]
    Dialogue { line: usize },

    #[on(Escape => pop)]
    #[on(Options => push(Options))]
    #[on(Quit => pop_all(Title))]
    Pause,

    // One row returns to the title or to the pause, whichever opened the options.
    #[on(Left if ctx.volume > 0 => {
        ctx.volume -= 1;
    })]
    #[on(Right if ctx.volume < MAX_VOLUME => {
        ctx.volume += 1;
    })]
    #[on(Escape => pop)]
    Options,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Audio {
    pub music: Music,
    pub volume: usize,
}

impl Default for Audio {
    fn default() -> Self {
        Self { music: Music::Silent, volume: MAX_VOLUME }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Music {
    Silent,
    Theme,
    Level,
    Muffled,
}
