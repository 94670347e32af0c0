//! The machines that the tests record.

use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char)]
pub enum Door {
    #[initial]
    #[on('o' => Open)]
    #[on('l' => Locked)]
    Shut,
    #[on('c' => Shut)]
    #[on('k' => {})]
    Open,
    #[on('u' => Shut)]
    Locked,
}

/// Sends each letter a second after the one before.
pub fn work_door(recorder: &Recorder, name: &str, letters: &str) {
    let mut door = Machine::<Door>::start(&mut ());
    for letter in letters.chars() {
        recorder.advance(Duration::from_secs(1));
        recorder.record(name, door.send(letter, &mut ()).unwrap());
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Spot,
    Reach(u8),
    Parry,
    Calm,
    Stun,
    Wake,
    Shake,
    Ping,
    Slay,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Cue)]
#[on(Slay => Dead)]
#[on(Ping => {})]
#[group(Awake = [Patrol, Combat], on(Stun => Stunned))]
#[group(Combat = [Chase, Swing, Block], on(Calm => Patrol))]
pub enum Sentry {
    #[initial]
    #[on(Spot => Combat)]
    #[after(5s => Patrol)]
    Patrol,
    #[on(Reach(odds) => pick(odds) -> enum Stance { Swing, Block })]
    Chase,
    #[after(1s => Block)]
    Swing,
    #[on(Parry => {})]
    #[after(2s => Swing)]
    Block,
    #[on(Wake => deep_history(Awake))]
    #[on(Shake => history(Combat))]
    Stunned,
    #[terminal]
    Dead,
}

fn pick(odds: u8) -> Option<Stance> {
    match odds {
        0 => None,
        1 => Some(Stance::Swing),
        _ => Some(Stance::Block),
    }
}

pub fn sentry_recording() -> Recorder {
    use Cue::*;
    let (recorder, second) = (Recorder::new(), Duration::from_secs(1));
    let mut sentry = Machine::<Sentry>::start(&mut ());
    for cue in
        [Spot, Reach(0), Reach(2), Parry, Ping, Stun, Wake, Calm, Spot, Reach(1), Stun, Shake, Slay]
    {
        recorder.record("gate", sentry.send(cue, &mut ()).unwrap());
        recorder.advance(second);
        recorder.record("gate", sentry.tick(second, &mut ()));
    }
    recorder
}

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("rocket", step))]
pub enum Fuel {
    #[initial]
    #[on('f' => Full)]
    Filling,
    #[terminal]
    Full,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("rocket", step))]
pub enum Crew {
    #[initial]
    #[on('b' => Seated)]
    #[on('w' => {})]
    Boarding,
    #[terminal]
    Seated,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("rocket", step))]
pub enum Launch {
    #[initial]
    #[on('g' => Countdown)]
    Hold,
    #[on('s' => Hold)]
    #[done(Liftoff)]
    Countdown {
        #[region]
        fuel: Machine<Fuel>,
        #[region]
        crew: Machine<Crew>,
    },
    #[terminal]
    Liftoff,
}

pub fn launch_recording() -> Recorder {
    let mut recorder = Recorder::new();
    let mut launch = Machine::<Launch>::start(&mut recorder);
    for letter in "gfsgbf".chars() {
        recorder.advance(Duration::from_secs(1));
        launch.send(letter, &mut recorder).unwrap();
    }
    recorder
}
