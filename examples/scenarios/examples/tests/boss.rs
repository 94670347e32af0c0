use super::*;
use std::collections::BTreeSet;

/// The first `count` transitions of the boss, each with its time in milliseconds.
fn pattern(frame: u64, count: usize, arena: &mut Arena) -> Vec<(u64, BossTag)> {
    let mut boss = Machine::<Boss>::start(arena);
    let steps = (1..).map(|n| (n * frame, boss.advance(Duration::from_millis(frame), arena)));
    let moves = steps.take(100_000).filter(|(_, step)| step.transitioned());
    moves.map(|(time, step)| (time, step.target())).take(count).collect()
}

#[test]
fn the_boss_cycles_fire_idle_dodge_idle_on_timers() {
    use BossTag::{Dodge, Fire, Idle};
    let arena = &mut Arena { boss_x: 5.0, shots: 0 };
    let cycle = [(2000, Idle), (3000, Dodge), (3500, Idle), (4500, Fire), (6500, Idle)];
    assert_eq!(pattern(20, 5, arena), cycle);
    assert_eq!((arena.shots, arena.boss_x), (8, -5.0));
}

#[test]
fn nothing_in_the_world_changes_the_pattern() {
    let mut rng = Rng::with_seed(1);
    let calm = &mut Arena { boss_x: 5.0, shots: 0 };
    let (mut left_alone, mut meddled_with) = (Machine::<Boss>::start(calm), Machine::start(calm));
    for _ in 0..1000 {
        let wild = &mut Arena { boss_x: rng.f32() * 100.0, shots: rng.u32(..100) };
        assert_eq!(left_alone.tick(FRAME, calm), meddled_with.tick(FRAME, wild));
    }
}

#[test]
fn the_pattern_does_not_drift_at_an_awkward_frame_rate() {
    for frame in [7, 33, 170] {
        let arena = &mut Arena { boss_x: 5.0, shots: 0 };
        let (time, state) = pattern(frame, 400, arena)[399];
        assert_eq!(arena.shots, 400);
        assert_eq!((time, state), (450_000_u64.next_multiple_of(frame), BossTag::Fire));
    }
}

#[test]
fn the_wanderer_walks_a_random_way_for_a_random_time_then_waits_and_repeats() {
    let meadow = &mut Meadow::new(1);
    let mut wanderer = Machine::<Wanderer>::start(meadow);
    let (mut quadrants, mut walks) = (BTreeSet::new(), BTreeSet::new());
    let stay = |wanderer: &mut Machine<Wanderer>, meadow: &mut Meadow| {
        let (x, y) = (meadow.x, meadow.y);
        let frames = (1..1000).find(|_| wanderer.tick(FRAME, meadow).transitioned()).unwrap();
        (FRAME * frames, meadow.x - x, meadow.y - y)
    };
    for _ in 0..30 {
        let (time, east, north) = stay(&mut wanderer, meadow);
        assert!((480..=1500).contains(&time.as_millis()), "{time:?}");
        assert_eq!((east, north), (0.0, 0.0));

        let &Wanderer::Walk { degrees } = wanderer.state() else { panic!("{wanderer:?}") };
        let (time, east, north) = stay(&mut wanderer, meadow);
        assert!((980..=3000).contains(&time.as_millis()), "{time:?}");
        let (angle, distance) = (f32::from(degrees).to_radians(), WALK_SPEED * time.as_secs_f32());
        assert!((east - distance * angle.cos()).hypot(north - distance * angle.sin()) < 0.01);
        quadrants.insert(degrees / 90);
        walks.insert(time);
    }
    assert_eq!(quadrants.len(), 4);
    assert!(walks.len() > 15, "{walks:?}");
}

#[test]
fn the_story_is_seeded() {
    assert_eq!(play(SEED), play(SEED));
    assert_ne!(play(SEED), play(SEED + 1));
}
