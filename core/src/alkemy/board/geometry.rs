//! Directions and shapes, in integers. Whether two things overlap is decided exactly.

use serde::{Deserialize, Serialize};

use super::inches::{INCH, Point};

/// Things are in contact when the gap between them is no more than this.
pub(crate) const CONTACT: i32 = INCH / 20;
/// The gap left when the rules put one thing against another. It absorbs rounding.
pub(crate) const HAIR: i32 = 4;

pub(crate) const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    /// As abilities know it. It must be on the table.
    pub(crate) fn place(self) -> [u16; 2] {
        [self.x as u16, self.y as u16]
    }

    pub(crate) fn of_place([x, y]: [u16; 2]) -> Self {
        point(x.into(), y.into())
    }

    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Positive when `other` lies to the right of `self`, as seen from above the table.
    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> i32 {
        let way = other - self;
        root(way.dot(way)) as i32
    }

    /// Whether [`distance`](Self::distance) is `most` or less.
    #[inline]
    pub(crate) fn is_within(self, other: Self, most: i32) -> bool {
        (other - self).dot(other - self) < square(most.max(-1) + 1)
    }

    /// The point `distance` away along `heading`.
    #[inline]
    pub(crate) fn step(self, heading: Heading, distance: i32) -> Self {
        let scale = |part: i32| (i64::from(part) * i64::from(distance) / Heading::ONE) as i32;
        self + point(scale(heading.x), scale(heading.y))
    }

    /// Whether it is less than `reach` from the segment between `a` and `b`.
    #[inline]
    fn near_segment(self, a: Self, b: Self, reach: i32) -> bool {
        let along = b - a;
        let from_a = self - a;
        let from_b = self - b;
        let cross = i128::from(along.cross(from_a));
        let is_abreast = (along.dot(from_a) > 0) & (along.dot(from_b) < 0);
        let near_line = cross * cross < i128::from(square(reach)) * i128::from(along.dot(along));
        // All of it is worked out, since a branch here is mostly guessed wrong.
        (from_a.dot(from_a).min(from_b.dot(from_b)) < square(reach)) | (is_abreast & near_line)
    }
}

fn square(length: i32) -> i64 {
    i64::from(length) * i64::from(length)
}

/// The square root, rounded down.
#[inline]
fn root(square: i64) -> i64 {
    // Below this the processor's own is exact on every machine, and several times as fast.
    if square < 1 << 52 { (square as f64).sqrt() as i64 } else { square.isqrt() }
}

/// A direction, as a vector of length [`Heading::ONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Heading {
    x: i32,
    y: i32,
}

impl Heading {
    const ONE: i64 = 1 << 16;
    /// The sines of 0°, 15°, … 90°.
    const SINES: [i64; 7] = [0, 16961, 32768, 46340, 56755, 63302, 65536];
    pub(crate) const NORTH: Self = Self { x: 0, y: -(1 << 16) };

    /// From one point to another; north if they are the same.
    pub(crate) fn of(from: Point, to: Point) -> Self {
        let way = to - from;
        // Eight more bits keep short vectors precise.
        match root(way.dot(way) << 16) {
            0 => Self::NORTH,
            length => {
                let scale = |part: i32| ((i64::from(part) << 8) * Self::ONE / length) as i32;
                Self { x: scale(way.x), y: scale(way.y) }
            }
        }
    }

    /// Turned to the right by a multiple of 15°.
    #[inline]
    pub(crate) fn turned(self, degrees: i32) -> Self {
        let step = degrees.rem_euclid(360) as usize / 15;
        let [sin, cos] = [step % 6, 6 - step % 6].map(|step| Self::SINES[step]);
        let [sin, cos] = [[sin, cos], [cos, -sin], [-sin, -cos], [-cos, sin]][step / 6];
        let x = self.x as i64;
        let y = self.y as i64;
        Self {
            x: ((x * cos - y * sin) / Self::ONE) as i32,
            y: ((x * sin + y * cos) / Self::ONE) as i32,
        }
    }

    /// The longest step from the origin that stays between two corners.
    pub(crate) fn room(self, min: Point, max: Point) -> i32 {
        let along = |part: i32, behind: i32, ahead: i32| {
            let room = i64::from(if part < 0 { -behind } else { ahead });
            ((room + 1) * Self::ONE - 1).checked_div(part.abs().into()).unwrap_or(i64::MAX)
        };
        along(self.x, min.x, max.x).min(along(self.y, min.y, max.y)).min(i32::MAX.into()) as i32
    }

    pub(crate) fn as_floats(self) -> [f64; 2] {
        [self.x, self.y].map(|part| f64::from(part) / Self::ONE as f64)
    }

    /// Whether it has the length that [`Heading::of`] gives.
    pub(crate) fn is_sound(self) -> bool {
        let length = (square(self.x) as u64 + square(self.y) as u64).isqrt();
        length.abs_diff(Self::ONE as u64) <= 512
    }
}

