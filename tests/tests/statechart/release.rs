//! A transition in a region releases the deferred events of every machine around it.

use crate::{Log, ms};
use fsm_core::prelude::*;

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Heater {
    #[initial]
    #[on('w' => Warm)]
    #[on('m' => move Heated::Warm -> enum Heated { Warm })]
    #[on('s' => {})]
    #[after(10ms => Warm)]
    Cold,
    #[on('j' => {
        ctx.note("printed");
    })]
    #[on('c' => Cold)]
    Warm,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, allow(dead_end))]
enum Casing {
    #[initial]
    On(#[region] Machine<Heater>),
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, queue = 4, allow(dead_end, unreachable))]
#[defer('j')]
#[observe(ctx.note("held"))]
enum Printer {
    #[initial]
    Near(#[region] Machine<Heater>),
    Far(#[region] Machine<Casing>),
}

fn printers() -> [Machine<Printer>; 2] {
    let heater = || Machine::resume(Heater::Cold);
    [Printer::Near(heater()), Printer::Far(Machine::resume(Casing::On(heater())))]
        .map(Machine::resume)
}

#[test]
fn by_an_event_at_any_depth() {
    let log = &mut Log::default();
    for event in ['w', 'm'] {
        for mut printer in printers() {
            assert_eq!(log.send(&mut printer, ['j', 'j', event]), "printed printed");
        }
    }
}

#[test]
fn by_a_timer_at_any_depth() {
    let log = &mut Log::default();
    for mut printer in printers() {
        log.send(&mut printer, ['j']);
        printer.tick(ms(10), log);
        assert_eq!(log.take(), "printed");
    }
}

#[test]
fn not_by_a_row_that_stays() {
    let log = &mut Log::default();
    for mut printer in printers() {
        assert_eq!(log.send(&mut printer, ['j']), "held");
        assert_eq!(log.send(&mut printer, ['s']), "");
    }
}

#[tokio::test]
async fn under_an_async_parent() {
    #[derive(StateMachine)]
    #[fsm(event = char, context = Log, queue = 1, async, allow(dead_end))]
    enum Spooler {
        #[initial]
        #[defer('j')]
        On(#[region] Machine<Casing>),
    }
    let log = &mut Log::default();
    let mut spooler = Machine::<Spooler>::start_async(log).await;
    for event in "jwcj".chars() {
        spooler.send_async(event, log).await.unwrap();
    }
    spooler.advance_async(ms(10), log).await;
    assert_eq!(log.take(), "printed printed");
}
