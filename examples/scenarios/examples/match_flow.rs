//! A fighter through one match: seven states that share a blackboard and pick animations.
//!
//! The blackboard is just the context. The game writes to it, and the states read and write it.
//!
//! `cargo run --example match_flow`

use fastrand::Rng;
use fsm_core::{Machine, StateMachine};
use std::time::Duration;

const SEED: u64 = 1;
const FRAME: Duration = Duration::from_millis(50);
const SPEED: f32 = 4.0;

#[derive(Debug, StateMachine)]
#[fsm(context = Blackboard)]
// Attributes on the enum run first, in every state.
#[update(ctx.clip_time += dt)]
#[group(
    Alive = [Idle, Move, Attack],
    update(ctx.match_time += dt),
    when(ctx.health == 0 => Die),
    when(ctx.phase == Phase::Over => End),
)]
enum Fighter {
    #[initial]
    #[enter(
        ctx.show(Clip::Idle);
        ctx.visible = false
    )]
    #[exit(ctx.visible = true)]
    #[when(matches!(ctx.phase, Phase::Countdown | Phase::Playing) => WaitingStart)]
    Inactive,

    #[enter(
        ctx.show(Clip::Idle);
        ctx.health = 3
    )]
    #[exit(ctx.match_time = Duration::ZERO)]
    #[when(ctx.phase == Phase::Playing => Idle)]
    WaitingStart,

    #[enter(
        ctx.show(Clip::Idle);
        ctx.blocking = true
    )]
    #[exit(ctx.blocking = false)]
    #[when(ctx.enemy_distance == Some(0.0) => Attack)]
    #[when(ctx.enemy_distance.is_some() => Move)]
    Idle,

    #[enter(
        ctx.show(Clip::Run);
        ctx.speed = SPEED
    )]
    #[exit(ctx.speed = 0.0)]
    #[update(ctx.close_in(dt))]
    #[when(ctx.enemy_distance == Some(0.0) => Attack)]
    #[when(ctx.enemy_distance.is_none() => Idle)]
    Move,

    #[enter(ctx.show(Clip::Swing))]
    #[exit(ctx.enemy_distance = None)]
    #[when(ctx.clip_is_over() => {
        ctx.kills += 1;
        Idle
    })]
    Attack,

    #[enter(ctx.show(Clip::Die))]
    #[exit(ctx.deaths += 1)]
    #[when(ctx.clip_is_over() => End)]
    Die,

    #[enter(ctx.show(if ctx.health > 0 { Clip::Cheer } else { Clip::Ghost }))]
    #[exit(ctx.kills = 0)]
    #[when(ctx.phase == Phase::Lobby => Inactive)]
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Lobby,
    Countdown,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Clip {
    #[default]
    Idle,
    Run,
    Swing,
    Die,
    Cheer,
    Ghost,
}

impl Clip {
    const PICTURES: u128 = 6;
    const PICTURE_TIME: Duration = Duration::from_millis(100);

    fn loops(self) -> bool {
        !matches!(self, Self::Swing | Self::Die)
    }
}

#[derive(Default)]
struct Blackboard {
    phase: Phase,
    health: u32,
    kills: u32,
    deaths: u32,
    match_time: Duration,
    enemy_distance: Option<f32>,
    speed: f32,
    blocking: bool,
    visible: bool,
    clip: Clip,
    clip_time: Duration,
}

impl Blackboard {
    fn show(&mut self, clip: Clip) {
        (self.clip, self.clip_time) = (clip, Duration::ZERO);
    }

    /// Which picture of the clip to draw, or `None` once one that does not loop has played.
    fn picture(&self) -> Option<u128> {
        let shown = self.clip_time.as_nanos() / Clip::PICTURE_TIME.as_nanos();
        (self.clip.loops() || shown < Clip::PICTURES).then_some(shown % Clip::PICTURES)
    }

    fn clip_is_over(&self) -> bool {
        self.picture().is_none()
    }

    fn close_in(&mut self, dt: Duration) {
        let stride = self.speed * dt.as_secs_f32();
        self.enemy_distance = self.enemy_distance.map(|metres| (metres - stride).max(0.0));
    }
}

/// The rest of the game, which knows the blackboard and nothing of the machine.
fn run_game(board: &mut Blackboard, time: Duration, rng: &mut Rng) {
    board.phase = match time.as_secs() {
        1..3 => Phase::Countdown,
        3..13 => Phase::Playing,
        13..15 => Phase::Over,
        _ => Phase::Lobby,
    };
    match board.enemy_distance {
        _ if board.phase != Phase::Playing => board.enemy_distance = None,
        None if rng.u8(..15) == 0 => board.enemy_distance = Some(f32::from(rng.u8(2..8))),
        Some(0.0) if !board.blocking && rng.u8(..10) == 0 => {
            board.health = board.health.saturating_sub(1)
        }
        _ => {}
    }
}

fn play(seed: u64) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    let board = &mut Blackboard::default();
    let mut fighter = Machine::<Fighter>::start(board);
    let mut story = vec![format!("  time  {:9}  health  kills  {:24}  animation", "game", "state")];

    for time in (1..=300).map(|frame| FRAME * frame) {
        run_game(board, time, &mut rng);
        let step = fighter.tick(FRAME, board);
        if step.transitioned() {
            let Blackboard { phase, health, kills, clip, visible, .. } = *board;
            let (time, phase) = (time.as_secs_f32(), format!("{phase:?}"));
            let change = format!("{} -> {}", step.source(), step.target());
            let mode = if clip.loops() { "looping" } else { "once" };
            let hidden = if visible { "" } else { ", hidden" };
            story.push(format!(
                "{time:5.2}s  {phase:9}  {health:6}  {kills:5}  {change:24}  {clip:?}, {mode}{hidden}"
            ));
        }
    }
    let (seconds, deaths) = (board.match_time.as_secs_f32(), board.deaths);
    story.push(format!("\nTime in play: {seconds:.2}s. Deaths: {deaths}."));
    story
}

fn main() {
    println!("{}", play(SEED).join("\n"));
}

#[cfg(test)]
#[path = "tests/match_flow.rs"]
mod tests;
