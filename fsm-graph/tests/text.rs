//! Times, and "did you mean".

use fsm_graph::{DurationError, closest, parse_nanos};

#[test]
fn times_are_read_exactly() {
    for text in ["4s", "4 s", " 4000ms ", "4_000_000us", "4.000s"] {
        assert_eq!(parse_nanos(text), Ok(4_000_000_000), "{text}");
    }
    assert_eq!(parse_nanos("0.1s"), Ok(100_000_000));
    assert_eq!(parse_nanos("1.001us"), Ok(1_001));
}

#[test]
fn minutes_and_hours_are_read_exactly() {
    for text in ["1.5h", "90min", "90 min", "5400s"] {
        assert_eq!(parse_nanos(text), Ok(5_400_000_000_000), "{text}");
    }
    assert_eq!(parse_nanos("0.25min"), Ok(15_000_000_000));
    assert_eq!(parse_nanos("0.00000000005min"), Ok(3));
    assert_eq!(parse_nanos("0.0000000000025h"), Ok(9));
    assert_eq!(parse_nanos("0.00000000001min"), Err(DurationError::TooFine));
    assert_eq!(parse_nanos("5124095h"), Ok(5_124_095 * 3_600_000_000_000));
    assert_eq!(parse_nanos("5124095.6h"), Err(DurationError::TooLong));
    for (unit, advice) in
        [("mins", "`min`?"), ("hours", "`h`?"), ("m", "`h`, `min`, `s`, `ms` or `us`")]
    {
        assert!(DurationError::UnknownUnit(unit).to_string().ends_with(advice), "{unit}");
    }
}

#[test]
fn a_bad_time_names_its_cause() {
    for (text, error) in [
        ("4", DurationError::MissingUnit("4")),
        ("4sec", DurationError::UnknownUnit("sec")),
        ("-4s", DurationError::NotANumber),
        ("1e3ms", DurationError::NotANumber),
        ("1.2.3s", DurationError::NotANumber),
        ("0.0001us", DurationError::TooFine),
        ("99999999999s", DurationError::TooLong),
    ] {
        assert_eq!(parse_nanos(text), Err(error), "{text}");
    }
    assert!(DurationError::UnknownUnit("millis").to_string().ends_with("did you mean `ms`?"));
}

#[test]
fn only_a_near_miss_is_suggested() {
    let suggestion = |typed| closest(typed, ["Idle", "Chase", "Attack"]);
    assert_eq!(
        ["Idel", "chase", "Atack", "Flee"].map(suggestion),
        [Some("Idle"), Some("Chase"), Some("Attack"), None]
    );
}
