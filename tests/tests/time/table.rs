//! `always`, guarded `done` and named timers in the table, its diagrams and the inspector.

use crate::ms;
use fsm_core::inspect::Recorder;
use fsm_core::table::RowKind;
use fsm_core::{Machine, StateMachine};

#[derive(Clone, StateMachine)]
#[fsm(context = Recorder)]
enum Fuse {
    #[initial]
    #[after(10ms => Blown)]
    Whole,
    #[terminal]
    Blown,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("box", step))]
#[group(Live = [Armed], after(hold: 90s => Check), on('h' => history(Live)))]
enum Breaker {
    #[initial]
    #[every(poll: 1min if fuse.is_terminal(), None -> enum Polled { Check })]
    #[done(if is_mended(ctx) => Off)]
    #[done(Check)]
    Armed {
        #[region]
        fuse: Machine<Fuse>,
    },
    #[always(is_mended(ctx) => Armed)]
    #[always(Off)]
    Check,
    #[terminal]
    Off,
}

fn is_mended(_: &Recorder) -> bool {
    false
}

#[test]
fn rows_have_their_kind_trigger_and_guard() {
    let rows = Breaker::TABLE.rows().iter();
    assert_eq!(
        rows.map(|row| (row.kind(), row.trigger(), row.guard())).collect::<Vec<_>>(),
        [
            (RowKind::After, "hold: 90s", None),
            (RowKind::On, "'h'", None),
            (RowKind::Every, "poll: 1min", Some("fuse.is_terminal()")),
            (RowKind::Done, "", Some("is_mended(ctx)")),
            (RowKind::Done, "", None),
            (RowKind::Always, "is_mended(ctx)", None),
            (RowKind::Always, "", None),
        ]
    );
}

#[test]
fn coverage_counts_each_row_of_a_call_and_the_page_names_them() {
    let mut recorder = Recorder::new();
    Machine::<Breaker>::start(&mut recorder).advance(ms(10), &mut recorder);
    let unfired = recorder.unfired::<Breaker>();
    assert_eq!(
        unfired.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "Live: after hold: 90s => Check",
            "Live: on 'h' => history(Live)",
            "Armed: every poll: 1min if fuse.is_terminal() => Check",
            "Armed: done if is_mended(ctx) => Off",
            "Check: always is_mended(ctx) => Armed",
        ]
    );
    let page = recorder.html();
    for label in ["after hold: 90s", "done if is_mended(ctx)", "always"] {
        assert!(page.contains(&format!("\"{label}\"")), "{label}");
    }
}

#[test]
fn text_and_diagrams_show_them() {
    let table = Breaker::TABLE;
    for (output, expected) in [
        (table.to_string(), include_str!("../diagrams/breaker.txt")),
        (table.mermaid().to_string(), include_str!("../diagrams/breaker.mmd")),
        (table.dot().to_string(), include_str!("../diagrams/breaker.dot")),
    ] {
        assert!(output == expected.trim_end(), "it is now:\n{output}");
    }
}
