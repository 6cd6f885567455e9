//! Playing the goals that a mission lists.

use super::memory::Memory;
use super::pursuit::chase;
use super::task::{GETAWAY, Task, WORK};
use crate::agents::berets::hazards::Hazards;
use crate::agents::berets::surroundings::Surroundings;
use crate::agents::berets::travel::Router;
use crate::agents::berets::weights::Weights;
use crate::agents::jobs::{Duty, Job};
use crate::berets::board::region::Region;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, UnitId};
use crate::engine::Side as _;

/// What a point is worth, and an action that cannot wait.
const POINT: i32 = 900;
const HASTE: i32 = 20 * WORK;
/// There is nothing to gain by being further from an enemy than this.
const DANGER_RANGE: i32 = 15;
/// A hunted figure draws this many times its share of the enemy's fire.
const FEAR: i32 = 4;

/// What a duty comes to for the active figure.
pub(in crate::agents::berets) struct Errand {
    pub task: Task,
    /// What each action spent on it is worth.
    pub rate: i32,
    /// What it is worth to finish it in this activation.
    pub prize: i32,
}

impl Errand {
    pub fn of(
        seen: Seen<'_>,
        weights: &Weights,
        active: &Activation,
        duty: Duty,
        router: &mut Router,
        memory: &mut Memory,
    ) -> Self {
        let unit = active.unit;
        let plain = |task| Self { task, rate: WORK, prize: 0 };
        match duty.job {
            Job::Enter(_) | Job::Approach(_)
                if !duty.doers.is_power_of_two() && seen.is_shield(unit) =>
            {
                plain(Task::Guard(None))
            }
            Job::Enter(area) => {
                let is_first = duty.leads || seen.evaluator().inside(duty.doers, area) == 0;
                let grid = &seen.table.grid;
                let mut cells = Region::from(area) - grid.blocked();
                cells.set(seen.table.at(unit), area.holds(seen.table.at(unit).place()));
                if cells.is_empty() {
                    // It is full, so the way in is through those who fill it.
                    cells = Region::from(area).spread(&grid.barriers) - grid.barriers;
                }
                Self {
                    task: Task::Go(cells),
                    rate: if is_late(seen, unit, duty) { HASTE } else { WORK },
                    prize: i32::from(is_first)
                        * duty.points.map_or(GETAWAY, |it| (POINT * it).min(GETAWAY)),
                }
            }
            Job::Leave(area) => {
                let cells = Region::EVERYWHERE - area.into() - seen.table.grid.blocked();
                Self { task: Task::Go(cells), rate: HASTE, prize: GETAWAY }
            }
            Job::Approach(others) => Self {
                rate: if is_late(seen, unit, duty) { 2 * WORK } else { WORK },
                ..plain(chase(seen, unit, Units::from_bits(others), memory))
            },
            Job::Avoid(others) => {
                match refuge(seen, weights, active, Units::from_bits(others), router) {
                    Some((cell, prize)) => {
                        Self { task: Task::Go(Region::around(cell, 0)), rate: 5 * WORK, prize }
                    }
                    None => plain(Task::Guard(None)),
                }
            }
            Job::Markers | Job::Wait => plain(Task::Guard(None)),
        }
    }
}

/// Whether a figure has no turn to spare, if it leads the way to an area or hunts for a goal.
pub(in crate::agents::berets) fn is_late(seen: Seen<'_>, unit: UnitId, duty: Duty) -> bool {
    let gap = seen.briefing(unit).gap(unit.fighter(), duty.job);
    let stride = (i32::from(seen.actions_of(unit)) * i32::from(seen.pace(unit))).max(1);
    // Ways are longer than the crow flies.
    let turns = (3 * gap / 2 + stride - 1) / stride;
    let left = seen.scenario.goals.deadline(unit.side().index(), seen.scenario.turn_limit.into())
        - i32::from(seen.table.turn);
    let has_deadline = match duty.job {
        Job::Enter(_) => duty.leads,
        Job::Approach(prey) => prey & seen.scenario.goals.prized != 0,
        Job::Leave(_) | Job::Avoid(_) | Job::Markers | Job::Wait => false,
    };
    has_deadline && gap > 0 && turns >= left
}

/// A cell within this activation's reach that is well further from some figures, or better hidden,
/// and what it is worth to be there.
fn refuge(
    seen: Seen<'_>,
    weights: &Weights,
    active: &Activation,
    from: Units,
    router: &mut Router,
) -> Option<(Cell, i32)> {
    let table = seen.table;
    let here = table.at(active.unit);
    let around = Surroundings::around(seen, weights, active.unit, here)?;
    let mut walk = seen.walk(active);
    walk.blocked |= walk.stops;
    let hazards = Hazards::of(seen, active.unit);
    hazards.iter().for_each(|it| walk.blocked |= it.to_stay);
    router.flood.run(seen, &walk, &Region::EMPTY);
    let safety = |at: Cell| {
        let gaps = (from & table.board).iter().map(|it| at.distance(table.at(it)));
        WORK * gaps.fold(DANGER_RANGE, i32::min) + FEAR * around.prospect(at, 0).0
    };
    let now = safety(here);
    let gains = router.flood.reached.iter().map(|at| (at, safety(at) - now));
    gains.max_by_key(|&(_, gain)| gain).filter(|&(_, gain)| gain > 2 * WORK)
}