/// All that lies within `radius` of a rectangle: a base when that is a point, and scenery or a
/// zone when the radius is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    pub min: Point,
    pub max: Point,
    pub radius: i32,
}

impl Shape {
    pub(crate) fn disc(at: Point, radius: i32) -> Self {
        Self { min: at, max: at, radius }
    }

    pub(crate) fn rectangle([min, max]: [Point; 2]) -> Self {
        Self { min, max, radius: 0 }
    }

    /// Its rectangle, grown to take in a point.
    #[inline]
    fn stretched_to(self, Point { x, y }: Point) -> Self {
        let Self { min, max, radius } = self;
        Self {
            min: point(min.x.min(x), min.y.min(y)),
            max: point(max.x.max(x), max.y.max(y)),
            radius,
        }
    }

    /// One that holds all that a disc covers on a way through some points.
    #[inline(always)]
    pub(crate) fn around(points: &[Point], radius: i32) -> Self {
        points.iter().fold(Self::disc(points[0], radius), |all, &at| all.stretched_to(at))
    }

    pub(crate) fn centre(self) -> Point {
        point((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        [self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }

    /// The point of its rectangle that is nearest to `to`.
    pub(crate) fn nearest(self, to: Point) -> Point {
        point(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    fn apart_squared(self, other: Self) -> i64 {
        let across = (self.min.x - other.max.x).max(other.min.x - self.max.x).max(0);
        let down = (self.min.y - other.max.y).max(other.min.y - self.max.y).max(0);
        square(across) + square(down)
    }

    /// The distance from edge to edge.
    pub(crate) fn gap(self, other: Self) -> i32 {
        root(self.apart_squared(other)) as i32 - self.radius - other.radius
    }

    /// Whether the gap is `distance` or less.
    pub(crate) fn within(self, other: Self, distance: i32) -> bool {
        self.apart_squared(other) <= square(self.radius + other.radius + distance)
    }

    /// Whether the gap is less than `distance`.
    pub(crate) fn closer(self, other: Self, distance: i32) -> bool {
        self.apart_squared(other) < square(self.radius + other.radius + distance)
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.within(other, CONTACT)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        match self.radius + other.radius {
            0 => self.bounds_meet(other, 0),
            _ => self.closer(other, 0),
        }
    }

    /// False only if they neither overlap nor share an edge.
    #[inline]
    pub(crate) fn may_meet(self, other: Self) -> bool {
        self.bounds_meet(other, self.radius + other.radius + 1)
    }

    #[inline]
    fn bounds_meet(self, other: Self, margin: i32) -> bool {
        (self.min.x - margin < other.max.x)
            & (other.min.x < self.max.x + margin)
            & (self.min.y - margin < other.max.y)
            & (other.min.y < self.max.y + margin)
    }

    /// Whether all of `inner` lies in its rectangle.
    pub(crate) fn holds(self, inner: Self) -> bool {
        self.min.x <= inner.min.x - inner.radius
            && self.min.y <= inner.min.y - inner.radius
            && inner.max.x + inner.radius <= self.max.x
            && inner.max.y + inner.radius <= self.max.y
    }

    /// All that lies within `margin` of it.
    pub(crate) fn grown(self, margin: i32) -> Self {
        Self { radius: self.radius + margin, ..self }
    }

    /// Its rectangle, with `margin` taken off every side.
    pub(crate) fn inset(self, margin: i32) -> Self {
        Self::rectangle([self.min + point(margin, margin), self.max - point(margin, margin)])
    }

    /// Whether a disc of `radius` would overlap it on the straight way from `a` to `b`.
    #[inline(always)]
    pub(crate) fn blocks(&self, a: Point, b: Point, radius: i32) -> bool {
        let reach = self.radius + radius;
        match self.min == self.max {
            true => self.min.near_segment(a, b, reach),
            false => {
                self.bounds_meet(Self::around(&[a, b], 0), reach)
                    && self.meets_segment(a, b, radius)
            }
        }
    }

    fn meets_segment(&self, a: Point, b: Point, radius: i32) -> bool {
        let reach = self.radius + radius;
        let corners = self.corners();
        let along = b - a;
        // How far each corner is to the right of the line, times the length of the segment.
        let sides = corners.map(|corner| along.cross(corner - a));
        let leftmost = sides.into_iter().fold(i64::MAX, i64::min);
        let rightmost = sides.into_iter().fold(i64::MIN, i64::max);
        let aside = i128::from(leftmost.max(-rightmost));
        if aside > 0 && aside * aside >= i128::from(square(reach)) * i128::from(along.dot(along)) {
            return false;
        }
        (aside < 0 && self.bounds_meet(Self::around(&[a, b], 0), 0))
            || [b, a].iter().any(|&end| self.closer(Self::disc(end, radius), 0))
            || corners.iter().any(|corner| corner.near_segment(a, b, reach))
    }
}
