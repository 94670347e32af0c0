//! Version 1 of the format. These files must load for ever: never write them again.

use crate::chart::{Soldier, busy_soldier};
use crate::formats::to_postcard;
use fsm_core::Machine;

pub const JSON: &str = include_str!("fixtures/version_1.json");
pub const POSTCARD: &[u8] = include_bytes!("fixtures/version_1.postcard");

#[test]
fn version_1_loads() {
    let (soldier, _) = busy_soldier();
    assert_eq!(serde_json::from_str::<Machine<Soldier>>(JSON).unwrap(), soldier);
    assert_eq!(postcard::from_bytes::<Machine<Soldier>>(POSTCARD).unwrap(), soldier);
}

#[test]
fn version_1_is_what_is_written() {
    let (soldier, _) = busy_soldier();
    assert_eq!(serde_json::to_string_pretty(&soldier).unwrap(), JSON.trim_end());
    assert_eq!(to_postcard(&soldier), POSTCARD);
}
