//! A recorder with three levels of groups, and an enter and an exit hook on every state and group.
//!
//! `Off`, and `On = [Standby, Awake = [Menu, Playback = [Playing, Paused], Recording = [Armed, Capturing]]]`.

mod trace;
mod with_statig;

use crate::input::Input;
use harness::Contender;
use trace::Button;

pub fn contenders(input: Input) -> Vec<Contender> {
    use Button::*;
    let cycle = [Power, Wake, Play, Play, Play, Stop, Record, Record, Sleep, Wake, Play, Power];
    let events = input.events(&cycle, &[Power, Wake, Sleep, Play, Record, Stop]);
    vec![
        Contender::replay("derive", events.clone(), derived::play),
        Contender::replay("match", events.clone(), by_hand::play),
        Contender::replay("statig", events, with_statig::play),
    ]
}

mod derived {
    use super::trace::{Button, Place, Trace};
    use fsm_core::{Machine, StateMachine};

    #[derive(StateMachine)]
    #[fsm(event = Button, context = Trace)]
    #[group(
        On = [Standby, Awake],
        on(Power => Off),
        enter(ctx.enter(Place::On)),
        exit(ctx.exit(Place::On))
    )]
    #[group(
        Awake = [Menu, Playback, Recording],
        on(Sleep => Standby),
        enter(ctx.enter(Place::Awake)),
        exit(ctx.exit(Place::Awake))
    )]
    #[group(
        Playback = [Playing, Paused],
        on(Stop => Menu),
        enter(ctx.enter(Place::Playback)),
        exit(ctx.exit(Place::Playback))
    )]
    #[group(
        Recording = [Armed, Capturing],
        on(Stop => Menu),
        enter(ctx.enter(Place::Recording)),
        exit(ctx.exit(Place::Recording))
    )]
    enum Recorder {
        #[initial]
        #[enter(ctx.enter(Place::Off))]
        #[exit(ctx.exit(Place::Off))]
        #[on(Power => Standby)]
        Off,
        #[enter(ctx.enter(Place::Standby))]
        #[exit(ctx.exit(Place::Standby))]
        #[on(Wake => Menu)]
        #[on(Record => Capturing)]
        Standby,
        #[enter(ctx.enter(Place::Menu))]
        #[exit(ctx.exit(Place::Menu))]
        #[on(Play => Playing)]
        #[on(Record => Armed)]
        Menu,
        #[enter(ctx.enter(Place::Playing))]
        #[exit(ctx.exit(Place::Playing))]
        #[on(Play => Paused)]
        Playing,
        #[enter(ctx.enter(Place::Paused))]
        #[exit(ctx.exit(Place::Paused))]
        #[on(Play => Playing)]
        #[on(Record => Armed)]
        Paused,
        #[enter(ctx.enter(Place::Armed))]
        #[exit(ctx.exit(Place::Armed))]
        #[on(Record => Capturing)]
        Armed,
        #[enter(ctx.enter(Place::Capturing))]
        #[exit(ctx.exit(Place::Capturing))]
        #[on(Record => Armed)]
        Capturing,
    }

    pub fn play(events: &[Button]) -> Trace {
        let mut trace = Trace::default();
        let mut machine = Machine::<Recorder>::start(&mut trace);
        for &event in events {
            let _ = machine.send(event, &mut trace);
        }
        trace
    }
}

/// Flattened, with the hooks of every transition spelled out.
mod by_hand {
    use super::trace::{Button, Place, Trace};

    #[derive(Clone, Copy)]
    enum State {
        Off,
        Standby,
        Menu,
        Playing,
        Paused,
        Armed,
        Capturing,
    }

    #[inline(always)]
    fn step(state: &mut State, event: Button, trace: &mut Trace) {
        macro_rules! go {
            ($($left:ident)+ => $($entered:ident)*; $target:ident) => {{
                $(trace.exit(Place::$left);)+
                $(trace.enter(Place::$entered);)*
                trace.enter(Place::$target);
                *state = State::$target;
            }};
        }
        match (*state, event) {
            (State::Off, Button::Power) => go!(Off => On; Standby),
            (State::Standby, Button::Wake) => go!(Standby => Awake; Menu),
            (State::Standby, Button::Record) => go!(Standby => Awake Recording; Capturing),
            (State::Standby, Button::Power) => go!(Standby On => ; Off),
            (State::Menu, Button::Play) => go!(Menu => Playback; Playing),
            (State::Menu, Button::Record) => go!(Menu => Recording; Armed),
            (State::Menu, Button::Sleep) => go!(Menu Awake => ; Standby),
            (State::Menu, Button::Power) => go!(Menu Awake On => ; Off),
            (State::Playing, Button::Play) => go!(Playing => ; Paused),
            (State::Playing, Button::Stop) => go!(Playing Playback => ; Menu),
            (State::Playing, Button::Sleep) => go!(Playing Playback Awake => ; Standby),
            (State::Playing, Button::Power) => go!(Playing Playback Awake On => ; Off),
            (State::Paused, Button::Play) => go!(Paused => ; Playing),
            (State::Paused, Button::Record) => go!(Paused Playback => Recording; Armed),
            (State::Paused, Button::Stop) => go!(Paused Playback => ; Menu),
            (State::Paused, Button::Sleep) => go!(Paused Playback Awake => ; Standby),
            (State::Paused, Button::Power) => go!(Paused Playback Awake On => ; Off),
            (State::Armed, Button::Record) => go!(Armed => ; Capturing),
            (State::Armed, Button::Stop) => go!(Armed Recording => ; Menu),
            (State::Armed, Button::Sleep) => go!(Armed Recording Awake => ; Standby),
            (State::Armed, Button::Power) => go!(Armed Recording Awake On => ; Off),
            (State::Capturing, Button::Record) => go!(Capturing => ; Armed),
            (State::Capturing, Button::Stop) => go!(Capturing Recording => ; Menu),
            (State::Capturing, Button::Sleep) => go!(Capturing Recording Awake => ; Standby),
            (State::Capturing, Button::Power) => go!(Capturing Recording Awake On => ; Off),
            _ => {}
        }
    }

    pub fn play(events: &[Button]) -> Trace {
        let (mut state, mut trace) = (State::Off, Trace::default());
        trace.enter(Place::Off);
        for &event in events {
            step(&mut state, event, &mut trace);
        }
        trace
    }
}
