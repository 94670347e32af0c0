//! Peterson's lock for two processes, in which each read and write is a step. Each process is a region.

use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};
use stateright::{Model, Property};

/// Which of its two writes a process makes first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Order {
    FlagFirst,
    /// The bug.
    TurnFirst,
}

#[derive(Clone, Copy)]
pub struct Peterson(pub Order);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Memory {
    order: Order,
    flags: [bool; 2],
    turn: usize,
}

/// Its event is its own number.
#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = usize, context = Memory)]
pub enum Process {
    #[initial]
    #[on(me => {
        ctx.write(me, Order::FlagFirst);
        Halfway
    })]
    Outside,
    #[on(me => {
        ctx.write(me, Order::TurnFirst);
        ReadingFlag
    })]
    Halfway,
    #[on(me if ctx.flags[1 - me] => ReadingTurn)]
    #[on(_ => Critical)]
    ReadingFlag,
    #[on(me if ctx.turn == me => Critical)]
    #[on(_ => ReadingFlag)]
    ReadingTurn,
    #[on(me => {
        ctx.flags[me] = false;
        Outside
    })]
    Critical,
}

impl Memory {
    fn write(&mut self, me: usize, raises_flag_in: Order) {
        if self.order == raises_flag_in { self.flags[me] = true } else { self.turn = 1 - me }
    }
}

#[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = usize, context = Memory, allow(dead_end))]
pub enum Both {
    #[initial]
    Running {
        #[region(on(0 => 0))]
        first: Machine<Process>,
        #[region(on(1 => 1))]
        second: Machine<Process>,
    },
}

fn inside(both: &Machine<Both>) -> [bool; 2] {
    let Both::Running { first, second } = both.state();
    [first, second].map(|process| process.tag() == ProcessTag::Critical)
}

impl Peterson {
    pub fn explorer(self) -> Explorer<Both, usize, Memory> {
        let mut memory = Memory { order: self.0, flags: [false; 2], turn: 0 };
        Explorer::new(Machine::start(&mut memory), memory)
            .events([0, 1])
            .invariant("exclusion", |both, _| inside(both) != [true, true])
            .can_always_reach("the first enters", |both, _| inside(both)[0])
            .can_always_reach("the second enters", |both, _| inside(both)[1])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct State {
    lines: [u8; 2],
    flags: [bool; 2],
    turn: usize,
}

const CRITICAL: u8 = 4;

impl Model for Peterson {
    type State = State;
    type Action = usize;

    fn init_states(&self) -> Vec<State> {
        vec![State::default()]
    }

    fn actions(&self, _: &State, actions: &mut Vec<usize>) {
        actions.extend([0, 1]);
    }

    fn next_state(&self, state: &State, me: usize) -> Option<State> {
        let (mut next, other) = (*state, 1 - me);
        next.lines[me] += 1;
        match (state.lines[me], self.0) {
            (0, Order::FlagFirst) | (1, Order::TurnFirst) => next.flags[me] = true,
            (0 | 1, _) => next.turn = other,
            (2, _) if !state.flags[other] => next.lines[me] = CRITICAL,
            (3, _) if state.turn == other => next.lines[me] = 2,
            (CRITICAL, _) => (next.flags[me], next.lines[me]) = (false, 0),
            _ => {}
        }
        Some(next)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("exclusion", |_, state: &State| state.lines != [CRITICAL; 2])]
    }
}
