//! A short press switches the LED, and a long one makes it blink.

use crate::button::Press;
use embedded_hal::digital::{Error, ErrorKind, OutputPin, PinState};
use fsm_core::StateMachine;

#[derive(Debug, StateMachine)]
#[fsm(event = Press, context = Led<impl OutputPin>, exhaustive)]
#[group(Steady = [Off, On], on(Long => Blinking))]
#[group(Blinking = [Lit, Dark], on(Short | Long => Off))]
pub enum Light {
    #[initial]
    #[enter(ctx.shine(false))]
    #[on(Short => On)]
    Off,

    #[enter(ctx.shine(true))]
    #[on(Short => Off)]
    On,

    #[enter(ctx.shine(true))]
    #[after(100ms => Dark)]
    Lit,

    #[enter(ctx.shine(false))]
    #[after(400ms => Lit)]
    Dark,
}

/// An LED that shines while its pin is low.
pub struct Led<P> {
    pin: P,
    /// A hook cannot fail, so an error waits here for the caller.
    error: Option<ErrorKind>,
}

impl<P: OutputPin> Led<P> {
    pub fn new(pin: P) -> Self {
        Self { pin, error: None }
    }

    fn shine(&mut self, lit: bool) {
        if let Err(error) = self.pin.set_state(PinState::from(!lit)) {
            self.error = Some(error.kind());
        }
    }

    pub fn check(&mut self) -> Result<(), ErrorKind> {
        self.error.take().map_or(Ok(()), Err)
    }
}
