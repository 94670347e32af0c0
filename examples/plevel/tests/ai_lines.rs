//! Each line of the AI, in each style, checked against the rules and not against another style.

mod scene;

use plevel::StateName::{Attack, Chase, Guard, Idle, Move};
use plevel::styles::{Boxed, Derived, Dispatched, SwitchCase};
use plevel::{BASE, Brain, Point, StateName, Turn, UnitId};
use scene::{Scene, east};
use std::time::Duration;

/// Declares a test of each named function in each style.
macro_rules! in_every_style {
    ($($line:ident),* $(,)?) => {$(
        mod $line {
            use super::*;
            #[test]
            fn switch_case() { super::$line::<SwitchCase>() }
            #[test]
            fn boxed() { super::$line::<Boxed>() }
            #[test]
            fn dispatched() { super::$line::<Dispatched>() }
            #[test]
            fn derived() { super::$line::<Derived>() }
        }
    )*};
}

in_every_style!(
    idle_enemy_with_no_opponents_moves,
    idle_soldier_with_no_opponents_guards,
    idle_stays_among_corpses,
    idle_attacks_up_to_the_range_and_chases_beyond_it,
    idle_chases_the_nearest_living_and_the_first_on_a_tie,
    idle_attacks_the_nearest_living_and_the_first_on_a_tie,
    chase_drops_a_dead_target_even_in_range,
    chase_drops_a_removed_target,
    chase_stops_and_attacks_its_own_target_in_range,
    chase_checks_the_range_before_the_goal,
    chase_sets_its_goal_once,
    chase_ends_at_its_goal_and_the_next_has_a_new_one,
    attack_drops_a_dead_target_even_out_of_range,
    attack_drops_a_removed_target,
    attack_ends_with_no_opponents,
    attack_chases_its_own_target_out_of_range,
    attack_fires_once_a_second_from_a_full_cooldown,
    cooldown_survives_a_change_of_state,
    move_yields_to_any_opponent_even_at_the_base,
    move_sets_off_before_it_looks_for_the_base,
    move_takes_one_heart_at_the_base_and_dies,
    move_takes_no_heart_for_a_corpse,
    guard_yields_to_any_opponent_and_later_picks_a_new_spot,
    guard_keeps_its_spot_until_it_is_near,
    guard_picks_spots_up_to_three_metres_off_on_each_axis,
    removal_sends_only_those_after_that_unit_to_idle,
    removal_of_a_former_target_changes_nothing,
    removal_leaves_move_and_guard_alone,
);

/// Never hears of removals, and so has to notice for itself that a target is gone.
struct Deaf<B>(B);

impl<B: Brain> Brain for Deaf<B> {
    const STYLE: &'static str = B::STYLE;
    type Report = ();

    fn new() -> Self {
        Self(B::new())
    }

    fn think(&mut self, dt: Duration, turn: &mut Turn) {
        self.0.think(dt, turn);
    }

    fn opponent_removed(&mut self, _: UnitId, _: &mut Turn) {}

    fn state(&self) -> StateName {
        self.0.state()
    }
}

/// A soldier who has just left Idle for `state`, and the opponent at `x` who caused it.
fn engaged<B: Brain>(x: f32, state: StateName) -> (Scene<B>, UnitId) {
    let mut scene = Scene::soldier();
    let target = scene.opponent(east(x));
    assert_eq!(scene.think(), state);
    (scene, target)
}

fn near_base(metres: f32) -> Point {
    Point::new(BASE.x, BASE.y + metres)
}

fn idle_enemy_with_no_opponents_moves<B: Brain>() {
    assert_eq!(Scene::<B>::enemy().think(), Move);
}

fn idle_soldier_with_no_opponents_guards<B: Brain>() {
    assert_eq!(Scene::<B>::soldier().think(), Guard);
}

fn idle_stays_among_corpses<B: Brain>() {
    for mut scene in [Scene::<B>::soldier(), Scene::enemy()] {
        let corpse = scene.opponent(east(1.0));
        scene.world.kill(corpse);
        assert_eq!(scene.thoughts(), [Idle, Idle]);
    }
}

fn idle_attacks_up_to_the_range_and_chases_beyond_it<B: Brain>() {
    engaged::<B>(7.0, Attack);
    engaged::<B>(7.01, Chase);
}

fn idle_chases_the_nearest_living_and_the_first_on_a_tie<B: Brain>() {
    let mut scene = Scene::<B>::soldier();
    let [corpse, ..] = [1.0, 20.0, -10.0, 10.0].map(|x| scene.opponent(east(x)));
    scene.world.kill(corpse);
    assert_eq!(scene.thoughts(), [Chase, Chase]);
    assert_eq!(scene.me().destination, Some(east(-10.0)));
}

