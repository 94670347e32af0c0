//! How much memory a machine takes.

use crate::{fleet, large_state, tcp};
use fsm_core::{Machine, StateMachine};

/// Three states with a timer each, of which one is active at a time.
#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(25s => Amber)]
    Green,
    #[after(3s => Red)]
    Amber,
}

/// The same inside a group with a timer, whose clock runs beside the state's.
#[derive(StateMachine)]
#[group(Day = [Red, Green, Amber], after(57600s => Night))]
enum TimedLight {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(25s => Amber)]
    Green,
    #[after(3s => Red)]
    Amber,
    #[after(28800s => Day)]
    Night,
}

/// The size of one machine.
pub struct Size {
    pub name: &'static str,
    /// The most clocks that run together.
    pub clocks: usize,
    /// Of `Option<S>`.
    pub state: usize,
    pub machine: usize,
    /// Of a struct written by hand, with `Option<S>` and a `u64` for each of those clocks.
    pub by_hand: usize,
}

pub fn all() -> [Size; 6] {
    fn size<S: StateMachine, Clocks>(name: &'static str) -> Size {
        Size {
            name,
            clocks: size_of::<Clocks>() / size_of::<u64>(),
            state: size_of::<Option<S>>(),
            machine: size_of::<Machine<S>>(),
            by_hand: size_of::<(Option<S>, Clocks)>(),
        }
    }
    [
        size::<tcp::derived::Tcp, ()>("TCP"),
        size::<fleet::Derived<0>, ()>("Fleet agent"),
        size::<plevel::styles::derived::Ai, ()>("P-level's AI"),
        size::<large_state::derived::Meter, ()>("256-byte state"),
        size::<Light, [u64; 1]>("Three states with a timer each"),
        size::<TimedLight, [u64; 2]>("Four timed states, three in a timed group"),
    ]
}
