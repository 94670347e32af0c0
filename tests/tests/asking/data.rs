//! Tags as data, the standard traits of a machine, and `edit`.

use crate::secs;
use fsm_core::{Machine, StateMachine, Tag};
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = u8, tag_attr(repr(i8), derive(serde::Serialize), serde(rename_all = "lowercase")))]
#[group(Moving = [Reverse, Drive], on(0 => Park))]
#[repr(i8)]
enum Gear {
    #[initial]
    #[default]
    #[on(1 => Drive)]
    #[on(2 => Reverse)]
    Park = 40,
    Reverse = -1,
    Drive,
}

#[derive(StateMachine)]
#[fsm(event = (), tag_attr(derive(serde::Serialize)))]
enum Plain {
    #[initial]
    #[on(() => Second)]
    First = 5,
    #[terminal]
    Second = 9,
}

#[test]
fn a_tag_counts_from_zero_unless_it_has_a_repr() {
    assert_eq!([PlainTag::First as u8, PlainTag::Second as u8], [0, 1]);
    assert_eq!(Vec::from_iter(GearTag::ALL.iter().map(|&tag| tag as i8)), [40, -1, 0]);
    assert_eq!(serde_json::to_string(&GearTag::Park).unwrap(), r#""park""#);
}

#[test]
fn index_is_a_position_in_the_table_whatever_the_repr() {
    for (position, &tag) in GearTag::ALL.iter().enumerate() {
        assert_eq!((tag.index(), Gear::TABLE.states()[position].name()), (position, tag.name()));
        assert_eq!(GearTag::from_name(tag.name()), Some(tag));
    }
    assert_eq!(GearTag::from_name("park"), None);
    assert_eq!((GearGroup::ALL, GearGroup::Moving.name()), (&[GearGroup::Moving][..], "Moving"));

    let mut gear = Machine::<Gear>::default();
    let targets = [2, 0, 1].map(|event| gear.send(event, &mut ()).unwrap().target());
    assert_eq!(targets, [GearTag::Reverse, GearTag::Park, GearTag::Drive]);
    assert!(gear.is_in(GearGroup::Moving));
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, stack = 1, queue = 1)]
#[group(Hunting = [Chase], on('r' => Rest(2)))]
enum Hunter {
    #[initial]
    #[after(9s => Rest(0))]
    Chase(u32),
    #[on('h' => history(Hunting, Chase(0)))]
    #[on('t' => push(Talk(3)))]
    #[defer('d')]
    Rest(u32),
    #[on('p' => pop)]
    Talk(u32),
}

fn hunter(prey: u32, seconds: u64, events: &str) -> Machine<Hunter> {
    let mut hunter = Machine::resume(Hunter::Chase(prey));
    hunter.tick(secs(seconds), &mut ());
    for event in events.chars() {
        hunter.send(event, &mut ()).unwrap();
    }
    hunter
}

#[test]
fn machines_hash_alike_when_they_are_equal() {
    let all = || {
        [(1, 0, ""), (1, 1, ""), (1, 0, "r"), (2, 0, "r"), (1, 0, "rd"), (1, 0, "rt")].into_iter()
    };
    let machines: HashSet<_> =
        all().chain(all()).map(|(prey, time, events)| hunter(prey, time, events)).collect();
    assert_eq!(machines.len(), 6);
    assert!(machines.contains(&hunter(1, 0, "rtp")));
}

#[test]
fn edit_visits_remembered_and_suspended_states_and_keeps_the_clocks() {
    let mut hunter = hunter(1, 4, "rt");
    hunter.edit(|(Hunter::Chase(id) | Hunter::Rest(id) | Hunter::Talk(id))| *id += 100);
    assert_eq!(hunter.state(), &Hunter::Talk(103));
    for (event, state) in [('p', Hunter::Rest(102)), ('h', Hunter::Chase(101))] {
        hunter.send(event, &mut ()).unwrap();
        assert_eq!(hunter.state(), &state);
    }
    assert_eq!(hunter.elapsed(), Some(secs(4)));
}

#[test]
fn changing_the_variant_or_panicking_poisons_the_machine() {
    let changes: [fn(&mut Hunter); 2] = [|state| *state = Hunter::Talk(0), |_| panic!("lost")];
    for change in changes {
        let mut hunter = hunter(1, 0, "rt");
        assert!(catch_unwind(AssertUnwindSafe(|| hunter.edit(change))).is_err());
        assert!(hunter.is_poisoned());
        hunter.force(Hunter::Chase(1), &mut ());
        assert_eq!(hunter, Machine::resume(Hunter::Chase(1)));
    }
}

#[test]
fn a_machine_that_only_edit_can_poison_says_so_too() {
    let mut gear = Machine::<Gear>::default();
    assert!(catch_unwind(AssertUnwindSafe(|| gear.edit(|state| *state = Gear::Drive))).is_err());
    assert!(gear.is_poisoned() && catch_unwind(|| gear.tag()).is_err());
    let sent = catch_unwind(AssertUnwindSafe(|| gear.send(1, &mut ())));
    assert!(sent.is_err() || !cfg!(debug_assertions));
}
