//! Turrets that lock on to intruders. Each has a machine in a component, and all of them see the
//! world through one `SystemParam`.

pub mod markers;
pub mod saving;

use bevy_ecs::entity::MapEntities;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_reflect::{Reflect, ReflectDeserialize, ReflectSerialize};
use fsm_core::{Machine, StateMachine};
use markers::{IsAiming, mark_states};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const RANGE: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, MapEntities, Reflect, StateMachine)]
#[fsm(event = Switch, context = Senses<'_, '_>)]
#[group(Powered = [Scanning, Aiming, Reloading], on(Off => Unpowered))]
pub enum Turret {
    #[initial]
    #[when(let Some(target) = ctx.nearest_intruder() => Aiming { target })]
    Scanning,

    #[when(ctx.distance_to(*target).is_none() => Scanning)]
    #[after(500ms => {
        ctx.shoot(target);
        Reloading
    })]
    Aiming {
        #[entities]
        target: Entity,
    },

    #[after(1s => Scanning)]
    Reloading,

    #[on(On => history(Powered))]
    Unpowered,
}

/// Reflection treats it as one value, since a state and its clocks must change together.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Component, Reflect)]
#[component(map_entities)]
#[reflect(opaque)]
#[reflect(Clone, Component, Debug, PartialEq, Deserialize, Serialize)]
pub struct Brain(pub Machine<Turret>);

impl MapEntities for Brain {
    /// `edit` also visits the state that a switched-off turret remembers.
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.0.edit(|state| state.map_entities(mapper));
    }
}

impl Default for Brain {
    /// `resume` needs no context, so any system can spawn a turret. It runs no enter hooks: if
    /// the first state has some, call `Machine::start` in a system that has the `Senses`.
    fn default() -> Self {
        Self(Machine::resume(Turret::Scanning))
    }
}

#[derive(Clone, Copy, Component, Default, Reflect)]
#[reflect(Component)]
pub struct Position(pub f32);

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Intruder {
    pub health: u32,
}

/// The length of a frame. With the whole engine, use `Time::delta` instead.
#[derive(Resource)]
pub struct FrameTime(pub Duration);

/// Whether any turret is aiming.
#[derive(Default, Resource)]
pub struct Alarm(pub bool);

/// Puts a turret back to `Scanning`, from any state.
#[derive(Message)]
pub struct Reboot(pub Entity);

#[derive(Message)]
pub struct Power {
    pub turret: Entity,
    pub switch: Switch,
}

/// The context: everything that rows may read or change.
#[derive(SystemParam)]
pub struct Senses<'w, 's> {
    /// Where the turret stands whose turn it is.
    here: Local<'s, Position>,
    intruders: Query<'w, 's, (Entity, &'static Position, &'static mut Intruder)>,
    commands: Commands<'w, 's>,
}

impl Senses<'_, '_> {
    /// `None` if it is dead, gone or out of range.
    fn distance_to(&self, target: Entity) -> Option<f32> {
        let (_, position, intruder) = self.intruders.get(target).ok()?;
        let distance = (position.0 - self.here.0).abs();
        (intruder.health > 0 && distance <= RANGE).then_some(distance)
    }

    fn nearest_intruder(&self) -> Option<Entity> {
        let seen = self.intruders.iter().filter_map(|(id, ..)| Some((id, self.distance_to(id)?)));
        seen.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }

    fn shoot(&mut self, target: Entity) {
        let Ok((_, _, mut intruder)) = self.intruders.get_mut(target) else { return };
        intruder.health = intruder.health.saturating_sub(1);
        if intruder.health == 0 {
            self.commands.entity(target).despawn();
        }
    }
}

/// Passes messages on as events.
pub fn switch_turrets(
    mut messages: MessageReader<Power>,
    mut turrets: Query<(&Position, &mut Brain)>,
    mut senses: Senses,
) {
    for &Power { turret, switch } in messages.read() {
        let Ok((position, mut brain)) = turrets.get_mut(turret) else { continue };
        *senses.here = *position;
        // A turret that is already switched that way rejects the event.
        let sent = brain.bypass_change_detection().0.send(switch, &mut senses);
        if sent.is_ok_and(|step| step.transitioned()) {
            brain.set_changed();
        }
    }
}

pub fn reboot_turrets(
    mut messages: MessageReader<Reboot>,
    mut turrets: Query<(&Position, &mut Brain)>,
    mut senses: Senses,
) {
    for &Reboot(turret) in messages.read() {
        let Ok((position, mut brain)) = turrets.get_mut(turret) else { continue };
        *senses.here = *position;
        brain.0.force(Turret::Scanning, &mut senses);
    }
}

pub fn tick_turrets(
    time: Res<FrameTime>,
    mut turrets: Query<(&Position, &mut Brain)>,
    mut senses: Senses,
) {
    for (position, mut brain) in &mut turrets {
        *senses.here = *position;
        // The clocks move in every frame, which `Changed<Brain>` should not report.
        if brain.bypass_change_detection().0.advance(time.0, &mut senses).transitioned() {
            brain.set_changed();
        }
    }
}

pub fn sound_alarm(aiming: Query<(), With<IsAiming>>, mut alarm: ResMut<Alarm>) {
    alarm.0 = !aiming.is_empty();
}

/// An empty world, and the schedule of one frame. With the whole engine, `App` does this.
pub fn headless(frame_time: Duration) -> (World, Schedule) {
    let mut world = World::new();
    world.insert_resource(FrameTime(frame_time));
    world.init_resource::<Alarm>();
    world.init_resource::<Messages<Power>>();
    world.init_resource::<Messages<Reboot>>();

    let types = AppTypeRegistry::default();
    types.write().register::<(Brain, Intruder, Position, Turret)>();
    world.insert_resource(types);

    let mut frame = Schedule::default();
    frame.add_systems(
        (switch_turrets, reboot_turrets, tick_turrets, mark_states, sound_alarm).chain(),
    );
    frame.add_systems((forget_old::<Power>, forget_old::<Reboot>).after(tick_turrets));
    (world, frame)
}

fn forget_old<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.update();
}
