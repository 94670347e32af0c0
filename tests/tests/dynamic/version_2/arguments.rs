//! Arguments become the program's own types, or a problem in the file.

use super::support::*;
use fsm_core::dynamic::{Registry, Source};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
struct Spawn {
    count: u8,
    speed: f32,
    is_loud: bool,
    offset: (i32, i32),
    tag: Option<String>,
    shapes: Vec<Shape>,
    loot: BTreeMap<String, u32>,
}

#[derive(Debug, Deserialize, PartialEq)]
enum Shape {
    Dot,
    Line(u32),
    Ring { radius: f32 },
}

fn spawning() -> Registry<Action, Decision> {
    registry().action_with("spawn", |spawn: Spawn| {
        Arc::new(move |it, _| it.log.push(format!("{spawn:?}")))
    })
}

fn entering(action: &str) -> String {
    machine(&format!("states.A = {{ terminal = true, enter = [{action}] }}"))
}

#[track_caller]
fn assert_spawns(name: &str, file: &str, expected: &Spawn) {
    let mut world = World::default();
    spawning().load(&Source::new(name, file)).unwrap().start(&mut world);
    assert_eq!(world.log, [format!("{expected:?}")]);
}

#[test]
fn each_format_writes_any_type_in_its_own_way() {
    let expected = Spawn {
        count: 3,
        speed: 2.0,
        is_loud: true,
        offset: (-1, 2),
        tag: Some("é".to_owned()),
        shapes: vec![Shape::Dot, Shape::Line(4), Shape::Ring { radius: 0.1 }],
        loot: [("gold".to_owned(), 1000)].into(),
    };
    let toml = entering(
        "{ use = 'spawn', count = 0x3, speed = 2, is_loud = true, offset = [-1, +2], tag = 'é', \
         shapes = ['Dot', { Line = 4 }, { Ring.radius = 0.1 }], loot.gold = 1_000 }",
    );
    let json = r#"{"version": 2, "initial": "A", "states": {"A": {"terminal": true, "enter": [
        {"use": "spawn", "count": 3, "speed": 2, "is_loud": true, "offset": [-1, 2], "tag": "\u00e9",
        "shapes": ["Dot", {"Line": 4}, {"Ring": {"radius": 0.1}}], "loot": {"gold": 1000}}]}}}"#;
    let ron = r#"(version: 2, initial: "A", states: {"A": (terminal: true, enter: [
        (use: "spawn", count: 3, speed: 2.0, is_loud: true, offset: (-1, 2), tag: Some("é"),
        shapes: [Dot, Line(4), Ring(radius: 0.1)], loot: {"gold": 1_000})])})"#;
    for (name, file) in [("m.toml", &*toml), ("m.json", json), ("m.ron", ron)] {
        assert_spawns(name, file, &expected);
    }
}

#[test]
fn a_bare_name_has_every_default() {
    assert_spawns("m.toml", &entering("'spawn'"), &Spawn::default());
}

#[test]
fn a_wrong_missing_or_unknown_argument_is_placed_in_each_format() {
    for ((name, text), (key, points)) in GUARDS.into_iter().zip([
        ("points", "points = "),
        ("\"points\"", "\"points\": "),
        ("points", "points: "),
    ]) {
        let check = |old: &str, new: &str, message: &str| {
            assert_problem(&registry(), name, &text.replacen(old, new, 1), message);
        };
        let (old, wrong) = (format!("{points}3"), "wrong argument `points` of `health_below`:");
        check(
            &old,
            &format!("{points}§\"three\""),
            &format!("{wrong} expected a whole number without quotes, but found the text `three`"),
        );
        check(
            &old,
            &format!("{points}§-3"),
            &format!(
                "{wrong} expected a whole number from 0 to 4294967295, but found the number `-3`"
            ),
        );
        check(
            key,
            &format!("§{}", key.replace("points", "pionts")),
            "unknown argument `pionts` of `health_below`; did you mean `points`?",
        );
        check(
            &format!("\"health_below\", {old}"),
            "§\"health_below\"",
            "`health_below` needs the argument `points`; add it",
        );
    }
}

#[test]
fn a_mistake_deep_in_an_argument_is_placed_and_named() {
    for (action, message) in [
        (
            "§'say'",
            "`say` needs the argument `text`; write a table with `use` set to `say`, and add it there",
        ),
        (
            "{ use = 'face', §fast = true }",
            "unknown argument `fast`, as `face` takes none; remove it",
        ),
        (
            "{ use = 'say', text = 'x', §volume = 2 }",
            "unknown argument `volume` of `say`; use `text`",
        ),
        (
            "{ use = 'spawn', shapes = ['Dot', §'Rnig'] }",
            "wrong argument `shapes` of `spawn`: unknown choice `Rnig`; did you mean `Ring`?",
        ),
        (
            "{ use = 'spawn', shapes = [{ Ring = { radius = §true } }] }",
            "wrong argument `shapes.Ring.radius` of `spawn`: expected a number without quotes, but found `true`",
        ),
        (
            "{ use = 'spawn', offset = §[1, 2, 3] }",
            "wrong argument `offset` of `spawn`: expected a list of 2, but found a list of 3",
        ),
    ] {
        assert_problem(&spawning(), "m.toml", &entering(action), message);
    }
}

#[test]
fn several_mistakes_in_one_table_are_all_reported() {
    let file = entering("{ use = 'spawn', count = 256, sped = 1, is_loud = 'yes' }");
    assert_eq!(spawning().load(&Source::new("m.toml", file)).unwrap_err().problems().len(), 3);
}

#[test]
fn a_function_is_built_once_for_each_place_however_many_states_share_it() {
    static BUILT: AtomicUsize = AtomicUsize::new(0);
    let registry = registry().action_with("count", |()| {
        BUILT.fetch_add(1, Ordering::Relaxed);
        Arc::new(|world, _| world.health += 1)
    });
    let file = machine(
        "groups.G = { members = ['A', 'B'], actions = ['count'] }
        states = { A.transitions = [{ then = 'B' }], B.transitions = [{ then = 'A' }] }",
    );
    let (brain, world) =
        (registry.load(&Source::new("m.toml", file)).unwrap(), &mut World::default());
    let mut agent = brain.start(world);
    (0..4).for_each(|_| _ = brain.tick(&mut agent, Duration::ZERO, world));
    assert_eq!((BUILT.load(Ordering::Relaxed), world.health), (1, 4));
}
