//! `..self` in a target is short for naming each other field.

use crate::secs;
use fsm_core::{Machine, StateMachine};

#[derive(Debug, PartialEq, StateMachine)]
enum Fuse {
    #[initial]
    #[after(5s => Blown)]
    Burning,
    #[terminal]
    Blown,
}

#[derive(Debug, PartialEq)]
struct Unique(u8);

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char)]
#[group(Live = [Held, Thrown], on('d' => Defused { ..self }))]
enum Grenade {
    #[initial]
    #[on('t' => {
        id.0 += 1;
        Thrown { speed: 3, ..self }
    })]
    Held {
        id: Unique,
        hand: u8,
        #[region]
        fuse: Machine<Fuse>,
    },
    #[on('b' => Thrown { speed: speed - 1, ..self })]
    Thrown {
        speed: u8,
        #[region]
        fuse: Machine<Fuse>,
        id: Unique,
    },
    #[terminal]
    Defused { id: Unique },
}

fn held() -> Machine<Grenade> {
    Machine::resume(Grenade::Held { id: Unique(1), hand: 0, fuse: Machine::resume(Fuse::Burning) })
}

#[test]
fn fields_and_regions_move_by_name() {
    let mut grenade = held();
    grenade.tick(secs(2), &mut ());
    for event in ['t', 'b'] {
        grenade.send(event, &mut ()).unwrap();
    }
    assert!(matches!(grenade.state(), Grenade::Thrown { speed: 2, id: Unique(2), .. }));
    assert_eq!(grenade.next_deadline(), Some(secs(3)));
}

#[test]
fn a_shared_row_moves_the_fields_that_all_its_states_have() {
    let mut grenade = held();
    grenade.send('d', &mut ()).unwrap();
    assert_eq!(grenade.state(), &Grenade::Defused { id: Unique(1) });
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = u8)]
#[group(Inner = [Pair])]
enum Tuples<T: Clone> {
    #[initial]
    #[on(0 => history(Inner, Pair(1, ..self)))]
    #[on(first => Inner(first, ..self))]
    Triple(u8, T, bool),
    #[on(_ => Triple(_0, _1, false))]
    Pair(u8, T),
}

#[test]
fn a_tuple_keeps_its_later_positions() {
    for (event, first) in [(0, 1), (7, 7)] {
        let mut tuples = Machine::resume(Tuples::Triple(0, "kept", true));
        tuples.send(event, &mut ()).unwrap();
        assert_eq!(tuples.state(), &Tuples::Pair(first, "kept"));
    }
}
