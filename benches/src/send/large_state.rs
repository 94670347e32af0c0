//! A state that holds 256 bytes, and takes event after event without leaving.
//!
//! The machine passes through `black_box` for each event, as if it lived in a larger program, so
//! that the compiler cannot lift the match on the state out of the loop.

use crate::input::EVENTS;
use harness::Contender;

#[derive(Clone, Copy)]
pub enum Signal {
    Sample(u8),
    Toggle,
}

#[derive(Clone, Hash)]
pub struct Histogram([u32; 64]);

impl Histogram {
    const EMPTY: Self = Self([0; 64]);

    #[inline]
    fn add(&mut self, sample: u8) {
        self.0[usize::from(sample / 4)] += 1;
    }
}

pub fn contenders() -> Vec<Contender> {
    let mut dice = fastrand::Rng::with_seed(256);
    let mut events: Vec<_> = (0..EVENTS).map(|_| Signal::Sample(dice.u8(..))).collect();
    events[0] = Signal::Toggle;
    vec![
        Contender::replay("derive", events.clone(), derived::play),
        Contender::replay("match", events.clone(), by_hand::play),
        Contender::replay("Box dyn", events.clone(), boxed::play),
        Contender::replay("enum_dispatch", events.clone(), dispatched::play),
        Contender::replay("statig", events.clone(), with_statig::play),
        Contender::replay("smlang", with_smlang::convert(&events), with_smlang::play),
        Contender::replay("rust-fsm", events, with_rust_fsm::play),
    ]
}

mod derived {
    use super::{Histogram, Signal};
    use fsm_core::{Machine, StateMachine};
    use std::hint::black_box;

    #[derive(StateMachine)]
    #[fsm(event = Signal)]
    #[expect(clippy::large_enum_variant, reason = "it is what is measured")]
    pub enum Meter {
        #[initial]
        #[on(Toggle => Counting(Histogram::EMPTY))]
        Idle,
        #[on(Sample(sample) => {
            _0.add(sample);
        })]
        #[on(Toggle => Idle)]
        Counting(Histogram),
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut machine = Machine::<Meter>::start(&mut ());
        for &event in events {
            let _ = black_box(&mut machine).send(event, &mut ());
        }
        match machine.into_state() {
            Meter::Idle => None,
            Meter::Counting(histogram) => Some(histogram),
        }
    }
}

mod by_hand {
    use super::{Histogram, Signal};
    use std::hint::black_box;

    #[expect(clippy::large_enum_variant, reason = "it is what is measured")]
    enum Meter {
        Idle,
        Counting(Histogram),
    }

    impl Meter {
        #[inline(always)]
        fn handle(&mut self, event: Signal) {
            match (&mut *self, event) {
                (Self::Idle, Signal::Toggle) => *self = Self::Counting(Histogram::EMPTY),
                (Self::Idle, Signal::Sample(_)) => {}
                (Self::Counting(histogram), Signal::Sample(sample)) => histogram.add(sample),
                (Self::Counting(_), Signal::Toggle) => *self = Self::Idle,
            }
        }
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut meter = Meter::Idle;
        for &event in events {
            black_box(&mut meter).handle(event);
        }
        match meter {
            Meter::Idle => None,
            Meter::Counting(histogram) => Some(histogram),
        }
    }
}

mod boxed {
    use super::{Histogram, Signal};
    use std::hint::black_box;

    trait State {
        fn handle(&mut self, event: Signal) -> Option<Box<dyn State>>;
        fn histogram(&self) -> Option<Histogram>;
    }

    struct Idle;

    impl State for Idle {
        fn handle(&mut self, event: Signal) -> Option<Box<dyn State>> {
            matches!(event, Signal::Toggle).then(|| Box::new(Histogram::EMPTY) as _)
        }

        fn histogram(&self) -> Option<Histogram> {
            None
        }
    }

    impl State for Histogram {
        fn handle(&mut self, event: Signal) -> Option<Box<dyn State>> {
            let Signal::Sample(sample) = event else { return Some(Box::new(Idle)) };
            self.add(sample);
            None
        }

        fn histogram(&self) -> Option<Histogram> {
            Some(self.clone())
        }
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut state: Box<dyn State> = Box::new(Idle);
        for &event in events {
            if let Some(next) = black_box(&mut state).handle(event) {
                state = next;
            }
        }
        state.histogram()
    }
}

mod dispatched {
    use super::{Histogram, Signal};
    use enum_dispatch::enum_dispatch;
    use std::hint::black_box;

    #[enum_dispatch]
    trait MeterState {
        fn handle(&mut self, event: Signal) -> Option<AnyMeterState>;
    }

    #[enum_dispatch(MeterState)]
    #[expect(clippy::large_enum_variant, reason = "it is what is measured")]
    enum AnyMeterState {
        Idle,
        Histogram,
    }

    struct Idle;

