//! Raised and deferred events.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

/// Not `Clone`.
#[derive(Debug, PartialEq)]
enum Mail {
    Job(u8),
    Raise(Vec<Mail>),
    Warm(Vec<Mail>),
    Open,
    Close,
}
use Mail::{Close, Job, Open, Raise, Warm};

#[derive(Debug, StateMachine)]
#[fsm(event = Mail, context = Log, queue = 3)]
#[on(Raise(all) => {
    for mail in all {
        queue.raise(mail).unwrap_or_else(|back| ctx.note(format_args!("{back:?}")))
    }
})]
#[group(Busy = [Cold, Warming], defer(Job(_)))]
enum Printer {
    #[initial]
    #[on(Warm(all) => {
        all.into_iter().for_each(|mail| queue.raise(mail).unwrap());
        Warming
    })]
    #[on(Open => Ready)]
    Cold,

    #[enter(ctx.note("+warming"))]
    #[on(Open => Ready)]
    #[on(Job(9) => {
        ctx.note("urgent");
    })]
    #[after(5ms => Ready)]
    Warming,

    #[enter(ctx.note("+ready"))]
    #[on(Job(0) => {
        ctx.note("jam");
        Cold
    })]
    #[on(Job(number) => {
        ctx.note(number);
    })]
    #[on(Close => Cold)]
    Ready,
}

fn cold() -> (Log, Machine<Printer>) {
    (Log::default(), Machine::resume(Printer::Cold))
}

#[test]
fn a_raised_event_runs_after_the_targets_entry_against_the_targets_rows() {
    let (mut log, mut printer) = cold();
    assert_eq!(log.send(&mut printer, [Warm(vec![Job(9)])]), "+warming urgent");
}

#[test]
fn the_step_runs_from_the_first_source_to_the_last_target() {
    let (mut log, mut printer) = cold();
    let step = printer.send(Warm(vec![Open]), &mut log).unwrap();
    assert_eq!((step.source(), step.target()), (PrinterTag::Cold, PrinterTag::Ready));
    assert_eq!(step.row().unwrap().trigger(), "Warm(all)");
    assert!(!step.overran() && !printer.overran());

    let step = printer.send(Raise(vec![Close]), &mut log).unwrap();
    assert!(step.transitioned(), "the first row stayed, but the second moved");
}

#[test]
fn deferring_takes_the_event_and_stays() {
    let (mut log, mut printer) = cold();
    assert!(!printer.send(Job(1), &mut log).unwrap().transitioned());
    assert_eq!((printer.overran(), printer.next_deadline()), (false, None));
}

#[test]
fn deferred_events_keep_their_order_through_states_that_defer_them_again() {
    let (mut log, mut printer) = cold();
    assert_eq!(
        log.send(&mut printer, [Job(1), Job(2), Warm(vec![]), Job(3), Open]),
        "+ready 1 2 3"
    );
}

#[test]
fn deferred_events_keep_their_order_when_one_of_them_makes_a_transition() {
    let (mut log, mut printer) = cold();
    assert_eq!(log.send(&mut printer, [Job(0), Job(1), Job(2), Open]), "+ready jam");
    assert_eq!(log.send(&mut printer, [Job(3), Open]), "+ready 1 2 3");
}

#[test]
fn deferred_events_run_before_raised_ones() {
    let (mut log, mut printer) = cold();
    assert_eq!(log.send(&mut printer, [Job(1), Raise(vec![Open, Job(2)])]), "+ready 1 2");
}

#[test]
fn a_tick_that_moves_releases_deferred_events() {
    let (mut log, mut printer) = cold();
    log.send(&mut printer, [Warm(vec![]), Job(1)]);
    printer.tick(ms(5), &mut log);
    assert_eq!(log.take(), "+ready 1");
}

#[test]
fn a_queued_event_that_no_row_takes_is_dropped() {
    let (mut log, mut printer) = cold();
    assert_eq!(log.send(&mut printer, [Raise(vec![Close, Open])]), "+ready");
    assert_eq!(printer.tag(), PrinterTag::Ready);
}

#[test]
fn a_full_queue_gives_the_event_back() {
    let (mut log, mut printer) = cold();
    assert_eq!(log.send(&mut printer, [Job(1), Job(2), Raise(vec![Job(3), Job(4)])]), "Job(4)");

    let rejected = printer.send(Job(5), &mut log).unwrap_err();
    assert_eq!(
        rejected.to_string(),
        "state `Cold` cannot defer the event `Job(5)`: the queue is full"
    );
    assert_eq!(rejected.into_event(), Job(5));
    assert_eq!(log.send(&mut printer, [Open]), "+ready 1 2 3");
}

