//! Section 8.2.2, state by state, with the RFC's event numbers.

use fsm_core::Machine;
use fsm_example_bgp::Action::{self, *};
use fsm_example_bgp::Notification::{self, *};
use fsm_example_bgp::SessionTag::{self, Active, Established, Idle, OpenConfirm, OpenSent};
use fsm_example_bgp::{Event, Peer, Session};
use std::time::Duration;

const EVENTS: [(u8, Event); 13] = [
    (1, Event::ManualStart),
    (2, Event::ManualStop),
    (16, Event::TcpCrAcked),
    (17, Event::TcpConnectionConfirmed),
    (18, Event::TcpConnectionFails),
    (19, Event::BgpOpen { hold_seconds: 180 }),
    (21, Event::BgpHeaderErr),
    (22, Event::BgpOpenMsgErr),
    (24, Event::NotifMsgVerErr),
    (25, Event::NotifMsg),
    (26, Event::KeepAliveMsg),
    (27, Event::UpdateMsg),
    (28, Event::UpdateMsgErr),
];

/// The ConnectRetryCounter before each case.
const RETRIES: u32 = 5;

struct Speaker {
    session: Machine<Session>,
    peer: Peer,
}

impl Speaker {
    /// One that proposes 90 seconds, and has had these events.
    fn after(events: &[u8]) -> Self {
        let mut peer = Peer::new(90);
        let mut speaker = Self { session: Machine::start(&mut peer), peer };
        for &number in events {
            speaker.event(number);
        }
        speaker.peer.connect_retry_counter = RETRIES;
        speaker
    }

    fn send(&mut self, event: Event) -> Vec<Action> {
        self.session.send(event, &mut self.peer).unwrap();
        std::mem::take(&mut self.peer.actions)
    }

    fn event(&mut self, number: u8) -> Vec<Action> {
        self.send(EVENTS.iter().find(|it| it.0 == number).unwrap().1)
    }

    fn wait(&mut self, seconds: u64) -> Vec<Action> {
        self.session.advance(Duration::from_secs(seconds), &mut self.peer);
        std::mem::take(&mut self.peer.actions)
    }

    fn deadline(&self) -> Option<u64> {
        self.session.next_deadline().map(|time| time.as_secs())
    }
}

/// Some events, then the actions, the counter and the state that each leaves.
type Case<'a> = (&'a [u8], &'a [Action], u32, SessionTag);

/// The cases must name each event once.
#[track_caller]
fn check(path: &[u8], cases: &[Case]) {
    for (number, _) in EVENTS {
        let matching: Vec<_> = cases.iter().filter(|case| case.0.contains(&number)).collect();
        let [&(_, actions, counter, state)] = matching[..] else {
            panic!("event {number} needs one case")
        };
        let mut speaker = Speaker::after(path);
        let done = speaker.event(number);
        let outcome = (&done[..], speaker.peer.connect_retry_counter, speaker.session.tag());
        assert_eq!(outcome, (actions, counter, state), "event {number}");
        assert_eq!(speaker.deadline().is_none(), state == Idle, "only Idle runs no timer");
    }
}

fn close(notification: Notification) -> [Action; 2] {
    [SendNotification(notification), Disconnect]
}

#[test]
fn idle() {
    let others = [2, 16, 17, 18, 19, 21, 22, 24, 25, 26, 27, 28];
    check(&[], &[(&[1], &[Connect], 0, SessionTag::Connect), (&others, &[], RETRIES, Idle)]);
}

#[test]
fn connect() {
    check(
        &[1],
        &[
            (&[1], &[], RETRIES, SessionTag::Connect),
            (&[2], &[Disconnect], 0, Idle),
            (&[16, 17], &[SendOpen], RETRIES, OpenSent),
            (&[18], &[Disconnect], RETRIES, Idle),
            (&[19, 21, 22, 24, 25, 26, 27, 28], &[Disconnect], RETRIES + 1, Idle),
        ],
    );
}

#[test]
fn active() {
    check(
        &[1, 16, 18],
        &[
            (&[1], &[], RETRIES, Active),
            (&[2], &[Disconnect], 0, Idle),
            (&[16, 17], &[SendOpen], RETRIES, OpenSent),
            (&[18, 19, 21, 22, 24, 25, 26, 27, 28], &[Disconnect], RETRIES + 1, Idle),
        ],
    );
}

