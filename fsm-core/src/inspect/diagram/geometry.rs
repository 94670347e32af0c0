//! This module has the points, sizes and areas of a layout, in pixels from the top left.

use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

#[derive(Clone, Copy, Default)]
pub(in crate::inspect) struct Size {
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) size: Size,
}

impl Point {
    pub(super) fn json(self) -> Value {
        json!([self.x, self.y].map(whole))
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

    pub(super) fn json(self) -> Value {
        json!([self.width, self.height].map(whole))
    }
}

impl Area {
    pub(super) fn around(centre: Point, size: Size) -> Self {
        Self { x: centre.x - size.width / 2.0, y: centre.y - size.height / 2.0, size }
    }

    pub(super) fn holds(self, inner: Self) -> bool {
        let (end, inner_end) = (self.end(), inner.end());
        self.x <= inner.x && self.y <= inner.y && inner_end.x <= end.x && inner_end.y <= end.y
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let (end, other_end) = (self.end(), other.end());
        self.x < other_end.x && self.y < other_end.y && other.x < end.x && other.y < end.y
    }

    fn end(self) -> Point {
        Point { x: self.x + self.size.width, y: self.y + self.size.height }
    }

    pub(super) fn centre(self) -> Point {
        Point { x: self.x + self.size.width / 2.0, y: self.y + self.size.height / 2.0 }
    }

    pub(super) fn json(self) -> Value {
        json!([self.x, self.y, self.size.width, self.size.height].map(whole))
    }
}

fn whole(pixels: f64) -> i64 {
    pixels.round() as i64
}
