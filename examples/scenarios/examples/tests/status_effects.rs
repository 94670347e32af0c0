use super::*;

const EFFECTS: [(Spell, KnightTag, u32); 3] = [
    (Spell::Freeze, KnightTag::Frozen, 20),
    (Spell::Stun, KnightTag::Stunned, 10),
    (Spell::Polymorph, KnightTag::Polymorphed, 30),
];

fn scene(state: Knight, ogre: i32) -> (Machine<Knight>, Road) {
    (Machine::resume(state), Road { ogre, ogre_health: OGRE_HEALTH, ..Road::new(1) })
}

/// Where the knight is after each frame.
fn run(knight: &mut Machine<Knight>, road: &mut Road, frames: u32) -> Vec<i32> {
    let frame = |_| {
        knight.tick(FRAME, road);
        road.knight
    };
    (0..frames).map(frame).collect()
}

#[test]
fn left_alone_the_knight_rests_charges_and_kills_an_ogre() {
    let road = &mut Road::new(1);
    let mut knight = Machine::<Knight>::start(road);
    let steps = (0..200).map(|_| knight.tick(FRAME, road)).filter(|step| step.transitioned());
    let states: Vec<_> = steps.map(|step| step.target()).take(3).collect();
    assert_eq!(states, [KnightTag::Charge, KnightTag::Strike, KnightTag::Rest]);
    assert_eq!(road.ogre_health, 0);
}

#[test]
fn each_effect_interrupts_each_activity_wears_off_and_resumes_it_with_its_data() {
    let activities = [|| Knight::Rest, || Knight::Charge, || Knight::Strike { combo: 2 }];
    for (spell, effect, frames) in EFFECTS {
        for activity in activities {
            let (mut knight, mut road) = scene(activity(), 1);
            knight.send(spell, &mut road).unwrap();
            run(&mut knight, &mut road, frames - 1);
            assert_eq!(knight.tag(), effect);
            run(&mut knight, &mut road, 1);
            assert_eq!(knight.state(), &activity(), "after {effect}");
        }
    }
}

#[test]
fn an_interrupted_timer_goes_on_where_it_stopped() {
    let (mut knight, mut road) = scene(Knight::Rest, 9);
    run(&mut knight, &mut road, 15);
    knight.send(Spell::Stun, &mut road).unwrap();
    run(&mut knight, &mut road, 10 + 4);
    assert_eq!(knight.tag(), KnightTag::Rest);
    assert_eq!(knight.tick(FRAME, &mut road).target(), KnightTag::Charge);
}

#[test]
fn a_new_effect_replaces_the_last_and_the_activity_survives_both() {
    for (first, ..) in EFFECTS {
        for (second, effect, frames) in EFFECTS {
            let (mut knight, mut road) = scene(Knight::Strike { combo: 3 }, 1);
            knight.send(first, &mut road).unwrap();
            run(&mut knight, &mut road, 5);
            knight.send(second, &mut road).unwrap();
            run(&mut knight, &mut road, frames - 1);
            assert_eq!(knight.tag(), effect);
            run(&mut knight, &mut road, 1);
            assert_eq!(knight.state(), &Knight::Strike { combo: 3 });
        }
    }
}

#[test]
fn frozen_cannot_move_but_can_act() {
    for (ogre, health) in [(1, OGRE_HEALTH - 4), (5, OGRE_HEALTH)] {
        let (mut knight, mut road) = scene(Knight::Frozen, ogre);
        assert_eq!(run(&mut knight, &mut road, 20), [0; 20]);
        assert_eq!(road.ogre_health, health);
    }
}

#[test]
fn stunned_cannot_move_or_act() {
    for ogre in [1, 5] {
        let (mut knight, mut road) = scene(Knight::Stunned, ogre);
        assert_eq!(run(&mut knight, &mut road, 10), [0; 10]);
        assert_eq!(road.ogre_health, OGRE_HEALTH);
    }
}

#[test]
fn polymorphed_wanders_at_random_and_strikes_nothing() {
    let walks = [1, 2].map(|seed| {
        let (mut knight, mut road) = scene(Knight::Polymorphed, 1);
        road.rng.seed(seed);
        let walk = run(&mut knight, &mut road, 30);
        assert!(walk.windows(2).any(|at| at[0] < at[1]) && walk.windows(2).any(|at| at[0] > at[1]));
        assert_eq!(road.ogre_health, OGRE_HEALTH);
        walk
    });
    assert_ne!(walks[0], walks[1]);
}

#[test]
fn the_story_is_seeded_and_shows_every_effect() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for news in ["no longer Frozen", "no longer Stunned", "no longer Polymorphed", "to Strike"] {
        assert!(story.contains(news), "no `{news}` in\n{story}");
    }
}
