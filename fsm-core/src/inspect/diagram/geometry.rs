//! This module has the points, sizes and areas of a layout, in pixels from the top left.

/// The least distance between two upright arrows.
pub(super) const ARROW_SPACING: f64 = 18.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::inspect) struct Size {
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Area {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) size: Size,
}

impl Point {
    pub(super) fn moved(self, by: Self) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y }
    }

    pub(super) fn distance(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point at this distance along the line to another.
    pub(super) fn towards(self, other: Self, distance: f64) -> Self {
        let share = distance / self.distance(other);
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

impl Size {
    pub(super) const fn square(side: f64) -> Self {
        Self { width: side, height: side }
    }

    pub(super) fn above(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height + other.height }
    }

    pub(super) fn beside(self, other: Self) -> Self {
        Self { width: self.width + other.width, height: self.height.max(other.height) }
    }
}

impl Area {
    pub(super) fn around(centre: Point, size: Size) -> Self {
        Self { x: centre.x - size.width / 2.0, y: centre.y - size.height / 2.0, size }
    }

    pub(super) fn moved(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub(super) fn start(self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub(super) fn end(self) -> Point {
        Point { x: self.x + self.size.width, y: self.y + self.size.height }
    }

    pub(super) fn centre(self) -> Point {
        Point { x: self.x + self.size.width / 2.0, y: self.y + self.size.height / 2.0 }
    }
}