fn idle_attacks_the_nearest_living_and_the_first_on_a_tie<B: Brain>() {
    let mut scene = Scene::<B>::soldier();
    let opponents = [1.0, 6.0, -5.0, 5.0].map(|x| scene.opponent(east(x)));
    scene.world.kill(opponents[0]);
    assert_eq!(scene.thoughts(), [Attack; 51]);
    assert_eq!(opponents.map(|id| scene.unit(id).hit_points), [0, 20, 16, 20]);
}

fn chase_drops_a_dead_target_even_in_range<B: Brain>() {
    let (mut scene, target) = engaged::<B>(10.0, Chase);
    scene.world.teleport(target, east(5.0));
    scene.world.kill(target);
    assert_eq!(scene.think(), Idle);
}

fn chase_drops_a_removed_target<B: Brain>() {
    let (mut scene, target) = engaged::<Deaf<B>>(10.0, Chase);
    scene.opponent(east(30.0));
    scene.remove(target);
    assert_eq!((scene.state(), scene.think()), (Chase, Idle));
}

fn chase_stops_and_attacks_its_own_target_in_range<B: Brain>() {
    let (mut scene, target) = engaged::<B>(10.0, Chase);
    let nearer = scene.opponent(east(-5.0));
    assert_eq!(scene.think(), Chase);
    scene.world.teleport(target, east(7.0));
    assert_eq!((scene.think(), scene.me().destination), (Attack, None));
    assert_eq!(scene.thoughts(), [Attack; 50]);
    assert_eq!([target, nearer].map(|id| scene.unit(id).hit_points), [16, 20]);
}

fn chase_checks_the_range_before_the_goal<B: Brain>() {
    let (mut scene, _) = engaged::<B>(10.0, Chase);
    scene.think();
    scene.put_me(east(10.0));
    assert_eq!(scene.think(), Attack);
}

fn chase_sets_its_goal_once<B: Brain>() {
    let (mut scene, target) = engaged::<B>(10.0, Chase);
    assert_eq!(scene.me().destination, None);
    assert_eq!((scene.think(), scene.me().destination), (Chase, Some(east(10.0))));
    scene.world.teleport(target, east(30.0));
    assert_eq!((scene.think(), scene.me().destination), (Chase, Some(east(10.0))));
}

fn chase_ends_at_its_goal_and_the_next_has_a_new_one<B: Brain>() {
    let (mut scene, target) = engaged::<B>(10.0, Chase);
    scene.think();
    scene.world.teleport(target, east(30.0));
    scene.put_me(east(9.79));
    assert_eq!(scene.think(), Chase);
    scene.put_me(east(9.81));
    assert_eq!(scene.thoughts(), [Idle, Chase, Chase]);
    assert_eq!(scene.me().destination, Some(east(30.0)));
}

fn attack_drops_a_dead_target_even_out_of_range<B: Brain>() {
    let (mut scene, target) = engaged::<B>(5.0, Attack);
    scene.world.teleport(target, east(10.0));
    scene.world.kill(target);
    assert_eq!(scene.think(), Idle);
}

fn attack_drops_a_removed_target<B: Brain>() {
    let (mut scene, target) = engaged::<Deaf<B>>(5.0, Attack);
    scene.opponent(east(6.0));
    scene.remove(target);
    assert_eq!((scene.state(), scene.think()), (Attack, Idle));
}

fn attack_ends_with_no_opponents<B: Brain>() {
    let (mut scene, target) = engaged::<Deaf<B>>(5.0, Attack);
    scene.remove(target);
    assert_eq!((scene.state(), scene.think()), (Attack, Idle));
}

fn attack_chases_its_own_target_out_of_range<B: Brain>() {
    let (mut scene, target) = engaged::<B>(5.0, Attack);
    scene.opponent(east(-5.0));
    scene.world.teleport(target, east(7.01));
    assert_eq!(scene.thoughts(), [Chase, Chase]);
    assert_eq!(scene.me().destination, Some(east(7.01)));
    assert_eq!(scene.me().cooldown, Duration::from_secs(1));
}

fn attack_fires_once_a_second_from_a_full_cooldown<B: Brain>() {
    let (mut scene, target) = engaged::<B>(5.0, Attack);
    for before in [20, 16] {
        assert_eq!(scene.thoughts(), [Attack; 49]);
        assert_eq!(scene.unit(target).hit_points, before);
        scene.think();
        assert_eq!(scene.unit(target).hit_points, before - 4);
    }
}

fn cooldown_survives_a_change_of_state<B: Brain>() {
    let (mut scene, target) = engaged::<B>(5.0, Attack);
    scene.thoughts::<30>();
    scene.world.teleport(target, east(10.0));
    assert_eq!(scene.thoughts(), [Chase; 5]);
    scene.world.teleport(target, east(5.0));
    assert_eq!((scene.think(), scene.me().cooldown), (Attack, Duration::from_millis(400)));
}

