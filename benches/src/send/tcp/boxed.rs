//! The states have no data, so their boxes do not allocate.

use super::protocol::{Actions, Ending, Event, Phase};

trait State<A> {
    fn handle(&self, event: Event, tcb: &mut A) -> Option<Box<dyn State<A>>>;
    fn phase(&self) -> Phase;
}

macro_rules! states {
    ($($state:ident: $($event:ident / $action:ident => $target:ident),+;)+) => {$(
        struct $state;

        impl<A: Actions> State<A> for $state {
            fn handle(&self, event: Event, tcb: &mut A) -> Option<Box<dyn State<A>>> {
                match event {
                    $(Event::$event => {
                        tcb.$action();
                        Some(Box::new($target))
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
    let (mut tcb, mut rejected) = (A::default(), 0);
    let mut state: Box<dyn State<A>> = Box::new(Closed);
    for &event in events {
        match state.handle(event, &mut tcb) {
            Some(next) => state = next,
            None => rejected += 1,
        }
    }
    (state.phase(), rejected, tcb)
}
