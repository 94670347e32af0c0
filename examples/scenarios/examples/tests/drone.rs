use super::*;

fn scene(state: Drone, player: f32) -> (Machine<Drone>, Corridor) {
    let mut corridor = Corridor { player, ..Corridor::default() };
    (Machine::start_in(state, &mut corridor), corridor)
}

#[test]
fn it_idles_until_the_player_is_near() {
    let (mut drone, mut corridor) = scene(Drone::Idle, NOTICE);
    assert!(!drone.tick(FRAME * 100, &mut corridor).transitioned());
    assert_eq!((corridor.drone, corridor.run_animation), (0.0, false));
    corridor.player = NOTICE - 0.1;
    assert_eq!(drone.tick(FRAME, &mut corridor).target(), DroneTag::Chase);
    assert!(corridor.run_animation);
}

#[test]
fn it_chases_either_way_even_beyond_where_it_would_notice() {
    for side in [-1.0, 1.0] {
        let (mut drone, mut corridor) = scene(Drone::Chase, side * GIVE_UP);
        assert!(!drone.tick(Duration::from_secs(1), &mut corridor).transitioned());
        assert_eq!(corridor.drone, side * DRONE_SPEED);
    }
}

#[test]
fn it_gives_up_far_off_or_lights_its_fuse_close_by_and_both_stop_the_animation() {
    for (player, next) in [(GIVE_UP + 0.1, DroneTag::Idle), (IGNITE - 0.1, DroneTag::Fuse)] {
        let (mut drone, mut corridor) = scene(Drone::Chase, player);
        assert!(corridor.run_animation);
        assert_eq!(drone.tick(FRAME, &mut corridor).target(), next);
        assert!(!corridor.run_animation);
    }
}

#[test]
fn a_lit_fuse_explodes_wherever_the_player_goes_and_hurts_only_nearby() {
    for (player, hurt) in [(BLAST - 0.1, true), (GIVE_UP + 1.0, false)] {
        let (mut drone, mut corridor) = scene(Drone::Fuse, player);
        assert!(!drone.tick(FRAME * 9, &mut corridor).transitioned());
        assert!(!corridor.player_hurt);
        assert_eq!(drone.tick(FRAME, &mut corridor).target(), DroneTag::Exploded);
        assert_eq!((drone.is_terminal(), corridor.player_hurt), (true, hurt));
    }
}

#[test]
fn the_story_is_seeded_and_shows_every_row() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for news in ["Idle -> Chase", "Chase -> Idle", "Chase -> Fuse", "Fuse -> Exploded"] {
        assert!(story.contains(news), "no `{news}` in\n{story}");
    }
}
