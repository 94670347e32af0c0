//! Guards on `done`, and that a `done` which is due is never lost.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(StateMachine)]
#[fsm(event = u32, context = Log)]
enum Child {
    #[initial]
    #[on(0 => End)]
    Run,
    #[terminal]
    End,
}

#[derive(StateMachine)]
#[fsm(event = u32, context = Log, queue = 2, allow(unreachable, dead_end, trap))]
enum Parent {
    #[initial]
    #[on(count => {
        queue.raise(count - 1).unwrap();
    })]
    #[done(Finished)]
    Leaves(#[region] Machine<Child>),
    #[on(count => {
        queue.raise(count - 1).unwrap();
    })]
    #[done({
        ctx.note("done");
    })]
    Stays(#[region] Machine<Child>),
    #[on(1 => {
        ctx.open = true;
    })]
    #[done(if ctx.open => Finished)]
    Waits(#[region] Machine<Child>),
    #[on(1 => {})]
    #[on(2 => {
        *_0 = Machine::resume(Child::Run);
    })]
    #[done(if ctx.open => Finished)]
    #[done(if _0.is_terminal() => {
        ctx.note("middle");
    })]
    #[done({
        ctx.note("last");
    })]
    Ordered(#[region] Machine<Child>),
    #[done({
        assert!(ctx.open);
        Finished
    })]
    Panics(#[region] Machine<Child>),
    #[done(
        if {
            assert!(ctx.open);
            true
        } => Finished
    )]
    GuardPanics(#[region] Machine<Child>),
    #[done(Finished)]
    Deep(#[region] Machine<Middle>),
    #[terminal]
    Finished,
}

#[derive(StateMachine)]
#[fsm(event = u32, context = Log)]
enum Middle {
    #[initial]
    #[done(End)]
    Run(#[region] Machine<Child>),
    #[terminal]
    End,
}

fn running(state: fn(Machine<Child>) -> Parent) -> Machine<Parent> {
    Machine::resume(state(Machine::resume(Child::Run)))
}

#[test]
fn one_whose_guard_is_false_is_tried_after_each_later_tick_or_row() {
    for by_tick in [false, true] {
        let (log, mut parent) = (&mut Log::default(), running(Parent::Waits));
        log.send(&mut parent, [0]);
        assert_eq!((parent.tag(), parent.next_deadline()), (ParentTag::Waits, None));
        log.open = by_tick;
        let step = if by_tick { parent.tick(ms(0), log) } else { parent.send(1, log).unwrap() };
        assert_eq!(step.target(), ParentTag::Finished);
    }
}

#[test]
fn after_one_stays_only_those_above_it_are_tried_until_the_regions_finish_anew() {
    let (log, mut parent) = (&mut Log::default(), running(Parent::Ordered));
    let notes = [0, 1, 2, 0].map(|event| log.send(&mut parent, [event]));
    assert_eq!(
        (notes, parent.next_deadline()),
        (["middle", "", "", "middle"].map(String::from), None)
    );
    log.open = true;
    assert_eq!(parent.tick(ms(0), log).target(), ParentTag::Finished);
}

#[test]
fn it_is_not_lost_at_the_limit_of_a_call() {
    for count in 997..=1_001 {
        let (log, mut stays) = (&mut Log::default(), running(Parent::Stays));
        stays.send(count, log).unwrap();
        for _ in 0..3 {
            stays.tick(ms(1), log);
        }
        assert_eq!(log.take(), "done", "{count}");

        let mut leaves = running(Parent::Leaves);
        let step = leaves.send(count, log).unwrap();
        let waits = !leaves.is_terminal();
        let signs = (step.overran(), leaves.overran(), leaves.next_deadline());
        assert_eq!(signs, (waits, waits, waits.then_some(ms(0))), "{count}");
        assert_eq!(leaves.tick(ms(0), log).target(), ParentTag::Finished);
    }
}

#[test]
fn it_is_still_due_after_a_panic() {
    for state in [Parent::Panics, Parent::GuardPanics] {
        let (log, mut parent) = (&mut Log::default(), running(state));
        assert!(catch_unwind(AssertUnwindSafe(|| parent.send(0, log).is_ok())).is_err());
        assert_eq!((parent.overran(), parent.next_deadline()), (true, Some(ms(0))));
        log.open = true;
        assert_eq!(parent.tick(ms(0), log).target(), ParentTag::Finished);
    }
}

#[test]
fn it_is_due_after_a_resume_with_finished_regions_at_any_depth() {
    let end = || Machine::resume(Child::End);
    let deep = Parent::Deep(Machine::resume(Middle::Run(end())));
    for state in [Parent::Leaves(end()), Parent::Waits(end()), deep] {
        let mut parent = Machine::resume(state);
        assert_eq!((parent.overran(), parent.next_deadline()), (true, Some(ms(0))));
        let log = &mut Log { open: true, ..Log::default() };
        assert_eq!(parent.tick(ms(0), log).target(), ParentTag::Finished);
    }
}

#[test]
fn one_that_has_declined_is_tried_again_when_history_returns() {
    #[derive(Clone, StateMachine)]
    #[fsm(context = Log)]
    enum Kettle {
        #[initial]
        #[after(5ms => Hot)]
        Cold,
        #[terminal]
        Hot,
    }
    #[derive(StateMachine)]
    #[fsm(event = char, context = Log)]
    #[group(Kitchen = [Wait], on('p' => Away))]
    enum Tea {
        #[initial]
        #[done(if ctx.open => Poured)]
        Wait(#[region] Machine<Kettle>),
        #[on('h' => deep_history(Kitchen))]
        Away,
        #[terminal]
        Poured,
    }
    let log = &mut Log::default();
    let mut tea = Machine::<Tea>::start(log);
    tea.advance(ms(9), log);
    log.send(&mut tea, ['p']);
    log.open = true;
    assert_eq!(tea.send('h', log).unwrap().target(), TeaTag::Poured);
}
