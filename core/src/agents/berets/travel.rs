//! Finding the way to somewhere further off than one activation.

use super::moves::{MAX_STEPS, Path};
use crate::berets::Cell;
use crate::berets::board::region::Region;
use crate::berets::rules::movement::MovePoints;
use crate::berets::rules::paths::{Flood, Walk};
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;

/// Enough points for any way across the board.
const FAR: u16 = 400;

/// Scratch space for finding paths.
#[derive(Clone, Default)]
pub(crate) struct Router {
    pub flood: Flood,
}

/// The first part of a way.
pub(crate) enum Leg {
    /// The steps that can be made now, and whether they get there.
    Steps(Path, bool),
    /// This closed door is next.
    Door(Cell),
}

impl Router {
    /// The steps to a cell of the last flood, or the first of them if they are many.
    pub fn path_to(&self, seen: Seen<'_>, walk: &Walk, to: Cell) -> Path {
        let mut path = Path::new();
        for (cell, _) in self.flood.way_back(seen, walk, to) {
            if path.len() == MAX_STEPS {
                path.remove(0);
            }
            path.push(cell);
        }
        path
    }

    /// The way toward `goal`, as far as `points` go. It hopes that unexplored tiles are open, and
    /// keeps off `shunned` cells and goes round figures unless there is no other way.
    pub fn toward(
        &mut self,
        seen: Seen<'_>,
        active: &Activation,
        goal: &Region,
        mine_risks: &Region,
        points: u16,
    ) -> Option<Leg> {
        if goal.is_empty() {
            return None;
        }
        let grid = &seen.table.grid;
        let mut walk = seen.walk(active);
        let mut move_points =
            MovePoints { total: points.min(walk.move_points.total), ..walk.move_points };
        if move_points.total == 0 {
            return None;
        }
        walk.move_points.total += FAR / move_points.pace * move_points.pace;
        walk.stops = walk.stops - grid.unexplored;
        let walls = (grid.barriers - grid.doors) | grid.objects;
        walk.blocked = walls | grid.figures | (*mine_risks - *goal);
        let to = self.flood.run(seen, &walk, goal).or_else(|| {
            walk.blocked = walls;
            self.flood.run(seen, &walk, goal)
        })?;
        let whole = self.path_to(seen, &walk, to);
        let mut from = walk.from;
        let mut steps = 0;
        for &cell in whole.iter().rev() {
            let Ok(left) = seen.stride(from, cell, move_points) else { break };
            from = cell;
            move_points = left;
            steps += 1;
        }
        match whole.last() {
            Some(&next) if grid.barriers.has(next) => Some(Leg::Door(next)),
            _ if steps == 0 => None,
            _ => {
                Some(Leg::Steps(whole[whole.len() - steps..].iter().copied().collect(), from == to))
            }
        }
    }
}
