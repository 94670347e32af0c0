//! The three ways to write a machine of the family, behind one trait.

use crate::events::Event;

/// A machine. Its `send` gives its own types untouched, so a caller compiles as it would without
/// this trait.
pub trait Stepper: 'static {
    type Event: Event;
    type Step;
    type Rejected;

    fn start() -> Self;
    fn send(&mut self, event: Self::Event) -> Result<Self::Step, Self::Rejected>;

    /// States are given by their numbers.
    fn state(&self) -> u8;
    fn target(step: Self::Step) -> u8;
    fn parts(rejected: Self::Rejected) -> (u8, Self::Event);
}

/// Makes the steppers of one generated module, from its `Derived`, `State` and `next`.
macro_rules! steppers {
    ($event:ty, $states:expr) => {
        use crate::events::Event;
        use crate::stepper::Stepper;
        use fsm_core::{Machine, Rejected, Step};

        pub fn comparisons(name: &str) -> Vec<harness::Comparison> {
            crate::callers::comparisons::<Machine<Derived>, ByMatch, ByTable>(name)
        }

        impl Stepper for Machine<Derived> {
            type Event = $event;
            type Step = Step<Derived>;
            type Rejected = Rejected<Derived, $event>;

            #[inline(always)]
            fn start() -> Self {
                Machine::resume(Derived::S0)
            }

            #[inline(always)]
            fn send(&mut self, event: $event) -> Result<Self::Step, Self::Rejected> {
                Machine::send(self, event, &mut ())
            }

            #[inline(always)]
            fn state(&self) -> u8 {
                self.tag() as u8
            }

            #[inline(always)]
            fn target(step: Self::Step) -> u8 {
                step.target() as u8
            }

            #[inline(always)]
            fn parts(rejected: Self::Rejected) -> (u8, $event) {
                (rejected.state() as u8, rejected.into_event())
            }
        }

        written_by_hand!(ByMatch, $event, |state, event| {
            *state = next(*state, event).ok_or((*state, event))?;
            Ok(*state)
        });

        const STATES: &[State] = &$states;
        const COLUMNS: &[$event] = <$event>::COLUMNS;

        /// The next state and whether the event is taken, by column and then by state.
        static TABLE: [[(State, bool); STATES.len()]; COLUMNS.len()] = {
            let (mut table, mut cell) = ([[(State::S0, false); STATES.len()]; COLUMNS.len()], 0);
            while cell < STATES.len() * COLUMNS.len() {
                let (column, state) = (cell / STATES.len(), cell % STATES.len());
                table[column][state] = match next(STATES[state], COLUMNS[column]) {
                    Some(target) => (target, true),
                    None => (STATES[state], false),
                };
                cell += 1;
            }
            table
        };

        written_by_hand!(ByTable, $event, |state, event| {
            let (target, is_taken) = TABLE[event.column()][*state as usize];
            *state = target;
            if is_taken { Ok(target) } else { Err((target, event)) }
        });
    };
}

macro_rules! written_by_hand {
    ($name:ident, $type:ty, |$state:ident, $event:ident| $body:block) => {
        struct $name(State);

        impl Stepper for $name {
            type Event = $type;
            type Step = State;
            type Rejected = (State, $type);

            #[inline(always)]
            fn start() -> Self {
                Self(State::S0)
            }

            #[inline(always)]
            fn send(&mut self, $event: $type) -> Result<State, (State, $type)> {
                let $state = &mut self.0;
                $body
            }

            #[inline(always)]
            fn state(&self) -> u8 {
                self.0 as u8
            }

            #[inline(always)]
            fn target(step: State) -> u8 {
                step as u8
            }

            #[inline(always)]
            fn parts((state, event): (State, $type)) -> (u8, $type) {
                (state as u8, event)
            }
        }
    };
}
