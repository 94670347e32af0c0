use super::protocol::{Actions, Ending, Event, PHASES, Tcb};
use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = Event, context = Tcb)]
pub enum Tcp {
    #[initial]
    #[on(PassiveOpen => {
        ctx.open();
        Listen
    })]
    #[on(ActiveOpen => {
        ctx.connect();
        SynSent
    })]
    Closed,
    #[on(Syn => {
        ctx.send_syn_ack();
        SynReceived
    })]
    #[on(Send => {
        ctx.send_syn();
        SynSent
    })]
    #[on(Close => {
        ctx.delete();
        Closed
    })]
    Listen,
    #[on(Syn => {
        ctx.send_syn_ack();
        SynReceived
    })]
    #[on(SynAck => {
        ctx.send_ack();
        Established
    })]
    #[on(Close => {
        ctx.delete();
        Closed
    })]
    SynSent,
    #[on(Ack => {
        ctx.note_ack();
        Established
    })]
    #[on(Close => {
        ctx.send_fin();
        FinWait1
    })]
    #[on(Rst => {
        ctx.reset();
        Listen
    })]
    SynReceived,
    #[on(Close => {
        ctx.send_fin();
        FinWait1
    })]
    #[on(Fin => {
        ctx.send_ack();
        CloseWait
    })]
    Established,
    #[on(Ack => {
        ctx.note_ack();
        FinWait2
    })]
    #[on(Fin => {
        ctx.send_ack();
        Closing
    })]
    #[on(FinAck => {
        ctx.send_ack();
        TimeWait
    })]
    FinWait1,
    #[on(Fin => {
        ctx.send_ack();
        TimeWait
    })]
    FinWait2,
    #[on(Close => {
        ctx.send_fin();
        LastAck
    })]
    CloseWait,
    #[on(Ack => {
        ctx.note_ack();
        TimeWait
    })]
    Closing,
    #[on(Ack => {
        ctx.delete();
        Closed
    })]
    LastAck,
    #[on(Timeout => {
        ctx.delete();
        Closed
    })]
    TimeWait,
}

#[derive(StateMachine)]
#[fsm(event = Event)]
enum BareTcp {
    #[initial]
    #[on(PassiveOpen => Listen)]
    #[on(ActiveOpen => SynSent)]
    Closed,
    #[on(Syn => SynReceived)]
    #[on(Send => SynSent)]
    #[on(Close => Closed)]
    Listen,
    #[on(Syn => SynReceived)]
    #[on(SynAck => Established)]
    #[on(Close => Closed)]
    SynSent,
    #[on(Ack => Established)]
    #[on(Close => FinWait1)]
    #[on(Rst => Listen)]
    SynReceived,
    #[on(Close => FinWait1)]
    #[on(Fin => CloseWait)]
    Established,
    #[on(Ack => FinWait2)]
    #[on(Fin => Closing)]
    #[on(FinAck => TimeWait)]
    FinWait1,
    #[on(Fin => TimeWait)]
    FinWait2,
    #[on(Close => LastAck)]
    CloseWait,
    #[on(Ack => TimeWait)]
    Closing,
    #[on(Ack => Closed)]
    LastAck,
    #[on(Timeout => Closed)]
    TimeWait,
}

pub fn play(events: &[Event]) -> Ending<Tcb> {
    let (mut tcb, mut rejected) = (Tcb::default(), 0);
    let mut machine = Machine::<Tcp>::start(&mut tcb);
    for &event in events {
        if machine.send(event, &mut tcb).is_err() {
            rejected += 1;
        }
    }
    (PHASES[machine.tag() as usize], rejected, tcb)
}

pub fn play_bare(events: &[Event]) -> Ending<()> {
    let (mut machine, mut rejected) = (Machine::<BareTcp>::start(&mut ()), 0);
    for &event in events {
        if machine.send(event, &mut ()).is_err() {
            rejected += 1;
        }
    }
    (PHASES[machine.tag() as usize], rejected, ())
}
