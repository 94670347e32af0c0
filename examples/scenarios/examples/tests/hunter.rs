use super::*;

fn scene(state: Hunter, target: i32) -> (Machine<Hunter>, Tank) {
    let target = Some(Target { at: target, armour: ARMOUR });
    (Machine::resume(state), Tank { target, ..Tank::default() })
}

fn armour(tank: &Tank) -> u32 {
    tank.target.as_ref().map_or(0, |target| target.armour)
}

#[test]
fn with_no_target_it_patrols_from_waypoint_to_waypoint() {
    let tank = &mut Tank::default();
    let mut hunter = Machine::<Hunter>::start(tank);
    for (turns, waypoint) in [(27, 27), (23, 4), (23, 27)] {
        assert!((0..turns).all(|_| !hunter.tick(TURN, tank).transitioned()));
        assert_eq!(tank.at, waypoint);
    }
}

#[test]
fn it_chases_on_the_very_tick_that_its_action_brings_a_target_into_sight() {
    let (mut hunter, mut tank) = scene(Hunter::Patrol, SIGHT + 2);
    let states = [(); 2].map(|()| hunter.tick(TURN, &mut tank).target());
    assert_eq!((states, tank.at), ([HunterTag::Patrol, HunterTag::Chase], 2));
}

#[test]
fn it_closes_in_attacks_and_patrols_again_on_the_tick_of_the_last_shot() {
    use HunterTag::{Chase, Patrol};
    let (mut hunter, mut tank) = scene(Hunter::Chase, RANGE + 2);
    let turns = [(); 5].map(|()| (hunter.tick(TURN, &mut tank).target(), tank.at, armour(&tank)));
    assert_eq!(turns, [(Chase, 1, 4), (Chase, 2, 3), (Chase, 2, 2), (Chase, 2, 1), (Patrol, 2, 0)]);
}

#[test]
fn losing_sight_does_not_end_the_chase() {
    let (mut hunter, mut tank) = scene(Hunter::Chase, -3 * SIGHT);
    assert_eq!((hunter.tick(TURN, &mut tank).target(), tank.at), (HunterTag::Chase, -1));
}

#[test]
fn switched_off_it_neither_acts_nor_decides_and_switched_on_it_carries_on() {
    for state in [Hunter::Patrol, Hunter::Chase] {
        let (mut hunter, mut tank) = scene(state, RANGE);
        let before = hunter.send(Switch::TurnOff, &mut tank).unwrap().source();
        assert!((0..10).all(|_| hunter.tick(TURN, &mut tank).target() == HunterTag::Off));
        assert_eq!((tank.at, armour(&tank)), (0, ARMOUR));
        assert_eq!(hunter.send(Switch::TurnOn, &mut tank).unwrap().target(), before);
    }
}

#[test]
fn the_story_is_seeded_and_shows_every_row() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for news in ["Patrol -> Chase", "Chase -> Patrol", "Chase -> Off", "Off -> Chase"] {
        assert!(story.contains(news), "no `{news}` in\n{story}");
    }
}
