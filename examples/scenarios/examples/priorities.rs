//! A priority list, with a behaviour tree inside one state and A* inside another.
//!
//! `cargo run --example priorities`

use bonsai_bt::{Action, BT, Event, Failure, Select, Sequence, Success};
use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use pathfinding::prelude::{astar, bfs};
use std::time::Duration;

const SEED: u64 = 1;
const TURN: Duration = Duration::from_millis(250);

/// The walls are low: the goblin sees over them, and has to walk round.
const MAP: [&str; 7] = [
    "########################",
    "#.........#............#",
    "#.........#....####....#",
    "#.........#.......#....#",
    "#.........#####...#....#",
    "#......................#",
    "########################",
];
const SIGHT: usize = 9;
const REACH: usize = 1;
const PLAYER_REACH: usize = 3;
/// Health is out of 100.
const LOW_HEALTH: u32 = 10;
const POTION: u32 = 40;

// `when` rows on the enum are a priority list: each tick, the first that holds decides. If its
// target is already active, the machine stays there and runs that state's `update`.
#[derive(Debug, StateMachine)]
#[fsm(context = Dungeon)]
#[when(ctx.health < LOW_HEALTH => Flee { tree: flee_tree() })]
#[when(ctx.distance() <= REACH => Attack)]
#[when(ctx.sees_player() => Approach)]
#[when(true => Wander)]
enum Goblin {
    #[initial]
    #[update(ctx.goblin = random_step(ctx.goblin, &mut ctx.rng))]
    Wander,

    #[update(ctx.goblin = ctx.path().get(1).copied().unwrap_or(ctx.goblin))]
    Approach,

    #[update(ctx.blows += 1)]
    Attack,

    /// The tree is a field, so it lives just as long as the goblin flees.
    #[update(tick_tree(tree, ctx))]
    Flee { tree: BT<Leaf, ()> },
}

#[derive(Clone, Debug)]
enum Leaf {
    IsOutOfReach,
    DrinkPotion,
    Run,
}

fn flee_tree() -> BT<Leaf, ()> {
    let heal = Sequence(vec![Action(Leaf::IsOutOfReach), Action(Leaf::DrinkPotion)]);
    BT::new(Select(vec![heal, Action(Leaf::Run)]), ())
}

fn tick_tree(tree: &mut BT<Leaf, ()>, dungeon: &mut Dungeon) {
    tree.tick(&Event::zero_dt_args(), &mut |leaf, ()| {
        let succeeded = match leaf.action {
            Leaf::IsOutOfReach => dungeon.distance() > PLAYER_REACH,
            Leaf::DrinkPotion => dungeon.drink(),
            Leaf::Run => dungeon.run_away(),
        };
        (if succeeded { Success } else { Failure }, leaf.dt)
    });
    if tree.is_finished() {
        tree.reset_bt();
    }
}

/// A column and a row.
type Tile = (usize, usize);

fn distance(from: Tile, to: Tile) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

fn neighbours((x, y): Tile) -> impl Iterator<Item = Tile> {
    let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
    around.into_iter().filter(|&(x, y)| MAP[y].as_bytes()[x] != b'#')
}

fn random_step(from: Tile, rng: &mut Rng) -> Tile {
    neighbours(from).max_by_key(|_| rng.u32(..)).unwrap_or(from)
}

struct Dungeon {
    goblin: Tile,
    player: Tile,
    health: u32,
    potions: u32,
    blows: u32,
    rng: Rng,
}

impl Dungeon {
    fn new(seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self { goblin: (2, 2), player: (13, 2), health: 24, potions: 1, blows: 0, rng }
    }

    fn distance(&self) -> usize {
        distance(self.goblin, self.player)
    }

    /// Sight is a square, so a step sideways round a wall does not lose it.
    fn sees_player(&self) -> bool {
        self.goblin.0.abs_diff(self.player.0).max(self.goblin.1.abs_diff(self.player.1)) <= SIGHT
    }

    /// The shortest walk from the goblin to the player, with both ends. Empty if there is none.
    fn path(&self) -> Vec<Tile> {
        let steps = |&tile: &Tile| neighbours(tile).map(|next| (next, 1));
        let estimate = |&tile: &Tile| distance(tile, self.player);
        let found = astar(&self.goblin, steps, estimate, |&tile| tile == self.player);
        found.map(|(path, _cost)| path).unwrap_or_default()
    }

    fn drink(&mut self) -> bool {
        let Some(left) = self.potions.checked_sub(1) else { return false };
        (self.potions, self.health) = (left, self.health + POTION);
        true
    }

    /// Steps towards the nearest tile that is safer than this one, so that no corner traps it.
    fn run_away(&mut self) -> bool {
        let too_near = self.distance().max(PLAYER_REACH);
        let steps = |&tile: &Tile| neighbours(tile).filter(|&next| next != self.player);
        let escape = bfs(&self.goblin, steps, |&tile| distance(tile, self.player) > too_near);
        escape.inspect(|path| self.goblin = path[1]).is_some()
    }

    fn draw(&self, path: &[Tile]) -> impl Iterator<Item = String> {
        let glyph = move |tile, ground| match tile {
            _ if tile == self.player => '@',
            _ if tile == self.goblin => 'g',
            _ if path.contains(&tile) => '*',
            _ => ground,
        };
        MAP.iter().enumerate().map(move |(y, row)| {
            "    "
                .chars()
                .chain(row.char_indices().map(|(x, ground)| glyph((x, y), ground)))
                .collect()
        })
    }
}

fn play(seed: u64) -> Vec<String> {
    let dungeon = &mut Dungeon::new(seed);
    let mut goblin = Machine::<Goblin>::start(dungeon);
    let mut story = vec!["g goblin, @ player, * the path that A* found\n".to_owned()];

    for turn in 1..=40 {
        // The player stands still, and hits back every other turn.
        if turn % 2 == 0 && dungeon.distance() <= PLAYER_REACH {
            dungeon.health = dungeon.health.saturating_sub(dungeon.rng.u32(2..=4));
        }
        let potions = dungeon.potions;
        let step = goblin.tick(TURN, dungeon);
        let status = format!("turn {turn:2}, health {:2}%:", dungeon.health);
        if dungeon.potions < potions {
            story.push(format!("{status} out of reach, the goblin drinks a potion"));
        } else if step.transitioned() {
            story.push(format!("{status} {step}"));
            if step.target() == GoblinTag::Approach {
                story.extend(dungeon.draw(&dungeon.path()));
            }
        }
    }
    story.push(format!("\nThe goblin has landed {} blows.", dungeon.blows));
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/priorities.rs"]
mod tests;