#[test]
fn open_sent() {
    check(
        &[1, 16],
        &[
            (&[1, 16, 17], &[], RETRIES, OpenSent),
            (&[2], &close(Cease), 0, Idle),
            (&[18], &[Disconnect], RETRIES, Active),
            (&[19], &[SendKeepalive], RETRIES, OpenConfirm),
            (&[21], &close(HeaderError), RETRIES + 1, Idle),
            (&[22], &close(OpenError), RETRIES + 1, Idle),
            (&[24], &[Disconnect], RETRIES, Idle),
            (&[25, 26, 27, 28], &close(FsmError), RETRIES + 1, Idle),
        ],
    );
}

#[test]
fn open_confirm() {
    check(
        &[1, 16, 19],
        &[
            (&[1, 16, 17, 19], &[], RETRIES, OpenConfirm),
            (&[2], &close(Cease), 0, Idle),
            (&[18, 25], &[Disconnect], RETRIES + 1, Idle),
            (&[21], &close(HeaderError), RETRIES + 1, Idle),
            (&[22], &close(OpenError), RETRIES + 1, Idle),
            (&[24], &[Disconnect], RETRIES, Idle),
            (&[26], &[], RETRIES, Established),
            (&[27, 28], &close(FsmError), RETRIES + 1, Idle),
        ],
    );
}

#[test]
fn established() {
    let close = |notification| [DeleteRoutes, SendNotification(notification), Disconnect];
    check(
        &[1, 16, 19, 26],
        &[
            (&[1, 16, 17, 19, 26], &[], RETRIES, Established),
            (&[2], &close(Cease), 0, Idle),
            (&[18, 24, 25], &[DeleteRoutes, Disconnect], RETRIES + 1, Idle),
            (&[21, 22], &close(FsmError), RETRIES + 1, Idle),
            (&[27], &[ProcessUpdate], RETRIES, Established),
            (&[28], &close(UpdateError), RETRIES + 1, Idle),
        ],
    );
}

#[test]
fn event_9_connects_again_every_two_minutes() {
    let mut speaker = Speaker::after(&[1, 16, 18]);
    assert_eq!([119, 1].map(|seconds| speaker.wait(seconds)), [vec![], vec![Connect]]);
    assert_eq!(speaker.wait(240), [Disconnect, Connect, Disconnect, Connect]);
    assert_eq!((speaker.session.tag(), speaker.deadline()), (SessionTag::Connect, Some(120)));
}

#[test]
fn event_10_ends_a_silent_session() {
    for (path, seconds) in [(&[1, 16][..], 240), (&[1, 16, 19], 90), (&[1, 16, 19, 26], 90)] {
        let mut speaker = Speaker::after(path);
        assert!(!speaker.wait(seconds - 1).contains(&Disconnect));
        assert!(speaker.wait(1).ends_with(&close(HoldTimerExpired)));
        let outcome =
            (speaker.session.tag(), speaker.peer.connect_retry_counter, speaker.deadline());
        assert_eq!(outcome, (Idle, RETRIES + 1, None));
    }
}

#[test]
fn event_11_keeps_its_phase_while_messages_restart_the_hold_timer() {
    let mut speaker = Speaker::after(&[1, 16, 19]);
    assert_eq!(speaker.wait(80), [SendKeepalive; 2]);
    for message in [26, 26, 27] {
        speaker.event(message);
        assert_eq!(speaker.wait(89), [SendKeepalive; 3]);
    }
    assert_eq!(speaker.session.tag(), Established);
}

#[test]
fn the_smaller_hold_time_wins_and_zero_starts_no_timer() {
    for (ours, theirs, keepalive) in
        [(90, 9, Some(3)), (9, 90, Some(3)), (90, 0, None), (0, 90, None)]
    {
        let mut speaker = Speaker { peer: Peer::new(ours), ..Speaker::after(&[1, 16]) };
        speaker.send(Event::BgpOpen { hold_seconds: theirs });
        assert_eq!(speaker.deadline(), keepalive);
        speaker.event(26);
        speaker.wait(86_400);
        assert_eq!(speaker.session.tag() == Established, keepalive.is_none());
    }
}
