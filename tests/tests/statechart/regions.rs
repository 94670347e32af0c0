//! Machines inside a state.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log)]
enum Wash {
    #[initial]
    #[enter(ctx.note("+soak"))]
    #[exit(ctx.note("-soak"))]
    #[update(ctx.note("soak"))]
    #[on('b' => {
        ctx.note("wash takes b");
    })]
    #[on('g' if ctx.open => {
        ctx.note("wash takes g");
    })]
    #[on('w' => Clean)]
    #[after(30ms => Clean)]
    Soak,
    #[terminal]
    #[enter(ctx.note("+clean"))]
    #[exit(ctx.note("-clean"))]
    Clean,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log)]
enum Heat {
    #[initial]
    #[enter(ctx.note("+cold"))]
    #[exit(ctx.note("-cold"))]
    #[update(ctx.note("cold"))]
    #[on('b' => {
        ctx.note("heat takes b");
    })]
    #[on('h' => Hot)]
    #[after(20ms => Hot)]
    Cold,
    #[terminal]
    Hot,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log)]
#[group(Powered = [Cycle], enter(ctx.note("+powered")), exit(ctx.note("-powered")))]
enum Washer {
    #[initial]
    #[enter(ctx.note("+cycle"))]
    #[exit(ctx.note("-cycle"))]
    #[update(ctx.note("cycle"))]
    #[after(5ms => {
        ctx.note("beep");
    })]
    #[when(ctx.open => Off)]
    #[on(key @ ('b' | 'g' | 'w') => {
        ctx.note(format_args!("washer takes {key}"));
    })]
    #[on('r' => Cycle)]
    #[on('k' => Cycle { wash })]
    #[on('o' => Off)]
    #[done({
        ctx.note("done");
        Off
    })]
    Cycle {
        #[region]
        wash: Machine<Wash>,
        #[region]
        heat: Machine<Heat>,
    },

    #[on('c' => Cycle { wash: Machine::resume(Wash::Clean) })]
    #[on('f' => Cycle { wash: Machine::resume(Wash::Clean), heat: Machine::resume(Heat::Hot) })]
    Off,
}

fn started() -> (Log, Machine<Washer>) {
    (Log::default(), Machine::start(&mut Log::default()))
}

#[test]
fn regions_are_entered_after_their_state_and_left_before_it_in_reverse() {
    let mut log = Log::default();
    let washer = Machine::<Washer>::start(&mut log);
    assert_eq!(log.take(), "+powered +cycle +soak +cold");
    washer.stop(&mut log);
    assert_eq!(log.take(), "-cold -soak -cycle -powered");
    assert_eq!(log.send(&mut started().1, ['o']), "-cold -soak -cycle -powered");
}

#[test]
fn an_event_goes_to_each_region_and_then_no_further() {
    let (mut log, mut washer) = started();
    assert_eq!(log.send(&mut washer, ['b']), "wash takes b heat takes b");
    let step = washer.send('w', &mut log).unwrap();
    assert_eq!(log.take(), "-soak +clean");
    assert!(!step.transitioned() && step.row().is_none());
}

#[test]
fn the_state_gets_an_event_that_no_region_takes() {
    let (mut log, mut washer) = started();
    assert_eq!(log.send(&mut washer, ['g']), "washer takes g", "the child's guard failed");
    assert_eq!(log.send(&mut washer, ['w', 'w']), "washer takes w", "the child has finished");
    let rejected = washer.send('?', &mut log).unwrap_err();
    assert_eq!((rejected.state(), rejected.into_event()), (WasherTag::Cycle, '?'));
}

#[test]
fn a_target_that_omits_a_region_starts_it_afresh() {
    let (mut log, mut washer) = started();
    assert_eq!(log.send(&mut washer, ['w', 'r']), "-cold -clean -cycle +cycle +soak +cold");
    assert_eq!(washer, started().1);
}

#[test]
fn a_region_that_is_passed_in_is_entered_where_it_stands() {
    let mut washer = Machine::resume(Washer::Off);
    assert_eq!(Log::default().send(&mut washer, ['c']), "+powered +cycle +clean +cold");
}

#[test]
fn a_region_that_is_passed_on_keeps_its_clock() {
    let (mut log, mut washer) = started();
    washer.tick(ms(15), &mut log);
    log.send(&mut washer, ['k']);
    let Washer::Cycle { wash, heat } = washer.state() else { panic!("left the cycle") };
    assert_eq!((wash.elapsed(), heat.elapsed()), (Some(ms(15)), Some(ms(0))));
}

#[test]
fn regions_tick_after_the_states_rows_unless_it_made_a_transition() {
    let (mut log, mut washer) = started();
    washer.tick(ms(1), &mut log);
    assert_eq!(log.take(), "cycle soak cold");
    assert!(washer.tick(ms(4), &mut log).row().is_some());
    assert_eq!(log.take(), "cycle beep soak cold");
    log.open = true;
    washer.tick(ms(1), &mut log);
    assert_eq!(log.take(), "cycle -cold -soak -cycle -powered");
}

