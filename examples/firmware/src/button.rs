//! Turns a bouncing contact into short and long presses.

use fsm_core::StateMachine;

#[derive(Clone, Copy, Debug)]
pub enum Contact {
    Closed,
    Open,
}

#[derive(Clone, Copy, Debug)]
pub enum Press {
    Short,
    Long,
}

/// A change counts once the contact has been still for 20 ms. The context is the output.
#[derive(Debug, StateMachine)]
#[fsm(event = Contact, context = Option<Press>)]
#[observe(defmt::debug!("button: {}", step))]
#[group(Down = [Held, HeldLong])]
pub enum Button {
    #[initial]
    #[on(Closed => Pressing)]
    Up,

    #[on(Open => Up)]
    #[after(20ms => Held)]
    Pressing,

    #[on(Open => Releasing { press: Some(Press::Short) })]
    #[after(1s => {
        *ctx = Some(Press::Long);
        HeldLong
    })]
    Held,

    #[on(Open => Releasing { press: None })]
    HeldLong,

    // History brings the clock back too, so a bounce does not restart a long press.
    #[on(Closed => history(Down))]
    #[after(20ms => {
        *ctx = press;
        Up
    })]
    Releasing { press: Option<Press> },
}