    impl MeterState for Idle {
        #[inline]
        fn handle(&mut self, event: Signal) -> Option<AnyMeterState> {
            matches!(event, Signal::Toggle).then(|| Histogram::EMPTY.into())
        }
    }

    impl MeterState for Histogram {
        #[inline]
        fn handle(&mut self, event: Signal) -> Option<AnyMeterState> {
            let Signal::Sample(sample) = event else { return Some(Idle.into()) };
            self.add(sample);
            None
        }
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut state = AnyMeterState::from(Idle);
        for &event in events {
            if let Some(next) = black_box(&mut state).handle(event) {
                state = next;
            }
        }
        state.try_into().ok()
    }
}

mod with_statig {
    use super::{Histogram, Signal};
    use statig::prelude::*;
    use std::hint::black_box;

    struct Meter;

    #[state_machine(initial = "State::idle()")]
    impl Meter {
        #[state]
        #[inline]
        fn idle(event: &Signal) -> Outcome<State> {
            match event {
                Signal::Toggle => Transition(State::counting(Histogram::EMPTY)),
                Signal::Sample(_) => Handled,
            }
        }

        #[state]
        #[inline]
        fn counting(histogram: &mut Histogram, event: &Signal) -> Outcome<State> {
            let Signal::Sample(sample) = event else { return Transition(State::idle()) };
            histogram.add(*sample);
            Handled
        }
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut machine = Meter.uninitialized_state_machine().init();
        for event in events {
            black_box(&mut machine).handle(event);
        }
        match machine.state() {
            State::Idle {} => None,
            State::Counting { histogram } => Some(histogram.clone()),
        }
    }
}

/// Its actions cannot change a state's data in place, so the histogram is its context.
mod with_smlang {
    use super::{Histogram, Signal};
    use std::hint::black_box;

    smlang::statemachine! {
        derive_events: [Clone, Copy],
        transitions: {
            *Idle + Toggle / begin = Counting,
            Counting + Sample(u8) / add,
            Counting + Toggle = Idle,
        }
    }

    struct Meter(Histogram);

    impl StateMachineContext for Meter {
        #[inline]
        fn begin(&mut self) -> Result<(), ()> {
            self.0 = Histogram::EMPTY;
            Ok(())
        }

        #[inline]
        fn add(&mut self, sample: u8) -> Result<(), ()> {
            self.0.add(sample);
            Ok(())
        }
    }

    pub fn convert(events: &[Signal]) -> Vec<Events> {
        let convert = |event: &Signal| match *event {
            Signal::Sample(sample) => Events::Sample(sample),
            Signal::Toggle => Events::Toggle,
        };
        events.iter().map(convert).collect()
    }

    pub fn play(events: &[Events]) -> Option<Histogram> {
        let mut machine = StateMachine::new(Meter(Histogram::EMPTY));
        for &event in events {
            let _ = black_box(&mut machine).process_event(event);
        }
        matches!(machine.state(), States::Counting).then(|| machine.context().0.clone())
    }
}

/// It cannot change a state's data in place either, so its outputs act on a histogram beside it.
/// Its macro has no events with data, so this implements its trait.
mod with_rust_fsm {
    use super::{Histogram, Signal};
    use rust_fsm::{StateMachine, StateMachineImpl};
    use std::hint::black_box;

    struct Meter;

    enum State {
        Idle,
        Counting,
    }

    enum Output {
        Begin,
        Add(u8),
    }

    impl StateMachineImpl for Meter {
        type Input = Signal;
        type State = State;
        type Output = Output;
        const INITIAL_STATE: State = State::Idle;

        #[inline]
        fn transition(state: &State, event: &Signal) -> Option<State> {
            match (state, event) {
                (State::Idle, Signal::Sample(_)) => None,
                (State::Idle, Signal::Toggle) | (State::Counting, Signal::Sample(_)) => {
                    Some(State::Counting)
                }
                (State::Counting, Signal::Toggle) => Some(State::Idle),
            }
        }

        #[inline]
        fn output(state: &State, event: &Signal) -> Option<Output> {
            match (state, *event) {
                (State::Idle, Signal::Toggle) => Some(Output::Begin),
                (State::Counting, Signal::Sample(sample)) => Some(Output::Add(sample)),
                _ => None,
            }
        }
    }

    pub fn play(events: &[Signal]) -> Option<Histogram> {
        let mut meter = (StateMachine::<Meter>::new(), Histogram::EMPTY);
        for event in events {
            let (machine, histogram) = black_box(&mut meter);
            match machine.consume(event) {
                Ok(Some(Output::Begin)) => *histogram = Histogram::EMPTY,
                Ok(Some(Output::Add(sample))) => histogram.add(sample),
                Ok(None) | Err(_) => {}
            }
        }
        matches!(meter.0.state(), State::Counting).then_some(meter.1)
    }
}
