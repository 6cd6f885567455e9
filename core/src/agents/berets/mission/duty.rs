//! What the goals that a mission lists ask of each figure.

use crate::agents::jobs::{Briefing, Duty, Job};
use crate::berets::board::region::Region;
use crate::berets::data::unit_ids::Units;
use crate::berets::state::seen::Seen;
use crate::berets::{Goal, UnitId};
use crate::engine::Side as _;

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

    pub(in crate::agents::berets) fn is_hunted(self, unit: UnitId) -> bool {
        matches!(self.duty_of(unit), Some(Duty { job: Job::Avoid(_), .. }))
    }

    /// A figure's friends on the board that have nothing to do but stay alive.
    pub(in crate::agents::berets) fn wards_of(self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        let prized = Units::from_bits(self.scenario.goals.prized) & self.fighters(unit.side());
        prized.without(unit).iter().filter(move |&friend| self.is_hunted(friend))
    }

    /// Whether a figure's duty is only to meet whoever comes for its ward, with time on its side.
    pub(in crate::agents::berets) fn is_bodyguard(self, unit: UnitId, duty: Duty) -> bool {
        matches!(duty.job, Job::Approach(threat) if threat & self.scenario.goals.prized == 0)
            && self.scenario.goals.is_won_by_waiting(unit.side().index())
            && self.wards_of(unit).next().is_some()
    }

    /// Whether a figure stands next to a ward, and hides it from an enemy.
    pub(in crate::agents::berets) fn is_shield(self, unit: UnitId) -> bool {
        let table = self.table;
        self.wards_of(unit).map(|ward| table.at(ward)).any(|ward| {
            let hides = |foe| {
                !self.sightlines().connect(table.at(foe), ward)
                    && self.sightlines_without(unit.into()).connect(table.at(foe), ward)
            };
            table.at(unit).distance(ward) == 1
                && self.fighters(unit.side().other()).iter().any(hides)
        })
    }
}

/// Where a figure may go to fight: not off the area that it is to keep, out of hiding or from before
/// its ward, nor on to an area that would help the enemy.
pub(in crate::agents::berets) fn bounds(seen: Seen<'_>, unit: UnitId) -> Region {
    let kept = match seen.duty_of(unit) {
        Some(Duty { job: Job::Enter(area), leads: true, .. })
            if area.holds(seen.table.at(unit).place()) =>
        {
            area.into()
        }
        Some(Duty { job: Job::Avoid(_), points: None, .. }) => Region::EMPTY,
        _ if seen.is_shield(unit) => Region::EMPTY,
        _ => Region::EVERYWHERE,
    };
    kept - shunned(seen, unit)
}

pub(in crate::agents::berets) fn shunned(seen: Seen<'_>, unit: UnitId) -> Region {
    let briefing = seen.briefing(unit);
    briefing.shunned_areas(unit.fighter()).fold(Region::EMPTY, |all, area| all | area.into())
}
