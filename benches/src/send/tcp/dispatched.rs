use super::protocol::{Actions, Ending, Event, Phase};
use enum_dispatch::enum_dispatch;

#[enum_dispatch]
trait TcpState {
    fn handle<A: Actions>(&self, event: Event, tcb: &mut A) -> Option<AnyTcpState>;
    fn phase(&self) -> Phase;
}

#[enum_dispatch(TcpState)]
enum AnyTcpState {
    Closed,
    Listen,
    SynSent,
    SynReceived,
    Established,
    FinWait1,
    FinWait2,
    CloseWait,
    Closing,
    LastAck,
    TimeWait,
}

macro_rules! states {
    ($($state:ident: $($event:ident / $action:ident => $target:ident),+;)+) => {$(
        struct $state;

        impl TcpState for $state {
            #[inline]
            fn handle<A: Actions>(&self, event: Event, tcb: &mut A) -> Option<AnyTcpState> {
                match event {
                    $(Event::$event => {
                        tcb.$action();
                        Some($target.into())
                    })+
                    _ => None,
                }
            }

            fn phase(&self) -> Phase {
                Phase::$state
            }
        }
    )+};
}

states! {
    Closed: PassiveOpen / open => Listen, ActiveOpen / connect => SynSent;
    Listen: Syn / send_syn_ack => SynReceived, Send / send_syn => SynSent, Close / delete => Closed;
    SynSent: Syn / send_syn_ack => SynReceived, SynAck / send_ack => Established, Close / delete => Closed;
    SynReceived: Ack / note_ack => Established, Close / send_fin => FinWait1, Rst / reset => Listen;
    Established: Close / send_fin => FinWait1, Fin / send_ack => CloseWait;
    FinWait1: Ack / note_ack => FinWait2, Fin / send_ack => Closing, FinAck / send_ack => TimeWait;
    FinWait2: Fin / send_ack => TimeWait;
    CloseWait: Close / send_fin => LastAck;
    Closing: Ack / note_ack => TimeWait;
    LastAck: Ack / delete => Closed;
    TimeWait: Timeout / delete => Closed;
}

pub fn play<A: Actions>(events: &[Event]) -> Ending<A> {
    let (mut state, mut tcb, mut rejected) = (AnyTcpState::from(Closed), A::default(), 0);
    for &event in events {
        match state.handle(event, &mut tcb) {
            Some(next) => state = next,
            None => rejected += 1,
        }
    }
    (state.phase(), rejected, tcb)
}
