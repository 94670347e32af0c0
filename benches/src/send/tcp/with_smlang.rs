use super::protocol::{Actions, Ending, Event, Phase};

smlang::statemachine! {
    derive_events: [Clone, Copy],
    transitions: {
        *Closed + PassiveOpen / open = Listen,
        Closed + ActiveOpen / connect = SynSent,
        Listen + Syn / send_syn_ack = SynReceived,
        Listen + Send / send_syn = SynSent,
        Listen + Close / delete = Closed,
        SynSent + Syn / send_syn_ack = SynReceived,
        SynSent + SynAck / send_ack = Established,
        SynSent + Close / delete = Closed,
        SynReceived + Ack / note_ack = Established,
        SynReceived + Close / send_fin = FinWait1,
        SynReceived + Rst / reset = Listen,
        Established + Close / send_fin = FinWait1,
        Established + Fin / send_ack = CloseWait,
        FinWait1 + Ack / note_ack = FinWait2,
        FinWait1 + Fin / send_ack = Closing,
        FinWait1 + FinAck / send_ack = TimeWait,
        FinWait2 + Fin / send_ack = TimeWait,
        CloseWait + Close / send_fin = LastAck,
        Closing + Ack / note_ack = TimeWait,
        LastAck + Ack / delete = Closed,
        TimeWait + Timeout / delete = Closed,
    }
}

struct Context<A>(A);

macro_rules! forward {
    ($($action:ident)+) => {$(
        #[inline]
        fn $action(&mut self) -> Result<(), ()> {
            self.0.$action();
            Ok(())
        }
    )+};
}

impl<A: Actions> StateMachineContext for Context<A> {
    forward!(open connect send_syn send_syn_ack send_ack send_fin note_ack reset delete);
}

pub fn convert(events: &[Event]) -> Vec<Events> {
    let convert = |event: &Event| match event {
        Event::PassiveOpen => Events::PassiveOpen,
        Event::ActiveOpen => Events::ActiveOpen,
        Event::Send => Events::Send,
        Event::Close => Events::Close,
        Event::Syn => Events::Syn,
        Event::SynAck => Events::SynAck,
        Event::Ack => Events::Ack,
        Event::Fin => Events::Fin,
        Event::FinAck => Events::FinAck,
        Event::Rst => Events::Rst,
        Event::Timeout => Events::Timeout,
    };
    events.iter().map(convert).collect()
}

pub fn play<A: Actions + Clone>(events: &[Events]) -> Ending<A> {
    let (mut machine, mut rejected) = (StateMachine::new(Context(A::default())), 0);
    for &event in events {
        if machine.process_event(event).is_err() {
            rejected += 1;
        }
    }
    let phase = match machine.state() {
        States::Closed => Phase::Closed,
        States::Listen => Phase::Listen,
        States::SynSent => Phase::SynSent,
        States::SynReceived => Phase::SynReceived,
        States::Established => Phase::Established,
        States::FinWait1 => Phase::FinWait1,
        States::FinWait2 => Phase::FinWait2,
        States::CloseWait => Phase::CloseWait,
        States::Closing => Phase::Closing,
        States::LastAck => Phase::LastAck,
        States::TimeWait => Phase::TimeWait,
    };
    (phase, rejected, machine.context().0.clone())
}
