//! One chart with everything that a save holds. The fixtures are saves of it: keep it as it is.

use fsm_core::{Machine, StateMachine};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

pub const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Spot(u8),
    Reach,
    Calm,
    Freeze,
    Thaw,
    Wake,
    Rest,
    /// Raises itself until the call overruns.
    Echo,
}

/// The context. It digests all that happens, so that it can be compared and does not allocate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub digest: u64,
    pub alert: bool,
}

impl World {
    fn note(&mut self, what: impl Hash) {
        let mut hasher = DefaultHasher::new();
        (self.digest, what).hash(&mut hasher);
        self.digest = hasher.finish();
    }

    /// Leaves a trace, so that a second evaluation shows.
    fn patience(&mut self) -> Duration {
        self.note("patience");
        ms(if self.alert { 350 } else { 700 })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = Order, context = World, queue = 1, allow(unused_event))]
#[observe(ctx.note(step.row().map(|row| row.index())))]
pub enum Weapon {
    #[initial]
    #[enter(ctx.note("+loading"))]
    #[defer(Reach)]
    #[after(300ms => Loaded { shots: 0 })]
    Loading,
    #[on(Reach => {
        *shots += 1;
    })]
    #[every(ctx.patience(), ctx.note(*shots))]
    #[when(*shots > 1 => Spent)]
    Loaded { shots: u8 },
    #[terminal]
    Spent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = Order, context = World, queue = 4)]
#[observe(ctx.note(step.row().map(|row| row.index())))]
#[after(900ms => {
    ctx.note("bored");
})]
#[on(Echo => {
    ctx.note(queue.raise(Order::Echo).is_ok());
})]
#[group(
    Free = [Idle, Combat],
    enter(ctx.note("+free")),
    every(250ms, ctx.note(elapsed)),
    on(Freeze => Frozen),
    on(Rest => Asleep),
)]
#[group(
    Combat = [Chase, Attack],
    exit(ctx.note("-combat")),
    after(200ms => {
        ctx.note("shout");
    }),
    after(200ms if ctx.alert => {
        ctx.note("call");
    }),
    after(5s => Idle),
    on(Calm => Idle),
)]
#[group(Out = [Frozen, Asleep], after(1s if ctx.alert => history(Combat)))]
pub enum Soldier {
    #[initial]
    #[on(Spot(_) => Chase)]
    Idle,

    #[on(Spot(target) => Attack { target })]
    #[after(ctx.patience() => {
        ctx.note("pant");
    })]
    Chase,

    #[enter(ctx.note(*target))]
    #[done(Chase)]
    Attack {
        target: u8,
        #[region]
        weapon: Machine<Weapon>,
    },

    #[defer(Spot(_))]
    #[on(Thaw => deep_history(Free))]
    Frozen,

    #[on(Wake => history(Free))]
    #[when(elapsed > ms(2000) => Idle)]
    Asleep,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Send(Order),
    Tick(Duration),
    ToggleAlert,
}

impl Input {
    /// Runs the input, and notes all that a caller can see of the result.
    pub fn apply(self, soldier: &mut Machine<Soldier>, world: &mut World) {
        let step = match self {
            Self::Send(order) => soldier.send(order, world).ok(),
            Self::Tick(dt) => Some(soldier.tick(dt, world)),
            Self::ToggleAlert => {
                world.alert = !world.alert;
                None
            }
        };
        world.note(step.map(|step| (step.source(), step.target(), step.transitioned())));
        world.note((soldier.elapsed(), soldier.next_deadline(), soldier.overran()));
    }
}

pub fn play(inputs: &[Input]) -> (Machine<Soldier>, World) {
    let mut world = World::default();
    let mut soldier = Machine::start(&mut world);
    inputs.iter().for_each(|input| input.apply(&mut soldier, &mut world));
    (soldier, world)
}

/// A soldier with two histories, a region in each, every kind of timer and events in its queue.
pub fn busy_soldier() -> (Machine<Soldier>, World) {
    use Input::{Send, Tick};
    play(&[
        Send(Order::Spot(1)),
        Send(Order::Spot(7)),
        Tick(ms(300)),
        Tick(ms(20)),
        Send(Order::Freeze),
        Tick(ms(1100)),
        Send(Order::Spot(2)),
        Send(Order::Spot(3)),
        Send(Order::Echo),
    ])
}

pub fn inputs() -> impl Strategy<Value = Vec<Input>> {
    use Order::{Calm, Echo, Freeze, Reach, Rest, Spot, Thaw, Wake};
    let order = proptest::sample::select(&[Reach, Reach, Calm, Freeze, Thaw, Thaw, Wake, Rest]);
    let input = prop_oneof![
        100 => order.prop_map(Input::Send),
        60 => any::<u8>().prop_map(|target| Input::Send(Spot(target))),
        150 => (0..600_u64).prop_map(|count| Input::Tick(ms(count))),
        20 => Just(Input::ToggleAlert),
        1 => Just(Input::Send(Echo)),
        1 => Just(Input::Tick(Duration::MAX)),
    ];
    proptest::collection::vec(input, 0..60)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x5a7e);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
