//! When `always` rows are tried, and in what order.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char, context = Log, queue = 2)]
#[observe(ctx.note(step.target()))]
enum Gate {
    #[initial]
    #[always(ctx.open => Passing)]
    #[on('s' => {
        ctx.open = true;
    })]
    #[on('q' => {
        queue.raise('s').unwrap();
        queue.raise('z').unwrap();
    })]
    #[defer('z')]
    #[after(10ms => {
        ctx.open = true;
    })]
    Shut,
    #[always(Through)]
    Passing,
    #[on('z' => {
        ctx.note("z");
    })]
    #[after(50ms => {
        ctx.open = false;
        Shut
    })]
    Through,
}

#[test]
fn it_is_tried_after_start_and_force_and_not_by_resume() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut gate = Machine::<Gate>::start(log);
    gate.force(Gate::Passing, log);
    assert_eq!(log.take(), "Passing Through Through");

    let mut gate = Machine::resume(Gate::Passing);
    assert_eq!((gate.overran(), gate.next_deadline()), (true, Some(ms(0))));
    assert_eq!(gate.tick(ms(0), log).target(), GateTag::Through);
    assert!(!gate.overran());
}

#[test]
fn it_is_tried_after_a_stay_and_a_defer_and_before_the_next_queued_event() {
    let log = &mut Log::default();
    assert_eq!(log.send(&mut Machine::resume(Gate::Shut), ['s']), "Shut Passing Through");
    assert_eq!(log.send(&mut Machine::resume(Gate::Shut), ['z']), "Shut Passing Through z Through");
    log.open = false;
    let notes = log.send(&mut Machine::resume(Gate::Shut), ['q']);
    assert_eq!(notes, "Shut Shut Passing Through z Through");
}

#[test]
fn a_rejected_send_does_not_try_it_and_it_sets_no_deadline() {
    let log = &mut Log { open: true, ..Log::default() };
    let mut gate = Machine::resume(Gate::Shut);
    assert!(gate.send('?', log).is_err());
    assert_eq!((gate.tag(), gate.next_deadline()), (GateTag::Shut, Some(ms(10))));
}

#[test]
fn an_overshoot_passes_through_it_even_from_an_after_that_stays() {
    let mut gate = Machine::resume(Gate::Shut);
    gate.tick(ms(13), &mut Log::default());
    assert_eq!((gate.tag(), gate.elapsed()), (GateTag::Through, Some(ms(3))));
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log)]
#[always(ctx.open => Alarm)]
#[group(Work = [Sort, Small, Large], on('p' => Paused))]
enum Sorter {
    #[initial]
    #[on(digit @ '0'..='9' => Sort(digit.to_string()))]
    Idle,
    #[always(_0.as_str() == "0" => Idle)]
    #[always(
        move if _0.as_str() < "5" { Size::Small(_0) } else { Size::Large }
            -> enum Size { Small, Large }
    )]
    Sort(String),
    Small(String),
    Large,
    #[always(deep_history(Work, Large))]
    Paused,
    #[enter(ctx.note("alarm"))]
    #[on('r' => Idle)]
    #[on('k' => {})]
    Alarm,
}

#[test]
fn it_may_choose_move_fields_and_lead_to_history() {
    let log = &mut Log::default();
    for (keys, state) in
        [("0", Sorter::Idle), ("7", Sorter::Large), ("3p", Sorter::Small("3".into()))]
    {
        let mut sorter = Machine::<Sorter>::start(log);
        log.send(&mut sorter, keys.chars());
        assert_eq!(sorter.state(), &state);
    }
}

#[test]
fn outer_rows_come_first_and_a_shared_one_whose_target_is_active_rests() {
    let log = &mut Log::default();
    let mut sorter = Machine::<Sorter>::start(log);
    log.open = true;
    let step = sorter.send('0', log).unwrap();
    assert_eq!(
        (step.target(), step.overran(), log.take().as_str()),
        (SorterTag::Alarm, false, "alarm")
    );
    assert!(!sorter.send('k', log).unwrap().transitioned());
}

#[derive(StateMachine)]
#[fsm(event = u32, context = u32)]
enum Countdown {
    #[initial]
    #[on(count => {
        *ctx = count;
    })]
    #[always(*ctx > 0 => {
        *ctx -= 1;
        Counting
    })]
    Counting,
}

#[test]
fn each_counts_towards_the_limit_and_the_next_tick_goes_on() {
    let mut left = 0;
    let mut countdown = Machine::<Countdown>::start(&mut left);
    assert!(!countdown.send(998, &mut left).unwrap().overran());
    assert!(countdown.send(1_500, &mut left).unwrap().overran());
    assert_eq!((left, countdown.overran(), countdown.next_deadline()), (501, true, Some(ms(0))));
    assert!(!countdown.tick(ms(0), &mut left).overran());
    assert_eq!((left, countdown.next_deadline()), (0, None));
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Latch {
    #[initial]
    #[on('s' => {
        ctx.open = true;
    })]
    #[after(5ms => {
        ctx.open = true;
    })]
    #[on('e' => {
        ctx.open = true;
        End
    })]
    Run,
    #[terminal]
    End,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Frame {
    #[initial]
    #[done(End)]
    Run(#[region] Machine<Latch>),
    #[terminal]
    End,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log)]
enum Door {
    #[initial]
    #[done(Done)]
    #[always(ctx.open => Noticed)]
    Watch(#[region] Machine<Frame>),
    #[terminal]
    Noticed,
    #[terminal]
    Done,
}

#[test]
fn a_row_in_a_region_at_any_depth_has_it_tried_before_done() {
    for event in ['s', 'e'] {
        let log = &mut Log::default();
        assert_eq!(
            Machine::<Door>::start(log).send(event, log).unwrap().target(),
            DoorTag::Noticed
        );
    }
    let log = &mut Log::default();
    assert_eq!(Machine::<Door>::start(log).tick(ms(5), log).target(), DoorTag::Noticed);
}

#[test]
fn a_regions_own_rows_are_tried_as_it_is_entered() {
    #[derive(StateMachine)]
    enum Instant {
        #[initial]
        #[always(End)]
        Begin,
        #[terminal]
        End,
    }
    #[derive(StateMachine)]
    #[fsm(event = char)]
    enum Host {
        #[initial]
        #[on('g' => Busy)]
        Idle,
        #[done(Over)]
        Busy(#[region] Machine<Instant>),
        #[terminal]
        Over,
    }
    assert_eq!(Machine::resume(Host::Idle).send('g', &mut ()).unwrap().target(), HostTag::Over);
}
