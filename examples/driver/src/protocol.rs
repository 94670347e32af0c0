//! The SHTC3's commands, timings and formulas.

use crate::Error;
use crc::{CRC_8_NRSC_5, Crc};
use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::I2c;

const ADDRESS: u8 = 0x70;

const WAKE: u16 = 0x3517;
const SLEEP: u16 = 0xb098;
const READ_ID: u16 = 0xefc8;
/// Normal power, temperature first, and no clock stretching.
const MEASURE: u16 = 0x7866;

const WAKE_MICROS: u32 = 240;
const MEASURE_MICROS: u32 = 12_100;

/// The other bits of the id differ from chip to chip.
const ID_MASK: u16 = 0x083f;
const ID: u16 = 0x0807;

/// The polynomial is 0x31, and the first value 0xff.
const CHECKSUM: Crc<u8> = Crc::<u8>::new(&CRC_8_NRSC_5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub celsius: f32,
    pub percent_humidity: f32,
}

pub fn wake<B: I2c>(bus: &mut B, delay: &mut impl DelayNs) -> Result<(), Error<B::Error>> {
    write(bus, WAKE)?;
    delay.delay_us(WAKE_MICROS);
    write(bus, READ_ID)?;
    let [id] = read(bus)?;
    if id & ID_MASK == ID { Ok(()) } else { Err(Error::WrongChip(id)) }
}

pub fn measure<B: I2c>(bus: &mut B, delay: &mut impl DelayNs) -> Result<Reading, Error<B::Error>> {
    write(bus, MEASURE)?;
    delay.delay_us(MEASURE_MICROS);
    let [temperature, humidity] = read(bus)?.map(|word| f32::from(word) / 65_536.0);
    Ok(Reading { celsius: 175.0 * temperature - 45.0, percent_humidity: 100.0 * humidity })
}

pub fn sleep<B: I2c>(bus: &mut B) -> Result<(), Error<B::Error>> {
    write(bus, SLEEP)
}

fn write<B: I2c>(bus: &mut B, command: u16) -> Result<(), Error<B::Error>> {
    bus.write(ADDRESS, &command.to_be_bytes()).map_err(Error::Bus)
}

/// Reads words, each of which is followed by its checksum.
fn read<B: I2c, const WORDS: usize>(bus: &mut B) -> Result<[u16; WORDS], Error<B::Error>> {
    let mut reply = [[0; 3]; WORDS];
    bus.read(ADDRESS, reply.as_flattened_mut()).map_err(Error::Bus)?;
    if reply.iter().any(|&[high, low, sum]| CHECKSUM.checksum(&[high, low]) != sum) {
        return Err(Error::Checksum);
    }
    Ok(reply.map(|[high, low, _]| u16::from_be_bytes([high, low])))
}
