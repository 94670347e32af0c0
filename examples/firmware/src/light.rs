//! A short press switches the LED, and a long one makes it blink.

use crate::button::Press;
use embedded_hal::digital::OutputPin;
use fsm_core::StateMachine;

/// The context is the LED's pin. The LED shines while that is low.
#[derive(Debug, StateMachine)]
#[fsm(event = Press, context = for<P: OutputPin> P, error = P::Error, exhaustive)]
#[observe(defmt::info!("light: {}", step))]
#[group(Steady = [Off, On], on(Long => Blinking))]
#[group(Blinking = [Lit, Dark], on(Short | Long => Off))]
pub enum Light {
    #[initial]
    #[enter(ctx.set_high()?)]
    #[on(Short => On)]
    Off,

    #[enter(ctx.set_low()?)]
    #[on(Short => Off)]
    On,

    #[enter(ctx.set_low()?)]
    #[after(100ms => Dark)]
    Lit,

    #[enter(ctx.set_high()?)]
    #[after(400ms => Lit)]
    Dark,
}
