//! A saved game, made by reflection. Nothing here knows about machines: a `Brain` is saved, loaded
//! and remapped like any other component.

use crate::Position;
use bevy_ecs::entity::{EntityHashMap, SceneEntityMapper};
use bevy_ecs::prelude::*;
use bevy_ecs::relationship::RelationshipHookMode;
use bevy_reflect::serde::{ReflectDeserializer, ReflectSerializer};
use bevy_reflect::{Reflect, ReflectFromReflect, TypeRegistry};
use serde::de::{DeserializeSeed, Error};
use serde_json::Value;

/// Writes the reflected components of everything that has a `Position`, as JSON.
pub fn save(world: &World) -> serde_json::Result<String> {
    let types = world.resource::<AppTypeRegistry>().read();
    let mut saved = Vec::new();
    for entity in world.iter_entities().filter(EntityRef::contains::<Position>) {
        let components = types
            .iter_with_data::<ReflectComponent>()
            .filter_map(|(_, reflector)| reflector.reflect(entity))
            .map(|component| ReflectSerializer::new(component.as_partial_reflect(), &types));
        saved.push((entity.id(), components.collect::<Vec<_>>()));
    }
    serde_json::to_string(&saved)
}

/// Spawns what was saved, and gives the new id for each old one. A bad save spawns nothing.
pub fn load(world: &mut World, json: &str) -> serde_json::Result<EntityHashMap<Entity>> {
    let types = world.resource::<AppTypeRegistry>().clone();
    let types = types.read();
    let saved: Vec<(Entity, Vec<Value>)> = serde_json::from_str(json)?;

    let mut components = Vec::new();
    for (old, values) in &saved {
        for value in values {
            let (reflector, component) = read_component(value, &types)?;
            components.push((*old, reflector, component));
        }
    }

    let mut ids = saved.iter().map(|(old, _)| (*old, world.spawn_empty().id())).collect();
    // This mapper turns the id of an entity that was not saved into one that is never alive.
    SceneEntityMapper::world_scope(&mut ids, world, |world, mapper| {
        for (old, reflector, component) in components {
            let entity = &mut world.entity_mut(mapper.get_mapped(old));
            let hooks = RelationshipHookMode::Skip;
            reflector.apply_or_insert_mapped(
                entity,
                component.as_partial_reflect(),
                &types,
                mapper,
                hooks,
            );
        }
    });
    Ok(ids)
}

fn read_component<'a>(
    value: &Value,
    types: &'a TypeRegistry,
) -> serde_json::Result<(&'a ReflectComponent, Box<dyn Reflect>)> {
    let fields = ReflectDeserializer::new(types).deserialize(value)?;
    let whole = fields
        .get_represented_type_info()
        .and_then(|info| types.get_type_data::<ReflectFromReflect>(info.type_id()))
        .and_then(|builder| builder.from_reflect(&*fields))
        .ok_or_else(|| Error::custom(format!("{value} lacks a field")))?;
    let reflector = types
        .get_type_data(whole.reflect_type_info().type_id())
        .ok_or_else(|| Error::custom(format!("{value} is not a component")))?;
    Ok((reflector, whole))
}
