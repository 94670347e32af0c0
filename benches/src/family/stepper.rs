//! The ways to write a machine of the family, behind one trait.

use crate::events::Event;

/// A machine with its context. Its `send` gives the machine's own types untouched, so a caller
/// compiles as it would without this trait.
pub trait Stepper: 'static {
    type Event: Event;
    type Step;
    type Rejected;

    fn start() -> Self;
    fn send(&mut self, event: Self::Event) -> Result<Self::Step, Self::Rejected>;

    /// The number of the state, and the digest of the context.
    fn view(&self) -> (u8, u32);
    fn target(step: Self::Step) -> u8;
    fn parts(rejected: Self::Rejected) -> (u8, Self::Event);
}

pub trait Context: Copy + Default {
    fn digest(self) -> u32;
}

impl Context for () {
    #[inline(always)]
    fn digest(self) -> u32 {
        0
    }
}

/// Makes `ByDerive` and `ByMatch` in a generated module, from its `Derived`, `State` and `next`.
macro_rules! steppers {
    ($event:ty, $context:ty) => {
        use crate::stepper::{Context, Stepper};
        use fsm_core::{Machine, Rejected, Step};

        struct ByDerive(Machine<Derived>, $context);

        impl Stepper for ByDerive {
            type Event = $event;
            type Step = Step<Derived>;
            type Rejected = Rejected<Derived, $event>;

            #[inline(always)]
            fn start() -> Self {
                Self(Machine::resume(Derived::S0), Default::default())
            }

            #[inline(always)]
            fn send(&mut self, event: $event) -> Result<Self::Step, Self::Rejected> {
                self.0.send(event, &mut self.1)
            }

            #[inline(always)]
            fn view(&self) -> (u8, u32) {
                (self.0.tag() as u8, self.1.digest())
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

        written_by_hand!(ByMatch, $event, $context, |this, event| {
            let Some(target) = next(this.0, event, &mut this.1) else {
                return Err((this.0, event));
            };
            this.0 = target;
            Ok(target)
        });
    };
}

macro_rules! written_by_hand {
    ($name:ident, $type:ty, $context:ty, |$this:ident, $event:ident| $body:block) => {
        struct $name(State, $context);

        impl Stepper for $name {
            type Event = $type;
            type Step = State;
            type Rejected = (State, $type);

            #[inline(always)]
            fn start() -> Self {
                Self(State::S0, Default::default())
            }

            #[inline(always)]
            fn send(&mut self, $event: $type) -> Result<State, (State, $type)> {
                let $this = self;
                $body
            }

            #[inline(always)]
            fn view(&self) -> (u8, u32) {
                (self.0 as u8, self.1.digest())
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
