//! The agent, in the other libraries and patterns.

use super::agent::{Agent, Mood};
use super::frames::in_order;
use harness::Contender;

type Body = super::agent::Body<0>;

pub fn contenders(agents: &[(Mood, Body)]) -> Vec<Contender> {
    vec![
        in_order::<Box<dyn boxed::State>, 0>("Box dyn", agents),
        in_order::<dispatched::AnyMood, 0>("enum_dispatch", agents),
        in_order::<with_statig::Machine, 0>("statig", agents),
        in_order::<with_smlang::Machine, 0>("smlang", agents),
        in_order::<with_rust_fsm::Machine, 0>("rust-fsm", agents),
    ]
}

/// For the libraries that give no `&mut` to a state's data.
#[inline(always)]
fn after(mut body: Body, work: impl FnOnce(&mut Body)) -> Body {
    work(&mut body);
    body
}

/// Calls a macro with each state, its work and the state that follows it.
macro_rules! for_each_state {
    ($define:ident) => {
        $define!(Rest rest Walk);
        $define!(Walk walk Hunt);
        $define!(Hunt hunt Fight);
        $define!(Fight fight Flee);
        $define!(Flee flee Rest);
    };
}

mod boxed {
    use super::{Agent, Body, Mood};

    pub trait State {
        fn update(&mut self) -> Option<Box<dyn State>>;
        fn parts(&self) -> (Mood, Body);
    }

    macro_rules! state {
        ($state:ident $work:ident $next:ident) => {
            struct $state(Body);

            impl State for $state {
                fn update(&mut self) -> Option<Box<dyn State>> {
                    if self.0.is_due() {
                        return Some(Box::new($next(self.0.renewed())));
                    }
                    self.0.$work();
                    None
                }

                fn parts(&self) -> (Mood, Body) {
                    (Mood::$state, self.0)
                }
            }
        };
    }
    for_each_state!(state);

    impl Agent<0> for Box<dyn State> {
        fn new(mood: Mood, body: Body) -> Self {
            match mood {
                Mood::Rest => Box::new(Rest(body)),
                Mood::Walk => Box::new(Walk(body)),
                Mood::Hunt => Box::new(Hunt(body)),
                Mood::Fight => Box::new(Fight(body)),
                Mood::Flee => Box::new(Flee(body)),
            }
        }

        #[inline]
        fn advance(&mut self) {
            if let Some(next) = self.update() {
                *self = next;
            }
        }

        fn view(&self) -> (Mood, Body) {
            self.parts()
        }
    }
}

mod dispatched {
    use super::{Agent, Body, Mood};
    use enum_dispatch::enum_dispatch;

    #[enum_dispatch]
    trait MoodState {
        fn update(&mut self) -> Option<AnyMood>;
        fn parts(&self) -> (Mood, Body);
    }

    #[enum_dispatch(MoodState)]
    pub enum AnyMood {
        Rest,
        Walk,
        Hunt,
        Fight,
        Flee,
    }

    macro_rules! state {
        ($state:ident $work:ident $next:ident) => {
            pub struct $state(Body);

            impl MoodState for $state {
                #[inline]
                fn update(&mut self) -> Option<AnyMood> {
                    if self.0.is_due() {
                        return Some($next(self.0.renewed()).into());
                    }
                    self.0.$work();
                    None
                }

                fn parts(&self) -> (Mood, Body) {
                    (Mood::$state, self.0)
                }
            }
        };
    }
    for_each_state!(state);

    impl Agent<0> for AnyMood {
        fn new(mood: Mood, body: Body) -> Self {
            match mood {
                Mood::Rest => Rest(body).into(),
                Mood::Walk => Walk(body).into(),
                Mood::Hunt => Hunt(body).into(),
                Mood::Fight => Fight(body).into(),
                Mood::Flee => Flee(body).into(),
            }
        }

        #[inline]
        fn advance(&mut self) {
            if let Some(next) = self.update() {
                *self = next;
            }
        }

        fn view(&self) -> (Mood, Body) {
            self.parts()
        }
    }
}

mod with_statig {
    use super::{Agent, Body, Mood};
    use statig::blocking::InitializedStateMachine;
    use statig::prelude::*;

    pub struct Creature;
    pub type Machine = InitializedStateMachine<Creature>;

    const NOBODY: Body = Body { place: 0, energy: 0, ticks_left: 0 };

    #[inline(always)]
    fn update(
        body: &mut Body,
        work: impl FnOnce(&mut Body),
        next: impl FnOnce(Body) -> State,
    ) -> Outcome<State> {
        if body.is_due() {
            return Transition(next(body.renewed()));
        }
        work(body);
        Handled
    }

    #[state_machine(initial = "State::rest(NOBODY)")]
    impl Creature {
        #[state]
        #[inline]
        fn rest(body: &mut Body) -> Outcome<State> {
            update(body, Body::rest, State::walk)
        }

        #[state]
        #[inline]
        fn walk(body: &mut Body) -> Outcome<State> {
            update(body, Body::walk, State::hunt)
        }

