use super::*;
use ratatui::layout::Position;
use ratatui::style::Color;

/// Where a piece is. Only pieces are coloured letters with no letter beside them.
fn find_piece(buffer: &Buffer, symbol: &str) -> Position {
    let is_letter = |x, y| {
        buffer.cell((x, y)).is_some_and(|cell| cell.symbol().is_ascii() && cell.symbol() != " ")
    };
    let alone = |&Position { x, y }: &Position| {
        buffer[(x, y)].symbol() == symbol && !is_letter(x - 1, y) && !is_letter(x + 1, y)
    };
    let found = buffer.area.positions().find(alone);
    found.unwrap_or_else(|| panic!("no `{symbol}` in\n{}", text(buffer)))
}

#[test]
fn units_stand_where_they_are_in_the_colour_of_their_state() {
    let battle = &mut skirmish();
    let colours = |battle: &Battle| {
        let field = render(battle, 60, 19);
        let [captain, troll, elf] = ["C", "t", "e"].map(|symbol| find_piece(&field, symbol));
        assert!(captain.x < troll.x && troll.x < elf.x, "west is to the left");
        assert!(captain.y == troll.y && elf.y < troll.y, "north is up");
        [field[captain].bg, field[troll].fg, field[elf].fg]
    };
    assert_eq!(colours(battle), [Color::Cyan; 3]);
    battle.step();
    assert_eq!(colours(battle), [Color::Red, Color::Red, Color::Yellow]);
}

#[test]
fn a_unit_beyond_the_view_is_drawn_at_its_edge() {
    let battle = &mut skirmish();
    battle.world.spawn(Enemy::Ogre, Weapon::Gun, Point::new(500.0, 500.0));
    assert_eq!(find_piece(&render(battle, 60, 19), "o"), Position::new(58, 2));
}

#[test]
fn the_top_line_shows_hearts_and_stage() {
    let battle = &mut Battle::new(1, Trainer::Player);
    assert_shows(battle, &["♥ ♥ ♥   stage 1"]);
    while battle.world.outcome().hearts == 3 {
        battle.step();
    }
    assert_shows(battle, &["♥ ♥ ♡   stage 1"]);
}

#[test]
fn the_chosen_unit_shows_its_state_its_target_and_the_rows_that_fired() {
    let battle = &mut skirmish();
    battle.step();
    assert_shows(battle, &["Captain #0 Rocket, 30/30", "Attack  Troll #1, next shot in 1.00s"]);
    battle.world.kill(battle.target_of(battle.chosen().unwrap().0.id).unwrap().id);
    type_in(battle, "sss");
    let screen = text(&render(battle, 100, 32));
    let log: Vec<_> = screen.lines().skip_while(|line| !line.contains(" now ")).take(4).collect();
    let log: Vec<_> = log.iter().map(|line| line.trim_matches(['│', ' '])).collect();
    assert!(log[0].starts_with("now   Chase  Elf #2, last seen at ("), "{screen}");
    let transitions = [
        "0.06s  Idle   → Chase   engage_nearest(ctx)",
        "0.04s  Attack → Idle    ctx.has_lost(*target)",
        "0.02s  Idle   → Attack  engage_nearest(ctx)",
    ];
    assert_eq!(log[1..], transitions);
}

#[test]
fn a_long_list_scrolls_to_the_chosen_unit() {
    let battle = &mut skirmish();
    for _ in 0..60 {
        battle.world.spawn(Enemy::Ogre, Weapon::Gun, Point::new(20.0, -9.0));
    }
    battle.step();
    press(battle, KeyCode::Up);
    assert_shows(battle, &["▸ o Ogre #62"]);
}

#[test]
fn panels_give_way_as_the_window_shrinks() {
    let battle = &mut skirmish();
    battle.step();
    for (width, height, shown) in [
        (80, 24, [true, true, true, false]),
        (71, 24, [true, false, true, false]),
        (80, 19, [true, true, false, false]),
        (40, 10, [true, false, false, false]),
        (39, 24, [false, false, false, true]),
        (80, 9, [false, false, false, true]),
    ] {
        let screen = text(&render(battle, width, height));
        let found = ["Field", "Units", "hit points", "Too small"].map(|part| screen.contains(part));
        assert_eq!(found, shown, "{width}x{height}:\n{screen}");
        assert!(screen.contains("q quit"), "{screen}");
    }
}

#[test]
fn every_size_down_to_nothing_draws() {
    let (mut fighting, mut fallen) = (skirmish(), Battle::new(1, Trainer::Player));
    fighting.step();
    (0..3000).for_each(|_| fallen.step());
    for battle in [&fighting, &fallen] {
        for width in [0, 1, 2, 3, 9, 39, 40, 41, 71, 72, 73, 300] {
            for height in [0, 1, 2, 3, 9, 10, 11, 19, 20, 21, 100] {
                let screen = text(&render(battle, width, height));
                assert_eq!(screen.trim().is_empty(), width == 0 || height == 0, "{width}x{height}");
                assert_eq!(screen.contains("stage"), width >= 40 && height >= 10, "{screen}");
            }
        }
    }
}
