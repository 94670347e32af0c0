//! The panels round the field: the units, the training, and the chosen unit's AI.

use super::battle::{Battle, Entry, Order};
use super::field::piece;
use super::view::{clock, colour, panel};
use crate::styles::derived::{Ai, AiTag};
use crate::{Point, Soldier, StateName, Unit};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, Paragraph};

const BAR_CELLS: u32 = 6;

pub fn draw_units(battle: &Battle, frame: &mut Frame, area: Rect) {
    let chosen = battle.chosen().map(|(unit, _)| unit);
    let rows = battle.world.units().map(|(unit, state)| {
        let full = (unit.hit_points * BAR_CELLS).div_ceil(unit.kind.full_hit_points());
        let name = Span::from(format!(" {:14}", unit.to_string()));
        Line::from(vec![
            piece(unit, state),
            if chosen == Some(unit) { name.bold() } else { name },
            "━".repeat(full as usize).into(),
            "─".repeat((BAR_CELLS - full) as usize).dim(),
            if unit.is_alive() { format!("  {state}").fg(colour(state)) } else { "  dead".dim() },
        ])
    });
    let list = List::new(rows).block(panel(" Units ".bold()));
    let list = list.highlight_symbol("▸ ");
    let mut choice = ListState::default().with_selected(battle.chosen_place());
    frame.render_stateful_widget(list, area, &mut choice);
}

pub fn draw_training(battle: &Battle, frame: &mut Frame, area: Rect) {
    let offer = |(key, rank): (u8, Soldier)| {
        let cost = rank.cost() + battle.weapon.cost();
        let price = Span::from(format!("{:9}{cost} points", format!("{rank:?}")));
        let queue = match battle.world.in_training(rank) {
            0 => String::new(),
            soldiers => format!("  {soldiers} due"),
        };
        let price = if cost <= battle.world.points() { price } else { price.dim() };
        Line::from(vec![format!(" {key} ").bold(), price, queue.green()])
    };
    let news = match &battle.last_order {
        None => Span::default(),
        Some(Order { rank, weapon, result: Ok(()) }) => {
            format!(" Ordered: {rank:?}, {weapon:?}").green()
        }
        Some(Order { result: Err(short), .. }) => {
            format!(" Needed {} points, had {}", short.cost, short.points).red()
        }
    };
    let lines: Vec<_> = (1..).zip(Soldier::ALL).map(offer).chain([news.into()]).collect();
    let title = format!(" Train with a {:?} ", battle.weapon).bold();
    frame.render_widget(Paragraph::new(lines).block(panel(title)), area);
}

pub fn draw_chosen(battle: &Battle, frame: &mut Frame, area: Rect) {
    let Some((unit, machine)) = battle.chosen() else {
        let block = panel(" No unit ".bold());
        frame.render_widget(Paragraph::new(" The field is empty.".dim()).block(block), area);
        return;
    };
    let (left, full) = (unit.hit_points, unit.kind.full_hit_points());
    let title = vec![
        format!(" {unit} ").bold(),
        format!("{:?}, {left}/{full} hit points ", unit.weapon).into(),
    ];
    let now = Line::from(vec![
        format!("{:>9}  ", "now").dim(),
        format!(" {} ", machine.tag()).black().bg(tag_colour(machine.tag())),
        format!(" {}", describe(battle, unit, machine.state())).into(),
    ]);
    let lines: Vec<_> = [now].into_iter().chain(battle.log().map(transition)).collect();
    frame.render_widget(Paragraph::new(lines).block(panel(title)), area);
}

/// The fields of a state, in words.
fn describe(battle: &Battle, unit: &Unit, state: &Ai) -> String {
    let name = |id| battle.unit(id).map_or_else(|| id.to_string(), Unit::to_string);
    let place = |at: Point| format!("({:.1}, {:.1})", at.x, at.y);
    match *state {
        _ if !unit.is_alive() => "when it died".to_owned(),
        Ai::Idle => "choosing what to do".to_owned(),
        Ai::Chase { target, goal: None } => name(target),
        Ai::Chase { target, goal: Some(goal) } => {
            format!("{}, last seen at {}", name(target), place(goal))
        }
        Ai::Attack { target } => {
            format!("{}, next shot in {:.2}s", name(target), unit.cooldown.as_secs_f32())
        }
        Ai::Move { .. } => "to the base".to_owned(),
        Ai::Guard { spot } => {
            spot.map_or_else(String::new, |at| format!("strolling to {}", place(at)))
        }
    }
}

/// A transition, with the source text of the row that made it.
fn transition(&Entry { tick, step }: &Entry) -> Line<'static> {
    let state = |tag: AiTag| format!("{:7}", tag.to_string()).fg(tag_colour(tag));
    let cause = step.row().map_or_else(String::new, |row| match row.guard() {
        Some(guard) => format!(" {} if {guard}", row.trigger()),
        None => format!(" {}", row.trigger()),
    });
    let time = format!("{:>9}  ", clock(tick)).dim();
    Line::from(vec![time, state(step.source()), "→ ".dim(), state(step.target()), cause.into()])
}

fn tag_colour(tag: AiTag) -> Color {
    colour(match tag {
        AiTag::Idle => StateName::Idle,
        AiTag::Chase => StateName::Chase,
        AiTag::Attack => StateName::Attack,
        AiTag::Move => StateName::Move,
        AiTag::Guard => StateName::Guard,
    })
}