        #[state]
        #[inline]
        fn hunt(body: &mut Body) -> Outcome<State> {
            update(body, Body::hunt, State::fight)
        }

        #[state]
        #[inline]
        fn fight(body: &mut Body) -> Outcome<State> {
            update(body, Body::fight, State::flee)
        }

        #[state]
        #[inline]
        fn flee(body: &mut Body) -> Outcome<State> {
            update(body, Body::flee, State::rest)
        }
    }

    impl Agent<0> for Machine {
        fn new(mood: Mood, body: Body) -> Self {
            let states = [State::rest, State::walk, State::hunt, State::fight, State::flee];
            let mut machine = Creature.uninitialized_state_machine();
            *machine.state_mut() = states[mood as usize](body);
            machine.init()
        }

        #[inline]
        fn advance(&mut self) {
            self.step();
        }

        fn view(&self) -> (Mood, Body) {
            match *self.state() {
                State::Rest { body } => (Mood::Rest, body),
                State::Walk { body } => (Mood::Walk, body),
                State::Hunt { body } => (Mood::Hunt, body),
                State::Fight { body } => (Mood::Fight, body),
                State::Flee { body } => (Mood::Flee, body),
            }
        }
    }
}

/// Its actions cannot change a state's data in place, so the body is its context.
mod with_smlang {
    use super::{Agent, Body, Mood};

    smlang::statemachine! {
        transitions: {
            *Rest + Tick [is_due] / renew = Walk,
            Rest + Tick / rest,
            Walk + Tick [is_due] / renew = Hunt,
            Walk + Tick / walk,
            Hunt + Tick [is_due] / renew = Fight,
            Hunt + Tick / hunt,
            Fight + Tick [is_due] / renew = Flee,
            Fight + Tick / fight,
            Flee + Tick [is_due] / renew = Rest,
            Flee + Tick / flee,
        }
    }

    pub struct Creature(Body);
    pub type Machine = StateMachine<Creature>;

    macro_rules! action {
        ($state:ident $work:ident $next:ident) => {
            #[inline]
            fn $work(&mut self) -> Result<(), ()> {
                self.0.$work();
                Ok(())
            }
        };
    }

    impl StateMachineContext for Creature {
        for_each_state!(action);

        #[inline]
        fn is_due(&self) -> Result<bool, ()> {
            Ok(self.0.is_due())
        }

        #[inline]
        fn renew(&mut self) -> Result<(), ()> {
            self.0 = self.0.renewed();
            Ok(())
        }
    }

    impl Agent<0> for Machine {
        fn new(mood: Mood, body: Body) -> Self {
            let state = match mood {
                Mood::Rest => States::Rest,
                Mood::Walk => States::Walk,
                Mood::Hunt => States::Hunt,
                Mood::Fight => States::Fight,
                Mood::Flee => States::Flee,
            };
            Self::new_with_state(Creature(body), state)
        }

        #[inline]
        fn advance(&mut self) {
            let _ = self.process_event(Events::Tick);
        }

        fn view(&self) -> (Mood, Body) {
            let mood = match self.state() {
                States::Rest => Mood::Rest,
                States::Walk => Mood::Walk,
                States::Hunt => Mood::Hunt,
                States::Fight => Mood::Fight,
                States::Flee => Mood::Flee,
            };
            (mood, self.context().0)
        }
    }
}

/// Its macro has no state data, so this implements its trait.
mod with_rust_fsm {
    use super::{Agent, Body, Mood, after};
    use rust_fsm::{StateMachine, StateMachineImpl};

    pub struct Creature;
    pub type Machine = StateMachine<Creature>;

    impl StateMachineImpl for Creature {
        type Input = ();
        type State = (Mood, Body);
        type Output = ();
        const INITIAL_STATE: Self::State =
            (Mood::Rest, Body { place: 0, energy: 0, ticks_left: 0 });

        #[inline]
        fn transition(&(mood, body): &Self::State, (): &()) -> Option<Self::State> {
            Some(match mood {
                Mood::Rest if body.is_due() => (Mood::Walk, body.renewed()),
                Mood::Rest => (mood, after(body, Body::rest)),
                Mood::Walk if body.is_due() => (Mood::Hunt, body.renewed()),
                Mood::Walk => (mood, after(body, Body::walk)),
                Mood::Hunt if body.is_due() => (Mood::Fight, body.renewed()),
                Mood::Hunt => (mood, after(body, Body::hunt)),
                Mood::Fight if body.is_due() => (Mood::Flee, body.renewed()),
                Mood::Fight => (mood, after(body, Body::fight)),
                Mood::Flee if body.is_due() => (Mood::Rest, body.renewed()),
                Mood::Flee => (mood, after(body, Body::flee)),
            })
        }

        #[inline]
        fn output(_: &Self::State, (): &()) -> Option<()> {
            None
        }
    }

    impl Agent<0> for Machine {
        fn new(mood: Mood, body: Body) -> Self {
            Self::from_state((mood, body))
        }

        #[inline]
        fn advance(&mut self) {
            let _ = self.consume(&());
        }

        fn view(&self) -> (Mood, Body) {
            *self.state()
        }
    }
}
