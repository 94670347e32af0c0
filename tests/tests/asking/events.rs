//! `events` lists the variants that the active state's patterns name.

use fsm_core::{Machine, StateMachine};

#[derive(Clone, Debug)]
#[allow(dead_code)]
enum Input {
    Play,
    Seek(u8),
    Stop,
    Eject,
    Louder,
    Mute,
    Power { on: bool },
}

#[derive(StateMachine)]
#[fsm(event = Input, allow(unused_event))]
enum Volume {
    #[initial]
    #[on(Louder | Stop => {})]
    #[on(Mute => Muted)]
    Audible,
    #[terminal]
    Muted,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Head {
    #[initial]
    #[on(0 => Parked)]
    #[on(_ => {})]
    Moving,
    #[terminal]
    Parked,
}

#[derive(StateMachine)]
#[fsm(event = Input, queue = 1)]
#[on(Power { on: false } => Off)]
#[group(Loaded = [Spinning, Stopped], on(Input::Eject => Empty))]
#[group(Spinning = [Playing], on(Stop => Stopped), on(Eject if false => {}))]
enum Player {
    #[initial]
    #[defer(Play)]
    #[on(_ => Stopped)]
    Empty,
    #[on(_key @ (Play | Seek(0)) => Playing)]
    Stopped,
    #[on(Play => {})]
    Playing(#[region] Machine<Volume>, #[region(on(Seek(track) => track))] Machine<Head>),
    #[terminal]
    Off,
}

fn events<S: StateMachine>(machine: &Machine<S>) -> String {
    machine.events().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_name_comes_once_in_the_order_of_send() {
    let mut player = Machine::<Player>::start(&mut ());
    assert_eq!(events(&player), "Play Power");
    for (input, expected) in [
        (Input::Stop, "Play Seek Eject Power"),
        (Input::Play, "Louder Stop Mute Seek Play Eject Power"),
        (Input::Mute, "Seek Play Stop Eject Power"),
        (Input::Power { on: false }, ""),
    ] {
        player.send(input, &mut ()).unwrap();
        assert_eq!(events(&player), expected);
    }
}

#[test]
fn literals_add_no_name() {
    assert_eq!(events(&Machine::resume(Head::Moving)), "");
}
