//! Which of the cheapest ways a `move` takes: the one with the fewest known risks (12.3, 12.4, 12.6).

use std::collections::BTreeMap;

use super::movement::MovePoints;
use super::paths::{Flood, Walk};
use crate::berets::board::geometry::Cell;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;

/// A bit for each object that a way brings a test for, by slot, one for the mine roll and one for
/// terrain that hurts. Each counts once, however many steps pass it.
type Risks = u64;

const MINE_ROLL: Risks = 1 << 63;
const HURTFUL_TERRAIN: Risks = 1 << 62;

/// How many ways to one cell, each with other risks, are followed further. The safest are.
const WAYS_KEPT: usize = 16;

#[derive(Clone)]
struct Way {
    risks: Risks,
    steps: Vec<Cell>,
}

impl Seen<'_> {
    /// The steps to a cell that `flood` has reached, and none if it has not.
    pub(crate) fn safest_way(
        self,
        active: &Activation,
        walk: &Walk,
        flood: &Flood,
        to: Cell,
    ) -> Vec<Cell> {
        let (mut straight, costs): (Vec<Cell>, Vec<u16>) = flood.way_back(self, walk, to).unzip();
        straight.reverse();
        let owed = if active.trail.is_empty() { 0 } else { MINE_ROLL };
        let side = active.unit.side();
        let starts = [&walk.from].into_iter().chain(&straight);
        let risks =
            starts.zip(&straight).fold(owed, |all, (&from, &to)| all | self.risks(side, from, to));
        if risks == owed {
            return straight;
        }
        let ways = self.ways(side, walk, to, costs[0], owed);
        let safer = ways.into_iter().find(|way| way.risks.count_ones() < risks.count_ones());
        safer.map_or(straight, |way| way.steps)
    }

    pub(crate) fn hurts_on_entry(self, cell: Cell) -> bool {
        self.terrain_at(cell).is_some_and(|it| self.scenario.terrain(it).hurts_on_entry)
    }

    fn risks(self, side: Side, from: Cell, to: Cell) -> Risks {
        let of_terrain = if self.hurts_on_entry(to) { HURTFUL_TERRAIN } else { 0 };
        if side == Side::Legion {
            return of_terrain;
        }
        of_terrain
            | self.objects_met(to)
            | if self.enters_mined_tile(from, to) { MINE_ROLL } else { 0 }
    }

    /// The ways to `goal` that take `cost`, the safest first. A way need not be the cheapest to
    /// each of its cells, since rock forfeits the points that a detour spends.
    fn ways(self, side: Side, walk: &Walk, goal: Cell, cost: u16, owed: Risks) -> Vec<Way> {
        let key = |spent: u16, at: Cell| (spent, at.y(), at.x());
        let start = Way { risks: owed, steps: Vec::new() };
        let mut open = BTreeMap::from([(key(0, walk.from), vec![start])]);
        while let Some(((spent, y, x), ways)) = open.pop_first() {
            let from = Cell::at(x, y);
            if from == goal {
                return ways;
            }
            if spent > 0 && walk.stops.has(from) {
                continue;
            }
            let points = MovePoints { total: walk.move_points.total - spent, ..walk.move_points };
            for to in from.neighbours() {
                let Ok(left) = self.stride(from, to, points) else { continue };
                let spent = walk.move_points.total - left.total;
                if i32::from(spent) + to.distance(goal) > cost.into() {
                    continue;
                }
                let risks = self.risks(side, from, to);
                let known = open.entry(key(spent, to)).or_default();
                for way in &ways {
                    keep(known, way, way.risks | risks, to);
                }
            }
        }
        Vec::new()
    }
}

/// Adds a step to `way`, and that to the ways known to a cell, unless one of them has no other risks.
fn keep(known: &mut Vec<Way>, way: &Way, risks: Risks, step: Cell) {
    if known.iter().all(|other| other.risks & !risks != 0) {
        known.retain(|other| risks & !other.risks != 0);
        let rank = known.partition_point(|other| other.risks.count_ones() <= risks.count_ones());
        known.insert(rank, Way { risks, steps: [&way.steps[..], &[step]].concat() });
        known.truncate(WAYS_KEPT);
    }
}
