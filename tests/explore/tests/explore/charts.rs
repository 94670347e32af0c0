//! Every kind of row is seen when it fires, and every part of a machine tells situations apart.

use crate::texts;
use fsm_core::explore::Explorer;
use fsm_core::{Machine, StateMachine};

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = u8)]
enum LookUp {
    #[initial]
    #[on(0 => Odd)]
    #[on(1 => {})]
    Even,
    #[on(0 => Even)]
    #[on(2 => Even)]
    Odd,
}

#[test]
fn a_look_up_table_reports_the_rows_that_fire_and_none_for_a_rejection() {
    let unfired = |events: &[u8]| {
        let explorer = Explorer::new(Machine::resume(LookUp::Even), ()).events(events.to_vec());
        texts(explorer.run().unfired())
    };
    assert_eq!(unfired(&[0, 1, 9]), ["Odd: on 2 => Even"]);
    assert_eq!(unfired(&[2, 9]).len(), 4);
}

#[test]
fn outside_a_search_reporting_allocates_nothing() {
    let allocations = allocation_counter::measure(|| {
        let mut machine = Machine::<LookUp>::start(&mut ());
        assert!((0..1_000).all(|_| machine.send(0, &mut ()).is_ok()));
    });
    assert_eq!(allocations.count_total, 0);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Start,
    Load,
    Loaded,
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Job, context = bool, allow(unused_event))]
pub enum Tray {
    #[initial]
    #[on(Load => Full)]
    #[when(*ctx => Full)]
    Empty,
    #[terminal]
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Job, context = bool, queue = 2)]
pub enum Printer {
    #[initial]
    #[on(Start => Loading)]
    Off,
    #[defer(Print)]
    #[done({
        let _ = queue.raise(Job::Loaded);
        Checking
    })]
    Loading {
        #[region]
        tray: Machine<Tray>,
    },
    #[always(Ready)]
    Checking,
    #[on(Print => Printing)]
    #[on(Loaded => {})]
    Ready,
    #[on(Loaded => {})]
    #[after(2s => Off)]
    Printing,
}

pub fn printer() -> Explorer<Printer, Job, bool> {
    Explorer::new(Machine::resume(Printer::Off), false).events([Job::Start, Job::Load, Job::Print])
}

#[test]
fn the_later_rows_of_a_call_and_those_of_regions_are_all_seen() {
    let report = printer().run();
    assert_eq!(texts(report.unfired()), ["Empty: when *ctx => Full"]);

    let waits = |printer: &Machine<Printer>, _: &bool| printer.tag() != PrinterTag::Printing;
    let report = printer().invariant("waits", waits).run();
    let steps = "\
1. send Start
     Off -> Loading (on Start)
2. send Load
     Tray: Empty -> Full (on Load)
     Loading -> Checking (done)
     Checking -> Ready (always)
     Ready stays (on Loaded)
3. send Print
     Ready -> Printing (on Print)";
    assert_eq!(report.counterexample("waits").unwrap().to_string(), steps);
}

#[test]
fn deferred_events_tell_situations_apart() {
    // Loading has none, one or two in its queue. Off, Ready and Printing have none.
    assert_eq!(printer().run().situations(), 6);
}

#[test]
fn a_tick_follows_a_change() {
    assert!(
        printer().change("paper is put in", |loaded| *loaded = true).run().unfired().is_empty()
    );
}

#[test]
fn what_history_remembers_tells_situations_apart() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = char)]
    #[group(On = [Radio, Tape], on('0' => Off))]
    enum Player {
        #[initial]
        #[on('1' => history(On))]
        Off,
        #[on('>' => Tape)]
        Radio,
        Tape,
    }
    let report = Explorer::new(Machine::resume(Player::Off), ())
        .events("01>".chars())
        .can_always_reach("radio", |player, ()| player.tag() == PlayerTag::Radio)
        .run();
    // Off remembers nothing, Radio or Tape. Radio follows the first two of those, and Tape all three.
    assert_eq!(report.situations(), 8);
    assert_eq!(report.counterexample("radio").unwrap().len(), 2);
}

#[test]
fn the_stack_tells_situations_apart() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = char, stack = 3)]
    #[on('(' => push(Round))]
    #[on('[' => push(Square))]
    enum Brackets {
        #[initial]
        Top,
        #[on(')' => pop)]
        Round,
        #[on(']' => pop)]
        Square,
    }
    let report = Explorer::new(Machine::resume(Brackets::Top), ())
        .events("()[]".chars())
        .can_always_reach("closed", |brackets, ()| brackets.suspended().count() == 0)
        .run();
    report.assert_ok();
    assert_eq!((report.situations(), report.unfired().len()), (1 + 2 + 4 + 8, 0));
}

#[test]
fn a_move_that_fails_is_an_ordinary_move() {
    #[derive(Clone, Default, PartialEq, Eq, Hash)]
    struct Disk {
        is_full: bool,
        is_logged: bool,
    }

    impl Disk {
        fn write(&self) -> Result<(), &'static str> {
            if self.is_full { Err("disk full") } else { Ok(()) }
        }
    }

    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = (), context = Disk, error = &'static str)]
    enum Journal {
        #[initial]
        #[on(() => Open)]
        Closed,
        #[enter({
            ctx.write()?;
            ctx.is_logged = true
        })]
        #[after(1s => try {
            ctx.write()?;
            Closed
        })]
        Open,
    }

    let report = Explorer::new(Machine::resume(Journal::Closed), Disk::default())
        .events([()])
        .change("the disk fills", |disk| disk.is_full = true)
        .invariant("logged", |journal, disk| journal.tag() == JournalTag::Closed || disk.is_logged)
        .can_always_reach("closed", |journal, _| journal.tag() == JournalTag::Closed)
        .run();
    let steps =
        "1. the disk fills\n2. send ()\n     Closed -> Open (on ())\n     failed: \"disk full\"";
    assert_eq!(report.counterexample("logged").unwrap().to_string(), steps);
    assert_eq!(report.counterexample("closed").unwrap().len(), 2);
    assert!(report.is_complete() && report.counterexample("panic").is_none());
}

#[test]
fn a_machine_may_be_generic_and_borrow() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = &'a T)]
    enum Latch<'a, T> {
        #[initial]
        #[on(value => Holding(value))]
        Empty,
        #[after(1s => Empty)]
        Holding(&'a T),
    }
    let words = [String::from("one"), String::from("two")];
    assert_eq!(
        Explorer::new(Machine::resume(Latch::Empty), ()).events(&words).run().situations(),
        3
    );
}

#[test]
fn a_machine_that_a_condition_runs_adds_no_coverage() {
    let report = Explorer::new(Machine::resume(LookUp::Even), ())
        .invariant("takes 0", |machine, ()| machine.clone().send(0, &mut ()).is_ok())
        .run();
    report.assert_ok();
    assert_eq!((report.unfired().len(), report.paths().len()), (4, 0));
}

#[test]
fn a_row_for_a_run_of_events_is_seen() {
    #[derive(Clone, PartialEq, Eq, Hash, StateMachine)]
    #[fsm(event = u8, context = usize, allow(dead_end))]
    enum Console {
        #[initial]
        #[on_run(text @ 0x20.. => {
            *ctx = text.len();
        })]
        Printing,
    }
    let report = Explorer::new(Machine::resume(Console::Printing), 0).events(*b"a\n").run();
    assert_eq!((report.situations(), report.unfired().len()), (2, 0));
}
