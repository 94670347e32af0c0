//! P-level, the base-defence game from 蔡升达's 《设计模式与游戏完美开发》, with its AI in four styles.
//!
//! One seeded [`World`] holds the rules, and takes any [`Brain`] from [`styles`]:
//!
//! ```
//! use plevel::{World, styles::SwitchCase};
//!
//! let mut world = World::<SwitchCase>::new(7);
//! for _ in 0..500 {
//!     world.tick();
//! }
//! for (unit, state) in world.units() {
//!     println!("{unit} is in {state} at {}", unit.position);
//! }
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod brain;
pub mod compare;
pub mod recording;
pub mod styles;
pub mod watch;
mod world;

pub use brain::{Brain, StateName};
pub use world::{
    BASE, BASE_REACH, Enemy, GOAL_REACH, Kind, Outcome, Point, SPOT_REACH, Side, Soldier, TICK,
    TooFewPoints, Turn, Unit, UnitId, Weapon, World,
};
