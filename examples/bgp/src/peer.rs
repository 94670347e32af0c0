//! What a session knows besides its state, and what it asks its caller to do.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Start a TCP connection, and listen for the peer's.
    Connect,
    /// Drop the TCP connection, if there is one, and release its resources.
    Disconnect,
    SendOpen,
    SendKeepalive,
    SendNotification(Notification),
    ProcessUpdate,
    DeleteRoutes,
}

/// The error codes of section 4.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notification {
    HeaderError = 1,
    OpenError,
    UpdateError,
    HoldTimerExpired,
    FsmError,
    Cease,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Peer {
    /// For the caller to drain.
    pub actions: Vec<Action>,
    pub connect_retry_counter: u32,
    proposed_hold_seconds: u16,
    /// As negotiated. Zero is `None`, which turns a timer off.
    pub(crate) hold_time: Option<Duration>,
}

impl Peer {
    /// A peer to which we propose this hold time.
    pub fn new(proposed_hold_seconds: u16) -> Self {
        Self {
            actions: Vec::new(),
            connect_retry_counter: 0,
            proposed_hold_seconds,
            hold_time: None,
        }
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Takes the smaller of the two proposals, as section 4.2 says.
    pub(crate) fn negotiate(&mut self, their_hold_seconds: u16) {
        let seconds = self.proposed_hold_seconds.min(their_hold_seconds);
        self.hold_time = (seconds > 0).then(|| Duration::from_secs(seconds.into()));
    }

    pub(crate) fn keepalive_time(&self) -> Option<Duration> {
        Some(self.hold_time? / 3)
    }

    pub(crate) fn stop(&mut self) {
        self.act(Action::Disconnect);
        self.connect_retry_counter = 0;
    }

    pub(crate) fn fail(&mut self) {
        self.act(Action::Disconnect);
        self.connect_retry_counter += 1;
    }

    pub(crate) fn fail_with(&mut self, notification: Notification) {
        self.act(Action::SendNotification(notification));
        self.fail();
    }
}
