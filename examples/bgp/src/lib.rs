//! The session machine of BGP-4, from RFC 4271 section 8, with its mandatory events.
//!
//! It does no I/O. Sleep until `next_deadline` or until something happens, `advance` by the time
//! that has passed, `send` the event, and carry out the [`Action`]s that are left in the [`Peer`].
//! A second connection to the same peer is another machine, so resolving a collision between the
//! two (section 6.8) is left to the caller.

mod peer;

pub use peer::{Action, Notification, Peer};

use Notification::{Cease, FsmError, HeaderError, HoldTimerExpired, OpenError, UpdateError};
use fsm_core::StateMachine;
use std::time::Duration;

/// How long to wait for the peer's OPEN. The RFC suggests this.
const LARGE_HOLD_TIME: Duration = Duration::from_secs(4 * 60);

/// The RFC's events 1, 2, 16 to 19, 21, 22 and 24 to 28. Events 9 to 11 are the timers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ManualStart,
    ManualStop,
    TcpCrAcked,
    TcpConnectionConfirmed,
    TcpConnectionFails,
    /// A valid OPEN, whose hold time is therefore zero or at least three seconds.
    BgpOpen {
        hold_seconds: u16,
    },
    BgpHeaderErr,
    BgpOpenMsgErr,
    NotifMsgVerErr,
    NotifMsg,
    KeepAliveMsg,
    UpdateMsg,
    UpdateMsgErr,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, StateMachine)]
#[fsm(event = Event, context = Peer, assert(Established requires OpenConfirm, _ reaches Idle))]
// These two timers are on the enum, so they run across transitions. Both are off until started.
#[after(hold: None => {
    ctx.fail_with(HoldTimerExpired);
    Idle
})]
#[every(keepalive: None, ctx.act(Action::SendKeepalive))]
// What an event does if the state has no row for it.
#[on(ManualStart | TcpCrAcked | TcpConnectionConfirmed | BgpOpen { .. } => {})]
#[on(ManualStop => {
    ctx.act(Action::SendNotification(Cease));
    ctx.stop();
    Idle
})]
#[on(TcpConnectionFails | NotifMsg => {
    ctx.fail();
    Idle
})]
#[on(NotifMsgVerErr => {
    ctx.act(Action::Disconnect);
    Idle
})]
#[on(BgpHeaderErr => {
    ctx.fail_with(HeaderError);
    Idle
})]
#[on(BgpOpenMsgErr => {
    ctx.fail_with(OpenError);
    Idle
})]
#[on(KeepAliveMsg | UpdateMsg | UpdateMsgErr => {
    ctx.fail_with(FsmError);
    Idle
})]
pub enum Session {
    #[initial]
    #[enter({
        hold.cancel();
        keepalive.cancel()
    })]
    #[on(ManualStart => {
        ctx.connect_retry_counter = 0;
        Connect
    })]
    #[on(_ => {})]
    Idle,

    #[enter(ctx.act(Action::Connect))]
    #[after(connect_retry: 120s => {
        ctx.act(Action::Disconnect);
        Connect
    })]
    #[on(ManualStart => {})]
    #[on(ManualStop => {
        ctx.stop();
        Idle
    })]
    #[on(TcpCrAcked | TcpConnectionConfirmed => OpenSent)]
    #[on(TcpConnectionFails => {
        ctx.act(Action::Disconnect);
        Idle
    })]
    #[on(_ => {
        ctx.fail();
        Idle
    })]
    Connect,

    #[after(connect_retry: 120s => Connect)]
    #[on(ManualStart => {})]
    #[on(ManualStop => {
        ctx.stop();
        Idle
    })]
    #[on(TcpCrAcked | TcpConnectionConfirmed => OpenSent)]
    #[on(_ => {
        ctx.fail();
        Idle
    })]
    Active,

    #[enter({
        ctx.act(Action::SendOpen);
        hold.restart_with(LARGE_HOLD_TIME)
    })]
    #[on(BgpOpen { hold_seconds } => {
        ctx.negotiate(hold_seconds);
        OpenConfirm
    })]
    #[on(TcpConnectionFails => {
        ctx.act(Action::Disconnect);
        hold.cancel();
        Active
    })]
    #[on(NotifMsg => {
        ctx.fail_with(FsmError);
        Idle
    })]
    OpenSent,

    #[enter(ctx.act(Action::SendKeepalive))]
    #[enter({
        hold.restart_with(ctx.hold_time);
        keepalive.restart_with(ctx.keepalive_time())
    })]
    #[on(KeepAliveMsg => {
        hold.restart_with(ctx.hold_time);
        Established
    })]
    OpenConfirm,

    #[on(KeepAliveMsg => {
        hold.restart_with(ctx.hold_time);
    })]
    #[on(UpdateMsg => {
        ctx.act(Action::ProcessUpdate);
        hold.restart_with(ctx.hold_time);
    })]
    #[on(UpdateMsgErr => {
        ctx.fail_with(UpdateError);
        Idle
    })]
    #[on(NotifMsgVerErr => {
        ctx.fail();
        Idle
    })]
    #[on(BgpHeaderErr | BgpOpenMsgErr => {
        ctx.fail_with(FsmError);
        Idle
    })]
    #[exit(ctx.act(Action::DeleteRoutes))]
    Established,
}
