//! Finding a way across the table, round the other bases and the scenery (A6).

use super::refusals::{Reason, Verdict};
use crate::alkemy::board::geometry::{CONTACT, Heading, Shape};
use crate::alkemy::board::inches::Point;
use crate::alkemy::board::route::Route;
use crate::alkemy::board::sweep::Sweep;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    /// The shortest way for a model to a free place, if it is no longer than `limit`.
    pub(crate) fn route(self, unit: Unit, to: Point, limit: i32) -> Verdict<Route> {
        let from = self.table[unit].at;
        self.fits(Thing::Model(unit), self.scenario.base(to))?;
        let length = from.distance(to);
        require(length <= limit, Reason::TooFar { distance: length, limit })?;
        match self.blocker(unit, &[from, to]) {
            None => Ok(Route { points: [from, to].into_iter().collect(), length }),
            Some(blocker) => {
                self.way_round(unit, blocker, to, limit).ok_or(Reason::NoWay { limit })
            }
        }
    }

    /// Whether there is such a way.
    pub(crate) fn can_reach(self, unit: Unit, to: Point, limit: i32) -> bool {
        let blocker = || self.blocker(unit, &[self.table[unit].at, to]);
        self.table[unit].at.is_within(to, limit)
            && self.is_free(unit, to)
            && blocker().is_none_or(|blocker| self.way_round(unit, blocker, to, limit).is_some())
    }

    /// Whether the straight way to a place on the table meets no solid.
    pub(crate) fn is_straight_on(self, unit: Unit, to: Point) -> bool {
        self.scenario.area.holds(self.scenario.base(to))
            && self.blocker(unit, &[self.table[unit].at, to]).is_none()
    }

    /// Whether a model's base would fit at `at`.
    #[inline]
    pub(crate) fn is_free(self, unit: Unit, at: Point) -> bool {
        self.fits(Thing::Model(unit), self.scenario.base(at)).is_ok()
    }

    /// The first solid that a model would meet on a way through some points.
    #[inline(always)]
    fn blocker(self, unit: Unit, points: &[Point]) -> Option<Shape> {
        let radius = self.scenario.radius;
        let found = self.find_solid(
            Shape::around(points, radius),
            #[inline(always)]
            |thing, shape| {
                let mut blocks = false;
                for leg in points.windows(2).filter(|_| thing != Thing::Model(unit)) {
                    blocks |= shape.blocks(leg[0], leg[1], radius);
                }
                blocks
            },
        );
        found.map(|(_, shape)| shape)
    }

    fn way_round(self, unit: Unit, blocker: Shape, to: Point, limit: i32) -> Option<Route> {
        let Scenario { radius, area, .. } = *self.scenario;
        let ends = [self.table[unit].at, to];
        Route::round(blocker, ends, radius, limit, area, |points| self.blocker(unit, points))
    }

    /// Where a model ends that goes straight on for `limit`, or until something is in its way.
    pub(crate) fn slide(self, unit: Unit, heading: Heading, limit: i32) -> Point {
        self.slide_past(unit, heading, limit, i32::MIN).map_or(self.table[unit].at, |(end, _)| end)
    }

    /// The same, and whether no solid was in its way. It gives up if it is stopped short of `least`.
    #[inline(always)]
    pub(crate) fn slide_past(
        self,
        unit: Unit,
        heading: Heading,
        limit: i32,
        least: i32,
    ) -> Option<(Point, bool)> {
        // Short of contact, so that going as far as it can never starts a combat.
        const SHORT: i32 = 4 * CONTACT;
        let sweep = Sweep { from: self.table[unit].at, heading, radius: self.scenario.radius };
        let mut free = sweep.leaves(self.scenario.area, limit).unwrap_or(limit);
        let mut end = sweep.at(free);
        let mut is_clear = true;
        let gives_up = self.find_solid(
            Shape::around(&[sweep.from, end], sweep.radius),
            #[inline(always)]
            |thing, shape| {
                if thing == Thing::Model(unit) || !shape.blocks(sweep.from, end, sweep.radius) {
                    return false;
                }
                let Some(stop) = sweep.stop_past(*shape, free, least) else { return true };
                free = (stop - SHORT).max(0);
                end = sweep.at(free);
                is_clear = false;
                false
            },
        );
        gives_up.is_none().then_some((end, is_clear))
    }
}
