//! Points and rectangles. `y` grows downwards.

use mindmap_core::Point;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub const fn splat(both: f64) -> Self {
        Self::new(both, both)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self / self.length().max(f64::EPSILON)
    }

    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl From<Point> for Vec2 {
    fn from(Point(x, y): Point) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Vec2> for Point {
    fn from(at: Vec2) -> Self {
        Self(at.x.round() as i32, at.y.round() as i32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn point(at: Vec2) -> Self {
        Self { min: at, max: at }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub fn between(corner: Vec2, opposite: Vec2) -> Self {
        Self::point(corner).union(Self::point(opposite))
    }

    /// The smallest rectangle that holds them all.
    pub fn around(rects: impl IntoIterator<Item = Self>) -> Option<Self> {
        rects.into_iter().reduce(Self::union)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn area(self) -> f64 {
        self.width() * self.height()
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Vec2::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Vec2::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn padded(self, by: Vec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn inflated(self, by: f64) -> Self {
        self.padded(Vec2::splat(by))
    }

    pub fn with_height(self, height: f64) -> Self {
        Self::new(self.min, Vec2::new(self.width(), height))
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.holds(Self::point(point))
    }

    pub fn holds(self, inner: Self) -> bool {
        self.min.x <= inner.min.x
            && self.min.y <= inner.min.y
            && inner.max.x <= self.max.x
            && inner.max.y <= self.max.y
    }

    /// Rectangles that only touch do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// The moves down, right, left and up that each just take this clear of `obstacle`.
    pub fn escapes(self, obstacle: Self) -> [Vec2; 4] {
        [
            Vec2::new(0.0, obstacle.max.y - self.min.y),
            Vec2::new(obstacle.max.x - self.min.x, 0.0),
            Vec2::new(obstacle.min.x - self.max.x, 0.0),
            Vec2::new(0.0, obstacle.min.y - self.max.y),
        ]
    }

    /// The shortest move that brings this inside `outer`, or its top left corner if it is larger.
    pub fn way_into(self, outer: Self) -> Vec2 {
        let (before, after) = (outer.min - self.min, outer.max - self.max);
        Vec2::new(after.x.min(0.0).max(before.x), after.y.min(0.0).max(before.y))
    }
}

/// The item with the lowest cost, and the first of them in a tie.
pub(crate) fn cheapest<T>(
    items: impl IntoIterator<Item = T>,
    cost: impl Fn(&T) -> f64,
) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, item)| item)
}
