//! A panic in user code is a counterexample, and the search goes on around it.

use crate::{panic_of, texts};
use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = char, context = u8)]
enum Shelf {
    #[initial]
    #[on('+' if *ctx < 3 => {
        *ctx += 1;
    })]
    #[on('x' => Selling { price: 1 })]
    Stocking,
    // The body owns the field, so its panic poisons the machine.
    #[on('-' => {
        *ctx = ctx.checked_sub(price).expect("nothing left");
        Stocking
    })]
    Selling { price: u8 },
}

fn shelf(events: &str) -> Explorer<Shelf, char, u8> {
    Explorer::new(Machine::resume(Shelf::Stocking), 0).events(events.chars())
}

#[test]
fn a_panic_in_a_row_has_its_place_and_the_shortest_way_there() {
    let report = shelf("+-x").run();
    assert_eq!((report.is_complete(), report.situations()), (true, 8));
    let path = report.counterexample("panic").unwrap();
    assert_eq!((path.len(), path.machine().tag()), (2, ShelfTag::Selling));
    let message = panic_of(|| report.assert_ok());
    assert!(message.contains("there is a panic after 2 moves:"), "{message}");
    let line = 1 + include_str!("panics.rs").lines().position(|it| it.contains("expect(")).unwrap();
    assert!(
        message.contains(&format!("2. send '-'\n     panicked at {}:{line}:", file!())),
        "{message}"
    );
    assert!(message.ends_with(": nothing left"), "{message}");
}

#[test]
fn a_row_that_always_panics_is_in_no_path() {
    let report = shelf("-x").run();
    assert!(texts(report.unfired()).contains(&"Selling: on '-' => Stocking".to_owned()));
    assert_eq!(report.paths().iter().map(|path| path.len()).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_panic_in_any_closure_is_one_too() {
    let fails = |_: &Machine<Shelf>, &stock: &u8| stock < 2 || panic!("too many: {stock}");
    let explorers = [
        shelf("+").invariant("check", fails),
        shelf("+").can_always_reach("check", fails),
        shelf("+").within(fails),
        shelf("+").change("count", |stock| assert!(*stock < 1, "too many: 2")),
    ];
    for report in explorers.map(Explorer::run) {
        let path = report.counterexample("panic").unwrap();
        assert_eq!(path.len(), 2);
        assert!(path.to_string().ends_with("too many: 2"), "{path}");
    }
}