fn move_yields_to_any_opponent_even_at_the_base<B: Brain>() {
    let mut scene = Scene::<B>::enemy();
    assert_eq!(scene.thoughts(), [Move, Move]);
    scene.put_me(BASE);
    let corpse = scene.opponent(east(50.0));
    scene.world.kill(corpse);
    assert_eq!((scene.think(), scene.world.outcome().hearts), (Idle, 3));
}

fn move_sets_off_before_it_looks_for_the_base<B: Brain>() {
    let mut scene = Scene::<B>::enemy();
    scene.put_me(near_base(1.0));
    assert_eq!((scene.think(), scene.me().destination), (Move, None));
    assert_eq!((scene.think(), scene.me().destination), (Move, Some(BASE)));
}

fn move_takes_one_heart_at_the_base_and_dies<B: Brain>() {
    let mut scene = Scene::<B>::enemy();
    scene.put_me(near_base(1.51));
    assert_eq!(scene.thoughts(), [Move; 3]);
    scene.put_me(near_base(1.5));
    assert_eq!(scene.thoughts(), [Idle; 5]);
    assert_eq!((scene.world.outcome().hearts, scene.me().is_alive()), (2, false));
}

fn move_takes_no_heart_for_a_corpse<B: Brain>() {
    let mut scene = Scene::<B>::enemy();
    scene.thoughts::<2>();
    scene.put_me(BASE);
    scene.world.kill(scene.hero);
    scene.think();
    assert_eq!(scene.world.outcome().hearts, 3);
}

fn guard_yields_to_any_opponent_and_later_picks_a_new_spot<B: Brain>() {
    let mut scene = Scene::<B>::soldier();
    assert_eq!(scene.thoughts(), [Guard, Guard]);
    let corpse = scene.opponent(east(50.0));
    scene.world.kill(corpse);
    assert_eq!(scene.think(), Idle);
    scene.remove(corpse);
    scene.put_me(east(100.0));
    assert_eq!(scene.thoughts(), [Guard, Guard]);
    assert!(scene.me().destination.unwrap().x >= 97.0);
}

fn guard_keeps_its_spot_until_it_is_near<B: Brain>() {
    let mut scene = Scene::<B>::soldier();
    assert_eq!((scene.think(), scene.me().destination), (Guard, None));
    scene.think();
    let spot = scene.me().destination.unwrap();
    scene.put_me(Point::new(spot.x + 0.51, spot.y));
    assert_eq!((scene.think(), scene.me().destination), (Guard, Some(spot)));
    scene.put_me(Point::new(spot.x + 0.49, spot.y));
    assert_eq!(scene.think(), Guard);
    assert_ne!(scene.me().destination.unwrap(), spot);
}

fn guard_picks_spots_up_to_three_metres_off_on_each_axis<B: Brain>() {
    let mut scene = Scene::<B>::soldier();
    scene.think();
    let offsets = [(); 200].map(|()| {
        let from = scene.me().position;
        scene.think();
        let spot = scene.me().destination.unwrap();
        scene.put_me(spot);
        [spot.x - from.x, spot.y - from.y]
    });
    for mut axis in [0, 1].map(|axis| offsets.map(|offset| offset[axis])) {
        axis.sort_by(f32::total_cmp);
        assert!((-3.001..-2.7).contains(&axis[0]) && (2.7..3.001).contains(&axis[199]), "{axis:?}");
    }
}

fn removal_sends_only_those_after_that_unit_to_idle<B: Brain>() {
    for (x, state) in [(10.0, Chase), (5.0, Attack)] {
        let (mut scene, target) = engaged::<B>(x, state);
        let bystander = scene.opponent(east(30.0));
        scene.remove(bystander);
        assert_eq!(scene.state(), state);
        scene.remove(target);
        assert_eq!(scene.state(), Idle);
    }
}

fn removal_of_a_former_target_changes_nothing<B: Brain>() {
    for ((first, was), (second, is)) in
        [((10.0, Chase), (5.0, Attack)), ((5.0, Attack), (10.0, Chase))]
    {
        let (mut scene, former) = engaged::<B>(first, was);
        scene.world.kill(former);
        scene.opponent(east(second));
        assert_eq!(scene.thoughts(), [Idle, is]);
        scene.remove(former);
        assert_eq!(scene.state(), is);
    }
}

fn removal_leaves_move_and_guard_alone<B: Brain>() {
    for (mut scene, state) in [(Scene::<B>::enemy(), Move), (Scene::soldier(), Guard)] {
        scene.think();
        let opponent = scene.opponent(east(30.0));
        scene.remove(opponent);
        assert_eq!(scene.state(), state);
    }
}
