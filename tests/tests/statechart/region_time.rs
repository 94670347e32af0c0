//! A tick advances every active clock, at any depth of regions, whichever row then fires.

use crate::ms;
use fsm_core::prelude::*;

#[derive(Clone, StateMachine)]
enum Hold {
    #[initial]
    #[after(90ms => Expired)]
    Running,
    #[terminal]
    Expired,
}

#[derive(Clone, StateMachine)]
enum Wrapper {
    #[initial]
    #[after(25ms => Up(_0))]
    #[done(Down)]
    Up(#[region] Machine<Hold>),
    #[terminal]
    Down,
}

#[derive(StateMachine)]
#[fsm(allow(unreachable))]
#[group(
    Kept = [Remembered],
    after(lap: 40ms => {
        lap.restart();
        Away
    })
)]
enum Session {
    #[initial]
    #[after(40ms => Carried(_0))]
    #[done(Down)]
    Carried(#[region] Machine<Hold>),
    #[after(40ms => move Next::Moved(_0) -> enum Next { Moved })]
    #[done(Down)]
    Moved(#[region] Machine<Hold>),
    #[after(40ms => Deep(_0))]
    #[done(Down)]
    Deep(#[region] Machine<Wrapper>),
    #[done(Down)]
    Remembered(#[region] Machine<Hold>),
    #[always(deep_history(Kept))]
    Away,
    #[terminal]
    Down,
}

fn hold() -> Machine<Hold> {
    Machine::resume(Hold::Running)
}

#[test]
fn a_region_that_is_carried_through_a_timed_transition_keeps_that_ticks_time() {
    let deep = Session::Deep(Machine::resume(Wrapper::Up(hold())));
    for state in
        [Session::Carried(hold()), Session::Moved(hold()), deep, Session::Remembered(hold())]
    {
        let mut session = Machine::resume(state);
        let (source, mut now) = (session.tag(), ms(0));
        for _ in 0..20 {
            let Some(wait) = session.next_deadline() else { break };
            now += wait;
            session.tick(wait, &mut ());
        }
        assert_eq!((session.tag(), now), (SessionTag::Down, ms(90)), "from {source}");
    }
}

#[test]
fn a_parents_row_sees_its_regions_clocks_advanced() {
    #[derive(StateMachine)]
    enum Watcher {
        #[initial]
        #[when(_0.elapsed() == Some(ms(7)) => Seen)]
        Watching(#[region] Machine<Hold>),
        #[terminal]
        Seen,
    }
    assert!(Machine::<Watcher>::start(&mut ()).tick(ms(7), &mut ()).transitioned());
}

#[tokio::test]
async fn so_it_does_under_an_async_parent() {
    #[derive(StateMachine)]
    #[fsm(async)]
    enum Remote {
        #[initial]
        #[after(40ms => {
            tokio::task::yield_now().await;
            Up(_0)
        })]
        #[done(Down)]
        Up(#[region] Machine<Wrapper>),
        #[terminal]
        Down,
    }
    let mut remote = Machine::<Remote>::start_async(&mut ()).await;
    assert_eq!(remote.advance_async(ms(89), &mut ()).await.target(), RemoteTag::Up);
    assert_eq!(remote.advance_async(ms(1), &mut ()).await.target(), RemoteTag::Down);
}