#[test]
fn force_empties_the_queue() {
    let (mut log, mut printer) = cold();
    log.send(&mut printer, [Job(1)]);
    printer.force(Printer::Ready, &mut log);
    assert_eq!(log.take(), "+ready");
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, queue = 4, allow(dead_end))]
#[observe(ctx.note(format_args!("{}>{}", step.source(), step.target())))]
#[group(Booting = [Boot], exit(queue.raise('2').unwrap()))]
enum Relay {
    #[initial]
    #[enter(queue.raise('g').unwrap())]
    #[exit(queue.raise('1').unwrap())]
    #[on('g' => {
        queue.raise('3').unwrap();
        Up
    })]
    Boot,

    #[enter(queue.raise('4').unwrap())]
    #[update(queue.raise('u').unwrap())]
    #[on(key => {
        ctx.note(key);
    })]
    Up,
}

#[test]
fn events_raised_on_start_run_within_it_in_order_and_each_is_observed() {
    let mut log = Log::default();
    assert_eq!(Machine::<Relay>::start(&mut log).tag(), RelayTag::Up);
    assert_eq!(log.take(), "Boot>Up 1 Up>Up 2 Up>Up 3 Up>Up 4 Up>Up");
}

#[test]
fn an_event_raised_by_update_runs_within_the_tick() {
    let mut log = Log::default();
    Machine::resume(Relay::Up).tick(ms(1), &mut log);
    assert_eq!(log.take(), "u Up>Up");
}

/// Counts down by raising, and records each event that it runs.
#[derive(Debug, StateMachine)]
#[fsm(event = u32, context = Vec<u32>, queue = 2)]
enum Countdown {
    #[initial]
    #[on(1 => {
        ctx.push(1);
    })]
    #[on(left => {
        ctx.push(left);
        queue.raise(left.saturating_sub(1)).unwrap();
        Counting
    })]
    Counting,
}

#[test]
fn exactly_a_thousand_events_do_not_overrun() {
    let (mut seen, mut countdown) = (Vec::new(), Machine::resume(Countdown::Counting));
    assert!(!countdown.send(1_000, &mut seen).unwrap().overran());
    assert_eq!((seen.len(), countdown.overran()), (1_000, false));
}

#[test]
fn an_endless_cascade_returns() {
    let (mut seen, mut countdown) = (Vec::new(), Machine::resume(Countdown::Counting));
    assert!(countdown.send(0, &mut seen).unwrap().overran());
    assert_eq!((seen.len(), countdown.overran()), (1_000, true));
    assert!(countdown.tick(ms(0), &mut seen).overran());
    assert_eq!(seen.len(), 2_000);
}

#[test]
fn what_overran_asks_for_a_tick_and_runs_in_it() {
    let (mut seen, mut countdown) = (Vec::new(), Machine::resume(Countdown::Counting));
    countdown.send(1_002, &mut seen).unwrap();
    assert_eq!(countdown.next_deadline(), Some(ms(0)));
    assert!(!countdown.tick(ms(0), &mut seen).overran());
    assert!(seen.into_iter().eq((1..=1_002).rev()));
    assert_eq!((countdown.overran(), countdown.next_deadline()), (false, None));
}

#[test]
fn a_new_event_runs_before_those_that_overran() {
    let (mut seen, mut countdown) = (Vec::new(), Machine::resume(Countdown::Counting));
    countdown.send(1_002, &mut seen).unwrap();
    countdown.send(1, &mut seen).unwrap();
    assert_eq!(seen[1_000..], [1, 2, 1]);
}

#[derive(Debug, StateMachine)]
#[fsm(event = &'a str, context = Log, queue = 1)]
enum Reader<'a> {
    #[initial]
    #[on("go" => Holding(""))]
    #[defer(_)]
    Waiting,
    #[on(word => Holding(word))]
    Holding(&'a str),
}

#[test]
fn a_queued_event_may_borrow_for_a_lifetime_of_the_enum() {
    let (word, mut reader) = (String::from("kept"), Machine::resume(Reader::Waiting));
    Log::default().send(&mut reader, [word.as_str(), "go"]);
    assert!(matches!(reader.state(), Reader::Holding("kept")));
}
