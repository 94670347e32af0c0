//! `TABLE`, and the source text in it.

use fsm_core::table::{NodeKind, RowKind};
use fsm_core::{Machine, Row, StateMachine};

#[derive(Debug)]
enum Input {
    Number(i32),
    Word { text: &'static str },
}

#[derive(StateMachine)]
#[fsm(event = Input, context = Vec<i32>)]
#[when(ctx.len() > 9 && !ctx.contains(&-1) => Full)]
enum Tally {
    #[initial]
    #[update(ctx.sort_unstable())]
    #[on(Number(n @ (-9..=9 | 100..)) if n * 2 < *ctx.first().unwrap_or(&0) => {
        ctx.push(n);
    })]
    #[on(Word { text, .. } if text.parse::<i32>().is_ok_and(|n| -n >= 2) =>
        None -> enum Next { Open, Full }
    )]
    #[after(1.5s if matches!(ctx[..], [_, ..]) => Open)]
    Open,
    #[terminal]
    Full,
}

#[test]
fn rows_keep_their_source_text() {
    let rows: Vec<String> = Tally::TABLE.rows().iter().map(Row::to_string).collect();
    assert_eq!(
        rows,
        [
            "Tally: when ctx.len() > 9 && !ctx.contains(&-1) => Full",
            "Open: on Number(n @ (-9..=9 | 100..)) if n * 2 < *ctx.first().unwrap_or(&0)",
            "Open: on Word { text, .. } if text.parse::<i32>().is_ok_and(|n| -n >= 2) => Open | Full",
            "Open: after 1.5s if matches!(ctx[..], [_, ..]) => Open",
        ]
    );
}

#[test]
fn the_table_is_const_data() {
    const STATES: usize = Tally::TABLE.states().len();
    const SHARED: &Row = &Tally::TABLE.rows()[0];
    assert_eq!((STATES, Tally::TABLE.initial()), (2, TallyTag::Open as usize));
    assert!(Tally::TABLE.states()[TallyTag::Full as usize].is_terminal());
    assert_eq!(
        (SHARED.kind(), SHARED.owner().kind(), SHARED.guard()),
        (RowKind::When, NodeKind::Machine, None)
    );
}

#[test]
fn a_step_points_at_its_row() {
    let mut tally = Machine::resume(Tally::Open);
    let index = |step: fsm_core::Step<Tally>| step.row().map(Row::index);
    assert_eq!(index(tally.send(Input::Number(-1), &mut vec![]).unwrap()), Some(1));
    assert_eq!(index(tally.send(Input::Word { text: "-5" }, &mut vec![]).unwrap()), Some(2));
    assert_eq!(index(tally.tick(crate::ms(1_500), &mut vec![1])), Some(3));
}
