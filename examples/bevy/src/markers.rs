//! A marker component for each state and group, so that a query can filter by state.
//!
//! The markers are read off the machine. Hooks could not keep them right, since loading runs none
//! and `force` runs no exit hook.

use crate::{Brain, TurretGroup, TurretTag};
use bevy_ecs::prelude::*;

#[derive(Component)]
pub struct IsScanning;

#[derive(Component)]
pub struct IsAiming;

#[derive(Component)]
pub struct IsReloading;

#[derive(Component)]
pub struct IsUnpowered;

#[derive(Component)]
pub struct IsPowered;

/// Run it after the systems that change a `Brain`, and before those that query by state.
pub fn mark_states(changed: Query<(Entity, &Brain), Changed<Brain>>, mut commands: Commands) {
    for (turret, Brain(machine)) in &changed {
        let turret = &mut commands.entity(turret);
        mark(turret, IsScanning, machine.tag() == TurretTag::Scanning);
        mark(turret, IsAiming, machine.tag() == TurretTag::Aiming);
        mark(turret, IsReloading, machine.tag() == TurretTag::Reloading);
        mark(turret, IsUnpowered, machine.tag() == TurretTag::Unpowered);
        mark(turret, IsPowered, machine.is_in(TurretGroup::Powered));
    }
}

fn mark<M: Component>(turret: &mut EntityCommands, marker: M, holds: bool) {
    if holds {
        turret.try_insert_if_new(marker);
    } else {
        turret.try_remove::<M>();
    }
}
