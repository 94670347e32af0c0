//! A driver for Sensirion's SHTC3 humidity and temperature sensor, as a typestate that owns its bus.
//!
//! A sleeping SHTC3 ignores every command but one, so measuring without waking it does not compile:
//!
//! ```compile_fail,E0599
//! # use embedded_hal::{delay::DelayNs, i2c::I2c};
//! fn forgetful(bus: impl I2c, delay: impl DelayNs) {
//!     fsm_example_driver::SensorAsleep::new(bus, delay).measure();
//! }
//! ```
//!
//! A call that fails gives the sensor back, so that you can try again or take the bus:
//!
//! ```
//! # use embedded_hal::{delay::DelayNs, i2c::I2c};
//! fn probe<B: I2c>(bus: B, delay: impl DelayNs) -> (bool, B) {
//!     match fsm_example_driver::SensorAsleep::new(bus, delay).wake() {
//!         Ok(idle) => (true, idle.bus),
//!         Err(refused) => (false, refused.into_parts().0.bus),
//!     }
//! }
//! ```

#![no_std]

mod protocol;

use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::I2c;
use fsm_core::{Failure, Refused, StateMachine};
pub use protocol::Reading;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Wake,
    Measure,
    Sleep,
}

#[derive(StateMachine)]
#[fsm(event = Command, error = Error<B::Error>, typestate)]
#[group(
    Awake = [Idle, Measured],
    on(Measure => try {
        let reading = protocol::measure(bus, delay)?;
        Measured { reading, ..self }
    }),
    on(Sleep => try {
        protocol::sleep(bus)?;
        Asleep { ..self }
    }),
)]
pub enum Sensor<B: I2c, D: DelayNs> {
    #[initial]
    #[on(Wake => try {
        protocol::wake(bus, delay)?;
        Idle { ..self }
    })]
    Asleep {
        bus: B,
        delay: D,
    },

    Idle {
        bus: B,
        delay: D,
    },

    Measured {
        bus: B,
        delay: D,
        reading: Reading,
    },
}

pub type Sampled<B, D> = (Reading, SensorAsleep<B, D>);

/// Wakes the sensor for one reading, and puts it back to sleep.
pub fn sample<B: I2c, D: DelayNs>(
    sensor: SensorAsleep<B, D>,
) -> Result<Sampled<B, D>, Error<B::Error>> {
    let measured = sensor.wake()?.measure()?;
    Ok((measured.reading, measured.sleep()?))
}

#[derive(Debug, PartialEq)]
pub enum Error<E> {
    Bus(E),
    /// A word from the sensor did not match its checksum.
    Checksum,
    /// The chip at the sensor's address gave this id, which is not an SHTC3's.
    WrongChip(u16),
    /// No row took this command.
    Rejected(Command),
}

/// Lets `?` drop the sensor and keep the error.
impl<T, E> From<Refused<T, Failure<Command, Self>>> for Error<E> {
    fn from(refused: Refused<T, Failure<Command, Self>>) -> Self {
        match refused.into_parts().1 {
            Failure::Failed(error) => error,
            Failure::Rejected(command) => Self::Rejected(command),
        }
    }
}
