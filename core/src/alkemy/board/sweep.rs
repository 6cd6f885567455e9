//! A disc that moves in a straight line, and where it is stopped.

use std::ops::RangeInclusive;

use super::geometry::{Heading, Shape};
use super::inches::Point;

/// More than rounding can take a point off the line of a sweep.
const ROUNDING: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sweep {
    pub from: Point,
    pub heading: Heading,
    pub radius: i32,
}

impl Sweep {
    #[inline]
    pub(crate) fn at(self, distance: i32) -> Point {
        self.from.step(self.heading, distance)
    }

    /// How far it gets before it meets `shape`, if it does within `limit`.
    pub(crate) fn meets(self, shape: Shape, limit: i32) -> Option<i32> {
        let is_met = shape.blocks(self.from, self.at(limit), self.radius);
        is_met.then(|| self.stop_past(shape, limit, i32::MIN)).flatten()
    }

    /// The same, for a shape that it is known to meet. None if that is sure to be short of `least`.
    pub(crate) fn stop_past(self, shape: Shape, limit: i32, least: i32) -> Option<i32> {
        let [early, late] = [ROUNDING, -ROUNDING].map(|margin| self.estimate(shape, margin));
        let is_stopped = |distance| shape.blocks(self.from, self.at(distance), self.radius);
        (late >= least).then(|| last_free(limit, early - 1..=late.saturating_add(1), is_stopped))
    }

    /// How far it gets before it meets the edge of `area`, if it does within `limit`.
    #[inline]
    pub(crate) fn leaves(self, area: Shape, limit: i32) -> Option<i32> {
        let is_out = |distance| !area.holds(Shape::disc(self.at(distance), self.radius));
        is_out(limit).then(|| {
            let Shape { min, max, .. } = area.inset(self.radius);
            match is_out(0) {
                true => last_free(limit, 0..=limit, is_out),
                false => self.heading.room(min - self.from, max - self.from),
            }
        })
    }

    /// Where a disc that is wider by `margin` would meet a shape, if nothing were rounded. It only says
    /// where to look: every answer is worked out in whole numbers.
    #[inline(always)]
    fn estimate(self, shape: Shape, margin: i32) -> i32 {
        let reach = f64::from((shape.radius + self.radius + margin).max(0));
        let way = self.heading.as_floats();
        let [low, high] =
            [shape.min, shape.max].map(|it| it - self.from).map(|it| [it.x, it.y].map(f64::from));
        let mut corner = low;
        if low != high {
            // It enters the box round the shape first. Only by a corner is that not yet the shape.
            let [[x_in, x_out], [y_in, y_out]] = [0, 1].map(|axis| {
                let [a, b] = [low[axis] - reach, high[axis] + reach].map(|edge| edge / way[axis]);
                [a.min(b), a.max(b)]
            });
            let entry = x_in.max(y_in).max(0.0);
            if entry > x_out.min(y_out) {
                return i32::MAX;
            }
            let at = way.map(|part| part * entry);
            corner = [0, 1].map(|axis| at[axis].max(low[axis]).min(high[axis]));
            if corner[0] == at[0] || corner[1] == at[1] {
                return entry as i32;
            }
        }
        let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
        let (ahead, pace, clearance) =
            (dot(corner, way), dot(way, way), dot(corner, corner) - reach * reach);
        let depth = ahead * ahead - pace * clearance;
        match clearance < 0.0 {
            true => 0,
            false if ahead < 0.0 || depth < 0.0 => i32::MAX,
            false => ((ahead - depth.sqrt()) / pace) as i32,
        }
    }
}

/// The last distance before `stopped` holds, by bisection. It holds at `limit`, and it is asked only
/// where that is in `doubt`: it fails before that, and holds after.
#[inline(always)]
fn last_free(limit: i32, doubt: RangeInclusive<i32>, stopped: impl Fn(i32) -> bool) -> i32 {
    let (mut free, mut blocked) = (0, limit);
    while blocked - free > 1 {
        let middle = (free + blocked) >> 1;
        let is_in_doubt =
            middle.wrapping_sub(*doubt.start()) as u32 <= doubt.end().abs_diff(*doubt.start());
        let is_stopped = if is_in_doubt { stopped(middle) } else { middle > *doubt.end() };
        (free, blocked) =
            std::hint::select_unpredictable(is_stopped, (free, middle), (middle, blocked));
    }
    free
}

#[cfg(test)]
mod tests {
    use super::super::geometry::point;
    use super::*;
    use crate::engine::Rng;

    #[test]
    fn no_shortcut_changes_where_a_sweep_stops() {
        let mut rng = Rng::new(1);
        let mut below = |bound: i32| rng.below(bound as usize) as i32;
        for case in 0..300_000 {
            // On a small table, grazes and starts in contact are common.
            let size = [40, 400, 9000][case % 3];
            let [from, to, min, extent] = [(); 4].map(|()| point(below(size), below(size)));
            let heading = match case % 5 {
                0 => Heading::NORTH.turned(45 * below(8)),
                _ => Heading::of(from, to),
            };
            let sweep = Sweep { from, heading, radius: 3 + below(size / 8) };
            let shape = match case % 2 {
                0 => Shape::disc(min, below(size / 8)),
                _ => Shape::rectangle([min, min + point(1 + extent.x / 3, 1 + extent.y / 3)]),
            };
            let area = Shape::rectangle([point(0, 0), point(size, size)]);
            let limit = below(size);
            let plain = |stopped: &dyn Fn(i32) -> bool| {
                stopped(limit).then(|| last_free(limit, 0..=limit, stopped))
            };
            let meets = plain(&|far| shape.blocks(from, sweep.at(far), sweep.radius));
            let leaves = plain(&|far| !area.holds(Shape::disc(sweep.at(far), sweep.radius)));
            assert_eq!(sweep.meets(shape, limit), meets, "{sweep:?} {shape:?} {limit}");
            assert_eq!(sweep.leaves(area, limit), leaves, "{sweep:?} {area:?} {limit}");
        }
    }
}
