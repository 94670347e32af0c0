//! Every order of events and timers, and a replay of the paths that cover the table.

use fsm_core::explore::{Explorer, Move, Report};
use fsm_core::{Machine, StateMachine};
use fsm_example_bgp::Event::{self, *};
use fsm_example_bgp::{Action, Peer, Session, SessionTag};
use std::collections::BTreeSet;
use std::time::Duration;

const EVENTS: [Event; 14] = [
    ManualStart,
    ManualStop,
    TcpCrAcked,
    TcpConnectionConfirmed,
    TcpConnectionFails,
    BgpOpen { hold_seconds: 0 },
    BgpOpen { hold_seconds: 180 },
    BgpHeaderErr,
    BgpOpenMsgErr,
    NotifMsgVerErr,
    NotifMsg,
    KeepAliveMsg,
    UpdateMsg,
    UpdateMsgErr,
];

fn start() -> (Machine<Session>, Peer) {
    let mut peer = Peer::new(90);
    (Machine::start(&mut peer), peer)
}

fn explore() -> Report<Session, Event, Peer> {
    let (session, peer) = start();
    Explorer::new(session, peer)
        .events(EVENTS)
        .change("the caller acts", |peer| peer.actions.clear())
        // No move asks for more than four actions, so a caller that keeps up stays within this.
        .within(|_, peer| peer.actions.len() <= 4)
        .invariant("a connection that is being set up times out", |session, _| {
            use SessionTag::{Active, Connect, OpenSent};
            !matches!(session.tag(), Connect | Active | OpenSent)
                || session.next_deadline().is_some()
        })
        .invariant("an idle session has no timer", |session, _| {
            session.tag() != SessionTag::Idle || session.next_deadline().is_none()
        })
        .invariant("routes are deleted only with the connection", |_, peer| {
            !peer.actions.contains(&Action::DeleteRoutes)
                || peer.actions.contains(&Action::Disconnect)
        })
        .can_always_reach("established", |session, _| session.tag() == SessionTag::Established)
        .run()
}

#[test]
fn every_run_is_sound_and_every_row_can_fire() {
    let report = explore();
    report.assert_ok();
    assert!(report.unfired().is_empty(), "{:?}", report.unfired());
}

#[test]
fn replaying_the_paths_fires_every_row() {
    let (report, mut fired) = (explore(), BTreeSet::new());
    for path in report.paths() {
        let (mut session, mut peer) = start();
        for next in path.moves() {
            let step = match next {
                Move::Send(&event) => session.send(event, &mut peer).unwrap(),
                Move::Wait(time) => session.advance(time, &mut peer),
                Move::Change("the caller acts") => {
                    peer.actions.clear();
                    session.tick(Duration::ZERO, &mut peer)
                }
                Move::Tick => session.tick(Duration::ZERO, &mut peer),
                other => unreachable!("{other}"),
            };
            fired.extend(step.row().map(|row| row.index()));
        }
        assert_eq!((&session, &peer), (path.machine(), path.context()), "{path}");
    }
    assert_eq!(fired.len(), Session::TABLE.rows().len());
    let lengths: Vec<_> = report.paths().iter().map(|path| path.len()).collect();
    assert!(lengths.len() <= 6 && lengths.iter().all(|&moves| moves <= 20), "{lengths:?}");
}
