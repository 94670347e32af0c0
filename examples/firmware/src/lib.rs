//! A lamp with one button, for any chip with embedded-hal pins. It sleeps until a timer is due or
//! the button moves.

#![no_std]

mod button;
mod light;

use button::{Button, Contact};
use core::time::Duration;
use embedded_hal::digital::{InputPin, OutputPin};
use fsm_core::{Failure, Machine, Unfinished};
use light::Light;

/// What the board must provide besides its pins.
pub trait Sleep {
    /// Sleeps until the button's pin changes or `limit` is up. Both the limit and the time that
    /// it gives back count from its last return, so that time spent awake is not lost.
    fn sleep(&mut self, limit: Option<Duration>) -> Duration;
}

pub struct Lamp<B, L> {
    button: Machine<Button>,
    light: Machine<Light>,
    button_pin: B,
    led_pin: L,
}

impl<B: InputPin, L: OutputPin<Error = B::Error>> Lamp<B, L> {
    /// Both pins are active when low.
    pub fn new(button_pin: B, mut led_pin: L) -> Result<Self, B::Error> {
        let light = Machine::try_start(&mut led_pin).map_err(Unfinished::into_error)?;
        Ok(Self { button: Machine::start(&mut None), light, button_pin, led_pin })
    }

    /// Reads the button, sleeps, and does what has come due. Call it in a loop.
    pub fn step(&mut self, board: &mut impl Sleep) -> Result<(), B::Error> {
        let mut press = None;
        let closed = self.button_pin.is_low()?;
        // The button rejects a contact that has not changed.
        let _ = self.button.send(if closed { Contact::Closed } else { Contact::Open }, &mut press);

        let deadlines = [self.button.next_deadline(), self.light.next_deadline()];
        let dt = board.sleep(deadlines.into_iter().flatten().min());

        // Tick before sending, or the time asleep would count towards the new state. The sleep
        // ends at the first deadline, so `advance` would have nothing to catch up on.
        self.button.tick(dt, &mut press);
        let ticked = self.light.try_tick(dt, &mut self.led_pin);
        // The press is sent even if the tick failed, or it would be lost. The table is
        // `exhaustive`, so it rejects nothing.
        match press.map(|press| self.light.try_send(press, &mut self.led_pin)) {
            Some(Err(Failure::Failed(error))) => ticked.and(Err(error)),
            _ => ticked.map(drop),
        }
    }
}
