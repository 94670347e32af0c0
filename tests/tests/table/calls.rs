//! The calls on `Machine`, and what they give back.

use crate::{Log, ms};
use fsm_core::{Handle, Machine, Run, Start, StateMachine};
use std::collections::HashSet;
use std::error::Error;

#[derive(Clone, Debug, PartialEq)]
enum Switch {
    Flip,
    Dim(u8),
}

#[derive(Default)]
struct Room {
    hooks: Log,
    steps: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = Switch, context = Room, tag = Light)]
#[observe(ctx.steps.push(step.to_string()))]
#[enter(ctx.hooks.push("+lamp"))]
#[exit(ctx.hooks.push("-lamp"))]
enum Lamp {
    #[initial]
    #[enter(ctx.hooks.push("+off"))]
    #[exit(ctx.hooks.push("-off"))]
    #[on(Flip => On(9))]
    Off,
    #[enter(ctx.hooks.push("+on"))]
    #[exit(ctx.hooks.push("-on"))]
    #[update(ctx.hooks.push("shine"))]
    #[on(Dim(level) if level < *_0 => {
        *_0 = level;
    })]
    #[after(1s => Off)]
    On(u8),
}

#[test]
fn start_resume_force_and_stop_run_the_hooks_that_they_promise() {
    let hooks = |calls: fn(&mut Room) -> Lamp| {
        let mut room = Room::default();
        (calls(&mut room), room.hooks)
    };
    assert_eq!(hooks(|room| Machine::start(room).into_state()), (Lamp::Off, vec!["+lamp", "+off"]));
    assert_eq!(
        hooks(|room| Machine::start_in(Lamp::On(1), room).into_state()),
        (Lamp::On(1), vec!["+lamp", "+on"])
    );
    assert_eq!(
        hooks(|room| Machine::resume(Lamp::On(1)).stop(room)),
        (Lamp::On(1), vec!["-on", "-lamp"])
    );
    let forced = hooks(|room| {
        let mut lamp = Machine::resume(Lamp::Off);
        lamp.force(Lamp::On(2), room);
        lamp.into_state()
    });
    assert_eq!(forced, (Lamp::On(2), vec!["+lamp", "+on"]));
}

#[test]
fn force_restarts_the_clock() {
    let (mut lamp, mut room) = (Machine::resume(Lamp::On(1)), Room::default());
    lamp.tick(ms(900), &mut room);
    lamp.force(Lamp::On(1), &mut room);
    assert_eq!(lamp.next_deadline(), Some(ms(1_000)));
}

#[test]
fn observe_sees_each_row_that_fires_and_nothing_else() {
    let mut room = Room::default();
    let mut lamp = Machine::<Lamp>::start(&mut room);
    lamp.send(Switch::Dim(1), &mut room).unwrap_err();
    lamp.send(Switch::Flip, &mut room).unwrap();
    lamp.send(Switch::Dim(1), &mut room).unwrap();
    assert_eq!(lamp.tick(ms(500), &mut room).to_string(), "On stays");
    lamp.tick(ms(500), &mut room);
    assert_eq!(
        room.steps,
        ["Off -> On (on Flip)", "On stays (on Dim(level) if level < *_0)", "On -> Off (after 1s)"]
    );
}

#[test]
fn a_rejection_is_an_error_that_names_the_state_and_the_event() {
    let rejected =
        Machine::resume(Lamp::Off).send(Switch::Dim(3), &mut Room::default()).unwrap_err();
    assert_eq!((rejected.state(), rejected.event()), (Light::Off, &Switch::Dim(3)));
    let error: Box<dyn Error + Send + Sync> = rejected.into();
    assert_eq!(error.to_string(), "state `Off` does not take the event `Dim(3)`");
}

#[test]
fn tags_are_plain_values() {
    assert!(Light::Off < Light::On);
    assert_eq!(HashSet::from([Light::On, Light::On]).len(), 1);
    assert_eq!(format!("{:?} {:>4}|", Light::Off, Light::On), "Off   On|");
}

#[test]
fn machines_compare_by_state_and_clock_and_not_by_their_past() {
    let mut room = Room::default();
    let mut lamp = Machine::resume(Lamp::On(1));
    let copy = lamp.clone();
    assert_eq!(lamp, copy);
    lamp.tick(ms(300), &mut room);
    assert_ne!(lamp, copy);
    assert_eq!(format!("{lamp:?}"), "Machine { state: On(1), elapsed: 300ms, .. }");
    lamp.tick(ms(800), &mut room);
    assert_eq!(lamp, Machine::resume(Lamp::Off));
}

#[test]
fn a_machine_can_be_a_constant() {
    const ASLEEP: Machine<Lamp> = Machine::resume(Lamp::Off);
    assert_eq!(ASLEEP.tag(), Light::Off);
}

#[test]
fn generic_code_needs_only_the_public_bounds() {
    fn wait<S: Run<C>, C>(machine: &mut Machine<S>, ctx: &mut C) -> S::Tag {
        machine.tick(ms(1_000), ctx).target()
    }
    fn run<S: Start + Handle<E, C>, E, C>(event: E, ctx: &mut C) -> String {
        let mut machine = Machine::<S>::start(ctx);
        let taken = machine.send(event, ctx).is_ok();
        format!("{} {taken} {} {}", S::TABLE.name(), machine.tag(), wait(&mut machine, ctx))
    }
    assert_eq!(run::<Lamp, _, _>(Switch::Flip, &mut Room::default()), "Lamp true On Off");
}

#[enum_dispatch::enum_dispatch]
trait Pace {
    fn metres_per_second(&self) -> u32;
}

struct Walk;
struct Sprint(u32);

impl Pace for Walk {
    fn metres_per_second(&self) -> u32 {
        1
    }
}

impl Pace for Sprint {
    fn metres_per_second(&self) -> u32 {
        self.0
    }
}

#[enum_dispatch::enum_dispatch(Pace)]
#[derive(StateMachine)]
#[fsm(event = u32)]
enum Gait {
    #[initial]
    #[on(speed @ 2.. => Sprint(Sprint(speed)))]
    Walk,
    #[on(0 | 1 => Walk(Walk))]
    #[on(speed => {
        _0.0 = speed;
    })]
    Sprint(Sprint),
}

#[test]
fn enum_dispatch_and_the_derive_share_one_enum() {
    let mut gait = Machine::resume(Gait::from(Walk));
    let paces = [5, 8, 0].map(|speed| {
        gait.send(speed, &mut ()).unwrap();
        gait.state().metres_per_second()
    });
    assert_eq!(paces, [5, 8, 1]);
}
