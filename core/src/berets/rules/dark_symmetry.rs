//! Dark Symmetry (chapter 11).

use super::attacks::Bearing;
use super::play::Play;
use super::refusals::{NO_SIGHT, OUT_OF_ARC, OUT_OF_RANGE};
use crate::abilities::firing::Firing;
use crate::berets::api::event::Event;
use crate::berets::data::definitions::{Effect, Power};
use crate::berets::data::dialect::Stat;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::frames::{Hit, Test};
use crate::berets::state::game_state::Table;
use crate::berets::state::seen::Seen;
use crate::engine::modifiers::Sum;
use crate::engine::refusal::{Refusal, Verdict, require};

impl<'a> Seen<'a> {
    /// Whoever has the skill knows every power.
    pub(crate) fn powers(self) -> impl Iterator<Item = (u8, &'a Power)> + Clone {
        self.scenario.catalogues.powers.iter().map(|(i, power)| (i as u8, power))
    }

    #[inline]
    pub(crate) fn may_use_powers(self, unit: UnitId) -> Verdict {
        const NO_SKILL: Refusal = Refusal::new("not_available", "because-no-powers");
        const USED: Refusal = Refusal::new("not_available", "because-power-used");
        require(self.statistic::<i32>(unit, Stat::DarkSymmetry) > 0, &NO_SKILL)?;
        require(!self.table.cast.has(unit), &USED)
    }

    /// The blind cannot shoot, aim or go on overwatch (11.4).
    #[inline]
    pub(crate) fn may_see(self, unit: UnitId) -> Verdict {
        const BLIND: Refusal = Refusal::new("blinded", "because-blinded");
        require(!self.table.blinded.has(unit), &BLIND)
    }

    pub(crate) fn may_afflict(self, bearing: &Bearing, power: &Power) -> Verdict {
        const ALIVE: Refusal = Refusal::new("bad_target", "because-alive");
        require(power.effect != Effect::Imprison, &ALIVE)?;
        require(bearing.in_sight, &NO_SIGHT)?;
        require(bearing.distance <= *power.range, &OUT_OF_RANGE)
    }

    pub(crate) fn may_imprison(self, unit: UnitId, target: UnitId, power: &Power) -> Verdict {
        const NOT_FALLEN: Refusal = Refusal::new("bad_target", "because-not-fallen");
        const TAKEN: Refusal = Refusal::new("blocked", "because-grave-taken");
        const NO_BODY: Refusal = Refusal::new("not_available", "because-no-body");
        let (from, to) = (self.table.at(unit), self.table.at(target));
        require(self.table.fallen.has(target) && target.side() != unit.side(), &NOT_FALLEN)?;
        require(self.table.grid.is_free(to) && !self.table.grid.unexplored.has(to), &TAKEN)?;
        require(self.body_for(unit, power).is_some(), &NO_BODY)?;
        require(from.has_in_arc(self.table.figures[unit].facing, to), &OUT_OF_ARC)?;
        require(from.distance(to) <= *power.range, &OUT_OF_RANGE)?;
        require(self.sightlines().connect(from, to), &NO_SIGHT)
    }

    pub(crate) fn body_for(self, caster: UnitId, power: &Power) -> Option<UnitId> {
        let dead = (self.table.dead & self.scenario.fighters).of(caster.side());
        dead.iter().find(|&unit| self.scenario.profile_id(unit) == power.raises)
    }

    pub(crate) fn cast_need<N: Sum>(self, unit: UnitId, power: &Power) -> N {
        self.statistic::<N>(unit, Stat::DarkSymmetry).plus("level", -*power.level)
    }
}

impl Power {
    /// Whether its victim may test Authority against it. The dead do not (11.2, 11.3).
    pub(crate) fn is_resisted(&self) -> bool {
        self.psychic && self.effect != Effect::Imprison
    }
}

impl Table {
    /// Lays a power's panic, blindness or pain on a figure. None of them stacks (11.4).
    pub fn afflict(&mut self, unit: UnitId, power: &Power) {
        match power.effect {
            Effect::Panic => self.panicked.insert(unit),
            Effect::Blind => {
                self.blinded.insert(unit);
                self.overwatch.remove(unit);
            }
            Effect::Pain => {
                let pain = &mut self.figures[unit].pain;
                *pain = (*power.actions as u8).max(*pain);
            }
            Effect::Hit | Effect::Imprison | Effect::Do => unreachable!("that does not linger"),
        }
    }
}

impl Play<'_, '_> {
    pub fn cast(&mut self, unit: UnitId, target: UnitId, power: u8) {
        self.table.cast.insert(unit);
        self.test(unit, Test::Cast { target, power });
    }

    /// The caster has passed his test.
    pub fn release(&mut self, caster: UnitId, target: UnitId, power: u8) {
        let stats = self.scenario.catalogues.powers.get(power.into());
        if stats.is_resisted() {
            self.test(target, Test::Resist { caster, power });
        } else {
            self.afflict(caster, target, power);
        }
    }

    pub fn afflict(&mut self, caster: UnitId, unit: UnitId, power: u8) {
        let powers = &self.scenario.catalogues.powers;
        let stats = powers.get(power.into());
        self.log.tell(|| Event::Afflicted { unit, power: powers.id(power.into()).to_owned() });
        self.log.succeed();
        match stats.effect {
            Effect::Hit => self.strike(unit.into(), Hit::Power { by: caster, power }),
            Effect::Do => {
                self.begin(Firing::spell(caster.fighter(), stats.ability, unit.fighter()))
            }
            Effect::Panic | Effect::Blind | Effect::Pain => self.table.afflict(unit, stats),
            Effect::Imprison => {
                let body = self.seen().body_for(caster, stats).expect("the cast was checked");
                let at = self.table.at(unit);
                let facing = self.table.figures[caster].facing;
                self.table.fallen.remove(unit);
                self.revive(body, at.tile());
                self.table.activated.insert(body);
                self.table.put(body, at, facing);
                self.part_melees();
                self.log.tell(|| Event::Placed { unit: body, at, facing });
                self.offer_reaction(body);
            }
        }
    }

    /// Ends what powers have done to a unit.
    pub fn recover(&mut self, unit: UnitId) {
        self.table.panicked.remove(unit);
        self.table.blinded.remove(unit);
        self.table.figures[unit].pain = 0;
    }
}
