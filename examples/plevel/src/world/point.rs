//! Positions on the field.

use std::fmt;

/// A position, in metres.
///
/// Only exactly rounded operations are used on it, so a battle is the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Metres east of the centre.
    pub x: f32,
    /// Metres north of the centre.
    pub y: f32,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The straight-line distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let (east, north) = (other.x - self.x, other.y - self.y);
        (east * east + north * north).sqrt()
    }

    /// The point `stride` nearer to `goal`, or `goal` itself if that is closer.
    pub(super) fn towards(self, goal: Self, stride: f32) -> Self {
        let distance = self.distance(goal);
        if distance <= stride {
            return goal;
        }
        let share = stride / distance;
        Self::new(self.x + (goal.x - self.x) * share, self.y + (goal.y - self.y) * share)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
