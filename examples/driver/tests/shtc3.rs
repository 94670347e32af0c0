use embedded_hal::i2c::{ErrorKind, I2c};
use embedded_hal_mock::eh1::delay::{CheckedDelay, NoopDelay, Transaction as Wait};
use embedded_hal_mock::eh1::i2c::{Mock, Transaction};
use fsm_core::Failure;
use fsm_example_driver::{Error, Reading, SensorAsleep, sample};

/// 23.7 °C and 63 %, each with its checksum.
const REPLY: [u8; 6] = [0x64, 0x8b, 0xc7, 0xa1, 0x33, 0x1c];

/// What crosses the bus in one `sample`.
fn traffic() -> Vec<Transaction> {
    vec![
        Transaction::write(0x70, vec![0x35, 0x17]),
        Transaction::write(0x70, vec![0xef, 0xc8]),
        Transaction::read(0x70, vec![0x08, 0x87, 0x5b]),
        Transaction::write(0x70, vec![0x78, 0x66]),
        Transaction::read(0x70, REPLY.to_vec()),
        Transaction::write(0x70, vec![0xb0, 0x98]),
    ]
}

fn error_of_sample(traffic: &[Transaction]) -> Error<ErrorKind> {
    let mut bus = Mock::new(traffic);
    let error = sample(SensorAsleep::new(&mut bus, NoopDelay)).err().unwrap();
    bus.done();
    error
}

fn tenths(reading: Reading) -> [f32; 2] {
    [reading.celsius, reading.percent_humidity].map(|value| (value * 10.0).round())
}

#[test]
fn a_sample_wakes_waits_measures_and_sleeps() {
    let delay = CheckedDelay::new(&[Wait::delay_us(240), Wait::delay_us(12_100)]);
    let (reading, mut asleep) = sample(SensorAsleep::new(Mock::new(&traffic()), delay)).unwrap();
    assert_eq!(tenths(reading), [237.0, 630.0]);
    asleep.bus.done();
    asleep.delay.done();
}

#[test]
fn a_bus_error_in_any_transfer_reaches_the_caller() {
    for failing in 0..traffic().len() {
        let mut traffic = traffic()[..=failing].to_vec();
        traffic[failing] = traffic[failing].clone().with_error(ErrorKind::ArbitrationLoss);
        assert_eq!(error_of_sample(&traffic), Error::Bus(ErrorKind::ArbitrationLoss));
    }
}

#[test]
fn a_flipped_bit_anywhere_in_a_reading_is_an_error() {
    for bit in 0..REPLY.len() * 8 {
        let mut reply = REPLY;
        reply[bit / 8] ^= 1 << (bit % 8);
        let traffic = [&traffic()[..4], &[Transaction::read(0x70, reply.to_vec())]].concat();
        assert_eq!(error_of_sample(&traffic), Error::Checksum);
    }
}

#[test]
fn a_failed_call_gives_the_bus_back() {
    let other_chip = Transaction::read(0x70, vec![0xbe, 0xef, 0x92]);
    let traffic = [&traffic()[..2], &[other_chip, Transaction::write(0x44, vec![1])]].concat();
    let refused = SensorAsleep::new(Mock::new(&traffic), NoopDelay).wake().err().unwrap();

    let (SensorAsleep { mut bus, .. }, why) = refused.into_parts();
    assert_eq!(why, Failure::Failed(Error::WrongChip(0xbeef)));
    bus.write(0x44, &[1]).unwrap();
    bus.done();
}

#[test]
fn a_failed_measurement_keeps_the_last_reading_and_can_be_repeated() {
    let (traffic, frost) = (traffic(), vec![0x00, 0x00, 0x81, 0x00, 0x00, 0x81]);
    let again = [
        traffic[3].clone().with_error(ErrorKind::Bus),
        traffic[3].clone(),
        Transaction::read(0x70, frost),
    ];
    let asleep = SensorAsleep::new(Mock::new(&[&traffic[..5], &again].concat()), NoopDelay);
    let measured = asleep.wake().unwrap().measure().unwrap();

    let (measured, _) = measured.measure().err().unwrap().into_parts();
    assert_eq!(tenths(measured.reading), [237.0, 630.0]);
    let mut measured = measured.measure().unwrap();
    assert_eq!(tenths(measured.reading), [-450.0, 0.0]);
    measured.bus.done();
}
