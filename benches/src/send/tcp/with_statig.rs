use super::protocol::{Actions, Ending, Event, Phase};
use statig::prelude::*;

#[derive(Default)]
struct Connection<A> {
    tcb: A,
    rejected: u32,
}

#[state_machine(initial = "State::closed()")]
impl<A: Actions> Connection<A> {
    #[state]
    #[inline]
    fn closed(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::PassiveOpen => self.go(A::open, State::listen()),
            Event::ActiveOpen => self.go(A::connect, State::syn_sent()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn listen(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Syn => self.go(A::send_syn_ack, State::syn_received()),
            Event::Send => self.go(A::send_syn, State::syn_sent()),
            Event::Close => self.go(A::delete, State::closed()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn syn_sent(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Syn => self.go(A::send_syn_ack, State::syn_received()),
            Event::SynAck => self.go(A::send_ack, State::established()),
            Event::Close => self.go(A::delete, State::closed()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn syn_received(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Ack => self.go(A::note_ack, State::established()),
            Event::Close => self.go(A::send_fin, State::fin_wait1()),
            Event::Rst => self.go(A::reset, State::listen()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn established(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Close => self.go(A::send_fin, State::fin_wait1()),
            Event::Fin => self.go(A::send_ack, State::close_wait()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn fin_wait1(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Ack => self.go(A::note_ack, State::fin_wait2()),
            Event::Fin => self.go(A::send_ack, State::closing()),
            Event::FinAck => self.go(A::send_ack, State::time_wait()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn fin_wait2(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Fin => self.go(A::send_ack, State::time_wait()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn close_wait(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Close => self.go(A::send_fin, State::last_ack()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn closing(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Ack => self.go(A::note_ack, State::time_wait()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn last_ack(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Ack => self.go(A::delete, State::closed()),
            _ => self.reject(),
        }
    }

    #[state]
    #[inline]
    fn time_wait(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Timeout => self.go(A::delete, State::closed()),
            _ => self.reject(),
        }
    }
}

impl<A> Connection<A> {
    #[inline(always)]
    fn go(&mut self, action: impl FnOnce(&mut A), target: State) -> Outcome<State> {
        action(&mut self.tcb);
        Transition(target)
    }

    #[inline(always)]
    fn reject(&mut self) -> Outcome<State> {
        self.rejected += 1;
        Handled
    }
}

pub fn play<A: Actions + Clone>(events: &[Event]) -> Ending<A> {
    let mut machine = Connection::<A>::default().uninitialized_state_machine().init();
    for event in events {
        machine.handle(event);
    }
    let phase = match machine.state() {
        State::Closed {} => Phase::Closed,
        State::Listen {} => Phase::Listen,
        State::SynSent {} => Phase::SynSent,
        State::SynReceived {} => Phase::SynReceived,
        State::Established {} => Phase::Established,
        State::FinWait1 {} => Phase::FinWait1,
        State::FinWait2 {} => Phase::FinWait2,
        State::CloseWait {} => Phase::CloseWait,
        State::Closing {} => Phase::Closing,
        State::LastAck {} => Phase::LastAck,
        State::TimeWait {} => Phase::TimeWait,
    };
    (phase, machine.inner().rejected, machine.inner().tcb.clone())
}
