use super::*;

fn flee() -> Machine<Goblin> {
    Machine::resume(Goblin::Flee { tree: flee_tree() })
}

/// Both on the open bottom row, this far apart.
fn scene(health: u32, apart: usize) -> Dungeon {
    Dungeon { goblin: (8 + apart, 5), player: (8, 5), health, ..Dungeon::new(1) }
}

#[test]
fn the_first_priority_that_holds_decides_from_any_state() {
    for (health, apart, decision) in [
        (9, REACH, GoblinTag::Flee),
        (9, SIGHT + 1, GoblinTag::Flee),
        (10, REACH, GoblinTag::Attack),
        (10, REACH + 1, GoblinTag::Approach),
        (10, SIGHT, GoblinTag::Approach),
        (10, SIGHT + 1, GoblinTag::Wander),
    ] {
        let others = [Goblin::Wander, Goblin::Approach, Goblin::Attack].map(Machine::resume);
        for mut goblin in others.into_iter().chain([flee()]) {
            let step = goblin.tick(TURN, &mut scene(health, apart));
            assert_eq!(step.target(), decision, "{step} at {health}%, {apart} apart");
            assert_eq!(step.transitioned(), step.source() != decision);
        }
    }
}

#[test]
fn it_attacks_each_turn_that_the_player_is_in_reach() {
    let (mut goblin, mut dungeon) = (Machine::resume(Goblin::Attack), scene(50, REACH));
    assert!((0..3).all(|_| !goblin.tick(TURN, &mut dungeon).transitioned()));
    assert_eq!(dungeon.blows, 3);
}

#[test]
fn it_runs_while_in_the_players_reach_then_drinks_and_comes_back() {
    let (mut goblin, mut dungeon) = (flee(), scene(5, 1));
    let turns = [(); 4].map(|()| {
        assert!(!goblin.tick(TURN, &mut dungeon).transitioned());
        (dungeon.distance(), dungeon.health, dungeon.potions)
    });
    assert_eq!(turns, [(2, 5, 1), (3, 5, 1), (4, 5, 1), (4, 45, 0)]);
    assert_eq!(goblin.tick(TURN, &mut dungeon).target(), GoblinTag::Approach);
}

#[test]
fn with_no_potion_it_goes_on_running() {
    let dungeon = &mut Dungeon { potions: 0, ..scene(5, 5) };
    flee().tick(TURN, dungeon);
    assert_eq!((dungeon.distance(), dungeon.health), (6, 5));
}

#[test]
fn it_approaches_round_the_wall_by_the_shortest_way() {
    let dungeon = &mut Dungeon { goblin: (13, 3), player: (12, 5), ..Dungeon::new(1) };
    let mut goblin = Machine::resume(Goblin::Approach);
    let walk = [(); 6].map(|()| {
        goblin.tick(TURN, dungeon);
        dungeon.goblin
    });
    assert_eq!(walk, [(14, 3), (15, 3), (15, 4), (15, 5), (14, 5), (13, 5)]);
    assert_eq!(goblin.tick(TURN, dungeon).target(), GoblinTag::Attack);
}

#[test]
fn it_wanders_a_tile_at_a_time_and_never_into_a_wall() {
    let dungeon = &mut Dungeon { player: (99, 99), ..Dungeon::new(1) };
    let mut goblin = Machine::<Goblin>::start(dungeon);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let from = dungeon.goblin;
        goblin.tick(TURN, dungeon);
        let (x, y) = dungeon.goblin;
        assert_eq!((distance(from, (x, y)), &MAP[y][x..=x]), (1, "."));
        seen.insert((x, y));
    }
    assert!(seen.len() > 15, "{seen:?}");
}

#[test]
fn the_map_shows_both_and_the_path_between() {
    let dungeon = Dungeon { goblin: (13, 3), player: (12, 5), ..Dungeon::new(1) };
    let map: Vec<_> =
        dungeon.draw(&dungeon.path()).map(|row| row.trim()[9..18].to_owned()).collect();
    assert_eq!(map[3..6], [".#..g**..", ".#####*..", "...@***.."]);
}

#[test]
fn the_story_is_seeded_and_shows_every_priority() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for news in ["Wander ->", "-> Approach", "-> Attack", "-> Flee", "drinks a potion", "***"] {
        assert!(story.contains(news), "no `{news}` in\n{story}");
    }
}
