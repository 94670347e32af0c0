//! Its rows give outputs, which the caller turns into actions.

use super::protocol::{Actions, Ending, Event, Tcb};

rust_fsm::state_machine! {
    #[state_machine(input(crate::tcp::protocol::Event), state(crate::tcp::protocol::Phase))]
    tcp(Closed)

    Closed => { PassiveOpen => Listen [Open], ActiveOpen => SynSent [Connect] },
    Listen => { Syn => SynReceived [SendSynAck], Send => SynSent [SendSyn], Close => Closed [Delete] },
    SynSent => { Syn => SynReceived [SendSynAck], SynAck => Established [SendAck], Close => Closed [Delete] },
    SynReceived => { Ack => Established [NoteAck], Close => FinWait1 [SendFin], Rst => Listen [Reset] },
    Established => { Close => FinWait1 [SendFin], Fin => CloseWait [SendAck] },
    FinWait1 => { Ack => FinWait2 [NoteAck], Fin => Closing [SendAck], FinAck => TimeWait [SendAck] },
    FinWait2 => { Fin => TimeWait [SendAck] },
    CloseWait => { Close => LastAck [SendFin] },
    Closing => { Ack => TimeWait [NoteAck] },
    LastAck => { Ack => Closed [Delete] },
    TimeWait => { Timeout => Closed [Delete] },
}

rust_fsm::state_machine! {
    #[state_machine(input(crate::tcp::protocol::Event), state(crate::tcp::protocol::Phase))]
    bare_tcp(Closed)

    Closed => { PassiveOpen => Listen, ActiveOpen => SynSent },
    Listen => { Syn => SynReceived, Send => SynSent, Close => Closed },
    SynSent => { Syn => SynReceived, SynAck => Established, Close => Closed },
    SynReceived => { Ack => Established, Close => FinWait1, Rst => Listen },
    Established => { Close => FinWait1, Fin => CloseWait },
    FinWait1 => { Ack => FinWait2, Fin => Closing, FinAck => TimeWait },
    FinWait2 => { Fin => TimeWait },
    CloseWait => { Close => LastAck },
    Closing => { Ack => TimeWait },
    LastAck => { Ack => Closed },
    TimeWait => { Timeout => Closed },
}

pub fn play(events: &[Event]) -> Ending<Tcb> {
    let (mut machine, mut tcb, mut rejected) = (tcp::StateMachine::new(), Tcb::default(), 0);
    for event in events {
        match machine.consume(event) {
            Ok(Some(tcp::Output::Open)) => tcb.open(),
            Ok(Some(tcp::Output::Connect)) => tcb.connect(),
            Ok(Some(tcp::Output::SendSyn)) => tcb.send_syn(),
            Ok(Some(tcp::Output::SendSynAck)) => tcb.send_syn_ack(),
            Ok(Some(tcp::Output::SendAck)) => tcb.send_ack(),
            Ok(Some(tcp::Output::SendFin)) => tcb.send_fin(),
            Ok(Some(tcp::Output::NoteAck)) => tcb.note_ack(),
            Ok(Some(tcp::Output::Reset)) => tcb.reset(),
            Ok(Some(tcp::Output::Delete)) => tcb.delete(),
            Ok(None) => {}
            Err(_) => rejected += 1,
        }
    }
    (*machine.state(), rejected, tcb)
}

pub fn play_bare(events: &[Event]) -> Ending<()> {
    let (mut machine, mut rejected) = (bare_tcp::StateMachine::new(), 0);
    for event in events {
        if machine.consume(event).is_err() {
            rejected += 1;
        }
    }
    (*machine.state(), rejected, ())
}
