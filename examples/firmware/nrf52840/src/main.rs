//! The lamp on an nRF52840 DK, with its button 1 and LED 1.

#![no_std]
#![no_main]

use core::time::Duration;
use cortex_m::peripheral::NVIC;
use defmt_rtt as _;
use fsm_example_firmware::{Lamp, Sleep};
use nrf52840_hal::gpio::{Level, p0};
use nrf52840_hal::gpiote::Gpiote;
use nrf52840_hal::pac::{CorePeripherals, Interrupt, Peripherals, RTC0};
use nrf52840_hal::rtc::{RtcCompareReg, RtcInterrupt};
use nrf52840_hal::{Clocks, Rtc};
use panic_halt as _;

const TICKS_PER_SECOND: u64 = 32_768;
const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// The counter has 24 bits, and so wraps after 512 s.
const COUNTER_MASK: u32 = 0xff_ffff;
const LONGEST_SLEEP: Duration = Duration::from_secs(256);
/// The counter can miss a compare value that is closer than this.
const FEWEST_TICKS: u32 = 3;

struct Board {
    rtc: Rtc<RTC0>,
    edges: Gpiote,
    last_wake: u32,
}

impl Sleep for Board {
    fn sleep(&mut self, limit: Option<Duration>) -> Duration {
        let nanos = limit.unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP).as_nanos() as u64;
        // Rounded up, so that the timer is due on waking.
        let ticks = (nanos * TICKS_PER_SECOND).div_ceil(NANOS_PER_SECOND) as u32;
        loop {
            self.rtc.reset_event(RtcInterrupt::Compare0);
            let now = self.rtc.get_counter();
            NVIC::unpend(Interrupt::RTC0);
            NVIC::unpend(Interrupt::GPIOTE);

            let passed = now.wrapping_sub(self.last_wake) & COUNTER_MASK;
            if passed >= ticks || self.edges.channel0().is_event_triggered() {
                self.edges.reset_events();
                self.last_wake = now;
                let nanos = u64::from(passed) * NANOS_PER_SECOND / TICKS_PER_SECOND;
                return Duration::from_nanos(nanos);
            }
            let alarm = (now + (ticks - passed).max(FEWEST_TICKS)) & COUNTER_MASK;
            self.rtc.set_compare(RtcCompareReg::Compare0, alarm).unwrap();
            cortex_m::asm::wfe();
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = Peripherals::take().unwrap();
    let pins = p0::Parts::new(chip.P0);
    let button = pins.p0_11.into_pullup_input().degrade();
    let led = pins.p0_13.into_push_pull_output(Level::High);

    // The interrupts stay masked and need no handlers: becoming pending is enough to end `wfe`.
    CorePeripherals::take().unwrap().SCB.set_sevonpend();
    let edges = Gpiote::new(chip.GPIOTE);
    edges.channel0().input_pin(&button).toggle().enable_interrupt();
    Clocks::new(chip.CLOCK).start_lfclk();
    let mut rtc = Rtc::new(chip.RTC0, 0).unwrap();
    rtc.enable_interrupt(RtcInterrupt::Compare0, None);
    rtc.enable_counter();

    let mut board = Board { last_wake: rtc.get_counter(), rtc, edges };
    let mut lamp = Lamp::new(button, led).unwrap();
    loop {
        lamp.step(&mut board).unwrap();
    }
}
