//! Rows written on the enum.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug)]
enum Order {
    Hit(u32),
    Report,
}

#[derive(Default)]
struct Field {
    log: Log,
    wish: Option<Wish>,
    reports: Vec<String>,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Order, context = Field)]
#[on(Hit(damage) if damage >= *health => Dead)]
#[on(Hit(damage) => {
    *health -= damage;
})]
#[on(Report => {
    ctx.reports.push(format!("{mood:?}"));
})]
#[update(ctx.log.push("enum"))]
#[update(ctx.wish.take() -> enum Wish { Calm, Shielded })]
#[after(1s => Calm { health, mood: 0 })]
enum Guard {
    #[initial]
    #[update(ctx.log.push("state"))]
    Calm { health: u32, mood: u8 },
    #[on(Hit(..10) => {})]
    Shielded { health: u32, mood: &'static str },
    #[terminal]
    Dead,
}

#[test]
fn send_tries_the_states_rows_before_the_enums() {
    let mut field = Field::default();
    let mut guard = Machine::resume(Guard::Shielded { health: 30, mood: "smug" });
    for damage in [9, 10] {
        guard.send(Order::Hit(damage), &mut field).unwrap();
    }
    assert_eq!(guard.state(), &Guard::Shielded { health: 20, mood: "smug" });
    assert_eq!(guard.send(Order::Hit(20), &mut field).unwrap().target(), GuardTag::Dead);
}

#[test]
fn tick_runs_the_enums_rows_first_and_terminal_states_skip_them() {
    let mut field = Field::default();
    Machine::resume(Guard::Calm { health: 1, mood: 0 }).tick(ms(1), &mut field);
    let mut dead = Machine::resume(Guard::Dead);
    assert!(dead.tick(ms(5_000), &mut field).row().is_none());
    assert!(dead.send(Order::Report, &mut field).is_err());
    assert_eq!((field.log, dead.next_deadline()), (vec!["enum", "state"], None));
}

#[test]
fn a_shared_field_may_have_a_different_type_in_each_state() {
    let mut field = Field::default();
    for state in [Guard::Calm { health: 1, mood: 3 }, Guard::Shielded { health: 1, mood: "smug" }] {
        Machine::resume(state).send(Order::Report, &mut field).unwrap();
    }
    assert_eq!(field.reports, ["3", "\"smug\""]);
}

#[test]
fn a_shared_choice_of_the_active_state_counts_as_none() {
    let mut field = Field { wish: Some(Wish::Calm { health: 9, mood: 9 }), ..Field::default() };
    let mut guard = Machine::resume(Guard::Calm { health: 1, mood: 0 });
    assert!(!guard.tick(ms(1), &mut field).transitioned());
    assert_eq!(
        (guard.state(), &field.log[..]),
        (&Guard::Calm { health: 1, mood: 0 }, &["enum", "state"][..])
    );
}

#[test]
fn a_timer_on_the_enum_reads_the_current_states_clock() {
    let mut field = Field::default();
    let mut guard = Machine::resume(Guard::Calm { health: 1, mood: 0 });
    field.wish = Some(Wish::Shielded { health: 5, mood: "" });
    guard.tick(ms(900), &mut field);
    assert_eq!(guard.tick(ms(999), &mut field).target(), GuardTag::Shielded);
    guard.tick(ms(1), &mut field);
    assert_eq!(guard.state(), &Guard::Calm { health: 5, mood: 0 });
}

#[derive(StateMachine)]
#[fsm(context = (Option<u8>, Log))]
#[when(let Some(threat) = ctx.0 => Flee(threat))]
#[update(ctx.1.push("between"))]
#[when(
    {
        ctx.1.push("asked");
        true
    } => Graze
)]
enum Deer {
    #[initial]
    Graze,
    Flee(u8),
}

#[test]
fn a_satisfied_when_skips_only_the_later_whens() {
    let mut world = (Some(2), Log::new());
    let mut deer = Machine::resume(Deer::Flee(1));
    assert!(deer.tick(ms(1), &mut world).row().is_none());
    assert!(matches!(deer.state(), Deer::Flee(1)));
    assert_eq!(world.1, ["between"]);
}