#[test]
fn sleeping_on_next_deadline_wakes_for_each_region_and_ends_in_done() {
    let (mut log, mut washer) = started();
    let mut sleeps = Vec::new();
    while let Some(sleep) = washer.next_deadline() {
        washer.tick(sleep, &mut log);
        sleeps.push(sleep);
    }
    assert_eq!((sleeps, washer.tag()), (vec![ms(5), ms(15), ms(10)], WasherTag::Off));
}

#[test]
fn done_fires_in_the_send_that_finishes_the_last_region() {
    let (mut log, mut washer) = started();
    assert_eq!(log.send(&mut washer, ['h']), "-cold");
    let step = washer.send('w', &mut log).unwrap();
    assert_eq!(log.take(), "-soak +clean -clean -cycle -powered done");
    assert_eq!(step.to_string(), "Cycle -> Off (done)");
}

#[test]
fn done_fires_at_once_for_regions_that_are_entered_finished() {
    let (mut log, mut washer) = (Log::default(), Machine::resume(Washer::Off));
    assert_eq!(log.send(&mut washer, ['f']), "+powered +cycle +clean -clean -cycle -powered done");

    let finished =
        || Washer::Cycle { wash: Machine::resume(Wash::Clean), heat: Machine::resume(Heat::Hot) };
    assert_eq!(Machine::start_in(finished(), &mut log).tag(), WasherTag::Off);
    assert_eq!(Machine::resume(finished()).tick(ms(0), &mut log).target(), WasherTag::Off);
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log, allow(unreachable, dead_end, trap))]
#[group(Shared = [First, Second], done(End))]
enum Finish {
    #[initial]
    #[on('x' => {})]
    #[done({
        ctx.note("stays");
    })]
    Stays(#[region] Machine<Heat>),

    #[done(ctx.open.then_some(Verdict::End) -> enum Verdict { End })]
    Chooses(#[region] Machine<Heat>),

    #[done(Kept(_0.into_state()))]
    Takes(#[region] Machine<Heat>),

    #[done(Second)]
    First(#[region] Machine<Heat>),
    Second(#[region] Machine<Wash>),

    #[done(Spins(Machine::resume(Heat::Hot)))]
    Spins(#[region] Machine<Heat>),

    #[terminal]
    Kept(Heat),
    #[terminal]
    End,
}

fn heating(state: fn(Machine<Heat>) -> Finish) -> Machine<Finish> {
    Machine::resume(state(Machine::resume(Heat::Cold)))
}

#[test]
fn a_done_that_stays_fires_once() {
    let (mut log, mut finish) = (Log::default(), heating(Finish::Stays));
    assert_eq!(log.send(&mut finish, ['h']), "-cold stays");
    assert_eq!(log.send(&mut finish, ['x']), "");
    finish.tick(ms(1), &mut log);
    assert_eq!(log.take(), "");
}

#[test]
fn done_may_be_a_choice() {
    for (open, target) in [(true, FinishTag::End), (false, FinishTag::Chooses)] {
        let step = heating(Finish::Chooses).send('h', &mut Log { open, ..Log::default() });
        assert_eq!(step.unwrap().target(), target);
    }
}

#[test]
fn done_may_take_the_result_of_a_region() {
    let mut finish = heating(Finish::Takes);
    Log::default().send(&mut finish, ['h']);
    assert!(matches!(finish.state(), Finish::Kept(Heat::Hot)));
}

#[test]
fn a_group_may_share_done_and_a_states_own_comes_first() {
    let mut finish = heating(Finish::First);
    let visited = ['h', 'w'].map(|key| finish.send(key, &mut Log::default()).unwrap().target());
    assert_eq!(visited, [FinishTag::Second, FinishTag::End]);
}

#[test]
fn an_endless_chain_of_done_returns() {
    assert!(heating(Finish::Spins).send('h', &mut Log::default()).unwrap().overran());
}

#[derive(StateMachine)]
enum Fuse {
    #[initial]
    #[after(1s => Burnt)]
    Burning,
    #[terminal]
    Burnt,
}

#[derive(StateMachine)]
#[fsm(event = (), context = ())]
enum Firework {
    #[initial]
    #[on(() => {
        fuse.force(Fuse::Burnt, ctx);
    })]
    #[done(Some(Ending::Burst) -> enum Ending { Burst })]
    Lit {
        #[region]
        fuse: Machine<Fuse>,
    },
    #[terminal]
    Burst,
}

#[test]
fn done_fires_when_the_parents_own_row_finishes_a_region() {
    let mut firework = Machine::<Firework>::start(&mut ());
    assert_eq!(firework.send((), &mut ()).unwrap().target(), FireworkTag::Burst);
}
