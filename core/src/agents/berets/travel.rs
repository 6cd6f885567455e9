//! Finding the way to somewhere further off than one activation.

use super::hazards::Hazards;
use super::moves::{MAX_STEPS, Move, Path, Purpose};
use crate::berets::Cell;
use crate::berets::board::region::Region;
use crate::berets::rules::movement::MovePoints;
use crate::berets::rules::paths::{Flood, Walk};
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;

/// Enough points for any way across the board.
pub(super) const FAR: u16 = 10_000;

/// Scratch space for finding paths.
#[derive(Default)]
pub(crate) struct Router {
    pub flood: Flood,
}

/// Nothing in it outlasts a decision, and every simulation copies a script.
impl Clone for Router {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Where a figure is bound, and what it minds on the way.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub goal: &'a Region,
    pub shunned: &'a Region,
    pub hazards: Option<&'a Hazards>,
    /// The most that it spends now.
    pub points: u16,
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

    /// The shortest walk to safe ground.
    pub(super) fn way_out(
        &mut self,
        seen: Seen<'_>,
        active: &Activation,
        hazards: &Hazards,
    ) -> Option<Move> {
        let mut walk = seen.walk(active);
        walk.blocked |= hazards.to_cross;
        let to = self.flood.run(seen, &walk, &(Region::EVERYWHERE - hazards.to_stay))?;
        let facing = seen.table.figures[active.unit].facing;
        Some(Move::Walk(self.path_to(seen, &walk, to), facing, Purpose::Safety))
    }

    /// The way toward a goal, as far as the points go. It hopes that unexplored tiles are open, and
    /// keeps off shunned cells and goes round figures unless there is no other way.
    pub(super) fn toward(
        &mut self,
        seen: Seen<'_>,
        active: &Activation,
        course: &Course<'_>,
    ) -> Option<Leg> {
        let Course { goal, shunned, hazards, points } = *course;
        let grid = &seen.table.grid;
        let mut walk = seen.walk(active);
        let mut move_points =
            MovePoints { total: points.min(walk.move_points.total), ..walk.move_points };
        if move_points.total == 0 || goal.is_empty() {
            return None;
        }
        walk.move_points.total += FAR / move_points.pace * move_points.pace;
        walk.stops = walk.stops - grid.unexplored;
        let mut walls = (grid.barriers - grid.doors) | grid.objects;
        hazards.iter().for_each(|it| walls |= it.too_dear);
        walk.blocked = walls | grid.figures | (*shunned - *goal);
        let mut to = self.flood.run(seen, &walk, goal).or_else(|| {
            walk.blocked = walls;
            self.flood.run(seen, &walk, goal)
        })?;
        if let Some(hazards) = hazards {
            to = self.go_round(seen, &mut walk, goal, to, hazards);
        }
        let whole = self.path_to(seen, &walk, to);
        let mut from = walk.from;
        let mut steps = 0;
        let mut safe_steps = 0;
        for &cell in whole.iter().rev() {
            let Ok(left) = seen.stride(from, cell, move_points) else { break };
            from = cell;
            move_points = left;
            steps += 1;
            if cell == to || hazards.is_none_or(|it| !it.burns(cell)) {
                safe_steps = steps;
            }
        }
        // Ground that is too wide to cross at a go is entered only with a whole activation in hand.
        let must_wade = || {
            hazards.is_some_and(|it| it.burns(walk.from))
                || active.actions >= seen.actions_of(active.unit)
        };
        let steps = if safe_steps == 0 && steps > 0 && must_wade() { steps } else { safe_steps };
        match whole.last() {
            Some(&next) if grid.barriers.has(next) => Some(Leg::Door(next)),
            _ if steps == 0 => None,
            _ => {
                let path: Path = whole[whole.len() - steps..].iter().copied().collect();
                Some(Leg::Steps(path, path[0] == to))
            }
        }
    }

    /// If the way found to `direct` crosses harmful ground, floods one that does not, unless that is
    /// far longer. It returns the end of the way that the flood then holds.
    #[cold]
    fn go_round(
        &mut self,
        seen: Seen<'_>,
        walk: &mut Walk,
        goal: &Region,
        direct: Cell,
        hazards: &Hazards,
    ) -> Cell {
        let crosses =
            |cells: &Region| self.flood.way_back(seen, walk, direct).any(|(at, _)| cells.has(at));
        if !crosses(&hazards.to_stay) {
            return direct;
        }
        // Where only stopping hurts, a dash across is safe, and so no long way round is worth it.
        let length = self.flood.layers().len();
        let longest =
            if crosses(&hazards.to_cross) { 4 * length + 30 } else { length + length / 2 + 6 };
        let round = Walk { blocked: walk.blocked | (hazards.to_stay - *goal), ..*walk };
        match self.flood.run(seen, &round, goal).filter(|_| self.flood.layers().len() <= longest) {
            Some(to) => {
                *walk = round;
                to
            }
            None => self.flood.run(seen, walk, goal).unwrap_or(direct),
        }
    }
}
