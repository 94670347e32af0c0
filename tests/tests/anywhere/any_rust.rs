//! A row may hold any Rust.

#![allow(unpredictable_function_pointer_comparisons)]

use fsm_core::{Machine, StateMachine};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Debug, PartialEq)]
struct Point {
    x: i32,
}

fn pair<A: Default, B: Default>() -> (A, B) {
    Default::default()
}

fn history(log: &mut Vec<String>) {
    log.push("history".into());
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(
    event = i32,
    context = Vec<String>,
)]
#[fsm(allow(trap,))]
enum Busy {
    #[initial]
    #[enter(
        let map: BTreeMap<u8, u8> = BTreeMap::new();
        ctx.push(map.len().to_string())
    )]
    #[on(
        n if n < *low && *high > n => Range {
            low: n << 1,
            high: if n < high { high >> 1 } else { 0 },
        },
    )]
    #[on(10 =>
        Range { low: pair::<i32, u8>().0, high: [1, 2].into_iter().fold(high, |sum, n| sum + n) }
    )]
    #[on(11 =>
        Range { low: <BTreeMap<i32, i32> as Default>::default().len() as i32, high: low | high }
    )]
    #[on(12 => { history(ctx) })]
    #[on(
        n @ 20..30
            if match n {
                20 | 21 => true,
                other => other < *low
            } =>
        {
            let parse = |text: &str| -> Option<i32> {
                let n = text.parse::<i32>().ok()?;
                if n < 0 {
                    return None;
                }
                Some(n)
            };
            fn half(n: i32) -> Option<i32> {
                Some(n.checked_div(2)? + 1)
            }
            if let Some(n) = parse("8").and_then(half) {
                ctx.push(format!("{n} {low:>high$} {{low}}", high = 3));
            }
            'search: for n in 0.. {
                match n {
                    0..3 => continue,
                    _ => break 'search
                }
            }
        }
    )]
    #[on(
        30.. if let Ok(n) = u8::try_from(*high)
            && n > 0 => Calling(|a, b| a - b, pair::<u8, u8>())
    )]
    #[update(let _ = ctx.len())]
    #[update(std::cell::RefCell::new(ctx.len()).borrow().to_string().as_str().get(..1))]
    #[when(if let Some(high) = ctx.get(5) { high.is_empty() } else { false } =>
        Range { low, high }
    )]
    #[when(Point { x: *low } == Point { x: 99 } => Range { low: 0, high })]
    #[when(
        let 50..=60 = *low
            && let Some(last) = ctx.pop() => Range { low: last.len() as i32, high }
    )]
    #[every(
        Duration::from_secs(pair::<u64, u64>().0 + 1),
        ctx.retain(|line| line.len() < 9),
    )]
    Range { low: i32, high: i32 },
    #[terminal]
    #[enter(ctx.push(_0(5, 3).to_string()))]
    Calling(fn(i32, i32) -> i32, (u8, u8)),
}

fn after(low: i32, event: Option<i32>) -> (Busy, Vec<String>) {
    let mut log = vec!["a long first line".to_owned()];
    let mut busy = Machine::resume(Busy::Range { low, high: 8 });
    match event {
        Some(event) => _ = busy.send(event, &mut log).unwrap(),
        None => _ = busy.tick(Duration::from_secs(1), &mut log),
    }
    (busy.into_state(), log)
}

#[test]
fn comparisons_turbofish_and_closures_do_not_split_a_target() {
    assert_eq!(after(5, Some(3)).0, Busy::Range { low: 6, high: 4 });
    assert_eq!(after(5, Some(10)).0, Busy::Range { low: 0, high: 11 });
    assert_eq!(after(5, Some(11)).0, Busy::Range { low: 0, high: 13 });
    assert_eq!(after(5, Some(30)).1[1], "2");
}

#[test]
fn blocks_may_hold_items_loops_and_closures_that_return() {
    assert_eq!(after(5, Some(20)).1[1], "5   5 {low}");
    assert_eq!(after(5, Some(12)).1[1], "history");
}

#[test]
fn conditions_may_hold_struct_literals_and_let_chains() {
    assert_eq!(after(99, None).0, Busy::Range { low: 0, high: 8 });
    assert_eq!(after(55, None).0, Busy::Range { low: 17, high: 8 });
    assert!(after(1, None).1.is_empty());
}

#[test]
fn a_comparison_may_follow_a_cast() {
    #[derive(Debug, PartialEq, StateMachine)]
    #[fsm(event = i8)]
    enum Gauge {
        #[initial]
        #[on(level => Read { is_low: level as u8 <= 4, level })]
        Unread,
        #[terminal]
        Read { is_low: bool, level: i8 },
    }
    let mut gauge = Machine::resume(Gauge::Unread);
    gauge.send(-1, &mut ()).unwrap();
    assert_eq!(gauge.state(), &Gauge::Read { is_low: false, level: -1 });
}
