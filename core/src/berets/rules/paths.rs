//! The cheapest ways across the board, found for all cells at once, a layer to each point spent.

use serde::Serialize;

use super::movement::MovePoints;
use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::region::Region;
use crate::berets::board::terrain::{Cover, StepCost};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::{Activation, Frame};
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;

/// A cell that the active figure can get to, by the cheapest way that it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reach {
    /// The cell.
    pub at: Cell,
    /// The move points that it takes, those dropped on rock included.
    pub cost: u16,
    /// The actions that it takes.
    pub actions: u16,
}

/// The cells that a figure reaches, by what it has spent on the way. Keep one to save allocating.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flood {
    layers: Vec<Region>,
    /// The open cells, by what a step on to them takes.
    grounds: Vec<(StepCost, Region)>,
    /// The cells that a move ends on, and cannot go through.
    stops: Region,
    pub reached: Region,
}

/// Where a flood starts, and where it may go.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    pub from: Cell,
    pub move_points: MovePoints,
    pub blocked: Region,
    pub stops: Region,
    /// The tile that the first step must enter.
    pub entering: Option<Tile>,
}

impl Seen<'_> {
    /// The walk that the active figure can still make.
    pub(crate) fn walk(self, active: &Activation) -> Walk {
        let table = self.table;
        let unit = active.unit;
        let mut stops = table.grid.unexplored;
        if unit == UnitId::OBJECTIVE {
            let berets = self.fighters(Side::Berets).iter().map(|beret| table.at(beret));
            stops |= berets.collect::<Region>().spread(&table.grid.barriers);
        } else if unit.side() == Side::Berets && !self.is_last_level() {
            for object in &table.objects {
                if let &Object::FaceUp(at, ObjectKind::Entrance) = object {
                    stops.set(at, self.leads_below(at));
                }
            }
        }
        let total = if self.may_walk(active).is_ok() { self.move_points(active).total } else { 0 };
        Walk {
            from: table.at(unit),
            move_points: MovePoints { total, ..self.move_points(active) },
            blocked: table.grid.blocked(),
            stops,
            entering: active.entering,
        }
    }

    pub(crate) fn reachable(self) -> Vec<Reach> {
        let Frame::Figure(active) = self.table.top() else { return Vec::new() };
        let walk = self.walk(active);
        let mut flood = Flood::default();
        flood.run(self, &walk, &Region::EMPTY);
        let reach = |(cost, layer): (u16, Region)| {
            let left = MovePoints { total: walk.move_points.total - cost, ..walk.move_points };
            let actions = walk.move_points.actions() - left.actions();
            layer.iter().map(|at| Reach { at, cost, actions }).collect::<Vec<_>>()
        };
        (0..).zip(flood.layers).skip(1).flat_map(reach).collect()
    }
}

impl Flood {
    /// Spreads until the move points are spent or a cell of `goal` is reached, and returns that cell.
    pub fn run(&mut self, seen: Seen<'_>, walk: &Walk, goal: &Region) -> Option<Cell> {
        let grid = &seen.table.grid;
        self.sort_ground(seen, walk);
        self.layers.clear();
        self.layers.push(Region::around(walk.from, 0));
        self.stops = walk.stops;
        self.stops.set(walk.from, false);
        self.reached = Region::EMPTY;
        let has_goal = !goal.is_empty();
        let mut front = Region::EMPTY;
        let mut next = Region::EMPTY;
        let mut spent = 0;
        while let Some(layer) = self.layers.get_mut(usize::from(spent)) {
            // No step costs less than a point.
            let band = grid.band(walk.from, spent.into());
            let goes_on = layer.keep_new(&mut self.reached, &self.stops, &mut front, band);
            if has_goal && layer.meets_in(goal, band) {
                let found = layer.iter_in(band).find(|&cell| goal.has(cell));
                self.layers.truncate(usize::from(spent) + 1);
                return found;
            }
            let move_points =
                MovePoints { total: walk.move_points.total - spent, ..walk.move_points };
            if move_points.total > 0 && goes_on {
                let band = grid.band(walk.from, i32::from(spent) + 1);
                next.set_spread(&front, &grid.barriers, band);
                if let Some(tile) = walk.entering.filter(|_| spent == 0) {
                    next = next.on(tile).into();
                }
                for (step_cost, cells) in &self.grounds {
                    if let Some(left) = move_points.pay(*step_cost) {
                        let spent = usize::from(walk.move_points.total - left.total);
                        if self.layers.len() <= spent {
                            self.layers.resize(spent + 1, Region::EMPTY);
                        }
                        self.layers[spent].add_common(&next, cells, band);
                    }
                }
            }
            spent += 1;
        }
        None
    }

    /// Sorts the cells that are open to a walk by what a step on to them takes.
    fn sort_ground(&mut self, seen: Seen<'_>, walk: &Walk) {
        let grid = &seen.table.grid;
        let band = grid.band(walk.from, walk.move_points.total.into());
        self.grounds.resize(3, (StepCost::Action, Region::EMPTY));
        let [plain, difficult, rock] = &mut self.grounds[..] else { unreachable!("it has three") };
        [plain.0, difficult.0, rock.0] =
            [Cover::None, Cover::Light, Cover::Hard].map(|it| seen.cost_of(it));
        let planes = [&walk.blocked, &grid.custom, &grid.light, &grid.hard];
        plain.1.set_rows(band, planes, |[blocked, custom, light, hard]| {
            !(blocked | custom | light | hard)
        });
        let has_difficult = difficult
            .1
            .set_rows(band, planes, |[blocked, custom, light, _]| light & !(blocked | custom));
        let has_rock =
            rock.1.set_rows(band, planes, |[blocked, custom, _, hard]| hard & !(blocked | custom));
        if !has_rock {
            self.grounds.pop();
        }
        if !has_difficult {
            self.grounds.swap_remove(1);
        }
        seen.each_terrain(&mut |terrain, cells| {
            let step_cost = seen.scenario.terrain(terrain).footing.cost;
            let open = *cells - walk.blocked;
            match self.grounds.iter_mut().find(|(known, _)| *known == step_cost) {
                Some((_, cells)) => *cells |= open,
                None => self.grounds.push((step_cost, open)),
            }
        });
    }

    /// The cells that take exactly each number of points, from 0.
    pub fn layers(&self) -> &[Region] {
        &self.layers
    }

    /// The cheapest way to a cell that was reached, from its end back to its first step.
    pub fn way_back(
        &self,
        seen: Seen<'_>,
        walk: &Walk,
        to: Cell,
    ) -> impl Iterator<Item = (Cell, u16)> {
        let last =
            self.layers.iter().position(|layer| layer.has(to)).map(|spent| (to, spent as u16));
        let before = move |&(cell, spent): &(Cell, u16)| {
            let left =
                |spent| MovePoints { total: walk.move_points.total - spent, ..walk.move_points };
            // Trying the way to the start first keeps a path straight.
            let home = cell.facing_to(walk.from) as usize;
            let around = [0, 1, 7, 2, 6, 3, 5, 4].iter().map(|turn| Facing::ALL[(home + turn) % 8]);
            let step_cost = seen.step_cost(cell);
            (0..spent).rev().filter(|&was| left(was).pay(step_cost) == Some(left(spent))).find_map(
                |was| {
                    let from = around.clone().map(|way| cell.toward(way)).find(|&from| {
                        self.layers[usize::from(was)].has(from)
                            && !self.stops.has(from)
                            && seen.table.grid.adjacent(from, cell)
                    });
                    from.map(|from| (from, was))
                },
            )
        };
        std::iter::successors(last, before).filter(|&(_, spent)| spent > 0)
    }
}
