//! Playing the goals that a mission lists.

use super::orders::{GETAWAY, WORK, chase};
use super::task::Task;
use crate::agents::berets::hazards::Hazards;
use crate::agents::berets::travel::Router;
use crate::agents::jobs::{Briefing, Duty, Job};
use crate::berets::board::region::Region;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::frames::Activation;
use crate::berets::state::seen::Seen;
use crate::berets::{Cell, Goal, UnitId};
use crate::engine::Side as _;

/// What a point is worth, and an action that cannot wait.
const POINT: i32 = 900;
const HASTE: i32 = 20 * WORK;
/// An enemy further off than this is not run from.
const DANGER_RANGE: i32 = 14;

impl Seen<'_> {
    pub(in crate::agents::berets) fn briefing(&self, unit: UnitId) -> Briefing<'_> {
        let goals = &self.scenario.goals;
        Briefing { goals, met: self.table.met, world: self, side: unit.side().index() }
    }

    /// What the mission's list asks of a figure, if anything.
    #[inline]
    pub(in crate::agents::berets) fn duty_of(self, unit: UnitId) -> Option<Duty> {
        if self.scenario.goals.wants.is_empty() || !self.scenario.fighters.has(unit) {
            return None;
        }
        let has_book = !matches!(self.scenario.goal, Goal::Destroy | Goal::Listed);
        self.briefing(unit).duty_of(unit.fighter(), has_book)
    }
}

/// What a duty comes to for the active figure.
pub(in crate::agents::berets) struct Errand {
    pub task: Task,
    /// What each action spent on it is worth.
    pub rate: i32,
    /// What it is worth to finish it in this activation.
    pub prize: i32,
}

impl Errand {
    pub fn of(seen: Seen<'_>, active: &Activation, duty: Duty, router: &mut Router) -> Self {
        let unit = active.unit;
        let plain = |task| Self { task, rate: WORK, prize: 0 };
        match duty.job {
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
            Job::Approach(others) => plain(chase(seen, unit, Units::from_bits(others))),
            Job::Avoid(others) => match refuge(seen, active, Units::from_bits(others), router) {
                Some(cell) => {
                    Self { task: Task::Go(Region::around(cell, 0)), rate: 5 * WORK, prize: 0 }
                }
                None => plain(Task::Guard(None)),
            },
            Job::Markers | Job::Wait => plain(Task::Guard(None)),
        }
    }
}

/// Whether the figure that leads the way to an area has no turn left to spend on fighting.
pub(in crate::agents::berets) fn is_late(seen: Seen<'_>, unit: UnitId, duty: Duty) -> bool {
    let gap = seen.briefing(unit).gap(unit.fighter(), duty.job);
    let stride = (i32::from(seen.actions_of(unit)) * i32::from(seen.pace(unit))).max(1);
    // Ways are longer than the crow flies.
    let turns = (3 * gap / 2 + stride - 1) / stride;
    let left = seen.scenario.goals.deadline(unit.side().index(), seen.scenario.turn_limit.into())
        - i32::from(seen.table.turn);
    duty.leads && matches!(duty.job, Job::Enter(_)) && gap > 0 && turns >= left
}

/// A cell within this activation's reach that is well further from some figures.
fn refuge(seen: Seen<'_>, active: &Activation, from: Units, router: &mut Router) -> Option<Cell> {
    let table = seen.table;
    let gap = |at: Cell| (from & table.board).iter().map(|it| at.distance(table.at(it))).min();
    let now = gap(table.at(active.unit)).filter(|&gap| gap <= DANGER_RANGE)?;
    let mut walk = seen.walk(active);
    walk.blocked |= walk.stops;
    let hazards = Hazards::of(seen, active.unit);
    hazards.iter().for_each(|it| walk.blocked |= it.to_stay);
    router.flood.run(seen, &walk, &Region::EMPTY);
    let safety =
        |at: Cell| gap(at).unwrap_or(0).min(DANGER_RANGE + 1) + i32::from(table.grid.veils(at));
    router.flood.reached.iter().max_by_key(|&at| safety(at)).filter(|&at| safety(at) > now + 2)
}

/// Where a figure may go to fight: not off the area that it is to keep, nor on to one that would help
/// the enemy.
pub(in crate::agents::berets) fn bounds(seen: Seen<'_>, unit: UnitId) -> Region {
    let kept = match seen.duty_of(unit) {
        Some(Duty { job: Job::Enter(area), leads: true, .. })
            if area.holds(seen.table.at(unit).place()) =>
        {
            area.into()
        }
        _ => Region::EVERYWHERE,
    };
    kept - shunned(seen, unit)
}

pub(in crate::agents::berets) fn shunned(seen: Seen<'_>, unit: UnitId) -> Region {
    let briefing = seen.briefing(unit);
    briefing.shunned_areas(unit.fighter()).fold(Region::EMPTY, |all, area| all | area.into())
}
