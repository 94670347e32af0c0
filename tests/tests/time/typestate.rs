//! Named timers, clocks and `always` in the typestate view.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug)]
enum Input {
    Insert,
    Touch,
    Eject,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Input, context = Log, typestate, clock)]
enum Teller {
    #[initial]
    #[on(Insert => Reading)]
    Empty,
    #[enter(ctx.note("read"))]
    #[always(ctx.open => Menu)]
    #[always(Kept)]
    Reading,
    #[after(patience: 30ms => Kept)]
    #[on(Touch => {
        patience.restart();
    })]
    #[on(Eject if elapsed >= ms(10) => Thanking)]
    Menu,
    #[always(Empty)]
    Thanking,
    #[terminal]
    Kept,
}

fn menu(log: &mut Log) -> TellerMenu {
    log.open = true;
    match TellerEmpty::new(log).insert(log) {
        TellerEmptyOnInsert::Menu(menu) => menu,
        TellerEmptyOnInsert::Kept(_) => panic!("the card was good"),
    }
}

#[test]
fn a_method_gives_the_states_in_which_the_call_can_end() {
    let log = &mut Log::default();
    assert!(matches!(TellerEmpty::new(log).insert(log), TellerEmptyOnInsert::Kept(_)));
    assert_eq!(log.take(), "read");
}

#[test]
fn a_method_reads_the_clock_and_restarts_a_timer() {
    let log = &mut Log::default();
    let (menu, _) = menu(log).eject(log).unwrap_err().into_parts();
    let mut teller = Machine::from(menu);
    teller.advance(ms(20), log);

    let teller = Machine::from(TellerMenu::try_from(teller).unwrap().touch(log));
    assert_eq!((teller.elapsed(), teller.next_deadline()), (Some(ms(20)), Some(ms(30))));
    let empty: TellerEmpty = TellerMenu::try_from(teller).unwrap().eject(log).unwrap();
    assert_eq!(Machine::from(empty).tag(), TellerTag::Empty);
}

#[test]
fn a_refusal_is_padded() {
    let log = &mut Log::default();
    let refused = menu(log).eject(log).unwrap_err();
    assert_eq!(format!("{refused:>60}"), format!("{:>60}", refused.to_string()));
}
