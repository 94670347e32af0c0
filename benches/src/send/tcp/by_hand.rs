use super::protocol::{Actions, Ending, Event, Phase};

/// Says whether the event was taken.
#[inline(always)]
pub fn step(state: &mut Phase, event: Event, tcb: &mut impl Actions) -> bool {
    use {Event::*, Phase::*};
    *state = match (*state, event) {
        (Closed, PassiveOpen) => {
            tcb.open();
            Listen
        }
        (Closed, ActiveOpen) => {
            tcb.connect();
            SynSent
        }
        (Listen, Syn) => {
            tcb.send_syn_ack();
            SynReceived
        }
        (Listen, Send) => {
            tcb.send_syn();
            SynSent
        }
        (Listen, Close) => {
            tcb.delete();
            Closed
        }
        (SynSent, Syn) => {
            tcb.send_syn_ack();
            SynReceived
        }
        (SynSent, SynAck) => {
            tcb.send_ack();
            Established
        }
        (SynSent, Close) => {
            tcb.delete();
            Closed
        }
        (SynReceived, Ack) => {
            tcb.note_ack();
            Established
        }
        (SynReceived, Close) => {
            tcb.send_fin();
            FinWait1
        }
        (SynReceived, Rst) => {
            tcb.reset();
            Listen
        }
        (Established, Close) => {
            tcb.send_fin();
            FinWait1
        }
        (Established, Fin) => {
            tcb.send_ack();
            CloseWait
        }
        (FinWait1, Ack) => {
            tcb.note_ack();
            FinWait2
        }
        (FinWait1, Fin) => {
            tcb.send_ack();
            Closing
        }
        (FinWait1, FinAck) => {
            tcb.send_ack();
            TimeWait
        }
        (FinWait2, Fin) => {
            tcb.send_ack();
            TimeWait
        }
        (CloseWait, Close) => {
            tcb.send_fin();
            LastAck
        }
        (Closing, Ack) => {
            tcb.note_ack();
            TimeWait
        }
        (LastAck, Ack) => {
            tcb.delete();
            Closed
        }
        (TimeWait, Timeout) => {
            tcb.delete();
            Closed
        }
        _ => return false,
    };
    true
}

pub fn play<A: Actions>(events: &[Event]) -> Ending<A> {
    let (mut state, mut tcb, mut rejected) = (Phase::Closed, A::default(), 0);
    for &event in events {
        if !step(&mut state, event, &mut tcb) {
            rejected += 1;
        }
    }
    (state, rejected, tcb)
}
