use super::trace::{Button, Place, Trace};
use statig::prelude::*;

struct Recorder(Trace);

#[state_machine(initial = "State::off()")]
impl Recorder {
    #[state(entry_action = "enter_off", exit_action = "exit_off")]
    #[inline]
    fn off(event: &Button) -> Outcome<State> {
        match event {
            Button::Power => Transition(State::standby()),
            _ => Handled,
        }
    }

    #[state(superstate = "on", entry_action = "enter_standby", exit_action = "exit_standby")]
    #[inline]
    fn standby(event: &Button) -> Outcome<State> {
        match event {
            Button::Wake => Transition(State::menu()),
            Button::Record => Transition(State::capturing()),
            _ => Super,
        }
    }

    #[state(superstate = "awake", entry_action = "enter_menu", exit_action = "exit_menu")]
    #[inline]
    fn menu(event: &Button) -> Outcome<State> {
        match event {
            Button::Play => Transition(State::playing()),
            Button::Record => Transition(State::armed()),
            _ => Super,
        }
    }

    #[state(superstate = "playback", entry_action = "enter_playing", exit_action = "exit_playing")]
    #[inline]
    fn playing(event: &Button) -> Outcome<State> {
        match event {
            Button::Play => Transition(State::paused()),
            _ => Super,
        }
    }

    #[state(superstate = "playback", entry_action = "enter_paused", exit_action = "exit_paused")]
    #[inline]
    fn paused(event: &Button) -> Outcome<State> {
        match event {
            Button::Play => Transition(State::playing()),
            Button::Record => Transition(State::armed()),
            _ => Super,
        }
    }

    #[state(superstate = "recording", entry_action = "enter_armed", exit_action = "exit_armed")]
    #[inline]
    fn armed(event: &Button) -> Outcome<State> {
        match event {
            Button::Record => Transition(State::capturing()),
            _ => Super,
        }
    }

    #[state(
        superstate = "recording",
        entry_action = "enter_capturing",
        exit_action = "exit_capturing"
    )]
    #[inline]
    fn capturing(event: &Button) -> Outcome<State> {
        match event {
            Button::Record => Transition(State::armed()),
            _ => Super,
        }
    }

    #[superstate(entry_action = "enter_on", exit_action = "exit_on")]
    #[inline]
    fn on(event: &Button) -> Outcome<State> {
        match event {
            Button::Power => Transition(State::off()),
            _ => Handled,
        }
    }

    #[superstate(superstate = "on", entry_action = "enter_awake", exit_action = "exit_awake")]
    #[inline]
    fn awake(event: &Button) -> Outcome<State> {
        match event {
            Button::Sleep => Transition(State::standby()),
            _ => Super,
        }
    }

    #[superstate(
        superstate = "awake",
        entry_action = "enter_playback",
        exit_action = "exit_playback"
    )]
    #[inline]
    fn playback(event: &Button) -> Outcome<State> {
        match event {
            Button::Stop => Transition(State::menu()),
            _ => Super,
        }
    }

    #[superstate(
        superstate = "awake",
        entry_action = "enter_recording",
        exit_action = "exit_recording"
    )]
    #[inline]
    fn recording(event: &Button) -> Outcome<State> {
        match event {
            Button::Stop => Transition(State::menu()),
            _ => Super,
        }
    }

    #[action]
    #[inline]
    fn enter_off(&mut self) {
        self.0.enter(Place::Off);
    }

    #[action]
    #[inline]
    fn exit_off(&mut self) {
        self.0.exit(Place::Off);
    }

    #[action]
    #[inline]
    fn enter_standby(&mut self) {
        self.0.enter(Place::Standby);
    }

    #[action]
    #[inline]
    fn exit_standby(&mut self) {
        self.0.exit(Place::Standby);
    }

    #[action]
    #[inline]
    fn enter_menu(&mut self) {
        self.0.enter(Place::Menu);
    }

    #[action]
    #[inline]
    fn exit_menu(&mut self) {
        self.0.exit(Place::Menu);
    }

    #[action]
    #[inline]
    fn enter_playing(&mut self) {
        self.0.enter(Place::Playing);
    }

    #[action]
    #[inline]
    fn exit_playing(&mut self) {
        self.0.exit(Place::Playing);
    }

    #[action]
    #[inline]
    fn enter_paused(&mut self) {
        self.0.enter(Place::Paused);
    }

    #[action]
    #[inline]
    fn exit_paused(&mut self) {
        self.0.exit(Place::Paused);
    }

    #[action]
    #[inline]
    fn enter_armed(&mut self) {
        self.0.enter(Place::Armed);
    }

    #[action]
    #[inline]
    fn exit_armed(&mut self) {
        self.0.exit(Place::Armed);
    }

    #[action]
    #[inline]
    fn enter_capturing(&mut self) {
        self.0.enter(Place::Capturing);
    }

    #[action]
    #[inline]
    fn exit_capturing(&mut self) {
        self.0.exit(Place::Capturing);
    }

    #[action]
    #[inline]
    fn enter_on(&mut self) {
        self.0.enter(Place::On);
    }

    #[action]
    #[inline]
    fn exit_on(&mut self) {
        self.0.exit(Place::On);
    }

    #[action]
    #[inline]
    fn enter_awake(&mut self) {
        self.0.enter(Place::Awake);
    }

    #[action]
    #[inline]
    fn exit_awake(&mut self) {
        self.0.exit(Place::Awake);
    }

    #[action]
    #[inline]
    fn enter_playback(&mut self) {
        self.0.enter(Place::Playback);
    }

    #[action]
    #[inline]
    fn exit_playback(&mut self) {
        self.0.exit(Place::Playback);
    }

    #[action]
    #[inline]
    fn enter_recording(&mut self) {
        self.0.enter(Place::Recording);
    }

    #[action]
    #[inline]
    fn exit_recording(&mut self) {
        self.0.exit(Place::Recording);
    }
}

pub fn play(events: &[Button]) -> Trace {
    let mut machine = Recorder(Trace::default()).uninitialized_state_machine().init();
    for event in events {
        machine.handle(event);
    }
    machine.inner().0.clone()
}
